import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { ROOT } from '../support/files';
import { clusterRole } from '../support/manifests';
import { commitAll, inCluster, publishedRepository, repository } from '../support/published';

const FIXTURE = join(ROOT, 'test/fixtures/published-by-0.1');
const SOURCE = manifestsIn(join(FIXTURE, 'source.yaml'));
const [fleetRole, viewer, auditor, auditors] = SOURCE;

const AUDITOR = '3-global-roles-and-projects/globalrole.management.cattle.io/auditor.yaml';

function released(tool, folder = 'gitops') {
  const repo = repository();
  cpSync(join(FIXTURE, tool), join(repo.root, folder), { recursive: true });
  return repo;
}

describe.each(['none', 'argocd', 'flux'])('a folder that release 0.1 published for %s', (tool) => {
  test.each([[[]], [['--for', tool]]])('passes --check with %j', (flags) => {
    expect(released(tool).publish(SOURCE, '--check', ...flags)).toMatchObject({ code: 0, stderr: '' });
  });

  test('keeps its paths, and updates in place', () => {
    const repo = released(tool);
    const before = repo.files();
    expect(repo.publish([fleetRole, { ...viewer, description: 'edited' }, auditor, auditors]).code).toBe(0);
    const recorded = Object.keys(before).filter((path) => path.endsWith('kustomization.yaml'));
    expect(repo.files()).toEqual({
      ...before,
      ...Object.fromEntries(recorded.map((path) => [path, expect.stringContaining(`# Published with for=${tool}\n`)])),
      ...(tool === 'flux' && { [AUDITOR]: `${before[AUDITOR]}rules: []\nnewUserDefault: false\n` }),
      [Object.keys(before).find((path) => path.endsWith('/viewer.yaml'))]: expect.stringContaining('edited'),
    });
  });

  test('joins a split that gives its cluster the same folder', () => {
    const repo = released(tool, 'gitops/local');
    const paths = Object.keys(repo.files());
    expect(repo.publish([...SOURCE, inCluster('c-1', clusterRole('r'))], '--split').code).toBe(0);
    expect(Object.keys(repo.files()).filter((path) => path.startsWith('local/'))).toEqual(paths);
  });
});

describe('a folder that release 0.2.0 published for Fleet', () => {
  test('is out of date, moves in place without consent, and passes the review', () => {
    const repo = repository();
    cpSync(join(ROOT, 'test/fixtures/published-by-0.2/fleet'), join(repo.root, 'gitops'), { recursive: true });
    commitAll(repo.root);
    expect(repo.publish(SOURCE, '--check').code).toBe(1);
    expect(repo.publish(SOURCE, '--strict').code).toBe(0);
    expect(repo.files()).toEqual(publishedRepository(SOURCE, '--for', 'fleet').files());
    expect(cli(repo.root, 'diff', '--base', 'main', 'gitops').code).toBe(0);
  });
});

test('a template without PruneLast is retired when it goes with its last reference', () => {
  const alone = { ...auditor, inheritedClusterRoles: [] };
  expect(released('argocd').publish([fleetRole, alone, auditors]).stderr).toContain('Retired RoleTemplate/viewer');
  const repo = released('argocd');
  expect(repo.publish(SOURCE).code).toBe(0);
  expect(repo.publish([fleetRole, alone, auditors])).toMatchObject({
    code: 0,
    stderr: expect.not.stringMatching('Retired'),
  });
});

test("Flux's Kustomizations keep their names", () => {
  const printed = loadAll(released('flux').publish(SOURCE).stdout) as any[];
  expect(printed.map(({ metadata }) => metadata.name).slice(0, 2)).toEqual(['gitops-foundations', 'gitops-templates']);
});

test('a file moves only if the tool reserves its name', () => {
  const repo = released('flux');
  const [was, is] = ['fleet', 'cloudbuild'].map(
    (name) => `1-foundations/clusterrole.rbac.authorization.k8s.io/${name}.yaml`,
  );
  renameSync(join(repo.root, 'gitops', was), join(repo.root, 'gitops', is));
  repo.edit(`gitops/${is}`, (text) => text.replaceAll('fleet', 'cloudbuild'));
  expect(repo.publish([{ ...fleetRole, metadata: { name: 'cloudbuild' } }, ...SOURCE.slice(1)]).code).toBe(0);
  expect(Object.keys(repo.files()).filter((path) => path.includes('cloudbuild'))).toEqual([
    expect.stringMatching(/cloudbuild_[0-9a-f]{16}\.yaml$/),
  ]);
});
