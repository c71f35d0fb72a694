import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { memoized } from '../../model/support/collections';
import type { Domain } from '../../model/access/domain';
import { Doubt, mostCertain } from '../../model/access/doubt';
import { InputError } from '../../model/support/errors';
import { Estate } from '../../model/objects/estate';
import { Answer, EVERY_REQUEST, RuleRight } from '../../model/access/grant';
import type { Guard, GuardedUse, GuardMatcher } from '../../model/access/guard';
import { firstOverlap, guardedUse, Overlap } from '../../model/access/guarded-use';
import type { Request, Rule } from '../../model/rules/rule';
import { exampleRequest, overlap } from '../../model/rules/rule-overlap';
import { hasPlaceholder } from '../../model/support/text';
import { inNamespace } from '../kubernetes/namespaced';
import { mostReal } from '../kubernetes/resources';
import { placesOverlap } from '../rancher/places';
import { withEquivalents } from './equivalents';
import {
  DOWNSTREAM,
  EVERY_CLUSTER,
  hostOf,
  inRancher,
  isClusterWide,
  isSamePlace,
  Place,
  wholeCluster,
} from '../kubernetes/place';
import { areInOtherRanchers } from '../rancher/cluster-owners';

/** A request that a held right and a guarded one both allow. */
interface SharedRequest {
  readonly right: RuleRight;
  readonly request: Request;
  readonly doubt?: Doubt;
}

function sharedRequest(
  estate: Estate,
  held: readonly RuleRight[],
  guarded: readonly RuleRight[],
  isNamespaced: boolean,
): SharedRequest | undefined {
  const found: SharedRequest[] = [];
  for (const right of held) {
    if (right.isInert || guarded.every(({ rule }) => overlap(right.rule, rule).length === 0)) continue;
    const isSettled = ({ apiGroups }: Rule): boolean =>
      apiGroups?.every((group) => right.settledGroups?.includes(group)) ?? false;
    const common: RuleRight[] = guarded
      .flatMap(({ rule }) => overlap(right.rule, rule))
      .filter((rule) => !isSettled(rule))
      .map((rule) => ({ rule }));
    const real = (isNamespaced ? inNamespace(estate, common) : common).find(({ isInert }) => !isInert);
    if (!real) continue;
    found.push({ right, request: exampleRequest(mostReal(real.rule), []), doubt: right.doubt });
    if (!right.doubt) break;
  }
  return mostCertain(found);
}

function isOpenCluster(cluster: string): boolean {
  return cluster === '' || hasPlaceholder(cluster);
}

/** Whether a grant applies in any part of a guarded place. */
export function grantReaches(estate: Estate, granted: Place, guarded: Place): Answer {
  if (areInOtherRanchers(estate, granted, guarded)) return 'no';
  if (granted.kind === 'created-cluster') return guarded.cluster === DOWNSTREAM ? 'yes' : 'no';
  if (granted.kind === 'created-project')
    return isClusterWide(guarded) && guarded.cluster !== LOCAL_CLUSTER ? 'yes' : 'no';
  const answer = placesOverlap(estate, granted, guarded);
  if (!isOpenCluster(granted.cluster)) return answer;
  // A cluster that the manifest leaves open could be any.
  return answer === 'yes' && guarded.cluster !== DOWNSTREAM ? 'yes' : 'unknown';
}

/** The one cluster that a granted place is in. Undefined if it may be in several. */
export function onlyClusterOf(place: Place): string | undefined {
  const host = hostOf(place);
  return host === DOWNSTREAM || isOpenCluster(place.cluster) ? undefined : host;
}

/** For each granted place, the first of some guarded places that it reaches. Only those of its cluster are tried. */
function overlapFinder(
  estate: Estate,
  guarded: readonly Place[],
): (granted: Place, settledIn?: readonly string[]) => Overlap<Place> | undefined {
  const inCluster = memoized((host: string | undefined) =>
    guarded.filter(({ cluster }) => host === undefined || cluster === host || cluster === DOWNSTREAM),
  );
  const isEverywhere = EVERY_CLUSTER.every((each) => guarded.some((place) => isSamePlace(place, each)));
  const find = (granted: Place, settledIn: readonly string[]): Overlap<Place> | undefined => {
    // Whichever cluster a placeholder turns out to name, it is guarded.
    if (isEverywhere && settledIn.length === 0 && hasPlaceholder(hostOf(granted)))
      return { place: wholeCluster(granted.cluster), isCertain: true };
    return firstOverlap(inCluster(onlyClusterOf(granted)), (each) =>
      settledIn.includes(each.cluster) ? 'no' : grantReaches(estate, granted, each),
    );
  };
  const findOnce = memoized((granted: Place) => find(granted, []));
  return (granted, settledIn) => (settledIn?.length ? find(granted, settledIn) : findOnce(granted));
}

export function clusterMatcher(
  estate: Estate,
  domain: Domain<Place, RuleRight, Request>,
  guard: Guard<Place, RuleRight>,
): GuardMatcher<Place, RuleRight> {
  const places = guard.places.length > 0 ? guard.places : EVERY_CLUSTER;
  const anything = EVERY_REQUEST.map((rule) => ({ rule }));
  if (!places.some(isClusterWide) && guard.rights.some((right) => !sharedRequest(estate, anything, [right], true))) {
    throw new InputError(
      'one of its rules is for cluster-scoped resources or URLs, and none of its places is a whole cluster',
    );
  }
  const clusters = new Set(places.map(({ cluster }) => cluster));
  const isGuardedCluster = (host: string | undefined): boolean =>
    host === undefined || clusters.has(host) || clusters.has(DOWNSTREAM);
  const guarded = withEquivalents(guard.rights);
  const anywhere = memoized((rights: readonly RuleRight[]) => sharedRequest(estate, rights, guarded, false));
  const namespaced = memoized((rights: readonly RuleRight[]) => sharedRequest(estate, rights, guarded, true));
  const wholeClusterReachedBy = overlapFinder(estate, places.filter(isClusterWide));
  const partReachedBy = overlapFinder(
    estate,
    places.filter((place) => !isClusterWide(place)),
  );
  return {
    mayMatch: (rights) => anywhere(rights) !== undefined,
    clusters: { clusterOf: onlyClusterOf, includes: isGuardedCluster },
    mayReach: (place) =>
      isGuardedCluster(onlyClusterOf(place)) && (wholeClusterReachedBy(place) ?? partReachedBy(place)) !== undefined,
    match(rights, place) {
      const uses: GuardedUse<RuleRight>[] = [];
      const useOf = (shared: SharedRequest, { place: guarded, isCertain }: Overlap<Place>): GuardedUse<RuleRight> =>
        guardedUse(estate, domain, shared, place, { place: inRancher(guarded, place.rancher), isCertain });
      const inWhole = isClusterWide(place) ? anywhere(rights) : namespaced(rights);
      const whole = inWhole && wholeClusterReachedBy(place, inWhole.right.settledIn);
      if (whole) uses.push(useOf(inWhole, whole));
      const inPart = namespaced(rights);
      const part = inPart && partReachedBy(place, inPart.right.settledIn);
      if (part) uses.push(useOf(inPart, part));
      return mostCertain(uses);
    },
  };
}
