import { join } from 'node:path';
import { ambiguousBooleansIn } from '../../input/ambiguous-booleans';
import { groupBy, memoized, unique } from '../../model/support/collections';
import { pointer, walk } from '../../model/support/json';
import {
  formatPosition,
  isChecked,
  isKubernetesObject,
  labelOf,
  Manifest,
  mention,
  positionOf,
} from '../../model/objects/manifest';
import { abridged, listed, quote } from '../../model/support/text';
import { isNamespace } from '../../platforms/kubernetes/kinds';
import { PROJECT } from '../../platforms/rancher/kinds';
import { clusterOfNamespace } from '../../platforms/rancher/namespaces';
import { ignoredByGit } from './git';
import { KUSTOMIZATION, PlannedFile } from './layout';
import { objectPath } from './object-path';
import { obstacleTo, PublishedFolder } from './published-folder';

export const ALLOW_REMOVAL = '--allow-removal';

/** Why these objects cannot be written as files. */
export function sourceRefusals(manifests: readonly Manifest[]): string[] {
  const refusals: string[] = [];
  const wordsIn = memoized(ambiguousBooleansIn);
  for (const manifest of manifests) {
    const at = (field: string): string => formatPosition(positionOf(manifest, field));
    if (!manifest.apiVersion || !manifest.kind || !manifest.name || manifest.group === 'kustomize.config.k8s.io') {
      refusals.push(
        `${at('')}: this is not an object that can be applied by name; give it apiVersion, kind and metadata.name, or move it out of the source`,
      );
    }
    // The schemas of our own kinds say where a boolean belongs.
    const words = isChecked(manifest) ? [] : wordsIn(manifest.document.text ?? '');
    if (words.length > 0) {
      refusals.push(
        `${at('')}: ${labelOf(manifest)} holds ${abridged(words)} without quotes, which is text to kustomize and a boolean to kubectl; add quotes, or write true or false`,
      );
    }
    walk(manifest.document.json, (value, path) => {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
      refusals.push(
        `${at(pointer(...path))}: a number above 2^53 cannot be copied exactly; keep ${labelOf(manifest)} outside the source`,
      );
    });
  }
  for (const same of groupBy(manifests, (each) => `${each.destination}/${objectPath(each)}`).values()) {
    if (same.length > 1 && same[0].name) refusals.push(`${listed(same.map(mention))} are the same object; keep one`);
  }
  return refusals;
}

/** For a folder that is its own source, where nothing says which side of a conflict is right. */
export function conflictRefusals({ root, ours, damaged }: PublishedFolder): string[] {
  return [...damaged]
    .filter((path) => ours.get(path)?.some(isKubernetesObject))
    .map((path) => `${join(root, path)} holds a merge conflict; publish from the program's output to repair it`);
}

export function obstacleRefusals(folder: PublishedFolder, files: readonly PlannedFile[]): string[] {
  return unique(files.flatMap(({ path }) => obstacleTo(folder, path) ?? [])).map(inTheWay);
}

/** A pattern such as `logs/` also matches the folder of a namespace, and the committed folder would then not build. */
export function ignoredFileRefusals(root: string, paths: readonly string[]): string[] {
  const ignored = ignoredByGit(root, paths);
  // A folder that is ignored as a whole is not meant for this repository.
  if (ignored.length === 0 || ignoredByGit(root, [KUSTOMIZATION]).length > 0) return [];
  return [
    `Git ignores ${abridged(ignored)}, so a commit would be incomplete and could not sync; create ${join(root, '.gitignore')} with the line '!*'`,
  ];
}

export function inTheWay(path: string): string {
  return `${path} was not written by publish, and is in the way; move it`;
}

/** More than half, or at least five and more than a quarter. One object alone never is. */
function isLargeShare(removed: number, total: number): boolean {
  return (removed > 1 && removed > total / 2) || (removed >= 5 && removed > total / 4);
}

/** What a publication does to the objects of one folder. Expired grants are not counted. */
export interface Removal {
  readonly cluster: string;
  readonly published: readonly Manifest[];
  readonly removed: readonly Manifest[];
  /** The source has nothing for this cluster. */
  readonly isEmptied: boolean;
}

function shareOf({ cluster, published, removed, isEmptied }: Removal, isSplit: boolean): string | undefined {
  if (isEmptied && removed.length > 0) return `every object of cluster ${quote(cluster)}`;
  if (!isLargeShare(removed.length, published.length)) return undefined;
  return `${removed.length} of ${published.length} objects${isSplit ? ` of cluster ${quote(cluster)}` : ''}`;
}

/** The removals that need consent. */
export function removalRefusals(removals: readonly Removal[], isSplit: boolean): string[] {
  const removed = removals.flatMap((each) => each.removed);
  const total = removals.reduce((sum, { published }) => sum + published.length, 0);
  const shares = removals.flatMap((each) => shareOf(each, isSplit) ?? []);
  if (shares.length === 0 && isLargeShare(removed.length, total)) shares.push(`${removed.length} of ${total} objects`);
  return [
    ...removed
      .filter(({ type }) => type === PROJECT)
      .map((project) => `${labelOf(project)} of cluster ${project.namespace}, and with it its namespaces`),
    ...removed
      .filter(isNamespace)
      .map((each) => `${labelOf(each)} of cluster ${clusterOfNamespace(each)}, and with it everything in it`),
    ...shares,
  ].map((what) => `this removes ${what}; if that is meant, pass ${ALLOW_REMOVAL}`);
}
