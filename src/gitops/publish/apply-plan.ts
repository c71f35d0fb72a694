import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { InputError, messageOf } from '../../model/errors';
import { PROGRESS } from '../../model/progress';
import type { Plan } from './plan';

const STAGING = '.cdk8s-rbac-staging';

/**
 * Every file is first written in full to a staging folder, so a full disk stops us before anything has changed. Each
 * is then renamed into place, objects before the kustomizations that list them, and only then is anything removed. So
 * wherever this is cut short, each file is whole, the folder builds, and the next run finishes the job.
 */
export function applyPlan(root: string, { writes, removals }: Plan): void {
  const staging = join(root, STAGING);
  try {
    rmSync(staging, { recursive: true, force: true });
    if (writes.length > 0) {
      mkdirSync(staging, { recursive: true });
      // What a killed run leaves here must not be committed.
      writeFileSync(join(staging, '.gitignore'), '*\n');
    }
    writes.forEach(({ path, text }, index) => {
      PROGRESS.publish(`Writing ${path}`);
      writeFileSync(join(staging, `${index}.tmp`), text);
    });
    writes.forEach(({ path }, index) => {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      renameSync(join(staging, `${index}.tmp`), join(root, path));
    });
    for (const path of removals) rmSync(join(root, path));
    for (const folder of new Set(removals.map((path) => posix.dirname(path)))) removeIfEmpty(root, folder);
  } catch (error) {
    throw new InputError(
      `cannot write to ${root}: ${messageOf(error)}. No file is half-written; run the command again to finish`,
    );
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function removeIfEmpty(root: string, folder: string): void {
  const path = join(root, folder);
  if (folder === '.' || !existsSync(path) || readdirSync(path).length > 0) return;
  rmdirSync(path);
  removeIfEmpty(root, posix.dirname(folder));
}
