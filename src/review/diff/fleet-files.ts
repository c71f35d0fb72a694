import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { JsonObject, valueAt } from '../../model/support/json';
import { isKubernetesObject } from '../../model/objects/manifest';
import { SideFiles } from './side-files';

export const FLEET_FILE = 'fleet.yaml';

/**
 * The folder of a bundle that holds its kustomization. Fleet builds in memory, where a kustomization at the root cannot
 * list a file in a subfolder: rancher/fleet 0.16, internal/helmdeployer/kustomize/kustomize.go.
 */
export const BUNDLE_OBJECTS = 'objects';

/** Helm 4 keeps the order of documents that have one value here, and then drops it: helm/helm, pkg/action/action.go. */
export const HELM_ORDER_ANNOTATIONS = { 'postrenderer.helm.sh/postrender-filename': 'objects.yaml' };

/** What `publish` writes in a `fleet.yaml`. None of it alters an object. */
export function bundleOptions(name: string, previous?: string): JsonObject {
  return {
    name,
    // With Ready alone, one object edited in Rancher would block every later stage.
    ...(previous !== undefined && { dependsOn: [{ name: previous, acceptedStates: ['Ready', 'Modified'] }] }),
    kustomize: { dir: BUNDLE_OBJECTS },
    helm: { takeOwnership: true },
    keepResources: true,
  };
}

/** The bundle's name, if the file holds exactly what `publish` writes. */
function publishedBundleName(files: SideFiles, key: string): string | undefined {
  const [document, ...more] = files.documentsOf(key);
  const [name, previous] = ['/name', '/dependsOn/0/name'].map((field) => valueAt(document?.json, field));
  if (typeof name !== 'string' || more.length > 0) return undefined;
  const expected = bundleOptions(name, typeof previous === 'string' ? previous : undefined);
  return isDeepStrictEqual(document.json, expected) ? name : undefined;
}

function holdsObjects(files: SideFiles, keys: Iterable<string>): boolean {
  return [...keys].some((key) => files.documentsOf(key).some(isKubernetesObject));
}

/** Whether comparing the manifests accounts for a `fleet.yaml` that differs. No edit of one is accounted for. */
export function isBundleChangeAnalysed(key: string, old: SideFiles, current: SideFiles): boolean {
  if (posix.basename(key) !== FLEET_FILE) return false;
  const folder = posix.dirname(key);
  if (!old.tree.has(key)) {
    const name = publishedBundleName(current, key);
    // In a folder that was there, it changes who applies what. Under a name in use, it replaces that bundle.
    return (
      name !== undefined &&
      !holdsObjects(old, folder === '.' ? old.tree.keys() : old.keysAt(folder)) &&
      current
        .keysNamed(FLEET_FILE)
        .every((each) => each === key || valueAt(current.documentsOf(each)[0]?.json, '/name') !== name)
    );
  }
  if (current.tree.has(key) || publishedBundleName(old, key) === undefined) return false;
  // Fleet keeps the objects of a bundle that goes, so their loss is real only in a preview against synthesized output.
  const isPreview =
    current.keysNamed(FLEET_FILE).length === 0 && current.tree.size > 0 && current.keysAt(folder).length === 0;
  return isPreview || !holdsObjects(old, old.keysAt(folder));
}
