import { PROVIDER_OPERATIONS } from '../../input/azure-listing';
import type { Estate } from '../../model/objects/estate';
import { Category, Kind, ReferredObject, partlyReadKind } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { valueAt } from '../../model/support/json';
import { AZURE_GROUP } from './kinds';
import { asoKindOf } from './objects/aso-kinds';

// The operator's kinds beside assignments and definitions. Any of them can be the scope of an assignment.

/** The owner that an object gives by name alone, since its own kind decides that of the owner. */
export function ownerReferenceOf(object: Manifest): ReferredObject | undefined {
  const [kind, ...group] = asoKindOf(object)?.owner?.split('.') ?? [];
  const name = valueAt(object.body, '/spec/owner/name');
  if (!kind || typeof name !== 'string' || name === '') return undefined;
  return { destination: object.destination, namespace: object.namespace, group: group.join('.'), kind, name };
}

function resourceKind(group: string, kind: string, category: Category, reads: readonly string[]): Kind {
  return partlyReadKind({
    group,
    kind,
    category,
    namespaced: true,
    reads: ['/spec/azureName', '/spec/owner', '/status/id', ...reads],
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
  hasChecks: true,
};

export const CREDENTIAL: Kind = {
  ...resourceKind(IDENTITY_GROUP, 'FederatedIdentityCredential', 'credential', ['/spec']),
  hasChecks: true,
};

/** Makes a principal eligible for a role through PIM. */
export const ELIGIBILITY: Kind = {
  ...resourceKind(AZURE_GROUP, 'RoleEligibilityScheduleRequest', 'credential', ['/spec']),
  hasChecks: true,
};

export const VAULT = resourceKind('keyvault.azure.com', 'Vault', 'place', [
  '/spec/properties/enableRbacAuthorization',
  '/spec/properties/accessPolicies',
]);

export const MANAGED_CLUSTER = resourceKind('containerservice.azure.com', 'ManagedCluster', 'place', [
  '/spec/aadProfile/enableAzureRBAC',
  '/spec/aadProfile/adminGroupObjectIDs',
  '/spec/aadProfile/managed',
  '/spec/sku/name',
]);

export const OTHER_RESOURCE = resourceKind('*.azure.com', '*', 'place', []);

export const RESOURCE_KINDS: readonly Kind[] = [
  IDENTITY,
  CREDENTIAL,
  ELIGIBILITY,
  VAULT,
  MANAGED_CLUSTER,
  OTHER_RESOURCE,
];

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
