// `diff --base` does not check out the folders that Git shows to be unchanged. That must never alter its answer.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { atRevision } from '../../src/input/git-revision';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { binds } from '../support/gate';

const git = (cwd, line) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...line.split(' ')], { cwd });

function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content === null) rmSync(join(folder, name), { force: true });
    else writeFileSync(join(folder, name), JSON.stringify(content));
  }
}

/** The tag `full` has the same files as `shared` and a link, and so is checked out in full. */
function repository(files) {
  const folder = folderWith();
  git(folder, 'init --quiet');
  write(folder, files);
  symlinkSync('nowhere', join(folder, 'link'));
  for (const line of ['add --all', 'commit -qm full', 'tag full', 'rm -q link', 'commit -qm shared', 'tag shared'])
    git(folder, line);
  return folder;
}

function expectSameAnswer(folder) {
  const [shared, full] = ['shared', 'full'].map((ref) => {
    const { code, stdout, stderr } = cli(folder, 'diff', '--base', ref, 'deploy', '--fail-on-gain');
    return { code, text: (stdout + stderr).replaceAll(`${ref}:`, 'base:') };
  });
  expect(shared).toEqual(full);
  return shared;
}

const roles = (name) => ['view', 'edit', 'cluster-admin'].map((role) => binds(name, role));
const NO_SECRETS = { rules: [{ verbs: ['get'], apiGroups: [''], resources: ['secrets'] }] };
const VERSIONS = {
  'rbac.yaml': [{ extends: './policy/main/all.yaml', existing: ['exports'], exclude: ['deploy/chart'] }],
  'policy/main/all.yaml': [{ extends: '../rules/secrets.yaml' }],
  'policy/rules/secrets.yaml': [{ guardrails: { forbid: { secrets: NO_SECRETS } } }, {}],
  'exports/local/a.yaml': roles('exported'),
  'deploy/top.yaml': roles('top'),
  'deploy/plain/a.yaml': [...roles('a'), null],
  'deploy/plain/inner/b.yaml': [...roles('b'), binds('a', 'view'), null],
  'deploy/plain/inner/new.yaml': [null, ...roles('new')],
  'deploy/listed/kustomization.yaml': [{ resources: ['../../outside/c.yaml'] }, { resources: [] }],
  'outside/c.yaml': roles('c'),
  'deploy/chart/values.yaml': [{ a: 1 }, { a: 2 }],
  'deploy/chart/templates/d.yaml': roles('d'),
};
const BASE = Object.fromEntries(Object.entries(VERSIONS).map(([name, [first]]) => [name, first]));

test('the answer equals that from a full checkout, for any edits', () => {
  const folder = repository(BASE);
  const edits = Object.entries<any[]>(VERSIONS).flatMap(([name, [, ...later]]) => later.map((each) => [name, each]));
  const codes = new Set();
  fc.assert(
    fc.property(fc.subarray(edits, { maxLength: 3 }), fc.boolean(), (chosen, isStaged) => {
      git(folder, 'reset --quiet --hard');
      git(folder, 'clean --quiet --force');
      write(folder, Object.fromEntries(chosen));
      if (isStaged) git(folder, 'add --all');
      codes.add(expectSameAnswer(folder).code);
    }),
    { seed: 1, numRuns: 20 },
  );
  expect([...codes].sort()).toEqual([0, 1]);
});

test('an unchanged policy extends the old version of a changed one', () => {
  const folder = repository(BASE);
  write(folder, { 'policy/rules/secrets.yaml': {}, 'deploy/top.yaml': binds('top', 'edit') });
  expect(expectSameAnswer(folder).text).toMatch(/under the old config, guardrail 'secrets' is broken/);
});

test('the unchanged part of an excluded folder is not taken for new', () => {
  const folder = repository(BASE);
  write(folder, { 'deploy/chart/values.yaml': { a: 2 } });
  expect(expectSameAnswer(folder).text).not.toContain('d.yaml');
});

test.each(['--assume-unchanged', '--skip-worktree'])('an edit that %s hides from Git is a gain', (flag) => {
  const folder = repository(BASE);
  git(folder, `update-index ${flag} deploy/plain/a.yaml`);
  write(folder, { 'deploy/plain/a.yaml': binds('a', 'cluster-admin') });
  expect(expectSameAnswer(folder).code).toBe(1);
});

test('a file that Git ignores is a gain', () => {
  const folder = repository(BASE);
  writeFileSync(join(folder, '.gitignore'), 'new.yaml\n');
  write(folder, { 'deploy/plain/inner/new.yaml': binds('new', 'cluster-admin') });
  expect(expectSameAnswer(folder).code).toBe(1);
});

test('only unchanged folders are shared, and never the working folder', () => {
  const folder = repository(BASE);
  write(folder, { 'deploy/plain/a.yaml': null });
  const paths = ['../deploy/plain/inner/b.yaml', '../deploy/plain', '../exports', '.', 'main'];
  const sharedAt = (ref) => atRevision(ref, ({ isShared, pathOf }) => paths.filter((path) => isShared(pathOf(path))));
  const before = process.cwd();
  process.chdir(join(folder, 'policy'));
  try {
    expect(sharedAt('shared')).toEqual(['../deploy/plain/inner/b.yaml', '../exports', 'main']);
    expect(sharedAt('full')).toEqual([]);
  } finally {
    process.chdir(before);
  }
});
