import { once } from '../../model/support/collections';
import { Manifest, syntheticManifest } from '../../model/objects/manifest';
import type { PolicyRule } from '../../model/rules/rule';
import { on, READ } from './rule-risk';
import { ROLE, ROLE_BINDING, RoleBindingFields, RoleFields } from './kinds';

/** A Role that a fresh cluster has, with the subjects of its stock binding. */
interface StockRoleEntry {
  readonly namespace: string;
  readonly name: string;
  readonly rules: readonly PolicyRule[];
  /** Where it differs from the name of the Role. */
  readonly bindingName?: string;
  readonly users?: readonly string[];
  /** Names of service accounts in kube-system. */
  readonly accounts?: readonly string[];
}

const SYSTEM = 'kube-system';
const EVENTS: PolicyRule = {
  verbs: ['create', 'patch', 'update'],
  apiGroups: ['', 'events.k8s.io'],
  resources: ['events'],
};

function onConfigMap(verbs: string[], name: string): PolicyRule {
  return { ...on(verbs, '', 'configmaps'), resourceNames: [name] };
}

function controller(namespace: string, name: string, ...rules: PolicyRule[]): StockRoleEntry {
  return { namespace, name: `system:controller:${name}`, rules, accounts: [name] };
}

function leaderLocking(component: string, ...otherAccounts: string[]): StockRoleEntry {
  const leaseVerbs = ['create', 'get', 'list', 'update', 'watch'];
  return {
    namespace: SYSTEM,
    name: `system::leader-locking-${component}`,
    rules: [
      on(['watch'], '', 'configmaps'),
      onConfigMap(['get', 'update'], component),
      on(leaseVerbs, 'coordination.k8s.io', 'leases'),
      on(leaseVerbs, 'coordination.k8s.io', 'leasecandidates'),
    ],
    users: [`system:${component}`],
    accounts: [component, ...otherAccounts],
  };
}

/** As a fresh Kubernetes 1.34.3 serves them. They come from plugin/pkg/auth/authorizer/rbac/bootstrappolicy/namespace_policy.go. */
const ENTRIES: readonly StockRoleEntry[] = [
  controller(
    'kube-public',
    'bootstrap-signer',
    on(READ, '', 'configmaps'),
    onConfigMap(['update'], 'cluster-info'),
    EVENTS,
  ),
  {
    namespace: SYSTEM,
    name: 'extension-apiserver-authentication-reader',
    rules: [onConfigMap(READ, 'extension-apiserver-authentication')],
    bindingName: 'system::extension-apiserver-authentication-reader',
    users: ['system:kube-controller-manager', 'system:kube-scheduler'],
  },
  leaderLocking('kube-controller-manager', 'leader-election-controller'),
  leaderLocking('kube-scheduler'),
  controller(SYSTEM, 'bootstrap-signer', on(READ, '', 'secrets')),
  controller(SYSTEM, 'cloud-provider', on(['create', ...READ], '', 'configmaps')),
  controller(SYSTEM, 'token-cleaner', on(['delete', ...READ], '', 'secrets'), EVENTS),
];

export const stockRoles = once((): readonly Manifest<RoleFields>[] =>
  ENTRIES.map(({ namespace, name, rules }) => syntheticManifest(ROLE, { metadata: { name, namespace }, rules })),
);

export function stockRole(namespace: string | undefined, name: string): Manifest<RoleFields> | undefined {
  return stockRoles().find((role) => role.namespace === namespace && role.name === name);
}

export const stockRoleBindings = once((): readonly Manifest<RoleBindingFields>[] =>
  ENTRIES.map(({ namespace, name, bindingName = name, users = [], accounts = [] }) =>
    syntheticManifest(ROLE_BINDING, {
      metadata: { name: bindingName, namespace },
      roleRef: { kind: ROLE.kind, name },
      subjects: [
        ...users.map((user) => ({ kind: 'User', name: user })),
        ...accounts.map((account) => ({ kind: 'ServiceAccount', name: account, namespace: SYSTEM })),
      ],
    }),
  ),
);
