import { Access } from '../model/access/access';
import type { AnyDomain } from '../model/access/domain';
import type { Subject } from '../model/access/grant';
import type { NameDoubt, QuestionRules } from '../model/access/questions';
import { principalOf } from '../model/config/inventory';
import { derived, Estate } from '../model/objects/estate';
import { groupBy } from '../model/support/collections';
import { nearestName, nearestOutsideSeries } from '../model/support/misspelling';
import { quote } from '../model/support/text';
import { QUESTION_RULES } from '../platforms';
import { tableOf } from '../platforms/access-table';
import { peopleOf } from '../platforms/common/people';

// The one check of names, for questions, assertions, guardrails and the report.

function rulesOf({ name }: Pick<AnyDomain, 'name'>): QuestionRules {
  return QUESTION_RULES.filter(({ domain }) => domain === name)[0];
}

export function doubtAboutRequest({ estate, domain }: Access, request: object): NameDoubt | undefined {
  return rulesOf(domain).doubtAboutRequest(estate, request);
}

export function doubtAboutPlace(estate: Estate, domain: AnyDomain, place: unknown): NameDoubt | undefined {
  return rulesOf(domain).doubtAboutPlace(estate, place);
}

/** Rancher and Azure write the same Entra ID in two ways. */
function plainName(name: string): string {
  return name.replace(/^azuread_(user|group):\/\//, '');
}

/** The part that a person types: without the provider, or the prefix of a service account. */
function typedPart(name: string): string {
  return name.replace(/^\w+:\/\/|^system:serviceaccount:/, '');
}

/** Everyone whom a binding, the config, an export or a ServiceAccount names, by plain name. */
const knownSubjects = derived((estate): ReadonlyMap<string, readonly Subject[]> => {
  const group = (name: string): Subject => ({ kind: 'group', name });
  const user = (name: string): Subject => ({ kind: 'user', name });
  const bound = tableOf(estate).parts.flatMap(({ rows }) => rows.map(({ subject }) => subject));
  const all = [
    ...bound,
    ...bound.flatMap(({ principal }) => (principal ? [user(principal)] : [])),
    ...Object.values(estate.config.groups ?? {}).map((each) => group(principalOf(each))),
    ...peopleOf(estate).all.flatMap(({ id, principals, groups }) => [
      ...[id, ...principals].map(user),
      ...groups.map(group),
    ]),
    ...QUESTION_RULES.flatMap((rules) => rules.knownSubjects?.(estate) ?? []),
  ];
  return groupBy(all, ({ name }) => plainName(name));
});

const STOCK_SUBJECT = /^system:((un|cattle:)?authenticated|anonymous|masters|nodes|serviceaccounts)$/;

function isKnown(estate: Estate, { kind, name }: Subject): boolean {
  const namesakes = knownSubjects(estate).get(plainName(name)) ?? [];
  return STOCK_SUBJECT.test(name) || namesakes.some((each) => each.kind === kind || each.kind === 'principal');
}

/**
 * @param id As the user gave it.
 * @param subjects The names of that one principal.
 */
export function doubtAboutSubject(estate: Estate, id: string, subjects: readonly Subject[]): NameDoubt | undefined {
  if (subjects.some((subject) => isKnown(estate, subject))) return undefined;
  for (const rules of QUESTION_RULES) {
    const place = subjects.length > 0 && rules.placeOfSubject?.(subjects[0]);
    if (!place) continue;
    const doubt = rules.doubtAboutPlace(estate, place);
    return doubt?.level === 'unknown' ? undefined : doubt;
  }
  const absent = `nothing in the input or the config names ${quote(id)}`;
  const known = knownSubjects(estate);
  const typed = typedPart(subjects.at(0)?.name ?? id);
  const byTypedPart = groupBy(known.keys(), typedPart);
  const [namesake] = known.get(byTypedPart.get(typed)?.[0] ?? '') ?? [];
  if (namesake)
    return { level: 'unknown', text: `${absent}; did you mean the ${namesake.kind} ${quote(namesake.name)}?` };
  const typo = nearestOutsideSeries(typed, byTypedPart.keys());
  const near = typo ?? nearestName(typed, byTypedPart.keys());
  const advice =
    near === undefined
      ? "list it under 'groups' or 'users' in the config"
      : `did you mean ${quote(byTypedPart.get(near)?.[0] ?? near)}?`;
  return { level: typo === undefined ? 'unknown' : 'misspelt', text: `${absent}; ${advice}` };
}
