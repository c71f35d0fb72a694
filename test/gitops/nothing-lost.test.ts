import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { load, loadAll } from 'js-yaml';
import { cli } from '../support/cli';
import { toYaml } from '../support/files';
import { clusterRole, globalBinding, rule, template } from '../support/manifests';
import { commitAll, git, inCluster, publishedRepository, refusal, repository } from '../support/published';

const staff = globalBinding('staff');

describe.each(['none', 'argocd', 'flux', 'fleet'])('after a merge, for %s,', (tool) => {
  const flags = ['--for', tool, '--split', ...(tool === 'none' ? [] : ['--sync-file', 'sync.yaml'])];
  const shared = (resource) => template('shared', { rules: [rule('get', resource)] });
  const team = (id) => [template(`team-${id}`), inCluster(`c-${id}`, clusterRole('r'))];

  function conflicted(style) {
    const repo = publishedRepository([staff, shared('pods')], ...flags);
    commitAll(repo.root);
    git(repo.root, 'switch', '--create', 'other');
    repo.publish([staff, shared('services'), ...team(1)], ...flags);
    commitAll(repo.root);
    git(repo.root, 'switch', 'main');
    repo.publish([staff, shared('events'), ...team(2)], ...flags);
    commitAll(repo.root);
    const settings = ['user.name=test', 'user.email=test@example.com', `merge.conflictStyle=${style}`];
    const merge = [...settings.flatMap((each) => ['-c', each]), 'merge', 'other'];
    expect(spawnSync('git', merge, { cwd: repo.root }).status).toBe(1);
    return repo;
  }

  test.each(['merge', 'diff3'])('publish repairs the conflicts in its files, in the style %s', (style) => {
    const repo = conflicted(style);
    const merged = [staff, shared('events'), ...team(1), ...team(2)];
    expect(cli(repo.root, 'publish', 'gitops', 'gitops', '--drop-expired')).toMatchObject(refusal('merge conflict'));
    expect(repo.publish(merged, ...flags, '--check').code).toBe(1);
    expect(repo.publish(merged, ...flags).code).toBe(0);
    expect(repo.files()).toEqual(publishedRepository(merged, ...flags).files());
    expect(repo.publish(merged, ...flags, '--check').code).toBe(0);
  });
});

describe('a word that only YAML 1.1 takes for a boolean', () => {
  const publish = (data) => {
    const text = `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: c, namespace: x }\ndata: ${data}\n`;
    return repository({ 'dist/a.yaml': text }).publish(undefined);
  };

  test.each(['{ country: NO }', '{ on: push }', '\n  answer:\n    y'])('is refused in %j', (data) =>
    expect(publish(data)).toMatchObject(refusal('without quotes')),
  );

  test.each(["{ country: 'NO' }", '{ a: no way, b: !!str on }', '{} # no'])('is not in %j', (data) =>
    expect(publish(data).code).toBe(0),
  );
});

describe('the sync file', () => {
  const FLAGS = ['--split', '--sync-file', 'sync.yaml'];
  const textOf = (repo) => readFileSync(join(repo.root, 'sync.yaml'), 'utf8');

  test.each(['fleet', 'argocd', 'flux'])("for %s keeps the user's own object of the same kind", (tool) => {
    const repo = publishedRepository([staff], '--for', tool, ...FLAGS);
    repo.edit('sync.yaml', (text) => `${text}---\n${text.replaceAll('name: gitops', 'name: mine')}`);
    const [text, files] = [textOf(repo), repo.files()];
    expect(repo.publish([staff, template('t')], ...FLAGS)).toMatchObject(refusal('would overwrite', 2));
    expect([textOf(repo), repo.files()]).toEqual([text, files]);
  });

  test.each(['fleet', 'argocd', 'flux'])("for %s drops the objects of a cluster's deleted folder", (tool) => {
    const repo = publishedRepository([staff, inCluster('c-1', clusterRole('r'))], '--for', tool, ...FLAGS);
    rmSync(join(repo.root, 'gitops/c-1'), { recursive: true });
    expect(repo.publish([staff], ...FLAGS).code).toBe(0);
    expect(textOf(repo)).not.toContain('c-1');
  });

  test.each([
    ['fleet', ({ spec }) => spec.paths.push('mine')],
    ['argocd', ({ spec }) => (spec.source.kustomize = { version: 'v5' })],
    ['flux', ({ spec }) => (spec.dependsOn ??= []).push({ name: 'mine' })],
  ])('for %s keeps what the user added beside the folder', (tool, edit: any) => {
    const repo = publishedRepository([staff], '--for', tool, ...FLAGS);
    const objects = loadAll(textOf(repo));
    objects.forEach(edit);
    repo.edit('sync.yaml', () => toYaml(objects));
    expect(repo.publish([staff], ...FLAGS).code).toBe(0);
    expect(loadAll(textOf(repo))).toEqual(objects);
  });
});

test.each(['none', 'argocd', 'flux', 'fleet'])('a new folder records that it is for %s', (tool) => {
  const texts = Object.values(publishedRepository([staff], '--for', tool).files());
  const kustomizations = texts.filter((text) => (load(text) as any).kind === 'Kustomization');
  expect(new Set(kustomizations.map((text) => /for=(\w+)/.exec(text)?.[1]))).toEqual(new Set([tool]));
});
