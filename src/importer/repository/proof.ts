import type { Settings } from '../../model/objects/estate';
import type { Document, Manifest } from '../../model/objects/manifest';
import { DOMAINS } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { AccessChange, AccessComparison } from '../../review/diff/access-comparison';
import { Drift, findDrift } from '../../review/drift';
import { liveEstate } from '../../review/drift/sides';

/** Why the first sync of a new repository changes nothing. */
export interface Proof {
  /** What `drift` says of the app's output and the exports. */
  readonly drift: Drift;
  /** How the access of the repository differs from that of the exports. */
  readonly gained: readonly AccessChange[];
  readonly lost: readonly AccessChange[];
  /** How many rows of the access table were compared. */
  readonly grants: number;
}

/**
 * @param output The app's output.
 * @param stated The exported objects, less those that follow from others.
 */
export function prove(
  output: readonly Document[],
  settings: Settings,
  exports: readonly Document[],
  stated: readonly Manifest[],
): Proof {
  const documentsOf = (manifests: readonly Manifest[]): Document[] =>
    manifests.filter(({ origin }) => !origin).map(({ document }) => document);
  const drift = findDrift(output, { documents: exports, empty: [] }, settings);
  const before = liveEstate(documentsOf(stated), settings);
  const after = liveEstate(documentsOf(drift.git.manifests), settings);
  const comparisons = DOMAINS.map((domain) => new AccessComparison(domain, before, after));
  return {
    drift,
    gained: comparisons.flatMap((comparison) => comparison.gains(() => true).changes),
    lost: comparisons.flatMap((comparison) => comparison.losses().changes),
    grants: tableOf(before).parts.reduce((sum, { rows }) => sum + rows.length, 0),
  };
}

export function holds({ drift, gained, lost }: Proof): boolean {
  return gained.length + lost.length === 0 && drift.items.every(({ kind }) => kind === 'leftover');
}
