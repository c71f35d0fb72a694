import { unique } from '../../../model/support/collections';
import type { Excess } from '../../../model/access/domain';
import { doubtOf } from '../../../model/access/doubt';
import { permits } from '../arm/actions';
import { ASSIGN, Operation, UNASSIGN } from '../conditions/operations';
import { delegationAmong, describeDelegation, OTHER_ROLE, rolesNamedIn, testsFor } from './delegation';
import type { AzureRequest, AzureRight } from './rows';

export const INCOMPARABLE = doubtOf('condition', 'comparison', 'two different conditions cannot be compared');
export const DELEGATING: readonly Operation[] = [ASSIGN, UNASSIGN];

type Cover = 'covered' | 'new' | 'incomparable';

function coverOf(owners: readonly AzureRight[], wanted: AzureRight, operation: Operation, guid: string): Cover {
  const needed = testsFor(wanted.conditions, operation, guid);
  const held = owners.map(({ conditions }) => testsFor(conditions, operation, guid));
  if (needed === false || held.includes(true) || held.includes(needed)) return 'covered';
  return needed === true || held.every((tests) => tests === false) ? 'new' : 'incomparable';
}

/**
 * The roles that `wanted` may assign or remove and `owners` may not. Conditions treat alike all roles that none of them
 * names, so it is enough to try those that are named and one other. Undefined if `wanted` is no delegation.
 */
export function delegationExcess(
  owners: readonly AzureRight[],
  wanted: AzureRight,
): Excess<AzureRight, AzureRequest>[] | undefined {
  const { delegation } = wanted;
  const named = delegation ? [wanted, ...owners].map(({ conditions }) => rolesNamedIn(conditions)) : [];
  if (!delegation || named.includes(undefined)) return undefined;
  const guids = unique(named.flatMap((each) => each ?? []));
  const found: Excess<AzureRight, AzureRequest>[] = [];
  for (const operation of DELEGATING) {
    const { action } = operation;
    if (!permits(wanted.permission, action, 'control')) continue;
    const holders = owners.filter(({ permission }) => permits(permission, action, 'control'));
    for (const cover of ['new', 'incomparable']) {
      const isBeyond = (guid: string): boolean => coverOf(holders, wanted, operation, guid) === cover;
      const roleGuid = [...guids, OTHER_ROLE].find(isBeyond);
      if (roleGuid === undefined) continue;
      const part = delegationAmong(guids, isBeyond, delegation.roles);
      const doubt = wanted.doubt ?? (cover === 'new' ? undefined : INCOMPARABLE);
      found.push({
        right: { ...wanted, permission: { actions: [action] }, delegation: part, doubt },
        example: { action, plane: 'control', assigning: { roleGuid, text: describeDelegation(part) } },
      });
    }
  }
  return found;
}
