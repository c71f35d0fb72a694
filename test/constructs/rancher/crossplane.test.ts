import { App, Chart, JsonPatch } from 'cdk8s';
import fc from 'fast-check';
import { Principal, rancher, Rbac, Resource, Rules, Verb } from '../../../src';
import { covers } from '../../../src/model/rules/rule-cover';
import { explain } from '../../../src/review/explain';
import { checksOf, estateOf } from '../../support/analysis';

const { BuiltInTemplate, Context, Crossplane, GlobalRole, ManagementPolicy, RoleTemplate } = rancher;
const principal = Principal.entraGroup('3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14');
const cluster = rancher.Cluster.fromId('c-1');
const project = rancher.Project.fromId(cluster, 'p-1', 'p-1');

function managedChart(options = {}, app = new App(), id = 'managed') {
  const chart = new Chart(app, id, { namespace: 'platform' });
  Crossplane.enable(chart, options);
  return chart;
}
const nativeChart = (beside) => new Chart(beside.node.root, 'native');
const template = (chart, id, props = {}) =>
  new RoleTemplate(chart, id, { context: Context.PROJECT, rules: [Rules.read(Resource.PODS)], ...props });
const bind = (chart, role, props = {}, id = 'binding') =>
  new rancher.ProjectRoleTemplateBinding(chart, id, { role, principal, project, ...props });
const json = (construct) => construct.apiObject.toJson();
const forProvider = (construct) => json(construct).spec.forProvider;
const errorsOf = (scope) => Rbac.of(scope).findings.filter(({ severity }) => severity === 'error');

describe('the setting', () => {
  test('emits a namespaced v1 resource with its context and every boolean', () => {
    expect(json(new RoleTemplate(managedChart(), 'a', { context: Context.CLUSTER }))).toEqual({
      apiVersion: 'rancher.rancher2.m.contrib.crossplane.io/v1',
      kind: 'RoleTemplate',
      metadata: { name: 'a', namespace: 'platform' },
      spec: {
        forProvider: {
          name: 'a',
          context: 'cluster',
          administrative: false,
          defaultRole: false,
          external: false,
          hidden: false,
          locked: false,
        },
      },
    });
  });

  test('emits cluster-scoped resources', () => {
    const chart = managedChart({
      clusterScoped: true,
      version: 'v1alpha1',
      providerConfigRef: { name: 'prod' },
      deletionPolicy: rancher.DeletionPolicy.ORPHAN,
    });
    const binding = json(bind(chart, template(chart, 'a')));
    expect(binding).toMatchObject({
      apiVersion: 'rbac.rancher2.contrib.crossplane.io/v1alpha1',
      spec: { deletionPolicy: 'Orphan' },
    });
    expect([binding.metadata.namespace, binding.spec.providerConfigRef]).toEqual([undefined, { name: 'prod' }]);
    expect(errorsOf(chart)).toEqual([]);
  });

  test('keeps checking under another group or version, in the CLI too', () => {
    const chart = managedChart({
      version: 'v2',
      apiVersions: { ProjectRoleTemplateBinding: 'rancher.rancher2.m.contrib.crossplane.io/v2' },
    });
    const role = template(chart, 'a', { locked: true });
    const manifests = [role, bind(chart, role)].map(json);
    expect(manifests.map(({ apiVersion }) => apiVersion)).toEqual(
      Array(2).fill('rancher.rancher2.m.contrib.crossplane.io/v2'),
    );
    expect(checksOf(manifests)).toEqual(['rancher-unbindable-template']);
  });

  test('can be switched off further down', () => {
    const app = new App();
    Crossplane.enable(app);
    const chart = new Chart(app, 'native');
    Crossplane.disable(chart);
    expect(json(template(chart, 'a')).apiVersion).toBe('management.cattle.io/v3');
    expect(json(template(new Chart(app, 'other'), 'b')).spec.forProvider.name).toBe('b');
  });

  test('gives way to the options of one object', () => {
    const crossplane = {
      namespace: 'team',
      externalName: 'rt-abcde',
      providerConfigRef: { name: 'own', namespaced: true },
      managementPolicies: [ManagementPolicy.OBSERVE, ManagementPolicy.UPDATE],
      initProvider: { locked: true, name: 'First' },
      writeConnectionSecretToRef: { name: 'secret' },
      rancherLabels: { in: 'rancher' },
      rancherAnnotations: { also: 'there' },
    };
    const { metadata, spec } = json(
      template(managedChart({ providerConfigRef: { name: 'prod' } }), 'a', { labels: { on: 'resource' }, crossplane }),
    );
    expect(metadata).toEqual({
      name: 'a',
      namespace: 'team',
      labels: { on: 'resource' },
      annotations: { 'crossplane.io/external-name': 'rt-abcde' },
    });
    expect(spec).toMatchObject({
      forProvider: { labels: { in: 'rancher' }, annotations: { also: 'there' } },
      initProvider: { locked: true, name: 'First' },
      managementPolicies: ['Observe', 'Update'],
      providerConfigRef: { kind: 'ProviderConfig', name: 'own' },
      writeConnectionSecretToRef: { name: 'secret' },
    });
    expect([spec.forProvider.locked, spec.forProvider.name]).toEqual([undefined, undefined]);
  });

  test('keeps an empty list of policies, which pauses', () => {
    expect(json(template(managedChart({ managementPolicies: [] }), 'a')).spec.managementPolicies).toEqual([]);
  });

  test.each([
    [/has no deletionPolicy/, () => managedChart({ deletionPolicy: rancher.DeletionPolicy.ORPHAN })],
    [/neither a namespace/, () => managedChart({ clusterScoped: true, namespace: 'x' })],
    [/key of apiVersions/, () => managedChart({ apiVersions: { Project: 'a/v1' } })],
    [/already has/, () => Crossplane.enable(managedChart())],
    [/exists already/, () => Crossplane.enable(template(new Chart(new App(), 'c'), 'a').node.root)],
    [/is native/, () => template(new Chart(new App(), 'c'), 'a', { crossplane: {} })],
    [/is for bindings/, () => template(managedChart(), 'a', { crossplane: { rancherName: 'x' } })],
    [/either a name or a selector/, () => Crossplane.findTemplate({})],
  ])('throws %s', (message, act) => expect(act).toThrow(message));
});

describe('inheritance', () => {
  test('copies siblings, and keeps built-in, native, adopted and outside parents as IDs', () => {
    const chart = managedChart();
    const adopted = template(chart, 'adopted', { crossplane: { externalName: 'rt-abcde' } });
    const inherits = [
      BuiltInTemplate.READ_ONLY,
      template(nativeChart(chart), 'native'),
      adopted,
      RoleTemplate.fromName('outside'),
    ];
    const sibling = template(chart, 'sibling', { inherits, rules: [Rules.read(Resource.SECRETS)] });
    const child = template(chart, 'child', { inherits: [sibling] });
    expect(forProvider(child)).toMatchObject({
      roleTemplateIds: ['read-only', 'native', 'rt-abcde', 'outside'],
      rules: [{ resources: ['pods', 'secrets'] }],
    });
    expect(errorsOf(chart)).toEqual([]);
    expect(child.effectiveRules.rules.map(({ from }) => from)).toContain('RoleTemplate/sibling');
  });

  test('copies what a paused or patched parent says', () => {
    const chart = managedChart();
    const parent = template(chart, 'parent', { crossplane: { managementPolicies: [] } });
    parent.apiObject.addJsonPatch(JsonPatch.add('/spec/forProvider/rules/0/resources/-', 'secrets'));
    expect(forProvider(template(chart, 'child', { rules: [], inherits: [parent] })).rules[0].resources).toEqual([
      'pods',
      'secrets',
    ]);
  });

  test('lets a native template flatten a managed parent', () => {
    const chart = managedChart();
    const child = template(nativeChart(chart), 'child', {
      rules: [],
      inherits: [template(chart, 'parent')],
      flatten: true,
    });
    expect([json(child).rules[0].resources, errorsOf(chart)]).toEqual([['pods'], []]);
  });
});

describe('a binding', () => {
  test('refers to a sibling, under a name that never changes', () => {
    const chart = managedChart();
    const binding = bind(chart, template(chart, 'viewer'));
    expect(binding.name).toBe('viewer-3f6c1d52-8a47-4c3559ae11f470e1');
    expect(forProvider(binding)).toEqual({
      name: binding.name,
      projectId: 'c-1:p-1',
      groupPrincipalId: principal.id,
      roleTemplateIdRef: { name: 'viewer' },
    });
  });

  test('keeps its name when the role is adopted, and changes it with the role', () => {
    const nameWith = (id, crossplane = {}, chart = managedChart()) =>
      bind(chart, template(chart, id, { crossplane })).name;
    expect(nameWith('a', { externalName: 'rt-abcde' })).toBe(nameWith('a'));
    expect(nameWith('a', { namespace: 'other' })).not.toBe(nameWith('a'));
  });

  test.each([
    [
      (chart) => template(chart, 'a', { crossplane: { namespace: 'x' } }),
      { roleTemplateIdRef: { name: 'a', namespace: 'x' } },
    ],
    [(chart) => template(nativeChart(chart), 'a'), { roleTemplateId: 'a' }],
    [() => BuiltInTemplate.READ_ONLY, { roleTemplateId: 'read-only' }],
    [() => Crossplane.findTemplate({ name: 'a' }), { roleTemplateIdRef: { name: 'a' } }],
    [
      () => Crossplane.findTemplate({ matchLabels: { a: 'b' } }),
      { roleTemplateIdSelector: { matchLabels: { a: 'b' } } },
    ],
  ])('names its role in the way that works (%#)', (makeRole, fields) => {
    const chart = managedChart();
    expect(forProvider(bind(chart, makeRole(chart)))).toMatchObject(fields);
    expect(errorsOf(chart)).toEqual([]);
  });

  test('can have its own name in Rancher, or none', () => {
    const chart = managedChart();
    const global = new rancher.GlobalRoleBinding(chart, 'g', {
      role: Crossplane.findGlobalRole({ name: 'r' }),
      principal,
      crossplane: { rancherName: '' },
    });
    expect(forProvider(global)).toEqual({ globalRoleIdRef: { name: 'r' }, groupPrincipalId: principal.id });
    expect(
      forProvider(bind(chart, BuiltInTemplate.READ_ONLY, { name: 'a', crossplane: { rancherName: 'b' } })).name,
    ).toBe('b');
  });

  test('keeps the name in its ID when it is adopted', () => {
    const binding = bind(managedChart(), BuiltInTemplate.READ_ONLY, { crossplane: { externalName: 'p-1:prtb-x7k2q' } });
    expect(forProvider(binding).name).toBe('prtb-x7k2q');
  });

  test('is emitted once for each provider config', () => {
    const chart = managedChart();
    ['one', 'one', 'two'].forEach((name, index) =>
      bind(chart, BuiltInTemplate.READ_ONLY, { crossplane: { providerConfigRef: { name } } }, `b${index}`),
    );
    expect(chart.toJson()).toHaveLength(2);
  });

  test('conflicts with the same grant under other policies', () => {
    const chart = managedChart();
    bind(chart, BuiltInTemplate.READ_ONLY);
    bind(chart, BuiltInTemplate.READ_ONLY, { crossplane: { managementPolicies: [] } }, 'again');
    expect(errorsOf(chart)).toMatchObject([{ check: 'conflicting-grant' }]);
  });
});

test.each([
  [
    /RoleTemplate\/a at random.*native chart/,
    (chart) =>
      new GlobalRole(chart, 'g', { inheritedClusterRoles: [template(chart, 'a', { context: Context.CLUSTER })] }),
  ],
  [
    /external templates cannot be flattened/,
    (chart) =>
      template(chart, 'b', {
        inherits: [template(chart, 'a', { rules: [], external: true, externalRules: [Rules.read(Resource.PODS)] })],
      }),
  ],
  [
    /make its subjects owners/,
    (chart) =>
      template(chart, 'b', {
        inherits: [template(chart, 'a', { context: Context.CLUSTER, inherits: [BuiltInTemplate.CLUSTER_OWNER] })],
      }),
  ],
  [/set flatten: true/, (chart) => template(nativeChart(chart), 'b', { inherits: [template(chart, 'a')] })],
  [/same Crossplane setting/, (chart) => bind(nativeChart(chart), template(chart, 'a'))],
  [
    /same Crossplane setting/,
    (chart) => bind(managedChart({ clusterScoped: true }, chart.node.root, 'other'), template(chart, 'a')),
  ],
  [
    /no field for namespacedRules/,
    (chart) => new GlobalRole(chart, 'g', { namespacedRules: { a: [Rules.read(Resource.PODS)] } }),
  ],
  [/no field for fleetWorkspaceVerbs/, (chart) => new GlobalRole(chart, 'g', { fleetWorkspaceVerbs: [Verb.GET] })],
  [/Project.fromId/, (chart) => new rancher.Project(chart, 'p', { cluster })],
  [/Context.NONE/, (chart) => template(chart, 'a', { context: Context.NONE })],
  [/remove clusterCreatorDefault/, (chart) => template(chart, 'a', { clusterCreatorDefault: true })],
  [
    /refuses the verb 'approve'/,
    (chart) =>
      template(chart, 'a').addRules(Rules.of({ verbs: ['approve'], apiGroups: ['x.io'], resources: ['things'] })),
  ],
  [
    /user by principal/,
    (chart) =>
      new rancher.GlobalRoleBinding(chart, 'b', {
        role: new GlobalRole(chart, 'g'),
        principal: Principal.entraUser('3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14'),
      }),
  ],
])('what cannot be expressed is an error: %s', (message, build) => {
  const chart = managedChart();
  build(chart);
  expect(errorsOf(chart)[0]).toMatchObject({
    message: expect.stringMatching(message),
    file: expect.stringContaining('crossplane.test'),
  });
  expect(
    errorsOf(chart)
      .map((error) => error.message)
      .join(),
  ).not.toContain('(ID of');
});

test('a cycle of siblings is reported by their names', () => {
  const chart = managedChart();
  const first = template(chart, 'a');
  first.inherit(template(chart, 'b', { inherits: [first] }));
  expect(errorsOf(chart).map(({ message }) => message)).toContainEqual(expect.stringContaining('a -> b -> a'));
});

test('a random role graph grants the same natively and through Crossplane', () => {
  const some = (...values) => fc.subarray(values, { minLength: 1 });
  const anyRule = fc.oneof(
    fc.record({
      verbs: some('get', 'list', 'delete', '*'),
      apiGroups: some('', 'apps'),
      resources: some('pods', 'secrets', 'deployments', '*'),
      resourceNames: fc.subarray(['x', 'y']),
    }),
    fc.record({ verbs: some('get', '*'), nonResourceURLs: some('/metrics', '/api/*') }),
  );
  const anyRole = fc.record({
    home: fc.constantFrom('sibling', 'sibling', 'sibling', 'adopted', 'native'),
    context: fc.constantFrom(Context.CLUSTER, Context.PROJECT),
    rules: fc.array(anyRule, { maxLength: 3 }),
    parents: fc.array(fc.nat(), { maxLength: 3 }),
    builtIns: fc.subarray([BuiltInTemplate.WORKLOADS_VIEW, BuiltInTemplate.NODES_VIEW]),
  });
  const grantsOf = (graph, isManaged) => {
    const app = new App();
    const native = new Chart(app, 'native');
    const chart = isManaged ? managedChart({}, app) : native;
    const roles = [];
    graph.forEach(({ home, context, rules, parents, builtIns }, index) => {
      const inherits = [...builtIns, ...(index > 0 ? parents.map((parent) => roles[parent % index]) : [])];
      const own = [Rules.of(...rules), ...(home === 'adopted' ? [Rules.read(Resource.JOBS)] : [])];
      const crossplane = isManaged && home === 'adopted' ? { externalName: `rt-0000${index}` } : undefined;
      const flatten = isManaged && home === 'native';
      roles.push(
        template(home === 'native' ? native : chart, `role-${index}`, {
          context,
          inherits,
          rules: own,
          crossplane,
          flatten,
        }),
      );
    });
    expect(errorsOf(app)).toEqual([]);
    const estate = estateOf(roles.map(json));
    return roles.map((role) => explain(estate, `RoleTemplate/${role.name}`));
  };
  const isSame = (graph) => {
    const [native, managed] = [grantsOf(graph, false), grantsOf(graph, true)];
    native.forEach(({ data }, index) => {
      const [one, other]: any[] = [data.rules, managed[index].data.rules];
      expect([covers(one, other), covers(other, one), managed[index].unknown]).toEqual([true, true, []]);
    });
  };
  fc.assert(fc.property(fc.array(anyRole, { minLength: 2, maxLength: 8 }), isSame), { seed: 3, numRuns: 80 });
});
