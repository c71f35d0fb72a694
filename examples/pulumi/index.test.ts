import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { runtime } from '@pulumi/pulumi';
import { rancher } from 'cdk8s-rbac';
import { defineAccess, deploy } from './access';

let registered: runtime.MockResourceArgs[];

beforeEach(async () => {
  registered = [];
  await runtime.setMocks({
    newResource: (resource) => (registered.push(resource), { id: resource.name, state: resource.inputs }),
    call: ({ inputs }) => inputs,
  });
});

test('Pulumi gets the roles, and then the bindings', async () => {
  const groups = deploy(defineAccess());
  await Promise.all(groups.map(({ urn }) => new Promise((resolve) => urn.apply(resolve))));
  assert.deepEqual(
    registered.map(({ type, inputs }) => [type, inputs.objs.map(({ kind }: { kind: string }) => kind)]),
    [
      ['kubernetes:yaml/v2:ConfigGroup', ['RoleTemplate']],
      ['kubernetes:yaml/v2:ConfigGroup', ['ClusterRoleTemplateBinding']],
    ],
  );
});

test('an invalid role stops the program before Pulumi gets anything', async () => {
  const charts = defineAccess();
  new rancher.RoleTemplate(charts[1], 'Not_A_Name', { context: rancher.Context.PROJECT });
  assert.throws(() => deploy(charts), /invalid-name/);
  await new Promise((resolve) => setImmediate(resolve));
  assert.deepEqual(registered, []);
});
