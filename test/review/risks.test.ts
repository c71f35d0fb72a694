import { RISK_CHECKS } from '../../src/review/risks';
import { findingsOf } from '../support/analysis';
import { assignment, CONTRIBUTOR, definition, guid, mg, READER, RG, roleId, roleObject, SUB } from '../support/azure';
import { asoObject } from '../support/azure-identities';
import { managedTemplate } from '../support/crossplane';
import {
  clusterBinding,
  clusterRole,
  clusterRoleBinding,
  globalBinding,
  globalRole,
  projectBinding,
  role,
  roleBinding,
  rule,
  template,
} from '../support/manifests';

const risks = (manifests, config?) => findingsOf([manifests].flat(), config).filter(({ effect }) => effect === 'risk');
const summary = (manifests, config?) =>
  risks(manifests, config).map((each) => `${each.severity} ${each.check} ${each.object}`);
const ids = (manifests) => risks(manifests).map(({ check }) => check);

const RBAC = 'rbac.authorization.k8s.io';
const RANCHER = 'management.cattle.io';
const inLocal = (...args: Parameters<typeof rule>) => globalRole('g', { rules: [rule(...args)] });
const inAzure = (permissions) => [
  definition('d', { permissions: [permissions] }),
  assignment('a', { owner: { armId: SUB }, roleDefinitionReference: roleObject('d') }),
];
const ref = (kind, name) => ({ apiGroup: RBAC, kind, name });
const boundTo = (subject) => roleBinding('b', { roleRef: ref('ClusterRole', 'view'), subjects: [subject] });
const teamMay = (each) => [
  role('r', { metadata: { namespace: 'shop' }, rules: [each] }),
  roleBinding('b', {
    metadata: { namespace: 'shop' },
    roleRef: ref('Role', 'r'),
    subjects: [{ kind: 'Group', name: 'team' }],
  }),
];
const fromConfigMap = assignment('a', { principalId: undefined, principalIdFromConfig: { name: 'ids', key: 'id' } });
const RBAC_ADMIN = 'f58310d9-a9f6-439a-9e8d-f62e7b41a168';
const mayAssign = (role) =>
  assignment('a', {
    roleDefinitionReference: roleId(RBAC_ADMIN),
    condition: `@Request[Microsoft.Authorization/roleAssignments:RoleDefinitionId] ForAnyOfAnyValues:GuidEquals {${role}}`,
  });
const aksUser = (aadProfile) => [
  ...inAzure({ actions: ['Microsoft.ContainerService/managedClusters/listClusterUserCredential/action'] }),
  asoObject('containerservice.azure.com/v1api20240901', 'ManagedCluster', 'aks', { owner: { armId: RG }, aadProfile }),
];
const federated = {
  apiVersion: 'v1',
  kind: 'ServiceAccount',
  metadata: { name: 'app', namespace: 'shop', annotations: { 'azure.workload.identity/client-id': guid(2) } },
};

// The risk, then a verb that holds it, one that does not, the resource and its group.
const RULES = [
  ['escalation', 'bind', 'get', 'clusterroles', RBAC],
  ['impersonation', 'impersonate', 'get', 'groups', ''],
  ['kubelet-api', 'get', 'list', 'nodes/proxy', ''],
  ['certificate-approval', 'update', 'get', 'certificatesigningrequests/approval', 'certificates.k8s.io'],
  ['admission', 'patch', 'get', 'mutatingwebhookconfigurations', 'admissionregistration.k8s.io'],
  ['admission', 'delete', 'get', 'k8srequiredlabels', 'constraints.gatekeeper.sh'],
  ['azure-operator', 'create', 'get', 'roleassignments', 'authorization.azure.com'],
  ['azure-operator-data', 'create', 'get', 'vaults', 'keyvault.azure.com'],
  ['secret-read', 'watch', 'delete', 'secrets', ''],
  ['secret-write', 'patch', 'delete', 'secrets', ''],
  ['service-accounts', 'create', 'get', 'serviceaccounts/token', ''],
  ['workloads', 'patch', 'get', 'cronjobs', 'batch'],
  ['pod-exec', 'get', 'list', 'pods/exec', ''],
  ['rbac-write', 'create', 'get', 'rolebindings', RBAC],
  ['volumes', 'create', 'get', 'persistentvolumes', ''],
  ['api-extension', 'update', 'get', 'customresourcedefinitions', 'apiextensions.k8s.io'],
  ['nodes', 'patch', 'get', 'nodes/status', ''],
  ['config-maps', 'update', 'get', 'configmaps', ''],
  ['namespace-labels', 'patch', 'get', 'namespaces', ''],
  ['traffic', 'create', 'get', 'httproutes', 'gateway.networking.k8s.io'],
  ['port-forward', 'create', 'list', 'pods/portforward', ''],
  ['deletion', 'delete', 'get', 'events', ''],
  ['constrained-impersonation', 'impersonate:user-info', 'get', 'groups', 'authentication.k8s.io'],
  ['service-accounts', 'impersonate:serviceaccount', 'get', 'serviceaccounts', 'authentication.k8s.io'],
  ['flux', 'patch', 'get', 'helmreleases', 'helm.toolkit.fluxcd.io'],
  ['helm-charts', 'create', 'get', 'helmchartconfigs', 'helm.cattle.io'],
  ['argo-cd', 'update', 'get', 'appprojects', 'argoproj.io'],
  ['argo-workflows', 'create', 'get', 'cronworkflows', 'argoproj.io'],
  ['upgrade-plans', 'create', 'get', 'plans', 'upgrade.cattle.io'],
  ['cluster-secret-stores', 'create', 'get', 'clustersecretstores', 'external-secrets.io'],
  ['external-secrets', 'create', 'get', 'pushsecrets', 'external-secrets.io'],
  ['fleet', 'update', 'get', 'managedcharts', RANCHER],
  ['wildcard', '*', 'get', 'widgets', 'example.com'],
  ['full-control', '*', 'get', '*', '*'],
  ['rancher-escalation', 'bind', 'get', 'globalroles', RANCHER],
  ['rancher-users', 'update', 'get', 'users', RANCHER],
  ['rancher-settings', 'update', 'get', 'authconfigs', RANCHER],
  ['rancher-drivers', 'create', 'get', 'nodedrivers', RANCHER],
  ['fleet', 'create', 'get', 'gitrepos', 'fleet.cattle.io'],
  ['rancher-roles', 'update', 'get', 'roletemplates', RANCHER],
  ['rancher-ownership', 'own', 'get', 'clusters', RANCHER],
  ['rancher-recovery', 'get', 'delete', 'clusterregistrationtokens', RANCHER],
  ['rancher-members', 'create', 'get', 'globalrolebindings', RANCHER],
  ['rancher-catalogs', 'create', 'get', 'clusterrepos', 'catalog.cattle.io'],
  ['rancher-pod-security', 'updatepsa', 'get', 'projects', RANCHER],
  ['rancher-namespace-move', 'manage-namespaces', 'get', 'projects', RANCHER],
  ['rancher-project-creation', 'create', 'get', 'projects', RANCHER],
];

const ACTIONS = [
  ['storage-tokens', 'Storage/storageAccounts/listServiceSas/action'],
  ['aks-settings', 'ContainerService/managedClusters/write'],
  ['assign-roles', 'Authorization/roleAssignments/write'],
  ['define-roles', 'Authorization/roleDefinitions/write'],
  ['identities', 'ManagedIdentity/userAssignedIdentities/*/assign/action'],
  ['aks-admin', 'ContainerService/managedClusters/runCommand/action'],
  ['aks-roles', 'ContainerService/managedClusters/users/impersonate/action', 'dataActions', 'notDataActions'],
  ['aks-secrets', 'ContainerService/managedClusters/secrets/read', 'dataActions', 'notDataActions'],
  ['vault-policy', 'KeyVault/vaults/accessPolicies/write'],
  ['vault-secrets', 'KeyVault/vaults/secrets/getSecret/action', 'dataActions', 'notDataActions'],
  ['storage-keys', 'storage/storageaccounts/LISTKEYS/action'],
  ['service-keys', 'EventHub/namespaces/authorizationRules/listkeys/action'],
  ['registry', 'ContainerRegistry/registries/repositories/content/write', 'dataActions', 'notDataActions'],
  ['run-code', 'Compute/virtualMachines/extensions/*'],
  ['registry', 'ContainerRegistry/registries/push/write'],
  ['disks', 'Compute/disks/beginGetAccess/action'],
  ['guards', 'Authorization/locks/delete'],
];

const CASES = [
  ...RULES.map(([id, risky, safe, resource, group]) => [
    id,
    inLocal(risky, resource, group),
    inLocal(safe, resource, group),
  ]),
  ...ACTIONS.map(([id, action, granted = 'actions', excluded = 'notActions']) => [
    `azure-${id}`,
    inAzure({ [granted]: [`Microsoft.${action}`] }),
    inAzure({ [granted]: [`Microsoft.${action}`], [excluded]: [`Microsoft.${action.split('/')[0]}/*`] }),
  ]),
  [
    'everyone',
    boundTo({ kind: 'Group', name: 'system:authenticated' }),
    boundTo({ kind: 'User', name: 'system:authenticated' }),
  ],
  [
    'everyone',
    projectBinding('b', { groupPrincipalName: undefined, groupName: 'system:authenticated' }),
    projectBinding('b'),
  ],
  ['masters-group', boundTo({ kind: 'Group', name: 'system:masters' }), boundTo({ kind: 'Group', name: 'masters' })],
  [
    'default-service-account',
    boundTo({ kind: 'ServiceAccount', name: 'default' }),
    boundTo({ kind: 'ServiceAccount', name: 'app' }),
  ],
  [
    'local-cluster',
    clusterBinding('b', { clusterName: 'local', metadata: { namespace: 'local' } }),
    clusterBinding('b'),
  ],
  ['default-role', globalRole('g', { newUserDefault: true }), globalRole('g')],
  [
    'default-role',
    template('t', { projectCreatorDefault: true }),
    template('t', { projectCreatorDefault: true, locked: true }),
  ],
  [
    'every-cluster',
    globalRole('g', { inheritedClusterRoles: ['nodes-view'] }),
    globalRole('g', { inheritedClusterRoles: [] }),
  ],
  ['azure-aks-user-credential', aksUser(undefined), aksUser({ managed: true })],
  ['azure-delegate-roles', mayAssign(READER), mayAssign(RBAC_ADMIN)],
  ['external-template', template('t', { external: true }), template('t')],
  [
    'principal-config-map',
    [fromConfigMap, ...teamMay(rule('update', 'configmaps'))],
    [fromConfigMap, ...teamMay(rule('get', 'configmaps'))],
  ],
  [
    'federated-service-account',
    [federated, ...teamMay(rule('create', 'pods'))],
    [federated, ...teamMay(rule('get', 'pods'))],
  ],
];

test.each<any>(CASES)('risk-%s is found, and not in like input without it (row %#)', (id, risky, safe) => {
  expect(ids(risky)).toContain(`risk-${id}`);
  expect(ids(safe)).not.toContain(`risk-${id}`);
});

test('every risk has a row', () => {
  expect(new Set(CASES.map(([id]) => `risk-${id}`))).toEqual(new Set(RISK_CHECKS.map(({ id }) => id)));
});

describe('severity follows reach', () => {
  const writer = template('writer', { rules: [rule('create', 'deployments', 'apps')] });

  test('workloads are a note in a project, and a warning once a cluster template inherits them', () => {
    expect(summary(writer)).toEqual(['note risk-workloads RoleTemplate/writer']);
    const wide = template('wide', { context: 'cluster', roleTemplateNames: ['writer'] });
    const [finding] = risks([writer, wide, clusterBinding('ops', { roleTemplateName: 'wide' })]);
    expect(finding).toMatchObject({ severity: 'warning', object: 'RoleTemplate/writer', field: '/rules/0' });
    expect(finding.message).toContain('in cluster c-1, through ClusterRoleTemplateBinding/ops');
  });

  test('a project rule that Rancher promotes is judged cluster-wide, and one that it does not is harmless', () => {
    expect(summary(template('t', { rules: [rule('create', 'persistentvolumes')] }))).toEqual([
      'warning risk-volumes RoleTemplate/t',
    ]);
    expect(summary(template('t', { rules: [rule('get', 'nodes/proxy')] }))).toEqual([]);
  });

  test("Rancher's own kinds count only in the local cluster", () => {
    expect(summary(template('t', { context: 'cluster', rules: [rule('update', 'settings', RANCHER)] }))).toEqual([]);
  });

  test('a ClusterRole is judged where it is bound', () => {
    const reader = clusterRole('r', { rules: [rule('list', 'secrets')] });
    const bind = (make, metadata = {}) => [
      reader,
      make('b', { metadata, roleRef: ref('ClusterRole', 'r'), subjects: [{ kind: 'User', name: 'ann' }] }),
    ];
    expect(summary(bind(roleBinding))).toEqual(['note risk-secret-read ClusterRole/r']);
    expect(summary(bind(roleBinding, { namespace: 'kube-system' }))).toEqual([
      'warning risk-secret-read ClusterRole/r',
    ]);
    expect(summary(bind(clusterRoleBinding))).toEqual(['warning risk-secret-read ClusterRole/r']);
  });

  test.each([
    [RG, 'note'],
    [SUB, 'warning'],
    [mg('all'), 'warning'],
  ])('Contributor at %s is a %s', (armId, severity) => {
    const made = assignment('a', { owner: { armId }, roleDefinitionReference: roleId(CONTRIBUTOR) });
    expect(summary(made)).toEqual([`${severity} risk-azure-identities RoleAssignment/a`]);
  });

  test('assigning roles is a warning anywhere, and a note under a condition', () => {
    const admin = assignment('a', { roleDefinitionReference: roleId(RBAC_ADMIN) });
    expect(summary(admin)).toEqual(['warning risk-azure-assign-roles RoleAssignment/a']);
    expect(summary(mayAssign(guid(3)))).toEqual(['note risk-azure-delegate-roles RoleAssignment/a']);
  });
});

describe('one finding for each cause', () => {
  test('a parent is reported once, however many children and bindings it has', () => {
    const children = [1, 2, 3].flatMap((n) => [
      template(`t${n}`, { roleTemplateNames: ['base'] }),
      projectBinding(`b${n}`, { roleTemplateName: `t${n}` }),
    ]);
    const base = template('base', { rules: [rule('get', 'secrets'), rule('list', 'secrets')] });
    expect(summary([base, ...children])).toEqual(['note risk-secret-read RoleTemplate/base']);
  });

  test("a built-in role's risks are reported on the reference to it", () => {
    expect(risks(template('t', { roleTemplateNames: ['read-only', 'project-member'] }))).toMatchObject([
      { field: '/roleTemplateNames/1' },
    ]);
    expect(summary(globalBinding('b', { globalRoleName: 'admin' }))).toEqual([
      'warning risk-full-control GlobalRoleBinding/b',
    ]);
  });

  test.each(['user', 'user-base'])('the global role %s gives no warning', (globalRoleName) => {
    expect(risks(globalBinding('b', { globalRoleName })).filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  test('a risk that is switched off does not hide the next', () => {
    const both = template('t', { rules: [rule(['get', 'update'], 'secrets')] });
    expect(summary(both)).toEqual(['note risk-secret-read RoleTemplate/t']);
    expect(summary(both, { disabledChecks: ['risk-secret-read'] })).toEqual(['note risk-secret-write RoleTemplate/t']);
  });

  test('a Crossplane role is reported at its own field', () => {
    expect(risks(managedTemplate('t', { rules: [rule('get', 'secrets')] }))).toMatchObject([
      { field: '/spec/forProvider/rules/0' },
    ]);
  });
});
