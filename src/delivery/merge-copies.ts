import { isDeepStrictEqual } from 'node:util';
import { Document, identityOf, isKubernetesObject } from '../model/objects/manifest';
import { ManifestMap } from '../model/objects/manifest-map';
import { getOrAdd, unique } from '../model/support/collections';

/** Equal objects in several overlays become one with all their roots, so that each is checked and shown once. */
export function mergeCopies(documents: readonly Document[]): Document[] {
  const merged: Document[] = [];
  const positions = new ManifestMap<number[]>();
  for (const document of documents) {
    const { json, delivery } = document;
    if (!delivery || delivery.roots[0] === '' || !isKubernetesObject(document)) {
      merged.push(document);
      continue;
    }
    const identity = identityOf(json);
    const namesakes = getOrAdd(
      positions,
      { ...identity, destination: delivery.cluster ?? identity.destination },
      () => [],
    );
    const position = namesakes.find((each) => isCopy(merged[each], document));
    if (position === undefined) namesakes.push(merged.push(document) - 1);
    else {
      const first = merged[position];
      const roots = unique([...(first.delivery?.roots ?? []), ...delivery.roots]);
      merged[position] = { ...first, delivery: { ...delivery, ...first.delivery, roots } };
    }
  }
  return merged;
}

/** Two objects that one root or two published folders hold are duplicates, which a check reports. */
function isCopy(one: Document, other: Document): boolean {
  const [first, second] = [one.delivery, other.delivery];
  if (first?.roots.some((root) => second?.roots.includes(root))) return one.json === other.json;
  const isApart = [first, second].some((each) => each?.form === 'published' || each?.form === 'unbuilt');
  return !isApart && isDeepStrictEqual(one.json, other.json);
}
