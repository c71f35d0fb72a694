import type { Access, AccessTable } from '../model/access/access';
import type { AskedPlace } from '../model/access/questions';
import { compareText, groupBy, unique, uniqueBy } from '../model/support/collections';
import type { AnyDomain } from '../model/access/domain';
import { Doubt, doubtOf } from '../model/access/doubt';
import type { Grant, Right, Subject } from '../model/access/grant';
import { placeDoubt } from '../model/access/judge';
import { didYouMean } from '../model/support/text';
import { withImpliedGroups, withKnownGroups } from '../platforms/common/askers';
import { peopleOf } from '../platforms/common/people';
import { describeSubject } from '../platforms/common/subjects';

/** A grant that someone holds. */
export interface HeldGrant<P = unknown, R extends Right = Right> {
  readonly grant: Grant<P, R>;
  /** Why it may not be theirs, or may not apply in the place asked about. */
  readonly doubt?: Doubt;
}

export interface HeldPlace {
  readonly domain: AnyDomain;
  readonly place: unknown;
  /** To follow the word "in". */
  readonly where: string;
  readonly grants: readonly HeldGrant[];
}

/** All that someone can do. */
export interface HeldAccess {
  /** Who was asked about, followed by their other IDs and their known groups. */
  readonly subjects: readonly Subject[];
  /** Why they may do anything without a binding, if they may. */
  readonly bypass?: string;
  readonly places: readonly HeldPlace[];
  /** If no binding names them: who may have been meant, as a clause to append. */
  readonly hint?: string;
}

/** The grants to someone unidentified who could be this identity. */
export function possibleGrants<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
): Required<HeldGrant<P, R>>[] {
  const { estate } = access;
  // Default roles go to a user once. After that, the exported bindings tell which of them are left.
  const isNewUser = !identity.some(
    ({ kind, name }) => kind === 'user' && peopleOf(estate).withId(name)?.hasExportedRoles,
  );
  return access
    .possibleRowsFor(identity)
    .filter(({ subject }) => isNewUser || subject.kind !== 'default')
    .flatMap((row) => {
      const text = `the input does not tell whether you are ${describeSubject(estate, row.subject)}`;
      const doubt = doubtOf('unknown-subject', row.subject.name, text);
      return access.grantsOf(row).map((grant) => ({ grant, doubt }));
    });
}

/**
 * The grants from which `can-i` answers for these subjects, in one domain.
 * @param stockPlace Adds the stock grants that apply there. Every cluster has them, so they cannot all be listed.
 */
function heldGrants<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  subjects: readonly Subject[],
  stockPlace?: P,
): HeldGrant<P, R>[] {
  const identity = withImpliedGroups(access, subjects);
  const certain = stockPlace === undefined ? access.ownGrants(identity) : access.grantsTo(identity, stockPlace);
  return [...certain.map((grant) => ({ grant })), ...possibleGrants(access, identity)];
}

function grantsAt(access: Access, subjects: readonly Subject[], place: unknown): HeldGrant[] {
  const { estate, domain } = access;
  const held: HeldGrant[] = [];
  for (const { grant, doubt } of heldGrants(access, subjects, place)) {
    const overlaps = domain.overlaps(estate, place, grant.place);
    if (overlaps === 'yes') held.push({ grant, doubt });
    else if (overlaps === 'unknown')
      held.push({ grant, doubt: doubt ?? placeDoubt(estate, domain, place, 'overlaps', grant.place) });
  }
  return held;
}

/** @param within Keeps the grants that apply in this place or in a part of it, and adds the stock ones. */
export function heldAccess(table: AccessTable, subjects: readonly Subject[], within?: AskedPlace): HeldAccess {
  const { estate } = table;
  const parts = within ? [table.in(within.domain)] : table.parts;
  const places = parts.flatMap((access) => {
    const { domain } = access;
    const inPlaces =
      within && [within.place, ...(within.others ?? [])].flatMap((each) => grantsAt(access, subjects, each));
    const held = inPlaces ? uniqueBy(inPlaces, ({ grant }) => grant) : heldGrants(access, subjects);
    const usable = held.filter(({ grant }) => grant.rights.some(domain.isUsable));
    return [...groupBy(usable, ({ grant }) => domain.placeKey(grant.place)).values()]
      .map((grants) => {
        const { place } = grants[0].grant;
        return { domain, place, where: domain.describePlace(estate, place), grants };
      })
      .sort(
        (left, right) =>
          compareText(domain.areaOf(estate, left.place) ?? '', domain.areaOf(estate, right.place) ?? '') ||
          compareText(left.where, right.where),
      );
  });
  const known = withKnownGroups(estate, subjects);
  const bypass = parts.flatMap(({ domain }) => known.flatMap((subject) => domain.bypassOf(subject) ?? [])).at(0);
  const isUnbound = subjects.length > 0 && table.parts.every((access) => access.ownGrants(known).length === 0);
  const hint = isUnbound ? parts.map((access) => hintAboutName(access, subjects[0])).find(Boolean) : undefined;
  return { subjects: known, bypass, places, hint };
}

/** Why some or all of a grant is not certain, a clause each. */
export function doubtsAbout({ grant, doubt }: HeldGrant): string[] {
  return unique([doubt, ...grant.rights.map((right) => right.doubt)].flatMap((each) => each?.text ?? []));
}

export function hasDoubt(held: HeldGrant): boolean {
  return doubtsAbout(held).length > 0;
}

/** For a subject that no binding names: what may have been meant, as a clause to append. Empty if nothing is near. */
export function hintAboutName<P, R extends Right, Q>(access: Access<P, R, Q>, asker: Subject): string {
  if (access.rowsBySubject().has(access.keyOf(asker) ?? '')) return '';
  const bound = [...access.rowsBySubject().values()].map(([{ subject }]) => subject);
  const names = bound.map(({ name }) => name);
  if (names.includes(asker.name)) return `; that is not a ${asker.kind}`;
  const suggestion = access.domain.suggestSubject(asker, bound);
  return suggestion ? `; ${suggestion}` : didYouMean(asker.name, names);
}
