import { ApiObject } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { LOCAL_CLUSTER } from '../model/objects/annotations';
import { groupBy, memoized, unique } from '../model/support/collections';
import { derived, Estate } from '../model/objects/estate';
import { isJsonObject, valueAt, walk } from '../model/support/json';
import { keyOf, Manifest, written } from '../model/objects/manifest';
import { AssignmentManifest, AZURE_GROUP, ROLE_ASSIGNMENT } from '../platforms/azure/kinds';
import { textAt } from '../platforms/azure/objects/references';
import { roleOf } from '../platforms/azure/objects/roles';
import { driversByKind, isMachineConfig } from '../platforms/dynamic-schema/machine-configs';
import { RBAC_GROUP, RoleBindingFields } from '../platforms/kubernetes/kinds';
import { referencesIn } from '../platforms/rancher/checks/references';
import {
  BindingFields,
  GLOBAL_ROLE,
  GlobalRoleFields,
  RANCHER_GROUP,
  ROLE_TEMPLATE,
  TemplateFields,
} from '../platforms/rancher/kinds';
import { annotatedProject, clusterOfNamespace, isNamespace } from '../platforms/rancher/namespaces';
import { globalRolesOf, templatesOf } from '../platforms/rancher/roles';
import { apiObjectsAmong } from '../synth/tree';
import type { DefinedObject } from './defined-app';

type Identity = Parameters<typeof keyOf>[0];

/** The cluster that an object is applied to. */
export function destinationOf(manifest: Manifest): string {
  return isNamespace(manifest) ? clusterOfNamespace(manifest) : manifest.destination;
}

/** cdk8s gives every object its chart's namespace, which the API server ignores on a Namespace. */
export function identityInCluster(manifest: Manifest): Identity {
  const { group, kind, name, namespace } = manifest;
  return {
    destination: destinationOf(manifest),
    group,
    kind,
    name,
    namespace: isNamespace(manifest) ? undefined : namespace,
  };
}

/** For each object, the others that it refers to, and those that `addDependency` puts before it. */
export function dependenciesAmong<T extends DefinedObject>(estate: Estate, objects: readonly T[]): Map<T, T[]> {
  const byKey = new Map(objects.map((object) => [keyOf(identityInCluster(object.manifest)), object]));
  const byApiObject = new Map(objects.map((object) => [object.apiObject, object]));
  const roles = rancherRolesByUser(estate);
  const crds = groupBy(objects.map(({ manifest }) => manifest).filter(isCrd), (crd) =>
    servedKind(crd, valueAt(crd.body, '/spec/group'), valueAt(crd.body, '/spec/names/kind')),
  );
  const objectsIn = memoized((scope: IConstruct): ApiObject[] => apiObjectsAmong(scope.node.findAll()));

  const dependenciesOf = (object: T): T[] => {
    const { manifest, apiObject } = object;
    const referred: Identity[] = [
      ...(roles.get(manifest) ?? []),
      ...(crds.get(servedKind(manifest, manifest.group, manifest.kind)) ?? []),
      ...namespaceReferences(manifest),
      ...rancherReferences(estate, manifest),
      ...kubernetesReferences(manifest),
      ...azureReferences(estate, manifest),
      ...azureOwnerOf(manifest),
    ];
    const declared = apiObject.node.scopes.flatMap(({ node }) => node.dependencies).flatMap(objectsIn);
    const found = [...referred.map((each) => byKey.get(keyOf(each))), ...declared.map((each) => byApiObject.get(each))];
    return unique(found.filter((each): each is T => each !== undefined && each !== object));
  };
  return new Map(objects.map((object) => [object, dependenciesOf(object)]));
}

/** Native objects and Crossplane's alike. */
function rancherRolesByUser(estate: Estate): Map<Manifest, Manifest[]> {
  const byUser = groupBy(referencesIn(estate), ({ from }) => written(from).manifest);
  return new Map(
    [...byUser].map(([user, references]) => {
      const roles = references.flatMap(
        ({ type, name }) => (type === GLOBAL_ROLE ? globalRolesOf(estate) : templatesOf(estate)).get(name) ?? [],
      );
      return [user, roles.map((role) => written(role).manifest)];
    }),
  );
}

function isCrd({ group, kind }: Manifest): boolean {
  return group === 'apiextensions.k8s.io' && kind === 'CustomResourceDefinition';
}

function servedKind({ destination }: Manifest, group: unknown, kind: unknown): string {
  return `${destination} ${group} ${kind}`;
}

function namespaceNamed(destination: string, name: string): Identity {
  return { destination, group: '', kind: 'Namespace', name };
}

function rancherObject(kind: string, name: string, namespace?: string): Identity {
  return { destination: LOCAL_CLUSTER, group: RANCHER_GROUP, kind, name, namespace };
}

function namespaceReferences(manifest: Manifest): Identity[] {
  if (!isNamespace(manifest))
    return manifest.namespace ? [namespaceNamed(manifest.destination, manifest.namespace)] : [];
  const annotated = annotatedProject(manifest);
  return annotated ? [rancherObject('Project', annotated.project, annotated.cluster)] : [];
}

function rancherReferences(estate: Estate, manifest: Manifest): Identity[] {
  const { destination, name, namespace, type } = manifest;
  if (isMachineConfig(manifest)) {
    const driver = driversByKind(estate).get(manifest.kind.toLowerCase());
    return driver ? [driver.schema] : [];
  }
  if (!type || manifest.group !== RANCHER_GROUP) return [];
  const body = manifest.body as BindingFields & TemplateFields & GlobalRoleFields;
  const references = Object.keys(body.namespacedRules ?? {}).map((each) => namespaceNamed(destination, each));
  if (type === ROLE_TEMPLATE && body.external)
    references.push({ destination, group: RBAC_GROUP, kind: 'ClusterRole', name });
  if (body.userName) references.push(rancherObject('User', body.userName));
  // A project and a cluster binding are in the namespace that has their cluster's name.
  if (namespace) references.push(rancherObject('Cluster', namespace));
  const [cluster, project] = body.projectName?.split(':') ?? [];
  if (project) references.push(rancherObject('Project', project, cluster));
  return references;
}

function kubernetesReferences({ type, group, destination, namespace, body }: Manifest): Identity[] {
  if (!type || group !== RBAC_GROUP) return [];
  const { roleRef: { kind = '', name = '' } = {}, subjects = [] } = body as RoleBindingFields;
  const accounts = subjects.filter((subject) => subject.kind === 'ServiceAccount');
  return [
    { destination, group, kind, name, namespace: kind === 'Role' ? namespace : undefined },
    ...accounts.map((account) => ({
      destination,
      group: '',
      kind: 'ServiceAccount',
      name: account.name ?? '',
      namespace: account.namespace ?? namespace,
    })),
  ];
}

function azureReferences(estate: Estate, manifest: Manifest): Identity[] {
  const { type, group, destination, namespace, body } = manifest;
  if (!type || group !== AZURE_GROUP) return [];
  const references: Identity[] = [];
  walk(valueAt(body, '/spec'), (value) => {
    if (!isJsonObject(value) || typeof value.kind !== 'string') return;
    references.push({ destination, namespace, group: String(value.group), kind: value.kind, name: String(value.name) });
  });
  if (type !== ROLE_ASSIGNMENT) return references;
  const assignment = manifest as AssignmentManifest;
  const { definition } = roleOf(estate, assignment);
  if (definition) references.push(definition);
  const configMap = assignment.body.spec?.principalIdFromConfig?.name;
  if (!configMap) return references;
  const map = { destination, namespace, group: '', kind: 'ConfigMap', name: configMap };
  return [...references, map, ...(identitiesByConfigMap(estate).get(keyOf(map)) ?? [])];
}

/** The ASO objects that write their principal ID to a ConfigMap, by that ConfigMap's key. */
const identitiesByConfigMap = derived((estate) =>
  groupBy(estate.others, (each) => {
    const name = textAt(each, '/spec/operatorSpec/configMaps/principalId/name');
    return name && keyOf({ ...each, group: '', kind: 'ConfigMap', name });
  }),
);

/** ASO's other kinds name their owner without its kind. */
function azureOwnerOf(manifest: Manifest): Identity[] {
  const { type, group, kind, destination, namespace } = manifest;
  const name = textAt(manifest, '/spec/owner/name');
  if (type || !name || !group.endsWith('.azure.com')) return [];
  return kind === 'FederatedIdentityCredential'
    ? [{ destination, namespace, name, group, kind: 'UserAssignedIdentity' }]
    : [{ destination, namespace, name, group: 'resources.azure.com', kind: 'ResourceGroup' }];
}
