import { Kind, Stage } from '../../model/objects/kind';
import type { Rule } from '../../model/rules/rule';

export const RBAC_GROUP = 'rbac.authorization.k8s.io';

export interface LabelSelector {
  readonly matchLabels?: Readonly<Record<string, string>>;
  readonly matchExpressions?: readonly { key?: string; operator?: string; values?: readonly string[] }[];
}

export interface RoleFields {
  readonly rules?: readonly Rule[];
  readonly aggregationRule?: { readonly clusterRoleSelectors?: readonly LabelSelector[] };
}

export interface RoleBindingFields {
  readonly roleRef?: { readonly apiGroup?: string; readonly kind?: string; readonly name?: string };
  readonly subjects?: readonly { apiGroup?: string; kind?: string; name?: string; namespace?: string }[];
}

function rbacKind<Fields>(kind: string, namespaced: boolean, stage: Stage): Kind<Fields> {
  return {
    group: RBAC_GROUP,
    kind,
    versions: ['v1'],
    namespaced,
    stage,
    hasFreeNames: true,
    hasCommonName: kind === 'Role',
    isBuiltIn: ({ body }) => body.metadata?.labels?.['kubernetes.io/bootstrapping'] === 'rbac-defaults',
  };
}

export const ROLE = rbacKind<RoleFields>('Role', true, Stage.FOUNDATIONS);
export const CLUSTER_ROLE = rbacKind<RoleFields>('ClusterRole', false, Stage.FOUNDATIONS);
export const ROLE_BINDING = rbacKind<RoleBindingFields>('RoleBinding', true, Stage.BINDINGS);
export const CLUSTER_ROLE_BINDING = rbacKind<RoleBindingFields>('ClusterRoleBinding', false, Stage.BINDINGS);
