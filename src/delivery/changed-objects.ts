import type { Change, Kept } from '../model/objects/change';
import type { Estate } from '../model/objects/estate';
import type { Manifest } from '../model/objects/manifest';
import { ManifestMap } from '../model/objects/manifest-map';

// A tool applies objects of every kind, and not only those that the checks know.

/** The objects that get published. */
export function publishedIn(estate: Estate): Manifest[] {
  return estate.manifests.filter(({ source, origin }) => source === 'input' && !origin);
}

export function keptObjects(change: Change): Kept[] {
  const old = ManifestMap.of(publishedIn(change.before));
  return publishedIn(change.after).flatMap((after) => {
    const before = old.get(after);
    return before ? [{ before, after }] : [];
  });
}

/** An object that moves under `existing` is handed over, and not removed. */
export function removedObjects({ before, after }: Change): Manifest[] {
  const remaining = ManifestMap.of(after.manifests.filter(({ origin }) => !origin));
  return publishedIn(before).filter((each) => each.isManaged && !remaining.get(each));
}
