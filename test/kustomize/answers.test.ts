import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { binds, group } from '../support/gate';
import { clusterRole, roleBinding, rule } from '../support/manifests';

const reader = (name, resources = ['pods']) => clusterRole(name, { rules: [rule('get', resources)] });
const patch = (target, op, path, value) => ({ target, patch: JSON.stringify([{ op, path, value }]) });
const NAMESPACES = ['shop', 'ci'];
const GROUPS = ['devs', 'ops', 'guests'];

const settings = fc.record(
  {
    namespace: fc.constantFrom(...NAMESPACES),
    namePrefix: fc.constant('x-'),
    labels: fc.constantFrom(
      [{ pairs: { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' } }],
      [{ pairs: { a: 'b' } }],
    ),
    patches: fc.subarray([
      patch({ kind: 'ClusterRole' }, 'add', '/rules/0/resources/-', 'secrets'),
      patch({ kind: 'RoleBinding' }, 'add', '/subjects/-', group('guests')),
      patch({ kind: 'ClusterRoleBinding' }, 'replace', '/subjects/0', {
        kind: 'ServiceAccount',
        name: 'default',
        namespace: 'ci',
      }),
      { target: { kind: 'ClusterRoleBinding' }, patch: '$patch: delete\nkind: Any\nmetadata: { name: any }' },
    ]),
  },
  { requiredKeys: [] },
);

const layer = fc.record({
  settings: fc.oneof(fc.constant({}), settings),
  holder: fc.constantFrom(...GROUPS),
  namespace: fc.constantFrom(...NAMESPACES),
  resource: fc.constantFrom('pods', 'secrets', 'configmaps'),
  isClusterWide: fc.boolean(),
  file: fc.constantFrom('access.yaml', '.hidden.yaml', 'more/access.txt'),
  isListed: fc.constantFrom(true, true, true, false),
});

/** A chain of folders, each of which lists the next, and perhaps a file of its own. */
function treeOf(layers) {
  const files = {};
  let folder = 'deploy';
  layers.forEach(({ settings, holder, namespace, resource, isClusterWide, file, isListed }, index) => {
    const name = `layer-${index}`;
    const binding = isClusterWide
      ? binds(name, name, {}, [group(holder)])
      : roleBinding(name, {
          metadata: { namespace },
          roleRef: { kind: 'ClusterRole', name },
          subjects: [group(holder)],
        });
    const resources = [...(isListed ? [file] : []), ...(index + 1 < layers.length ? ['base'] : []), 'viewers.yaml'];
    files[`${folder}/${file}`] = [reader(name, [resource]), binding];
    files[`${folder}/viewers.yaml`] = [binds(`viewers-${index}`, 'view', {}, [group(`viewers-${index}`)])];
    files[`${folder}/kustomization.yaml`] = JSON.stringify({ resources, ...settings });
    folder += '/base';
  });
  return files;
}

function holders(folder, path, resource, namespace) {
  const { subjects, unknown } = cli(
    folder,
    'who-can',
    'get',
    resource,
    '-n',
    namespace,
    '-f',
    path,
    '--format',
    'json',
  ).json();
  return [subjects, unknown].map((list) => list.map(({ who }) => who));
}

test('on random trees, answers equal those on the output of kustomize build', () => {
  let holderCount = 0;
  const property = fc.property(fc.array(layer, { minLength: 1, maxLength: 3 }), (layers) => {
    const folder = folderWith(treeOf(layers));
    const built = spawnSync('kustomize', ['build', join(folder, 'deploy')], { encoding: 'utf8' });
    expect([built.error, built.stderr]).toEqual([undefined, '']);
    writeFileSync(join(folder, 'built.yaml'), built.stdout);
    for (const [resource, namespace] of [
      ['secrets', 'shop'],
      ['secrets', 'ci'],
      ['pods', 'shop'],
    ]) {
      const expected = holders(folder, 'built.yaml', resource, namespace);
      expect(holders(folder, 'deploy', resource, namespace)).toEqual(expected);
      holderCount += expected[0].length;
    }
  });
  fc.assert(property, { seed: 22, numRuns: 40 });
  expect(holderCount).toBeGreaterThan(50);
});

describe('two overlays of one base', () => {
  const files = (config = '') => ({
    'rbac.yaml': config,
    'deploy/base/kustomization.yaml': 'resources: [access.yaml]',
    'deploy/base/access.yaml': [
      reader('reader'),
      binds('devs', 'reader'),
      clusterRole('broken', { rules: [{ verbs: ['get'] }] }),
    ],
    'deploy/dev/kustomization.yaml': JSON.stringify({
      resources: ['../base'],
      labels: [{ pairs: { env: 'dev' } }],
      patches: [patch({ name: 'reader' }, 'add', '/rules/0/resources/-', 'secrets')],
    }),
    'deploy/prod/kustomization.yaml': 'resources: [../base]\nlabels: [{ pairs: { env: prod } }]',
  });
  const ask = (folder, ...flags) =>
    cli(folder, 'can-i', 'get', 'secrets', '--as-group', 'devs', '-f', 'deploy', ...flags).code;

  test('are no duplicates, and a fault of the base is reported once, in its file', () => {
    const { findings } = cli(folderWith(files()), 'check', 'deploy', '--format', 'json').json();
    const errors = findings.filter(({ severity }) => severity === 'error');
    expect(new Set(errors.map(({ object, file }) => `${object} ${file}`))).toEqual(
      new Set(['ClusterRole/broken deploy/base/access.yaml']),
    );
    expect(new Set(errors.map((each) => JSON.stringify(each))).size).toBe(errors.length);
    expect(errors[0].line).toBeGreaterThan(10);
  });

  test('each bind their own version of a role', () => {
    expect(ask(folderWith(files()))).toBe(0);
  });

  test('are told apart by destinations', () => {
    const folder = folderWith(files('destinations: { deploy/dev: c-dev, deploy/prod: [c-eu, c-us] }'));
    expect(['c-dev', 'c-eu', 'c-us'].map((cluster) => ask(folder, '--cluster', cluster))).toEqual([0, 1, 1]);
  });
});
