import { join } from 'node:path';
import { App, Chart } from 'cdk8s';
import fc from 'fast-check';
import { bundles, Principal, rancher, Rbac, Resource, Rules, Verb } from '../../../src';
import { cli } from '../../support/cli';
import { folderWith } from '../../support/files';
import { textsIn } from '../../support/record';
import { runSteps } from '../../support/regressions';

const { CLUSTER } = rancher.Context;
const { ADMIN } = rancher.BuiltInGlobalRole;
const [STAGE, PROD] = ['c-m-4hv8nb2t', 'c-m-7k2qx9fd'].map((id) => rancher.Cluster.fromId(id));
const team = Principal.oktaGroup('Team');
const secrets = { verb: Verb.GET, resource: Resource.SECRETS };
const secretRules = Rules.allow([Verb.GET], Resource.SECRETS).policyRules;
const UPDATE_ONLY = [rancher.ManagementPolicy.OBSERVE, rancher.ManagementPolicy.UPDATE];

function setUp(config = {}) {
  const app = new App({ outdir: folderWith() });
  const rbac = Rbac.of(app);
  rbac.configure(config);
  const chartFor = (name, options = {}, namespace = name) => {
    const chart = new Chart(app, name, { namespace });
    rancher.Crossplane.enable(chart, { providerConfigRef: { name }, ...options });
    return chart;
  };
  const errors = () => rbac.findings.filter(({ severity }) => severity === 'error');
  const yaml = () => app.synthYaml();
  return {
    app,
    rbac,
    chartFor,
    errors,
    yaml,
    stage: chartFor('stage'),
    prod: chartFor('prod'),
    native: new Chart(app, 'native'),
  };
}

const adopted = (chart, resource, id = 'legacy') =>
  new rancher.RoleTemplate(chart, 'legacy', {
    context: CLUSTER,
    rules: [Rules.read(resource)],
    crossplane: { externalName: id, managementPolicies: UPDATE_ONLY },
  });

/** One role ID that reads secrets in production and pods in staging. */
function withSameId(config = {}) {
  const made = setUp(config);
  const roles = [adopted(made.stage, Resource.PODS), adopted(made.prod, Resource.SECRETS)];
  STAGE.grant(made.stage, roles[0], team);
  PROD.grant(made.prod, roles[1], team);
  return { ...made, roles };
}

/** Each Rancher has a cluster, and the team is admin of one Rancher. */
function withAdminOf(name, config = {}) {
  const made = setUp(config);
  STAGE.grant(made.stage, rancher.BuiltInTemplate.NODES_VIEW, Principal.oktaGroup('Other'));
  PROD.grant(made.prod, rancher.BuiltInTemplate.NODES_VIEW, Principal.oktaGroup('Other'));
  if (name) ADMIN.grant(made[name], team);
  return made;
}

beforeEach(() => void jest.spyOn(process.stderr, 'write').mockReturnValue(true));
afterEach(() => jest.restoreAllMocks());

describe('one role ID in two Ranchers', () => {
  test('has its own rules in each', () => {
    const { rbac, roles, errors } = withSameId();
    expect(errors()).toEqual([]);
    expect(roles.map((role) => role.allows(Verb.GET, Resource.SECRETS))).toEqual([false, true]);
    expect([STAGE, PROD].map((cluster) => rbac.canI({ principal: team, ...secrets, cluster }).answer)).toEqual([
      'no',
      'yes',
    ]);
  });

  test.each([
    ['forbid', { rules: secretRules }],
    ['boundary', { roles: ['RoleTemplate/legacy'], rules: Rules.read(Resource.PODS).policyRules }],
  ])('breaks a %s guardrail only where it is too wide', (type, guardrail) => {
    const { errors } = withSameId({ guardrails: { [type]: { guard: guardrail } } });
    expect(errors()).toMatchObject([{ check: `guardrail-${type}`, namespace: 'prod' }]);
  });

  test('is a risk only where it is one', () => {
    const risks = withSameId().rbac.findings.filter(({ effect }) => effect === 'risk');
    expect(risks.map(({ namespace }) => namespace)).toEqual(['prod']);
  });

  test('is copied into a namespace with the rules of the one given', () => {
    const { roles, native } = withSameId();
    const namespace = new rancher.Project(native, 'shop', { cluster: STAGE }).addNamespace('api');
    expect(namespace.grant(roles[0], team).role.apiObject.toJson().rules).toMatchObject([{ resources: ['pods'] }]);
  });

  test('cannot be bound natively until the config says where native objects go', () => {
    const answers = [{}, { ranchers: { prod: { native: true } } }].map((config) => {
      const { rbac, native } = withSameId(config);
      const principal = Principal.oktaGroup('Native');
      PROD.grant(native, rancher.RoleTemplate.fromName('legacy'), principal);
      return rbac.canI({ principal, ...secrets, cluster: PROD }).answer;
    });
    expect(answers).toEqual(['unknown', 'yes']);
  });

  test('is told apart by explain, the report and its graph', () => {
    const folder = folderWith({ 'in.yaml': withSameId().yaml() });
    const explained = (namespace) =>
      cli(folder, 'explain', 'RoleTemplate/legacy', '-f', 'in.yaml', '-n', namespace).stdout;
    expect(['stage', 'prod'].map((namespace) => /secrets/.test(explained(namespace)))).toEqual([false, true]);
    const { grants, roles } = JSON.parse(cli(folder, 'report', 'in.yaml', '--format', 'json').stdout);
    const withSecrets = grants.filter((grant) => JSON.stringify(grant.rules).includes('secrets'));
    expect(new Set(withSecrets.map((grant) => grant.rancher))).toEqual(new Set(['prod']));
    expect(roles).toMatchObject([
      { role: 'RoleTemplate/legacy', rancher: 'prod', bindings: 1 },
      { role: 'RoleTemplate/legacy', rancher: 'stage', bindings: 1 },
    ]);
  });
});

describe('a global role', () => {
  test('reaches the clusters of its own Rancher only', () => {
    const { rbac } = withAdminOf('stage');
    rbac.assertCan({ principal: team, ...secrets, cluster: STAGE });
    rbac.assertCannot({ principal: team, ...secrets, cluster: PROD });
    rbac.assertCannot({ principal: team, ...secrets, rancher: 'prod' });
    expect(() => rbac.assertCannot({ principal: team, ...secrets })).toThrow('in Rancher stage');
    expect(() => rbac.assertCan({ principal: team, ...secrets })).toThrow('differs between Ranchers');
    expect(rbac.whoCan({ ...secrets, cluster: PROD })).toEqual({ subjects: [], unknown: [], elsewhere: [] });
  });

  test.each([
    ['stage', 0],
    ['prod', 1],
  ])('of %s breaks an indirect guardrail on a production cluster %i times', (name, count) => {
    const forbid = { guard: { rules: secretRules, places: [{ cluster: PROD.id }], indirect: true } };
    expect(withAdminOf(name, { guardrails: { forbid } }).errors()).toHaveLength(count);
  });

  test('is required in every Rancher that has the place', () => {
    const brokenAt = (cluster) => {
      const require = { guard: { subjects: { groups: [team.id] }, rules: secretRules, places: [{ cluster }] } };
      return withAdminOf('stage', { guardrails: { require } })
        .errors()
        .map(({ message }) => /in Rancher (\w+)/.exec(message)[1]);
    };
    expect(['local', STAGE.id, PROD.id].map(brokenAt)).toEqual([['prod'], [], ['prod']]);
  });

  test("lets the provider's user hand out rights in its own Rancher only", () => {
    const made = withAdminOf(undefined, { guardrails: { crossplaneApplier: { user: 'u-provider' } } });
    const provider = Principal.rancherUser('u-provider');
    ADMIN.grant(made.stage, provider);
    rancher.BuiltInGlobalRole.USER_BASE.grant(made.prod, provider);
    const refused = made.errors().filter(({ object }) => object.startsWith('ClusterRoleTemplateBinding'));
    expect(refused).toMatchObject([{ check: 'guardrail-applier', namespace: 'prod' }]);
  });

  test('gets an answer that names the Rancher', () => {
    const folder = folderWith({ 'in.yaml': withAdminOf('stage').yaml() });
    const ask = (...flags) => cli(folder, 'can-i', 'get', 'secrets', '--as-group', team.id, '-f', 'in.yaml', ...flags);
    expect(ask()).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/no in cluster local in Rancher prod[^]*yes in cluster local in Rancher stage/),
    });
    expect(ask('--rancher', 'stage')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Asked: .* in Rancher stage/),
    });
    expect(ask('--cluster', PROD.id)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Asked: .* in Rancher prod/),
    });
    expect(ask('--rancher', 'prdo')).toMatchObject({ code: 2, stderr: expect.stringContaining('prod') });
    expect(ask('--rancher', 'stage', '--cluster', PROD.id)).toMatchObject({ code: 2 });
    const listed = (name) =>
      cli(folder, 'can-i', '--list', '--as-group', team.id, '-f', 'in.yaml', '--rancher', name).stdout;
    expect(['stage', 'prod'].map((name) => listed(name).includes('GlobalRole/admin'))).toEqual([true, false]);
  });
});

test('each Rancher gets the answers and the breaches that it would get alone', () => {
  const RESOURCES = [Resource.SECRETS, Resource.PODS, Resource.NODES];
  const resource = fc.constantFrom(...RESOURCES);
  const where = fc.subarray(['global', 'local', 'cluster', 'project']);
  const content = fc.record({ parent: resource, child: resource, global: resource, where });
  const build = (contents) => {
    const made = setUp({ guardrails: { forbid: { guard: { rules: secretRules, indirect: true } } } });
    for (const [name, { parent, child, global, where }] of Object.entries<any>(contents)) {
      const [chart, cluster] = [made[name], name === 'stage' ? STAGE : PROD];
      const inherits = [adopted(chart, parent)];
      const role = (id, context) =>
        new rancher.RoleTemplate(chart, id, { context, inherits, rules: [Rules.read(child)] });
      const [inCluster, inProject] = [role('in-cluster', CLUSTER), role('in-project', rancher.Context.PROJECT)];
      const globalRole = new rancher.GlobalRole(chart, 'all', {
        rules: [Rules.read(global)],
        inheritedClusterRoles: inherits,
      });
      if (where.includes('global')) globalRole.grant(team);
      if (where.includes('local')) rancher.Cluster.LOCAL.grant(chart, inCluster, team);
      cluster.grant(chart, inCluster, where.includes('cluster') ? team : Principal.oktaGroup('Other'));
      if (where.includes('project'))
        rancher.Project.fromId(cluster, 'p-4hv8n', 'p-4hv8n').grant(chart, inProject, team);
    }
    return made;
  };
  const outcome = ({ rbac, errors }, name) => {
    const cluster = name === 'stage' ? STAGE : PROD;
    const places = [{ cluster: 'local' }, { cluster }, { cluster, project: 'p-4hv8n' }, { cluster: 'c-future' }];
    const ask = (place, resource) =>
      rbac.canI({ principal: team, verb: Verb.GET, resource, rancher: name, allowUnknownNames: true, ...place }).answer;
    const breaches = errors().filter(({ namespace }) => namespace === name);
    return [
      places.map((place) => RESOURCES.map((each) => ask(place, each))),
      breaches.map(({ object }) => object).sort(),
    ];
  };
  const agrees = (contents) => {
    const both = build(contents);
    for (const name of ['stage', 'prod'])
      expect(outcome(both, name)).toEqual(outcome(build({ [name]: contents[name] }), name));
  };
  fc.assert(fc.property(fc.record({ stage: content, prod: content }), agrees), { seed: 1, numRuns: 12 });
});

describe('diff', () => {
  const compare = (before, after, files = {}) => {
    const folder = folderWith({ 'old/a.yaml': before, 'new/a.yaml': after, ...files });
    const { gained, lost } = JSON.parse(cli(folder, 'diff', 'old', 'new', '--format', 'json').stdout);
    return [gained, lost].map((entries) => [...new Set(entries.map(({ example }) => example.rancher))]);
  };
  const onlyIn = (...names) => {
    const made = setUp();
    for (const name of names) ADMIN.grant(made[name], team);
    return made.yaml();
  };

  test.each([
    [['stage'], ['prod'], [['prod'], ['stage']]],
    [['stage'], ['stage', 'prod'], [['prod'], []]],
    [['stage', 'prod'], ['stage'], [[], ['prod']]],
    [
      ['stage', 'prod'],
      ['prod', 'stage'],
      [[], []],
    ],
  ])('from an admin of %j to one of %j', (before, after, changes) => {
    expect(compare(onlyIn(...before), onlyIn(...after))).toEqual(changes);
  });

  test('does not let a native binding of an unknown Rancher hide a gain', () => {
    const [before, after] = [undefined, 'prod'].map((name) => {
      const made = withAdminOf(name);
      ADMIN.grant(made.native, team);
      return made.yaml();
    });
    expect(compare(before, after)).toEqual([['prod'], []]);
  });

  test('shows a default role that one Rancher switches back on', () => {
    const [before, after] = [false, true].map((newUserDefault) => {
      const made = withAdminOf(undefined);
      const crossplane = { externalName: 'user', managementPolicies: UPDATE_ONLY };
      new rancher.GlobalRole(made.prod, 'user', { displayName: 'User', newUserDefault, crossplane });
      return made.yaml();
    });
    expect(compare(before, after)).toEqual([['prod'], []]);
  });

  test('fails the gate when the config moves a provider config', () => {
    const config = (prod, stage) =>
      `ranchers:\n  a: { providerConfigs: [${prod}] }\n  b: { providerConfigs: [${stage}] }\n`;
    runSteps([
      { write: { 'in/a.yaml': onlyIn('stage'), 'rbac.yaml': config('prod', 'stage') }, commit: true },
      {
        write: { 'in/a.yaml': onlyIn('prod'), 'rbac.yaml': config('stage', 'prod') },
        run: ['diff', '--base', 'HEAD', 'in', '--fail-on-gain'],
        expect: { exit: 1, says: 'ranchers' },
      },
    ]);
  });
});

describe('the record', () => {
  const recorded = (yaml) => {
    const folder = folderWith({ 'in.yaml': yaml });
    expect(cli(folder, 'record', 'in.yaml', '--out', 'access').code).toBe(0);
    return textsIn(join(folder, 'access')).default;
  };

  test('has a place for each Rancher, and no built-in grant that is as it was', () => {
    const text = recorded(withAdminOf('stage').yaml());
    expect(text).toMatch(/## cluster local in Rancher stage\n\n.*Team.*admin/);
    expect(text).not.toMatch(/local in Rancher prod|built in/);
  });

  test('changes when the only provider config does', () => {
    const [stage, prod] = ['stage', 'prod'].map((name) => {
      const made = setUp();
      ADMIN.grant(made[name], team);
      return recorded(made.yaml());
    });
    expect(stage).not.toBe(prod);
  });

  test('changes when two Ranchers swap the rules of one role', () => {
    const [before, after] = [Resource.PODS, Resource.SERVICES].map((resource, index, both) => {
      const made = setUp();
      rancher.Cluster.LOCAL.grant(made.stage, adopted(made.stage, resource), team);
      rancher.Cluster.LOCAL.grant(made.prod, adopted(made.prod, both[1 - index]), team);
      return recorded(made.yaml());
    });
    expect(before).not.toBe(after);
  });
});

describe('a reference across Ranchers', () => {
  const crossings = ({ errors }) => errors().filter(({ check }) => check === 'crossplane-other-provider-config');
  const bindAcross = (config?) => {
    const made = setUp(config);
    PROD.grant(made.prod, bundles.StandardRoles.auditor(made.stage), team);
    return made;
  };

  test('is one error for a Ref, and none if the config says that they are one Rancher', () => {
    expect(bindAcross().errors()).toMatchObject([{ check: 'crossplane-other-provider-config', namespace: 'prod' }]);
    expect(bindAcross({ ranchers: { main: { providerConfigs: ['stage', 'prod'] } } }).errors()).toEqual([]);
  });

  test('is an error for an inherited ID', () => {
    const made = setUp();
    new rancher.RoleTemplate(made.prod, 'child', {
      context: CLUSTER,
      inherits: [adopted(made.stage, Resource.PODS, 'rt-8x2kq')],
    });
    expect(crossings(made)).toMatchObject([{ field: '/spec/forProvider/roleTemplateIds/0' }]);
  });

  test.each([
    [{}, 0],
    [{ prod: { native: true } }, 0],
    [{ stage: { native: true } }, 1],
  ])('to a native role, with the Ranchers %j, is %i errors', (ranchers, count) => {
    const made = withAdminOf(undefined, { ranchers });
    PROD.grant(made.prod, bundles.StandardRoles.auditor(made.native), team);
    expect(crossings(made)).toHaveLength(count);
  });

  test("is an error for another Rancher's cluster", () => {
    const made = setUp({ ranchers: { stage: {}, prod: { clusters: [PROD.id] } } });
    PROD.grant(made.stage, rancher.BuiltInTemplate.NODES_VIEW, team);
    expect(crossings(made)).toMatchObject([{ field: '/spec/forProvider/clusterId' }]);
  });

  test('is a note where the config is needed to tell', () => {
    const made = setUp();
    for (const chart of [made.stage, made.prod, made.native])
      PROD.grant(chart, rancher.BuiltInTemplate.NODES_VIEW, team);
    expect(made.rbac.findings.map(({ check, severity }) => `${severity} ${check}`)).toEqual(
      Array(2).fill('note crossplane-unclear-rancher'),
    );
  });
});

describe('shared roles', () => {
  const useIn = (...charts) =>
    charts.map((chart, index) => [STAGE, PROD][index].grant(chart, bundles.StandardRoles.auditor(chart), team));
  const roles = (app) => app.charts.flatMap((chart) => chart.toJson()).filter(({ kind }) => kind === 'RoleTemplate');

  test('are made once for each control plane', () => {
    const { app, chartFor } = setUp();
    const charts = ['one', 'two'].map((name) => chartFor(name, { providerConfigRef: undefined }, 'access'));
    charts.forEach((chart, index) => Rbac.of(chart).deployTo(`c-hub${index}`));
    useIn(...charts);
    expect(roles(app)).toHaveLength(2);
  });

  test('are made once for two provider configs of one Rancher', () => {
    const { app, stage, prod } = setUp({ ranchers: { main: { providerConfigs: ['stage', 'prod'] } } });
    useIn(stage, prod);
    expect(roles(app)).toHaveLength(1);
  });

  test('need a suffix in one namespace, which Rancher does not show', () => {
    const clashing = setUp();
    useIn(...['one', 'two'].map((name) => clashing.chartFor(name, {}, 'access')));
    expect(clashing.errors().map(({ message }) => message)).toContainEqual(expect.stringContaining('sharedRoleSuffix'));
    const { app, chartFor } = setUp();
    useIn(...['one', 'two'].map((name) => chartFor(name, { sharedRoleSuffix: `-${name}` }, 'access')));
    expect(roles(app).map(({ metadata, spec }) => [metadata.name, spec.forProvider.name])).toEqual([
      ['standard-auditor-one', 'standard-auditor'],
      ['standard-auditor-two', 'standard-auditor'],
    ]);
  });
});

test("a cluster's grant follows a role with a provider config of its own", () => {
  const { prod } = setUp();
  const crossplane = { providerConfigRef: { name: 'stage' } };
  STAGE.grant(
    prod,
    new rancher.RoleTemplate(prod, 'viewer', { context: CLUSTER, rules: [Rules.read(Resource.NODES)], crossplane }),
    team,
  );
  expect(prod.toJson().map(({ spec }) => spec.providerConfigRef.name)).toEqual(['stage', 'stage']);
});

test.each([
  [{ a: { native: true }, b: { native: true } }, 'both have'],
  [{ a: { providerConfigs: ['b'] }, b: {} }, "both have the provider config 'b'"],
  [{ a: { providerConfigs: ['x/y/z'] } }, 'NAMESPACE/'],
  [{ a: { clusters: ['prdo'] } }, 'not a downstream cluster'],
])('the config refuses the Ranchers %j', (ranchers, message) => {
  expect(() => setUp({ ranchers })).toThrow(message);
});
