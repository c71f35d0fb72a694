import { Kind, ReferredObject, partlyReadKind, referenceTo, Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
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

function rbacKind<Fields>(kind: string, namespaced: boolean): Omit<Kind<Fields>, 'category' | 'stage'> {
  return {
    group: RBAC_GROUP,
    kind,
    versions: ['v1'],
    namespaced,
    reads: 'whole',
    inert: [],
    frozen: {},
    references: () => [],
    hasFreeNames: true,
    hasCommonName: kind === 'Role',
    isBuiltIn: ({ body }) => body.metadata?.labels?.['kubernetes.io/bootstrapping'] === 'rbac-defaults',
  };
}

function roleKind(kind: string, namespaced: boolean): Kind<RoleFields> {
  return { ...rbacKind(kind, namespaced), category: 'role', stage: Stage.FOUNDATIONS };
}

function bindingKind(kind: string, namespaced: boolean): Kind<RoleBindingFields> {
  return {
    ...rbacKind(kind, namespaced),
    category: 'binding',
    stage: Stage.BINDINGS,
    frozen: { '/roleRef': 'fixed' },
    references: roleAndAccountsOf,
  };
}

function roleAndAccountsOf({ destination, namespace, body }: Manifest<RoleBindingFields>): ReferredObject[] {
  const { roleRef: { kind = '', name = '' } = {}, subjects = [] } = body;
  const accounts = subjects.filter((subject) => subject.kind === SERVICE_ACCOUNT.kind);
  return [
    { destination, group: RBAC_GROUP, kind, name, namespace: kind === ROLE.kind ? namespace : undefined },
    ...accounts.map((each) => referenceTo(SERVICE_ACCOUNT, destination, each.name, each.namespace ?? namespace)),
  ];
}

export const ROLE = roleKind('Role', true);
export const CLUSTER_ROLE = roleKind('ClusterRole', false);
export const ROLE_BINDING = bindingKind('RoleBinding', true);
export const CLUSTER_ROLE_BINDING = bindingKind('ClusterRoleBinding', false);

export const NAMESPACE = partlyReadKind({
  group: '',
  kind: 'Namespace',
  category: 'place',
  namespaced: false,
  reads: [],
  inert: ['/*'],
  isAppliedFirst: true,
  holdsWorkloads: true,
});

export const SERVICE_ACCOUNT = partlyReadKind({
  group: '',
  kind: 'ServiceAccount',
  category: 'identity',
  namespaced: true,
  reads: [],
  inert: ['/*'],
});

export const CRD = partlyReadKind({
  group: 'apiextensions.k8s.io',
  kind: 'CustomResourceDefinition',
  category: 'schema',
  namespaced: false,
  reads: ['/spec/group', '/spec/names', '/spec/scope', '/spec/subresources', '/spec/versions/*/subresources'],
  inert: ['/*'],
  isAppliedFirst: true,
});

/** Only the entries that other objects refer to are read. */
export const CONFIG_MAP = partlyReadKind({
  group: '',
  kind: 'ConfigMap',
  category: 'data',
  namespaced: true,
  reads: [],
  inert: ['/*'],
});

export const SECRET = partlyReadKind({
  group: '',
  kind: 'Secret',
  mayHoldSecrets: true,
  category: 'data',
  namespaced: true,
  reads: [],
  inert: ['/*'],
});

export const RBAC_KINDS: readonly Kind[] = [ROLE, CLUSTER_ROLE, ROLE_BINDING, CLUSTER_ROLE_BINDING];
export const CORE_KINDS: readonly Kind[] = [NAMESPACE, SERVICE_ACCOUNT, CRD, CONFIG_MAP, SECRET];

export function isNamespace({ type }: Manifest): boolean {
  return type === NAMESPACE;
}
