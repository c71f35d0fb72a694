import { azure, bundles, Principal, rancher, Rbac, Resource, Verb } from '../../src';
import { newApp } from '../support/app';
import { GROUP } from '../support/manifests';

const principal = Principal.fromId(GROUP);
const role = rancher.BuiltInGlobalRole.USER_BASE;
const bind = (chart, more) => new rancher.GlobalRoleBinding(chart, 'b', { principal, role, ...more });
const request = { verb: Verb.GET, resource: Resource.SECRETS, namspace: 'shop' };

test.each([
  ['expires', (chart) => bind(chart, { expire: '2030-01-01' })],
  ['name', (chart) => bind(chart, { crossplane: { providerConfigRef: { nme: 'prod' } } })],
  ['providerConfigRef', (chart) => rancher.Crossplane.enable(chart, { providerConfig_ref: { name: 'prod' } })],
  ['namespace', () => rancher.Crossplane.findTemplate({ name: 'a', namspace: 'b' })],
  ['namespace', (chart) => Rbac.of(chart).canI({ principal, ...request })],
  ['namespace', (chart) => Rbac.of(chart).whoCan(request)],
  ['principalTypes', () => azure.Condition.mayAssign({ roles: [azure.BuiltInRole.READER], principalType: ['Group'] })],
  ['credentialFields', (chart) => new rancher.NodeDriverSchema(chart, 'acme', { credentialField: ['token'] })],
  ['extends', () => new rancher.FieldSet('ssh', { extend: [] })],
  ['clusters', (chart) => new bundles.Team(chart, 'shop', { environments: [{ cluster: [] }] })],
])('a misspelt %s throws at the call (%#)', (meant, call) => {
  expect(() => call(newApp().chart)).toThrow(`did you mean '${meant}'?`);
});

test("a subclass's own prop passes", () => {
  expect(() => bind(newApp().chart, { ticket: 'OPS-1', roles: [] })).not.toThrow();
});

test('props that the caller changes afterwards change nothing', () => {
  const { chart, emitted } = newApp();
  const template = { context: rancher.Context.PROJECT, displayName: 'Before' };
  const quota = { pods: '3' };
  const values = ['small'];
  new rancher.RoleTemplate(chart, 'role', template);
  const cluster = rancher.Cluster.fromId('c-1');
  new rancher.Project(chart, 'shop', { cluster, resourceQuota: quota, namespaceDefaultResourceQuota: quota });
  new rancher.DynamicSchema(chart, 'sizes', { fields: { size: rancher.Field.enum(values) } });
  const before = emitted();

  Object.assign(template, { displayName: 'After', projectCreatorDefault: true });
  quota.pods = '9';
  values.push('large');
  expect(emitted()).toEqual(before);
});
