import { cli } from '../support/cli';
import { asWritten, DEVS, driftAfter, named, PAYMENTS, PROD, VIEWER } from '../support/drift';
import { folderWith } from '../support/files';
import {
  exportFiles,
  generatedExport,
  groupSubject,
  liveBinding,
  liveClusterBinding,
  liveProject,
  liveProjectBinding,
  liveRancher,
  liveRbac,
  localUser,
  rule,
} from '../support/generated-export';
import { driftedIn, initWith } from '../support/repository';

const STOCK = { labels: { 'kubernetes.io/bootstrapping': 'rbac-defaults' } };
const SECRETS = rule(['get'], ['secrets']);
const EVE = { kind: 'User', name: 'u-eve' };
const account = (namespace, name) => ({ kind: 'ServiceAccount', namespace, name });
const onNamed = (verb, group, resource, ...resourceNames) => ({ ...rule([verb], [resource], [group]), resourceNames });
const labelOf = ({ kind, metadata }) => `${kind}/${metadata.name}`;

describe('a name or a label hides no grant', () => {
  const bootstrapping = { labels: { 'authz.management.cattle.io/bootstrapping': 'admin-user' } };
  const fleet = { userName: 'u-mo773yttt4', userPrincipalName: 'system://provisioning/fleet-local/local' };
  test.each<[string, string, any]>([
    ['prod', 'unmanaged', liveBinding('system:admins', 'cluster-admin', groupSubject('system:authenticated'), STOCK)],
    ['prod', 'unmanaged', liveBinding('crb-abcdefg234', 'cluster-admin', EVE)],
    ['prod', 'unmanaged', liveBinding('fleet', 'cluster-admin', account('cattle-fleet-system', 'fleet-agent'))],
    ['prod', 'modified', liveBinding('cattle-admin-binding', 'cluster-admin', account('cattle-system', 'cattle'))],
    ['prod', 'modified', liveRbac('ClusterRole', 'system:controller:ttl-controller', { rules: [SECRETS] }, STOCK)],
    ['local', 'modified', liveRbac('ClusterRole', 'cattle-unauthenticated', { rules: [SECRETS] })],
    ['local', 'modified', liveBinding('grb-u-ana-view', 'u-ana-view', EVE)],
    ['local', 'unmanaged', liveRancher('RoleTemplate', 'mine', { builtin: true, projectCreatorDefault: true })],
    [
      'local',
      'unmanaged',
      liveRancher('GlobalRoleBinding', 'b', { globalRoleName: 'admin', ...localUser('u-eve') }, bootstrapping),
    ],
    ['local', 'unmanaged', liveClusterBinding(PROD, `${PROD}-fleet-local-owner`, 'cluster-owner', fleet)],
    ['local', 'unmanaged', liveClusterBinding(PROD, 'u-abcdefg234-admin', 'cluster-owner', localUser('u-abcdefg234'))],
    ['local', 'unmanaged', liveClusterBinding(PROD, 'creator-cluster-owner', 'cluster-owner', localUser('u-eve'))],
    ['local', 'unmanaged', liveProjectBinding(PROD, PAYMENTS, 'creator-admin', 'admin', localUser('u-ana'))],
  ])('in %s, as %s (row %#)', (cluster, section, object) => {
    const { code, found } = driftAfter((objects) => objects[cluster].push(object));
    expect([code, found]).toEqual([1, { [section]: [labelOf(object)] }]);
  });

  test('a rule that is added to a built-in role', () => {
    const { modified } = driftAfter(({ local }) => named(local, 'user').rules.push(SECRETS));
    expect(modified).toMatchObject([{ object: 'GlobalRole/user', fields: [{ field: '/rules' }] }]);
    expect(modified[0].gained.map(({ subject }) => subject)).toContain('u-ana');
  });

  test('a subject that is added to a generated binding is no reason to delete it', () => {
    const { found, modified } = driftAfter(({ prod }) => named(prod, 'globaladmin-user-first').subjects.push(EVE));
    expect(found).toEqual({ modified: ['ClusterRoleBinding/globaladmin-user-first'] });
    expect(modified[0].gained.map(({ subject }) => subject)).toEqual(['u-eve']);
  });

  test('a label that aggregates a generated role into a stock one', () => {
    const labels = { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' };
    const { modified } = driftAfter(({ prod }) => (named(prod, VIEWER).metadata.labels = labels));
    expect(modified).toMatchObject([{ object: `ClusterRole/${VIEWER}`, fields: [{ live: 'true' }] }]);
  });

  test("another user's name beside the principal that Git gives", () => {
    const { found } = driftAfter(({ git, local }) => {
      const subject = { userPrincipalName: 'okta_user://lee' };
      git.push(asWritten(liveClusterBinding(PROD, 'b', 'nodes-view', subject)));
      local.push(liveClusterBinding(PROD, 'b', 'nodes-view', { ...subject, userName: 'u-ana' }));
    });
    expect(found).toEqual({ modified: ['ClusterRoleTemplateBinding/b'] });
  });
});

describe('what Rancher generates is no drift', () => {
  test('for a user, a machine and a Fleet workspace', () => {
    const impersonator = 'cattle-impersonation-u-ana';
    const inWorkspace = { namespace: 'fleet-default' };
    const inRole = (binding) => ({ ...binding, roleRef: { ...binding.roleRef, kind: 'Role' } });
    const { found } = driftAfter(({ git, local }) => {
      const permissions = { resourceRules: [SECRETS], workspaceVerbs: ['get'] };
      const own = [
        liveRancher('GlobalRole', 'fleet', { inheritedFleetWorkspacePermissions: permissions }),
        liveRancher('GlobalRoleBinding', 'ops', { globalRoleName: 'fleet', groupPrincipalName: 'ops' }),
      ];
      const labels = { 'authz.management.cattle.io/grb-owner': 'ops' };
      git.push(...own.map((each) => asWritten(each)));
      local.push(
        ...own,
        liveRbac('ClusterRole', 'fleet-fwcr', { rules: [SECRETS] }),
        liveBinding('ops', 'fleet-fwcr', groupSubject('ops'), { ...inWorkspace, labels }),
        liveRbac('ClusterRole', 'fleet-fwv', {
          rules: [onNamed('get', 'management.cattle.io', 'fleetworkspaces', 'fleet-default')],
        }),
        liveBinding('ops-fwv', 'fleet-fwv', groupSubject('ops'), { labels }),
        liveRbac('ClusterRole', 'u-ana-view', { rules: [onNamed('get', 'management.cattle.io', 'users', 'u-ana')] }),
        liveBinding('grb-u-ana-view', 'u-ana-view', { kind: 'User', name: 'u-ana' }),
        liveRbac('ClusterRole', impersonator, { rules: [onNamed('impersonate', '', 'users', 'u-ana')] }),
        liveBinding(impersonator, impersonator, account('cattle-impersonation-system', impersonator)),
        liveRbac('Role', 'a-machine-plan', { rules: [onNamed('get', '', 'secrets', 'a-machine-plan')] }, inWorkspace),
        inRole(
          liveBinding('a-machine-plan', 'a-machine-plan', account('fleet-default', 'a-machine-plan'), inWorkspace),
        ),
      );
    });
    expect(found).toEqual({});
  });

  test.each([
    ['u-ana', {}],
    ['u-eve', { modified: ['RoleBinding/fleetworkspace-admin-binding-w'] }],
  ])('for the creator of a Fleet workspace, and only for them: %s', (name, drifted) => {
    const { found } = driftAfter(({ local }) =>
      local.push(
        liveRancher('FleetWorkspace', 'w', {}, { annotations: { 'field.cattle.io/creatorId': 'u-ana' } }),
        liveBinding(
          'fleetworkspace-admin-binding-w',
          'fleetworkspace-admin',
          { kind: 'User', name },
          { namespace: 'w' },
        ),
      ),
    );
    expect(found).toEqual(drifted);
  });

  test.each([
    ['inherited', {}],
    ['other', { undecided: ['ClusterRoleTemplateBinding/crtb-grb-aaaaaaaaaa'] }],
  ])('for an inherited external template whose ClusterRole is not exported, bound as %s', (bound, drifted) => {
    const { found } = driftAfter(({ git, local }) => {
      const own = [
        ...['inherited', 'other'].map((name) =>
          liveRancher('RoleTemplate', name, { context: 'cluster', external: true }),
        ),
        liveRancher('GlobalRole', 'wide', { inheritedClusterRoles: ['inherited'] }),
        liveRancher('GlobalRoleBinding', 'ops', { globalRoleName: 'wide', groupPrincipalName: 'ops' }),
      ];
      git.push(...own.map((each) => asWritten(each)));
      const generated = liveClusterBinding(PROD, 'crtb-grb-aaaaaaaaaa', bound, { groupPrincipalName: 'ops' });
      generated.metadata.labels = { 'authz.management.cattle.io/grb-owner': 'ops' };
      local.push(...own, generated);
    });
    expect(found).toEqual(drifted);
  });

  describe('under aggregated-roletemplates', () => {
    const LABEL = 'management.cattle.io/aggregates';
    const role = (name, fields) =>
      liveRbac('ClusterRole', name, fields, {
        labels: { [LABEL]: name, 'authz.cluster.cattle.io/clusterrole-owner': 'x' },
      });
    const aggregator = (name, members, rules) =>
      role(`${name}-aggregator`, {
        aggregationRule: {
          clusterRoleSelectors: [name, ...members].map((member) => ({ matchLabels: { [LABEL]: member } })),
        },
        rules,
      });
    const ops = groupSubject('ops');
    const owned = { labels: { 'authz.cluster.cattle.io/prtb-owner-b': 'true' } };
    const drift = (edit = (_objects) => {}) =>
      driftAfter(
        (objects) => {
          const own = [
            liveRancher('RoleTemplate', 'parent', { context: 'project', rules: [SECRETS] }),
            liveRancher('RoleTemplate', 'child', { context: 'project', roleTemplateNames: ['parent'] }),
            liveProjectBinding(PROD, PAYMENTS, 'b', 'child', { groupPrincipalName: 'ops' }),
          ];
          objects.git.push(...own.map((each) => asWritten(each)));
          objects.prod.push(
            role('parent', { rules: [SECRETS] }),
            aggregator('parent', [], [SECRETS]),
            role('child', {}),
            aggregator('child', ['parent-aggregator'], [SECRETS]),
            liveBinding('rb-aaaaaaaaaa', 'child-aggregator', ops, { namespace: 'apps-0', ...owned }),
          );
          objects.local.push(
            ...own,
            role('parent-project-mgmt', { rules: [SECRETS] }),
            aggregator('parent-project-mgmt', [], [SECRETS]),
            aggregator('child-project-mgmt', ['parent-project-mgmt-aggregator'], [SECRETS]),
            liveBinding('rb-bbbbbbbbbb', 'child-project-mgmt-aggregator', ops, {
              namespace: `${PROD}-${PAYMENTS}`,
              ...owned,
            }),
            liveRbac('ClusterRole', `${PROD}-clustermember`, {
              rules: [onNamed('get', 'management.cattle.io', 'clusters', PROD)],
            }),
            liveBinding('crb-cccccccccc', `${PROD}-clustermember`, ops, {
              labels: { [`${PROD}-${PAYMENTS}_b`]: 'true' },
            }),
          );
          edit(objects);
        },
        { 'rbac.yaml': 'rancherFeatures: { aggregated-roletemplates: true }' },
      );

    test('as it is generated', () => expect(drift().found).toEqual({}));

    test('for a template that is retired or gone, until something binds that', () => {
      const left = [role('gone', { rules: [SECRETS] }), aggregator('gone', [], [SECRETS])];
      expect(drift(({ prod }) => prod.push(...left)).found).toEqual({});
      const { found } = drift(({ prod }) => prod.push(...left, liveBinding('mine', 'gone-aggregator', ops)));
      expect(found.unmanaged).toEqual(expect.arrayContaining(['ClusterRole/gone', 'ClusterRoleBinding/mine']));
    });

    test('but a widened member is, and its aggregators and their bindings are not', () => {
      const { found, modified } = drift(({ prod }) => {
        for (const name of ['parent', 'parent-aggregator', 'child-aggregator'])
          named(prod, name).rules.push(rule(['get'], ['pods']));
      });
      expect(found).toEqual({ modified: ['ClusterRole/parent'] });
      expect(modified[0].gained).toMatchObject([{ subject: 'ops', rules: [{ resources: ['pods'] }] }]);
    });

    test('but a role that takes the label of another is', () => {
      const { found } = drift(({ prod }) => (named(prod, VIEWER).metadata.labels = { [LABEL]: 'child' }));
      expect(found).toEqual({ modified: [`ClusterRole/${VIEWER}`] });
    });
  });
});

describe('after init', () => {
  const attribute = (name, ...groups) =>
    liveRancher('UserAttribute', name, {
      GroupPrincipals: { okta: { Items: groups.map((group) => ({ metadata: { name: group } })) } },
    });
  const exported = () => {
    const objects = generatedExport();
    objects.local.push(attribute('u-ana'), liveProject(PROD, 'p-plain', 'Plain'));
    objects.prod.push(
      liveRbac('ClusterRole', 'fleet-agent', { rules: [SECRETS] }),
      liveBinding('fleet-agent', 'fleet-agent', account('cattle-fleet-system', 'fleet-agent')),
    );
    return objects;
  };
  let repository;
  beforeAll(() => {
    repository = initWith(exportFiles(exported()), '--from', 'exports');
    repository.synth();
  });
  const drift = (edit) => {
    const objects = exported();
    edit(objects);
    const { code, json } = cli(
      repository.folder,
      'drift',
      'dist',
      '--live',
      folderWith(exportFiles(objects)),
      '--format',
      'json',
    );
    return { code, found: driftedIn(json()), notCompared: json().notCompared };
  };

  test("Rancher's software is recorded and named, and is no drift", () => {
    expect(repository.read('existing/prod/software.yaml').match(/^kind: .*/gm)).toHaveLength(2);
    expect(repository.stderr).toMatch(/by their names and labels alone.*ClusterRoleBinding\/fleet-agent/);
    expect(drift(() => {})).toEqual({ code: 0, found: {}, notCompared: [] });
  });

  test.each<[string, any]>([
    ['ClusterRole/fleet-agent', ({ prod }) => named(prod, 'fleet-agent').rules.push(rule(['*'], ['*']))],
    ['User/u-ana', ({ local }) => named(local, 'u-ana').principalIds.push('okta_user://eve')],
    ['UserAttribute/u-ana', ({ local }) => local.push(attribute('u-ana', DEVS))],
    [
      'Project/p-plain',
      ({ local }) => {
        named(local, 'p-plain').metadata.annotations['field.cattle.io/creatorId'] = 'u-eve';
        local.push(liveProjectBinding(PROD, 'p-plain', 'creator-project-owner', 'project-owner', localUser('u-eve')));
      },
    ],
  ])('a change to %s shows', (object, edit) => expect(drift(edit).found).toEqual({ modified: [object] }));

  test('a group that has no access is no change', () => {
    expect(drift(({ local }) => local.push(attribute('u-ana', 'okta_group://Choir'))).found).toEqual({});
  });

  test('a new user and a new namespace are named, and fail nothing', () => {
    const { code, notCompared } = drift(({ local, prod }) => {
      local.push(attribute('u-new', DEVS));
      prod.push({
        ...named(prod, 'apps-0'),
        metadata: { ...named(prod, 'apps-0').metadata, name: 'apps-new', uid: 'new' },
      });
    });
    expect([code, notCompared]).toEqual([0, [expect.stringContaining('u-new'), expect.stringContaining('apps-new')]]);
  });
});
