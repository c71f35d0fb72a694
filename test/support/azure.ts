// Small valid Azure manifests, for tests to vary.

export const SUBSCRIPTION_ID = '3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61';
export const SUB = `/subscriptions/${SUBSCRIPTION_ID}`;
export const RG = `${SUB}/resourceGroups/rg-shop`;
export const mg = (name) => `/providers/Microsoft.Management/managementGroups/${name}`;
export const guid = (number) => `aaaaaaaa-0000-4000-8000-${String(number).padStart(12, '0')}`;

export const READER = 'acdd72a7-3385-48ef-bd42-f606fba81ae7';
export const CONTRIBUTOR = 'b24988ac-6180-42a0-ab88-20f7382dd24c';
export const roleId = (id) => ({ armId: `/providers/Microsoft.Authorization/roleDefinitions/${id}` });
export const roleObject = (name) => ({ group: 'authorization.azure.com', kind: 'RoleDefinition', name });
export const groupObject = (name) => ({ group: 'resources.azure.com', kind: 'ResourceGroup', name });
export const policy = (value) => ({ annotations: { 'serviceoperator.azure.com/reconcile-policy': value } });

const object =
  (kind, defaults) =>
  (name, { version = 'v1api20220401', metadata, ...spec }: any = {}) =>
    JSON.parse(
      JSON.stringify({
        apiVersion: `authorization.azure.com/${version}`,
        kind,
        metadata: { name, namespace: 'shop', ...metadata },
        spec: { ...defaults(name), ...spec },
      }),
    );

export const assignment = object('RoleAssignment', () => ({
  owner: { armId: RG },
  roleDefinitionReference: roleId(READER),
  principalId: guid(1),
  principalType: 'Group',
}));

export const definition = object('RoleDefinition', (name) => ({
  owner: { armId: SUB },
  roleName: `Custom ${name}`,
  assignableScopesReferences: [{ armId: SUB }],
  permissions: [{ actions: ['Microsoft.Compute/*'] }],
}));

export const BLOB_READER = '2a2b9908-6ea1-4ae2-8e65-a410df84e7d1';
export const BLOB_OWNER = 'b7e6dc6d-f1e8-4753-8033-0f276bb0955b';
const CONTAINERS = 'Microsoft.Storage/storageAccounts/blobServices/containers';
export const BLOBS = `${CONTAINERS}/blobs`;
export const CONTAINER_NAME = `@Resource[${CONTAINERS}:name]`;
