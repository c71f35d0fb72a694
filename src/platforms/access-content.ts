import { PROVIDER_OPERATIONS } from '../input/azure-listing';
import { Annotation } from '../model/objects/annotations';
import { getOrAdd } from '../model/support/collections';
import { derived, Estate } from '../model/objects/estate';
import { isJsonObject, JsonObject, own, pointer, segmentsOf } from '../model/support/json';
import type { Manifest } from '../model/objects/manifest';
import { assignmentsOf } from './azure/objects/assignments';
import { objectsNamed } from './azure/objects/references';
import { resourceOf } from './crossplane/resource';
import { DYNAMIC_SCHEMA } from './dynamic-schema/kinds';

/** The fields beside `metadata` that answers read, for objects of other kinds than ours, by `group/Kind`. A `*` is any key. */
const FIELDS_READ: Readonly<Record<string, readonly string[]>> = {
  '/Namespace': [],
  '/ServiceAccount': [],
  [`cdk8s-rbac/${PROVIDER_OPERATIONS}`]: ['/spec'],
  'apiextensions.k8s.io/CustomResourceDefinition': [
    '/spec/group',
    '/spec/names',
    '/spec/scope',
    '/spec/subresources',
    '/spec/versions/*/subresources',
  ],
  'management.cattle.io/FleetWorkspace': [],
  'management.cattle.io/Cluster': ['/spec/displayName'],
  'management.cattle.io/User': ['/principalIds', '/username', '/displayName', '/enabled'],
  'management.cattle.io/UserAttribute': [
    '/GroupPrincipals/*/Items/*/metadata/name',
    '/GroupPrincipals/*/Items/*/displayName',
    '/ExtraByProvider/*/username',
  ],
  'provisioning.cattle.io/Cluster': ['/status/clusterName'],
};

/** Any resource of the Azure Service Operator can be the scope of an assignment. */
const AZURE_FIELDS_READ = ['/spec/azureName', '/spec/owner', '/status/id'];

/** What else is read of the Azure kinds that hold identities or give access by themselves. */
const MORE_AZURE_FIELDS_READ: Readonly<Record<string, readonly string[]>> = {
  FederatedIdentityCredential: ['/spec'],
  ManagedCluster: [
    '/spec/aadProfile/enableAzureRBAC',
    '/spec/aadProfile/adminGroupObjectIDs',
    '/spec/aadProfile/managed',
    '/spec/sku/name',
  ],
  RoleEligibilityScheduleRequest: ['/spec'],
  UserAssignedIdentity: ['/spec/operatorSpec', '/status/principalId', '/status/clientId'],
  Vault: ['/spec/properties/enableRbacAuthorization', '/spec/properties/accessPolicies'],
};

const METADATA_READ = ['name', 'generateName', 'namespace', 'uid', 'deletionTimestamp', 'labels', 'ownerReferences'];

/** The annotations of this library and of the platforms. Others may hold anything, such as a copy of the object. */
const ANNOTATIONS_READ =
  /^(cdk8s-rbac|([^/]+\.)?(cattle\.io|crossplane\.io|azure\.com|azure\.workload\.identity|authorization\.kubernetes\.io))\//;

/** The entries of each ConfigMap that say who an Azure assignment is for. */
const configMapFields = derived((estate) => {
  const fields = new Map<Manifest, Set<string>>();
  for (const { manifest, principal } of assignmentsOf(estate)) {
    if (!principal.configMap) continue;
    for (const each of objectsNamed(estate, manifest, principal.configMap.name)) {
      if (each.group === '' && each.kind === 'ConfigMap' && principal.configMap.key !== '*')
        getOrAdd(fields, each, () => new Set<string>()).add(pointer('data', principal.configMap.key));
    }
  }
  return fields;
});

/**
 * The part of an object that questions about access read, without its apiVersion and kind. Undefined if they read none
 * of it. This is all that the HTML report holds of an object, so fields are listed to be let in, never to be kept out.
 */
export function accessContentOf(estate: Estate, manifest: Manifest): JsonObject | undefined {
  if (manifest.type === DYNAMIC_SCHEMA) return undefined;
  const body = manifest.body as JsonObject;
  if (manifest.type) {
    const { apiVersion, kind, metadata, ...content } = body;
    return { metadata: metadataRead(metadata), ...(resourceOf(manifest) ? withAnnotationsRead(content) : content) };
  }
  const fields = fieldsRead(estate, manifest);
  return (
    fields && { metadata: metadataRead(body.metadata), ...(pick(body, [...fields].map(segmentsOf)) as JsonObject) }
  );
}

function fieldsRead(estate: Estate, manifest: Manifest): Iterable<string> | undefined {
  const { group, kind } = manifest;
  if (group.endsWith('.azure.com')) return [...AZURE_FIELDS_READ, ...(own(MORE_AZURE_FIELDS_READ, kind) ?? [])];
  return own(FIELDS_READ, `${group}/${kind}`) ?? configMapFields(estate).get(manifest);
}

function metadataRead(metadata: unknown): JsonObject {
  if (!isJsonObject(metadata)) return {};
  const entries = Object.entries(metadata).filter(([key]) => METADATA_READ.includes(key));
  const annotations = annotationsRead(metadata.annotations);
  if (Object.keys(annotations).length > 0) entries.push(['annotations', annotations]);
  return Object.fromEntries(entries);
}

function annotationsRead(annotations: unknown): JsonObject {
  const entries = Object.entries(isJsonObject(annotations) ? annotations : {}).filter(
    ([key]) => ANNOTATIONS_READ.test(key) && !key.startsWith(Annotation.ACKNOWLEDGE) && !key.startsWith('objectset.'),
  );
  return Object.fromEntries(entries);
}

/** A Crossplane resource holds the annotations of its Rancher object in its spec and its status. */
function withAnnotationsRead(content: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(content, (key, value) => (key === 'annotations' ? annotationsRead(value) : value)));
}

/** The parts of a value that lie on any of the paths. */
function pick(value: unknown, paths: readonly (readonly string[])[]): unknown {
  if (paths.some((path) => path.length === 0)) return value;
  const below = (key: string): string[][] =>
    paths.filter(([first]) => first === key || first === '*').map(([, ...rest]) => rest);
  if (Array.isArray(value)) return value.map((item, index) => pick(item, below(String(index))));
  if (!isJsonObject(value)) return undefined;
  const keys = Object.keys(value).filter((key) => below(key).length > 0);
  return Object.fromEntries(keys.map((key) => [key, pick(value[key], below(key))]));
}
