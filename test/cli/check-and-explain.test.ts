import { spawnSync } from 'node:child_process';
import { cli } from '../support/cli';
import { folderWith, ROOT, toYaml } from '../support/files';
import { clusterRole, exported, role, rule, template } from '../support/manifests';

const folder = folderWith({
  'good.yaml': [template('good', { rules: [rule('get', 'pods')], roleTemplateNames: ['services-view'] })],
  'warning.yaml': [template('warning', { rules: [rule('lsit', 'pods')] })],
  'error.yaml': [template('error', { roleTemplateNames: ['live'] })],
  'live.yaml': [exported(template('live', { rules: [rule('lsit', 'pods')] }))],
  'twins.yaml': [role('r'), role('r', { metadata: { namespace: 'other' } })],
  'broken.yaml': 'a: 1\n b: 2',
  'existing.config': 'existing: [live.yaml]',
  'off.config': 'disabledChecks: [rancher-missing-role]',
  'accepted.config': 'acknowledgements: [{check: rule-wrong-verb, object: RoleTemplate/warning, reason: a test}]',
});

test.each([
  ['check good.yaml', 0, /Config: none/],
  ['check warning.yaml', 0, /^warning.yaml:\d+: warning: RoleTemplate\/warning: .*\[rule-wrong-verb\]/],
  ['check warning.yaml --strict', 1, /1 error/],
  ['check warning.yaml --strict --config accepted.config', 0, /1 acknowledged. Config: accepted.config/],
  ['check good.yaml --config accepted.config', 0, /unused-setting/],
  ['check error.yaml', 1, /rancher-missing-role/],
  ['check error.yaml --config existing.config', 0, /0 errors, 0 warnings/],
  ['check error.yaml --config off.config', 0, /0 errors/],
  ['check broken.yaml error.yaml', 2, /rancher-missing-role/],
  ['explain RoleTemplate/good -f good.yaml', 0, /RoleTemplate\/services-view \(built in\)/],
  ['explain RoleTemplate/error -f error.yaml', 3, /Unknown: .*'live'/],
  ['explain Role/r -n other -f twins.yaml', 0, /Nothing/],
])('%s exits with %d', (line, code, stdout) => {
  expect(cli(folder, ...line.split(' '))).toMatchObject({ code, stdout: expect.stringMatching(stdout) });
});

test.each([
  ['check', /missing required argument/],
  ['check good.yaml --format xml', /xml/],
  ['check good.yaml --config gone', /gone: no such file/],
  ['explain Role/r -f twins.yaml', /ambiguous/],
  ['explain RoleTemplate/god -f good.yaml', /did you mean 'good'/],
  ['explain RoleTemplate/good -f good.yaml -f broken.yaml', /broken.yaml:2/],
])('%s is a wrong call', (line, stderr) => {
  expect(cli(folder, ...line.split(' '))).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(stderr) });
});

test('JSON has the promised keys', () => {
  expect(cli(folder, 'check', 'error.yaml', '--format', 'json').json().findings).toMatchObject([
    {
      check: 'rancher-missing-role',
      effect: 'refused',
      severity: 'error',
      apiVersion: 'management.cattle.io/v3',
      object: 'RoleTemplate/error',
      field: '/roleTemplateNames/0',
      message: expect.any(String),
      file: 'error.yaml',
      line: 7,
    },
  ]);
  const { rules, unknown } = cli(folder, 'explain', 'RoleTemplate/good', '-f', 'good.yaml', '--format', 'json').json();
  expect(rules[0]).toMatchObject({
    ...rule('get', 'pods'),
    resourceNames: [],
    nonResourceURLs: [],
    from: 'RoleTemplate/good',
  });
  expect(unknown).toEqual([]);
});

test.each(['rbac.yaml', 'rbac.yml'])('%s in the working folder applies', (name) => {
  expect(cli(folderWith({ [name]: 'strict: true' }), 'check', '.')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('nothing to check'),
  });
});

test('a second config file is named as not read', () => {
  const here = folderWith({ 'rbac.yaml': 'strict: false', 'rbac.yml': 'strict: true', 'a.yaml': [role('a')] });
  expect(cli(here, 'check', 'a.yaml').stdout).toContain('Config: rbac.yaml (rbac.yml is not read');
});

test('can-i says when the bound role is empty', () => {
  const binding = {
    apiVersion: 'rbac.authorization.k8s.io/v1',
    kind: 'ClusterRoleBinding',
    metadata: { name: 'b' },
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'empty' },
    subjects: [{ kind: 'Group', name: 'devs' }],
  };
  const empty = { apiVersion: binding.apiVersion, kind: 'ClusterRole', metadata: { name: 'empty' } };
  const answer = cli(
    folderWith({ 'a.yaml': [empty, binding] }),
    'can-i',
    'get',
    'pods',
    '--as-group',
    'devs',
    '-f',
    '.',
  );
  expect(answer).toMatchObject({ code: 1, stdout: expect.stringContaining('which has no rule that applies') });
});

test('manifests that are saved as rbac.yaml are checked, and are no config', () => {
  const here = folderWith({ 'rbac.yaml': [role('a'), role('b')] });
  expect(cli(here, 'check', '.')).toMatchObject({ code: 0, stdout: expect.stringMatching(/2 objects.*Config: none/) });
  expect(cli(here, 'check', '.', '--config', 'rbac.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds Kubernetes objects'),
  });
});

test('a manifest added to the config does not switch the config off', () => {
  const here = folderWith({ 'rbac.yaml': [role('a'), { strict: true }] });
  expect(cli(here, 'check', '.')).toMatchObject({ code: 2, stderr: expect.stringContaining('one YAML document') });
});

test('standard input is read, and a pipe gets no colour', () => {
  const options = { cwd: ROOT, input: toYaml([template('A')]), encoding: 'utf8' } as const;
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'check', '-'], options);
  expect(run).toMatchObject({ status: 1, stdout: expect.stringMatching(/^<stdin>:5: error: /) });
});

test("explain does not take one cluster's exported role for another's", () => {
  const folder = folderWith({
    'rbac.yaml': 'existing: [c-prod=prod]',
    'prod/a.yaml': [clusterRole('exported')],
    'a.yaml': [clusterRole('ours')],
  });
  const explainIn = (cluster) => cli(folder, 'explain', 'ClusterRole/exported', '--cluster', cluster, '-f', 'a.yaml');
  expect([explainIn('c-prod').code, explainIn('local').code]).toEqual([0, 2]);
});
