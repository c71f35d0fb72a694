import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig } from '../../src/input/read-config';
import { cli } from '../support/cli';
import {
  clusterIdOf,
  exportFiles,
  generatedExport,
  generatedListings,
  groupSubject,
  guid,
  listedAssignment,
  liveBinding,
  liveClusterBinding,
  liveProject,
  liveProjectBinding,
  liveRancher,
  liveRbac,
  projectIdOf,
  rule,
  SUBSCRIPTION,
} from '../support/generated-export';
import { typeErrorsIn } from '../support/programs';
import { driftedIn, filesIn, initWith } from '../support/repository';

const PROD = clusterIdOf(0);
const namesIn = (objects) => objects.map(({ metadata }) => metadata.name);
const configOf = ({ folder }) => readConfig(join(folder, 'rbac.yaml')).config as any;
const typeErrorsOf = ({ folder }) =>
  typeErrorsIn(filesIn(folder).flatMap((name) => (name.endsWith('.ts') ? [join(folder, name)] : [])));
const longFilesOf = ({ folder, read }) =>
  filesIn(folder).filter((name) => !name.startsWith('dist/') && read(name).split('\n').length > 300);
const driftOf = ({ folder }, live = '../exports') => cli(folder, 'drift', 'dist', '--live', live, '--format', 'json');

/** Adopts a small estate with some more objects. */
function adoptWith(local, prod: any[] = [], edit = (_objects) => {}) {
  const objects = generatedExport();
  objects.local.push(...local);
  objects.prod.push(...prod);
  edit(objects);
  return initWith(exportFiles(objects), '--from', 'exports');
}

describe('from nothing', () => {
  test('the repository compiles, synthesizes in strict mode, passes its tests and publishes', () => {
    const repository = initWith();
    expect(repository.code).toBe(0);
    expect(typeErrorsOf(repository)).toEqual([]);
    expect(repository.synth()).toHaveLength(3);
    expect(repository.runTests()).toHaveLength(3);
    const codeowners = repository.read('.github/CODEOWNERS');
    const [, publish, record] = JSON.parse(repository.read('package.json')).scripts.deploy.split(' && cdk8s-rbac ');
    expect(cli(repository.folder, ...publish.split(' ')).code).toBe(0);
    expect(cli(repository.folder, ...record.split(' '))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('@example/security is an example'),
    });
    expect(repository.read('access/payments.md')).toContain('- group payments (okta_group://Payments): app-viewer');
    expect(repository.read('.github/CODEOWNERS')).toBe(codeowners);
    expect(codeowners).toContain('/access/payments.md @example/payments-leads');
  });

  test('its guardrail and its test fail once the team may read secrets', () => {
    const repository = initWith();
    writeFileSync(
      join(repository.folder, 'src/roles.ts'),
      repository.read('src/roles.ts').replace('SERVICES', 'SECRETS'),
    );
    expect(repository.synth).toThrow('production-secrets');
    expect(repository.runTests).toThrow();
  });

  test.each([
    [['--for', 'fleet'], '.github/workflows/access.yml', '--for fleet'],
    [['--for', 'argocd', '--ci', 'gitlab'], '.gitlab-ci.yml', '--for argocd'],
  ])('%j writes a pipeline for that tool', (args, file, flag) => {
    const { read } = initWith({}, ...args);
    expect(read(file)).toContain(flag);
    expect(read(file)).toContain('npm test');
    expect(read('package.json')).toContain(flag);
  });
});

describe("the user's files", () => {
  test.each(['main.ts', 'rbac.yaml', 'rbac.yml', 'src/roles.ts'])('with %s in the way, nothing is written', (name) => {
    const { code, stderr, folder, read } = initWith({ [`repo/${name}`]: 'mine' });
    expect([code, filesIn(folder), read(name)]).toEqual([2, [name], 'mine']);
    expect(stderr).toContain(name);
  });

  test('a package.json and a README stay, and the output says what to install', () => {
    const { code, stdout, read } = initWith({ 'repo/package.json': '{}', 'repo/README.md': 'mine' });
    expect([code, read('package.json'), read('README.md')]).toEqual([0, '{}', 'mine']);
    expect(stdout).toMatch(/npm install --save-exact --save-dev .*tsx@/);
  });

  test('a second run changes nothing', () => {
    const { parent } = initWith();
    expect(cli(parent, 'init', 'repo', '--package', 'file:cdk8s-rbac.tgz').stdout).toContain('Wrote 0 files');
  });

  test.each([
    ['a file as the folder', { repo: 'text' }, [], 'cannot write'],
    ['a missing export', {}, ['--from', 'nowhere'], 'nowhere'],
    ['an empty export', { 'a.yaml': '' }, ['--from', 'a.yaml'], 'hold no roles'],
    ['a broken export', { 'a.yaml': 'kind: [' }, ['--from', 'a.yaml'], 'a.yaml'],
    ['a bad namespace', {}, ['--azure-namespace', 'A B'], 'not the name of a namespace'],
  ])('%s is refused', (_, files, args, message) => {
    const { code, stderr, folder } = initWith(files, ...args);
    expect([code, existsSync(join(folder, 'main.ts'))]).toEqual([2, false]);
    expect(stderr).toMatch(new RegExp(`^error: .*${message}`));
  });
});

describe('9 clusters, 50 projects and 300 bindings', () => {
  const objects = generatedExport({ clusters: 9, projects: 50, bindingsEach: 6 });
  let repository, emitted;
  beforeAll(() => {
    repository = initWith(exportFiles(objects), '--from', 'exports');
    emitted = repository.synth();
  });

  test('it ends with the proof', () => {
    expect(repository.code).toBe(0);
    expect(repository.stdout).toMatch(/emits 356 objects, each equal to its export.*\n.*0 gained and 0 lost\.$/);
  });

  test('Git owns what people made, under the same names, and nothing else', () => {
    const made = objects.local.filter(
      ({ kind, metadata, spec }) =>
        /^(rt|prtb)-/.test(metadata.name) || (kind === 'Project' && !['System', 'Default'].includes(spec.displayName)),
    );
    expect(namesIn(emitted).sort()).toEqual(namesIn(made).sort());
    expect(cli(repository.folder, 'check', 'dist', '--format', 'json').json().findings).not.toContainEqual(
      expect.objectContaining({ check: 'owned-by-rancher' }),
    );
  });

  test('no file passes 300 lines, and no constant has a number for a name', () => {
    expect(longFilesOf(repository)).toEqual([]);
    const code = filesIn(join(repository.folder, 'src')).map((name) => repository.read(`src/${name}`));
    expect(code.join('').match(/const \w+(Project|Role|Group|Chart)\d+ /g)).toBeNull();
    expect(repository.read('src/projects/donnees.ts')).toContain('const donneesRegion2Project');
    expect(repository.read('src/projects/payments.ts')).toContain(
      'paymentsProdProject.grant(appViewerRole, paymentsDevsGroup, { name:',
    );
  });

  test('the config has the display names', () => {
    const { clusters, groups, users, rancherVersion } = configOf(repository);
    expect(clusters.prod).toMatchObject({ id: PROD, projects: { System: { id: projectIdOf('System 0') } } });
    expect(groups['Risk & Fraud-Devs']).toEqual({ id: 'okta_group://Risk & Fraud-Devs' });
    expect([users['Ana Example'], rancherVersion]).toEqual([{ id: 'u-ana' }, '2.15']);
  });

  test('it compiles, its tests pass, and there is no drift', () => {
    expect(typeErrorsOf(repository)).toEqual([]);
    const titles = repository.runTests();
    expect(titles.filter((title) => title.includes(' can '))).toHaveLength(8);
    expect(titles.filter((title) => title.includes(' cannot '))).toHaveLength(8);
    expect(driftOf(repository)).toMatchObject({ code: 0 });
  });

  test("answers count what Rancher owns, and no file holds a password's hash", () => {
    const question = ['can-i', 'delete', 'secrets', '-f', 'dist', '--as', 'ana', '--cluster', 'prod', '-n', 'apps-0'];
    expect(cli(repository.folder, ...question).code).toBe(0);
    expect(filesIn(repository.folder).filter((name) => repository.read(name).includes('a-password-hash'))).toEqual([]);
  });
});

test('one project with 400 groups is cut into files that work together', () => {
  const repository = initWith(exportFiles(generatedExport({ projects: 1, bindingsEach: 400 })), '--from', 'exports');
  expect([repository.code, longFilesOf(repository)]).toEqual([0, []]);
  expect(repository.synth()).toHaveLength(407);
  expect(Object.keys(configOf(repository).groups)).toHaveLength(400);
});

describe('what is adopted', () => {
  const helm = (release) => ({
    labels: { 'app.kubernetes.io/managed-by': 'Helm', 'app.kubernetes.io/instance': release, team: 'a' },
    annotations: { 'meta.helm.sh/release-name': release, 'argocd.argoproj.io/tracking-id': `${release}:x` },
  });
  const pods = { rules: [rule(['get'], ['pods'])] };

  test.each([
    ['Replace=true', undefined],
    ['Force=true, Replace=true,Prune=false', 'Prune=false'],
    ['Delete=false, ServerSideApply=true', 'Delete=false, ServerSideApply=true'],
  ])('of the sync options %s, %s stays', (live, adopted) => {
    const key = 'argocd.argoproj.io/sync-options';
    const fields = { context: 'project', ...pods };
    const repository = adoptWith([liveRancher('RoleTemplate', 'old', fields, { annotations: { [key]: live } })]);
    const { annotations } = repository.synth().find(({ metadata }) => metadata.name === 'old').metadata;
    expect([repository.code, annotations?.[key]]).toEqual([0, adopted]);
  });

  test('markers of a former owner are dropped, and other labels stay', () => {
    const repository = adoptWith([liveRancher('RoleTemplate', 'old', { context: 'project', ...pods }, helm('access'))]);
    expect(repository.synth().find(({ metadata }) => metadata.name === 'old').metadata).toEqual({
      name: 'old',
      labels: { team: 'a' },
    });
  });

  test('Kubernetes RBAC for people is adopted in its cluster, and that of software is not', () => {
    const account = { kind: 'ServiceAccount', name: 'operator', namespace: 'tools' };
    const repository = adoptWith(
      [],
      [
        liveRbac('ClusterRole', 'operator', pods, helm('operator')),
        liveBinding('operator', 'operator', account, helm('operator')),
        liveRbac('ClusterRole', 'support', pods, helm('access')),
        liveBinding('support', 'support', groupSubject('okta_group://Support'), helm('access')),
      ],
    );
    const adopted = repository.synth().filter(({ apiVersion }) => apiVersion.startsWith('rbac.'));
    expect(adopted.map(({ metadata }) => [metadata.name, metadata.annotations['cdk8s-rbac/destination']])).toEqual([
      ['support', PROD],
      ['support', PROD],
    ]);
    expect(repository.read('existing/prod/software.yaml')).toContain('name: operator');
    expect(driftOf(repository).code).toBe(0);
  });

  test('a binding in the Default project refers to the config', () => {
    const subject = { groupPrincipalName: 'okta_group://All' };
    const repository = adoptWith([liveProjectBinding(PROD, projectIdOf('Default 0'), 'all', 'read-only', subject)]);
    expect(repository.read('src/clusters/prod.ts')).toContain("inventory.project('prod', 'Default')");
    expect(namesIn(repository.synth())).toContain('all');
  });

  test('live objects that Rancher would refuse today need no step by hand', () => {
    const subject = { groupPrincipalName: 'okta_group://Ops' };
    const repository = adoptWith([
      liveRancher('RoleTemplate', 'retired', { context: 'cluster', locked: true, ...pods }),
      liveClusterBinding(PROD, 'to-locked', 'retired', subject),
      liveClusterBinding(PROD, 'once', 'cluster-member', subject),
      liveClusterBinding(PROD, 'twice', 'cluster-member', subject),
      liveClusterBinding(PROD, 'to-deleted', 'gone', subject),
      liveClusterBinding(PROD, 'stuck', 'nodes-view', subject, { deletionTimestamp: '2026-01-01T00:00:00Z' }),
    ]);
    expect(repository.code).toBe(0);
    const names = namesIn(repository.synth());
    expect(names).toEqual(expect.arrayContaining(['to-locked', 'once', 'twice']));
    expect(names).not.toContain('stuck');
    expect(repository.stderr).toMatch(/stuck .* stays out of Git: it is being deleted/);
    expect(driftOf(repository).code).toBe(0);
  });

  test('an adjusted built-in role is recorded, and so is no drift', () => {
    const repository = adoptWith([], [], ({ local }) => {
      local.find(({ metadata }) => metadata.name === 'user-base').newUserDefault = true;
    });
    expect(repository.read('existing/local/built-in-roles.yaml').match(/^ {2}name: .*/gm)).toEqual([
      '  name: user-base',
    ]);
    repository.synth();
    expect(driftOf(repository).code).toBe(0);
  });

  test('a leftover is shown, counted in answers, and stays drift', () => {
    const repository = adoptWith(
      [],
      [liveBinding('globaladmin-u-x', 'cluster-admin', groupSubject('okta_group://Old'))],
    );
    expect(repository.stdout).toContain('group Old still has, in cluster prod');
    repository.synth();
    const question = ['can-i', 'delete', 'nodes', '-f', 'dist', '--as-group', 'Old', '--cluster', 'prod'];
    expect(cli(repository.folder, ...question).code).toBe(0);
    expect(driftedIn(driftOf(repository).json())).toEqual({ leftover: ['ClusterRoleBinding/globaladmin-u-x'] });
  });

  test('awkward and repeated display names give code that compiles', () => {
    const names = ['constructor', '支払い', "it's */ ${x}\n", '../up', 'Twin', 'twin', '2024', 'cdk8s-rbac', 'index'];
    const repository = adoptWith(
      names.flatMap((name, index) => [
        liveRancher('RoleTemplate', `rt-x${index}`, { displayName: name, context: 'project', ...pods }),
        liveProject(PROD, `p-x${index}`, name),
        liveProjectBinding(PROD, `p-x${index}`, 'b', `rt-x${index}`, {
          groupPrincipalName: `okta_group://${name.replace('$', '').trim()}`,
        }),
      ]),
    );
    expect([repository.code, typeErrorsOf(repository)]).toEqual([0, []]);
    expect(repository.stderr).not.toContain('raw object');
    expect(repository.synth()).toHaveLength(12 + 27);
    repository.runTests();
  });

  test('a Secret in the exports is not copied', () => {
    const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' }, stringData: { key: 'do-not-copy' } };
    const { folder, read, stdout } = adoptWith([secret]);
    expect(filesIn(folder).filter((name) => read(name).includes('do-not-copy'))).toEqual([]);
    expect(stdout).toContain('of other kinds: 1 Secret');
  });

  test('an export can be named by the display name of its cluster, but not by that of another', () => {
    const files = exportFiles(generatedExport({ clusters: 2 }));
    const from = (name) => initWith(files, '--from', 'exports/local', '--from', `${name}=exports/prod`);
    expect(configOf(from('prod')).existing).toEqual(['existing/local', 'prod=existing/prod']);
    expect(from('region-1').stderr).toContain(`its objects are from '${PROD}'`);
  });
});

describe('200 assignments as az lists them', () => {
  const { assignments, definitions } = generatedListings(200);
  const atRoot = listedAssignment('root', 'User Access Administrator', 'boss@example.com', '/');
  const listings = (list) => JSON.stringify([...list, atRoot]);
  let repository, emitted;
  beforeAll(() => {
    const files = { 'exports/a.json': listings(assignments), 'exports/d.json': JSON.stringify(definitions) };
    repository = initWith(files, '--from', 'exports', '--azure-namespace', 'aso');
    emitted = repository.synth();
  });

  test('they are adopted with no change, and with every GUID', () => {
    expect(repository.code).toBe(0);
    expect(emitted.map(({ spec }) => spec.azureName).sort()).toEqual(
      [...assignments, ...definitions].map(({ name }) => name).sort(),
    );
    expect(new Set(emitted.map(({ metadata }) => metadata.namespace))).toEqual(new Set(['aso']));
    expect([longFilesOf(repository), typeErrorsOf(repository), driftOf(repository).code]).toEqual([[], [], 0]);
    expect(repository.runTests().length).toBeGreaterThan(1);
  });

  test('built-in roles are constants, principals have names, and the root scope stays out', () => {
    expect(repository.read('src/azure/rg-0.ts')).toMatch(/role: azure.BuiltInRole.READER,\n *principal: team0Group/);
    expect(configOf(repository).groups['Team 0']).toEqual({ id: guid('Team 0') });
    expect(
      JSON.parse(readFileSync(join(repository.folder, 'existing/azure-listings/not-adopted.json'), 'utf8')),
    ).toEqual([atRoot]);
  });

  test('drift finds a hand-made Owner, a deletion and a recreated GUID', () => {
    const [reader, recreated, monitoring, deleted, ...others] = assignments;
    const rest = [reader, monitoring, ...others];
    const owner = listedAssignment('owner', 'Owner', 'eve@example.com', SUBSCRIPTION);
    const again = listedAssignment('again', recreated.roleDefinitionName, recreated.principalName, recreated.scope);
    writeFileSync(join(repository.parent, 'today.json'), listings([...rest, owner, again]));
    const { code, json } = driftOf(repository, '../today.json');
    const { unmanaged, missing, modified } = json();
    expect([code, modified]).toEqual([1, []]);
    expect(unmanaged).toMatchObject([
      { azureName: owner.name, gained: [{ role: 'Owner', risk: expect.any(String) }] },
      { azureName: again.name, gained: [], sameGrantAs: expect.any(String) },
    ]);
    const byGuid = Object.fromEntries(missing.map((item) => [item.azureName, item]));
    expect(Object.keys(byGuid).sort()).toEqual([deleted.name, recreated.name].sort());
    expect(byGuid[recreated.name]).toMatchObject({ lost: [], sameGrantAs: unmanaged[1].object });
    expect(byGuid[deleted.name].lost).toMatchObject([{ role: 'Storage Blob Data Reader' }]);
  });
});

test.each([
  ['github', /note: GitHub reads .*\.github\/workflows\/access\.yml.*'repo'/],
  ['gitlab', /note: GitLab reads .*\.gitlab-ci\.yml.*'repo'/],
])('a %s pipeline gets a note only below the top of a Git repository', (ci, note) => {
  expect(initWith({ '.git/HEAD': '' }, '--ci', ci)).toMatchObject({ code: 0, stderr: expect.stringMatching(note) });
  expect(initWith({ '.git/HEAD': '', 'repo/.git/HEAD': '' }, '--ci', ci)).toMatchObject({ code: 0, stderr: '' });
});
