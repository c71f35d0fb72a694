import type { Change, Kept } from '../model/objects/change';
import type { Estate } from '../model/objects/estate';
import type { Manifest } from '../model/objects/manifest';
import { ManifestMap } from '../model/objects/manifest-map';
import { perObject } from '../model/support/collections';

// A tool applies objects of every kind, and not only those that the checks know.

/** The objects that get published. */
export function publishedIn(estate: Estate): Manifest[] {
  return estate.manifests.filter(({ source, origin }) => source === 'input' && !origin);
}

/** The objects on both sides, without most of those whose text is the same. */
export const editedObjects = perObject((change: Change): Kept[] => {
  const old = ManifestMap.of(publishedIn(change.before));
  return publishedIn(change.after).flatMap((after) => {
    const before = old.get(after);
    return before && before.document.json !== after.document.json ? [{ before, after }] : [];
  });
});

/** An object that moves under `existing` is handed over, and not removed. */
export const removedObjects = perObject(({ before, after }: Change): readonly Manifest[] => {
  const remaining = ManifestMap.of(after.manifests.filter(({ origin }) => !origin));
  return publishedIn(before).filter((each) => each.isManaged && !remaining.get(each));
});
