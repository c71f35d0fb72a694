import { findingsOf } from '../../support/analysis';
import { testChecks, varying } from '../../support/check-table';
import { managedProjectBinding, synced } from '../../support/crossplane';
import {
  clusterBinding,
  clusterRole,
  clusterRoleBinding,
  exported,
  projectBinding,
  role,
  roleBinding,
  rule,
  template,
} from '../../support/manifests';
import { diffOf } from '../../support/review';

const bind = (...subjects) => clusterRoleBinding('b', { roleRef: { kind: 'ClusterRole', name: 'view' }, subjects });
const account = (name) => ({ kind: 'ServiceAccount', name, namespace: 'shop' });
const deployment = (name, serviceAccountName) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name, namespace: 'shop' },
  spec: { template: { spec: { serviceAccountName } } },
});
const severitiesOf = (check, manifests) =>
  findingsOf(manifests)
    .filter((finding) => finding.check === check)
    .map(({ severity }) => severity);
const inGroup = (group, resource) => clusterRole('r', { rules: [rule('get', resource, group)] });
const byUser = (make) => (userPrincipalId) => make('b', { groupPrincipalId: undefined, userPrincipalId });
const ofUser = (fields) => projectBinding('b', { groupPrincipalName: undefined, ...fields });
const TO_VIEW = { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' };
const WEB = deployment('web', 'runner');

const PROJECT_ID = 'field.cattle.io/projectId';
const namespace = (metadata, more = {}) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name: 'shop', ...metadata },
  ...more,
});
const JOINS = { annotations: { [PROJECT_ID]: 'c-1:p-1' } };
const provisioned = (metadata = {}) => ({
  apiVersion: 'provisioning.cattle.io/v1',
  kind: 'Cluster',
  metadata: { name: 'harbour', namespace: 'fleet-default', ...metadata },
});
const inHarbour = clusterBinding('b', { clusterName: 'harbour', metadata: { namespace: 'harbour' } });
const fleetTarget = (id) => ({ targetCustomizations: [{ namespaceAnnotations: { [PROJECT_ID]: id } }] });
const application = (id) => ({
  apiVersion: 'argoproj.io/v1alpha1',
  kind: 'Application',
  metadata: { name: 'shop' },
  spec: { syncPolicy: { managedNamespaceMetadata: { annotations: { [PROJECT_ID]: id } } } },
});

test.each([
  ['a provisioning cluster', provisioned(), 'warning'],
  [
    "a cluster's display name",
    {
      apiVersion: 'management.cattle.io/v3',
      kind: 'Cluster',
      metadata: { name: 'c-1' },
      spec: { displayName: 'harbour' },
    },
    'warning',
  ],
  [
    'a cluster that chooses it as its ID',
    provisioned({ annotations: { 'provisioning.cattle.io/management-cluster-name': 'harbour' } }),
    'note',
  ],
])('a name in place of an ID, shown by %s', (_, cluster, severity) => {
  expect(severitiesOf('rancher-unknown-cluster', [cluster, inHarbour])).toEqual([severity]);
});

testChecks([
  ['rancher-namespace-misses-project', namespace({}, JOINS), namespace(JOINS, JOINS)],
  ['rancher-namespace-misses-project', namespace({}, { spec: JOINS }), namespace({})],
  varying(
    'rancher-namespace-misses-project',
    (key) => namespace({ annotations: { [key]: 'c-1:p-1' } }),
    'field.cattle.io/projectID',
    'field.cattle.io/description',
  ),
  varying(
    'rancher-namespace-misses-project',
    (id) => [provisioned(), namespace({ annotations: { [PROJECT_ID]: id } })],
    'harbour:p-1',
    'c-1:p-1',
  ),
  varying('rancher-invalid-project-id', fleetTarget, 'p-1', 'c-1:p-1'),
  varying('rancher-invalid-project-id', application, 'p-1', '{{ .project }}'),
  varying('rancher-namespace-misses-project', application, ':p-1', 'c-1:p-1'),
  varying('rule-wrong-group', (group) => inGroup(group, '*'), 'deployments.apps', 'apps'),
  varying('rule-wrong-group', (resource) => inGroup('ingresses.networking.k8s.io', resource), 'ingresses', 'widgets'),
  varying('kubernetes-wrong-service-account', (name) => [WEB, bind(account(name))], 'web', 'operator'),
  ['kubernetes-wrong-service-account', [WEB, bind(account('shop'))], [WEB, bind(account('shop'), account('runner'))]],
  varying(
    'kubernetes-wrong-service-account',
    (more) => [WEB, ...more, bind(account('shop'))],
    [],
    [deployment('queue', 'worker')],
  ),
  varying(
    'kubernetes-aggregation-label-unused',
    (labels) => clusterRole('r', { metadata: { annotations: TO_VIEW, labels } }),
    {},
    TO_VIEW,
  ),
  [
    'crossplane-directory-user',
    byUser(managedProjectBinding)('github_user://7'),
    synced(byUser(managedProjectBinding)('github_user://7'), 'c-1-p-1:b'),
  ],
  varying(
    'rancher-empty-user-field',
    (userName) => ofUser({ userPrincipalName: 'okta_user://lee', userName }),
    '',
    undefined,
  ),
  [
    'rancher-empty-user-field',
    ofUser({ userName: 'u-1', userPrincipalName: '' }),
    projectBinding('b', { userName: '' }),
  ],
]);

test.each([
  ['Group', 'system:serviceaccounts:cellar', 'warning'],
  ['User', 'system:serviceaccount:cellar:ci', 'warning'],
  ['Group', 'system:serviceaccounts:shop', 'note'],
])('the namespace shop on the %s %s is a %s', (kind, name, severity) => {
  expect(severitiesOf('kubernetes-subject-namespace-ignored', [bind({ kind, name, namespace: 'shop' })])).toEqual([
    severity,
  ]);
});

test.each([
  ['gitrepositories', ['warning']],
  ['gitrepositories/status', []],
])("writing Flux's %s gives %j", (resource, severities) => {
  const manifests = [
    role('r', { rules: [rule('patch', resource, 'source.toolkit.fluxcd.io')] }),
    roleBinding('b', { roleRef: { kind: 'Role', name: 'r' }, subjects: [account('ci')] }),
  ];
  expect(severitiesOf('risk-flux', manifests)).toEqual(severities);
});

describe('a cluster-scoped rule in a namespace', () => {
  const classes = (...verbs) => [rule(verbs, 'ingressclasses', 'networking.k8s.io')];

  test.each([
    ['every subject has it cluster-wide', ['ci'], classes('get', 'list'), 'note'],
    ['one subject lacks it', ['ci', 'web'], classes('get', 'list'), 'warning'],
    ['one verb is missing', ['ci'], classes('get'), 'warning'],
    ['the role is not bound', [], classes('get', 'list'), 'warning'],
  ])('%s', (_, names, rules, severity) => {
    const manifests = [
      clusterRole('wide', { rules }),
      clusterRoleBinding('wide', { roleRef: { kind: 'ClusterRole', name: 'wide' }, subjects: [account('ci')] }),
      role('r', { rules: classes('get', 'list') }),
      roleBinding('b', { roleRef: { kind: 'Role', name: 'r' }, subjects: names.map(account) }),
    ];
    expect(severitiesOf('rule-cluster-scoped', manifests)).toEqual([severity]);
  });

  test.each([
    ['c-1', 'note'],
    ['c-2', 'warning'],
  ])('of a project of c-1, whose group has it in %s, is a %s', (clusterName, severity) => {
    const manifests = [
      template('wide', { context: 'cluster', rules: classes('get') }),
      clusterBinding('wide', { roleTemplateName: 'wide', clusterName, metadata: { namespace: clusterName } }),
      template('narrow', { rules: classes('get') }),
      projectBinding('narrow', { roleTemplateName: 'narrow' }),
    ];
    expect(severitiesOf('rancher-project-rule-out-of-reach', manifests)).toEqual([severity]);
  });
});

test('a user field that becomes empty is a refused edit, against Git and against an export', () => {
  const errorsAfter = (before) =>
    diffOf([before], [ofUser({ userName: 'u-1', userPrincipalName: '' })])
      .findings.filter(({ severity }) => severity === 'error')
      .map(({ check }) => check);
  expect(errorsAfter(ofUser({ userName: 'u-1' }))).toEqual(['rancher-immutable-field-edited']);
  expect(errorsAfter(exported(ofUser({ userName: 'u-1', userPrincipalName: 'local://u-1' })))).toEqual([
    'rancher-immutable-field-edited',
  ]);
  expect(errorsAfter(ofUser({ userName: 'u-1', userPrincipalName: '' }))).toEqual([]);
});
