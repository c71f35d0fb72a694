import type { Settings } from '../../model/objects/estate';
import type { Document } from '../../model/objects/manifest';
import { DOMAINS } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { AccessChange, AccessComparison } from '../../review/diff/access-comparison';
import type { Drift } from '../../review/drift';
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
export function compareAccess(
  output: readonly Document[],
  settings: Settings,
  stated: readonly Document[],
): Omit<Proof, 'drift'> {
  const before = liveEstate(stated, settings);
  const after = liveEstate([...settings.existing, ...output], settings);
  const comparisons = DOMAINS.map((domain) => new AccessComparison(domain, before, after));
  return {
    gained: comparisons.flatMap((comparison) => comparison.gains(() => true).changes),
    lost: comparisons.flatMap((comparison) => comparison.losses().changes),
    grants: tableOf(before).parts.reduce((sum, { rows }) => sum + rows.length, 0),
  };
}

export function holds({ drift, gained, lost }: Proof): boolean {
  return gained.length + lost.length === 0 && drift.items.every(({ kind }) => kind === 'leftover');
}
