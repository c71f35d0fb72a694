import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { memoized, unique } from '../../model/support/collections';
import type { Domain } from '../../model/access/domain';
import { derived } from '../../model/objects/estate';
import type { RuleRight, Subject } from '../../model/access/grant';
import { completeRule, coversValue, describeRequest, describeRule, Request, ruleAllows } from '../../model/rules/rule';
import { uncovered } from '../../model/rules/rule-cover';
import { mergeRules } from '../../model/rules/rule-merge';
import { exampleRequest } from '../../model/rules/rule-overlap';
import { CLUSTER_ROLE_BINDING } from '../kubernetes/kinds';
import { mostReal } from '../kubernetes/resources';
import { FULL_CONTROL, WILDCARD } from '../kubernetes/risks';
import { clustersWithOwnRoles } from '../kubernetes/roles';
import { stockBindingRows, stockBindingSubjects } from '../kubernetes/stock-bindings';
import { defaultRoleRows, EVERY_NEW_USER } from '../rancher/default-rows';
import { clusterName, describePlace, enclosingPlaces, placeContains, placesOverlap } from '../rancher/places';
import { samplesOf } from '../rancher/sample-places';
import { usesRancher } from './add-ons';
import { equivalentsOf } from './equivalents';
import { clusterMatcher } from './forbidden';
import { boundedPart, clusterDemands, clusterGuard, renamedProjects, rulesOfRole } from './guard';
import { hazardKey, reachOf, riskyPart, RULE_RISKS, ruleHazards } from './hazards';
import { movedNamespaces } from './moved-places';
import { namespaceHomes } from './namespace-homes';
import {
  ClusterRow,
  CLUSTERS,
  hostOf,
  inRancher,
  namespaceIn,
  Place,
  placeKey,
  wholeCluster,
} from '../kubernetes/place';
import { CLUSTER_RECORD } from './record';
import { RuleCauses } from './risk-causes';
import { clusterRoutes, mayLeadFurther } from './routes';
import { CLUSTER_SUBJECTS, serviceAccountNamespace } from './subjects';
import { acrossRanchers } from './several-ranchers';

const stockDefaults = derived((estate) => defaultRoleRows(estate).filter(({ origin }) => origin === 'stock'));

const stockRowsOf = derived((estate) =>
  memoized((subject: Subject) =>
    memoized((cluster: string): ClusterRow[] => [
      ...stockBindingRows(estate, subject, cluster).filter(({ origin }) => origin === 'stock'),
      ...stockDefaults(estate).filter((row) => subject.kind === 'default' && row.subject.name === subject.name),
    ]),
  ),
);

const IN_ONE_RANCHER: Domain<Place, RuleRight, Request> = {
  ...CLUSTERS,
  ...CLUSTER_SUBJECTS,
  ...CLUSTER_RECORD,

  stockSubjects: derived((estate) => [
    ...stockBindingSubjects(),
    ...unique(stockDefaults(estate).map(({ subject }) => subject)),
  ]),
  stockRows: (estate, subject, place) => stockRowsOf(estate)(subject)(hostOf(place)),
  // Whoever creates a cluster owns it, so counting creators would put a note on every guardrail that names no place.
  stockDefaultRows: (estate) =>
    usesRancher(estate) ? stockDefaults(estate).filter(({ subject }) => subject === EVERY_NEW_USER) : [],
  stockPlaces(estate) {
    const withOwnBindings = estate.all(CLUSTER_ROLE_BINDING).map(({ destination }) => destination);
    return unique([LOCAL_CLUSTER, ...clustersWithOwnRoles(estate), ...withOwnBindings]).map(wholeCluster);
  },

  risks: [FULL_CONTROL, ...RULE_RISKS, WILDCARD],
  reachOf,
  hazardKey,
  hazardsOf: (estate, right, place) =>
    ruleHazards(estate, right, place).map((hazard) => ({ ...hazard, narrowed: () => riskyPart(right, hazard.risk) })),
  addRiskCauses: (estate, rows, causes) => new RuleCauses(estate, rows, causes).addAll(),

  nouns: { rights: 'rules', place: 'cluster' },
  guardOf: clusterGuard,
  guardFor({ verb, apiGroup = '', resource = '', resourceName, nonResourceURL }, place) {
    const onResource = {
      apiGroups: [apiGroup],
      resources: [resource],
      resourceNames: resourceName ? [resourceName] : undefined,
    };
    const rule = {
      verbs: [verb],
      ...(nonResourceURL === undefined ? onResource : { nonResourceURLs: [nonResourceURL] }),
    };
    return { rights: [{ rule }], places: [place] };
  },
  demandsOf: clusterDemands,
  matcherFor: (estate, guard) => clusterMatcher(estate, KUBERNETES, guard),
  mayLeadFurther,
  routesOf: clusterRoutes,
  homesOf(table, grant) {
    const { subject, place } = grant;
    const namespace = serviceAccountNamespace(subject);
    return namespace === undefined
      ? []
      : namespaceHomes(table.in(KUBERNETES), inRancher(namespaceIn(hostOf(place), namespace), place.rancher));
  },
  controllersOf: () => [],
  boundedPart,
  rightsOfRole: rulesOfRole,
  renamedPlaces: renamedProjects,

  placeKey,
  targetKey: (target) => `${placeKey(target)} ${target.backingNamespace ?? ''}`,
  describePlace,
  areaOf: (estate, { cluster }) => clusterName(estate, cluster),
  movedPlaces: movedNamespaces,
  enclosingKeys: (estate, place) => enclosingPlaces(estate, place).map(placeKey),
  contains: placeContains,
  overlaps: placesOverlap,

  rightKey: ({ rule, isInert }) =>
    JSON.stringify([rule.verbs, rule.apiGroups, rule.resources, rule.resourceNames, rule.nonResourceURLs, isInert]),
  describeRight: ({ rule }) => describeRule(rule),
  isUsable: ({ isInert }) => !isInert,
  whyUnusable: 'the resource is cluster-scoped, so only a binding to the whole cluster grants it',
  allows({ rule, settledIn, settledGroups }, request, { cluster }) {
    const isSettled = settledIn?.includes(cluster) || settledGroups?.includes(request.apiGroup ?? '');
    return !isSettled && ruleAllows(rule, request) ? 'yes' : 'no';
  },
  mayAllow: ({ rule }, request) => ruleAllows(rule, request),
  isNear: ({ rule }, request) =>
    request.nonResourceURL === undefined
      ? coversValue(rule.apiGroups, request.apiGroup ?? '') &&
        (rule.resources ?? []).some(
          (resource) => resource === '*' || resource.split('/')[0] === request.resource?.split('/')[0],
        )
      : ruleAllows({ ...rule, verbs: ['*'] }, request),
  aspectsOf({ rule: { apiGroups = [], resources = [], resourceNames, nonResourceURLs } }) {
    // All URLs count as one group and one resource, since they match by prefix.
    const named = (values: readonly string[]): readonly string[] | undefined =>
      values.some((value) => value.startsWith('*')) ? undefined : nonResourceURLs?.length ? [...values, '/'] : values;
    return [named(apiGroups), named(resources), resourceNames?.length ? named(resourceNames) : undefined];
  },
  excess(owners, wanted) {
    const held = owners.map(({ rule }) => rule);
    return wanted.flatMap((right) =>
      uncovered(held, [right.rule]).map((rule) => ({
        right: { ...right, rule },
        example: exampleRequest(mostReal(rule), held),
      })),
    );
  },

  samples: (estate, request, within) =>
    samplesOf(estate, within).map(({ place, objectName }) => ({
      place,
      request: objectName && !request.resourceName ? { ...request, resourceName: objectName } : request,
    })),

  describeRequest,
  equivalentsOf,
  rightsToJson: (rights) => ({ rules: mergeRules(rights.map(({ rule }) => rule)).map(completeRule) }),
  placeToJson: (place) => ({
    cluster: hostOf(place),
    ...(place.kind === 'namespace' && { namespace: place.name }),
    ...(place.kind === 'project' && { project: place.name }),
  }),
};

/** Kubernetes rules, in the clusters, projects and namespaces that Rancher knows. */
export const KUBERNETES: Domain<Place, RuleRight, Request> = acrossRanchers(IN_ONE_RANCHER);
