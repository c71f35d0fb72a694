import * as pulumi from '@pulumi/pulumi';
import { bundles, Principal, rancher, Resource } from 'cdk8s-rbac';
import { Access } from 'cdk8s-rbac/pulumi';
import { useApiServer } from '../cluster/server';
import { bind, BINDING, CLUSTER, reader } from '../pulumi-mocks/programs';
import { RANCHER, RancherStandIn } from '../cluster/rancher-stand-in';
import { newStack } from './stack';

const { Provider } = require('@pulumi/kubernetes/provider');
const { Namespace } = require('@pulumi/kubernetes/core/v1');

// Declared first, so that the controllers stop before the server does.
afterAll(() => rancherStandIn.stop());
const server = useApiServer();
const rancherStandIn = new RancherStandIn(server);
beforeAll(async () => {
  await rancherStandIn.start();
  await server.send('POST', '/api/v1/namespaces', { metadata: { name: CLUSTER } });
});
beforeEach(() => void (rancherStandIn.changes.length = 0));
afterEach(() => expect(rancherStandIn.refusals).toEqual([]));

const bindings = () => server.list(`${RANCHER}/clusterroletemplatebindings`);

test("the component's own provider makes the objects, in a cluster whose ID is another resource's", async () => {
  const program = () => {
    const kubernetes = new Provider('rancher', { kubeconfig: server.kubeconfig });
    const cluster = new Namespace('cluster', { metadata: { name: 'c-m-support1' } }, { provider: kubernetes });
    const define = (chart, { clusterId }) => {
      new rancher.ClusterRoleTemplateBinding(chart, 'auditors', {
        role: bundles.StandardRoles.auditor(chart),
        principal: Principal.oktaGroup('Auditors'),
        cluster: rancher.Cluster.fromId(clusterId),
      });
    };
    new Access('support', { inputs: { clusterId: cluster.id }, define }, { providers: [kubernetes] });
  };
  const stack = await newStack(server.kubeconfig);
  await stack.cli('config', 'set', 'pulumi:disable-default-providers', '["*"]');
  expect((await stack.run('preview', program)).text).toContain("the checks that need 'clusterId'");
  await stack.run('up', program);
  expect(await bindings()).toMatchObject([{ clusterName: 'c-m-support1' }]);
  await stack.run('destroy');
  expect(await bindings()).toEqual([]);
});

describe('in a stack with one binding,', () => {
  let stack;
  let shape: any = { name: 'a', literal: 'Support', inputs: {} };
  const programFor =
    ({ name, literal, inputs, options }) =>
    () => {
      const define = (chart, { group, team }) => bind(chart, reader(chart), team ?? group ?? literal);
      new Access(name, { inputs: typeof inputs === 'function' ? inputs() : inputs, define }, options);
    };
  /** Gives the steps of a preview, and the changes that the update then makes in the cluster. */
  const change = async (changes) => {
    shape = { ...shape, ...changes };
    const { steps } = await stack.run('preview', programFor(shape));
    await stack.run('up', programFor(shape));
    // An update that only adds a finalizer or a field manager is not of interest.
    const made = rancherStandIn.changes.filter((each) => !each.startsWith('UPDATE'));
    return { steps, made: made.map((each) => each.replace(/-[0-9a-f]{16}$/, '')) };
  };

  beforeAll(async () => {
    stack = await newStack(server.kubeconfig);
    await stack.run('up', programFor(shape));
  });

  test('a new subject in the code is bound before the old one is removed', async () => {
    const { made } = await change({ literal: 'Helpdesk' });
    expect(made).toEqual([`CREATE ${BINDING}/reader-helpdesk`, `DELETE ${BINDING}/reader-support`]);
  });

  test('a literal becomes an input with no change in the cluster', async () => {
    expect((await change({ inputs: { group: 'Helpdesk' } })).made).toEqual([]);
  });

  test('a new key for an input needs a new name in the state, and no change in the cluster', async () => {
    const program = programFor({ ...shape, inputs: { team: 'Helpdesk' } });
    const { text } = await stack.run('preview', program).catch((error) => ({ text: String(error) }));
    const [, newName] = text.match(/::(a-\S+-inputs-team-[0-9a-f]{16})/);
    const [, oldUrn] = stack.state().match(/"urn": "([^"]+-inputs-group-[^"]+)"/);
    await stack.cli('state', 'rename', oldUrn, newName, '--yes');
    expect((await change({ inputs: { team: 'Helpdesk' } })).made).toEqual([]);
  });

  test('a new name for the component fails and deletes nothing, and works with an alias', async () => {
    await expect(stack.run('up', programFor({ ...shape, name: 'b' }))).rejects.toThrow(/conflict.*pulumi-resource/s);
    expect(await bindings()).toHaveLength(1);
    expect((await change({ name: 'c', options: { aliases: [{ name: 'a' }] } })).made).toEqual([]);
  });

  test('an input that becomes secret renames the binding, and a new secret replaces it', async () => {
    const secretly = (group) => change({ inputs: () => ({ team: pulumi.secret(group) }) });
    await secretly('Helpdesk');
    await secretly('Nightingale');
    expect(await bindings()).toMatchObject([{ groupPrincipalName: 'okta_group://Nightingale' }]);
    expect(stack.state()).not.toMatch(/nightingale|helpdesk/i);
    expect((await stack.run('preview', programFor(shape))).steps).toEqual([]);
  });

  test('an Output in a template literal fails at its line, and deletes nothing', async () => {
    const define = (chart) => bind(chart, reader(chart, Resource.PODS), `team-${pulumi.output('a')}`);
    const failure = await stack.run('up', () => void new Access(shape.name, { define })).catch(String);
    expect(failure).toMatch(/Pulumi Output.*`inputs`.*changes\.test\.ts:\d+/s);
    expect(rancherStandIn.changes).toEqual([]);
  });
});
