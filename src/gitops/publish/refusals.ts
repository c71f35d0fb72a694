import { groupBy, unique } from '../../model/collections';
import { pointer, walk } from '../../model/json';
import { formatPosition, keyOf, labelOf, Manifest, mention, positionOf } from '../../model/manifest';
import { listed, quote } from '../../model/text';
import { PROJECT } from '../../platforms/rancher/kinds';
import type { PlannedFile } from './layout';
import { obstacleTo, PublishedFolder } from './published-folder';

export const ALLOW_REMOVAL = '--allow-removal';

/** Why these objects cannot be laid out as one folder. */
export function sourceRefusals(manifests: readonly Manifest[]): string[] {
  if (manifests.length === 0)
    return ['the source holds no objects, as after a failed synthesis; publishing it would prune everything'];
  const refusals: string[] = [];
  const destinations = groupBy(manifests, ({ destination }) => destination);
  if (destinations.size > 1) {
    const examples = [...destinations].map(
      ([destination, [first]]) => `${quote(destination)}, as for ${mention(first)}`,
    );
    refusals.push(
      `the source has mixed destinations: ${examples.join('; ')}. Publish each cluster's files to a folder of its own`,
    );
  }
  for (const manifest of manifests) {
    const at = (field: string): string => formatPosition(positionOf(manifest, field));
    if (!manifest.apiVersion || !manifest.kind || !manifest.name || manifest.group === 'kustomize.config.k8s.io') {
      refusals.push(
        `${at('')}: this is not an object that can be applied by name; give it apiVersion, kind and metadata.name, or move it out of the source`,
      );
    }
    walk(manifest.document.json, (value, path) => {
      if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return;
      refusals.push(
        `${at(pointer(...path))}: a number above 2^53 cannot be copied exactly; keep ${labelOf(manifest)} outside the source`,
      );
    });
  }
  return refusals;
}

export function fileRefusals(folder: PublishedFolder, files: readonly PlannedFile[]): string[] {
  const clashes = [...groupBy(files, ({ path }) => path).values()].filter((sharing) => sharing.length > 1);
  return [
    ...clashes.map(
      (sharing) =>
        `${listed(sharing.flatMap(({ manifest }) => (manifest ? [mention(manifest)] : [])))} are the same object; keep one`,
    ),
    ...unique(files.flatMap(({ path }) => obstacleTo(folder, path) ?? [])).map(
      (obstacle) => `${obstacle} was not written by publish, and is in the way; move it`,
    ),
  ];
}

/** More than half, or at least five and more than a quarter. One object alone never is. */
function isLargeShare(removed: number, total: number): boolean {
  return (removed > 1 && removed > total / 2) || (removed >= 5 && removed > total / 4);
}

export function removalRefusals(published: readonly Manifest[], source: readonly Manifest[]): string[] {
  const kept = new Set(source.map(keyOf));
  const removed = published.filter((manifest) => !kept.has(keyOf(manifest)));
  const advice = `if that is meant, pass ${ALLOW_REMOVAL}`;
  return [
    ...removed
      .filter(({ type }) => type === PROJECT)
      .map(
        (project) =>
          `this removes ${labelOf(project)} of cluster ${project.namespace}, and with it its namespaces; ${advice}`,
      ),
    ...(isLargeShare(removed.length, published.length)
      ? [`this removes ${removed.length} of ${published.length} objects; ${advice}`]
      : []),
  ];
}
