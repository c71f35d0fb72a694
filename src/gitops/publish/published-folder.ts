import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseManifests } from '../../input/parse';
import { isIgnored, isManifestFile } from '../../input/read-manifests';
import { readText } from '../../input/read-text';
import { UnreadableError } from '../../input/unreadable';
import { InputError } from '../../model/errors';
import type { Document } from '../../model/manifest';
import { quote } from '../../model/text';
import { isMarked } from './marker';

/** What a GitOps folder holds, by path from the folder. */
export interface PublishedFolder {
  readonly root: string;
  readonly ours: ReadonlyMap<string, readonly Document[]>;
  /** The manifests in files that someone else wrote. */
  readonly foreign: ReadonlyMap<string, readonly Document[]>;
}

/** Links are not followed: we write none, so nothing behind one is ours. */
export function readPublishedFolder(root: string): PublishedFolder {
  const [ours, foreign] = [new Map<string, Document[]>(), new Map<string, Document[]>()];
  if (existsSync(root) && !statSync(root).isDirectory()) throw new InputError(`${quote(root)} is not a folder`);
  const folders = existsSync(root) ? [''] : [];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = posix.join(folder, entry.name);
      if (isIgnored(entry.name)) continue;
      if (entry.isDirectory()) folders.push(path);
      if (!entry.isFile() || !isManifestFile(path)) continue;
      const file = join(root, path);
      let isOurs = false;
      try {
        const text = readText(file);
        isOurs = isMarked(path, text);
        (isOurs ? ours : foreign).set(path, parseManifests(file, text));
      } catch (error) {
        // Someone else's file need not be readable. One of ours that is damaged would hide what is being removed.
        if (isOurs || !(error instanceof UnreadableError)) throw error;
      }
    }
  }
  return { root, ours, foreign };
}

/** What stands in the way of writing a file: one that is not ours, or a link or file where a folder should be. */
export function obstacleTo({ root, ours }: PublishedFolder, path: string): string | undefined {
  if (ours.has(path)) return undefined;
  const segments = path.split('/');
  for (let count = 1; count <= segments.length; count++) {
    const each = join(root, ...segments.slice(0, count));
    const stats = lstatSync(each, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (count === segments.length || !stats.isDirectory()) return each;
  }
  return undefined;
}
