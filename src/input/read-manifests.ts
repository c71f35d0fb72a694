import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Document } from '../model/manifest';
import { PROGRESS } from '../model/progress';
import { parseManifests } from './parse';
import { displayName, fileSystemError, readText, STANDARD_INPUT } from './read-text';
import { UnreadableError } from './unreadable';

export interface Input {
  readonly documents: readonly Document[];
  /** The real path of each file and folder met, to keep a second read from taking it again. */
  readonly visited: ReadonlySet<string>;
  readonly unreadable: readonly UnreadableError[];
}

/** Whether a file met in a folder is read. One named outright always is. */
export function isManifestFile(name: string): boolean {
  return /\.(ya?ml|json)$/i.test(name);
}

/** Whether a file or folder met in a folder is passed over. */
export function isIgnored(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Reads files, folders and standard input, each once. A bad file does not stop the others. */
export function readManifests(paths: readonly string[], alreadyRead: ReadonlySet<string> = new Set()): Input {
  const documents: Document[][] = [];
  const unreadable: UnreadableError[] = [];
  const visited = new Set(alreadyRead);

  const visit = (path: string, isNamed: boolean): void => {
    try {
      const stats = path === STANDARD_INPUT ? undefined : statSync(path, { throwIfNoEntry: isNamed });
      if (!isNamed && !stats?.isDirectory() && !isManifestFile(path)) return;
      // A pipe such as <(kubectl get …) has no real path.
      const identity = stats?.isFile() || stats?.isDirectory() ? realpathSync(path) : path;
      if (visited.has(identity)) return;
      visited.add(identity);
      if (stats?.isDirectory()) {
        for (const name of readdirSync(path).sort()) if (!isIgnored(name)) visit(join(path, name), false);
      } else {
        PROGRESS.publish(`Reading ${displayName(path)}`);
        documents.push(parseManifests(displayName(path), readText(path)));
      }
    } catch (error) {
      unreadable.push(error instanceof UnreadableError ? error : fileSystemError(path, error));
    }
  };

  for (const path of paths) visit(path, true);
  return { documents: documents.flat(), visited, unreadable };
}
