import { compareText, groupBy } from '../model/support/collections';
import { mostCertain } from '../model/access/doubt';
import { Estate } from '../model/objects/estate';
import type { Answer } from '../model/access/grant';
import type { Posed } from '../model/access/judge';
import { describePath } from '../model/support/paths';
import { tableOf } from '../platforms/access-table';
import { describeSubject, SubjectJson, subjectToJson } from '../platforms/common/subjects';
import { directGrants, GuardedGrant, indirectGrants } from './guarded-access';
import type { Holder } from './who-can';

/** Someone whose own rights do not allow a request, but lead to it. */
export interface IndirectHolder extends SubjectJson {
  /** `yes`, or `unknown` if a step depends on something that the input does not tell. */
  readonly answer: Exclude<Answer, 'no'>;
  /** One route, a sentence for each step. For an unknown one, what is missing comes first. */
  readonly steps: string[];
}

function stepsOfRoute(estate: Estate, start: GuardedGrant): string[] {
  const steps = start.doubt ? [start.doubt.text] : [];
  for (let step: GuardedGrant | undefined = start; step; step = step.borrowing?.next) {
    const { domain, grant, right, borrowing } = step;
    const ability = borrowing?.ability ?? step.ability;
    steps.push(`${describeSubject(estate, grant.subject)} can ${ability}: ${describePath(domain, grant, right, true)}`);
    if (!borrowing) continue;
    const identity = describeSubject(estate, borrowing.next.grant.subject);
    steps.push(`so they can act as ${identity}${borrowing.via ? ` (${borrowing.via})` : ''}`);
  }
  return steps;
}

/**
 * Everyone with a route to a request in any part of a place, as an indirect guardrail counts them.
 * @param listed Those who may make the request themselves. They are not repeated, and those who may in a part of the place
 * are listed only for a route that ends outside that part.
 */
export function whoCanIndirectly({ access, asked }: Posed, listed: readonly Holder[]): IndirectHolder[] {
  const { estate, domain } = access;
  const table = tableOf(estate);
  const guard = domain.guardFor(asked.request, asked.place);
  const known = new Set(listed.map(({ subjectKind, subject }) => `${subjectKind} ${subject}`));
  const keyOf = ({ grant: { subject } }: GuardedGrant): string => `${subject.kind} ${subject.name}`;
  const direct = groupBy(
    directGrants(table, domain, guard).filter(({ doubt }) => !doubt),
    keyOf,
  );
  const isHeldDirectly = (route: GuardedGrant): boolean =>
    route.end !== undefined &&
    (direct.get(keyOf(route)) ?? []).some(({ end }) => domain.contains(estate, end, route.end) === 'yes');
  const routesOf = (findsEachEnd: boolean): GuardedGrant[] =>
    indirectGrants(table, domain, guard, { findsEachEnd }).filter((each) => !each.isDirect && !known.has(keyOf(each)));
  const quick = routesOf(false);
  // The one route that was found to a place that its holder has already may hide another.
  const routes = quick.some(isHeldDirectly) ? routesOf(true).filter((route) => !isHeldDirectly(route)) : quick;
  const holders: IndirectHolder[] = [];
  for (const own of groupBy(routes, keyOf).values()) {
    const route = mostCertain(own);
    if (!route) continue;
    holders.push({
      ...subjectToJson(estate, route.grant.subject),
      answer: route.doubt ? 'unknown' : 'yes',
      steps: stepsOfRoute(estate, route),
    });
  }
  return holders.sort((left, right) => compareText(left.who, right.who));
}
