import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { toYaml } from '../support/files';
import { clusterRole, globalBinding, globalRole, project, projectBinding, role, template } from '../support/manifests';
import {
  git,
  inCluster,
  namespace,
  publishedRepository,
  refusal,
  repository,
  withAnnotations,
} from '../support/published';

const configMap = (name, data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'x' }, data });
const first = (manifests, tool, ...flags) => repository().publish(manifests, '--for', tool, ...flags);
const staff = globalBinding('staff');

describe('Fleet', () => {
  test('gets five chained bundles, and no YAML beside them', () => {
    const files = publishedRepository([staff], '--for', 'fleet').files();
    expect(Object.keys(files).filter((path) => !/^\d-/.test(path))).toEqual([]);
    expect(load(files['4-bindings/fleet.yaml'])).toEqual({
      name: 'gitops-bindings',
      dependsOn: [{ name: 'gitops-global-roles-and-projects', acceptedStates: ['Ready', 'Modified'] }],
      kustomize: { dir: 'objects' },
      helm: { takeOwnership: true },
      keepResources: true,
    });
  });

  test('bundle names fit a Helm release, differ between folders, and stay when a folder is checked out elsewhere', () => {
    const { root, synthesize } = repository();
    synthesize([staff]);
    const names = ['teams/a-long-name-for-a-team/one/deploy', 'teams/a-long-name-for-a-team/two/deploy'].flatMap(
      (dest) => {
        cli(root, 'publish', 'dist', dest, '--for', 'fleet', '--split');
        expect(cli(join(root, dest), 'publish', join(root, 'dist'), '.', '--check').code).toBe(0);
        return manifestsIn(join(root, dest)).flatMap(({ name }) => name ?? []);
      },
    );
    expect(new Set(names).size).toBe(10);
    expect(names.filter((name) => !/^[a-z0-9-]{1,53}$/.test(name))).toEqual([]);
  });

  test('a stage too large for small files becomes one file, and one too large for that is refused', () => {
    const repo = publishedRepository(
      [configMap('a', { text: 'x'.repeat(950_000) }), clusterRole('r')],
      '--for',
      'fleet',
    );
    expect(loadAll(repo.files()['1-foundations/objects/objects.yaml'])).toHaveLength(2);
    const noise = createHash('shake256', { outputLength: 800_000 }).digest('base64');
    expect(repo.publish([configMap('a', { noise }), clusterRole('r')])).toMatchObject(refusal("Fleet's limit"));
    expect(repo.publish([configMap('a', {}), clusterRole('r')]).code).toBe(0);
    expect(repo.files()).not.toHaveProperty(['1-foundations/objects/objects.yaml']);
  });

  test('an object cannot arrive with its CRD', () => {
    const crd = {
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: { name: 'widgets.example.com' },
      spec: { group: 'example.com', names: { kind: 'Widget', plural: 'widgets' } },
    };
    const widget = { apiVersion: 'example.com/v1', kind: 'Widget', metadata: { name: 'w' } };
    const repo = publishedRepository([staff], '--for', 'fleet');
    expect(repo.publish([staff, crd, widget])).toMatchObject(refusal('fleet-new-kind'));
    expect([repo.publish([staff, crd]).code, repo.publish([staff, crd, widget]).code]).toEqual([0, 0]);
  });

  test('taking over a folder of another layout needs consent', () => {
    const repo = publishedRepository([staff]);
    expect(repo.publish([staff], '--for', 'fleet')).toMatchObject(refusal('keepResources.*--allow-removal'));
    expect(repo.publish([staff], '--for', 'fleet', '--allow-removal').code).toBe(0);
  });

  test('a loose manifest is said to be applied', () => {
    const repo = repository({ 'gitops/mine.yaml': [clusterRole('r')] });
    expect(repo.publish([staff], '--for', 'fleet').stderr).toContain('applied unchecked');
  });
});

describe('Argo CD', () => {
  test("a template's own sync options stay beside PruneLast", () => {
    const own = withAnnotations(template('t'), { 'argocd.argoproj.io/sync-options': 'ServerSideApply=true' });
    expect(publishedRepository([own], '--for', 'argocd').files()['roletemplate.management.cattle.io/t.yaml']).toContain(
      'ServerSideApply=true,PruneLast=true',
    );
  });

  test('a paused role is refused there alone', () => {
    const paused = {
      apiVersion: 'rancher.rancher2.m.contrib.crossplane.io/v1alpha1',
      kind: 'RoleTemplate',
      metadata: { name: 'r', namespace: 'x' },
      spec: { managementPolicies: [], forProvider: { name: 'R', context: 'cluster' } },
    };
    expect(first([paused], 'argocd')).toMatchObject(refusal('argocd-paused-resource'));
    expect(first([paused], 'flux').code).toBe(0);
  });

  test('a folder remembers the tool even where no object has a wave, or the waves are the source’s own', () => {
    const repo = publishedRepository([configMap('a', {})], '--for', 'argocd');
    repo.publish([configMap('a', {}), staff]);
    expect(repo.files()['globalrolebinding.management.cattle.io/staff.yaml']).toContain('sync-wave');
    const waved = withAnnotations(staff, { 'argocd.argoproj.io/sync-wave': '0' });
    expect(publishedRepository([waved]).publish([waved])).toMatchObject({ stderr: '' });
  });
});

describe('a placeholder', () => {
  const open = globalBinding('b', { groupPrincipalName: 'okta_group://${GROUP}' });

  test.each(['argocd', 'fleet'])('is refused for %s, except in a script or a description', (tool) => {
    expect(first([open], tool)).toMatchObject(refusal('placeholder-not-substituted'));
    const harmless = [configMap('c', { script: 'echo ${HOME}' }), globalRole('g', { description: 'costs ${PRICE}' })];
    expect(first(harmless, tool).code).toBe(0);
  });

  test('gives postBuild to the Flux stage that holds it', () => {
    const printed = loadAll(first([open], 'flux', '--strict').stdout) as any[];
    expect(printed.filter(({ spec }) => spec.postBuild).map(({ metadata }) => metadata.name)).toEqual([
      'gitops-bindings',
    ]);
  });
});

test.each([
  ['none', 'config.kubernetes.io/local-config', 'true', 'false'],
  ['argocd', 'argocd.argoproj.io/hook', 'Skip', 'Sync'],
  ['flux', 'kustomize.toolkit.fluxcd.io/ssa', 'Ignore', 'Merge'],
])('for %s, %s: %s is never applied', (tool, key, skipped, applied) => {
  expect(first([withAnnotations(staff, { [key]: skipped })], tool).stderr).toContain('never-applied');
  expect(first([withAnnotations(staff, { [key]: applied })], tool).stderr).not.toContain('never-applied');
});

test("the config's default namespace is written into the object", () => {
  const repo = repository({ 'rbac.yaml': 'defaultNamespace: pay' });
  repo.publish([role('r', { metadata: { namespace: undefined } })], '--for', 'fleet');
  expect(repo.files()['1-foundations/objects/role.rbac.authorization.k8s.io/pay/r.yaml']).toContain('namespace: pay');
});

describe("the tool's own objects", () => {
  test('name the remote without its credentials, unless flags say otherwise', () => {
    const repo = repository();
    git(repo.root, 'init');
    git(repo.root, 'remote', 'add', 'origin', 'https://ci:secret@example.com/access.git');
    expect(load(repo.publish([staff], '--for', 'argocd').stdout)).toMatchObject({
      spec: { source: { repoURL: 'https://example.com/access.git', targetRevision: 'main', path: 'gitops' } },
    });
    expect(
      load(repo.publish([staff], '--repo', 'git@example.com:a.git', '--branch', 'live', '--name', 'rbac').stdout),
    ).toMatchObject({
      metadata: { name: 'rbac' },
      spec: { source: { repoURL: 'git@example.com:a.git', targetRevision: 'live' } },
    });
    expect(load(repo.publish([staff]).stdout)).toMatchObject({ metadata: { name: 'rbac' } });
  });

  test('are saved by --sync-file, which a refusal leaves as it was', () => {
    const repo = publishedRepository([staff], '--for', 'flux', '--sync-file', 'clusters/access.yaml');
    const saved = () => readFileSync(join(repo.root, 'clusters/access.yaml'), 'utf8');
    const before = saved();
    expect(loadAll(before)).toHaveLength(5);
    expect(repo.publish([], '--sync-file', 'clusters/access.yaml').code).toBe(1);
    expect(saved()).toBe(before);
    expect(repo.publish([staff], '--sync-file', 'gitops/access.yaml')).toMatchObject(refusal('outside', 2));
  });

  test.each([
    ['fleet', 'clientSecretName'],
    ['argocd', 'project'],
    ['flux', 'interval'],
  ])("for %s keep the user's %s and the saved source, when a cluster is added", (tool, key) => {
    const flags = ['--for', tool, '--split', '--sync-file', 'sync.yaml'];
    const repo = publishedRepository([staff], ...flags, '--repo', 'git@example.com:a.git', '--branch', 'live');
    const saved = () => readFileSync(join(repo.root, 'sync.yaml'), 'utf8');
    const edited = loadAll(saved()).map((each: any) => ({ ...each, spec: { ...each.spec, [key]: 'mine' } }));
    repo.edit('sync.yaml', () => `# A note\n${toYaml(edited)}`);
    expect(repo.publish([staff], ...flags).code).toBe(0);
    expect(saved()).toContain('# A note');

    expect(repo.publish([staff, inCluster('c-1', clusterRole('r'))], ...flags).code).toBe(0);
    expect(loadAll(saved())).toHaveLength(2 * edited.length);
    expect(loadAll(saved()).slice(edited.length)).toEqual(edited);
    expect(saved()).not.toMatch(/your-repository|: main/);
  });

  test.each(['fleet', 'argocd', 'flux'])(
    'for %s fail --check if they are missing or stale, and not if edited',
    (tool) => {
      const manifests = [staff, inCluster('c-1', clusterRole('r'))];
      const repo = publishedRepository([staff], '--for', tool, '--split', '--sync-file', 'sync.yaml');
      const saved = () => readFileSync(join(repo.root, 'sync.yaml'), 'utf8');
      const check = (file) => repo.publish(manifests, '--check', '--sync-file', file);
      const before = saved();
      repo.publish(manifests);
      expect(check('sync.yaml')).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('sync.yaml is out of date'),
      });
      expect(saved()).toBe(before);

      repo.publish(manifests, '--sync-file', 'sync.yaml');
      repo.edit('sync.yaml', (text) => `# A note\n${text.replace('spec:\n', 'spec:\n  mine: true\n')}`);
      expect([check('sync.yaml').code, check('absent.yaml').code]).toEqual([0, 1]);
    },
  );

  test('take a new --branch over the saved one', () => {
    const repo = publishedRepository([staff], '--for', 'fleet', '--sync-file', 'sync.yaml', '--branch', 'old');
    repo.publish([staff], '--sync-file', 'sync.yaml', '--branch', 'new');
    expect(readFileSync(join(repo.root, 'sync.yaml'), 'utf8')).toContain('branch: new');
  });

  test('never overwrite a file that holds something else', () => {
    const repo = repository({ 'cdk8s.yaml': 'app: node main.js\n' });
    const run = repo.publish([staff], '--for', 'fleet', '--sync-file', 'cdk8s.yaml');
    expect(run).toMatchObject(refusal('cdk8s.yaml:1: --sync-file would overwrite', 2));
    expect(repo.files()).toEqual({});
  });
});

describe('removal', () => {
  const kept = withAnnotations(globalBinding('kept', { globalRoleName: 'clusters-create' }), {
    'helm.sh/resource-policy': 'keep',
  });

  test('of a binding that survives pruning is shown as not revoked, and needs consent only for the marked tool', () => {
    const repo = publishedRepository([staff, kept], '--for', 'fleet');
    repo.synthesize([staff]);
    const review = cli(repo.root, 'diff', 'gitops', 'dist', '--format', 'json').json();
    expect(review).toMatchObject({ lost: [], findings: [{ check: 'binding-survives-pruning' }] });
    expect(repo.publish([staff])).toMatchObject(refusal('revokes nothing.*--allow-removal'));
    expect(repo.publish([staff], '--allow-removal', '--strict')).toMatchObject(refusal('warning.*revokes nothing', 0));
    expect(publishedRepository([staff, kept], '--for', 'flux').publish([staff], '--strict').code).toBe(0);
  });

  test.each([
    ['namespace-pruned', 'removed-namespace-in-use', namespace('default'), role('r')],
    ['rancher-destructive-prune', 'rancher-removed-project-in-use', project('p-1'), projectBinding('b')],
  ])(
    'that draws %s needs consent, even in strict mode, and what is inside must go too',
    (warning, error, outer, inner) => {
      const repo = publishedRepository([staff, outer, inner]);
      expect(repo.publish([staff, inner], '--allow-removal')).toMatchObject(refusal(error));
      expect(repo.publish([staff])).toMatchObject(refusal(`${outer.kind}/.*--allow-removal`));
      expect(repo.publish([staff], '--allow-removal', '--strict')).toMatchObject({
        code: 0,
        stderr: expect.stringContaining(warning),
      });
    },
  );
});
