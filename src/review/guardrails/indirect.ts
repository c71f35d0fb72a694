import { LOCAL_CLUSTER } from '../../model/annotations';
import { getOrAdd, unique } from '../../model/collections';
import type { Estate } from '../../model/estate';
import { EVERY_REQUEST, Grant, Right, RuleRight } from '../../model/grant';
import { hostOf, isClusterWide, namespaceIn, Place, placeKey, wholeCluster } from '../../model/place';
import { LISTS, PLANES } from '../../platforms/azure/actions';
import type { AzureRight } from '../../platforms/azure/grants';
import { AZURE_KINDS } from '../../platforms/azure/kinds';
import type { Scope } from '../../platforms/azure/scopes';
import { accessOf } from '../access/access';
import { KUBERNETES } from '../access/kubernetes-domain';
import { describeSubject } from '../access/subjects';
import { actionHazards, appliesIn, isSystemNamespace, risksIn, RULE_RISKS } from '../risks/hazards';
import { on, READ, RuleRisk } from '../risks/rule-risk';
import { EVERY_CLUSTER, Guards } from './guard';
import { placesMeet } from './meeting';

/** A right by which a grant's subject gets forbidden access, or may. */
export interface Offence<P, R extends Right> {
  readonly grant: Grant<P, R>;
  readonly right: R;
  /** To follow "can": the request, its place and the route to it. */
  readonly deed: string;
  readonly doubt?: string;
}

/** Further rights to which one of a grant's rights leads. */
export interface Route<P, R extends Right> {
  readonly right: R;
  /** What the right itself allows, to follow "can". */
  readonly ability: string;
  readonly gives: readonly R[];
  readonly place: P;
}

const ANYTHING: readonly RuleRight[] = EVERY_REQUEST.map((rule) => ({ rule }));
const SECRETS: readonly RuleRight[] = [{ rule: on(READ, '', 'secrets') }];

interface Opener {
  readonly right: RuleRight;
  readonly risk: RuleRisk;
}

const openers = new WeakMap<readonly RuleRight[], Opener[]>();

/** The rights of a grant that lead further. A rule that names secrets gives those alone. */
function openersOf({ rights, place }: Grant): Opener[] {
  return getOrAdd(openers, rights, () =>
    rights.flatMap((right) =>
      (right.isInert ? [] : risksIn(right.rule))
        .filter((risk) => risk.opens && !(risk.isMild?.(right.rule) && right.rule.resources?.join() === 'secrets'))
        .map((risk) => ({ right, risk })),
    ),
  ).filter(({ risk }) => appliesIn(risk, place));
}

export function kubernetesRoutes(estate: Estate, grant: Grant): Route<Place, RuleRight>[] {
  const { place } = grant;
  // The cluster's own controllers run in its system namespaces, and Rancher's hold every cluster's credentials.
  const takesCluster = place.kind === 'cluster' || place.kind === 'created-cluster' || isSystemNamespace(place);
  const taken =
    hostOf(place) === LOCAL_CLUSTER ? EVERY_CLUSTER : [isClusterWide(place) ? place : wholeCluster(place.cluster)];
  return openersOf(grant).flatMap(({ right, risk }): Route<Place, RuleRight>[] => {
    const route = { right, ability: `${risk.ability} in ${KUBERNETES.describePlace(estate, place)}` };
    if (risk.opens === 'azure') return [];
    if (risk.opens === 'every cluster')
      return EVERY_CLUSTER.map((each) => ({ ...route, gives: ANYTHING, place: each }));
    if (takesCluster) return taken.map((each) => ({ ...route, gives: ANYTHING, place: each }));
    return [{ ...route, gives: risk.opens === 'everything' ? ANYTHING : SECRETS, place }];
  });
}

/** Whoever controls the namespace of an offending service account offends through it, to any depth. */
export function serviceAccountOffences(
  estate: Estate,
  known: readonly Offence<Place, RuleRight>[],
): Offence<Place, RuleRight>[] {
  const controlling = accessOf(estate, KUBERNETES).grants.filter((grant) =>
    openersOf(grant).some(({ risk }) => risk.opens !== 'azure'),
  );
  const offences = [...known];
  const visited = new Set<string>();
  for (const { grant, deed, doubt } of offences) {
    const namespace = /^system:serviceaccounts?:([^:]+)/.exec(grant.subject.name)?.[1];
    if (namespace === undefined) continue;
    const home = namespaceIn(hostOf(grant.place), namespace);
    if (visited.size === visited.add(`${placeKey(home)} ${doubt === undefined}`).size) continue;
    for (const controller of controlling) {
      const answer = placesMeet(estate, controller.place, home);
      if (answer === 'no') continue;
      const [{ right, risk }] = openersOf(controller).filter((each) => each.risk.opens !== 'azure');
      const where = KUBERNETES.describePlace(estate, controller.place);
      offences.push({
        grant: controller,
        right,
        deed: `${risk.ability} in ${where}, and so act as ${describeSubject(estate, grant.subject)}, which can ${deed}`,
        doubt:
          right.doubt ??
          doubt ??
          (answer === 'yes' ? undefined : `the input does not tell whether namespace ${namespace} lies in ${where}`),
      });
    }
  }
  return offences.slice(known.length);
}

export function azureRoutes({ rights, place }: Grant<Scope, AzureRight>): Route<Scope, AzureRight>[] {
  return rights.flatMap((right) =>
    actionHazards({ ...right, doubt: undefined }, place).flatMap(({ risk: { opens, ability }, isLimited }) => {
      if (!opens) return [];
      const lists = (opens.plane ? [opens.plane] : PLANES).map((plane) => [LISTS[plane].granted, [`${opens.prefix}*`]]);
      const doubt = isLimited ? 'it depends on a condition' : undefined;
      return [{ right, ability, place, gives: [{ permission: Object.fromEntries(lists), conditions: [], doubt }] }];
    }),
  );
}

/** Writing the operator's objects, in the clusters that hold any. Undefined where none does. */
export function azureOperatorGuard(estate: Estate): Guards['kubernetes'] | undefined {
  const clusters = unique(AZURE_KINDS.flatMap((kind) => estate.all(kind)).map(({ destination }) => destination));
  const rules = RULE_RISKS.filter(({ opens }) => opens === 'azure').flatMap((risk) => risk.rules);
  return clusters.length > 0
    ? { domain: KUBERNETES, rights: rules.map((rule) => ({ rule })), places: clusters.map(wholeCluster) }
    : undefined;
}
