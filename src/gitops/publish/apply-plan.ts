import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { InputError, messageOf } from '../../model/support/errors';
import { PROGRESS } from '../../model/support/progress';
import type { FilePlan } from './folder-plan';
import { removeEmptyFolders } from './lock';

/** Takes back the steps that were done, last first, and says how that went. */
function rollBack(undoSteps: (() => void)[]): string {
  try {
    for (const undo of undoSteps.reverse()) undo();
    return 'Nothing was changed';
  } catch {
    return 'No file is half-written; run the command again to finish';
  }
}

/**
 * Every file is first written in full to a staging folder, so a full disk stops us before anything has changed. Each
 * is then renamed into place, objects before the kustomizations that list them, and only then is anything removed.
 * A failure undoes it all, in every cluster's folder. If the process is killed, each file is whole, each folder
 * builds, and the next run finishes the job.
 */
export function applyPlan(
  root: string,
  staging: string,
  { writes, removals }: Pick<FilePlan, 'writes' | 'removals'>,
): void {
  const undoSteps: (() => void)[] = [];
  const tidy = (path: string): void => {
    if (path.includes('/')) removeEmptyFolders(join(root, posix.dirname(path)), join(root, path.split('/')[0]));
  };
  try {
    const staged = writes.map(({ path, text }, index) => {
      PROGRESS.publish(`Writing ${path}`);
      const [file, fresh] = [join(root, path), join(staging, `${index}.new`)];
      const backup = existsSync(file) ? join(staging, `${index}.old`) : undefined;
      writeFileSync(fresh, text);
      if (backup) copyFileSync(file, backup);
      return { path, file, fresh, backup };
    });
    for (const { path, file, fresh, backup } of staged) {
      if (mkdirSync(dirname(file), { recursive: true })) undoSteps.push(() => tidy(path));
      renameSync(fresh, file);
      undoSteps.push(() => (backup ? renameSync(backup, file) : rmSync(file)));
    }
    removals.forEach((path, index) => {
      const [file, backup] = [join(root, path), join(staging, `${index}.removed`)];
      renameSync(file, backup);
      undoSteps.push(() => renameSync(backup, file));
    });
  } catch (error) {
    throw new InputError(`cannot write to ${root}: ${messageOf(error)}. ${rollBack(undoSteps)}`);
  }
  removals.forEach(tidy);
}
