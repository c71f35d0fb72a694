import { rancher, Resource, Rules } from 'cdk8s-rbac';
import { Access } from 'cdk8s-rbac/pulumi';
import { AS_RANCHER, RANCHER, RancherStandIn } from '../cluster/rancher-stand-in';
import { eventually, useApiServer } from '../cluster/server';
import { CLUSTER } from '../pulumi-mocks/programs';
import { globalRole, rule, template } from '../support/manifests';
import { newStack } from './stack';

// Declared first, so that the controllers stop before the server does.
afterAll(() => rancherStandIn.stop());
const server = useApiServer();
const rancherStandIn = new RancherStandIn(server);
beforeAll(async () => {
  await rancherStandIn.start();
  await server.send('POST', '/api/v1/namespaces', { metadata: { name: CLUSTER } });
});

const rules = [Rules.read(Resource.PODS)];
const liveRules = [rule(['get', 'list', 'watch'], 'pods')];
const live = async (path) => (await server.send('GET', `${RANCHER}/${path}`)).body;
const madeInRancher = async (object) => server.send('POST', (await server.collectionOf(object)) + AS_RANCHER, object);
const program = (define) => () => void new Access('access', { define });

test('the last rule and the last parent of an adopted role never stay in silence, and go by force', async () => {
  await madeInRancher(template('parent'));
  await madeInRancher(template('child', { rules: liveRules, roleTemplateNames: ['parent'] }));
  const child = (props) =>
    program((chart) => new rancher.RoleTemplate(chart, 'child', { context: rancher.Context.PROJECT, ...props }));
  const stack = await newStack(server.kubeconfig);
  await stack.run('up', child({ rules, inherits: [rancher.RoleTemplate.fromName('parent')] }));
  await expect(stack.run('up', child({}))).rejects.toThrow(/conflicts with "rancher"/);
  await stack.run('up', child({ annotations: { 'pulumi.com/patchForce': 'true' } }));
  const { rules: left = [], roleTemplateNames = [] } = await live('roletemplates/child');
  expect([left, roleTemplateNames]).toEqual([[], []]);
});

test("an adopted global role's rules for a namespace are refused when they would stay", async () => {
  await madeInRancher(globalRole('support', { namespacedRules: { a: liveRules, b: liveRules } }));
  const support = (namespacedRules) =>
    program((chart) => new rancher.GlobalRole(chart, 'support', { namespacedRules }));
  const stack = await newStack(server.kubeconfig);
  await stack.run('up', support({ a: rules, b: rules }));
  await expect(stack.run('preview', support({ a: rules }))).rejects.toThrow(/keeps 'namespacedRules.b' in the cluster/);
  await server.merge(`${RANCHER}/globalroles/support`, { namespacedRules: { b: null } });
  await stack.cli('refresh', '--yes');
  await stack.run('up', support({ a: rules }));
  expect(Object.keys((await live('globalroles/support')).namespacedRules)).toEqual(['a']);
});

test('removing a quota is refused, and passes in the steps that the message gives', async () => {
  const shop = (props) =>
    program((chart) => new rancher.Project(chart, 'shop', { cluster: rancher.Cluster.fromId(CLUSTER), ...props }));
  const path = `namespaces/${CLUSTER}/projects/shop`;
  const stack = await newStack(server.kubeconfig);
  await stack.run('up', shop({ resourceQuota: { pods: '40' }, namespaceDefaultResourceQuota: { pods: '10' } }));
  await eventually('usedLimit', async () => (await live(path)).spec.resourceQuota.usedLimit);
  const failure = String(await stack.run('preview', shop({})).catch(String));
  const [, patch] = /cannot remove the quota.* --patch '(.*?)'/.exec(failure) ?? [failure];
  await server.merge(`${RANCHER}/${path}`, JSON.parse(patch));
  await stack.cli('refresh', '--yes');
  await stack.run('up', shop({ description: 'A later change' }));
  expect((await live(path)).spec).toEqual({ clusterName: CLUSTER, displayName: 'shop', description: 'A later change' });
  expect(rancherStandIn.refusals).toEqual([]);
});
