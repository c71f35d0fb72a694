import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import { lockFolder } from '../../src/gitops/publish/lock';
import { cli } from '../support/cli';
import { outputOf } from '../support/examples';
import { ROOT } from '../support/files';
import { clusterRole, globalBinding, globalRole, project, role, template } from '../support/manifests';
import { inCluster, namespace, publishedRepository, refusal, repository, withAnnotations } from '../support/published';

const [local, prod, dev] = [globalRole('g'), inCluster('c-1', clusterRole('p')), inCluster('c-2', clusterRole('d'))];
const ESTATE = [local, prod, dev];
const CONFIG = { 'rbac.yaml': 'clusters: { prod: { id: c-1 } }' };
const foldersOf = (repo) => readdirSync(join(repo.root, 'gitops'));

function published(...flags) {
  const repo = repository(CONFIG);
  expect(repo.publish(ESTATE, '--split', ...flags).code).toBe(0);
  return repo;
}

test("each cluster's folder has its name, or else its ID, however an object names the cluster", () => {
  const repo = published();
  expect(repo.publish([...ESTATE, inCluster('prod', clusterRole('by-name'))]).code).toBe(0);
  expect(foldersOf(repo)).toEqual(['c-2', 'local', 'prod']);
  expect((load(repo.files()['prod/kustomization.yaml']) as any).resources).toHaveLength(2);
});

test('the second program publishes for Fleet, with a GitRepo aimed at each cluster', () => {
  const run = repository().publish(outputOf('second-program'), '--split', '--for', 'fleet');
  expect(loadAll(run.stdout)).toMatchObject([
    {
      metadata: { namespace: 'fleet-default' },
      spec: {
        paths: ['gitops/c-m-7k2qx9fd'],
        targets: [{ clusterSelector: { matchLabels: { 'management.cattle.io/cluster-name': 'c-m-7k2qx9fd' } } }],
      },
    },
    { metadata: { namespace: 'fleet-local' }, spec: { paths: ['gitops/local'], targets: [{ clusterName: 'local' }] } },
  ]);
});

test.each([
  ['argocd', ({ destination }) => destination.name],
  ['flux', ({ kubeConfig }) => kubeConfig?.secretRef.name.replace('-kubeconfig', '')],
])('the objects for %s are aimed at their clusters, under distinct names', (tool, clusterOf) => {
  const printed = loadAll(published('--for', tool).publish(ESTATE).stdout) as any[];
  expect(new Set(printed.map(({ spec }) => clusterOf(spec)))).toEqual(new Set(['c-2', undefined, 'prod']));
  expect(new Set(printed.map(({ metadata }) => metadata.name)).size).toBe(printed.length);
});

test.each(['none', 'argocd', 'flux', 'fleet'])('the folder remembers --split and --for %s', (tool) => {
  const repo = published('--for', tool);
  const before = repo.files();
  expect(repo.publish(ESTATE, '--check').code).toBe(0);
  expect(repo.publish(ESTATE).code).toBe(0);
  expect(repo.files()).toEqual(before);
});

test.each([
  ['an error in one cluster', [{ ...local, description: 'x' }, prod, { ...dev, rules: [{}] }], 'error'],
  ['a cluster that loses all its objects', [local, prod], "every object of cluster 'c-2'.*--allow-removal"],
  ['a placeholder as a destination', [...ESTATE, inCluster('${X}', clusterRole('x'))], 'placeholder'],
  ['two clusters with one folder', [...ESTATE, inCluster('PROD', clusterRole('x'))], 'needs the folder'],
])('%s leaves every folder untouched', (_, manifests, reason) => {
  const repo = published();
  const before = repo.files();
  expect(repo.publish(manifests)).toMatchObject(refusal(reason));
  expect(repo.files()).toEqual(before);
});

test('an emptied cluster keeps a folder that lists nothing, so that the tool prunes', () => {
  const repo = published('--for', 'fleet');
  expect(repo.publish([local, prod], '--allow-removal').code).toBe(0);
  expect(load(repo.files()['c-2/1-foundations/objects/kustomization.yaml'])).toMatchObject({ resources: [] });
  expect(repo.publish([local, prod], '--check').code).toBe(0);
});

test('a write that fails at any point is undone in every folder', () => {
  const repo = published();
  const before = repo.files();
  repo.synthesize([
    { ...local, description: 'x' },
    inCluster('c-1', role('moved')),
    inCluster('c-3', clusterRole('n')),
  ]);
  const args = ['--require', join(__dirname, 'interrupt.js'), join(ROOT, 'lib/src/cli/main.js')];
  let step = 8;
  for (; ; step += 2) {
    const env = { ...process.env, INTERRUPT_AT: String(step) };
    const run = spawnSync(process.execPath, [...args, 'publish', 'dist', 'gitops', '--allow-removal'], {
      cwd: repo.root,
      env,
    });
    if (run.status === 0) break;
    expect([run.status, repo.files(), foldersOf(repo)]).toEqual([2, before, ['c-2', 'local', 'prod']]);
  }
  expect(step).toBeGreaterThan(12);
});

test('a cluster that gets a name keeps its folder until that is moved', () => {
  const repo = published('--for', 'fleet');
  repo.edit('rbac.yaml', () => 'clusters: { prod: { id: c-1 }, dev: { id: c-2 } }');
  expect(repo.publish(ESTATE)).toMatchObject({ code: 0, stderr: expect.stringContaining('to call it dev') });
  renameSync(join(repo.root, 'gitops/c-2'), join(repo.root, 'gitops/dev'));
  expect(repo.publish(ESTATE)).toMatchObject({ code: 0, stdout: expect.stringContaining('gitops/dev') });
});

test("one cluster's objects never go to a folder that is applied to another", () => {
  const repo = published();
  repo.edit('rbac.yaml', () => 'clusters: { prod: { id: c-9 } }');
  expect(repo.publish([...ESTATE, inCluster('c-9', clusterRole('x'))])).toMatchObject(
    refusal("belongs to cluster 'c-1'"),
  );
});

test('an odd cluster name gives a folder inside the destination, and a link is in the way', () => {
  const repo = repository({ 'rbac.yaml': 'clusters: { "../Prod EU": { id: c-1 } }', 'outside/keep': '' });
  expect(repo.publish([prod], '--split').code).toBe(0);
  expect(foldersOf(repo)).toEqual([expect.stringMatching(/^prod-eu_[0-9a-f]{16}$/)]);
  symlinkSync('../outside', join(repo.root, 'gitops/c-2'));
  expect(repo.publish([prod, dev])).toMatchObject(refusal('in the way'));
});

test('a namespace that names no destination goes to the cluster of its project', () => {
  const pay = withAnnotations(namespace('pay'), { 'field.cattle.io/projectId': 'c-1:p-1' });
  const repo = publishedRepository([project('p-1'), pay], '--split');
  expect(repo.files()).toHaveProperty(['c-1/namespace/pay.yaml']);
  const inPay = role('r', { metadata: { namespace: 'pay' } });
  expect(repo.publish([project('p-1'), pay, inPay])).toMatchObject(refusal('give both a destination'));
});

test('a whole folder is not split in place, and a part of a split is not published alone', () => {
  expect(publishedRepository([local]).publish(ESTATE, '--split')).toMatchObject(refusal('without --split', 2));
  expect(cli(published().root, 'publish', 'dist', 'gitops/prod')).toMatchObject(refusal('publish to gitops$', 2));
});

describe('two runs at once', () => {
  const MAIN = join(ROOT, 'lib/src/cli/main.js');

  test('the second refuses while the first holds the folder', () => {
    const repo = published();
    const lock: any = lockFolder(join(repo.root, 'gitops'));
    const run = spawnSync(process.execPath, [MAIN, 'publish', 'dist', 'gitops'], { cwd: repo.root, encoding: 'utf8' });
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('another publish is running')]);
    expect(existsSync(lock.staging)).toBe(true);
    lock.release();
    expect(foldersOf(repo)).toEqual(['c-2', 'local', 'prod']);
  });

  test('the folder ends as one of them wrote it', async () => {
    const sources = ['a', 'b', 'c'].map((name) =>
      Array.from({ length: 100 }, (_, n) => globalBinding(`${name}${n}`, { groupPrincipalName: `okta_group://${n}` })),
    );
    const repo = repository(Object.fromEntries(sources.map((each, n) => [`source${n}.yaml`, each])));
    const runs = sources.map((_, n) =>
      spawn(process.execPath, [MAIN, 'publish', `source${n}.yaml`, 'gitops', '--allow-removal'], {
        cwd: repo.root,
        stdio: 'ignore',
      }),
    );
    expect((await Promise.all(runs.map((run) => once(run, 'exit')))).map(([code]) => code)).toContain(0);
    expect(sources.map((each) => publishedRepository(each).files())).toContainEqual(repo.files());
  });

  test('a refused first run leaves no folder, and keeps an empty one that was there', () => {
    const repo = repository();
    repo.synthesize([template('x', { roleTemplateNames: ['x'] })]);
    mkdirSync(join(repo.root, 'empty'));
    expect(cli(repo.root, 'publish', 'dist', 'empty/a/b').code).toBe(1);
    expect(readdirSync(join(repo.root, 'empty'))).toEqual([]);
  });
});
