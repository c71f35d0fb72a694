import type { RuleRight } from '../../model/access/grant';
import type { Placement, RecordRules } from '../../model/access/record-rules';
import type { Estate } from '../../model/objects/estate';
import { labelOf } from '../../model/objects/manifest';
import { sortedJson } from '../../model/support/json';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING } from '../kubernetes/kinds';
import { isRepaired } from '../kubernetes/stock-repair';
import { listRules } from '../../model/rules/rule-listing';
import { describeRole } from '../common/role-names';
import { locationsOf } from '../rancher/locations';
import { describePlace } from '../rancher/places';
import { projectNamedBy } from '../rancher/rows';
import { namespaceIn, Place, projectIn, wholeCluster } from '../kubernetes/place';

const KINDS_OF_PLACE: Readonly<Record<Place['kind'], string>> = {
  cluster: 'a whole cluster',
  project: 'a project',
  namespace: 'a namespace',
  'cluster-object': "Rancher's Cluster object",
  'cluster-namespace': "Rancher's namespace for the cluster",
  'backing-namespaces': "the backing namespaces of the cluster's projects",
  'provisioning-objects': "the cluster's provisioning objects",
  'token-secrets': "the cluster's registration token secrets",
  'fleet-workspaces': 'the Fleet workspace objects',
  'fleet-namespaces': 'the Fleet workspaces',
  'created-cluster': 'each new cluster',
  'created-project': 'each new project',
};

/** Rancher's console names a role like this, and the name then tells a reader nothing. */
const GENERATED_NAME = /\/(rt|gr)-[a-z0-9]{5}$/;

function placements(estate: Estate): Placement<Place>[] {
  const { projects, namespaces } = locationsOf(estate);
  const placed = (place: Place, parent: Place): Placement<Place> => {
    const words = describePlace(estate, place);
    const inCluster = ` of ${describePlace(estate, wholeCluster(place.cluster))}`;
    return { place, parent, name: words.slice(0, -inCluster.length), isMovable: place.kind === 'namespace' };
  };
  return [
    ...[...projects.keys()].map(projectNamedBy).map((project) => placed(project, wholeCluster(project.cluster))),
    ...[...namespaces].map(([id, project]) => {
      const [cluster, name] = id.split(':');
      return placed(namespaceIn(cluster, name), project ? projectIn(cluster, project) : wholeCluster(cluster));
    }),
  ];
}

/** Both can give a role rules that the input does not show. */
function factsOfPlaces(estate: Estate): { place: Place; text: string }[] {
  const selectors = estate.managed(CLUSTER_ROLE).flatMap((role) =>
    (role.body.aggregationRule?.clusterRoleSelectors ?? []).map((selector) => ({
      manifest: role,
      clause: `aggregates the roles that match ${sortedJson(selector)}`,
    })),
  );
  const unrepaired = [CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING]
    .flatMap((type) => estate.managed<unknown>(type))
    .filter((manifest) => !isRepaired(manifest))
    .map((manifest) => ({ manifest, clause: 'is not repaired when the API server starts' }));
  return [...selectors, ...unrepaired].map(({ manifest, clause }) => ({
    place: wholeCluster(manifest.destination),
    text: `${labelOf(manifest)} ${clause}`,
  }));
}

export const CLUSTER_RECORD: RecordRules<Place, RuleRight> = {
  listRights: (rights) => listRules(rights.map(({ rule }) => rule)),
  bindingConditions: () => [],
  // The other kinds stay, since a Role, a ClusterRole and a GlobalRole can share a name with a template.
  nameOfRole: (estate, label) =>
    (GENERATED_NAME.test(label) ? describeRole(estate, label) : label).replace(/^RoleTemplate\//, ''),
  describeKindOfPlace: ({ kind }) => KINDS_OF_PLACE[kind],
  factsOfPlaces,
  placements,
};
