import type { LiveKind, LiveRules, Pair } from '../../../model/live';
import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Difference, differences } from '../../../model/objects/differences';
import type { Estate } from '../../../model/objects/estate';
import { contentOf, isBuiltIn, Manifest } from '../../../model/objects/manifest';
import { abridged, counted } from '../../../model/support/text';
import { comparableRbac, withoutAggregatedRules } from '../../kubernetes/filled-fields';
import { CLUSTER_ROLE, NAMESPACE, RBAC_KINDS } from '../../kubernetes/kinds';
import { aggregationDifferences } from '../../kubernetes/ownership/expected';
import { stockOwnership } from '../../kubernetes/ownership/stock';
import { isKubernetesBinding, KubernetesRole, rolesBehind } from '../../kubernetes/ownership/uses';
import { duplicateKeys } from '../../rancher/duplicates';
import {
  Binding,
  BINDING_KINDS,
  GLOBAL_ROLE,
  PROJECT,
  Project,
  ROLE_TEMPLATE,
  USER,
  USER_ATTRIBUTE,
} from '../../rancher/kinds';
import { locationsOf } from '../../rancher/locations';
import {
  creatorDifferences,
  groupDifferences,
  linkDifferences,
  loginDifferences,
  projectDifferences,
  unrecordedMembers,
} from '../../rancher/ownership/access-differences';
import { builtInDifferences } from '../../rancher/ownership/built-in-roles';
import { isSameQuantity } from '../../rancher/ownership/quantities';
import { clusterName } from '../../rancher/places';
import { softwareOwnership } from './installed-software';
import { bindingOwnership, projectOfCreator, projectOwnership, roleOwnership } from './rancher-ownership';
import { rancherRbacOwnership } from './rbac-ownership';

const RBAC: LiveKind = {
  kinds: RBAC_KINDS,
  ownership: (estate, manifest) =>
    stockOwnership(estate, manifest) ?? rancherRbacOwnership(estate, manifest) ?? softwareOwnership(estate, manifest),
  exportsHolding: (estate, { destination }) => [`the Kubernetes RBAC of cluster ${clusterName(estate, destination)}`],
  contentDifferences: ({ wanted, live }) =>
    differences(comparableRbac({ ...wanted, namespace: live.namespace }), comparableRbac(live)),
  accessDifferences: ({ wanted, estate, live }) =>
    live.type === CLUSTER_ROLE
      ? aggregationDifferences(estate, live as KubernetesRole, wanted.body.metadata?.labels)
      : [],
  rolesBehind,
  withoutCopiedRules: withoutAggregatedRules,
};

/** Rancher's defaults are known, so a field that only the live object has counts too. */
function allDifferences({ wanted, live }: Pair): Difference[] {
  const content = contentOf(wanted);
  const liveContent = live.type?.withoutFilledFields?.(contentOf(live), content) ?? contentOf(live);
  return differences(content, { ...liveContent, apiVersion: content.apiVersion });
}

const OF_RANCHER = {
  exportsHolding: () => ["Rancher's roles, projects and bindings"],
  contentDifferences: allDifferences,
};

const RANCHER: readonly LiveKind[] = [
  {
    ...OF_RANCHER,
    kinds: [ROLE_TEMPLATE, GLOBAL_ROLE],
    ownership: roleOwnership,
    contentDifferences: (pair) => (isBuiltIn(pair.live) ? builtInDifferences(pair) : allDifferences(pair)),
  },
  {
    ...OF_RANCHER,
    kinds: [PROJECT],
    ownership: (estate, project) => projectOwnership(estate, project as Project),
    accessDifferences: creatorDifferences,
  },
  {
    ...OF_RANCHER,
    kinds: BINDING_KINDS,
    ownership: (estate, binding) => bindingOwnership(estate, binding as Binding),
    grantKey: (_, binding) => duplicateKeys(binding as Binding)[0]?.key,
    accessDifferences: linkDifferences,
    causeOf: (estate, binding) => projectOfCreator(estate, binding as Binding),
  },
  { kinds: [NAMESPACE], accessDifferences: projectDifferences },
  { kinds: [USER], accessDifferences: loginDifferences },
  { kinds: [USER_ATTRIBUTE], accessDifferences: groupDifferences },
];

/** A cluster that nobody exported must not look like a cluster with no leftovers. */
function unsearchedClusters(live: Estate, exported: readonly Manifest[]): string[] {
  const shown = new Set([LOCAL_CLUSTER, ...exported.filter(isKubernetesBinding).map(({ destination }) => destination)]);
  const ids = [...locationsOf(live).clusters.keys()].filter((id) => id && !shown.has(id));
  if (ids.length === 0) return [];
  const names = abridged(ids.map((id) => clusterName(live, id)));
  return [
    `leftovers were not looked for in ${counted(ids.length, 'cluster')} whose bindings are in no export: ${names}`,
  ];
}

/** Kubernetes RBAC and Rancher's own kinds. They go together, since Rancher generates the one from the other. */
export const LIVE_IN_CLUSTERS: LiveRules = {
  kinds: [RBAC, ...RANCHER],
  isEquivalent: isSameQuantity,
  notCompared: (git, live, exported) => [...unsearchedClusters(live, exported), ...unrecordedMembers(git, live)],
};
