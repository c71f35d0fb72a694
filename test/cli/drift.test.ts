import { marked } from 'marked';
import { userNameFor } from '../../src/platforms/rancher/ownership/system-users';
import { cli } from '../support/cli';
import {
  asWritten,
  DEVS,
  devsBinding,
  driftAfter,
  IN_PROD,
  named,
  OPS,
  PAYMENTS,
  PROD,
  removeFrom,
  VIEWER,
} from '../support/drift';
import { folderWith } from '../support/files';
import {
  generatedExport,
  generatedListings,
  groupSubject,
  liveBinding,
  liveClusterBinding,
  liveProject,
  liveProjectBinding,
  liveRancher,
  liveRbac,
  localUser,
  projectIdOf,
  rule,
} from '../support/generated-export';
import { initWith } from '../support/repository';

describe('no drift', () => {
  test.each<[string, any]>([
    ["Rancher's own objects", () => {}],
    [
      'user fields that Rancher fills in',
      ({ git, local }) => {
        const both = { userName: 'u-lee', userPrincipalName: 'okta_user://lee' };
        local.push(liveClusterBinding(PROD, 'a', 'nodes-view', both), liveClusterBinding(PROD, 'b', 'view', both));
        git.push(asWritten(liveClusterBinding(PROD, 'a', 'nodes-view', { userName: 'u-lee' })));
        git.push(asWritten(liveClusterBinding(PROD, 'b', 'view', { userPrincipalName: 'okta_user://lee' })));
      },
    ],
    [
      'the used part of a quota',
      ({ git, local }) => {
        named(git, PAYMENTS).spec.resourceQuota = { limit: { pods: '9' } };
        named(local, PAYMENTS).spec.resourceQuota = { limit: { pods: '9' }, usedLimit: { pods: '2' } };
      },
    ],
    ['the order of verbs', ({ local }) => named(local, VIEWER).rules[0].verbs.reverse()],
    ['a label that another tool adds', ({ local }) => (named(local, VIEWER).metadata.labels = { backup: 'yes' })],
    [
      'a sync wave and our own annotations before the first sync',
      ({ git }) =>
        (named(git, VIEWER).metadata.annotations = { 'argocd.argoproj.io/sync-wave': '1', 'cdk8s-rbac/reason': 'x' }),
    ],
    [
      "a subject's default group, and aggregated rules",
      ({ git, prod }) => {
        const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { a: 'b' } }] };
        prod.push(liveRbac('ClusterRole', 'all', { aggregationRule, rules: [rule(['get'], ['pods'])] }));
        git.push(asWritten(liveRbac('ClusterRole', 'all', { aggregationRule }), IN_PROD));
        prod.push(liveBinding('all', 'all', groupSubject('ops')));
        git.push(asWritten(liveBinding('all', 'all', { kind: 'Group', name: 'ops' }), IN_PROD));
      },
    ],
    [
      'a new user, the system user of a cluster, and the agent',
      ({ local, prod }) => {
        local.push(liveRancher('User', 'u-new'));
        local.push(liveRancher('GlobalRoleBinding', 'grb-new01', { globalRoleName: 'user', ...localUser('u-new') }));
        const agent = userNameFor(`system://${PROD}`);
        local.push(liveClusterBinding(PROD, `${agent}-admin`, 'cluster-owner', localUser(agent)));
        prod.push(liveRbac('ClusterRole', 'cattle-admin', { rules: [rule(['*'], ['*'], ['*'])] }));
        prod.push(
          liveBinding('cattle-admin-binding', 'cattle-admin', {
            kind: 'ServiceAccount',
            name: 'cattle',
            namespace: 'cattle-system',
          }),
        );
      },
    ],
    ['a placeholder that fits', ({ git }) => (devsBinding(git).groupPrincipalName = 'okta_group://${TEAM}-Devs')],
  ])('%s', (_, edit) => {
    expect(driftAfter(edit)).toMatchObject({ code: 0, notCompared: [] });
  });
});

describe('made by hand', () => {
  test('a binding has the access that it adds', () => {
    const { code, unmanaged } = driftAfter(({ local }) =>
      local.push(liveClusterBinding(PROD, 'x', 'cluster-owner', OPS)),
    );
    expect(code).toBe(1);
    expect(unmanaged).toMatchObject([{ object: 'ClusterRoleTemplateBinding/x', cluster: 'local', namespace: PROD }]);
    expect(unmanaged[0].gained[0]).toMatchObject({
      subject: 'okta_group://Ops',
      place: 'cluster prod',
      risk: expect.any(String),
    });
  });

  test('the generated bindings of a hand-made binding neither hide it nor repeat it', () => {
    const { found, unmanaged } = driftAfter(({ git }) => removeFrom(git, devsBinding(git)));
    expect(Object.keys(found)).toEqual(['unmanaged']);
    expect(unmanaged).toHaveLength(1);
    expect(unmanaged[0].gained[0]).toMatchObject({ subject: DEVS, rules: [{ resources: ['pods'] }] });
  });

  test.each<[string, any]>([
    [
      "a creator's name for another user",
      liveProjectBinding(PROD, PAYMENTS, 'creator-edit', 'edit', localUser('u-eve')),
    ],
    ["a system user's name for a person", liveClusterBinding(PROD, 'u-ana-admin', 'cluster-owner', localUser('u-ana'))],
    [
      'a second admin',
      liveRancher('GlobalRoleBinding', 'grb-abcde', { globalRoleName: 'admin', ...localUser('u-ana') }),
    ],
    ['a default role for a group', liveRancher('GlobalRoleBinding', 'grb-abcde', { globalRoleName: 'user', ...OPS })],
  ])("%s is not Rancher's own", (_, object) => {
    const { found } = driftAfter(({ local }) => local.push(object));
    expect(found).toEqual({ unmanaged: [`${object.kind}/${object.metadata.name}`] });
  });

  describe('a binding to a default global role', () => {
    const at = (time) => ({ creationTimestamp: `2026-01-05T${time}Z` });
    const BY_API = { annotations: { 'field.cattle.io/creatorId': 'user-first' } };
    const lists = (role) => ({
      annotations: { 'authz.management.cattle.io/creator-role-bindings': `{"required":["${role}"]}` },
    });
    const user = (metadata = {}) => liveRancher('User', 'u-kim', {}, { ...at('09:00:00'), ...metadata });
    const binding = (metadata) =>
      liveRancher('GlobalRoleBinding', 'grb-kim01', { globalRoleName: 'user', ...localUser('u-kim') }, metadata);
    const found = (objects) => driftAfter(({ local }) => local.push(...objects)).found;

    test.each([
      ['is not among the roles of the first login', [user(lists('user-base')), binding(at('09:00:01'))]],
      ['was given again by a person', [user(lists('user')), binding({ ...at('15:00:00'), ...BY_API })]],
      ['is much newer than a local user', [user(), binding({ ...at('15:00:00'), ...BY_API })]],
      ['is much newer than a local user, and has no creator', [user(), binding(at('15:00:00'))]],
    ])('that %s', (_, objects) => expect(found(objects)).toEqual({ unmanaged: ['GlobalRoleBinding/grb-kim01'] }));

    test("that is much newer than the user's first binding, if users are not exported", () => {
      const base = { globalRoleName: 'user-base', ...localUser('u-kim') };
      const objects = [liveRancher('GlobalRoleBinding', 'grb-kim00', base, at('09:00:00')), binding(at('15:00:00'))];
      const { unmanaged } = driftAfter(({ local }) => {
        for (const each of local.filter(({ kind }) => kind === 'User')) removeFrom(local, each);
        local.push(...objects);
      }).found;
      expect(unmanaged).toContain('GlobalRoleBinding/grb-kim01');
    });

    test.each([
      ['the first login', [user(lists('user')), binding(at('15:00:00'))]],
      ['a local user', [user(), binding({ ...at('09:00:01'), ...BY_API })]],
    ])("is Rancher's own if it came with %s", (_, objects) => expect(found(objects)).toEqual({}));
  });

  test('a project has the access of its creator', () => {
    const { unmanaged } = driftAfter(({ local }) =>
      local.push(
        liveProject(PROD, 'p-new01', 'Shadow', { annotations: { 'field.cattle.io/creatorId': 'u-ana' } }),
        liveProjectBinding(PROD, 'p-new01', 'creator-project-owner', 'project-owner', localUser('u-ana')),
      ),
    );
    expect(unmanaged).toMatchObject([{ object: 'Project/p-new01' }]);
    expect(unmanaged[0].gained[0]).toMatchObject({ subject: 'u-ana', role: 'RoleTemplate/project-owner' });
  });

  test('a ClusterRole whose rules the controller has copied to an aggregating role', () => {
    const { unmanaged } = driftAfter(({ git, prod }) => {
      const aggregationRule = { clusterRoleSelectors: [{ matchLabels: { a: 'b' } }] };
      const rules = () => [rule(['get'], ['secrets'])];
      const binding = liveBinding('all', 'all', groupSubject('ops'));
      prod.push(binding, liveRbac('ClusterRole', 'all', { aggregationRule, rules: rules() }));
      git.push(asWritten(binding, IN_PROD), asWritten(liveRbac('ClusterRole', 'all', { aggregationRule }), IN_PROD));
      prod.push(liveRbac('ClusterRole', 'extra', { rules: rules() }, { labels: { a: 'b' } }));
    });
    expect(unmanaged).toMatchObject([{ object: 'ClusterRole/extra', gained: [{ subject: 'ops' }] }]);
  });

  test("a subject that is added to Kubernetes' own cluster-admin binding", () => {
    const labels = { 'kubernetes.io/bootstrapping': 'rbac-defaults' };
    const stock = () => liveBinding('cluster-admin', 'cluster-admin', groupSubject('system:masters'), { labels });
    expect(driftAfter(({ prod }) => prod.push(stock())).code).toBe(0);
    const edited = stock();
    edited.subjects.push(groupSubject('ops'));
    expect(driftAfter(({ prod }) => prod.push(edited)).modified).toMatchObject([
      { cluster: PROD, gained: [{ subject: 'ops' }] },
    ]);
  });

  describe("under 'existing'", () => {
    const object = liveClusterBinding(PROD, 'x', 'nodes-view', OPS);
    const withExisting = (listed, live = object) =>
      driftAfter(({ local }) => local.push(live), { 'rbac.yaml': 'existing: [theirs.yaml]', 'theirs.yaml': listed });

    test('it is no drift until it changes', () => {
      expect(withExisting([object])).toMatchObject({ code: 0, counts: { existing: 1 } });
      const { modified } = withExisting([object], { ...object, roleTemplateName: 'cluster-owner' });
      expect(modified).toMatchObject([
        { fields: [{ field: '/roleTemplateName', git: 'nodes-view', live: 'cluster-owner' }] },
      ]);
      expect(modified[0].gained).not.toEqual([]);
    });

    test('a whole export there excuses nothing', () => {
      expect(withExisting([...generatedExport().local, object]).found).toEqual({
        unmanaged: ['ClusterRoleTemplateBinding/x'],
      });
    });
  });
});

describe('modified', () => {
  test('a widened role shows the field, and who gains', () => {
    const { found, modified, run } = driftAfter(({ local }) =>
      named(local, VIEWER).rules.push(rule(['get'], ['secrets'])),
    );
    expect(found).toEqual({ modified: [`RoleTemplate/${VIEWER}`] });
    expect(modified[0]).toMatchObject({ file: 'git.yaml', fields: [{ field: '/rules' }], lost: [] });
    expect(new Set(modified[0].gained.map(({ subject }) => subject))).toEqual(
      new Set([DEVS, 'okta_group://Search-Devs']),
    );
    expect(run().stdout).toMatch(
      /\(App Viewer\).*\n.*only live: .*secrets.*\n.*Payments-Devs has more than Git gives.*get on secrets/,
    );
  });

  test('a narrowed role shows who loses', () => {
    const { modified } = driftAfter(({ git }) => named(git, VIEWER).rules.push(rule(['get'], ['events'])));
    expect(modified[0].gained).toEqual([]);
    expect(modified[0].lost[0].rules).toMatchObject([{ resources: ['events'] }]);
  });

  test('a built-in role that becomes a default', () => {
    const { modified } = driftAfter(({ local }) => (named(local, 'users-manage').newUserDefault = true));
    expect(modified).toMatchObject([{ object: 'GlobalRole/users-manage', fields: [{ field: '/newUserDefault' }] }]);
    expect(modified[0].gained[0].who).toBe('every new user');
  });

  test('a namespace that is in another project', () => {
    const annotations = { ...IN_PROD.annotations, 'field.cattle.io/projectId': `${PROD}:${PAYMENTS}` };
    const { modified } = driftAfter(({ git, prod }) => git.push(asWritten(named(prod, 'apps-1'), { annotations })));
    expect(modified).toMatchObject([{ object: 'Namespace/apps-1', cluster: PROD }]);
    expect(modified[0].lost.map(({ subject }) => subject)).toContain(DEVS);
  });

  test("a namespace under 'existing' that has moved", () => {
    const files = {
      'rbac.yaml': `existing: [${PROD}=ns.yaml]`,
      'ns.yaml': [
        asWritten(named(generatedExport().prod, 'apps-1'), {
          annotations: { 'field.cattle.io/projectId': `${PROD}:${projectIdOf(1)}` },
        }),
      ],
    };
    expect(driftAfter(() => {}, files).code).toBe(0);
    const { modified } = driftAfter(({ prod }) => {
      named(prod, 'apps-1').metadata.annotations['field.cattle.io/projectId'] = `${PROD}:${PAYMENTS}`;
    }, files);
    expect(modified).toMatchObject([{ object: 'Namespace/apps-1' }]);
    expect(modified[0].gained.map(({ subject }) => subject)).toContain(DEVS);
  });

  test('a stock ClusterRole that was widened, and not one that gives less', () => {
    const labels = { 'kubernetes.io/bootstrapping': 'rbac-defaults' };
    const withRules = (...rules) =>
      driftAfter(({ prod }) => prod.push(liveRbac('ClusterRole', 'system:basic-user', { rules }, { labels })));
    const review = rule(['create'], ['selfsubjectaccessreviews'], ['authorization.k8s.io']);
    expect(withRules(review).code).toBe(0);
    expect(withRules(review, rule(['get'], ['secrets'])).modified).toMatchObject([
      { object: 'ClusterRole/system:basic-user', gained: [{ subject: 'system:authenticated' }] },
    ]);
  });

  test('a check that doubts an unchanged binding adds nothing to what is at stake', () => {
    const { modified } = driftAfter(({ local }) => {
      delete named(local, PAYMENTS).status;
      named(local, VIEWER).description = 'edited';
    });
    expect(modified).toMatchObject([{ gained: [], lost: [], unknown: [] }]);
  });

  test('an Azure condition that was removed, and an action that was added', () => {
    const { assignments, definitions } = generatedListings(5);
    const condition = "@Resource[Microsoft.Storage/storageAccounts/blobServices/containers:name] StringEquals 'a'";
    const wanted = assignments.map((each, index) => (index === 3 ? { ...each, condition } : each));
    const repository = initWith({ 'az.json': JSON.stringify([...wanted, ...definitions]) }, '--from', 'az.json');
    repository.synth();
    definitions[0].permissions[0].actions.push('Microsoft.Compute/virtualMachines/delete');
    const live = folderWith({ 'az.json': JSON.stringify([...assignments, ...definitions]) });
    const { modified } = cli(repository.folder, 'drift', 'dist', '--live', live, '--format', 'json').json();
    expect(modified.map(({ fields }) => fields[0].field).sort()).toEqual(['/spec/condition', '/spec/permissions']);
    for (const { gained, unknown } of modified) expect(gained.length + unknown.length).toBeGreaterThan(0);
  });
});

describe('missing', () => {
  test('a deleted binding shows who loses, and its generated binding is left over', () => {
    const { missing, leftover } = driftAfter(({ local }) => removeFrom(local, devsBinding(local)));
    expect(missing).toHaveLength(1);
    expect(missing[0].lost[0].subject).toBe(DEVS);
    expect(leftover).toMatchObject([{ cluster: PROD, namespace: 'apps-0', gained: [{ subject: DEVS }] }]);
  });

  test('a binding that was made again under another name', () => {
    const { missing, unmanaged } = driftAfter(({ local }) => (devsBinding(local).metadata.name = 'again'));
    expect(missing).toMatchObject([{ sameGrantAs: 'ProjectRoleTemplateBinding/again', lost: [] }]);
    expect(unmanaged).toMatchObject([{ gained: [] }]);
  });

  test('an object of a cluster that was not exported is not compared, and the output says so', () => {
    const elsewhere = { annotations: { 'cdk8s-rbac/destination': 'c-other' } };
    const { code, run } = driftAfter(({ git }) =>
      git.push(asWritten(liveBinding('b', 'view', groupSubject('g')), elsewhere)),
    );
    expect(code).toBe(0);
    expect(run().stdout).toContain('Not compared: no export holds the Kubernetes RBAC of cluster c-other');
  });
});

describe('the command', () => {
  test("a note names the cluster of an export only where the file's path does not", () => {
    const { local, prod } = generatedExport();
    const notesFor = (file) =>
      cli(folderWith({ 'git.yaml': '', 'e/a.yaml': local, [file]: prod }), 'drift', 'git.yaml', '--live', 'e').stderr;
    expect(notesFor('e/b.yaml')).toContain(`from cluster ${PROD}`);
    expect(notesFor('e/prod.yaml')).not.toContain('from cluster');
  });

  test('Markdown keeps names as text', () => {
    const name = '<img src=x> [a](b) @all | **b**';
    const { run } = driftAfter(({ local }) => local.push(liveRancher('RoleTemplate', 'x', { displayName: name })));
    const { code, stdout } = run('--format', 'markdown');
    expect(code).toBe(1);
    expect(stdout).toContain('### Made by hand (1)');
    expect(marked.parse(stdout)).not.toMatch(/<img|<a |@all|<strong>b/);
  });

  test('Markdown fits in a comment', () => {
    const many = Array.from({ length: 600 }, (_, index) =>
      liveClusterBinding(PROD, `b${index}`, 'nodes-view', { groupPrincipalName: `okta_group://${index}` }),
    );
    const { stdout } = driftAfter(({ local }) => local.push(...many)).run('--format', 'markdown');
    expect(stdout.length).toBeLessThan(65_536);
    expect(stdout).toMatch(/and \d+ more objects/);
  });

  const binding = liveBinding('b', 'view', groupSubject('g'));
  const twin = { ...binding, metadata: { ...binding.metadata, uid: 'another' } };
  const cluster = liveRancher('Cluster', PROD, { spec: { displayName: 'prod' } });
  test.each([
    ['an empty export', { 'a.yaml': 'apiVersion: v1\nkind: List\nitems: []' }, ['a.yaml'], 'hold no objects'],
    ['two clusters with no names', { 'a.yaml': [binding], 'b.yaml': [twin] }, ['a.yaml', 'b.yaml'], 'CLUSTER=PATH'],
    [
      'a misspelt cluster',
      { 'a.yaml': [cluster], 'b.yaml': [binding] },
      ['a.yaml', 'prd=b.yaml'],
      "did you mean 'prod'",
    ],
    ['no export', {}, [], '--live'],
  ])('%s is refused', (_, files, live, message) => {
    const args = live.flatMap((each) => ['--live', each]);
    const { code, stderr } = cli(folderWith({ 'git.yaml': '', ...files }), 'drift', 'git.yaml', ...args);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('exports that cover nothing of Git give unknown', () => {
    const folder = folderWith({ 'git.yaml': [asWritten(binding)], 'a.yaml': [cluster] });
    expect(cli(folder, 'drift', 'git.yaml', '--live', 'a.yaml').code).toBe(3);
  });
});

test('check notes each object that Rancher owns, and no other', () => {
  const objects = generatedExport({ projects: 1 }).local.filter(({ kind }) => /Binding$|^Project$/.test(kind));
  const git = objects.map((each) => asWritten(each, { labels: each.metadata.labels }));
  const { findings } = cli(folderWith({ 'git.yaml': git }), 'check', 'git.yaml', '--format', 'json').json();
  const notes = findings.filter(({ check }) => check === 'owned-by-rancher');
  expect(new Set(notes.map(({ severity }) => severity))).toEqual(new Set(['note']));
  expect(notes.map(({ object }) => object.split('/')[1])).toEqual([
    'globalrolebinding-a',
    'local-fleet-local-owner',
    'grb-ana01',
    projectIdOf('System 0'),
    projectIdOf('Default 0'),
    'creator-project-owner',
  ]);
});

describe("Argo CD's sync options", () => {
  const drift = (inGit, live) =>
    driftAfter(({ git, local }) => {
      const options = (value) => value && { 'argocd.argoproj.io/sync-options': value };
      named(git, VIEWER).metadata.annotations = options(inGit);
      Object.assign(named(local, VIEWER).metadata.annotations, options(live));
    });

  test.each([
    ['PruneLast=true', undefined],
    ['Prune=false', 'Prune=false,PruneLast=true'],
    ['Prune=false,PruneLast=true', 'Replace=true, Prune=false'],
  ])('%s in Git and %s live are no drift', (inGit, live) => expect(drift(inGit, live).found).toEqual({}));

  test('an option of the source that is not live is drift', () => {
    expect(drift('Prune=false,PruneLast=true', 'PruneLast=true').found).toEqual({
      modified: [`RoleTemplate/${VIEWER}`],
    });
  });
});
