import { createHash } from 'node:crypto';
import { ApiObject, Chart, JsonPatch, Lazy } from 'cdk8s';
import * as kplus from 'cdk8s-plus-33';
import { Principal, rancher, Rbac, Resource, Rules, Verb } from 'cdk8s-rbac';
import { Construct } from 'constructs';
import fc from 'fast-check';
import { newApp } from '../support/app';
import { SEEDED } from '../support/arbitrary-rules';
import { rule } from '../support/manifests';

const team = Principal.entraGroup('3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14');
const cluster = rancher.Cluster.fromId('c-m-7k2qx9fd');
const template = (scope, id, props = {}) =>
  new rancher.RoleTemplate(scope, id, { context: rancher.Context.PROJECT, ...props });
const bind = (scope, id, props = {}) =>
  new rancher.ClusterRoleTemplateBinding(scope, id, {
    role: rancher.BuiltInTemplate.NODES_VIEW,
    principal: team,
    cluster,
    ...props,
  });
const errorsOf = (app) => Rbac.of(app).findings.filter(({ severity }) => severity === 'error');

test('the least role has no namespace and no empty field', () => {
  const { chart, emitted } = newApp();
  const role = template(chart, 'a', { locked: false, rules: [], inherits: [] });
  expect(ApiObject.of(role)).toBe(role.apiObject);
  expect(emitted()).toEqual([
    {
      apiVersion: 'management.cattle.io/v3',
      kind: 'RoleTemplate',
      metadata: { name: 'a' },
      context: 'project',
      displayName: 'a',
    },
  ]);
});

test('patches and Lazy values are emitted, resolved and checked', () => {
  const { chart, emitted } = newApp();
  const role = template(chart, 'a', {
    context: rancher.Context.CLUSTER,
    description: Lazy.any({ produce: () => 'late' }),
  });
  const rules = [{ verbs: ['get'], nonResourceURLs: ['/metrics'] }];
  role.apiObject.addJsonPatch(JsonPatch.add('/rules', rules));
  expect(emitted()).toMatchObject([{ description: 'late', rules }]);
  expect(role.allows(Verb.GET, Resource.url('/metrics'))).toBe(true);
  role.apiObject.addJsonPatch(JsonPatch.add('/lockd', true));
  expect(emitted).toThrow("did you mean 'locked'?");
});

test('resources of cdk8s-plus keep their names, and its roles are checked', () => {
  const { app, chart, emitted } = newApp();
  const secret = kplus.Secret.fromSecretName(chart, 'secret', 'db');
  template(chart, 'a').allow([Verb.GET], secret, kplus.ApiResource.PODS, kplus.ApiResource.DEPLOYMENTS);
  expect(emitted()[0].rules).toEqual([
    rule('get', 'secrets', '', { resourceNames: ['db'] }),
    rule('get', 'pods'),
    rule('get', 'deployments', 'apps'),
  ]);
  new kplus.Role(chart, 'plus').allow(['lsit'], kplus.ApiResource.PODS);
  expect(Rbac.of(app).findings).toContainEqual(
    expect.objectContaining({ check: 'rule-wrong-verb', construct: 'chart/plus/Resource' }),
  );
});

test('a role defined elsewhere is unknown, and one defined nowhere is an error', () => {
  const { app, chart } = newApp();
  const role = template(chart, 'a', {
    inherits: [rancher.RoleTemplate.fromName('x')],
    rules: [Rules.read(Resource.PODS)],
  });
  expect(errorsOf(app)).toEqual([]);
  expect(role.allows(Verb.GET, Resource.PODS)).toBe(true);
  expect(() => role.allows(Verb.DELETE, Resource.PODS)).toThrow('cannot tell');
  role.inherit({ roleTemplateName: 'y' });
  expect(errorsOf(app)).toMatchObject([{ check: 'rancher-missing-role', field: '/roleTemplateNames/1' }]);
});

test('flattening copies later additions, and effective rules keep their origin', () => {
  const { chart, emitted } = newApp();
  const parent = template(chart, 'parent', { inherits: [rancher.BuiltInTemplate.SERVICES_VIEW] });
  const child = template(chart, 'child', {
    inherits: [parent],
    flatten: true,
    rules: [Rules.allow([Verb.LIST], Resource.PODS)],
  });
  parent.allow([Verb.GET], Resource.PODS);
  expect(emitted()[1]).toMatchObject({ roleTemplateNames: ['services-view'], rules: [rule(['get', 'list'], 'pods')] });
  expect(child.effectiveRules.rules.slice(0, 3).map(({ from }) => from)).toEqual(
    ['child', 'parent', 'services-view'].map((name) => `RoleTemplate/${name}`),
  );
  expect(child.allows(Verb.GET, Resource.PODS.subresource('log'))).toBe(false);
});

test.each([
  [() => Resource.SECRETS.named(), 'at least one name'],
  [() => Rules.of({ ...rule('get', 'pods'), resourceName: ['a'] } as any), "did you mean 'resourceNames'?"],
  [() => rancher.Project.fromId(cluster, 'p-1', undefined), 'the backing namespace'],
  [() => Principal.entraGroup('payments'), 'a GUID'],
])('a bad value throws at the call: %#', (call, message) => expect(call).toThrow(message));

describe('identical grants', () => {
  test('share one object in a chart', () => {
    const { chart, emitted } = newApp();
    expect(bind(chart, 'a', { reason: 'z' }).apiObject).toBe(bind(chart, 'b', { reason: 'y' }).apiObject);
    expect(emitted()).toMatchObject([{ metadata: { annotations: { 'cdk8s-rbac/reason': 'y; z' } } }]);
  });

  test.each([
    ['name', { name: 'other' }],
    ['expiry', { expires: '2999-01-01' }],
    ['chart', undefined],
  ])('conflict with another %s, unless the check is off', (word, props) => {
    const { app, chart } = newApp();
    bind(chart, 'a');
    bind(props ? chart : new Chart(app, 'other'), 'b', props);
    expect(errorsOf(app)).toMatchObject([
      { message: expect.stringMatching(`^chart/a .*rancher.test.ts.* another ${word}`) },
    ]);
    Rbac.of(app).configure({ disabledChecks: ['conflicting-grant'] });
    expect(errorsOf(app)).toEqual([]);
  });
});

describe('names', () => {
  test('are pinned', () => {
    const { chart } = newApp();
    const project = rancher.Project.fromId(cluster, 'p-x5t2w', 'p-x5t2w');
    const staging = rancher.Cluster.fromId('c-m-4hv8nb2t');
    const sre = Principal.entraGroup('9b2e7c40-15d3-4a6f-8e09-71c4d2a5b3f8');
    const bindings = [
      new rancher.ProjectRoleTemplateBinding(chart, 'a', {
        role: { roleTemplateName: 'app-on-call' },
        principal: team,
        project,
      }),
      bind(chart, 'b', { role: { roleTemplateName: 'capacity-viewer' }, cluster: staging }),
      new rancher.GlobalRoleBinding(chart, 'c', { role: { globalRoleName: 'platform-viewer' }, principal: sre }),
    ];
    expect(bindings.map(({ name }) => name)).toEqual([
      'app-on-call-3f6c1d52-8a47-88aa6d6f92467aeb',
      'capacity-viewer-3f6c1d52-8a47-cf9fd0276b3e9a28',
      'platform-viewer-9b2e7c40-15d3-22a5beebfc5f0681',
    ]);
    const content = `["GlobalRoleBinding","platform-viewer","","groupPrincipalName=${sre.id}"]`;
    expect(createHash('sha256').update(content).digest('hex')).toMatch(/^22a5beebfc5f0681/);
  });

  test.each([
    ['verification', 'verificatio-5dcbf'],
    ['validation', 'validation-0d5a0a'],
  ])('of long backing namespaces are shortened as Rancher does: %s', (word, end) => {
    const project = new rancher.Project(newApp().chart, `customer-onboarding-and-identity-${word}-services`, {
      cluster,
    });
    expect(project.backingNamespace).toBe(`c-m-7k2qx9fd-customer-onboarding-and-identity-${end}`);
  });

  test('are valid, follow the content and ignore the place in the tree', () => {
    const word = fc.stringMatching(/^[a-zA-Z0-9][a-zA-Z0-9 .,=_-]{0,70}$/);
    const namesAt = (path, role, group) => {
      const scope = path.reduce((parent, id) => new Construct(parent, id), new Chart(undefined, 'chart'));
      const props = { role: template(scope, 'role', { name: role }), principal: Principal.oktaGroup(group) };
      return [
        props.role.name,
        new rancher.Project(scope, 'p', { cluster }).name,
        bind(scope, `b${path.length}`, props).name,
      ];
    };
    const property = fc.property(fc.array(word, { maxLength: 3 }), word, word, (path, role, group) => {
      const names = namesAt(path, role, group);
      expect(names).toEqual(namesAt([], role, group));
      expect(names[2]).toMatch(/^[a-z][-a-z0-9]{15,62}$/);
      expect(namesAt(path, role, `${group}!`)[2]).not.toBe(names[2]);
    });
    fc.assert(property, SEEDED);
  });
});
