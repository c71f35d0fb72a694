import { derived, Estate } from '../model/objects/estate';
import { ReferredObject } from '../model/objects/kind';
import { Manifest, written } from '../model/objects/manifest';
import { ManifestMap } from '../model/objects/manifest-map';
import { groupBy } from '../model/support/collections';
import { PLATFORMS } from '.';

const index = derived((estate) => {
  const views = estate.manifests.filter(({ origin }) => origin);
  return {
    viewsByWritten: groupBy(views, (view) => written(view).manifest),
    viewsById: ManifestMap.of(views),
  };
});

/**
 * The one graph of references: all that an object needs, whether or not that is in the estate. An object that makes
 * another, as a Crossplane resource does, needs what that one needs, and stands in for it.
 */
export function referencesOf(estate: Estate, manifest: Manifest): ReferredObject[] {
  const { viewsByWritten, viewsById } = index(estate);
  const stated = [manifest, ...(viewsByWritten.get(manifest) ?? [])].flatMap(
    (each) => each.type?.references(each) ?? [],
  );
  return [
    ...stated.map((each) => viewsById.get(each)?.origin?.manifest ?? each),
    ...PLATFORMS.flatMap((platform) => platform.resolvedReferences?.(estate, manifest) ?? []),
  ];
}
