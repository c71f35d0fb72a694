import type { ChangeCheck } from '../../model/objects/change';
import type { Settings } from '../../model/objects/estate';
import type { DeliveryCheck } from './delivery-check';
import { MARK_CHECKS } from './marks';
import { PLACEHOLDER_NOT_SUBSTITUTED } from './placeholders';
import { BINDING_SURVIVES_PRUNING, REMOVAL_CHECKS } from './removals';
import { STALL_CHECKS } from './stalls';

const OF_PUBLISHED_FOLDERS: readonly DeliveryCheck[] = [
  ...STALL_CHECKS,
  ...REMOVAL_CHECKS,
  ...MARK_CHECKS,
  PLACEHOLDER_NOT_SUBSTITUTED,
];

export const DELIVERY_CHECKS: readonly ChangeCheck[] = [BINDING_SURVIVES_PRUNING, ...OF_PUBLISHED_FOLDERS];

/** `publish` and `diff` both run these, since a revert or a merge changes a folder without `publish`. */
export function deliveryChecksFor({ tool, publication }: Settings): ChangeCheck[] {
  const applies = ({ tools }: DeliveryCheck): boolean => !tools || tools.some((each) => each === tool);
  return [BINDING_SURVIVES_PRUNING, ...(publication ? OF_PUBLISHED_FOLDERS.filter(applies) : [])];
}
