import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { decode } from 'whatwg-encoding';
import { basename, dirname, isAbsolute, join, posix } from 'node:path';
import { walk } from '../model/support/json';
import { Limit } from '../model/support/limits';
import { readManifests } from './read-manifests';
import { fileSystemError } from './read-text';

/** A file that a GitOps tool can see. */
export interface TreeFile {
  /** How messages name it. Its documents have this as their `file`. */
  readonly name: string;
  /** A kustomization names it or its folder. */
  readonly isReferenced: boolean;
  /** For a file that was not read as manifests: what tells its versions apart, and the start of its text. */
  readonly unread?: { readonly digest: string; readonly text: string };
}

/** Files by a path that is the same on both sides of a comparison. */
export type FileTree = ReadonlyMap<string, TreeFile>;

/** Only this much of a file is searched for access objects. */
export const SEARCHED_BYTES = 1024 * 1024;

export function isKustomizationFile(path: string): boolean {
  return /^(kustomization\.ya?ml|Kustomization)$/.test(basename(path));
}

function summaryOf(path: string, size: number): TreeFile['unread'] {
  if (size > Limit.FILE_BYTES) return { digest: String(size), text: '' };
  const bytes = readFileSync(path);
  return {
    digest: createHash('sha256').update(bytes).digest('hex'),
    text: decode(bytes.subarray(0, SEARCHED_BYTES), 'UTF-8'),
  };
}

/** Any text of a kustomization that is the path of something. Generators write `key=path`. */
function referencesIn(path: string): string[] {
  const references: string[] = [];
  for (const { json } of readManifests([path]).documents) {
    walk(json, (value) => {
      const reference = typeof value === 'string' ? value.slice(value.indexOf('=') + 1) : '';
      if (/\w/.test(reference) && !isAbsolute(reference) && existsSync(join(dirname(path), reference)))
        references.push(reference);
    });
  }
  return references;
}

/**
 * Lists every file under some paths, hidden ones included, and those that their kustomizations name.
 * @param roots Each path on disk, by its key in the tree.
 * @param read The real paths that were read as manifests.
 * @param skipped Real paths to leave out.
 */
export function readFileTree(
  roots: ReadonlyMap<string, string>,
  read: ReadonlySet<string>,
  skipped: ReadonlySet<string>,
): FileTree {
  const files = new Map<string, TreeFile>();
  const visited = new Set<string>();
  const references: [string, string][] = [];
  const visit = (key: string, path: string, isReferenced: boolean): void => {
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (!stats?.isFile() && !stats?.isDirectory()) return;
    const real = realpathSync.native(path);
    // A kustomization can apply what the config lists under `existing`.
    if ((skipped.has(real) && !isReferenced) || visited.has(`${isReferenced} ${real}`)) return;
    visited.add(`${isReferenced} ${real}`);
    if (stats.isDirectory()) {
      for (const name of readdirSync(path).sort()) {
        if (name !== '.git' && name !== 'node_modules') visit(posix.join(key, name), join(path, name), isReferenced);
      }
      return;
    }
    const known = files.get(key);
    const unread = read.has(real) && !skipped.has(real) ? undefined : (known?.unread ?? summaryOf(path, stats.size));
    files.set(key, { name: known?.name ?? path, isReferenced, unread });
    if (known || !isKustomizationFile(path)) return;
    for (const each of referencesIn(path))
      references.push([posix.join(posix.dirname(key), each), join(dirname(path), each)]);
  };
  try {
    for (const [key, path] of roots) visit(key, path, false);
    for (const [key, path] of references) visit(key, path, true);
  } catch (error) {
    throw fileSystemError((error as NodeJS.ErrnoException).path ?? '', error);
  }
  return files;
}
