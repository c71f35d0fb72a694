import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { clusterRoleBinding, exported, role, roleBinding, rule } from '../support/manifests';

const roleRef = (kind, name) => ({ apiGroup: 'rbac.authorization.k8s.io', kind, name });
const viewer = (user) =>
  clusterRoleBinding('viewer', { roleRef: roleRef('ClusterRole', 'view'), subjects: [{ kind: 'User', name: user }] });
const viewers = (folder, ...more) =>
  cli(folder, 'who-can', 'get', 'pods', '--format', 'json', ...more)
    .json()
    .subjects.map(({ subject }) => subject);

describe('exclude', () => {
  const files = { 'prod/a.yaml': [viewer('ana')], 'apps/charts/a.yaml': [viewer('raj')] };

  test.each(['charts', 'charts/', 'apps/charts', './apps', 'apps/**/*.yaml', '"*.yaml", "!prod/*"'])(
    '%s',
    (pattern) => {
      const folder = folderWith({ ...files, 'rbac.yaml': `exclude: [${pattern}]` });
      expect(viewers(folder, '-f', '.')).toEqual(['ana']);
      expect(cli(folder, 'check', '.').code).toBe(0);
    },
  );

  test('is relative to the config, and does not hide a path that is given', () => {
    const folder = folderWith({ ...files, 'rbac.yaml': 'exclude: [/apps/charts]' });
    expect(viewers(join(folder, 'apps'), '-f', '..', '--config', '../rbac.yaml')).toEqual(['ana']);
    expect(viewers(folder, '-f', 'apps/charts')).toEqual(['raj']);
  });
});

test('the default namespace goes only to namespaced objects that state none', () => {
  const bare = { metadata: { namespace: undefined } };
  const subjects = [{ kind: 'ServiceAccount', name: 'ci' }];
  const folder = folderWith({
    'rbac.yaml': 'defaultNamespace: shop',
    'a.yaml': [
      role('reader', { ...bare, rules: [rule('get', 'pods')] }),
      roleBinding('ci', { ...bare, roleRef: roleRef('Role', 'reader'), subjects }),
      roleBinding('other', { roleRef: roleRef('ClusterRole', 'view'), subjects: [{ kind: 'User', name: 'raj' }] }),
      viewer('ana'),
    ],
  });
  expect(viewers(folder, '-f', 'a.yaml', '-n', 'shop')).toEqual(['ana', 'system:serviceaccount:shop:ci']);
  expect(viewers(folder, '-f', 'a.yaml', '-n', 'default')).toEqual(['ana', 'raj']);
  expect(cli(folder, 'check', 'a.yaml', '--strict').code).toBe(0);
});

describe('a broken file', () => {
  const ask = (text) =>
    cli(folderWith({ 'a.yaml': [viewer('ana')], 'b.yaml': text }), 'who-can', 'get', 'pods', '-f', '.');

  test.each([
    'kind: Service\nname: {{ .Values.role }}',
    'apiVersion: apps/v1\nkind: {{ .Values.kind }}',
    'apiVersion: management.cattle.io/v3\nkind: Setting\nvalue: [',
    Buffer.from('caf\xe9: Role', 'latin1'),
  ])('%j is left out, with a warning', (text) => {
    expect(ask(text)).toMatchObject({ code: 0, stderr: expect.stringMatching(/left out.*b\.yaml/) });
  });

  test.each([
    'kind: Role\nrules: [',
    '{"kind": "RoleTemplate",',
    'kind: Service\n---\nkind ClusterRoleBinding\na: b',
    'apiVersion: rbac.authorization.k8s.io/v1\nkind: {{ .Values.kind }}\n---\nkind: Service',
    'apiVersion: {{ .api }}\nkind: {{ .kind }}',
    'kind: Namespace\nannotations: {field.cattle.io/projectId: {{ .p }}}',
    '[{"roleDefinitionId": "x",',
    Buffer.from('kind: ClusterRole', 'utf16le'),
  ])('%j stops the answer', (text) => expect(ask(text).code).toBe(2));

  test('stops the answer if it is given by name', () => {
    const folder = folderWith({ 'a.yaml': [viewer('ana')], 'b.yaml': '[' });
    expect(cli(folder, 'who-can', 'get', 'pods', '-f', 'a.yaml', '-f', 'b.yaml').code).toBe(2);
  });

  test('stops the answer if nothing else was read', () => {
    expect(cli(folderWith({ 'b.yaml': 'error: [' }), 'who-can', 'get', 'pods', '-f', '.').code).toBe(2);
  });
});

describe('an entry of existing that names its cluster', () => {
  const files = { 'live/a/b.yaml': [exported(viewer('ana'))], 'live/b.yaml': [exported(viewer('raj'))], 'in.yaml': '' };
  const configured = (existing) =>
    folderWith({ ...files, 'rbac.yaml': `clusters: {prod: {id: c-1}}\nexisting: ${existing}` });
  const byCluster = (existing) =>
    ['local', 'prod', 'c-2'].map((cluster) => viewers(configured(existing), '-f', 'in.yaml', '--cluster', cluster));

  test('wins over a folder around it', () => expect(byCluster('[live, prod=live/a]')).toEqual([['raj'], ['ana'], []]));

  test('may share its path', () => expect(byCluster('[prod=live/a, c-2=live/a]')).toEqual([[], ['ana'], ['ana']]));

  test('is refused with a misspelt name', () => {
    expect(cli(configured('[prd=live]'), 'check', 'in.yaml').stderr).toMatch(/rbac.yaml:2: .*did you mean 'prod'/);
  });

  test('is a plain path if that exists', () => {
    const folder = folderWith({
      'env=prod/a.yaml': [viewer('ana')],
      'in.yaml': '',
      'rbac.yaml': 'existing: [env=prod]',
    });
    expect(viewers(folder, '-f', 'in.yaml')).toEqual(['ana']);
  });
});

describe('a named pipe', () => {
  function withPipes(...names) {
    const folder = folderWith({ 'a.yaml': [viewer('ana')] });
    expect(spawnSync('mkfifo', names, { cwd: folder }).status).toBe(0);
    return folder;
  }

  test('in a folder is not opened, even under the name of the config', () => {
    const folder = withPipes('pipe.yaml', 'rbac.yaml');
    expect(viewers(folder, '-f', '.')).toEqual(['ana']);
    expect(cli(folder, 'check', '.').stderr).toContain('pipe.yaml: error: it is a pipe');
  });

  test('that is given is read from its writer', () => {
    const folder = withPipes('pipe');
    spawn('sh', ['-c', 'cat a.yaml > pipe'], { cwd: folder, stdio: 'ignore' });
    expect(viewers(folder, '-f', 'pipe')).toEqual(['ana']);
  });

  test('that nothing writes to is refused', () => {
    expect(cli(withPipes('pipe'), 'check', 'pipe')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('nothing wrote'),
    });
  }, 60_000);
});
