import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { perObject, uniqueBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { EVERY_REQUEST, RuleRight } from '../../model/access/grant';
import type { Route } from '../../model/access/guard';
import type { Rule } from '../../model/rules/rule';
import { locationsOf } from '../rancher/locations';
import { describePlace } from '../rancher/places';
import { isSystemNamespace, opensFrom, risksIn } from './hazards';
import {
  ClusterGrant,
  EVERY_CLUSTER,
  hostOf,
  isClusterWide,
  namespaceIn,
  Place,
  placeKey,
  projectIn,
  wholeCluster,
} from '../kubernetes/place';
import { on, READ, RuleRisk } from '../kubernetes/rule-risk';

const ANYTHING: readonly RuleRight[] = EVERY_REQUEST.map((rule) => ({ rule }));
const SECRETS: readonly RuleRight[] = [{ rule: on(READ, '', 'secrets') }];

/** A right that leads to further access in clusters, and the risk that says how. */
interface Opener {
  readonly right: RuleRight;
  readonly risk: RuleRisk;
}

function leadsFurther(risk: RuleRisk, rule: Rule): boolean {
  // A rule that names its secrets gives those alone.
  const isNamedSecret = risk.isMild?.(rule) && rule.resources?.join() === 'secrets';
  return risk.opens !== undefined && !isNamedSecret;
}

const openersIn = perObject((rights: readonly RuleRight[]): Opener[] =>
  rights
    .filter(({ isInert }) => !isInert)
    .flatMap((right) =>
      risksIn(right.rule)
        .filter((risk) => leadsFurther(risk, right.rule))
        .map((risk) => ({ right, risk })),
    ),
);

export function openersOf(estate: Estate, { rights, place }: ClusterGrant): Opener[] {
  return openersIn(rights).filter(({ right, risk }) => opensFrom(estate, right.rule, risk, place));
}

export function mayLeadFurther(rights: readonly RuleRight[]): boolean {
  return openersIn(rights).length > 0;
}

const projectsWithSystemNamespaces = derived((estate) => {
  const projects = new Set<string>();
  for (const [id, project] of locationsOf(estate).namespaces) {
    const [cluster, namespace] = id.split(':');
    if (project && isSystemNamespace(namespaceIn(cluster, namespace)))
      projects.add(placeKey(projectIn(cluster, project)));
  }
  return projects;
});

/** The cluster's own controllers run in its system namespaces, so whoever controls one controls the cluster. */
function controlsCluster(estate: Estate, place: Place): boolean {
  if (place.kind === 'project') return projectsWithSystemNamespaces(estate).has(placeKey(place));
  return place.kind === 'cluster' || place.kind === 'created-cluster' || isSystemNamespace(place);
}

function openedBy(
  estate: Estate,
  risk: RuleRisk,
  place: Place,
): { gives: readonly RuleRight[]; places: readonly Place[] } {
  if (risk.opens === 'every cluster') return { gives: ANYTHING, places: EVERY_CLUSTER };
  if (risk.opens !== 'cluster' && !controlsCluster(estate, place))
    return { gives: risk.opens === 'everything' ? ANYTHING : SECRETS, places: [place] };
  // The local cluster holds the credentials of all others.
  if (hostOf(place) === LOCAL_CLUSTER) return { gives: ANYTHING, places: EVERY_CLUSTER };
  return { gives: ANYTHING, places: [isClusterWide(place) ? place : wholeCluster(place.cluster)] };
}

export function clusterRoutes(estate: Estate, grant: ClusterGrant): Route<Place, RuleRight>[] {
  // Openers of one kind lead to the same access, so it is enough to keep one certain and one uncertain.
  const distinct = uniqueBy(
    openersOf(estate, grant),
    ({ risk, right }) => `${risk.opens} ${right.doubt === undefined}`,
  );
  return distinct.flatMap(({ right, risk }) => {
    const { gives, places } = openedBy(estate, risk, grant.place);
    const ability = (): string => `${risk.ability} in ${describePlace(estate, grant.place)}`;
    return places.map((place) => ({ right, ability, gives, place }));
  });
}
