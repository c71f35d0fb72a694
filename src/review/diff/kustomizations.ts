import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isKustomizationFile } from '../../input/file-tree';
import { isManifestFile } from '../../input/read-manifests';
import { getOrAdd } from '../../model/support/collections';
import { valueAt } from '../../model/support/json';
import { identityOf, keyOf } from '../../model/objects/manifest';
import { rootFolderOf } from './file-routes';
import { listedIn, otherFields } from './kustomize-fields';
import { SideFiles } from './side-files';

/** What these fields do to an object is judged with that object, when it changes or moves. */
const JUDGED_WITH_OBJECTS = ['namespace', 'namePrefix', 'nameSuffix', 'commonLabels', 'labels', 'commonAnnotations'];

/** Whether a kustomization has the form that `publish` gives it. */
function isAsPublished(files: SideFiles, key: string): boolean {
  return (
    valueAt(files.kustomizationAt(key), '/sortOptions/order') === 'fifo' &&
    Object.keys(otherFields(files, key)).length === 0
  );
}

const foldersByObject = new WeakMap<SideFiles, Map<string, string[]>>();

/** The published folders that hold each object. */
function publishedFolders(files: SideFiles): Map<string, string[]> {
  return getOrAdd(foldersByObject, files, () => {
    const folders = new Map<string, string[]>();
    for (const key of files.keysNamed('kustomization.yaml')) {
      if (!isAsPublished(files, key)) continue;
      for (const { json } of listedIn(files, key).flatMap((each) => files.documentsOf(each)))
        getOrAdd(folders, keyOf(identityOf(json)), () => []).push(rootFolderOf(key));
    }
    return folders;
  });
}

function hasOnlyJudgedFields(files: SideFiles, key: string): boolean {
  return Object.keys(otherFields(files, key)).every((field) => JUDGED_WITH_OBJECTS.includes(field));
}

/** Whether a listed file or folder certainly builds to nothing that bears on access. */
function buildsNoAccess(files: SideFiles, key: string, seen = new Set<string>()): boolean {
  if (seen.has(key)) return true;
  seen.add(key);
  const kustomization = files.kustomizationIn(key);
  if (kustomization === undefined) return files.holdsOnlyWorkloads(key);
  return (
    files.kustomizationAt(kustomization)?.kind !== 'Component' &&
    hasOnlyJudgedFields(files, kustomization) &&
    listedIn(files, kustomization).every((each) => buildsNoAccess(files, each, seen))
  );
}

/** The kustomization that the other side has in the same folder, under either of its names. */
function sameFolderIn(files: SideFiles, key: string): string {
  return files.kustomizationIn(posix.dirname(key)) ?? key;
}

/**
 * Whether comparing the manifests accounts for the edit of a kustomization. That is so where it builds no access objects,
 * or where it only lists files that the change adds, and no longer lists files that the change removes.
 */
export function isEditAnalysed(key: string, old: SideFiles, current: SideFiles): boolean {
  const folder = posix.dirname(key);
  const [oldKey, newKey] = [sameFolderIn(old, key), sameFolderIn(current, key)];
  // Of two kustomizations in one folder, only one is followed.
  if ((old.tree.has(key) && oldKey !== key) || (current.tree.has(key) && newKey !== key)) return false;
  const [was, is] = [old.kustomizationAt(oldKey), current.kustomizationAt(newKey)];
  const remains = (each: string): boolean => current.keysAt(each).length > 0;
  if (!is) {
    // Without its kustomization, everything that is left in the folder is applied as it is.
    const left = folder === '.' ? [...current.tree.keys()] : current.keysAt(folder);
    // New files are compared as manifests, as when a published folder is compared with synthesized output.
    return (
      left.length === 0 ||
      (isAsPublished(old, key) && left.every((each) => !old.tree.has(each) && !isKustomizationFile(each)))
    );
  }
  if ((!was || buildsNoAccess(old, folder)) && buildsNoAccess(current, folder)) return true;

  const isSameFields = isDeepStrictEqual(otherFields(old, oldKey), otherFields(current, newKey));
  const isNewFolder = !was && is.kind !== 'Component' && hasOnlyJudgedFields(current, newKey);
  if (!isSameFields && !isNewFolder) return false;
  const [before, after] = [new Set(listedIn(old, oldKey)), new Set(listedIn(current, newKey))];
  const isRead = (each: string): boolean =>
    remains(each) && current.keysAt(each).every((file) => !current.tree.get(file)?.unread || !isManifestFile(file));
  // A first kustomization lists files of its folder that were all taken to be applied.
  const isNewOrOwn = (each: string): boolean =>
    old.keysAt(each).length === 0 || (!was && isSameFields && posix.dirname(each) === folder);
  // Each published folder is applied to a cluster of its own, whatever destination an object names.
  const isPublished = isAsPublished(current, newKey);
  const changesCluster = (each: string): boolean =>
    isPublished &&
    current.documentsOf(each).some(({ json }) => {
      const earlier = publishedFolders(old).get(keyOf(identityOf(json)));
      return earlier !== undefined && !earlier.includes(rootFolderOf(key));
    });
  const added = [...after].filter((each) => !before.has(each));
  const removed = [...before].filter((each) => !after.has(each));
  return (
    added.every(
      (each) => (isRead(each) && isNewOrOwn(each) && !changesCluster(each)) || buildsNoAccess(current, each),
    ) && removed.every((each) => (!remains(each) && old.keysAt(each).length > 0) || buildsNoAccess(old, each))
  );
}
