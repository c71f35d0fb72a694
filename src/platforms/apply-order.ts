import type { Estate } from '../model/objects/estate';
import { Stage } from '../model/objects/kind';
import type { Manifest } from '../model/objects/manifest';
import { isChecked } from '../model/objects/manifest';
import { platformOf } from '.';

/** An object depends only on those of an earlier stage, or of its own stage and a lesser depth. */
export interface Rank {
  readonly stage: Stage;
  readonly depth: number;
}

/** Objects of other kinds go before the checked ones of their stage, which may need them. */
export function rankOf(estate: Estate, manifest: Manifest): Rank {
  const { type } = manifest;
  const stage = type?.stage ?? Stage.FOUNDATIONS;
  if (type?.isAppliedFirst) return { stage, depth: -2 };
  if (stage === Stage.FOUNDATIONS && !isChecked(manifest)) return { stage, depth: -1 };
  return { stage, depth: platformOf(type)?.depth?.(estate, manifest) ?? 0 };
}

/** Undefined for the objects that synthesis leaves where the user put them. */
export function rankIfChecked(estate: Estate, manifest: Manifest): Rank | undefined {
  return isChecked(manifest) ? rankOf(estate, manifest) : undefined;
}

export function compareRanks(left: Rank, right: Rank): number {
  return left.stage - right.stage || left.depth - right.depth;
}

/**
 * Delays each ranked item until all of a lower rank have passed. Nothing moves earlier, so what an item followed
 * before, such as its Namespace, it still follows.
 */
export function inApplyOrder<T>(items: readonly T[], rank: (item: T) => Rank | undefined): T[] {
  const entries = items.map((item, index) => ({ item, rank: rank(item), slot: index, delay: 0 }));
  const ranked = entries.filter((entry): entry is typeof entry & { rank: Rank } => entry.rank !== undefined);
  let lastSlot = -1;
  ranked
    .sort((left, right) => compareRanks(left.rank, right.rank))
    .forEach((entry, order) => {
      entry.slot = lastSlot = Math.max(lastSlot, entry.slot);
      entry.delay = order;
    });
  return entries.sort((left, right) => left.slot - right.slot || left.delay - right.delay).map(({ item }) => item);
}
