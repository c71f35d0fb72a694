import { PROVIDER_OPERATIONS } from '../../input/azure-listing';
import type { Estate } from '../../model/objects/estate';
import { Category, Kind, ReferredObject, partlyReadKind } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { valueAt } from '../../model/support/json';
import { AZURE_GROUP, AZURE_KINDS, OWNER_AND_NAME } from './kinds';
import { asoKindOf } from './objects/aso-kinds';

// The operator's kinds beside assignments and definitions. Any of them can be the scope of an assignment.

/** The owner that an object gives by name alone, since its own kind decides that of the owner. */
export function ownerReferenceOf(object: Manifest): ReferredObject | undefined {
  const [kind, ...group] = asoKindOf(object)?.owner?.split('.') ?? [];
  const name = valueAt(object.body, '/spec/owner/name');
  if (!kind || typeof name !== 'string' || name === '') return undefined;
  return { destination: object.destination, namespace: object.namespace, group: group.join('.'), kind, name };
}

const under = (parent: string, keys: string): string[] => keys.split(/\s+/).map((key) => `${parent}/${key}`);

/** Where a resource runs, its size and its encryption in transit: fields that many kinds share, and none that signs anyone in. */
const INERT_FIELDS = under(
  '/spec',
  `location tags sku kind zones zoneRedundant zoneRedundancy accessTier version capacity storage backup highAvailability
  maintenanceWindow retentionInDays minimumTlsVersion minimalTlsVersion supportsHttpsTrafficOnly isHnsEnabled
  addressSpace addressPrefix addressPrefixes partitionCount messageRetentionInDays`,
);

function resourceKind(
  group: string,
  kind: string,
  category: Category,
  reads: readonly string[],
  inert: readonly string[] = [],
): Kind {
  return partlyReadKind({
    group,
    kind,
    category,
    namespaced: true,
    reads: ['/spec/azureName', '/spec/owner', '/status/id', ...reads],
    // The gap of a credential holds its whole spec.
    inert: category === 'credential' ? ['/spec'] : [...INERT_FIELDS, ...inert],
    // ASO freezes them in every kind. But Pulumi replaces an object whose frozen field changes, and a place holds data.
    frozen: category === 'place' ? {} : OWNER_AND_NAME,
    references: (manifest) => [ownerReferenceOf(manifest) ?? []].flat(),
  });
}

export const IDENTITY_GROUP = 'managedidentity.azure.com';

export const IDENTITY: Kind = {
  ...resourceKind(IDENTITY_GROUP, 'UserAssignedIdentity', 'identity', [
    '/spec/operatorSpec',
    '/status/principalId',
    '/status/clientId',
  ]),
  versions: ['v1api20230131', 'v1api20181130'],
  hasChecks: true,
};

export const CREDENTIAL: Kind = {
  ...resourceKind(IDENTITY_GROUP, 'FederatedIdentityCredential', 'credential', ['/spec']),
  versions: ['v1api20230131', 'v1api20220131preview'],
  hasChecks: true,
};

/** Makes a principal eligible for a role through PIM. */
export const ELIGIBILITY: Kind = {
  ...resourceKind(AZURE_GROUP, 'RoleEligibilityScheduleRequest', 'credential', ['/spec']),
  hasChecks: true,
};

export const VAULT = resourceKind(
  'keyvault.azure.com',
  'Vault',
  'place',
  under('/spec/properties', 'enableRbacAuthorization accessPolicies'),
  under(
    '/spec/properties',
    `sku tenantId networkAcls publicNetworkAccess enableSoftDelete softDeleteRetentionInDays enablePurgeProtection`,
  ),
);

export const MANAGED_CLUSTER = resourceKind(
  'containerservice.azure.com',
  'ManagedCluster',
  'place',
  [...under('/spec/aadProfile', 'enableAzureRBAC adminGroupObjectIDs managed'), '/spec/sku/name'],
  under(
    '/spec',
    `agentPoolProfiles autoScalerProfile autoUpgradeProfile azureMonitorProfile dnsPrefix kubernetesVersion
    metricsProfile networkProfile nodeResourceGroup storageProfile supportPlan upgradeSettings workloadAutoScalerProfile
    oidcIssuerProfile`,
  ),
);

function ownGrantKind(service: string, kind: string, principalField: string): { type: Kind; principalField: string } {
  const reads = [principalField, `${principalField}FromConfig`];
  return { type: resourceKind(`${service}.azure.com`, kind, 'credential', reads), principalField };
}

export const COSMOS_ASSIGNMENT = ownGrantKind('documentdb', 'SqlRoleAssignment', '/spec/principalId');

/** The kinds by which a service grants its data to a principal outside Azure RBAC. Their roles are not read. */
export const OWN_GRANT_KINDS = [
  COSMOS_ASSIGNMENT,
  ownGrantKind('cache', 'RedisAccessPolicyAssignment', '/spec/objectId'),
  ownGrantKind('cache', 'RedisEnterpriseDatabaseAccessPolicyAssignment', '/spec/user/objectId'),
  ownGrantKind('kusto', 'PrincipalAssignment', '/spec/principalId'),
  ownGrantKind('kusto', 'ClusterPrincipalAssignment', '/spec/principalId'),
  ownGrantKind('sql', 'ServersAdministrator', '/spec/sid'),
  ownGrantKind('dbformysql', 'FlexibleServersAdministrator', '/spec/sid'),
  ownGrantKind('dbforpostgresql', 'FlexibleServersAdministrator', '/spec/azureName'),
];

const OTHER_RESOURCE = resourceKind('*.azure.com', '*', 'place', []);

export const RESOURCE_KINDS: readonly Kind[] = [
  IDENTITY,
  CREDENTIAL,
  ELIGIBILITY,
  VAULT,
  MANAGED_CLUSTER,
  ...OWN_GRANT_KINDS.map(({ type }) => type),
  OTHER_RESOURCE,
];

/** The kinds whose CRDs and webhooks the checks follow. */
export const CHECKED_ASO_KINDS: readonly Kind[] = [...AZURE_KINDS, IDENTITY, CREDENTIAL];

/** What `az provider operation show` prints. No cluster serves this kind. */
export const OPERATION_LIST = partlyReadKind({
  group: 'cdk8s-rbac',
  kind: PROVIDER_OPERATIONS,
  category: 'schema',
  namespaced: false,
  reads: ['/spec'],
});

export function resourceObjectsIn(estate: Estate): Manifest[] {
  return RESOURCE_KINDS.flatMap((type) => estate.all(type));
}

export function asoObjectsIn(estate: Estate): Manifest[] {
  return [...AZURE_KINDS.flatMap((type) => estate.all(type)), ...resourceObjectsIn(estate)];
}
