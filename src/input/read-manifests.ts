import { Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Document } from '../model/objects/manifest';
import { compareText, getOrAdd } from '../model/support/collections';
import { PROGRESS } from '../model/support/progress';
import { fromAzureListings, withoutPimRepeats } from './azure-listing';
import type { IsExcluded } from './exclusions';
import { parseManifests } from './parse';
import type { SharedParses } from './parse-yaml';
import { displayName, fileSystemError, readText, STANDARD_INPUT } from './read-text';
import { UnreadableError } from './unreadable';

export interface Input {
  readonly documents: readonly Document[];
  /** The real path of each file and folder met, to keep a second read from taking it again. */
  readonly visited: ReadonlySet<string>;
  readonly unreadable: readonly UnreadableError[];
}

export interface ManifestInput extends Input {
  /** The paths of the files that were read as manifests, or tried. */
  readonly files: readonly string[];
  /** The paths of the files and folders that were met and not read: hidden, excluded, or named like no manifest. */
  readonly passedOver: readonly string[];
}

/** Whether a file met in a folder is read. One that is given by name always is. */
export function isManifestFile(name: string): boolean {
  return /\.(ya?ml|json)$/i.test(name) || basename(name) === 'Kustomization';
}

/** Whether a file or folder met in a folder is skipped. */
export function isIgnored(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

interface Listed {
  readonly entry: Dirent;
  readonly realPath: string;
}

/** What `join` puts before a name in this folder. It is too slow to call for each of many files. */
function startOfPathsIn(folder: string): string {
  return join(folder, 'x').slice(0, -1);
}

/**
 * Reads files, folders and standard input, each once. A bad file does not stop the others.
 * @param isExcluded What to skip in folders. It does not apply below a path that is given and is itself excluded.
 */
export function readManifests(
  paths: readonly string[],
  alreadyRead: ReadonlySet<string> = new Set(),
  isExcluded?: IsExcluded,
  shared?: SharedParses,
): ManifestInput {
  const files: string[] = [];
  const passedOver: string[] = [];
  const documents: Document[][] = [];
  const unreadable: UnreadableError[] = [];
  const visited = new Set(alreadyRead);

  /** @param listed What a folder's listing tells of a plain file or folder, which saves asking for each. */
  const visit = (path: string, isNamed: boolean, skips?: IsExcluded, listed?: Listed): void => {
    try {
      if (!isNamed && (isIgnored(basename(path)) || skips?.(path, false))) return void passedOver.push(path);
      const stats =
        path === STANDARD_INPUT ? undefined : (listed?.entry ?? statSync(path, { throwIfNoEntry: isNamed }));
      const isFolder = stats?.isDirectory() ?? false;
      if (!isNamed && (isFolder ? skips?.(path, true) : !isManifestFile(path))) return void passedOver.push(path);
      if (!isNamed && stats && !isFolder && !stats.isFile())
        throw new UnreadableError(path, 'it is a pipe, socket or device; to read it, name it by itself', undefined, '');
      // A pipe such as <(kubectl get …) has no real path.
      const identity = listed?.realPath ?? (stats?.isFile() || isFolder ? realpathSync.native(path) : path);
      if (visited.has(identity)) return;
      visited.add(identity);
      if (isFolder) {
        const below = isNamed && skips?.(path, true) ? undefined : skips;
        const [start, realStart] = [startOfPathsIn(path), startOfPathsIn(identity)];
        const entries = readdirSync(path, { withFileTypes: true });
        for (const entry of entries.sort((left, right) => compareText(left.name, right.name))) {
          const isPlain = entry.isFile() || entry.isDirectory();
          visit(start + entry.name, false, below, isPlain ? { entry, realPath: realStart + entry.name } : undefined);
        }
      } else {
        files.push(path);
        PROGRESS.publish(`Reading ${displayName(path)}`);
        const read = (): string => readText(path, stats?.isFile());
        const text = shared && stats?.isFile() ? getOrAdd(shared.texts, identity, read) : read();
        documents.push(fromAzureListings(parseManifests(displayName(path), text, shared)));
      }
    } catch (error) {
      const fault = error instanceof UnreadableError ? error : fileSystemError(path, error);
      // Without its text it cannot be shown to be harmless, so a file that was asked for by name stops every answer.
      unreadable.push(isNamed ? new UnreadableError(fault.file, fault.reason, fault.line) : fault);
    }
  };

  for (const path of paths) visit(path, true, isExcluded);
  return { documents: withoutPimRepeats(documents.flat()), visited, unreadable, files, passedOver };
}
