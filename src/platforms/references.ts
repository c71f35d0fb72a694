import { derived, Estate } from '../model/objects/estate';
import { ReferredObject, referenceTo } from '../model/objects/kind';
import { Manifest, written } from '../model/objects/manifest';
import { ManifestMap } from '../model/objects/manifest-map';
import { groupBy } from '../model/support/collections';
import { valueAt } from '../model/support/json';
import { PLATFORMS } from '.';
import { CRD, NAMESPACE } from './kubernetes/kinds';

const index = derived((estate) => {
  const views = estate.manifests.filter(({ origin }) => origin);
  const kindDefinedBy = ({ destination, body }: Manifest): string =>
    `${destination} ${valueAt(body, '/spec/group')} ${valueAt(body, '/spec/names/kind')}`;
  return {
    viewsByWritten: groupBy(views, (view) => written(view).manifest),
    viewsById: ManifestMap.of(views),
    crds: groupBy(estate.all(CRD), kindDefinedBy),
  };
});

/**
 * The one graph of references: all that an object needs, whether or not that is in the estate. An object that makes
 * another, as a Crossplane resource does, needs what that one needs, and stands in for it.
 */
export function referencesOf(estate: Estate, manifest: Manifest): ReferredObject[] {
  const { viewsByWritten, viewsById, crds } = index(estate);
  const { destination, namespace, group, kind } = manifest;
  const stated = [manifest, ...(viewsByWritten.get(manifest) ?? [])].flatMap(
    (each) => each.type?.references(each) ?? [],
  );
  return [
    ...stated.map((each) => viewsById.get(each)?.origin?.manifest ?? each),
    ...(crds.get(`${destination} ${group} ${kind}`) ?? []),
    ...(namespace && manifest.type !== NAMESPACE ? [referenceTo(NAMESPACE, destination, namespace)] : []),
    ...PLATFORMS.flatMap((platform) => platform.resolvedReferences?.(estate, manifest) ?? []),
  ];
}
