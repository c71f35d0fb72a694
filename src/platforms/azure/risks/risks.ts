import { Reach, Risk } from '../../../model/access/risk';

/** A risk that lies in Azure permissions. */
export interface ActionRisk extends Risk {
  /** Any one of these, or of the data actions, holds the risk. */
  readonly actions?: readonly string[];
  readonly dataActions?: readonly string[];
  /**
   * What it leads to, for guardrails that count indirect routes: every action, or the data actions of the resource
   * type that it acts on. A key vault takes those from its access policies.
   */
  readonly opens?: 'everything' | 'data' | 'access policies';
}

const microsoft = (...actions: string[]): string[] => actions.map((action) => `Microsoft.${action}`);

export const ASSIGN_ROLES: ActionRisk = {
  id: 'risk-azure-assign-roles',
  ability: 'assign roles',
  consequence: 'gives anyone, themselves included, any role at the scope',
  title: 'full control',
  weight: 97,
  isRightToGrant: true,
  warnsFrom: Reach.PART,
  opens: 'everything',
  actions: microsoft('Authorization/roleAssignments/write'),
};

export const BORROW_IDENTITIES: ActionRisk = {
  id: 'risk-azure-identities',
  ability: 'federate or attach managed identities',
  consequence: 'borrows all their rights',
  weight: 81,
  warnsFrom: Reach.WHOLE,
  actions: microsoft(
    'ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials/write',
    'ManagedIdentity/userAssignedIdentities/assign/action',
  ),
};

const AKS_ADMIN: ActionRisk = {
  id: 'risk-azure-aks-admin',
  ability: 'get AKS admin credentials or run commands there',
  consequence: 'makes them an admin of the cluster, outside Rancher',
  weight: 79,
  warnsFrom: Reach.WHOLE,
  opens: 'data',
  actions: microsoft(
    'ContainerService/managedClusters/listClusterAdminCredential/action',
    'ContainerService/managedClusters/runCommand/action',
    // The profile `clusterAdmin` holds the same credentials.
    'ContainerService/managedClusters/accessProfiles/listCredential/action',
  ),
};

/** A note, because built-in roles that only install add-ons have it. */
const AKS_SETTINGS: ActionRisk = {
  id: 'risk-azure-aks-settings',
  ability: "change an AKS cluster's settings",
  consequence: 'lets them choose its admin groups',
  weight: 51,
  isLastResort: true,
  opens: 'data',
  actions: microsoft(
    'ContainerService/managedClusters/write',
    'ContainerService/managedClusters/resetAADProfile/action',
  ),
};

/** Microsoft Learn, aks/control-kubeconfig-access. With Entra ID, this credential only prompts a login. */
export const AKS_USER_CREDENTIAL: ActionRisk = {
  id: 'risk-azure-aks-user-credential',
  ability: 'get the user credential of an AKS cluster without Entra ID',
  consequence: 'makes them an admin of the cluster, outside Rancher',
  weight: 78,
  warnsFrom: Reach.WHOLE,
  isLastResort: true,
  actions: microsoft('ContainerService/managedClusters/listClusterUserCredential/action'),
};

/** Each makes its holder an admin of the cluster. */
export const AKS_ADMIN_RISKS: readonly ActionRisk[] = [AKS_ADMIN, AKS_SETTINGS];

/** What is left of `ASSIGN_ROLES` under a condition that holds back the roles which can assign any other. */
export const DELEGATE_ROLES: ActionRisk = {
  id: 'risk-azure-delegate-roles',
  ability: 'assign some roles',
  consequence: 'gives those roles to whomever the condition allows',
  weight: 70,
  isRightToGrant: true,
  opens: 'everything',
};

const inAks = (...actions: string[]): string[] =>
  microsoft(...actions.map((action) => `ContainerService/managedClusters/${action}`));

/** The reasons are deduced from the operations. */
export const AZURE_RISKS: readonly ActionRisk[] = [
  ASSIGN_ROLES,
  DELEGATE_ROLES,
  {
    id: 'risk-azure-define-roles',
    ability: 'write custom roles',
    consequence: 'widens a role that is already assigned',
    weight: 89,
    isRightToGrant: true,
    warnsFrom: Reach.PART,
    opens: 'everything',
    actions: microsoft('Authorization/roleDefinitions/write'),
  },
  BORROW_IDENTITIES,
  ...AKS_ADMIN_RISKS,
  AKS_USER_CREDENTIAL,
  {
    id: 'risk-azure-aks-roles',
    ability: 'escalate or bind Kubernetes roles, or impersonate, in AKS',
    consequence: 'gives them any access there',
    weight: 80,
    isRightToGrant: true,
    warnsFrom: Reach.WHOLE,
    opens: 'data',
    dataActions: inAks(
      'rbac.authorization.k8s.io/clusterroles/escalate/action',
      'rbac.authorization.k8s.io/clusterroles/bind/action',
      'users/impersonate/action',
      'groups/impersonate/action',
    ),
  },
  {
    id: 'risk-azure-aks-secrets',
    ability: 'read secrets or run pods in AKS',
    consequence: 'gives the credentials there, and the identities of its service accounts',
    weight: 75,
    warnsFrom: Reach.WHOLE,
    dataActions: inAks(
      ...['secrets/read', 'pods/write', 'pods/exec/action', 'serviceaccounts/write', 'batch/jobs/write'],
      ...['batch/cronjobs/write', 'apps/deployments/write', 'apps/daemonsets/write', 'apps/statefulsets/write'],
    ),
  },
  {
    id: 'risk-azure-vault-policy',
    ability: "write a key vault's access policies",
    consequence: 'gives them its secrets',
    weight: 78,
    warnsFrom: Reach.WHOLE,
    opens: 'access policies',
    // The policies are also a field of the vault: Microsoft Learn, key-vault/general/rbac-access-policy.
    actions: microsoft('KeyVault/vaults/accessPolicies/write', 'KeyVault/vaults/write'),
  },
  {
    id: 'risk-azure-vault-secrets',
    ability: "read a key vault's secrets",
    consequence: 'gives the credentials in them',
    weight: 77,
    warnsFrom: Reach.WHOLE,
    dataActions: microsoft('KeyVault/vaults/secrets/getSecret/action'),
  },
  {
    id: 'risk-azure-storage-keys',
    ability: 'list storage keys or make account SAS tokens',
    consequence: 'bypasses every data role and condition',
    weight: 76,
    warnsFrom: Reach.WHOLE,
    opens: 'data',
    // Regenerating a key returns the keys, and an account SAS can allow what a key does.
    actions: microsoft(
      'Storage/storageAccounts/listKeys/action',
      'Storage/storageAccounts/regeneratekey/action',
      'Storage/storageAccounts/listAccountSas/action',
    ),
  },
  {
    // A note, because built-in roles for sharing data have it.
    id: 'risk-azure-storage-tokens',
    ability: 'make SAS tokens for a storage service',
    consequence: 'gives its data without a data role',
    weight: 50,
    isLastResort: true,
    opens: 'data',
    actions: microsoft('Storage/storageAccounts/listServiceSas/action'),
  },
  {
    // A note, because a service can have its keys switched off.
    id: 'risk-azure-service-keys',
    ability: 'list the keys of Service Bus, Event Hubs, Cosmos DB or a registry',
    consequence: 'gives its data without a data role',
    weight: 49,
    isLastResort: true,
    opens: 'data',
    actions: microsoft(
      ...['', 'queues/', 'topics/'].map((child) => `ServiceBus/namespaces/${child}authorizationRules/listkeys/action`),
      ...['', 'eventhubs/'].map((child) => `EventHub/namespaces/${child}authorizationRules/listkeys/action`),
      'DocumentDB/databaseAccounts/listKeys/action',
      'DocumentDB/databaseAccounts/listConnectionStrings/action',
      'ContainerRegistry/registries/listCredentials/action',
    ),
  },
  {
    id: 'risk-azure-run-code',
    ability: 'run code on machines, runbooks or web apps',
    consequence: "borrows that resource's identity",
    weight: 69,
    warnsFrom: Reach.WHOLE,
    actions: microsoft(
      'Compute/virtualMachines/runCommand/action',
      'Compute/virtualMachines/runCommands/write',
      'Compute/virtualMachines/extensions/write',
      'Compute/virtualMachineScaleSets/virtualMachines/runCommand/action',
      'Automation/automationAccounts/runbooks/write',
      'Web/sites/publishxml/action',
    ),
  },
  {
    id: 'risk-azure-registry',
    ability: 'push images or list registry credentials',
    consequence: 'replaces what clusters run',
    weight: 62,
    warnsFrom: Reach.WHOLE,
    actions: microsoft(
      'ContainerRegistry/registries/push/write',
      'ContainerRegistry/registries/importImage/action',
      'ContainerRegistry/registries/listCredentials/action',
    ),
    // For a registry with repository permissions: Microsoft Learn, container-registry-rbac-abac-repository-permissions.
    dataActions: microsoft('ContainerRegistry/registries/repositories/content/write'),
  },
  {
    id: 'risk-azure-disks',
    ability: 'download disks',
    consequence: 'gives all that is on them',
    weight: 59,
    warnsFrom: Reach.WHOLE,
    actions: microsoft('Compute/disks/beginGetAccess/action'),
  },
  {
    id: 'risk-azure-guards',
    ability: 'change policy assignments, or delete locks or diagnostic settings',
    consequence: 'removes guards or stops logging',
    weight: 52,
    warnsFrom: Reach.WHOLE,
    actions: microsoft(
      'Authorization/policyAssignments/write',
      'Authorization/locks/delete',
      'Insights/diagnosticSettings/delete',
    ),
  },
];
