import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../model/errors';
import type { Document } from '../model/manifest';
import { quote } from '../model/text';

/** The repository of the working folder, as it was at one revision. */
export interface Revision {
  /** Where a path of the working tree is in the copy. */
  pathOf(path: string): string;
  /** The same document, with its file named as Git names it: `main:roles.yaml`. */
  relabel(document: Document): Document;
}

function git(args: readonly string[], failure: string, env: NodeJS.ProcessEnv = {}, cwd?: string): string {
  const { error, status, stdout, stderr } = spawnSync('git', args, {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
  if (error) throw new InputError(`--base needs git: ${error.message}`);
  if (status !== 0) throw new InputError([failure, stderr.trim()].filter(Boolean).join(': '));
  return stdout.trimEnd();
}

/** Checks a revision out into a temporary folder, so that it is read exactly as the working tree is, links included. */
export function atRevision<T>(ref: string, read: (revision: Revision) => T): T {
  const top = realpathSync(
    git(['rev-parse', '--show-toplevel'], '--base needs a Git repository in the working folder'),
  );
  const tree = git(
    ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{tree}`],
    `${quote(ref)} is not a revision of this repository; in a shallow clone, fetch it first`,
  );
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'cdk8s-rbac-')));
  const copy = join(scratch, 'tree') + sep;
  const label = (text: string): string => text.replaceAll(copy, `${ref}:`);
  try {
    // An index of its own leaves the user's untouched.
    const env = { GIT_INDEX_FILE: join(scratch, 'index'), GIT_LFS_SKIP_SMUDGE: '1' };
    git(['read-tree', tree], `cannot read ${quote(ref)}`, env, top);
    git(['checkout-index', '--all', `--prefix=${copy}`], `cannot read ${quote(ref)}`, env, top);
    return read({
      pathOf(path) {
        const inRepository = relative(top, resolve(realpathSync('.'), path));
        return inRepository.split(sep)[0] === '..' ? path : join(copy, inRepository);
      },
      relabel: ({ json, locate }) => ({
        json,
        locate(field) {
          const position = locate(field);
          return { ...position, file: position.file && label(position.file) };
        },
      }),
    });
  } catch (error) {
    throw error instanceof InputError ? new InputError(label(messageOf(error))) : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
