import type { Grant, Right } from '../../model/grant';
import { formatPosition, labelOf, mention, positionOf } from '../../model/manifest';
import type { Domain } from './domain';

/** A longer chain of parents is shown by its two ends. */
const MOST_STEPS = 12;

/** The objects from a grant's binding to the role that holds a right, each as "Kind/name (file:line)". */
export function stepsOf<P, R extends Right>({ binding, role }: Grant<P, R>, right: R): string[] {
  const trail = (right.trail?.() ?? []).filter((step) => step !== binding);
  if (trail.length === 0) return [mention(binding), ...(role === labelOf(binding) ? [] : [role])];
  const isLong = trail.length > MOST_STEPS;
  const shown = isLong ? [...trail.slice(0, MOST_STEPS / 2), undefined, ...trail.slice(-MOST_STEPS / 2)] : trail;
  return [binding, ...shown].map((step) => (step ? mention(step) : `${trail.length - MOST_STEPS} more`));
}

/** "Binding (file:line) -> role -> parent: rule (file:line)", and how Rancher brings the rule to this place. */
export function describePath<P, R extends Right, Q>(domain: Domain<P, R, Q>, grant: Grant<P, R>, right: R): string {
  const steps = stepsOf(grant, right).join(' -> ');
  const position = right.holder && formatPosition(positionOf(right.holder, right.field));
  // The rule of an unknown role is only our upper bound.
  const rule =
    right.doubt && !right.holder ? '' : `: ${domain.describeRight(right)}${position ? ` (${position})` : ''}`;
  return `${steps}${rule}${grant.how ? `; ${grant.how}` : ''}`;
}
