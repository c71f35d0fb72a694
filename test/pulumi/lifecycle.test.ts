import { join } from 'node:path';
import * as pulumi from '@pulumi/pulumi';
import { Chart } from 'cdk8s';
import { Principal, rancher, Rbac, Resource, Verb } from 'cdk8s-rbac';
import { Access } from 'cdk8s-rbac/pulumi';
import { Construct } from 'constructs';
import { useApiServer } from '../cluster/server';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { RANCHER, RANCHER_RESOURCES, RancherStandIn } from '../cluster/rancher-stand-in';
import { newStack } from './stack';

const { Provider } = require('@pulumi/kubernetes/provider');
const { CustomResource } = require('@pulumi/kubernetes/apiextensions');

const SECRET = 'Nightingale Responders';

// Declared first, so that the controllers stop before the servers do.
afterAll(() => rancherStandIn.stop());
const [local, downstream] = [useApiServer(), useApiServer()];
const rancherStandIn = new RancherStandIn(local);
let stack;
let config;

beforeAll(async () => {
  await rancherStandIn.start();
  downstream.collectGarbage();
  stack = await newStack(local.kubeconfig);
  const guardrail =
    '{ rules: [{ apiGroups: [""], resources: [nodes], verbs: [delete] }], exempt: { groups: ["okta_group://Ops"] } }';
  config = join(folderWith({ 'rbac.yaml': `guardrails:\n  forbid:\n    no-nodes: ${guardrail}\n` }), 'rbac.yaml');
});
beforeEach(() => void (rancherStandIn.changes.length = 0));

/** Each test changes one of these, and the next goes on from there. */
const shape = {
  isRefactored: false,
  isEdited: false,
  isClusterUnknown: false,
  breaksGuardrail: false,
  groupKey: 'group',
  protect: undefined,
};

function program(changes = {}) {
  const { isRefactored, isEdited, isClusterUnknown, breaksGuardrail, groupKey, protect } = { ...shape, ...changes };
  return () => {
    const cluster = new CustomResource('cluster', {
      apiVersion: 'provisioning.cattle.io/v1',
      kind: 'Cluster',
      metadata: {
        name: 'shop',
        namespace: 'fleet-default',
        annotations: { 'pulumi.com/waitFor': 'jsonpath={.status.clusterName}' },
      },
      status: undefined,
    });
    // As when an update of the cluster leaves its outputs unknown.
    const clusterId = isClusterUnknown ? (pulumi.output(pulumi.unknown) as any) : cluster.status.clusterName;
    const inputs = { clusterId, onCall: pulumi.secret(SECRET), [groupKey]: isEdited ? 'Support EU' : 'Support' };
    const providers = { clusterId: new Provider('downstream', { kubeconfig: downstream.kubeconfig }) };

    const define = (chart, { clusterId, onCall, [groupKey]: group }) => {
      const scope = isRefactored ? new Construct(new Chart(chart, 'other'), 'moved') : chart;
      const id = (name) => (isRefactored ? `renamed-${name}` : name);
      const cluster = rancher.Cluster.fromId(clusterId);
      const template = (name, context, more = {}) =>
        new rancher.RoleTemplate(scope, id(name), { name, context, ...more });

      const base = template('pod-reader', rancher.Context.CLUSTER);
      base.allowRead(Resource.PODS);
      const logs = template('log-reader', rancher.Context.CLUSTER, { inherits: [base] });
      logs.allowRead(Resource.PODS.subresource('log'), ...(isEdited ? [Resource.SERVICES] : []));
      if (breaksGuardrail) logs.allow([Verb.DELETE], Resource.NODES);
      const member = template('shop-member', rancher.Context.PROJECT);
      member.allowRead(Resource.CONFIG_MAPS);
      const everywhere = new rancher.GlobalRole(scope, id('pods'), { name: 'pods', inheritedClusterRoles: [base] });

      const bind = (name, role, group, more = {}) =>
        new rancher.ClusterRoleTemplateBinding(scope, id(name), {
          role,
          cluster,
          principal: Principal.oktaGroup(group),
          ...more,
        });
      bind('support', logs, group);
      bind('on-call', logs, onCall);
      bind('adopted', isEdited ? logs : base, 'Auditors', { name: 'auditors' });
      new rancher.GlobalRoleBinding(scope, id('sre'), { role: everywhere, principal: Principal.oktaGroup('SRE') });
      const project = new rancher.Project(scope, id('shop'), { name: 'shop', cluster });
      const principal = Principal.oktaGroup('Shop');
      new rancher.ProjectRoleTemplateBinding(scope, id('members'), { role: member, project, principal });

      const api = project.addNamespace('shop-api');
      const ci = api.addServiceAccount('ci').principal;
      api.grant(member, ci);
      const here = { cluster: clusterId, namespace: 'shop-api' };
      Rbac.of(chart).assertCan({ principal: ci, verb: Verb.GET, resource: Resource.CONFIG_MAPS, ...here });
    };
    const access = new Access('access', { config, inputs, providers, define }, { protect });
    return { manifests: access.manifests };
  };
}

const liveObjects = async () =>
  (await Promise.all(RANCHER_RESOURCES.map((resource) => local.list(`${RANCHER}/${resource}`)))).flat();
const liveVersions = async () => (await liveObjects()).map(({ metadata }) => `${metadata.uid} ${metadata.generation}`);
const namespaceStatusIn = async (server) => (await server.send('GET', '/api/v1/namespaces/shop-api')).status;

const KINDS = [
  'Cluster',
  ...Array(3).fill('ClusterRoleTemplateBinding'),
  'GlobalRole',
  'GlobalRoleBinding',
  'Namespace',
  'Project',
  'ProjectRoleTemplateBinding',
  'Role',
  'RoleBinding',
  ...Array(3).fill('RoleTemplate'),
  'ServiceAccount',
];
let firstManifests;

test('a first preview passes under the webhook, and says what it could not check', async () => {
  const { steps, text } = await stack.run('preview', program());
  expect(steps).toEqual(KINDS.map((kind) => `create ${kind}`));
  expect(text).toMatch(/lifecycle\.test\.ts:\d+: note: .* the checks that need 'clusterId' run in the update/);
  expect(text).not.toMatch(/nightingale/i);
  expect(rancherStandIn.refusals).toEqual([]);
  expect(await liveObjects()).toEqual([]);
});

test('a guardrail fails a preview in which the cluster is unknown', async () => {
  const failure = await stack.run('preview', program({ breaksGuardrail: true })).catch(String);
  expect(failure).toMatch(/lifecycle\.test\.ts:\d+: error: .*guardrail 'no-nodes' is broken/);
  expect(failure).not.toMatch(/nightingale/i);
});

test('up creates each object in its cluster, after what it needs', async () => {
  const { steps, text, outputs } = await stack.run('up', program());
  firstManifests = outputs.manifests.value;
  expect(steps).toEqual(KINDS.map((kind) => `create ${kind}`));
  expect(rancherStandIn.refusals).toEqual([]);
  // The provider tries again, and says so, when a namespace is missing.
  expect(text).not.toContain('Retry');
  const live = await liveObjects();
  expect(live).toHaveLength(10);
  expect(live.map(({ groupPrincipalName }) => groupPrincipalName)).toContain(`okta_group://${SECRET}`);
  expect([await namespaceStatusIn(local), await namespaceStatusIn(downstream)]).toEqual([404, 200]);
  expect(text + stack.state()).not.toMatch(/nightingale/i);
});

test('a second preview has no changes', async () => {
  expect((await stack.run('preview', program())).steps).toEqual([]);
});

test('a preview with an unknown input deletes and replaces nothing', async () => {
  const { steps } = await stack.run('preview', program({ isClusterUnknown: true }));
  // Their annotations name the cluster.
  expect(steps).toEqual(['Namespace', 'Role', 'RoleBinding', 'ServiceAccount'].map((kind) => `update ${kind}`));
});

test('a refactor changes nothing', async () => {
  const before = await liveVersions();
  shape.isRefactored = true;
  expect((await stack.run('up', program())).steps).toEqual([]);
  expect(await liveVersions()).toEqual(before);
});

test('an update that fails a check deletes nothing', async () => {
  await expect(stack.run('up', program({ breaksGuardrail: true }))).rejects.toThrow('no object was registered');
  expect(rancherStandIn.changes).toEqual([]);
});

test("a new key for an input fails the update, and does not delete the input's binding", async () => {
  const before = await liveVersions();
  await expect(stack.run('up', program({ groupKey: 'team' }))).rejects.toThrow(/conflict.*pulumi-resource/s);
  expect(await liveVersions()).toEqual(before);
});

test('an edit updates a role, and replaces the bindings whose role or subject changed', async () => {
  shape.isEdited = true;
  const replacement = ['create-replacement', 'delete-replaced', 'replace'].flatMap((op) =>
    Array(2).fill(`${op} ClusterRoleTemplateBinding`),
  );
  expect((await stack.run('preview', program())).steps).toEqual([...replacement, 'update RoleTemplate']);
  const { steps, outputs } = await stack.run('up', program());
  expect(steps).toEqual([...replacement, 'update RoleTemplate']);
  expect(rancherStandIn.refusals).toEqual([]);
  const bindings = await local.list(`${RANCHER}/clusterroletemplatebindings`);
  expect(bindings.map((each) => `${each.roleTemplateName} ${each.groupPrincipalName}`).sort()).toEqual(
    ['Auditors', SECRET, 'Support EU'].map((group) => `log-reader okta_group://${group}`),
  );

  const folder = folderWith({
    'old.json': JSON.stringify(firstManifests),
    'new.json': JSON.stringify(outputs.manifests.value),
  });
  const review = cli(folder, 'diff', 'old.json', 'new.json').stdout;
  expect(review).toMatch(/Support EU[^]*services/);
});

test('destroy is refused while the project and the namespace are protected', async () => {
  await expect(stack.run('destroy')).rejects.toThrow(/protect/);
  expect(await local.list(`${RANCHER}/projects`)).toHaveLength(1);
  expect(await namespaceStatusIn(downstream)).toBe(200);
});

test('without protection, destroy removes each object before what it refers to', async () => {
  shape.protect = false;
  await stack.run('up', program());
  expect((await stack.run('destroy')).steps).toEqual(KINDS.map((kind) => `delete ${kind}`));
  expect(rancherStandIn.refusals).toEqual([]);
  expect(await liveObjects()).toEqual([]);
  expect(await namespaceStatusIn(downstream)).toBe(404);
});
