import type { AccessTable } from '../../model/access/access';
import { memoized } from '../../model/support/collections';
import type { AnyDomain, Excess } from '../../model/access/domain';
import { Doubt, doubtOf, mostCertain } from '../../model/access/doubt';
import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import type { Grant, Right, Subject } from '../../model/access/grant';
import type { Breach } from '../../model/access/guard';
import type { BoundaryGuardrail } from '../../model/config/guardrails';
import { subjectDoubt } from '../../model/access/judge';
import { labelOf, Manifest, mention, written } from '../../model/objects/manifest';
import type { BoundRole } from '../../model/access/row';
import { didYouMean, quote } from '../../model/support/text';
import { rolesIn } from '../../platforms';
import { Breaches } from './breaches';
import { GuardedPart, guardedParts } from './guard';
import { subjectsSelected, withMembers } from './selected-subjects';

/** A request that some rights allow and a limit does not. */
type Beyond = Excess<Right, object> & { readonly doubt?: Doubt };

function setsLimit({ guard }: GuardedPart): boolean {
  return guard.rights.length + guard.places.length > 0;
}

/** @param judged The rows to judge, where they are not the table's own. */
export function judgeBoundary(table: AccessTable, guardrail: BoundaryGuardrail, judged?: AccessTable): Breach[] {
  const { estate } = table;
  const parts = guardedParts(table, guardrail);
  const roles = (guardrail.roles ?? []).flatMap((label) => rolesLabelled(estate, label));
  const subjects = guardrail.subjects ? subjectsSelected(table, guardrail.subjects) : [];
  if (roles.length + subjects.length === 0) throw new InputError('it bounds nothing; give roles or subjects');
  if (!parts.some(setsLimit)) throw new InputError('it sets no limit; give rules, actions, dataActions or places');

  const breaches = new Breaches(estate);
  const bounded = withMembers(table, subjects.flat());
  for (const { access, guard } of parts.filter(setsLimit))
    judgeGrants({ access: judged?.in(access.domain) ?? access, guard }, bounded, new Set(roles.map(labelOf)), breaches);
  if (judged) return breaches.all;
  return [...roles.flatMap((role) => parts.flatMap((part) => roleBreach(part, role) ?? [])), ...breaches.all];
}

function beyond(domain: AnyDomain, allowed: readonly Right[], held: readonly Right[]): Beyond | undefined {
  return mostCertain(
    domain.excess(allowed, held.filter(domain.isUsable)).map((part) => ({ ...part, doubt: part.right.doubt })),
  );
}

function judgeGrants(
  { access, guard }: GuardedPart,
  subjects: readonly Subject[],
  roles: ReadonlySet<string>,
  breaches: Breaches,
): void {
  const { estate, domain } = access;
  const keys = new Set(
    subjects.flatMap((each) => [each, ...domain.impliedGroups(each)]).flatMap((each) => access.keyOf(each) ?? []),
  );
  // The members of a provider's group get the default roles at their first login.
  const hasNewUsers = subjects.some(({ kind, name }) => kind === 'group' && name.includes('://'));
  const defaults = hasNewUsers
    ? access.unidentifiedRows().filter(({ subject }) => subject.kind === 'default' && subject.isSymbolic)
    : [];
  const ownRows = new Set([...[...keys].flatMap((key) => access.rowsBySubject().get(key) ?? []), ...defaults]);
  const possible = new Set(access.possibleRowsFor(subjects));
  const passesThroughRole = memoized((rights: readonly Right[]) =>
    rights.some(({ trail }) => trail?.().some((step) => roles.has(labelOf(step)))),
  );
  // A bounded role is compared with the limit's requests as a whole, so its rows matter only for their places.
  const mayUseRole = memoized(
    ({ label, outline }: BoundRole) =>
      roles.size > 0 &&
      guard.places.length > 0 &&
      (roles.has(label) || outline.some(({ rights }) => passesThroughRole(rights))),
  );
  const beyondLimit = memoized((rights: readonly Right[]) => beyond(domain, guard.rights, rights));
  const allowedKeys = new Set(guard.places.map(domain.placeKey));
  const isWithinPlaces = memoized(
    (place: unknown) =>
      allowedKeys.size === 0 || domain.enclosingKeys(estate, place).some((key) => allowedKeys.has(key)),
  );
  if (subjects.length === 0 && allowedKeys.size === 0) return;

  const bounded = access.byRole().rowsWith([...ownRows, ...possible], mayUseRole);
  const mayExceed = (grant: Grant): boolean =>
    !grant.isMembership && (guard.rights.length > 0 || !isWithinPlaces(domain.boundedPart(grant).place));

  for (const row of bounded.filter((each) => access.grantsOf(each).some(mayExceed))) {
    const isSubject = ownRows.has(row);
    for (const grant of access.grantsOf(row).filter(mayExceed)) {
      const isRole = mayUseRole(row.role) && (roles.has(grant.role) || passesThroughRole(grant.rights));
      if (!(isSubject || isRole || possible.has(row))) continue;
      const unsure = isSubject || isRole ? undefined : subjectDoubt(grant.subject);
      const add = ({ right, example, doubt }: Beyond, limit: string, doubtAboutPlace?: Doubt): void =>
        breaches.add(domain, grant, {
          right,
          ability: `${domain.describeRequest(example)} in ${domain.describePlace(estate, grant.place)}, ${limit}`,
          key: `${JSON.stringify(example)} ${domain.placeKey(grant.place)}`,
          doubt: unsure ?? doubt ?? doubtAboutPlace,
        });

      const worst = guard.rights.length > 0 && (isSubject || unsure) && beyondLimit(grant.rights);
      if (worst) add(worst, 'which is beyond its limit');

      const { place, rights } = domain.boundedPart(grant);
      if (isWithinPlaces(place)) continue;
      const answers = guard.places.map((allowed) => domain.contains(estate, allowed, place));
      const sample = !answers.includes('yes') && beyond(domain, [], rights);
      if (!sample) continue;
      const text = `the input does not tell whether ${domain.describePlace(estate, place)} lies in its places`;
      add(
        sample,
        'which is outside its places',
        answers.includes('unknown') ? doubtOf('unknown-place', domain.placeKey(place), text) : undefined,
      );
    }
  }
}

function roleBreach(part: GuardedPart, role: Manifest): Breach | undefined {
  const {
    access: { estate, domain },
    guard,
  } = part;
  const held = domain.rightsOfRole(estate, role);
  if (!held) return undefined;
  if (!setsLimit(part))
    throw new InputError(`it sets no limit for ${labelOf(role)}; give ${domain.nouns.rights} or places`);
  const worst = guard.rights.length > 0 && beyond(domain, guard.rights, held);
  if (!worst) return undefined;
  const { right, example, doubt } = worst;
  const source = right.holder ? `: ${domain.describeRight(right)}, from ${mention(right.holder)}` : '';
  const message = `${labelOf(role)} ${doubt ? 'may let' : 'lets'} its holders ${domain.describeRequest(example)}, which is beyond its limit${source}`;
  return { culprit: role, message, key: `${labelOf(role)} ${JSON.stringify(example)}`, doubt };
}

function rolesLabelled(estate: Estate, label: string): Manifest[] {
  const roles = rolesIn(estate).map(({ role }) => role);
  const found = roles.filter((role) => labelOf(role) === label);
  if (found.length > 0) return found;
  const bare = roles.find((role) => written(role).manifest.name === label);
  const advice = bare
    ? `; did you mean ${quote(labelOf(bare))}?`
    : didYouMean(label, roles.map(labelOf), "write it as 'Kind/name'");
  throw new InputError(`the role ${quote(label)} is not in the input${advice}`);
}
