import { isDeepStrictEqual } from 'node:util';
import { Access, AccessTable } from '../model/access/access';
import { memoized } from '../model/support/collections';
import type { AnyDomain } from '../model/access/domain';
import { mostCertain } from '../model/access/doubt';
import { derived } from '../model/objects/estate';
import type { Grant } from '../model/access/grant';
import type { Controller, Guard, GuardedUse, GuardMatcher } from '../model/access/guard';
import { mention } from '../model/objects/manifest';
import { PLATFORMS } from '../platforms';
import { describeSubject } from '../platforms/common/subjects';

/** A grant by which its subject gets guarded access, or may. */
export interface GuardedGrant extends GuardedUse {
  readonly domain: AnyDomain;
  readonly grant: Grant;
  /** The place in which the access is had at last. Absent where the route ends in control of another domain. */
  readonly end?: unknown;
  /** The grant's own rights allow the request. */
  readonly isDirect?: boolean;
  /** For a grant that lets its subject act as another: what the grant itself allows, and that identity's own grant. */
  readonly borrowing?: { readonly ability: string; readonly via?: string; readonly next: GuardedGrant };
}

/** Whether it counts that a grant gives guarded access in a place: its own, or one that its rights lead to. */
export type CountsIn = (grant: Grant, place: unknown) => boolean;

const anywhere: CountsIn = () => true;

function mayReach(matcher: GuardMatcher, place: unknown): boolean {
  return matcher.mayReach?.(place) ?? true;
}

/** Every grant that gives some of a guard's requests in some of its places. */
export function directGrants(table: AccessTable, domain: AnyDomain, guard: Guard, countsIn = anywhere): GuardedGrant[] {
  const matcher = domain.matcherFor(table.estate, guard);
  const found: GuardedGrant[] = [];
  const grants = table.in(domain).grantsOfRoles(matcher.mayMatch, matcher.clusters);
  for (const grant of grants.filter(({ place }) => mayReach(matcher, place))) {
    const use = matcher.match(grant.rights, grant.place);
    if (use && countsIn(grant, grant.place)) found.push({ ...use, domain, grant, end: grant.place, isDirect: true });
  }
  return found;
}

export interface RouteSearch {
  readonly countsIn?: CountsIn;
  /** Finds a route from a grant to each place that it leads to, and not just one route. That takes longer. */
  readonly findsEachEnd?: boolean;
}

/**
 * As `directGrants`, with every grant that leads to the access: by a route, another identity or another domain.
 * @param followed The controllers that led here. Two domains can control each other, so none is followed twice for one guard.
 */
export function indirectGrants(
  table: AccessTable,
  domain: AnyDomain,
  guard: Guard,
  search: RouteSearch = {},
  followed: readonly Controller[] = [],
): GuardedGrant[] {
  const found = [...directGrants(table, domain, guard, search.countsIn), ...routedGrants(table, domain, guard, search)];
  const controllers = table.parts
    .flatMap((part) => part.domain.controllersOf(table.estate, domain, guard))
    .filter((controller) => !followed.some((each) => isDeepStrictEqual(each.guard, controller.guard)));
  const controlling = controllers.flatMap((controller) =>
    indirectGrants(table, controller.domain, controller.guard, {}, [...followed, controller]).map((each) => ({
      ...each,
      isDirect: false,
      end: undefined,
      ability: `${each.ability}, and so ${controller.consequence}`,
    })),
  );
  return [...withBorrowers(table, found, search), ...controlling];
}

/** The routes of a table do not depend on what is guarded, so all guardrails share them. */
const routesIn = derived((estate) =>
  memoized((access: Access) =>
    access
      .grantsOfRoles(access.domain.mayLeadFurther)
      .map((grant) => ({ grant, routes: access.domain.routesOf(estate, grant) })),
  ),
);

function routedGrants(table: AccessTable, domain: AnyDomain, guard: Guard, search: RouteSearch): GuardedGrant[] {
  const { countsIn = anywhere, findsEachEnd } = search;
  const { estate } = table;
  const matcher = domain.matcherFor(estate, guard);
  const found: GuardedGrant[] = [];
  const all = routesIn(estate)(table.in(domain));
  for (const { grant, routes } of all.filter((each) => each.routes.some(({ place }) => mayReach(matcher, place)))) {
    const uses: GuardedGrant[] = [];
    for (const { right, ability, gives, place } of routes) {
      const end = matcher.match(gives, place);
      if (end && countsIn(grant, place))
        uses.push({
          domain,
          grant,
          end: place,
          right,
          ability: `${ability()}, and so ${end.ability}`,
          key: end.key,
          doubt: right.doubt ?? end.doubt,
        });
    }
    const use = mostCertain(uses);
    if (use) found.push(...(findsEachEnd ? uses : [use]));
  }
  return found;
}

/** Whoever can act as the subject of a found grant has its access too, to any depth. */
function withBorrowers(
  table: AccessTable,
  start: readonly GuardedGrant[],
  { findsEachEnd }: RouteSearch,
): GuardedGrant[] {
  const found = [...start];
  // A home or a grant is visited at most twice for each end that is told apart: once in doubt, and once for certain.
  const visitedHomes = new Set<string>();
  const certaintiesFor = memoized((_: string) => new Map<Grant, boolean>());
  for (const next of found) {
    const { domain, grant, key, end, doubt } = next;
    const endKey = findsEachEnd ? key : '';
    const isCertainByGrant = certaintiesFor(endKey);
    const elsewhere = PLATFORMS.flatMap((platform) => platform.homesOf?.(table, domain, grant) ?? []);
    for (const home of [...domain.homesOf(table, grant), ...elsewhere]) {
      const visit = `${home.key} ${doubt === undefined} ${endKey}`;
      if (visitedHomes.has(visit)) continue;
      visitedHomes.add(visit);
      const identity = describeSubject(table.estate, grant.subject);
      const source = next.borrowing ? '' : ` (by ${grant.role}, from ${mention(grant.binding)})`;
      for (const borrower of home.borrowers()) {
        const reason = borrower.doubt ?? doubt;
        const wasCertain = isCertainByGrant.get(borrower.grant);
        if (wasCertain || (wasCertain === false && reason)) continue;
        isCertainByGrant.set(borrower.grant, reason === undefined);
        const ability = borrower.ability();
        found.push({
          ...borrower,
          ability: `${ability}, and so act as ${identity}${home.via ? ` (${home.via})` : ''}, which can ${next.ability}${source}`,
          key,
          end,
          doubt: reason,
          borrowing: { ability, via: home.via, next },
        });
      }
    }
  }
  return found;
}
