import { Construct } from 'constructs';
import { bundles, Principal, rancher, Rbac } from '../../src';
import { newApp } from '../support/app';
import { GROUP } from '../support/manifests';

const props = { principal: Principal.fromId(GROUP), role: rancher.BuiltInGlobalRole.USER_BASE };
const bind = (scope, id, more = {}) => new rancher.GlobalRoleBinding(scope, id, { ...props, ...more });
const register = (scope, id) =>
  new rancher.NodeDriverSchema(scope, id, { fields: { size: rancher.Field.string() }, register: true });
const errorsOf = (app) => Rbac.of(app).findings.filter(({ severity }) => severity === 'error');

test('a grant that replaces a removed one is emitted, with its own settings', () => {
  const { chart, emitted } = newApp();
  bind(new Construct(chart, 'bundle'), 'b', { reason: 'old' });
  chart.node.tryRemoveChild('bundle');
  bind(new Construct(chart, 'bundle'), 'b', { expires: '2999-01-01' });
  expect(emitted().map(({ metadata }) => metadata.annotations)).toEqual([{ 'cdk8s-rbac/expires': '2999-01-01' }]);
});

test.each([
  ['a grant', bind],
  ['a registered driver', register],
])('%s does not vanish with the construct whose object it shares', (_, make) => {
  const { app, chart } = newApp();
  make(chart, 'first');
  make(chart, 'second');
  expect(errorsOf(app)).toEqual([]);
  chart.node.tryRemoveChild('first');
  expect(errorsOf(app)[0]).toMatchObject({
    check: 'shared-object-removed',
    construct: expect.stringContaining('chart/second'),
  });
  chart.node.tryRemoveChild('second');
  expect(errorsOf(app)).toEqual([]);
});

test('the fault of a removed construct goes with it', () => {
  const { app, chart, emitted } = newApp();
  bind(chart, 'first');
  bind(chart, 'second', { expires: '2999-01-01' });
  expect(errorsOf(app)).toMatchObject([{ check: 'conflicting-grant' }]);
  chart.node.tryRemoveChild('second');
  expect(emitted()).toHaveLength(1);
});

test('a shared role that was removed is made again', () => {
  const { chart, emitted } = newApp();
  chart.node.tryRemoveChild(bundles.StandardRoles.auditor(chart).node.id);
  const { name } = bundles.StandardRoles.auditor(chart);
  expect(emitted().map(({ metadata }) => metadata.name)).toContain(name);
});
