// The objects around an Azure assignment, for tests to vary.
import { assignment, guid, RG, roleId } from './azure';
import { cli } from './cli';
import { folderWith } from './files';

export const VAULT = `${RG}/providers/Microsoft.KeyVault/vaults/kv-shop`;
export const GET_SECRET = 'Microsoft.KeyVault/vaults/secrets/getSecret/action';
export const SECRETS_USER = '4633458b-17de-408a-b874-0445c86b69e6';
export const OWNER = '8e3af657-a8ff-443c-a75c-2fe8c4bcb635';

export const asoObject = (apiVersion, kind, name, { metadata, status, ...spec }: any = {}) =>
  JSON.parse(JSON.stringify({ apiVersion, kind, metadata: { name, namespace: 'shop', ...metadata }, spec, status }));

const IDENTITY_API = 'managedidentity.azure.com/v1api20230131';

export const identity = (name = 'web', spec?) =>
  asoObject(IDENTITY_API, 'UserAssignedIdentity', name, {
    owner: { armId: RG },
    location: 'westeurope',
    operatorSpec: {
      configMaps: {
        principalId: { name: `${name}-ids`, key: 'object' },
        clientId: { name: `${name}-ids`, key: 'app' },
      },
    },
    ...spec,
  });

export const credential = (spec?, name = 'web') =>
  asoObject(IDENTITY_API, 'FederatedIdentityCredential', name, {
    owner: { name: 'web' },
    issuer: 'https://oidc.example.com/',
    audiences: ['api://AzureADTokenExchange'],
    subject: 'system:serviceaccount:shop:web',
    ...spec,
  });

export const account = (metadata?) => ({
  apiVersion: 'v1',
  kind: 'ServiceAccount',
  metadata: { name: 'web', namespace: 'shop', ...metadata },
});

export const vault = (properties?, spec?) =>
  asoObject('keyvault.azure.com/v1api20230701', 'Vault', 'kv-shop', { owner: { armId: RG }, properties, ...spec });

export const secretsUser = (spec?) =>
  assignment('secrets', { owner: { armId: VAULT }, roleDefinitionReference: roleId(SECRETS_USER), ...spec });

export const toIdentity = (name = 'web-ids', key = 'object') => ({
  principalId: undefined,
  principalIdFromConfig: { name, key },
  principalType: 'ServicePrincipal',
});

/** An identity that reads the vault, and the service account that signs in as it. */
export const workload = () => [identity(), credential(), account(), secretsUser(toIdentity())];

/** The group devs may create pods in a namespace. */
export const podRunners = (namespace, annotations = {}) => {
  const apiGroup = 'rbac.authorization.k8s.io';
  const header = { apiVersion: `${apiGroup}/v1`, metadata: { name: 'runner', namespace, annotations } };
  return [
    { ...header, kind: 'Role', rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['create'] }] },
    {
      ...header,
      kind: 'RoleBinding',
      roleRef: { apiGroup, kind: 'Role', name: 'runner' },
      subjects: [{ apiGroup, kind: 'Group', name: 'devs' }],
    },
  ];
};

/** Runs commands in a folder that holds `in.yaml`, `rbac.yaml` and any other files, which are written as JSON. */
export function project(manifests, config = {}, files = {}) {
  const texts = Object.entries({ 'rbac.yaml': config, ...files }).map(([name, each]) => [name, JSON.stringify(each)]);
  const folder = folderWith({ 'in.yaml': manifests, ...Object.fromEntries(texts) });
  const run = (...args) => cli(folder, ...args);
  const ask = (...args) => run(...args, '-f', 'in.yaml');
  const answer = (action, scope, ...flags) =>
    ask(
      'can-i',
      action,
      '--azure-scope',
      scope,
      '--format',
      'json',
      ...(flags.length ? flags : ['--as-group', guid(1)]),
    ).json().answer;
  return { run, ask, answer };
}
