import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignment, CONTRIBUTOR, guid, roleId, SUBSCRIPTION_ID } from '../support/azure';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import {
  clusterBinding,
  clusterRole,
  globalBinding,
  globalRole,
  project,
  projectBinding,
  role,
  roleBinding,
  rule,
  template,
} from '../support/manifests';
import { changedOwners, OWNERS, recordedFolder, recordTexts } from '../support/record';

const CONFIG = {
  clusters: { prod: { id: 'c-1', labels: { env: 'prod' } } },
  groups: { shop: { id: 'okta_group://Shop' } },
  azure: { subscriptions: { live: { id: SUBSCRIPTION_ID } } },
  owners: {
    ...OWNERS,
    depot: { reviewers: ['@acme/depot'], places: [{ project: 'p-2' }, { azureScope: 'live/resourceGroups/depot' }] },
  },
};
const withOwners = (owners) => ({ ...CONFIG, owners: { ...CONFIG.owners, ...owners } });
const inProd = { 'cdk8s-rbac/destination': 'c-1' };
const grant = (group, roleTemplateName, id = 'p-1', annotations = {}) =>
  projectBinding(`${group}-${roleTemplateName}`.toLowerCase().replace(/[^a-z-]/g, 'x'), {
    groupPrincipalName: `okta_group://${group}`,
    roleTemplateName,
    projectName: `c-1:${id}`,
    metadata: { namespace: `c-1-${id}`, annotations },
  });
const namespace = (name, id?) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: { name, annotations: { ...inProd, 'field.cattle.io/projectId': id && `c-1:${id}` } },
});
const inNamespace = (name, kind = 'ClusterRole', roleName = 'view') =>
  roleBinding('it', {
    metadata: { namespace: name, annotations: inProd },
    roleRef: { kind, name: roleName },
    subjects: [{ kind: 'Group', name: 'guests' }],
  });
const inAzure = (group, more = {}) =>
  assignment('it', {
    owner: { armId: `/subscriptions/${SUBSCRIPTION_ID}/resourceGroups/${group}` },
    roleDefinitionReference: roleId(CONTRIBUTOR),
    principalId: guid(1),
    ...more,
  });
const viewer = (...rules) => template('viewer', { rules: [rule('get', 'pods'), ...rules] });
const PROJECTS = [project('p-1'), project('p-2')];
const GRANTS = [grant('Shop', 'viewer'), grant('Depot', 'viewer', 'p-2')];
const BASE = [...PROJECTS, viewer(), ...GRANTS];
const asked = (before, after, config: any = CONFIG) =>
  changedOwners(recordTexts(before, config), recordTexts(after, config));

describe('the lines', () => {
  test("an owner's file has one line for each grant", () => {
    const annotations = { 'cdk8s-rbac/expires': '2020-01-08', 'cdk8s-rbac/reason': 'INC-4312' };
    const operator = template('operator', { rules: [rule('get', 'secrets')] });
    const { shop } = recordTexts([BASE, operator, grant('On-call', 'operator', 'p-1', annotations)], CONFIG);
    expect(shop.split('\n').slice(2)).toEqual([
      '# Access that shop approves',
      '',
      '## project Project (p-1) of cluster prod',
      '',
      '- group okta_group://On-call: operator, until 2020-01-08, for "INC-4312". Risks: read secrets',
      '- group shop (okta_group://Shop): viewer',
      '',
    ]);
  });

  test('without owners there is one file, which has the rules too', () => {
    const texts = recordTexts(BASE, {});
    expect(Object.keys(texts)).toEqual(['default']);
    expect(texts.default).toContain('## viewer, bound to a project\n\n- `get on pods`\n');
  });

  test("users' text stays text", () => {
    const reason = 'a\n## project b\n<img src=x> [c](d) *e* `f`';
    const { shop } = recordTexts([BASE, grant('_a_', 'viewer', 'p-1', { 'cdk8s-rbac/reason': reason })], CONFIG);
    expect(shop).toContain(
      '//\\_a\\_: viewer, for "a\\\\n## project b\\\\n\\<img src=x\\> \\[c\\](d) \\*e\\* \\`f\\`"',
    );
  });
});

describe('who is asked', () => {
  const OWNER = '8e3af657-a8ff-443c-a75c-2fe8c4bcb635';
  const promoted = template('disks', { rules: [rule('delete', 'persistentvolumes')] });
  const owns = grant('Depot', 'project-owner', 'p-2');
  test.each([
    ['a grant in a project', [], [grant('Guests', 'viewer')], ['shop']],
    ["a team's grant to itself in another's project", [], [grant('Shop', 'viewer', 'p-2')], ['depot']],
    ['a grant in a whole cluster', [], [clusterBinding('wide')], ['security']],
    ['a global role', [], [globalBinding('admin', { globalRoleName: 'admin' })], ['security']],
    ['a role that nobody had', [], [grant('Shop', 'read-only')], ['security', 'shop']],
    ['the right to grant', [owns], [owns, grant('Shop', 'project-owner')], ['security', 'shop']],
    [
      'a role that reaches out of its project',
      [promoted, grant('Depot', 'disks', 'p-2')],
      [promoted, grant('Depot', 'disks', 'p-2'), grant('Shop', 'disks')],
      ['security', 'shop'],
    ],
    ['a new namespace', [], [namespace('a', 'p-1')], ['shop']],
    ["another project's namespace", [namespace('a', 'p-2')], [namespace('a', 'p-1')], ['depot', 'shop']],
    ['a namespace of no project', [namespace('a')], [namespace('a', 'p-1')], ['security', 'shop']],
    ['a system namespace', [], [namespace('kube-system', 'p-1')], ['security', 'shop']],
    [
      "a RoleBinding in a project's namespace",
      [namespace('a', 'p-1'), inNamespace('b')],
      [namespace('a', 'p-1'), inNamespace('b'), inNamespace('a')],
      ['shop'],
    ],
    [
      'a later expiry',
      [grant('A', 'viewer', 'p-1', { 'cdk8s-rbac/expires': '2099-01-01' })],
      [grant('A', 'viewer')],
      ['shop'],
    ],
    ['an Azure assignment', [inAzure('depot')], [inAzure('depot', { principalId: guid(2) })], ['depot']],
    [
      'a dropped condition',
      [inAzure('depot', { condition: "(!(ActionMatches{'a/b'}))", conditionVersion: '2.0' })],
      [inAzure('depot')],
      ['depot'],
    ],
    [
      'another Owner in Azure',
      [inAzure('depot', { roleDefinitionReference: roleId(OWNER) })],
      [inAzure('depot', { roleDefinitionReference: roleId(OWNER), principalId: guid(2) })],
      ['depot', 'security'],
    ],
  ])('%s', (_, before, after, owners) => {
    expect(asked([BASE, before], [BASE, after])).toEqual(owners);
  });

  test('an edit of a shared role asks the default owner alone', () => {
    expect(asked(BASE, [PROJECTS, viewer(rule('get', 'services')), GRANTS])).toEqual(['security']);
  });

  test("a new project under a team's name asks the default owner", () => {
    const twin = project('p-1', { metadata: { namespace: 'local' }, spec: { clusterName: 'local', displayName: 'x' } });
    expect(asked(BASE, [BASE, twin])).toEqual(['security']);
  });

  test("a global role that names a team's namespace asks that team too", () => {
    const config = withOwners({ audit: { reviewers: ['@a'], places: [{ cluster: 'local', namespace: 'audit' }] } });
    const reader = globalRole('reader', { namespacedRules: { audit: [rule('get', 'pods')] } });
    const bound = [BASE, reader, globalBinding('it', { globalRoleName: 'reader' })];
    expect(asked(BASE, bound, config)).toEqual(['audit', 'security']);
  });

  test('roles that share a name are told apart', () => {
    const named = (name, resource) => [
      role('app', { metadata: { namespace: name, annotations: inProd }, rules: [rule('get', resource)] }),
      inNamespace(name, 'Role', 'app'),
    ];
    const swapped = [BASE, named('a', 'services'), named('b', 'pods')];
    expect(asked([BASE, named('a', 'pods'), named('b', 'services')], swapped)).toEqual(['security']);
  });

  test('restoring a built-in grant asks the default owner', () => {
    const metadata = { annotations: { 'rbac.authorization.kubernetes.io/autoupdate': 'false' } };
    expect(asked([BASE, clusterRole('system:basic-user', { metadata, rules: [] })], BASE)).toEqual(['security']);
  });

  test('the narrowest place wins', () => {
    const config = withOwners({
      labelled: { reviewers: ['@a'], places: [{ clusterLabels: { env: 'prod' } }] },
      named: { reviewers: ['@a'], places: [{ cluster: 'prod' }] },
      logs: { reviewers: ['@a'], places: [{ namespace: 'logs' }] },
      cloud: { reviewers: ['@a'], places: [{ azureScope: 'live' }] },
    });
    const manifests = [BASE, clusterBinding('wide'), namespace('logs', 'p-1'), inNamespace('logs'), inAzure('depot')];
    const texts = recordTexts(manifests, config);
    const ownersOf = (text) => Object.keys(texts).filter((owner) => texts[owner].includes(text));
    expect([': nodes-view', ': ClusterRole/view', ': Contributor', 'Shop): viewer'].map(ownersOf)).toEqual([
      ['named'],
      ['logs'],
      ['depot'],
      ['shop'],
    ]);
  });
});

test("the changes of two teams merge in Git, also in the default owner's file", () => {
  const start = [BASE, grant('A', 'project-owner'), grant('A', 'project-owner', 'p-2')];
  const [one, other] = [grant('B', 'project-owner'), grant('B', 'project-owner', 'p-2')];
  const [base, ours, theirs, both] = [[], [one], [other], [one, other]].map(
    (more) => recordTexts([...start, more], CONFIG).security,
  );
  const cwd = folderWith({ base, ours, theirs });
  const merge = spawnSync('git', ['merge-file', '-p', 'ours', 'base', 'theirs'], { cwd, encoding: 'utf8' });
  expect(new Set([base, ours, theirs, both]).size).toBe(4);
  expect(merge).toMatchObject({ status: 0, stdout: both });
});

describe('the folder', () => {
  const recorded = () => {
    const setup = recordedFolder(BASE, CONFIG);
    setup.run();
    return { ...setup, file: join(setup.folder, 'access/shop.md') };
  };

  test('--check names the lines that differ, and writes nothing', () => {
    const { run, write, texts } = recorded();
    const before = texts();
    expect(run('--check').code).toBe(0);
    write([BASE, grant('Guests', 'viewer')]);
    const { code, stdout } = run('--check');
    expect([code, texts()]).toEqual([1, before]);
    expect(stdout).toContain('+ project Project (p-1) of cluster prod: group okta_group://Guests: viewer');
  });

  test('a checkout with Windows line ends is current', () => {
    const { run, file } = recorded();
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('\n', '\r\n'));
    expect(run('--check').code).toBe(0);
  });

  test.each([
    ['a conflict', (file) => appendFileSync(file, '<<<<<<< a\n- b\n=======\n>>>>>>> c\n')],
    ['other text', (file) => writeFileSync(file, 'approved')],
    ["a former owner's file", (file) => renameSync(file, file.replace('shop.md', 'gone.md'))],
    [
      'a link to a file that nobody owns',
      (file) => {
        renameSync(file, join(file, '../../free.md'));
        symlinkSync('../free.md', file);
      },
    ],
  ])('%s is out of date, and is repaired', (_, damage) => {
    const { run, file, texts } = recorded();
    const before = texts();
    damage(file);
    expect([run('--check').code, run().code, run('--check').code]).toEqual([1, 0, 0]);
    expect(texts()).toEqual(before);
  });

  test("other people's files are neither removed nor overwritten", () => {
    const { run, folder } = recorded();
    writeFileSync(join(folder, 'access/README.md'), 'ours');
    mkdirSync(join(folder, 'docs'));
    writeFileSync(join(folder, 'docs/security.md'), 'ours');
    expect([run().code, existsSync(join(folder, 'access/README.md'))]).toEqual([0, true]);
    expect(cli(folder, 'record', 'deploy.yaml', '--out', 'docs')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('not part of a record'),
    });
  });
});

describe('--codeowners', () => {
  const withFile = (text) => {
    const { folder, run } = recordedFolder(BASE, CONFIG);
    const file = join(folder, '.github/CODEOWNERS');
    mkdirSync(join(folder, '.github'));
    writeFileSync(file, text);
    return {
      file,
      read: () => readFileSync(file, 'utf8'),
      run: (...flags) => run('--codeowners', '.github/CODEOWNERS', ...flags),
    };
  };

  test('keeps one block, and the rest of the file', () => {
    const { run, read, file } = withFile('* @acme/all\r\n');
    expect([run('--check').code, run().code, run('--check').code]).toEqual([1, 0, 0]);
    const text = read();
    expect(text).toMatch(/^\* @acme\/all\r\n\r\n# BEGIN/);
    expect(text).toContain('/access/ @acme/security\r\n/access/depot.md @acme/depot\r\n');
    for (const path of ['rbac.yaml', '.github/', 'package.json', 'package-lock.json', 'vendor/', 'sync.yaml'])
      expect(text).toContain(`\n/${path} @acme/security`);

    writeFileSync(file, `${text.replace('/access/shop.md', '<<<<<<< ours\r\n/access/x.md')}/src/ @acme/devs\r\n`);
    expect([run('--check').code, run().code]).toEqual([1, 0]);
    expect(read()).toBe(`${text}/src/ @acme/devs\r\n`);
  });

  test.each(['* @a', '/access/shop.md', '*.md @a', '/.github/workflows/ @a'])('refuses %j after the block', (line) => {
    const { run, file } = withFile('');
    run();
    appendFileSync(file, `${line}\n`);
    expect(run('--check')).toMatchObject({ code: 2, stderr: expect.stringContaining('move the rule above') });
  });

  test('needs owners', () => {
    expect(recordedFolder(BASE, {}).run('--codeowners', 'CODEOWNERS')).toMatchObject({ code: 2 });
  });
});

test.each([
  [{ security: { reviewers: ['@a'], places: [{ cluster: 'prod' }] } }, /give one 'default: true'/],
  [{ b: { reviewers: ['@a'], default: true } }, /both the default/],
  [{ '../b': { reviewers: ['@a'], places: [{ cluster: 'prod' }] } }, /names a file/],
  [{ b: { reviewers: ['@a'] } }, /owns nothing/],
  [{ b: { reviewers: [], places: [{ cluster: 'prod' }] } }, /reviewers/],
  [{ b: { reviewers: ['@a\n* @b'], places: [{ cluster: 'prod' }] } }, /is not a reviewer/],
  [{ b: { reviewers: ['@a'], places: [{ project: 'p-1' }] } }, /'shop' and 'b' both have project/],
  [{ b: { reviewers: ['@a'], places: [{ project: 'p-11' }] } }, /rbac.yaml:1.*did you mean 'p-1'/],
])('refuses the owners %j', (owners, message) => {
  expect(recordedFolder(BASE, withOwners(owners)).run()).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
