import type { Access, AccessTable } from '../../model/access/access';
import { uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { userNamesOf } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import { isGuid } from '../../model/objects/names';
import { abridged, closest, quote } from '../../model/support/text';
import { peopleOf } from './people';
import { describeSubject, subjectGiven } from './subjects';

type AskerKind = 'user' | 'group';

/** Each login and display name that exports give, with the ID that it belongs to. */
function exportedNames(estate: Estate, kind: AskerKind): { name: string; id: string }[] {
  const { all, groupNames } = peopleOf(estate);
  if (kind === 'group') return [...groupNames].map(([id, name]) => ({ name, id }));
  return all.flatMap(({ id, logins, displayName, principals }) => {
    const bareIds = principals.flatMap((principal) => /_user:\/\/(.+)/.exec(principal)?.[1] ?? []);
    return [...logins, ...(displayName ? [displayName] : []), ...bareIds].map((name) => ({ name, id }));
  });
}

/** Whether Kubernetes, the config, an export or a binding knows one of these names. */
function isKnown({ estate, parts }: AccessTable, subjects: readonly Subject[]): boolean {
  const people = peopleOf(estate);
  const groups = new Set([...people.groupNames.keys(), ...people.all.flatMap((person) => person.groups)]);
  const configuredIds = Object.values(estate.config.groups ?? {}).map(({ id }) => id);
  return subjects.some((subject) => {
    const { kind, name } = subject;
    if (name.startsWith('system:')) return true;
    if (kind === 'user' ? people.withId(name) : groups.has(name) || configuredIds.includes(name)) return true;
    return parts.some((access) => access.rowsBySubject().has(access.keyOf(subject) ?? ''));
  });
}

/**
 * Whom `--as` or `--as-group` means. A configured name comes first, then a name that a binding uses, and then a login or
 * display name from the exports. Guardrails take only the first two, since users can change the others themselves.
 */
export function subjectAsked(
  table: AccessTable,
  kind: AskerKind,
  given: string,
  warn: (warning: string) => void,
): Subject[] {
  const { estate } = table;
  const people = peopleOf(estate);
  const configured: Readonly<Record<string, unknown>> =
    (kind === 'user' ? estate.config.users : estate.config.groups) ?? {};
  const describe = (name: string): string => describeSubject(estate, { kind, name });
  const isBound = (): boolean =>
    table.parts.some((access) => access.rowsBySubject().has(access.keyOf({ kind, name: given }) ?? ''));
  const names = exportedNames(estate, kind);
  const matches = uniqueBy(
    names.filter(({ name }) => name.toLowerCase() === given.toLowerCase()),
    ({ id }) => id,
  ).map(({ id }) => id);

  let subjects = subjectGiven(estate, kind, given);
  const isKnownId = kind === 'user' && people.withId(given) !== undefined;
  if (own(configured, given)) {
    if (kind === 'user' && !isKnownId && isBound())
      warn(
        `${quote(given)} is taken as the configured user; bindings to the user name ${quote(given)} do not count unless it is among their principals`,
      );
  } else if (isKnownId) {
    // An ID is never ambiguous.
  } else if (matches.length > 0 && isBound()) {
    warn(
      `${quote(given)} is taken as the name that bindings use; for ${describe(matches[0])}, give ${quote(matches[0])}`,
    );
  } else if (matches.length > 1) {
    throw new InputError(
      `${quote(given)} is ambiguous; give the ID of one of these: ${abridged(matches.map(describe))}`,
    );
  } else if (matches.length === 1) {
    subjects = subjectGiven(estate, kind, matches[0]);
  } else if (!isBound() && !isKnown(table, subjects)) {
    const known = [...Object.keys(configured), ...names.map(({ name }) => name)];
    const meant = closest(given, known);
    const advice =
      meant === undefined ? ', so the answer holds only what everyone has' : `; did you mean ${quote(meant)}?`;
    if (known.length > 0) warn(`${kind === 'user' ? 'nobody' : 'no group'} is known as ${quote(given)}${advice}`);
  }

  if (kind === 'user' && people.withId(subjects[0].name)?.isDisabled)
    warn('this user is disabled; the answer says what their bindings still allow');
  return kind === 'user' ? [...subjects, ...objectIdsOf(table.parts, subjects)] : subjects;
}

/** A cluster knows a managed identity by its object ID, and only another domain can find that from the identity's name. */
export function objectIdsOf(parts: readonly Access[], names: readonly Subject[]): Subject[] {
  // In a cluster, a service account is not the identity that it signs in as.
  const asked = names.filter(({ name }) => !name.startsWith('system:'));
  const keys = parts.flatMap((access) => asked.flatMap((each) => access.keyOf(each) ?? []));
  const isGiven = (key: string): boolean => names.some(({ name }) => name.toLowerCase().includes(key));
  return keys.filter((key) => isGuid(key) && !isGiven(key)).map((name) => ({ kind: 'user', name }));
}

/** The subjects, with the other IDs and the known groups of each person among them. */
export function withKnownGroups(estate: Estate, subjects: readonly Subject[]): Subject[] {
  const more = subjects.flatMap(({ kind, name }): Subject[] => {
    const person = kind === 'user' ? peopleOf(estate).withId(name) : undefined;
    if (!person) return [];
    const ids = [person.id, ...person.principals].flatMap(userNamesOf);
    // A cluster that trusts Entra directly knows a group by its bare object ID.
    const groups = person.groups.flatMap((id) => [id, id.replace(/^azuread_group:\/\//, '')]);
    return [...ids.map((id) => ({ kind, name: id })), ...groups.map((id): Subject => ({ kind: 'group', name: id }))];
  });
  const isGiven = (subject: Subject): boolean =>
    subjects.some(({ kind, name }) => kind === subject.kind && name === subject.name);
  return [...subjects, ...uniqueBy(more, ({ kind, name }) => `${kind} ${name}`).filter((each) => !isGiven(each))];
}

/** The whole identity of whoever asks: with their known groups, and those that they are in by their nature. */
export function withImpliedGroups(
  { estate, domain }: Pick<Access, 'estate'> & { readonly domain: Pick<Access['domain'], 'impliedGroups'> },
  given: readonly Subject[],
): Subject[] {
  const subjects = withKnownGroups(estate, given);
  const isAnonymous = subjects.some(({ name }) => name === 'system:unauthenticated' || name === 'system:anonymous');
  const implied = subjects.flatMap((subject) => domain.impliedGroups(subject));
  return [...subjects, ...implied.filter(({ name }) => !(isAnonymous && name.endsWith(':authenticated')))];
}
