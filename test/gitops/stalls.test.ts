import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { clusterBinding, globalBinding, globalRole, project, role, template } from '../support/manifests';
import { git, namespace, publishedRepository, refusal, repository, withAnnotations } from '../support/published';

const staff = globalBinding('staff');
const roleIn = (name) => role('r', { metadata: { namespace: name } });

describe("an object in a new project's backing namespace", () => {
  const [team, inside] = [project('p-1'), roleIn('c-1-p-1')];

  test.each(['argocd', 'flux', 'fleet'])('is refused for %s, and passes in two steps', (tool) => {
    const repo = publishedRepository([staff], '--for', tool);
    expect(repo.publish([staff, team, inside])).toMatchObject(refusal('namespace-made-later'));
    expect(repo.publish([staff, team]).code).toBe(0);
    expect(repo.publish([staff, team, inside]).code).toBe(0);
  });

  test('is refused on a first publication too, unless the objects are adopted', () => {
    expect(repository().publish([team, inside], '--for', 'fleet')).toMatchObject(
      refusal('--adopt.*namespace-made-later'),
    );
    expect(repository().publish([team, inside], '--for', 'fleet', '--adopt', '--strict').code).toBe(0);
  });
});

describe('inheritance under Flux', () => {
  const [a, b] = [template('a'), template('b')];
  const heir = (child, parent) => ({ ...child, roleTemplateNames: [parent.metadata.name] });

  test('from a new parent is refused, and --adopt holds only for a first publication', () => {
    expect(repository().publish([a, heir(b, a)], '--for', 'flux')).toMatchObject(refusal('flux-new-parent'));
    expect(repository().publish([a, heir(b, a)], '--for', 'flux', '--adopt').code).toBe(0);
    const repo = publishedRepository([staff], '--for', 'flux');
    expect(repo.publish([staff, a, heir(b, a)], '--adopt')).toMatchObject(refusal('flux-new-parent'));
  });

  test('cannot be reversed in one change', () => {
    const repo = publishedRepository([a, heir(b, a)], '--for', 'flux', '--adopt');
    expect(repo.publish([heir(a, b), b])).toMatchObject(refusal('flux-inheritance-reversed'));
    expect([repo.publish([a, b]).code, repo.publish([heir(a, b), b]).code]).toEqual([0, 0]);
  });
});

test('a cluster binding cannot replace in one change what a global binding gave', () => {
  const auditor = globalRole('auditor', { inheritedClusterRoles: ['nodes-view'] });
  const repo = publishedRepository([auditor, globalBinding('all', { globalRoleName: 'auditor' })], '--for', 'flux');
  expect(repo.publish([auditor, clusterBinding('one')])).toMatchObject(refusal('rancher-generated-binding-replaced'));
  expect([repo.publish([auditor]).code, repo.publish([auditor, clusterBinding('one')]).code]).toEqual([0, 0]);
});

describe("a removed object with another tool's keep mark", () => {
  const schema = {
    apiVersion: 'management.cattle.io/v3',
    kind: 'DynamicSchema',
    metadata: { name: 'nodetemplateconfig' },
    spec: { embed: true, embedType: 'nodeTemplate' },
  };

  test.each([schema, project('p-1'), namespace('pay')])('is said to be deleted: $kind', (object) => {
    const marked = withAnnotations(object, { 'argocd.argoproj.io/sync-options': 'Prune=false' });
    const removalUnder = (tool) =>
      publishedRepository([staff, marked], '--for', tool).publish([staff], '--allow-removal').stderr;
    expect(removalUnder('fleet')).toContain('Fleet will delete it');
    expect(removalUnder('argocd')).not.toContain('keep-mark-ignored');
  });
});

test('a binding that Flux is told to ignore is not revoked by its removal', () => {
  const ignored = withAnnotations(globalBinding('kept', { globalRoleName: 'clusters-create' }), {
    'kustomize.toolkit.fluxcd.io/ssa': 'Ignore',
  });
  expect(publishedRepository([staff, ignored], '--for', 'flux').publish([staff]).stderr).toContain('revokes nothing');
});

describe('a file that Git ignores', () => {
  function ignoring(patterns) {
    const repo = repository({ '.gitignore': patterns });
    git(repo.root, 'init');
    return repo;
  }

  test("is refused, until the message's advice is followed", () => {
    const repo = ignoring('logs/\n');
    expect(repo.publish([staff, roleIn('logs')])).toMatchObject(refusal(/Git ignores .*logs\/r\.yaml.*'!\*'/));
    expect(repo.files()).toEqual({});
    mkdirSync(join(repo.root, 'gitops'));
    repo.edit('gitops/.gitignore', () => '!*\n');
    expect(repo.publish(undefined).code).toBe(0);
    git(repo.root, 'add', '--all');
    expect(git(repo.root, 'ls-files', 'gitops')).toContain('logs/r.yaml');
  });

  test('is written if the whole folder is ignored', () => {
    expect(ignoring('gitops/\n').publish([staff]).code).toBe(0);
  });
});
