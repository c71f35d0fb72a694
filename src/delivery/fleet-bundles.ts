import { basename, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Gap } from '../model/access/gap';
import { isKubernetesObject } from '../model/objects/manifest';
import { JsonObject, valueAt } from '../model/support/json';
import type { Delivered } from './read-delivered';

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

/** The bundle's name, if the file holds exactly what `publish` writes. Any other `fleet.yaml` is a gap. */
export function publishedBundleName(path: string, content: unknown): string | undefined {
  const [name, previous] = ['/0/name', '/0/dependsOn/0/name'].map((field) => valueAt(content, field));
  if (basename(path) !== FLEET_FILE || typeof name !== 'string') return undefined;
  const expected = bundleOptions(name, typeof previous === 'string' ? previous : undefined);
  return isDeepStrictEqual(content, [expected]) ? name : undefined;
}

function holdsObjects({ documents }: Delivered, folder: string): boolean {
  const isInside = (path = ''): boolean => folder === '.' || `${path}/`.startsWith(`${folder}/`);
  return documents.some((document) => isInside(document.delivery?.folder) && isKubernetesObject(document));
}

/** Published bundles alter no object, but adding, editing or removing one can change who applies what. */
export function changedBundles(old: Delivered, current: Delivered): Gap[] {
  const [was, is] = [old, current].map(
    ({ files }) => new Map([...files()].filter(([key]) => key.endsWith(FLEET_FILE))),
  );
  const gaps: Gap[] = [];
  const add = (text: string): number => gaps.push({ cause: 'delivery', text });
  for (const [key, { name: file, content }] of is) {
    const name = publishedBundleName(key, content);
    if (name === undefined || isDeepStrictEqual(was.get(key)?.content, content)) continue;
    const isTaken = [...is].some(([other, each]) => other !== key && valueAt(each.content, '/0/name') === name);
    if (isTaken) add(`${file} has the name of another bundle, and so replaces it`);
    else if (was.has(key)) add(`${file} changed, and decides how Fleet applies its folder`);
    else if (holdsObjects(old, posix.dirname(key))) add(`${file} is new, and changes how Fleet applies its folder`);
  }
  // Fleet keeps the objects of a bundle that goes, so their loss is real only in a preview against synthesized output.
  const isPreview = (folder: string): boolean =>
    is.size === 0 &&
    current.files().size > 0 &&
    ![...current.files().keys()].some((key) => key.startsWith(`${folder}/`));
  for (const [key, { name: file, content }] of was) {
    const folder = posix.dirname(key);
    if (!is.has(key) && publishedBundleName(key, content) && holdsObjects(old, folder) && !isPreview(folder))
      add(`${file} is removed, and Fleet keeps the objects of a bundle that goes`);
  }
  return gaps;
}
