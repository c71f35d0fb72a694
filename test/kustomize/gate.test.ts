import { binds, fails, gate, group } from '../support/gate';
import { clusterRole, roleBinding, rule } from '../support/manifests';

const [A, B, K] = ['deploy/a.yaml', 'deploy/b.yaml', 'deploy/kustomization.yaml'];
const object = (apiVersion, kind, fields = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'x', ...metadata },
  ...fields,
});
const web = (name = 'web') => object('apps/v1', 'Deployment', { spec: { replicas: 1 } }, { name });
const reads = (resources, metadata = {}) => clusterRole('reader', { metadata, rules: [rule('get', resources)] });
const bindsIn = (namespace) =>
  roleBinding('a', {
    metadata: { namespace },
    roleRef: { kind: 'ClusterRole', name: 'edit' },
    subjects: [group('devs')],
  });
const patches = (kind, op, path, value) =>
  `patches: ${JSON.stringify([{ target: { kind }, patch: JSON.stringify([{ op, path, value }]) }])}`;
const ADD_SECRETS = patches('ClusterRole', 'add', '/rules/0/resources/-', 'secrets');
const ADD_GROUP = patches('ClusterRoleBinding', 'add', '/subjects/-', group('guests'));

/** A folder with a kustomization that lists its one file. */
const folder = (name, fields, ...objects) => ({
  [`deploy/${name}/kustomization.yaml`]: `resources: [a.yaml]\n${fields}`,
  [`deploy/${name}/a.yaml`]: [web(name), ...objects],
});
const overlay = (name, fields = '') => ({ [`deploy/${name}/kustomization.yaml`]: `resources: [../common]\n${fields}` });
const COMMON = folder('common', '', reads('pods'), binds('a', 'reader'));
const holder = (name) => object('v1', 'ConfigMap', { data: { group: name } });
const REPLACEMENT =
  'replacements: [{ source: { kind: ConfigMap, fieldPath: data.group }, targets: [{ select: { kind: ClusterRoleBinding }, fieldPaths: [subjects.0.name] }] }]';

test.each<any>([
  [
    'a patch that adds a subject',
    folder('a', '', binds('a', 'view')),
    folder('a', ADD_GROUP, binds('a', 'view')),
    /guests\n.*gains/,
  ],
  [
    'a move below another namespace',
    { ...folder('dev', 'namespace: dev', bindsIn(undefined)), ...folder('prod', 'namespace: prod') },
    { ...folder('dev', 'namespace: dev'), ...folder('prod', 'namespace: prod', bindsIn(undefined)) },
    /gains in namespace prod/,
  ],
  [
    'a label that aggregates a role',
    folder('a', '', reads('secrets')),
    folder('a', 'labels: [{ pairs: { rbac.authorization.k8s.io/aggregate-to-view: "true" } }]', reads('secrets')),
    /gains.*get secrets/,
  ],
  [
    'a component of a component',
    {
      ...folder('a', 'components: [../b]', binds('a', 'view')),
      'deploy/b/kustomization.yaml': 'kind: Component\ncomponents: [../c]',
      'deploy/c/kustomization.yaml': 'kind: Component\nnamespace: x',
    },
    { 'deploy/c/kustomization.yaml': `kind: Component\n${ADD_GROUP}` },
    /guests\n.*gains/,
  ],
  [
    'a patch that is dropped from its file',
    {
      [K]: 'resources: [a.yaml]\npatches: [{ path: b.yaml }]',
      [A]: [reads('secrets'), binds('a', 'reader'), web()],
      [B]: [reads('pods'), web()],
    },
    { [B]: web() },
    /gains.*get secrets/,
  ],
  [
    'the source of a replacement',
    folder('a', REPLACEMENT, holder('ops'), binds('a', 'edit')),
    folder('a', REPLACEMENT, holder('all'), binds('a', 'edit')),
    /group all\n.*gains/,
  ],
  [
    'an overlay that gets what another has already',
    { ...COMMON, ...overlay('dev', ADD_SECRETS), ...overlay('prod') },
    overlay('prod', ADD_SECRETS),
    /gains.*get secrets/,
  ],
  [
    'a gain that a new overlay would hide',
    COMMON,
    {
      ...folder('common', '', reads('secrets'), binds('a', 'reader')),
      ...overlay('cover', patches('ClusterRole', 'replace', '/rules/0/resources/0', 'pods')),
    },
    /gains.*get secrets/,
  ],
  [
    'a generated policy for Argo CD',
    folder('a', ''),
    folder('a', 'configMapGenerator: [{ name: argocd-rbac-cm, literals: [policy.default=role:admin] }]'),
    /in Argo CD/,
  ],
  [
    'a patch that kustomize refuses',
    folder('a', '', binds('a', 'view')),
    folder('a', 'patches: [{ patch: "a: [" }]', binds('a', 'view')),
    /kustomize says/,
  ],
  [
    'a plugin',
    folder('a', ''),
    { ...folder('a', 'generators: [plugin.yaml]'), 'deploy/a/plugin.yaml': object('example.com/v1', 'Secrets') },
    /was not built/,
  ],
  [
    'a patch from the network',
    folder('a', ''),
    folder('a', 'patches: [{ path: "https://example.com/a.yaml" }]'),
    /would download/,
  ],
  [
    'another version of a remote base',
    { 'deploy/a/kustomization.yaml': 'namespace: a\nresources: ["https://example.com/a?ref=1"]' },
    { 'deploy/a/kustomization.yaml': 'namespace: a\nresources: ["https://example.com/a?ref=2"]' },
    /example.com\/a\?ref=2, which is not fetched/,
  ],
  [
    "a chart's values",
    {
      ...folder('a', 'namespace: a\nhelmCharts: [{ name: web, valuesFile: v.yaml }]'),
      'deploy/a/v.yaml': 'admin: false',
    },
    { 'deploy/a/v.yaml': 'admin: true' },
    /takes objects from web/,
  ],
])('the gate fails on %s', fails);

const NO_CHANGE = /No change in access/;
const withRemote = (replicas) => ({
  'deploy/a/kustomization.yaml': `namespace: a\nresources: [a.yaml, "https://example.com/a"]\nreplicas: [{ name: web, count: ${replicas} }]`,
  'deploy/a/a.yaml': [web(), bindsIn(undefined)],
});

test.each<any>([
  ['a new folder with a namespace', {}, folder('shop', 'namespace: shop', object('v1', 'Namespace')), NO_CHANGE],
  [
    'a renamed overlay',
    folder('a', 'namespace: shop', bindsIn(undefined)),
    { 'deploy/a': null, ...folder('b', 'namespace: shop', bindsIn(undefined)) },
    NO_CHANGE,
  ],
  [
    'a patch of a workload',
    folder('a', '', binds('a', 'edit')),
    folder('a', patches('Deployment', 'add', '/spec/replicas', 2), binds('a', 'edit')),
    NO_CHANGE,
  ],
  [
    'a label on every object of one overlay',
    { ...COMMON, ...overlay('dev'), ...overlay('prod') },
    overlay('dev', 'labels: [{ pairs: { env: dev } }]'),
    NO_CHANGE,
  ],
  [
    'an overlay that stops widening a role',
    { ...COMMON, ...overlay('dev', ADD_SECRETS), ...overlay('prod') },
    overlay('dev'),
    /loses/,
  ],
  [
    'an overlay that goes',
    { ...COMMON, ...overlay('dev', ADD_GROUP), ...overlay('prod') },
    { 'deploy/dev': null },
    /loses/,
  ],
  ['an edit beside a remote base', withRemote(1), withRemote(2), NO_CHANGE],
])('the gate passes %s', (_, before, after, says) => {
  expect(gate(before, after)).toMatchObject({ code: 0, stdout: expect.stringMatching(says) });
});
