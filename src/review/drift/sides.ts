import { groupBy, uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { Estate, Settings } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import {
  Document,
  formatPosition,
  identityOf,
  isKubernetesObject,
  keyOf,
  Manifest,
} from '../../model/objects/manifest';
import { printable } from '../../model/support/text';
import { clusterName } from '../../platforms';
import { liveKindOf } from '../../platforms/live-kinds';
import { openEstate } from '../../platforms/open-estate';

/** Git and the exports, each as an estate. */
export interface Sides {
  readonly git: Estate;
  /** The exports. Where they say nothing, it holds what Git and `existing` say. */
  readonly live: Estate;
  /** The objects of Git. */
  readonly wanted: readonly Manifest[];
  /** The objects under `existing` that Git does not hold too. */
  readonly existing: readonly Manifest[];
  /** The objects of the exports, as `live` has them. */
  readonly exported: readonly Manifest[];
  /** Whether the exports would hold this object of `git`, if it were live. */
  isCovered(manifest: Manifest): boolean;
}

/** An estate of objects that are all in effect as they stand, so that no check puts them in doubt. */
export function liveEstate(documents: readonly Document[], settings: Settings): Estate {
  return openEstate([], { ...settings, existing: documents });
}

/** The exports that hold such an object, in words, the narrowest first. */
export function exportsHolding(estate: Estate, manifest: Manifest): string[] {
  const { group, kind, destination } = manifest;
  return (
    liveKindOf(manifest).exportsHolding?.(estate, manifest) ?? [
      `the ${group ? `${kind}.${group}` : kind} objects of cluster ${clusterName(estate, destination)}`,
    ]
  );
}

function objectsOf({ manifests }: Estate): Manifest[] {
  return manifests.filter(({ origin, document }) => !origin && isKubernetesObject(document));
}

/** Overlapping exports repeat objects. Two objects under one name come from two clusters, or from two days. */
export function distinctExports(documents: readonly Document[]): Document[] {
  const byKey = groupBy(documents.filter(isKubernetesObject), (document) => {
    const identity = identityOf(document.json);
    return identity.name ? keyOf(identity) : document;
  });
  return [...byKey.values()].map((copies) => {
    const [one, other] = uniqueBy(copies, ({ json }) => valueAt(json, '/metadata/uid'));
    if (!other) return copies[copies.length - 1];
    const { kind, name } = identityOf(one.json);
    const [here, there] = [one, other].map((copy) => formatPosition(copy.locate('')));
    throw new InputError(
      printable(
        `${kind}/${name} is at ${here} and at ${there}, with different uids; ` +
          'if they are from two clusters, give each export as CLUSTER=PATH',
      ),
    );
  });
}

export function openSides(git: Estate, exports: readonly Document[]): Sides {
  const exportedDocuments = distinctExports(exports);
  if (exportedDocuments.length === 0)
    throw new InputError('the exports hold no objects, as after a failed kubectl get; export them again');
  const { settings } = git;
  const wanted = objectsOf(git).filter(({ source }) => source === 'input');
  const existing = objectsOf(git).filter(({ source }) => source === 'existing');

  const alone = liveEstate(exportedDocuments, settings);
  const covered = new Set(objectsOf(alone).flatMap((manifest) => exportsHolding(alone, manifest)));
  const isCovered = (manifest: Manifest): boolean => covered.has(exportsHolding(git, manifest)[0]);
  const kindKey = ({ destination, group, kind }: Manifest): string => `${destination} ${group} ${kind}`;
  const exportedKinds = new Set(objectsOf(alone).map(kindKey));
  const assumed = [
    ...existing.filter((manifest) => !isCovered(manifest) || !exportedKinds.has(kindKey(manifest))),
    ...wanted.filter((manifest) => !isCovered(manifest)),
  ].map(({ document }) => ({ ...document, isAssumed: true }));

  const live = assumed.length > 0 ? liveEstate([...assumed, ...exportedDocuments], settings) : alone;
  const isExported = new Set(exportedDocuments);
  const exported = objectsOf(live).filter(({ document }) => isExported.has(document));
  return { git, live, wanted, existing, exported, isCovered };
}
