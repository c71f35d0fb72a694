import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import * as kplus from 'cdk8s-plus-33';
import { azure, bundles, Principal, rancher, Rbac, Resource, Rules, Verb } from '../../src';
import { newApp } from '../support/app';
import { guid, SUBSCRIPTION_ID } from '../support/azure';

const cluster = rancher.Cluster.fromId('c-m-7k2qx9fd');
const team = Principal.oktaGroup('Payments');
const context = rancher.Context.CLUSTER;
const forbid = (resource) => ({ forbid: { off: { rules: Rules.read(resource).policyRules } } });
const errorsOf = (scope) => Rbac.of(scope).findings.filter(({ severity }) => severity === 'error');
const grantRead = (chart, ...resources) =>
  cluster.grant(chart, new rancher.RoleTemplate(chart, 'reader', { context, rules: [Rules.read(...resources)] }), team);

describe('guardrails added by a construct', () => {
  test('count once however often they are added, and the config may come later', () => {
    const { app, chart } = newApp();
    for (const id of ['one', 'two']) Rbac.of(new Construct(chart, id)).addGuardrails(forbid(Resource.SECRETS));
    Rbac.of(app).configure({ clusters: { prod: { id: cluster.id } } });
    grantRead(chart, Resource.SECRETS);
    expect(errorsOf(app).map(({ message }) => message)).toEqual([
      expect.stringMatching(/'off' is broken.*cluster prod/),
    ]);
  });

  test("replace neither each other nor the config's", () => {
    const { app, chart } = newApp();
    Rbac.of(app).configure({ guardrails: forbid(Resource.SECRETS) });
    Rbac.of(new Construct(chart, 'one')).addGuardrails(forbid(Resource.PODS));
    Rbac.of(new Construct(chart, 'two')).addGuardrails(forbid(Resource.SERVICES));
    grantRead(chart, Resource.SECRETS, Resource.PODS, Resource.SERVICES);
    expect(errorsOf(app).map(({ message }) => message.split("'")[1])).toEqual([
      'off',
      'off of chart/one',
      'off of chart/two',
    ]);
  });

  test('that cannot be decided are reported at the call', () => {
    const { app, chart } = newApp();
    grantRead(chart, Resource.PODS);
    Rbac.of(chart).addGuardrails({ forbid: { empty: {} } });
    expect(errorsOf(app)).toMatchObject([
      { check: 'guardrail-undecided', file: expect.stringContaining('bundle-policy') },
    ]);
  });

  test.each([
    [{ forbids: {} }, /forbids/],
    [{ applier: { user: 'u-abcde' } }, /set it in the config/],
  ])('refuses %j', (guardrails, message) => {
    expect(() => Rbac.of(newApp().chart).addGuardrails(guardrails as any)).toThrow(message);
  });

  test('are no config for the inventory', () => {
    const { chart } = newApp();
    Rbac.of(chart).addGuardrails(forbid(Resource.SECRETS));
    expect(() => bundles.Inventory.of(chart)).toThrow('no config yet');
  });
});

describe('checks added by a construct', () => {
  const banning = (scope, resource) => ({
    id: 'acme-banned',
    check: (manifest) =>
      Rbac.of(scope)
        .effectiveRulesOf(manifest)
        ?.rules.some(({ resources }) => resources.includes(resource))
        ? [{ message: `${manifest.metadata.name} has ${resource}` }]
        : [],
  });

  test.each([false, true])('see inherited rules, and every use reports once (Crossplane: %s)', (isManaged) => {
    const { app, chart } = newApp();
    if (isManaged) rancher.Crossplane.enable(chart);
    for (const resource of ['pods', 'pods', 'nodes']) Rbac.of(chart).addCheck(banning(chart, resource));
    const base = new rancher.RoleTemplate(chart, 'base', { context, rules: [Rules.read(Resource.PODS)] });
    const child = new rancher.RoleTemplate(chart, 'child', {
      context,
      inherits: [base, rancher.BuiltInTemplate.NODES_VIEW],
    });
    cluster.grant(chart, child, team);
    expect(errorsOf(app).map(({ message }) => message)).toEqual(['base has pods', 'child has pods', 'child has nodes']);
  });

  test('see the rules of a plain Role', () => {
    const { app, chart } = newApp();
    Rbac.of(chart).addCheck(banning(chart, 'pods'));
    new kplus.Role(chart, 'role', { metadata: { name: 'plain' } }).allowRead(kplus.ApiResource.PODS);
    expect(errorsOf(app).map(({ message }) => message)).toEqual(['plain has pods']);
  });

  test('cannot take the id of an unrelated check', () => {
    const { chart } = newApp();
    Rbac.of(chart).addCheck(banning(chart, 'pods'));
    expect(() => Rbac.of(chart).addCheck({ id: 'acme-banned', check: () => [] })).toThrow('already a check');
  });
});

describe('Azure settings on a scope', () => {
  const members = [Principal.entraGroup(guid(1))];
  const group = azure.Scope.resourceGroup(SUBSCRIPTION_ID, 'rg');
  const byReference = azure.Scope.fromReference('resources.azure.com', 'ResourceGroup', 'rg');
  const issuer = azure.Issuer.fromUrl('https://issuer.example.com/a/');
  const { READER } = azure.BuiltInRole;
  const annotation = (key) => (json) => json.metadata.annotations?.[`serviceoperator.azure.com/${key}`];

  test('reach Team, Grants, role definitions, an identity and its grants', () => {
    const { app, chart, emitted } = newApp();
    azure.Operator.configure(app, { credentialFrom: 'prod', reconcilePolicy: azure.ReconcilePolicy.SKIP });
    azure.Operator.configure(chart, { environment: 'prod', reconcilePolicy: azure.ReconcilePolicy.MANAGE });
    new bundles.Team(chart, 'shop', { members, environments: [{ azureRoles: [READER], azureScopes: [byReference] }] });
    new bundles.Grants(chart, 'more', { principals: members, azureRoles: [READER], azureScopes: [group] });
    new azure.RoleDefinition(chart, 'role', { assignableScopes: [group], actions: ['Microsoft.Web/sites/read'] });
    new azure.WorkloadIdentity(chart, 'web', { resourceGroup: byReference, issuer, location: 'westeurope' }).grant(
      READER,
      group,
    );
    const objects = emitted().filter(({ kind }) => kind !== 'ServiceAccount');
    expect(objects.map(annotation('credential-from'))).toEqual(Array(6).fill('prod'));
    expect(objects.map(annotation('reconcile-policy'))).toEqual(Array(6).fill('manage'));
  });

  test('give the GUID that the prop would, and change none that needs no environment', () => {
    const guidsWith = (defaults, options) => {
      const { chart } = newApp();
      azure.Operator.configure(chart, defaults);
      const web = new azure.WorkloadIdentity(chart, 'web', { resourceGroup: group, issuer, location: 'westeurope' });
      return [byReference.grant(chart, READER, members[0], options).azureName, web.grant(READER, group).azureName];
    };
    expect(guidsWith({ environment: 'prod' }, {})).toEqual(guidsWith({}, { environment: 'prod' }));
  });

  test("give way to an object's own", () => {
    const { chart, emitted } = newApp();
    azure.Operator.configure(chart, { credentialFrom: 'prod' });
    group.grant(chart, READER, members[0], { credentialFrom: 'own' });
    expect(emitted().map(annotation('credential-from'))).toEqual(['own']);
  });

  test('are refused once an object exists, or a second time', () => {
    const { app, chart } = newApp();
    const other = new Chart(app, 'other');
    azure.Operator.configure(other, {});
    expect(() => azure.Operator.configure(other, {})).toThrow('already has Azure settings');
    group.grant(chart, READER, members[0]);
    expect(() => azure.Operator.configure(app, { environment: 'prod' })).toThrow('exists already');
  });

  test('refuse a near miss of the credential', () => {
    expect(() => azure.Operator.configure(newApp().chart, { credential: 'prod' } as any)).toThrow("'credentialFrom'");
  });
});

describe('objects in place of names', () => {
  const read = { verb: Verb.GET, resource: Resource.PODS };
  const group = azure.Scope.resourceGroup(SUBSCRIPTION_ID, 'rg');
  const readAzure = { azureAction: 'Microsoft.Web/sites/read' };

  test('a question tells apart two projects of one name by their clusters', () => {
    const { app, chart } = newApp();
    const other = rancher.Cluster.fromId('c-m-4hv8nb2t');
    const [one, two] = [cluster, other].map(
      (each) => new rancher.Project(chart, each.id, { cluster: each, name: 'shop' }),
    );
    one.grant(bundles.StandardRoles.viewer(chart), team);
    const rbac = Rbac.of(app);
    expect([one, two].map((project) => rbac.canI({ principal: team, ...read, project }).answer)).toEqual(['yes', 'no']);
    expect(() => rbac.assertCannot({ principal: team, ...read, cluster })).toThrow('they can');
    rbac.assertCannot({ principal: team, ...read, cluster: other });
    expect(() => rbac.whoCan({ ...read, cluster: team })).toThrow('must be a Cluster');
  });

  test.each([group, azure.Scope.fromReference('resources.azure.com', 'ResourceGroup', 'rg')])(
    'a question takes a scope',
    (azureScope) => {
      const { app, chart } = newApp();
      const principal = Principal.entraGroup(guid(1));
      azureScope.grant(chart, azure.BuiltInRole.READER, principal, { environment: 'prod' });
      expect(Rbac.of(app).canI({ principal, ...readAzure, azureScope }).answer).toBe('yes');
    },
  );

  test('deployTo takes a cluster', () => {
    const { chart, emitted } = newApp();
    Rbac.of(chart).deployTo(cluster);
    group.grant(chart, azure.BuiltInRole.READER, Principal.entraGroup(guid(1)));
    expect(emitted()[0].metadata.annotations['cdk8s-rbac/destination']).toBe(cluster.id);
  });

  test('an imported project and an imported role have grant', () => {
    const { chart, emitted } = newApp();
    rancher.Project.fromId(cluster, 'p-4hv8n', 'p-4hv8n').grant(chart, rancher.BuiltInTemplate.WORKLOADS_VIEW, team);
    rancher.GlobalRole.fromName('legacy').grant(chart, team);
    expect(emitted()).toMatchObject([
      { projectName: `${cluster.id}:p-4hv8n`, metadata: { namespace: 'p-4hv8n' } },
      { globalRoleName: 'legacy', metadata: { annotations: { 'cdk8s-rbac/defined-elsewhere': 'GlobalRole/legacy' } } },
    ]);
  });

  test('a workload identity is its managed identity in Azure, and its service account in a cluster', () => {
    const { app, chart } = newApp();
    const issuer = azure.Issuer.fromUrl('https://issuer.example.com/a/');
    const web = new azure.WorkloadIdentity(chart, 'web', { resourceGroup: group, issuer, location: 'westeurope' });
    new bundles.Grants(chart, 'grants', {
      principals: [web],
      azureRoles: [azure.BuiltInRole.READER],
      azureScopes: [group],
    });
    new rancher.Project(chart, 'shop', { cluster }).addNamespace('api').grant(bundles.StandardRoles.viewer(chart), web);
    const rbac = Rbac.of(app);
    rbac.assertOnly({ principals: [web], ...readAzure, azureScope: group });
    rbac.assertCan({ principal: web, ...read, cluster, namespace: 'api' });
    expect(rbac.whoCan({ ...read, cluster, namespace: 'api' }).subjects).toMatchObject([
      { subject: 'system:serviceaccount:access:web' },
    ]);
  });
});

test("a stand-in for a role's ID is an error inside other text too", () => {
  const { app, chart } = newApp();
  rancher.Crossplane.enable(chart);
  const role = new rancher.RoleTemplate(chart, 'member', { context, rules: [Rules.read(Resource.NODES)] });
  new kplus.ConfigMap(chart, 'settings', { data: { args: `--role=${role.roleTemplateName}` } });
  expect(errorsOf(app)).toMatchObject([{ check: 'crossplane-role-has-no-id', field: '/data/args' }]);
});
