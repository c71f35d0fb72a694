import { randomBytes } from 'node:crypto';
import { Processes } from '../cluster/processes';
import { eventually } from '../cluster/server';
import { folderWith } from '../support/files';
import { commitAll, withAnnotations } from '../support/published';
import { ArgoCd } from './argocd';
import { commitsFor, START } from './changes';
import { Clusters, DOWNSTREAM_ID } from './clusters';
import { Deployment } from './deployment';
import { Fleet } from './fleet';
import { Flux } from './flux';
import { Design, EMPTY } from './program';

const SEED = Number(process.env.CDK8S_RBAC_DELIVERY_SEED ?? 1);
jest.setTimeout(900_000);

const clusters = new Clusters();
beforeAll(() => clusters.start());
afterAll(() => clusters.stop());

const withoutParents = (design: Design): Design => ({
  ...design,
  roles: Object.fromEntries(Object.entries(design.roles).map(([name, { parents, ...role }]) => [name, role])),
});

describe.each([new Fleet(), new Flux(), new ArgoCd()])('$name', (tool) => {
  const processes = new Processes();
  let repository, name, deployment: Deployment;

  beforeAll(async () => {
    repository = folderWith({ '.gitignore': 'dist\n' });
    commitAll(repository);
    await tool.start(clusters, processes, repository);
  });
  afterAll(() => processes.stop());
  beforeEach(() => {
    name = `t${randomBytes(3).toString('hex')}`;
    deployment = new Deployment({ tool, clusters, processes, repository }, name);
  });
  afterEach(() => deployment.stop());

  test('delivers everyday changes to new objects, and clears what was retired', async () => {
    if (tool.name === 'flux') await deployment.deliver(withoutParents(START), 'the parents');
    await deployment.deliver(START, 'the first publication');
    for (const { title, design } of commitsFor(SEED, 4)) await deployment.deliver(design, title);
    await deployment.clearRetiredObjects();
  });

  test('delivers everyday changes to adopted objects, and takes them back', async () => {
    await deployment.createInRancher(START);
    await deployment.deliver(START, 'the adoption', { adopt: true });
    for (const { title, design } of commitsFor(SEED + 1, 6)) await deployment.deliver(design, title);
    if (tool.name === 'flux') await deployment.deliver(withoutParents(START), 'the parents again');
    await deployment.deliver(START, 'taking it all back');
  });

  if (tool.name === 'argocd') {
    test('revokes a global binding whose role stays', async () => {
      const design = { ...EMPTY, globalRoles: { support: { reads: ['nodes'] } } };
      await deployment.deliver({ ...design, grants: [{ role: 'support', group: 'support' }] }, 'the grant');
      await deployment.deliver(design, 'its removal');
    });
  }

  if (tool.name !== 'fleet') {
    test('takes the last parent and the last rule from an adopted role, server-side', async () => {
      const { viewer, developer } = START.roles;
      const edit = (object) => withAnnotations(object, { 'argocd.argoproj.io/sync-options': 'ServerSideApply=true' });
      await deployment.createInRancher({ ...EMPTY, roles: { viewer, developer } });
      await deployment.deliver({ ...EMPTY, roles: { viewer, developer } }, 'the adoption', { adopt: true, edit });
      await deployment.deliver({ ...EMPTY, roles: { viewer, developer: { context: 'project' } } }, 'the removal', {
        edit,
      });
    });
  }

  test('removes a quota, in the steps that publish gives if it refuses', async () => {
    const unlimited = { ...EMPTY, teams: { shop: {} } };
    await deployment.deliver({ ...EMPTY, teams: { shop: { pods: 40 } } }, 'the quota');
    const path = `/apis/management.cattle.io/v3/namespaces/${DOWNSTREAM_ID}/projects/${name}-shop`;
    await eventually(
      'usedLimit',
      async () => (await clusters.local.send('GET', path)).body.spec.resourceQuota.usedLimit?.pods,
    );
    const { code, stderr } = deployment.publish(unlimited);
    if (code !== 0) {
      const [, key, value, patch] = /annotation '(\S+): (\w+)'.* --patch '(.*?)'/.exec(stderr);
      const edit = (object) => (object.kind === 'Project' ? withAnnotations(object, { [key]: value }) : object);
      expect(deployment.publish(unlimited, { edit }).code).toBe(0);
      await deployment.commitAndSync('skipping the project', { comparesObjects: false });
      expect((await clusters.local.merge(path, JSON.parse(patch))).status).toBe(200);
    }
    await deployment.deliver(unlimited, 'its removal');
  });

  if (tool.name === 'flux') {
    test('is given a first parent before its child', async () => {
      const design = { ...EMPTY, roles: { viewer: START.roles.viewer, developer: START.roles.developer } };
      if (deployment.publish(design).code !== 0) await deployment.deliver(withoutParents(design), 'the parent');
      await deployment.deliver(design, 'the child');
    });
  }
});
