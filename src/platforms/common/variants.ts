import { derived, Estate } from '../../model/objects/estate';
import { Manifest } from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { getOrAdd } from '../../model/support/collections';

const copiesById = derived(({ manifests }) => {
  const copies = new ManifestMap<Manifest[]>();
  for (const manifest of manifests) {
    const isGiven = manifest.source === 'input' && !manifest.origin && manifest.name !== '';
    if (isGiven) getOrAdd(copies, manifest, () => []).push(manifest);
  }
  return copies;
});

/** The objects of the input that have this one's identity, as overlays for several clusters do. It is among them. */
export function copiesOf<Fields>(estate: Estate, manifest: Manifest<Fields>): readonly Manifest<Fields>[] {
  return (copiesById(estate).get(manifest) as Manifest<Fields>[] | undefined) ?? [manifest];
}
