// A pull request in a real Git repository, reviewed with `diff --fail-on-gain`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cli } from './cli';
import { folderWith, toYaml } from './files';
import { clusterRoleBinding } from './manifests';
import { expectGainsInRecord } from './record';

export const group = (name) => ({ kind: 'Group', name });
export const binds = (name, to, metadata = {}, subjects = [group('devs')]) =>
  clusterRoleBinding(name, { metadata, roleRef: { kind: 'ClusterRole', name: to }, subjects });

function git(folder, command) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  expect(spawnSync('git', [...identity, ...command.split(' ')], { cwd: folder }).status).toBe(0);
}

/** A file is text, objects, `null` to remove it, `{ linkTo }`, or `{ submoduleAt }`. */
function write(folder, files) {
  for (const [name, content] of Object.entries<any>(files)) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    rmSync(file, { recursive: true, force: true });
    if (content?.linkTo) symlinkSync(content.linkTo, file);
    else if (content?.submoduleAt) mkdirSync(file);
    else if (content !== null)
      writeFileSync(file, typeof content === 'string' ? content : toYaml(JSON.parse(JSON.stringify([content].flat()))));
    if (content?.submoduleAt)
      git(folder, `update-index --add --cacheinfo 160000,${content.submoduleAt.repeat(40)},${name}`);
  }
  git(folder, 'add --all');
}

export function gate(before, after, ...flags) {
  const folder = folderWith();
  git(folder, 'init --initial-branch=main');
  write(folder, { 'deploy/base/ops.yaml': binds('ops', 'view', {}, [group('ops')]), ...before });
  git(folder, 'commit --message=base');
  write(folder, after);
  expectGainsInRecord(folder, 'deploy');
  return cli(folder, 'diff', '--base', 'main', 'deploy', '--fail-on-gain', ...flags);
}

export function fails(_, before, after, says) {
  expect(gate(before, after)).toMatchObject({ code: 1, stdout: expect.stringMatching(says) });
}
