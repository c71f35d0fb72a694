import { derived } from '../../model/objects/estate';
import type { Manifest } from '../../model/objects/manifest';

/** The objects of our kinds that the user wrote: no views, built-ins or existing manifests. */
export const writtenObjects = derived((estate): Manifest[] =>
  estate.manifests.filter((manifest) => manifest.type && manifest.isManaged && !manifest.origin),
);
