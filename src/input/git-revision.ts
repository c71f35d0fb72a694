import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../model/support/errors';
import type { Document } from '../model/objects/manifest';
import { quote } from '../model/support/text';
import { repositoryOf } from './repository';
import { layoutOf } from './shared-folders';

/** The repository of the working folder, as it was at one revision. */
export interface Revision {
  /** Where a path of the working tree is in the copy. */
  pathOf(path: string): string;
  /** The reverse of `pathOf`. */
  inWorkingTree(path: string): string;
  /** Whether a path of the copy is, or lies in, a link that stands for an unchanged folder of the working tree. */
  isShared(path: string): boolean;
  /** Text with each path of the copy named as Git names it: `main:roles.yaml`. */
  label(text: string): string;
  /** The same document, with its file named that way. */
  relabel(document: Document): Document;
  /** The paths in the copy of the files that the working tree no longer has. */
  removedFiles(): string[];
  /** What Git now tracks at or below these paths of the working tree, and did not track with that content. */
  changedEntries(paths: readonly string[]): { path: string; isSubmodule: boolean }[];
  /** Whether Git now tracks a file at or below this path of the working tree. */
  isTrackedNow(path: string): boolean;
}

function git(
  args: readonly string[],
  failure: string,
  env: NodeJS.ProcessEnv = {},
  cwd?: string,
  input?: string,
): string {
  const { error, status, stdout, stderr } = spawnSync('git', args, {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, ...env },
  });
  if (error) throw new InputError(`git is needed, and cannot be run: ${error.message}`);
  if (status !== 0) throw new InputError([failure, stderr.trim()].filter(Boolean).join(': '));
  return stdout.trimEnd();
}

/**
 * A path from the top of the repository, or undefined if it lies outside. Links are followed only until the path is
 * inside, since a link of the repository may point elsewhere at another revision.
 */
function pathInRepository(top: string, path: string): string | undefined {
  const parts = resolve(path).split(sep);
  for (let count = 1; count <= parts.length; count++) {
    const start = parts.slice(0, count).join(sep) + sep;
    const fromTop = existsSync(start) ? relative(top, realpathSync.native(start)) : '..';
    if (fromTop.split(sep)[0] !== '..') return join(fromTop, ...parts.slice(count));
  }
  return undefined;
}

/** An absolute link into the working tree would make the old side read the new one. */
function redirectLink(link: string, top: string, copy: string): void {
  const target = readlinkSync(link);
  const inRepository = isAbsolute(target) ? pathInRepository(top, target) : undefined;
  if (inRepository === undefined) return;
  rmSync(link);
  symlinkSync(join(copy, inRepository), link);
}

const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';

/** The paths that may not be in the working tree as they are in a tree of Git's. Ignored files and empty folders count. */
function differingPaths(top: string, tree: string): string[] {
  const list = (...args: string[]): string[] => git(args, 'cannot list files', {}, top).split('\0').filter(Boolean);
  // Git watches only the files that it tags with H. The others are untracked, unmerged, or assumed to be unchanged.
  const unwatched = list('ls-files', '-z', '-v', '--cached', '--others', '--directory')
    .filter((entry) => !entry.startsWith('H '))
    .map((entry) => entry.slice('H '.length));
  return [...unwatched, ...list('diff-index', '-z', '--name-only', '--no-renames', tree, '--')];
}

/**
 * Lays a revision out in a temporary folder, so that it is read exactly as the working tree is, links included.
 * A folder that has not changed is not checked out: a link to the working tree stands for it.
 */
export function atRevision<T>(ref: string, read: (revision: Revision) => T): T {
  const top = realpathSync.native(
    git(['rev-parse', '--show-toplevel'], '--base needs a Git repository in the working folder'),
  );
  const tree = git(
    ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{tree}`],
    `${quote(ref)} is not a revision of this repository; in a shallow clone, fetch it first`,
  );
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'cdk8s-rbac-')));
  const copy = join(scratch, 'tree') + sep;
  const label = (text: string): string => text.replaceAll(copy, `${ref}:`);
  try {
    // An index of its own leaves the user's untouched.
    const env = { GIT_INDEX_FILE: join(scratch, 'index'), GIT_LFS_SKIP_SMUDGE: '1' };
    git(['read-tree', tree], `cannot read ${quote(ref)}`, env, top);
    const entries = git(['ls-files', '--stage', '-z'], `cannot read ${quote(ref)}`, env, top)
      .split('\0')
      .filter(Boolean)
      .map((entry) => ({ mode: entry.slice(0, entry.indexOf(' ')), path: entry.slice(entry.indexOf('\t') + 1) }));
    const pathsWith = (wanted: string): string[] =>
      entries.filter(({ mode }) => mode === wanted).map(({ path }) => path);
    const [files, links] = [entries.map(({ path }) => path), pathsWith(LINK_MODE)];
    // `linkPackages` writes in the working folder's copy, which must therefore be one.
    const workingFolder = (pathInRepository(top, '.') ?? '').replaceAll(sep, '/');
    // Through a link of the revision's own, a path could enter a shared folder and leave it for a changed one.
    const differing =
      links.length > 0 ? files : [...differingPaths(top, tree), ...pathsWith(SUBMODULE_MODE), workingFolder];
    const { sharedFolders, otherFiles } = layoutOf(files, differing);
    const selection = sharedFolders.size > 0 ? ['-z', '--stdin'] : ['--all'];
    const names = sharedFolders.size > 0 ? otherFiles.map((file) => `${file}\0`).join('') : undefined;
    git(['checkout-index', `--prefix=${copy}`, ...selection], `cannot read ${quote(ref)}`, env, top, names);
    const shared = new Set<string>();
    for (const folder of sharedFolders) {
      const link = join(copy, folder);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(top, folder), link, 'junction');
      shared.add(link);
    }
    const isShared = (path: string): boolean => shared.has(path) || (path.startsWith(copy) && isShared(dirname(path)));
    for (const path of links) {
      // Where Git does not make links, it writes them as files.
      if (lstatSync(join(copy, path)).isSymbolicLink()) redirectLink(join(copy, path), top, copy);
    }
    return read({
      pathOf(path) {
        const inRepository = pathInRepository(top, path);
        return inRepository === undefined ? path : join(copy, inRepository);
      },
      inWorkingTree: (path) =>
        path.startsWith(copy) ? relative('.', join(top, path.slice(copy.length))) || '.' : path,
      isShared: (path) => isShared(resolve(path)),
      label,
      removedFiles: () => otherFiles.filter((path) => !existsSync(join(top, path))).map((path) => join(copy, path)),
      changedEntries(paths) {
        const inRepository = paths.map((path) => pathInRepository(top, path) || '.');
        const listing = [
          '--literal-pathspecs',
          'diff-index',
          '--cached',
          '-z',
          '--diff-filter=d',
          '--ignore-submodules=none',
          tree,
          '--',
          ...inRepository,
        ];
        const records = git(listing, 'cannot list files', {}, top).matchAll(/:\d+ (\d+) [^\0]*\0([^\0]*)/g);
        return [...records].map(([, mode, path]) => ({ path, isSubmodule: mode === SUBMODULE_MODE }));
      },
      isTrackedNow(path) {
        const inRepository = pathInRepository(top, path);
        const listing = ['--literal-pathspecs', 'ls-files', '--', inRepository ?? ''];
        return inRepository !== undefined && git(listing, 'cannot list files', {}, top) !== '';
      },
      relabel: ({ file, locate, ...rest }) => ({
        ...rest,
        file: file && label(file),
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

/** Gives a revision the packages that were installed for it, in place of the working folder's `node_modules`. */
export function linkPackages({ pathOf }: Revision, folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${quote(folder)} is not a folder of installed packages`);
  // The working folder's own node_modules may be a link, so its parent is looked up.
  const parent = pathOf('.');
  if (parent === '.') throw new InputError('--base-packages needs the working folder to be in the repository');
  const link = join(parent, 'node_modules');
  rmSync(link, { recursive: true, force: true });
  mkdirSync(parent, { recursive: true });
  symlinkSync(resolve(folder), link, 'junction');
}

/** What Git tracks in a folder, each with its path from there and the ID of its content. Nothing, outside a repository. */
export function trackedBelow(folder: string): { path: string; id: string; isSubmodule: boolean }[] {
  if (!statSync(folder).isDirectory() || repositoryOf(folder) === undefined) return [];
  const entries = git(['ls-files', '--stage', '-z'], 'cannot list files', {}, folder).matchAll(
    /(\d+) (\w+) \d\t([^\0]*)/g,
  );
  return [...entries].map(([, mode, id, path]) => ({ path, id, isSubmodule: mode === SUBMODULE_MODE }));
}
