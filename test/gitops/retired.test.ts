import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { toYaml } from '../support/files';
import { clusterBinding, exported, globalBinding, globalRole, rule, template } from '../support/manifests';
import { commitAll, git, publishedRepository, refusal, withAnnotations } from '../support/published';

const RETIRED = 'cdk8s-rbac/retired';
const role = (name, fields = {}) => template(name, { context: 'cluster', rules: [rule('get', 'pods')], ...fields });
const bound = (name) => clusterBinding(`to-${name}`, { roleTemplateName: name, groupPrincipalName: 'okta_group://a' });
const admins = globalBinding('admins', { globalRoleName: 'clusters-create', groupPrincipalName: 'okta_group://a' });
const REST = [globalBinding('staff'), ...['x', 'y', 'z'].map((name) => role(name))];

const objectsOf = (repo) => manifestsIn(join(repo.root, 'gitops')).filter(({ metadata }) => metadata);
const retiredIn = (repo) => objectsOf(repo).filter(({ metadata }) => metadata.annotations?.[RETIRED]);
const review = (repo) => cli(repo.root, 'diff', '--base', 'main', 'gitops', '--format', 'json', '--fail-on-gain');
const scheduledJob = (repo) => cli(repo.root, 'publish', 'gitops', 'gitops', '--drop-expired');
const onDay = (day) => jest.spyOn(Date, 'now').mockReturnValue(Date.parse(`2031-03-${day}T12:00Z`));
afterEach(() => jest.restoreAllMocks());

function changed(tool, before, after) {
  const repo = publishedRepository([...REST, ...before], '--for', tool, '--adopt');
  commitAll(repo.root);
  expect(repo.publish([...REST, ...after], '--strict', '--allow-removal').code).toBe(0);
  return repo;
}

const STAGED = [
  ['a role with its last binding', [role('old'), bound('old')], [], true],
  ['a parent with its child', [role('old'), role('child', { roleTemplateNames: ['old'] })], [], false],
  ['a renamed role', [role('old'), bound('old')], [role('new'), bound('new')], false],
  [
    'a role with its last heir',
    [role('old'), globalRole('g', { inheritedClusterRoles: ['old'] })],
    [globalRole('g')],
    false,
  ],
];
const CHANGES: any[][] = [
  ...STAGED.map((change, index) => [index % 2 === 0 ? 'fleet' : 'flux', ...change]),
  ['argocd', 'a global binding', [admins], [], true],
];

describe.each(CHANGES)('for %s, removing %s', (tool, _, before, after, losesAccess) => {
  test('takes one publication, which the pipeline passes and another leaves alone', () => {
    const repo = changed(tool, before, after);
    expect(retiredIn(repo)).not.toEqual([]);
    expect(repo.publish(undefined, '--check').code).toBe(0);
    expect(repo.publish(undefined).stderr).toContain('up to date');
    expect(cli(repo.root, 'check', 'gitops', '--format', 'json').json().findings).toEqual([]);
    const { code, json } = review(repo);
    expect(json()).toMatchObject({ gained: [], unknown: [], findings: [] });
    expect([code, json().lost.length > 0]).toEqual([0, losesAccess]);
  });

  test('is cleared a week after the scheduled job first sees it, which changes no access', () => {
    const repo = changed(tool, before, after);
    for (const day of [10, 17]) {
      onDay(day);
      expect(scheduledJob(repo).code).toBe(0);
      expect(retiredIn(repo)[0].metadata.annotations[RETIRED]).toBe('2031-03-17');
      expect(repo.publish(undefined, '--check').code).toBe(0);
    }
    commitAll(repo.root);
    onDay(18);
    expect(scheduledJob(repo).stderr).toContain('Cleared');
    expect(repo.files()).toEqual(publishedRepository([...REST, ...after], '--for', tool).files());
    expect(review(repo).json()).toMatchObject({ gained: [], lost: [], findings: [] });
  });

  test('can be taken back', () => {
    const repo = changed(tool, before, after);
    expect(repo.publish([...REST, ...before], '--allow-removal').code).toBe(0);
    expect(retiredIn(repo).filter(({ metadata }) => metadata.name !== 'new')).toEqual([]);
  });

  test('without publish is an error in the review, whose advice works', () => {
    const repo = changed(tool, before, after);
    rmSync(join(repo.root, 'gitops'), { recursive: true });
    repo.publish(undefined, '--for', tool);
    const { code, json } = review(repo);
    expect(json().findings[0]).toMatchObject({
      severity: 'error',
      message: expect.stringContaining('restore the folder'),
    });
    expect([code, json().lost]).toEqual([1, []]);
    git(repo.root, 'restore', 'gitops');
    repo.publish(undefined, '--allow-removal');
    expect(review(repo).code).toBe(0);
  });
});

test('nothing is retired where the tool needs nothing', () => {
  expect(retiredIn(changed('argocd', [role('old'), bound('old')], []))).toEqual([]);
  expect(retiredIn(changed('flux', [admins, role('old')], []))).toEqual([]);
  const repo = publishedRepository([...REST, role('old'), bound('old')], '--for', 'flux');
  repo.edit('rbac.yaml', () => "rancherVersion: '2.14'");
  expect([repo.publish(REST).code, retiredIn(repo)]).toEqual([0, []]);
});

test('for Argo CD, a binding cannot come back while an object of a later wave goes', () => {
  const late = withAnnotations(role('late'), { 'argocd.argoproj.io/sync-wave': '4000' });
  const repo = changed('argocd', [admins, late], [late]);
  expect(repo.publish([...REST, admins])).toMatchObject(refusal('argocd-restore-stalls'));
  expect([repo.publish(REST).code, repo.publish([...REST, admins]).code]).toEqual([0, 0]);
});

test('a preview against synthesized output takes the retirement for done', () => {
  const repo = publishedRepository([...REST, admins], '--for', 'argocd');
  repo.synthesize(REST);
  const result = cli(repo.root, 'diff', 'gitops', 'dist', '--format', 'json').json();
  expect([result.findings, result.lost.length > 0]).toEqual([[], true]);
});

test('an external template cannot be emptied, and takes two changes', () => {
  const external = role('old', { external: true, rules: undefined, externalRules: [rule('get', 'pods')] });
  const repo = publishedRepository([...REST, external, bound('old')], '--for', 'fleet');
  expect(repo.publish(REST)).toMatchObject(refusal('still there.*template-pruned-early'));
});

test.each(['argocd', 'flux', 'fleet'])('for %s, an admin role goes only after its bindings', (tool) => {
  const rules = [rule('*', '*', '*'), { verbs: ['*'], nonResourceURLs: ['*'] }];
  const [root, binding] = [globalRole('root', { rules }), { ...admins, globalRoleName: 'root' }];
  const repo = publishedRepository([...REST, root, binding], '--for', tool);
  expect(repo.publish(REST, '--allow-removal')).toMatchObject(refusal('admin-role-pruned-early'));
  expect([repo.publish([...REST, root]).code, repo.publish(REST).code]).toEqual([0, 0]);
});

describe('the mark hides nothing', () => {
  test.each([
    [
      'a rule in the empty role',
      /^displayName: Retired/m,
      "$&\nrules: [{ verbs: [get], apiGroups: [''], resources: [pods] }]",
    ],
    ['another role', /globalRoleName: retired.*/, 'globalRoleName: admin'],
    ['a replacement that Argo CD skips', /Replace=true/, '$&\n    argocd.argoproj.io/hook: Skip'],
    ['no replacement', /,Force=true/, ''],
  ])('with %s', (_, from, to) => {
    const repo = changed('argocd', [admins], []);
    for (const path of Object.keys(repo.files())) repo.edit(`gitops/${path}`, (text) => text.replace(from, to));
    expect(review(repo).code).toBe(1);
  });

  test('on a role with rules', () => {
    const repo = publishedRepository([withAnnotations(role('old'), { [RETIRED]: 'pending' }), bound('old')]);
    const question = ['get', 'pods', '--as-group', 'okta_group://a', '--cluster', 'c-1', '-n', 'x'];
    expect(cli(repo.root, 'can-i', ...question, '-f', 'gitops').code).toBe(0);
  });
});

test('the job that retires an expired global binding leaves nothing for its own check', () => {
  onDay('01');
  const expiring = withAnnotations(admins, { 'cdk8s-rbac/expires': '2031-03-02' });
  const repo = publishedRepository([...REST, expiring], '--for', 'argocd');
  onDay('03');
  expect(scheduledJob(repo).code).toBe(0);
  expect(retiredIn(repo).map(({ metadata }) => metadata.annotations[RETIRED])).toEqual(['2031-03-10', '2031-03-10']);
  expect(cli(repo.root, 'publish', 'gitops', 'gitops', '--drop-expired', '--check').code).toBe(0);
});

test('drift passes a retired object once it has synced, and reports one that has not', () => {
  const repo = changed('argocd', [admins], []);
  const drift = (live) => {
    repo.edit('live.yaml', () => toYaml(live.map(exported)));
    return cli(repo.root, 'drift', 'gitops', '--live', 'live.yaml', '--format', 'json').json();
  };
  expect(drift(objectsOf(repo))).toMatchObject({ unmanaged: [], modified: [], missing: [] });
  expect(drift([...REST, admins]).unmanaged).toMatchObject([{ object: 'GlobalRoleBinding/admins' }]);
});

test('a binding that is written with an owner is pruned by Flux, and not by Argo CD', () => {
  const ownerReferences = [{ apiVersion: 'v1', kind: 'Namespace', name: 'c-1', uid: 'd4195a07' }];
  const owned = { ...bound('x'), metadata: { ...bound('x').metadata, ownerReferences } };
  const removal = (tool) => publishedRepository([...REST, owned], '--for', tool).publish(REST);
  expect(removal('argocd')).toMatchObject(refusal('has an owner.*binding-survives-pruning'));
  expect(removal('flux').code).toBe(0);
});

describe('under Argo CD, an Azure assignment', () => {
  const metadata = (name) => ({ name, namespace: 'kiln' });
  const group = {
    apiVersion: 'resources.azure.com/v1api20200601',
    kind: 'ResourceGroup',
    metadata: metadata('rg'),
    spec: { location: 'westeurope' },
  };
  const assignment = (owner) => ({
    apiVersion: 'authorization.azure.com/v1api20220401',
    kind: 'RoleAssignment',
    metadata: metadata('readers'),
    spec: {
      azureName: '5b0c1f7e-2d43-4a68-9e15-7c3a8d90b241',
      owner,
      principalId: '8d2e4a61-93b7-4c05-a1f8-36e7b5c9d012',
      principalType: 'Group',
      roleDefinitionReference: {
        armId: '/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7',
      },
    },
  });
  const owned = assignment({ group: 'resources.azure.com', kind: 'ResourceGroup', name: 'rg' });
  const removal = (tool, object, after) =>
    publishedRepository([...REST, group, object], '--for', tool).publish([...REST, ...after]);

  test('that an object owns is not pruned, so its removal is refused', () =>
    expect(removal('argocd', owned, [group])).toMatchObject(refusal('binding-survives-pruning')));

  test('goes with its owner, by itself if the owner is an ID, and under another tool', () => {
    const byId = assignment({ armId: '/subscriptions/3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61/resourceGroups/rg' });
    const runs = [removal('argocd', owned, []), removal('argocd', byId, [group]), removal('flux', owned, [group])];
    expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  });
});
