import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from './cli';
import { folderWith, toYaml } from './files';
import { git } from './published';

export const OWNERS = {
  security: { reviewers: ['@acme/security'], default: true },
  shop: { reviewers: ['@acme/shop'], places: [{ project: 'p-1' }] },
};

export const textsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name.slice(0, -3), readFileSync(join(folder, name), 'utf8')]));

/** A folder with these manifests and this config, in which `record` can run. */
export function recordedFolder(manifests, config) {
  const folder = folderWith({ 'rbac.yaml': JSON.stringify(config) });
  const write = (objects) =>
    writeFileSync(join(folder, 'deploy.yaml'), toYaml(JSON.parse(JSON.stringify(objects.flat()))));
  write(manifests);
  const run = (...flags) => cli(folder, 'record', 'deploy.yaml', '--out', 'access', ...flags);
  return { folder, write, run, texts: () => textsIn(join(folder, 'access')) };
}

/** The text of each owner's file. */
export function recordTexts(manifests, config) {
  const { run, texts } = recordedFolder(manifests, config);
  expect(run()).toMatchObject({ code: 0, stderr: '' });
  return texts();
}

export const changedOwners = (before, after) =>
  Object.keys({ ...before, ...after })
    .filter((owner) => before[owner] !== after[owner])
    .sort();

/** Whatever fails `diff --base main --fail-on-gain` in a repository must change its record. */
export function expectGainsInRecord(folder, ...paths) {
  const review = cli(folder, 'diff', '--base', 'main', ...paths, '--format', 'json');
  if (review.code === 2) return;
  const { gained, unknown, adopted } = review.json();
  if (gained.length + unknown.length + adopted.length === 0) return;
  const base = join(folderWith(), 'base');
  git(folder, 'worktree', 'add', '--detach', base, 'main');
  const [before, after] = [base, folder].map((each) => {
    const out = folderWith();
    const { code, stderr } = cli(each, 'record', ...paths, '--out', out);
    return code === 0 ? textsIn(out) : { refused: stderr };
  });
  // A record that cannot be written fails the pipeline too.
  const isCaught = 'refused' in after || changedOwners(before, after).length > 0;
  expect(isCaught ? [] : [...unknown, ...adopted, ...gained.flatMap(({ because }) => because)]).toEqual([]);
}
