import type { RbacConfig } from '../../../model/config/config';
import { hasPlaceholder } from '../../../model/support/text';
import type { Assignment } from '../objects/assignments';
import { scopeContains } from '../arm/scopes';

export type Part = 'scope' | 'role' | 'principal';

/** The parts in which two assignments differ, and those that are written in ways that cannot be compared. */
export function compareGrants(
  config: RbacConfig,
  one: Assignment,
  other: Assignment,
): Record<'differing' | 'unclear', Part[]> {
  const result: Record<'differing' | 'unclear', Part[]> = { differing: [], unclear: [] };
  const isConcrete = ({ scope, role, principal }: Assignment, part: Part): boolean =>
    Boolean({ scope: scope.segments, role: role.guid, principal: principal.objectId }[part]);
  for (const part of ['scope', 'role', 'principal'] as const) {
    if (one[part].key === other[part].key) continue;
    const isComparable =
      isConcrete(one, part) === isConcrete(other, part) && !hasPlaceholder(one[part].key + other[part].key);
    const isApart =
      part === 'scope' &&
      (scopeContains(config, one.scope, other.scope) === 'no' ||
        scopeContains(config, other.scope, one.scope) === 'no');
    result[isComparable || isApart ? 'differing' : 'unclear'].push(part);
  }
  return result;
}
