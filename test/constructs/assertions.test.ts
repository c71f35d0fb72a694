import { ApiObject, Chart, JsonPatch, Lazy } from 'cdk8s';
import { azure, bundles, Principal, rancher, Rbac, Resource, Rules, Verb } from '../../src';
import { Synthesis } from '../../src/synth/synthesis';
import { newApp } from '../support/app';

const cluster = rancher.Cluster.fromId('c-m-7k2qx9fd');
const [team, audit] = [Principal.oktaGroup('Payments'), Principal.oktaGroup('Auditors')];
const secrets = { verb: Verb.GET, resource: Resource.SECRETS };
const here = { cluster: cluster.id };

function setUp() {
  const { app, chart } = newApp();
  const rbac = Rbac.of(app);
  const project = new rancher.Project(chart, 'payments', { cluster });
  const role = new rancher.RoleTemplate(chart, 'viewer', { context: rancher.Context.PROJECT });
  role.allowRead(Resource.PODS, Resource.custom('cert-manager.io', 'certificates'));
  const binding = project.grant(role, team);
  const api = project.addNamespace('payments-api');
  const ci = api.addServiceAccount('ci').principal;
  api.grant(bundles.StandardRoles.ciDeployer(chart), ci);
  return { app, chart, rbac, project, role, binding, api, ci };
}

describe('assertCan', () => {
  test('passes for access throughout the place, and otherwise gives the nearest miss', () => {
    const { rbac, ci } = setUp();
    rbac.assertCan({ principal: ci, ...secrets, ...here, namespace: 'payments-api' });
    expect(() => rbac.assertCan({ principal: ci, ...secrets, ...here })).toThrow(
      /they cannot:\n {2}granted in namespace payments-api/,
    );
    expect(() =>
      rbac.assertCan({ principal: team, verb: Verb.DELETE, resource: Resource.PODS, project: 'payments' }),
    ).toThrow(/nearest rule.*viewer/);
  });

  test('fails on unknown, and on a misspelt resource that a wildcard allows', () => {
    const { chart, rbac, role } = setUp();
    role.inherit(rancher.RoleTemplate.fromName('elsewhere'));
    expect(() => rbac.assertCan({ principal: team, ...secrets, project: 'payments' })).toThrow(
      /unknown:\n.*'elsewhere'/,
    );
    cluster.grant(chart, rancher.BuiltInTemplate.CLUSTER_OWNER, audit);
    expect(() =>
      rbac.assertCan({ principal: audit, verb: Verb.GET, resource: Resource.custom('', 'secret'), ...here }),
    ).toThrow("'secrets'");
  });
});

describe('assertCannot', () => {
  test.each([
    ['a cluster', here],
    ['a project', { project: 'payments' }],
    ['no place', {}],
  ])('fails on access in one namespace of %s, with the path', (_, place) => {
    const { rbac, ci } = setUp();
    rbac.assertCannot({ principal: team, ...secrets, ...place });
    expect(() => rbac.assertCannot({ principal: ci, ...secrets, ...place })).toThrow(
      /can get secrets in namespace payments-api.*standard-ci-deployer/,
    );
  });

  test('fails on access to one object, by one verb or to one resource of those asked about', () => {
    const { rbac, role } = setUp();
    role.allow([Verb.GET], Resource.SECRETS.named('one'));
    const ask = (verb, resource) => () => rbac.assertCannot({ principal: team, verb, resource, ...here });
    expect(ask(Verb.GET, Resource.SECRETS)).toThrow('secrets named one');
    expect(ask(Verb.ALL, Resource.PODS)).toThrow('they can');
    expect(ask(Verb.LIST, Resource.ALL)).toThrow('they can');
    expect(ask(Verb.GET, Resource.SECRETS.named('two'))).not.toThrow();
  });

  test('fails on the other verb that opens a shell', () => {
    const { rbac, role } = setUp();
    const resource = Resource.PODS.subresource('exec');
    role.allow([Verb.GET], resource);
    expect(() => rbac.assertCannot({ principal: team, verb: Verb.CREATE, resource, ...here })).toThrow(
      'can get pods/exec',
    );
  });

  test('counts further groups, stock bindings and the superusers', () => {
    const { chart, rbac } = setUp();
    rancher.BuiltInGlobalRole.ADMIN.grant(chart, audit);
    expect(() => rbac.assertCannot({ principal: team, groups: [audit], ...secrets, ...here })).toThrow('Auditors');
    expect(() => rbac.assertCannot({ principal: team, verb: Verb.GET, resource: Resource.url('/version') })).toThrow(
      'they can',
    );
    expect(() => rbac.assertCannot({ principal: Principal.rancherGroup('system:masters'), ...secrets })).toThrow(
      'bypasses',
    );
  });

  test('passes where a wildcard or a membership does not reach', () => {
    const { rbac, role, ci } = setUp();
    role.allow([Verb.DELETE], Resource.ALL);
    rbac.assertCannot({ principal: team, verb: Verb.DELETE, resource: Resource.PRIORITY_CLASSES, ...here });
    rbac.assertCannot({ principal: ci, ...secrets, ...here, namespace: 'kube-system' });
    rbac.assertCannot({ principal: ci, ...secrets, cluster: 'c-m-bbbbbbbb', allowUnknownNames: true });
    rbac.assertCannot({ principal: Principal.serviceAccount('payments-api', 'default'), ...secrets, ...here });
    const getCluster = (id) => () =>
      rbac.assertCannot({
        principal: team,
        verb: Verb.GET,
        resource: Resource.custom('management.cattle.io', 'clusters').named(id),
        cluster: 'local',
      });
    expect(getCluster('c-m-bbbbbbbb')).not.toThrow();
    expect(getCluster(cluster.id)).toThrow('they can');
  });

  test('looks for a namespace in every cluster, if none is given', () => {
    const { rbac, ci } = setUp();
    expect(() => rbac.assertCannot({ principal: ci, ...secrets, namespace: 'payments-api' })).toThrow('they can');
  });

  test('fails on an unknown role, and on a namespace that may be in the project', () => {
    const { rbac, role } = setUp();
    expect(() =>
      rbac.assertCannot({ principal: team, verb: Verb.GET, resource: Resource.PODS, ...here, namespace: 'other' }),
    ).toThrow('unknown');
    role.inherit(rancher.RoleTemplate.fromName('elsewhere'));
    expect(() => rbac.assertCannot({ principal: team, ...secrets, ...here })).toThrow(/unknown:\n.*'elsewhere'/);
  });

  test.each([
    [{ principal: Principal.oktaGroup('Paymnets') }, "'okta_group://Payments'?"],
    [{ principal: Principal.oktaGroup('payments') }, "'okta_group://Payments'?"],
    [{ principal: Principal.oktaUser('Payments') }, "the group 'okta_group://Payments'?"],
    [{ principal: Principal.serviceAccount('payments-api', 'cd') }, 'payments-api:ci'],
    [{ principal: Principal.oktaGroup('Strangers') }, "under 'groups'"],
    [{ groups: [Principal.oktaGroup('Strangers')] }, "under 'groups'"],
    [{ cluster: 'c-m-7k2qx9df' }, "'c-m-7k2qx9fd'?"],
    [{ cluster: 'production' }, "no cluster 'production'"],
    [{ cluster: 'c-m-bbbbbbbb' }, "no cluster 'c-m-bbbbbbbb'"],
    [{ namespace: 'payments-apo' }, "'payments-api'?"],
    [{ verb: Verb.custom('read') }, "'get'"],
    [{ resource: Resource.custom('', 'secret') }, "'secrets'"],
    [{ resource: Resource.custom('apps', 'secrets') }, 'the core group'],
    [{ resource: Resource.custom('', 'nonsense') }, 'nonsense'],
    [{ resource: Resource.PODS.subresource('logs') }, "'pods/log'"],
    [{ resource: Resource.custom('cert-manager.io', 'certificate') }, "'certificates'"],
    [{ resource: Resource.custom('certmanager.io', 'certificates') }, "'cert-manager.io'"],
    [{ resource: Resource.custom('certmanager.io', 'certificate') }, "'cert-manager.io'"],
    [{ principal: Principal.serviceAccount('paymnets-api', 'default') }, "'payments-api'?"],
    [{ principal: Principal.rancherGroup('system:serviceaccounts:paymnets-api') }, "'payments-api'?"],
  ])('does not pass for a wrong name (%#)', (wrong: any, advice) => {
    const { rbac } = setUp();
    const question = { principal: team, ...secrets, ...here, ...wrong };
    expect(() => rbac.assertCannot(question)).toThrow(advice);
    rbac.assertCannot({ ...question, allowUnknownNames: true });
  });

  test.each([
    [{ project: 'paymnets' }, "'payments'?"],
    [{ cluster: 7 }, 'must be a Cluster'],
    [{ subresource: 'exec' }, 'Resource.subresource()'],
    [{ indirect: true }, 'would not test it'],
    [{ memberOf: [audit] }, 'would not test it'],
    [{ groups: audit }, 'must be a list'],
  ])('refuses a question that it would misread (%#)', (wrong: any, advice) => {
    expect(() => setUp().rbac.assertCannot({ principal: team, ...secrets, ...here, ...wrong })).toThrow(advice);
  });
});

test('canI answers no for a stranger and for the next name of a series', () => {
  const { rbac, project, role } = setUp();
  for (const name of ['team-1', 'region-eu']) project.grant(role, Principal.oktaGroup(name));
  for (const name of ['Strangers', 'team-2', 'region-us'])
    expect(rbac.canI({ principal: Principal.oktaGroup(name), ...secrets, ...here }).answer).toBe('no');
});

describe('assertOnly', () => {
  test('fails for one holder too many, one too few, and one that is unknown', () => {
    const { rbac, ci, role } = setUp();
    const only =
      (...principals) =>
      () =>
        rbac.assertOnly({ principals, ...secrets, ...here });
    expect(only(ci)).not.toThrow();
    expect(only()).toThrow(/nobody can .* others can:\n {2}user system:serviceaccount:payments-api:ci/);
    expect(only(ci, team)).toThrow('okta_group://Payments cannot');
    role.inherit(rancher.RoleTemplate.fromName('elsewhere'));
    expect(only(ci)).toThrow('unknown');
    expect(only(ci, team)).toThrow('unknown');
  });
});

test('the assertions answer for Azure scopes, and take a condition as unknown', () => {
  const { chart } = newApp();
  const rbac = Rbac.of(chart);
  const principal = Principal.entraGroup('aaaaaaaa-1111-4111-8111-111111111111');
  const subscription = azure.Scope.subscription('11111111-2222-4333-8444-555555555555');
  const target = subscription.resourceGroupNamed('rg-shop');
  new azure.RoleAssignment(chart, 'reader', { role: azure.BuiltInRole.READER, principal, target });
  const condition = azure.Condition.containers('invoices');
  new azure.RoleAssignment(chart, 'blobs', {
    role: azure.BuiltInRole.STORAGE_BLOB_DATA_READER,
    principal,
    target,
    condition,
  });
  const azureAction = 'Microsoft.Storage/storageAccounts/read';
  const cannot = (more) => () => rbac.assertCannot({ principal, azureAction, azureScope: subscription.armId, ...more });

  rbac.assertCan({ principal, azureAction, azureScope: target.armId });
  rbac.assertOnly({ principals: [principal], azureAction, azureScope: subscription.armId });
  expect(cannot({})).toThrow(/they can:\n.*rg-shop/);
  expect(cannot({ azureScope: `${subscription.armId}/resourceGroups/rg-other` })).not.toThrow();
  expect(cannot({ azureAction: 'Microsoft.Storage/storageAccounts/delete' })).not.toThrow();
  expect(cannot({ azureAction: 'Microsoft.Storage/storageAccounts/blobServices/containers/blobs/read' })).toThrow(
    /expected that/,
  );
  expect(cannot({ azureAction: 'Microsoft.Storage/blobs/delete' })).toThrow('allowUnknownNames');
  expect(cannot({ azureScope: `${subscription.armId}/resourceGroups/*` })).toThrow('a scope has no wildcard');
  expect(cannot({ azureDataAction: true })).toThrow('is a control action');
  expect(cannot({ azureScope: `${subscription.armId}/resourceGroups/rg-shpo` })).toThrow("'rg-shop'?");
  expect(cannot({ azureAction: 'Microsoft.Storage/storageAcounts/write' })).toThrow(/storageAccounts\/write'\?/i);
  expect(
    cannot({
      principal: Principal.entraUser('aaaaaaaa-1111-4111-8111-111111111111'),
      azureAction: 'Microsoft.Storage/storageAccounts/delete',
    }),
  ).toThrow('did you mean the group');
});

test('assertCannot fails on a vault that is named in the wrong resource group', () => {
  const { chart } = newApp();
  const principal = Principal.entraGroup('aaaaaaaa-1111-4111-8111-111111111111');
  const vaultIn = (group) =>
    `/subscriptions/11111111-2222-4333-8444-555555555555/resourceGroups/${group}/providers/Microsoft.KeyVault/vaults/kv-shop`;
  azure.Scope.fromId(vaultIn('rg-shop')).grant(chart, azure.BuiltInRole.READER, principal);
  const question = { principal, azureAction: 'Microsoft.KeyVault/vaults/read', azureScope: vaultIn('platform') };
  expect(() => Rbac.of(chart).assertCannot(question)).toThrow(/did you mean .*rg-shop/);
});

test('assertCannot fails on a pattern for a namespace', () => {
  const { chart } = newApp();
  rancher.BuiltInGlobalRole.USER_BASE.grant(chart, team);
  expect(() => Rbac.of(chart).assertCannot({ principal: team, ...secrets, namespace: 'payments-*' })).toThrow(
    'cannot be a namespace',
  );
});

describe('many questions', () => {
  const question = { principal: team, ...secrets, ...here, namespace: 'payments-api' };

  test('share one analysis, with patched, lazy and foreign objects too', () => {
    const { app, chart, rbac, role, binding } = setUp();
    role.apiObject.addJsonPatch(JsonPatch.add('/locked', false));
    binding.metadata.addLabel('a', Lazy.any({ produce: () => 'b' }));
    new ApiObject(chart, 'other', { apiVersion: 'v1', kind: 'ConfigMap' });
    const estate = Synthesis.of(app).estateForQuestions();
    rbac.assertCannot(question);
    app.synthYaml();
    expect(Synthesis.of(app).estateForQuestions() === estate).toBe(true);
  });

  const roleBinding = (chart, subjects, roleName = 'admin') =>
    new ApiObject(chart, 'raw', {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'RoleBinding',
      metadata: { name: 'raw', namespace: 'payments-api' },
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: roleName },
      subjects,
    });
  const subject = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: team.id };
  const { SECRETS_VIEW } = rancher.BuiltInTemplate;

  // Each row prepares the app, and gives the change that is made after the first question.
  test.each<[string, (app: any) => () => unknown]>([
    [
      'a rule',
      ({ role }) =>
        () =>
          role.allowRead(Resource.SECRETS),
    ],
    [
      'a parent',
      ({ role }) =>
        () =>
          role.inherit(SECRETS_VIEW),
    ],
    [
      'a binding',
      ({ project }) =>
        () =>
          project.grant(SECRETS_VIEW, team),
    ],
    [
      'a patch',
      ({ binding }) =>
        () =>
          binding.apiObject.addJsonPatch(JsonPatch.replace('/roleTemplateName', 'secrets-view')),
    ],
    [
      'a rule of a copied template',
      ({ chart, api }) => {
        const copied = new rancher.RoleTemplate(chart, 'copied', {
          context: rancher.Context.PROJECT,
          rules: [Rules.read(Resource.PODS)],
        });
        api.grant(copied, team);
        return () => copied.allowRead(Resource.SECRETS);
      },
    ],
    [
      'an annotation',
      ({ chart, api }) => {
        new rancher.Project(chart, 'vault', { cluster }).grant(SECRETS_VIEW, team);
        return () => api.metadata.addAnnotation('field.cattle.io/projectId', `${cluster.id}:vault`);
      },
    ],
    [
      'a Lazy value',
      ({ role }) => {
        let resource = 'pods';
        role.addRules(
          Rules.of({ verbs: ['get'], apiGroups: [''], resources: [Lazy.any({ produce: () => resource })] }),
        );
        return () => (resource = 'secrets');
      },
    ],
    [
      "a foreign object's props",
      ({ api }) => {
        const subjects = [];
        roleBinding(api.chart, subjects);
        return () => subjects.push(subject);
      },
    ],
    [
      'a destination',
      ({ app }) => {
        const chart = new Chart(app, 'raw');
        roleBinding(chart, [subject]);
        return () => Rbac.of(chart).deployTo(cluster.id);
      },
    ],
    [
      'a replaced construct',
      ({ api }) => {
        roleBinding(api.chart, [subject], 'view');
        return () => api.chart.node.tryRemoveChild('raw') && roleBinding(api.chart, [subject]);
      },
    ],
    [
      'the config',
      ({ app, rbac }) => {
        const chart = new Chart(app, 'raw');
        Rbac.of(chart).deployTo('prod');
        roleBinding(chart, [subject]);
        return () => rbac.configure({ clusters: { prod: { id: cluster.id } } });
      },
    ],
  ])('see a later change of %s', (_, prepare) => {
    const app = setUp();
    const change = prepare(app);
    expect(app.rbac.canI(question).answer).toBe('no');
    change();
    expect(app.rbac.canI(question).answer).toBe('yes');
  });
});
