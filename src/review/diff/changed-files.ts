import { isDeepStrictEqual } from 'node:util';
import { changedBundles } from '../../delivery/fleet-bundles';
import type { Delivered } from '../../delivery/read-delivered';
import type { Gap } from '../../model/access/gap';
import type { Change } from '../../model/objects/change';
import type { Estate } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';
import { unique } from '../../model/support/collections';
import { changedGaps } from './changed-gaps';

/** The files that differ between two sides, as far as their Kubernetes objects do not account for them. */
export interface ChangedFiles {
  readonly gaps: Gap[];
  /** The names of those that no GitOps tool reads, or that the config calls inert. */
  readonly others: string[];
}

/** The stand-in of each file that is a gap, by its key. */
function standIns({ undescribed }: Estate): Map<string, Manifest> {
  return new Map(undescribed.flatMap((each) => (each.document.gap ? [[each.document.gap.path, each] as const] : [])));
}

export function changedFiles(change: Change, old: Delivered | undefined, current: Delivered | undefined): ChangedFiles {
  if (!old || !current) return { gaps: [], others: [] };
  const [was, is] = [standIns(change.before), standIns(change.after)];
  const [oldFiles, newFiles] = [old.files(), current.files()];
  const isSameText = (key: string): boolean =>
    isDeepStrictEqual(oldFiles.get(key)?.content, newFiles.get(key)?.content);

  const gaps = changedBundles(old, current);
  const reported = new Set<string>();
  for (const key of unique([...was.keys(), ...is.keys()])) {
    // Taking a file off its kustomization's list is a loss, which the table shows.
    if (is.get(key)?.document.gap?.cause === 'unlisted' && isSameText(key)) continue;
    const found = changedGaps(change, was.get(key), is.get(key));
    if (found.length > 0) reported.add(key);
    gaps.push(...found);
  }
  const others = [...new Map([...oldFiles, ...newFiles])]
    .filter(([key, { isUnused }]) => isUnused && !reported.has(key) && !isSameText(key))
    .map(([, { name }]) => name);
  return { gaps, others };
}
