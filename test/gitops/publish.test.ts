import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { ROOT } from '../support/files';
import { clusterBinding, clusterRole, globalRole, project, projectBinding, rule, template } from '../support/manifests';
import { filesIn, publishedRepository, repository } from '../support/published';

const parent = template('parent', { rules: [rule('get', 'pods')] });
const child = template('child', { roleTemplateNames: ['parent'] });
const configMap = (name, data = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, namespace: 'x' },
  data,
});
const ESTATE = [
  projectBinding('b', { roleTemplateName: 'child' }),
  child,
  project('p-1'),
  parent,
  globalRole('g'),
  configMap('c'),
];
const PARENT_PATH = 'roletemplate.management.cattle.io/parent.yaml';

const published = (manifests: any[] = ESTATE, ...flags) => publishedRepository(manifests, ...flags);

const changed = (before, after) =>
  [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((path) => before[path] !== after[path]);

test('writes one file for each object, listed in apply order', () => {
  const files = published().files();
  expect(files[PARENT_PATH].split('\n')[0]).toBe(
    `# Written by cdk8s-rbac publish (format 1) as ${PARENT_PATH}. Do not edit.`,
  );
  expect(load(files[PARENT_PATH])).toEqual(parent);
  expect(load(files['kustomization.yaml'])).toMatchObject({
    sortOptions: { order: 'fifo' },
    resources: [
      'configmap/x/c.yaml',
      PARENT_PATH,
      'roletemplate.management.cattle.io/child.yaml',
      'globalrole.management.cattle.io/g.yaml',
      'project.management.cattle.io/c-1/p-1.yaml',
      'projectroletemplatebinding.management.cattle.io/c-1-p-1/b.yaml',
    ],
  });
});

test.each([[[]], [['--for', 'argocd']], [['--for', 'flux', '--adopt']]])(
  'a one-role change is a one-file diff with %j',
  (flags) => {
    const repo = published(ESTATE, ...flags);
    const before = repo.files();
    const edited = ESTATE.map((each) => (each === parent ? { ...parent, rules: [rule('list', 'pods')] } : each));
    repo.publish(edited.reverse(), ...flags);
    expect(changed(before, repo.files())).toEqual([expect.stringContaining(PARENT_PATH)]);
  },
);

test('a file that Git or a formatter has restyled keeps its bytes', () => {
  const repo = published();
  const restyled = repo.files()[PARENT_PATH].replaceAll('\n', '\r\n');
  writeFileSync(join(repo.root, 'gitops', PARENT_PATH), restyled);
  expect(repo.publish(ESTATE).stdout).toContain('up to date');
  expect(repo.files()[PARENT_PATH]).toBe(restyled);
});

test('odd names get distinct paths inside the folder', () => {
  const names = ['a', 'A', 'a:b', 'a-b', 'con', 'kustomization', 'x'.repeat(250), '.hidden', 'a b'];
  const foreign = { ...configMap('../../escape'), metadata: { name: '../../escape', namespace: '..' } };
  const repo = published([...names.map((name) => clusterRole(name)), foreign]);
  const paths = Object.keys(repo.files());
  expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(names.length + 2);
  expect(paths.filter((path) => !/^([a-z0-9][\w.-]{0,130}\/?)+$/.test(path))).toEqual([]);
  expect(paths).toContain('clusterrole.rbac.authorization.k8s.io/a-b_6783a31eabf68ccc.yaml');
});

test('objects of other kinds pass through whole, and text stays text', () => {
  const texts = [
    'no',
    '012',
    '0o14',
    '0X1F',
    '1e3',
    '1_0',
    '=',
    '<<',
    '~',
    '2024-01-01',
    '1:30',
    ' a\n b \n',
    '#',
    '\u0085',
  ];
  const odd = {
    ...configMap('c', Object.fromEntries(texts.map((text) => [text, text]))),
    extra: { nothing: null, none: [], n: 1.5 },
  };
  const repo = repository({
    'dist/out.json': JSON.stringify([odd, parent]),
    'dist/construct-metadata.json': '{"version": "1.0.0"}',
  });
  expect(repo.publish(undefined, '--for', 'argocd').code).toBe(0);
  expect(manifestsIn(join(repo.root, 'gitops/configmap'))).toEqual([odd]);
});

const without = (...gone) => ESTATE.filter((each) => !gone.includes(each));
test.each([
  ['an empty source', [], 'holds no objects'],
  ['an error', [...ESTATE, template('x', { roleTemplateNames: ['x'] })], 'rancher-inheritance-cycle'],
  [
    'mixed destinations',
    [...ESTATE, clusterRole('r', { metadata: { annotations: { 'cdk8s-rbac/destination': 'c-1' } } })],
    'mixed destinations',
  ],
  [
    'an immutable field',
    [projectBinding('b', { roleTemplateName: 'parent' }), ...ESTATE.slice(1)],
    'rancher-immutable-field-edited',
  ],
  [
    'a renamed binding',
    [projectBinding('new', { roleTemplateName: 'child' }), ...ESTATE.slice(1)],
    'rancher-binding-renamed',
  ],
  ['a removed project', without(ESTATE[2]), 'Project/p-1'],
  ['a large removal', [ESTATE[2], parent], '4 of 6 objects'],
  ['an object given twice', [...ESTATE, configMap('c')], 'the same object'],
  ['a document that is no object', [...ESTATE, { replicas: 1 }], 'not an object'],
])('%s leaves the folder untouched', (_, manifests, reason) => {
  const repo = published();
  const before = repo.files();
  expect(repo.publish(manifests)).toMatchObject({ code: 1, stderr: expect.stringContaining(reason) });
  expect(repo.files()).toEqual(before);
});

test('so does a failed synthesis, whose output is gone or cut short', () => {
  const repo = published();
  const before = repo.files();
  writeFileSync(join(repo.root, 'dist/out.yaml'), 'kind: RoleTemplate\nrules: [{verbs: [');
  expect(repo.publish(undefined).code).toBe(2);
  rmSync(join(repo.root, 'dist'), { recursive: true });
  expect(repo.publish(undefined).code).toBe(2);
  expect(repo.files()).toEqual(before);
});

test('a flag allows a removal, and emptied folders go with it', () => {
  const repo = published();
  expect(repo.publish([parent], '--allow-removal').code).toBe(0);
  expect(Object.keys(repo.files())).toEqual(['kustomization.yaml', PARENT_PATH]);
});

describe('foreign files', () => {
  test('are never removed, not even a copy of ours', () => {
    const repo = published();
    const folder = join(repo.root, 'gitops');
    cpSync(join(folder, 'configmap/x/c.yaml'), join(folder, 'configmap/x/copy.yaml'));
    writeFileSync(join(folder, 'broken.yaml'), '{{');
    const run = repo.publish(without(ESTATE[5]));
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining('copy.yaml is left alone') });
    expect(Object.keys(repo.files()).filter((path) => /^(configmap|broken)/.test(path))).toEqual([
      'broken.yaml',
      'configmap/x/copy.yaml',
    ]);
  });

  test.each([PARENT_PATH, 'kustomization.yaml', 'configmap'])('are never overwritten at %s', (path) => {
    const repo = repository({ [`gitops/${path}`]: '# mine\n' });
    expect(repo.publish(ESTATE)).toMatchObject({ code: 1, stderr: expect.stringContaining('in the way') });
    expect(repo.files()).toEqual({ [path]: '# mine\n' });
  });

  test('are not reached through a link', () => {
    const repo = repository({ 'gitops/README.md': '', 'outside/keep': '' });
    symlinkSync('../outside', join(repo.root, 'gitops/configmap'));
    expect(repo.publish(ESTATE).code).toBe(1);
    expect(filesIn(join(repo.root, 'outside'))).toEqual({ keep: '' });
  });

  test('count as applied when the source takes their objects over', () => {
    const repo = repository({ 'gitops/old.yaml': [clusterBinding('b')] });
    expect(repo.publish([clusterBinding('b', { roleTemplateName: 'nodes-manage' })]).stderr).toContain(
      'rancher-immutable-field-edited',
    );
  });
});

test('a source inside the folder is a wrong call', () => {
  expect(cli(repository().root, 'publish', 'dist', '.').code).toBe(2);
});

test('--check writes nothing, and tells whether the folder is current', () => {
  const repo = repository();
  expect(repo.publish(ESTATE, '--check')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(`would write ${PARENT_PATH}`),
  });
  expect(repo.files()).toEqual({});
  repo.publish(ESTATE);
  expect(repo.publish(ESTATE, '--check').code).toBe(0);
});

test('Argo CD waves follow stage and depth, and leave other kinds alone', () => {
  const objects = manifestsIn(join(published(ESTATE, '--for', 'argocd').root, 'gitops')).filter(
    ({ metadata }) => metadata,
  );
  const waves = Object.fromEntries(
    objects.map(({ metadata }) => [metadata.name, metadata.annotations?.['argocd.argoproj.io/sync-wave']]),
  );
  expect(waves).toEqual({ c: undefined, parent: '1000', child: '1001', g: '2000', 'p-1': '2000', b: '3000' });
});

describe('Flux', () => {
  test('gets a folder for each stage, and Kustomizations that chain them', () => {
    const repo = repository();
    const chain = (loadAll(repo.publish([parent], '--for', 'flux').stdout) as any[]).map(({ metadata, spec }) => [
      metadata.name,
      spec.path,
      spec.dependsOn?.[0].name,
    ]);
    expect(chain.slice(0, 2)).toEqual([
      ['gitops-foundations', './gitops/1-foundations', undefined],
      ['gitops-templates', './gitops/2-templates', 'gitops-foundations'],
    ]);
    expect(Object.keys(repo.files())).toEqual(
      expect.arrayContaining([`2-templates/${PARENT_PATH}`, '4-bindings/kustomization.yaml']),
    );
  });

  test('a new parent with its child is refused, and passes in two steps', () => {
    const repo = published([globalRole('g')], '--for', 'flux');
    expect(repo.publish([globalRole('g'), parent, child], '--for', 'flux')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('flatten'),
    });
    expect(repo.publish([globalRole('g'), parent], '--for', 'flux').code).toBe(0);
    expect(repo.publish([globalRole('g'), parent, child], '--for', 'flux').code).toBe(0);
  });

  test('on a first publication that is refused too, unless the objects are live already', () => {
    expect(repository().publish([parent, child], '--for', 'flux')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('flux-new-parent'),
    });
    expect(repository().publish([parent, child], '--for', 'flux', '--adopt').code).toBe(0);
  });
});

describe('an interrupted run', () => {
  const NEXT = [...without(ESTATE[4], parent), { ...parent, description: 'edited' }, template('added')];

  /** Runs the real command, with the nth change to the file system cut short. */
  function interrupt(root, nth, how) {
    const env = { ...process.env, INTERRUPT_AT: String(nth), INTERRUPT_HOW: how };
    const args = [
      '--require',
      join(__dirname, 'interrupt.js'),
      join(ROOT, 'lib/src/cli/main.js'),
      'publish',
      'dist',
      'gitops',
    ];
    return spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
  }

  test.each(['kill', 'full'])('leaves whole files that build, and the next run completes (%s)', (how) => {
    const [before, after] = [published().files(), published(NEXT).files()];
    let steps = 0;
    for (; ; steps++) {
      const repo = published();
      repo.synthesize(NEXT);
      const run = interrupt(repo.root, steps, how);
      if (run.status === 0) break;
      expect(how === 'kill' ? run.signal : [run.status, run.stderr]).toEqual(
        how === 'kill' ? 'SIGKILL' : [2, expect.stringContaining('no space')],
      );
      const visible = Object.entries(repo.files()).filter(
        ([path]) => how === 'full' || !path.startsWith('.cdk8s-rbac-staging/'),
      );
      if (how === 'full') expect(repo.files()).toEqual(before);
      expect(visible.filter(([path, text]) => text !== before[path] && text !== after[path])).toEqual([]);
      expect(visible.map(([path]) => path)).toEqual(
        expect.arrayContaining((load(repo.files()['kustomization.yaml']) as any).resources),
      );
      expect(repo.publish(NEXT).code).toBe(0);
      expect(repo.files()).toEqual(after);
    }
    expect(steps).toBeGreaterThan(6);
  });
});
