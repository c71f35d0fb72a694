import { Chart } from 'cdk8s';
import fc from 'fast-check';
import { azure, bundles, Principal, rancher, Rbac, Resource, Rules, Verb } from '../../src';
import { rulesAllow } from '../../src/model/rules/rule';
import { newApp } from '../support/app';
import { checksOf } from '../support/analysis';
import { guid, SUB } from '../support/azure';
import { INVENTORY } from '../support/guardrails';
import { GROUP, projectBinding } from '../support/manifests';

const { Grants, Inventory, Shared, StandardRoles, Team } = bundles;

function configured(config = {}) {
  const made = newApp();
  Rbac.of(made.app).configure({ ...INVENTORY, ...config });
  return { ...made, rbac: Rbac.of(made.app), inventory: Inventory.of(made.app) };
}
const kinds = (manifests) => manifests.map(({ kind }) => kind).sort();

describe('Inventory', () => {
  test('finds things by name and by label', () => {
    const { inventory } = configured();
    expect(inventory.cluster('dev').id).toBe('c-2');
    expect(inventory.clusters().map(({ id }) => id)).toEqual(['c-1', 'c-2']);
    expect(inventory.projects({ env: 'prod' })).toEqual([inventory.project('prod', 'shop')]);
    expect(inventory.groups({ tier: 'app' })).toEqual([Principal.fromId(GROUP)]);
    expect(inventory.subscriptions({ env: 'prod' }).map((each) => each.resourceGroupNamed('rg').armId)).toEqual([
      `${SUB}/resourceGroups/rg`,
    ]);
  });

  test.each<any>([
    [(inventory) => inventory.cluster('prd'), "did you mean 'prod'?"],
    [(inventory) => inventory.group('constructor'), 'it has team, ops'],
    [(inventory) => inventory.project('dev', 'shop'), 'it has none'],
    [(inventory) => inventory.clusters({ env: 'porD' }), "did you mean 'env=prod'?"],
    [(inventory) => inventory.projects({ env: 'dev' }), "no project in the config has the label 'env=dev'"],
  ])('a slip or an empty selection throws (row %#)', (lookUp, message) => {
    expect(() => lookUp(configured().inventory)).toThrow(message);
  });

  test('it needs a config', () => {
    expect(() => Inventory.of(newApp().app)).toThrow('loadConfig');
  });

  test('a group given by a bare or upper-case object ID is the same group, and reports use its name', () => {
    const { chart, inventory, rbac } = configured({ groups: { sre: { id: guid(1).toUpperCase() } } });
    new Grants(chart, 'g', {
      principals: inventory.groups(),
      clusterRoles: [StandardRoles.auditor(chart)],
      clusters: inventory.clusters(),
    });
    expect(rbac.whoCan({ verb: Verb.GET, resource: Resource.NODES, cluster: 'prod' }).subjects).toMatchObject([
      { who: 'group sre' },
    ]);
    expect(
      rbac.canI({ principal: inventory.group('sre'), verb: Verb.GET, resource: Resource.NODES, cluster: 'prod' })
        .answer,
    ).toBe('yes');
  });
});

describe('Grants', () => {
  const everything = (chart, inventory) => ({
    principals: inventory.groups(),
    globalRoles: [rancher.BuiltInGlobalRole.USER_BASE],
    clusterRoles: [StandardRoles.auditor(chart)],
    clusters: inventory.clusters(),
    projectRoles: [StandardRoles.viewer(chart)],
    projects: inventory.projects(),
    azureRoles: [azure.BuiltInRole.READER],
    azureScopes: inventory.subscriptions(),
  });

  test('fans out, and overlapping bundles still yield one object for each grant', () => {
    const { chart, inventory, emitted } = configured();
    expect(new Grants(chart, 'one', { ...everything(chart, inventory), reason: 'b' }).all).toHaveLength(12);
    new Grants(chart, 'two', { ...everything(chart, inventory), reason: 'a' });
    const grants = emitted().filter(({ kind }) => kind !== 'RoleTemplate');
    expect(grants.map(({ metadata }) => metadata.annotations['cdk8s-rbac/reason'])).toEqual(Array(12).fill('a; b'));
  });

  test.each([
    [{ principals: [] }, 'no principals'],
    [{ clusters: [] }, 'has clusterRoles but no clusters'],
    [{ azureRoles: undefined }, 'has azureScopes but no azureRoles'],
  ])('what would silently grant nothing throws (row %#)', (change, message) => {
    const { chart, inventory } = configured();
    expect(() => new Grants(chart, 'g', { ...everything(chart, inventory), ...change })).toThrow(message);
  });
});

test('a team has one project in each cluster, with the roles of its environments', () => {
  const { chart, inventory, emitted, rbac } = configured();
  const team = new Team(chart, 'cart', {
    members: [inventory.group('team')],
    environments: [
      { clusters: inventory.clusters(), projectRoles: [StandardRoles.viewer(chart)] },
      {
        clusters: [inventory.cluster('dev')],
        projectRoles: [StandardRoles.developer(chart)],
        azureRoles: [azure.BuiltInRole.READER],
        azureScopes: [inventory.subscription('test')],
      },
    ],
  });
  expect(team.projects.map(({ cluster }) => cluster.id)).toEqual(['c-1', 'c-2']);
  expect(kinds(emitted())).toEqual([
    'Project',
    'Project',
    ...Array(3).fill('ProjectRoleTemplateBinding'),
    'RoleAssignment',
    'RoleTemplate',
    'RoleTemplate',
  ]);
  const writers = (cluster) =>
    rbac
      .whoCan({ verb: Verb.PATCH, resource: Resource.DEPLOYMENTS, cluster, project: 'cart' })
      .subjects.map(({ who }) => who);
  expect([writers('dev'), writers('prod')]).toEqual([['group team'], []]);
  expect(() => team.projectIn(rancher.Cluster.LOCAL)).toThrow("no project in cluster 'local'");
});

describe('Shared', () => {
  const props = (verb) => ({ context: rancher.Context.PROJECT, rules: [Rules.allow([verb], Resource.PODS)] });

  test('makes a role once for the app, and refuses other props', () => {
    const { app, chart, emitted } = newApp();
    const role = Shared.roleTemplate(chart, 'pods', props(Verb.GET));
    expect(Shared.roleTemplate(new Chart(app, 'other'), 'pods', props(Verb.GET))).toBe(role);
    expect(() => Shared.roleTemplate(chart, 'pods', props(Verb.DELETE))).toThrow(/other props at .*bundles\.test\.ts/);
    expect(emitted().map(({ metadata }) => metadata.name)).toEqual(['pods']);
  });

  test('keeps kinds, and native and Crossplane roles, apart', () => {
    const { app, chart, emitted } = newApp();
    const managed = new Chart(app, 'managed', { namespace: 'access' });
    rancher.Crossplane.enable(managed);
    for (const scope of [chart, managed]) Shared.roleTemplate(scope, 'pods', props(Verb.GET));
    Shared.globalRole(chart, 'pods', {});
    Shared.roleDefinition(chart, 'pods', { assignableScopes: [azure.Scope.fromId(SUB)], actions: ['*/read'] });
    expect(kinds(emitted())).toEqual(['GlobalRole', 'RoleDefinition', 'RoleTemplate', 'RoleTemplate']);
  });
});

describe('StandardRoles', () => {
  const { PODS, SECRETS, DEPLOYMENTS, NODES, ROLE_BINDINGS } = Resource;
  const PROBES: [Verb, Resource][] = [
    [Verb.LIST, PODS],
    [Verb.GET, PODS.subresource('log')],
    [Verb.PATCH, DEPLOYMENTS],
    [Verb.LIST, SECRETS],
    [Verb.CREATE, PODS.subresource('exec')],
    [Verb.LIST, ROLE_BINDINGS],
    [Verb.GET, NODES.subresource('proxy')],
  ];

  test.each([
    ['viewer', '1100000'],
    ['developer', '1110000'],
    ['operator', '1111100'],
    ['auditor', '1000010'],
    ['ciDeployer', '1011000'],
  ])('%s allows what its page says, with no warning', (name, expected) => {
    const { chart } = newApp();
    const role = StandardRoles[name](chart);
    expect(PROBES.map(([verb, resource]) => Number(role.allows(verb, resource))).join('')).toBe(expected);
    expect(Rbac.of(chart).findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  });
});

describe('Rules.except', () => {
  test('spells out a wildcard', () => {
    const { policyRules } = Rules.read(Resource.ALL).except(Rules.read(Resource.SECRETS));
    expect(JSON.stringify(policyRules)).not.toContain('*');
    expect(['pods', 'secrets'].map((resource) => rulesAllow(policyRules, { verb: 'get', resource }))).toEqual([
      true,
      false,
    ]);
  });

  test('refuses what rules cannot say', () => {
    expect(() => Rules.read(Resource.SECRETS).except(Rules.read(Resource.SECRETS.named('a')))).toThrow(
      'no rules can allow',
    );
  });

  test('allows exactly the difference, over standard requests', () => {
    const some = (...values) => fc.subarray(values, { minLength: 1 });
    const rules = fc.array(
      fc.record({
        verbs: some('get', 'delete', '*'),
        apiGroups: some('', 'apps', '*'),
        resources: some('pods', 'deployments', 'pods/log', '*'),
      }),
      { maxLength: 3 },
    );
    const targets = [
      ['', 'pods'],
      ['', 'pods/log'],
      ['', 'secrets'],
      ['apps', 'deployments'],
      ['batch', 'jobs'],
    ];
    const requests = ['get', 'delete', 'patch'].flatMap((verb) =>
      targets.map(([apiGroup, resource]) => ({ verb, apiGroup, resource })),
    );
    fc.assert(
      fc.property(rules, rules, (granted: any, excepted: any) => {
        const left = Rules.of(...granted).except(Rules.of(...excepted)).policyRules;
        expect(requests.filter((each) => rulesAllow(left, each))).toEqual(
          requests.filter((each) => rulesAllow(granted, each) && !rulesAllow(excepted, each)),
        );
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});

describe('expiry', () => {
  afterEach(() => void jest.useRealTimers());
  const expiring = (day) => [projectBinding('b', { metadata: { annotations: { 'cdk8s-rbac/expires': day } } })];

  test('a grant passes through its last day in UTC, and the output does not depend on the clock', () => {
    const synthesize = (now) => {
      jest.useFakeTimers({ now: new Date(now) });
      const { chart, emitted } = newApp();
      new Grants(chart, 'g', {
        principals: [Principal.fromId(GROUP)],
        globalRoles: [rancher.BuiltInGlobalRole.USER_BASE],
        expires: '2030-06-30',
      });
      return emitted();
    };
    expect(synthesize('2030-06-30T23:59:59Z')).toEqual(synthesize('2029-01-01T00:00:00Z'));
    expect(() => synthesize('2030-07-01T00:00:00Z')).toThrow('the grant expired on 2030-06-30');
  });

  test('check fails on it too, and cannot be switched off', () => {
    expect(checksOf(expiring('2020-01-01'), { disabledChecks: ['grant-expired'] })).toContain('grant-expired');
    expect(checksOf(expiring('2999-01-01'))).toEqual([]);
  });

  test.each(['2999-02-30', '31.12.2999', 'never', '${END}'])('%s is not a date', (day) => {
    expect(checksOf(expiring(day))).toContain('grant-expiry-invalid');
  });
});

describe('a check in code', () => {
  const needsDescription = (more = {}) => ({
    id: 'acme-description',
    check: ({ kind, description }) =>
      kind === 'GlobalRole' && !description ? [{ field: '/description', message: 'describe it' }] : [],
    ...more,
  });

  test('fails synthesis at the line of the construct', () => {
    const { chart, emitted } = newApp();
    Rbac.of(chart).addCheck(needsDescription());
    new rancher.GlobalRole(chart, 'described', { description: 'Text' });
    expect(emitted()).toHaveLength(1);
    new rancher.GlobalRole(chart, 'bare');
    expect(emitted).toThrow(/bundles\.test\.ts:\d+: error: GlobalRole\/bare: describe it \[acme-description\]/);
  });

  test('as a warning, can be acknowledged', () => {
    const { chart } = newApp();
    Rbac.of(chart).addCheck(needsDescription({ severity: 'warning' }));
    const role = new rancher.GlobalRole(chart, 'bare');
    expect(Rbac.of(chart).findings).toMatchObject([{ severity: 'warning' }]);
    Rbac.of(role).acknowledge('acme-description', 'It explains itself.');
    expect(Rbac.of(chart).findings).toEqual([]);
  });

  test.each(['Acme', 'rule-invalid'])('cannot have the id %s', (id) => {
    expect(() => Rbac.of(newApp().chart).addCheck(needsDescription({ id }))).toThrow(`'${id}'`);
  });
});
