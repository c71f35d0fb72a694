import type { PolicyRule } from '../../model/rules/rule';
import { on, WRITE } from './rule-risk';

/** What Azure Service Operator does with its own credential for whoever writes some of its objects. */
export interface OperatorPower {
  readonly rule: PolicyRule;
  /** The pattern of the actions that it leads to, on both planes. Absent where it can lead to any. */
  readonly actions?: string;
}

/** An owner's `armId` can name any resource, from any namespace: v2/internal/resolver in ASO. */
export const OPERATOR_POWERS: readonly OperatorPower[] = [
  {
    rule: on(WRITE, 'authorization.azure.com', 'roleassignments', 'roledefinitions', 'roleeligibilityschedulerequests'),
  },
  {
    // A credential signs in as any managed identity, and the operator's own is usually one.
    rule: on(WRITE, 'managedidentity.azure.com', 'federatedidentitycredentials'),
  },
  {
    // The object holds the vault's access policies.
    rule: on(WRITE, 'keyvault.azure.com', 'vaults'),
    actions: 'Microsoft.KeyVault/vaults/*',
  },
  {
    // `operatorSpec.secrets` copies the keys into a Secret.
    rule: on(WRITE, 'storage.azure.com', 'storageaccounts'),
    actions: 'Microsoft.Storage/storageAccounts/*',
  },
  {
    // The object chooses the cluster's admin groups.
    rule: on(WRITE, 'containerservice.azure.com', 'managedclusters'),
    actions: 'Microsoft.ContainerService/managedClusters/*',
  },
];
