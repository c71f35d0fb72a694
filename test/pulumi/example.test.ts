import { join } from 'node:path';
import { useApiServer } from '../cluster/server';
import { ROOT } from '../support/files';
import { runProgram } from '../support/programs';
import { RANCHER, RancherStandIn } from '../cluster/rancher-stand-in';
import { newStack } from './stack';

// Declared first, so that the controllers stop before the server does.
afterAll(() => rancherStandIn.stop());
const server = useApiServer();
const rancherStandIn = new RancherStandIn(server);
beforeAll(() => rancherStandIn.start());

const EXAMPLE = join(ROOT, 'examples/pulumi');

function example() {
  process.chdir(EXAMPLE);
  return runProgram('index.ts');
}
afterAll(() => process.chdir(ROOT));

test('the example passes its first preview, and binds the auditors in the cluster that it makes', async () => {
  const stack = await newStack(server.kubeconfig);
  expect((await stack.run('preview', example)).steps).toContain('create ClusterRoleTemplateBinding');
  await stack.run('up', example);
  expect((await stack.run('preview', example)).steps).toEqual([]);

  const [cluster] = await server.list('/apis/provisioning.cattle.io/v1/clusters');
  expect(await server.list(`${RANCHER}/clusterroletemplatebindings`)).toMatchObject([
    { clusterName: cluster.status.clusterName, groupPrincipalName: 'okta_group://Auditors' },
  ]);
  expect(rancherStandIn.refusals).toEqual([]);
});
