import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { BUNDLE_OBJECTS } from '../../delivery/fleet-bundles';
import { parseManifests } from '../../input/parse';
import { isIgnored, isManifestFile } from '../../input/read-manifests';
import { readText } from '../../input/read-text';
import { UnreadableError } from '../../input/unreadable';
import { Annotation } from '../../model/objects/annotations';
import { Document, identityOf, isKubernetesObject, keyOf } from '../../model/objects/manifest';
import { uniqueBy } from '../../model/support/collections';
import { pointer, valueAt } from '../../model/support/json';
import { hasConflict, objectsOfBothSides, sideOf } from './conflicts';
import { KUSTOMIZATION, STAGE_FOLDERS } from './layout';
import { isMarked } from './marker';
import { isKustomization, Method, methodCommentIn, parseMethodComment, toolOfLayout } from './method';

/** What a GitOps folder holds, by path from the folder. */
export interface PublishedFolder {
  readonly root: string;
  readonly ours: ReadonlyMap<string, readonly Document[]>;
  /** Those of our files that hold a merge conflict. `ours` has the objects of both sides. */
  readonly damaged: ReadonlySet<string>;
  /** The manifests in files that someone else wrote. */
  readonly foreign: ReadonlyMap<string, readonly Document[]>;
  /** The comments that say how it was published. */
  readonly comments: ReadonlyMap<string, string>;
  /** Undefined if nothing was published here. */
  readonly method?: Method;
}

/** The start of a folder's first kustomization, if `publish` wrote one. Quicker than reading the folder. */
export function peekAt(root: string): { recorded?: Method } | undefined {
  for (const folder of ['', STAGE_FOLDERS[0], `${STAGE_FOLDERS[0]}/${BUNDLE_OBJECTS}`]) {
    const path = posix.join(folder, KUSTOMIZATION);
    const file = join(root, path);
    const text = existsSync(file) && lstatSync(file).isFile() ? sideOf(readText(file), 'ours') : '';
    if (!isMarked(path, text)) continue;
    const comment = methodCommentIn(text);
    return { recorded: comment === undefined ? undefined : parseMethodComment(file, comment) };
  }
  return undefined;
}

/** The objects that `publish` wrote, without its kustomizations and bundle options. */
export function objectsIn({ ours }: PublishedFolder): Document[] {
  return [...ours.values()].flat().filter(isKubernetesObject);
}

function methodOf(root: string, ours: PublishedFolder['ours']): Method | undefined {
  if (ours.size === 0) return undefined;
  const files = [...ours].map(([path, documents]) => ({ path, contents: documents.map(({ json }) => json) }));
  return peekAt(root)?.recorded ?? { tool: toolOfLayout(files) };
}

/** Either side may be what is applied, so the removal of an object that only one has is checked too. */
function objectsInConflict(file: string, text: string): Document[] {
  if (basename(file) === KUSTOMIZATION) return [];
  const objects = objectsOfBothSides(file, text);
  // A retired object must stay one, as nothing else in the folder shows that it is needed.
  const retired = objects.filter(({ json }) => valueAt(json, pointer('metadata', 'annotations', Annotation.RETIRED)));
  return uniqueBy([...retired, ...objects], ({ json }) => keyOf(identityOf(json)));
}

/** Links are not followed: we write none, so nothing behind one is ours. */
export function readPublishedFolder(root: string): PublishedFolder {
  const [ours, foreign] = [new Map<string, Document[]>(), new Map<string, Document[]>()];
  const comments = new Map<string, string>();
  const damaged = new Set<string>();
  const folders = existsSync(root) && statSync(root).isDirectory() ? [''] : [];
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
        const isDamaged = hasConflict(text) && isMarked(path, sideOf(text, 'ours'));
        isOurs = isDamaged || isMarked(path, text);
        if (isDamaged) damaged.add(path);
        (isOurs ? ours : foreign).set(path, isDamaged ? objectsInConflict(file, text) : parseManifests(file, text));
        const comment = isOurs && isKustomization(path) ? methodCommentIn(text) : undefined;
        if (comment !== undefined) comments.set(path, comment);
      } catch (error) {
        // Someone else's file need not be readable. One of ours that is damaged would hide what is being removed.
        if (isOurs || !(error instanceof UnreadableError)) throw error;
      }
    }
  }
  return { root, ours, damaged, foreign, comments, method: methodOf(root, ours) };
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
