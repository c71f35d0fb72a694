import { toYaml } from '../support/files';
import {
  clusterBinding,
  clusterRole,
  clusterRoleBinding,
  exported,
  globalBinding,
  project,
  projectBinding,
  role,
  roleBinding,
  rule,
  template,
} from '../support/manifests';
import { runSteps } from '../support/regressions';

const yaml = (...manifests) => toYaml(manifests);
const binds = (name, to, metadata = {}) =>
  clusterRoleBinding(name, {
    metadata,
    roleRef: { kind: 'ClusterRole', name: to },
    subjects: [{ kind: 'Group', name: 'devs' }],
  });
const object = (apiVersion, kind, fields = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'x', namespace: 'shop' },
  ...fields,
});
const BASE = { 'deploy/viewers.yaml': yaml(binds('viewers', 'view')) };
const GUARDED = `guardrails: { forbid: { no-secrets: { rules: [{ verbs: [get], apiGroups: [''], resources: [secrets] }] } } }`;
const EXPORTS = { 'rbac.yaml': 'existing: [exports]' };

function review(before, after, expected, ...flags) {
  runSteps([
    { write: { ...BASE, ...before }, commit: true },
    { write: after, run: ['diff', '--base', 'main', 'deploy', '--fail-on-gain', ...flags], expect: expected },
  ]);
}

test.each<any>([
  ['a jsonnet file', {}, { 'deploy/a.jsonnet': '{}' }, 'a.jsonnet is new'],
  [
    'an edited ignore file',
    { 'deploy/.sourceignore': 'a.yaml' },
    { 'deploy/.sourceignore': '' },
    'sourceignore changed',
  ],
  ['a binding in a hidden folder', {}, { 'deploy/.more/a.yaml': yaml(binds('a', 'edit')) }, 'not read as a manifest'],
  [
    "a chart's values",
    { 'deploy/values.yaml': 'admin: false' },
    { 'deploy/values.yaml': 'admin: true' },
    'values.yaml changed',
  ],
  [
    'a label that a patch may select',
    {
      'deploy/kustomization.yaml':
        'resources: [viewers.yaml]\npatches: [{ target: { labelSelector: wide=yes }, patch: "[]" }]',
    },
    { 'deploy/viewers.yaml': yaml(binds('viewers', 'view', { labels: { wide: 'yes' } })) },
    'was not built, as kustomize is not installed',
  ],
  [
    'a Helm release',
    {},
    { 'deploy/a.yaml': yaml(object('helm.toolkit.fluxcd.io/v2', 'HelmRelease')) },
    'HelmRelease/x',
  ],
  ["a user's principals", {}, { 'deploy/a.yaml': yaml(object('management.cattle.io/v3', 'User')) }, 'User/x'],
  [
    'the value of a variable',
    {
      'deploy/a.yaml': yaml(binds('a', '${ROLE}')),
      'deploy/b.yaml': yaml(object('v1', 'ConfigMap', { data: { ROLE: 'view' } })),
    },
    { 'deploy/b.yaml': yaml(object('v1', 'ConfigMap', { data: { ROLE: 'edit' } })) },
    "sets 'ROLE'",
  ],
  [
    'an upgrade past the catalog',
    { 'rbac.yaml': 'rancherVersion: 2.15' },
    { 'rbac.yaml': 'rancherVersion: 2.99' },
    'roles of 2.99',
  ],
  [
    'a name that stands for another group',
    { 'rbac.yaml': 'groups: { a: { id: x } }' },
    { 'rbac.yaml': 'groups: { a: { id: devs } }' },
    'now stands for devs',
  ],
  [
    'an old config that does not parse',
    { 'rbac.yaml': 'guardrails: [' },
    { 'rbac.yaml': '' },
    'old config cannot be read',
  ],
])('%s is not analysed, and fails the gate', (_, before, after, says) => {
  review(before, after, {
    exit: 1,
    says: [`Not analysed: .*${says}`, 'was not analysed: '],
    never: 'no change in access',
  });
});

test.each<any>([
  ['documentation', {}, { 'deploy/README.md': yaml(binds('a', 'edit')) }, '1 other file'],
  ['a workload', {}, { 'deploy/a.yaml': yaml(object('apps/v1', 'Deployment')) }, '1 other object \\(Deployment/x\\)'],
  [
    'a revocation with its line in the kustomization',
    { 'deploy/kustomization.yaml': 'resources: [viewers.yaml, a.yaml]', 'deploy/a.yaml': yaml(binds('a', 'edit')) },
    { 'deploy/kustomization.yaml': 'resources: [viewers.yaml]', 'deploy/a.yaml': null },
    'loses',
  ],
  [
    'fixing a file that did not parse',
    { 'deploy/a.yaml': 'kind: RoleBinding\na: [' },
    { 'deploy/a.yaml': null },
    'old file was left out',
  ],
  [
    'moving a rule above one that has an old error',
    { 'deploy/a.yaml': yaml(clusterRole('a', { rules: [{ verbs: ['get'] }] })) },
    { 'deploy/a.yaml': yaml(clusterRole('a', { rules: [rule('get', 'pods'), { verbs: ['get'] }] })) },
    '0 errors',
  ],
])('%s passes the gate', (_, before, after, says) => review(before, after, { exit: 0, says }));

test('an export does not hide the same access in a new binding', () => {
  const before = { ...EXPORTS, 'exports/a.yaml': yaml(exported(binds('by-hand', 'edit'))) };
  review(before, { 'deploy/a.yaml': yaml(binds('a', 'edit')) }, { exit: 1, says: ['gains', 'only an export'] });
});

test('a file that the kustomization does not list does not hide a gain', () => {
  const before = {
    'deploy/kustomization.yaml': 'resources: [viewers.yaml]',
    'deploy/unused.yaml': yaml(binds('unused', 'edit')),
  };
  const after = {
    'deploy/kustomization.yaml': 'resources: [viewers.yaml, a.yaml]',
    'deploy/a.yaml': yaml(binds('a', 'edit')),
  };
  review(before, after, { exit: 1, says: 'gains' });
});

test('dropping the export of a binding does not hide that its role widens', () => {
  const wide = (...resources) => yaml(template('wide', { context: 'cluster', rules: [rule('get', resources)] }));
  const before = {
    ...EXPORTS,
    'deploy/a.yaml': wide('pods'),
    'exports/a.yaml': yaml(exported(clusterBinding('b', { roleTemplateName: 'wide' }))),
  };
  review(before, { 'deploy/a.yaml': wide('pods', 'secrets'), 'exports/a.yaml': '' }, { exit: 1, says: 'get secrets' });
});

test('a config that is renamed still binds the change', () => {
  const after = { 'policy/old.yaml': null, 'new.yaml': '', 'deploy/a.yaml': yaml(binds('a', 'edit')) };
  review(
    { 'policy/old.yaml': GUARDED },
    after,
    { exit: 1, says: 'under the old config.*no-secrets' },
    '--config',
    'new.yaml',
  );
});

test('a gain shows its reason and expiry', () => {
  const annotations = { 'cdk8s-rbac/expires': '2099-01-31', 'cdk8s-rbac/reason': 'incident *42*' };
  const after = { 'deploy/a.yaml': yaml(binds('a', 'edit', { annotations })) };
  review({}, after, { exit: 1, says: ['until 2099-01-31', 'reason: incident \\*42'] });
  review({}, after, { exit: 1, says: 'until 2099-01-31; reason: incident \\\\\\*42' }, '--format', 'markdown');
});

test("removing a project's creatorId is no loss", () => {
  const shop = (annotations) => ({ 'deploy/a.yaml': yaml(project('shop', { metadata: { annotations } })) });
  review(shop({ 'field.cattle.io/creatorId': 'u-maker' }), shop({}), {
    exit: 0,
    says: ['keeps access', 'creator-binding-stays'],
    never: 'loses',
  });
});

test('an edit that will be refused is no loss', () => {
  const narrow = (rules) => ({
    'deploy/a.yaml': yaml(template('t', { rules }), projectBinding('b', { roleTemplateName: 't' })),
  });
  review(narrow([rule('get', ['pods', 'secrets'])]), narrow([rule('get', 'pods'), { verbs: ['get'] }]), {
    exit: 1,
    says: 'keeps access',
    never: 'loses',
  });
});

test("removing a project's display name is refused", () => {
  const shop = (spec) => ({ 'deploy/a.yaml': yaml(project('shop', { spec: { clusterName: 'c-1', ...spec } })) });
  review(shop({ displayName: 'Shop' }), shop({}), { exit: 1, says: 'rancher-display-name-removed' });
});

test('who-can --indirect prints each step of a route', () => {
  const bound = (name, namespace, subject, rules) => [
    role(name, { metadata: { namespace }, rules }),
    roleBinding(name, { metadata: { namespace }, roleRef: { kind: 'Role', name }, subjects: [subject] }),
  ];
  const manifests = yaml(
    ...bound('runners', 'ci', { kind: 'Group', name: 'devs' }, [rule('create', 'pods')]),
    ...bound('readers', 'vault', { kind: 'ServiceAccount', name: 'sync', namespace: 'ci' }, [rule('get', 'secrets')]),
  );
  const ask = ['who-can', 'get', 'secrets', '-n', 'vault', '-f', 'a.yaml'];
  const steps = [
    '1. group devs can write pods .* namespace ci',
    '2. so they can act as .*ci:sync',
    '3. .*ci:sync can get secrets in namespace vault',
  ];
  runSteps([
    { write: { 'a.yaml': manifests }, run: ask, expect: { exit: 0, never: 'devs' } },
    { run: [...ask, '--indirect'], expect: { exit: 0, says: steps } },
  ]);
});

test('check groups the findings of one cause, and filters by severity', () => {
  const admins = ['a', 'b', 'c'].map((name) =>
    globalBinding(name, { globalRoleName: 'admin', groupPrincipalName: `okta_group://${name}` }),
  );
  const check = ['check', 'a.yaml'];
  runSteps([
    {
      write: { 'a.yaml': yaml(...admins) },
      run: [...check, '--group'],
      expect: { says: 'and 2 more like it, in GlobalRoleBinding/b, GlobalRoleBinding/c' },
    },
    { run: [...check, '--severity', 'error'], expect: { says: '3 warnings', never: 'risk-full-control' } },
    { run: [...check, '--severity', 'warning'], expect: { says: 'GlobalRoleBinding/c: ' } },
  ]);
});

test('a first export cannot hide a gain by linking a principal to a user who has the access', () => {
  const admin = (name, subject) =>
    globalBinding(name, { globalRoleName: 'admin', groupPrincipalName: undefined, ...subject });
  const user = {
    apiVersion: 'management.cattle.io/v3',
    kind: 'User',
    metadata: { name: 'u-admin' },
    principalIds: ['okta_user://guest'],
  };
  const after = {
    ...EXPORTS,
    'exports/a.yaml': yaml(user),
    'deploy/b.yaml': yaml(admin('b', { userPrincipalName: 'okta_user://guest' })),
  };
  review({ 'deploy/a.yaml': yaml(admin('a', { userName: 'u-admin' })) }, after, { exit: 1, says: 'gains' });
});
