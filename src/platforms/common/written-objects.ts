import { derived } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';
import { isChecked } from '../../model/objects/manifest';

/** The objects of the checked kinds that the user wrote: no views, built-ins or existing manifests. */
export const writtenObjects = derived((estate): Manifest[] =>
  estate.manifests.filter((manifest) => isChecked(manifest) && manifest.isManaged && !manifest.origin),
);

/** Whether any check is about objects of its kind. */
export function hasChecks(manifest: Manifest): boolean {
  return isChecked(manifest) || manifest.type?.hasChecks === true;
}
