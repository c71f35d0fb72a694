import { getOrAdd } from '../../model/collections';
import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import { Answer, EVERY_REQUEST, Grant, Right, RuleRight } from '../../model/grant';
import type { ForbidGuardrail } from '../../model/guardrails';
import { isClusterWide, Place, placeKey } from '../../model/place';
import type { AzureRight } from '../../platforms/azure/grants';
import type { Scope } from '../../platforms/azure/scopes';
import { accessOf } from '../access/access';
import { AZURE } from '../access/azure-domain';
import type { Domain } from '../access/domain';
import { KUBERNETES } from '../access/kubernetes-domain';
import { describePath } from '../access/paths';
import { describeSubject } from '../access/subjects';
import { EVERY_CLUSTER, Guards, guardsOf, requirePaired } from './guard';
import { azureOperatorGuard, azureRoutes, kubernetesRoutes, Offence, Route, serviceAccountOffences } from './indirect';
import { actionsMeet, placesMeet, rulesMeet, surest } from './meeting';
import { subjectsSelected } from './selectors';
import { Breach, Breaches } from './verdict';

/** Where some rights make a forbidden request, in words, or undefined if they make none. */
type Judge<P, R extends Right> = (rights: readonly R[], place: P) => Omit<Offence<P, R>, 'grant'> | undefined;

export function judgeForbid(estate: Estate, guardrail: ForbidGuardrail): Breach[] {
  const guards = guardsOf(estate, guardrail);
  requirePaired(guards);
  const { indirect = false } = guardrail;
  const exempt = guardrail.exempt ? subjectsSelected(estate, guardrail.exempt).flat() : [];
  const breaches = new Breaches();
  const record = <P, R extends Right, Q>(domain: Domain<P, R, Q>, offences: readonly Offence<P, R>[]): void => {
    const access = accessOf(estate, domain);
    const exemptKeys = new Set(exempt.flatMap((subject) => access.keyOf(subject) ?? []));
    for (const { grant, right, deed, doubt } of offences) {
      const { subject } = grant;
      if (exemptKeys.has(access.keyOf(subject) ?? '') || breaches.isSettled(grant)) continue;
      const mayBeExempt =
        subject.isSymbolic && subject.kind !== 'default' && exempt.some((each) => domain.couldBe(subject, each));
      const reason = doubt ?? (mayBeExempt ? `the input does not tell who ${subject.name} is` : undefined);
      const message = `${describeSubject(estate, subject)} ${reason ? 'may be able to' : 'can'} ${deed}: ${describePath(domain, grant, right)}`;
      breaches.add(grant, message, reason);
    }
  };

  if (guards.kubernetes.rights.length > 0) record(KUBERNETES, kubernetesOffences(estate, guards.kubernetes, indirect));
  if (guards.azure.rights.length > 0) {
    const judge = azureJudge(estate, guards.azure);
    record(AZURE, offencesIn(accessOf(estate, AZURE).grants, judge, indirect ? azureRoutes : () => []));
    const operator = indirect ? azureOperatorGuard(estate) : undefined;
    if (operator) {
      const borrowed = kubernetesOffences(estate, operator, true);
      record(
        KUBERNETES,
        borrowed.map((each) => ({ ...each, deed: `${each.deed}, and so assign any role that the operator may` })),
      );
    }
  }
  return breaches.all;
}

function offencesIn<P, R extends Right>(
  grants: readonly Grant<P, R>[],
  judge: Judge<P, R>,
  routesOf: (grant: Grant<P, R>) => readonly Route<P, R>[],
): Offence<P, R>[] {
  return grants.flatMap((grant) => {
    const direct = judge(grant.rights, grant.place);
    const indirect =
      direct && !direct.doubt
        ? []
        : routesOf(grant).flatMap(({ right, ability, gives, place }) => {
            const end = judge(gives, place);
            return end ? [{ right, deed: `${ability}, and so ${end.deed}`, doubt: right.doubt ?? end.doubt }] : [];
          });
    const found = surest([...(direct ? [direct] : []), ...indirect]);
    return found ? [{ ...found, grant }] : [];
  });
}

/** The first guarded place that a grant certainly reaches, or else one that it may. */
function reached<P>(places: readonly P[], meet: (guarded: P) => Answer): { place: P; isCertain: boolean } | undefined {
  const answers = places.map(meet);
  const index = answers.includes('yes') ? answers.indexOf('yes') : answers.indexOf('unknown');
  return index < 0 ? undefined : { place: places[index], isCertain: answers[index] === 'yes' };
}

/** The narrower of two places that meet, with what is missing where it is not certain that they do. */
function spot<P, R extends Right, Q>(
  estate: Estate,
  domain: Domain<P, R, Q>,
  granted: P,
  { place, isCertain }: { place: P; isCertain: boolean },
): { where: string; doubt?: string } {
  const [own, guarded] = [granted, place].map((each) => domain.describePlace(estate, each));
  if (!isCertain) return { where: guarded, doubt: `the input does not tell whether ${own} and ${guarded} overlap` };
  return { where: domain.contains(estate, granted, place) === 'yes' ? guarded : own };
}

function kubernetesOffences(
  estate: Estate,
  guard: Guards['kubernetes'],
  indirect: boolean,
): Offence<Place, RuleRight>[] {
  const places = guard.places.length > 0 ? guard.places : EVERY_CLUSTER;
  const anything = EVERY_REQUEST.map((rule) => ({ rule }));
  if (!places.some(isClusterWide) && guard.rights.some((right) => !rulesMeet(estate, anything, [right], true))) {
    throw new InputError(
      'one of its rules is for cluster-scoped resources or URLs, and none of its places is a whole cluster',
    );
  }
  const meetings = new Map<readonly RuleRight[], ReturnType<typeof rulesMeet>[]>();
  const overlaps = new Map<string, ReturnType<typeof reached<Place>>[]>();
  const byWidth = [places.filter(isClusterWide), places.filter((place) => !isClusterWide(place))];
  const judge: Judge<Place, RuleRight> = (rights, place) => {
    const met = getOrAdd(meetings, rights, () =>
      [false, true].map((isNamespaced) => rulesMeet(estate, rights, guard.rights, isNamespaced)),
    );
    if (!met[0]) return undefined;
    const spots = getOrAdd(overlaps, placeKey(place), () =>
      byWidth.map((some) => reached(some, (each) => placesMeet(estate, place, each))),
    );
    return surest(
      spots.flatMap((guarded, isNarrow) => {
        const meeting = met[isNarrow || !isClusterWide(place) ? 1 : 0];
        if (!guarded || !meeting) return [];
        const { where, doubt } = spot(estate, KUBERNETES, place, guarded);
        return [
          {
            right: meeting.right,
            deed: `${KUBERNETES.describeRequest(meeting.request)} in ${where}`,
            doubt: meeting.doubt ?? doubt,
          },
        ];
      }),
    );
  };
  const { grants } = accessOf(estate, KUBERNETES);
  if (!indirect) return offencesIn(grants, judge, () => []);
  const offences = offencesIn(grants, judge, (grant) => kubernetesRoutes(estate, grant));
  return [...offences, ...serviceAccountOffences(estate, offences)];
}

function azureJudge(estate: Estate, guard: Guards['azure']): Judge<Scope, AzureRight> {
  const unconditional = new Map<readonly AzureRight[], { meeting: ReturnType<typeof actionsMeet> }>();
  return (rights, scope) => {
    const meet = (): ReturnType<typeof actionsMeet> => actionsMeet(rights, guard.rights, scope);
    const hasConditions = rights.some(({ conditions }) => conditions.length > 0);
    const meeting = hasConditions ? meet() : getOrAdd(unconditional, rights, () => ({ meeting: meet() })).meeting;
    const guarded =
      meeting &&
      reached(guard.places.length > 0 ? guard.places : [scope], (each) => AZURE.overlaps(estate, scope, each));
    if (!meeting || !guarded) return undefined;
    const { where, doubt } = spot(estate, AZURE, scope, guarded);
    return {
      right: meeting.right,
      deed: `${AZURE.describeRequest(meeting.request)} in ${where}`,
      doubt: meeting.doubt ?? doubt,
    };
  };
}
