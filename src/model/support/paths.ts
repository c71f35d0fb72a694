import { groupBy, unique } from './collections';
import type { Domain } from '../access/domain';
import type { Grant, Right } from '../access/grant';
import { formatPosition, labelOf, Manifest, mention, positionOf } from '../objects/manifest';

/** A longer chain of parents is shown by its two ends. */
const MOST_STEPS = 12;

/** The objects that a right passes through, from the binding to the role that holds it. */
export function objectsOnPath({ binding }: Grant, right: Right): Manifest[] {
  return unique([binding, ...(right.trail?.() ?? []), ...(right.holder ? [right.holder] : [])]);
}

/** The objects from a grant's binding to the role that holds a right, each as "Kind/name (file:line)". */
function stepsOf<P, R extends Right>({ binding, role }: Grant<P, R>, right: R): string[] {
  const trail = (right.trail?.() ?? []).filter((step) => step !== binding);
  if (trail.length === 0) return [mention(binding), ...(role === labelOf(binding) ? [] : [role])];
  const isLong = trail.length > MOST_STEPS;
  const shown = isLong ? [...trail.slice(0, MOST_STEPS / 2), undefined, ...trail.slice(-MOST_STEPS / 2)] : trail;
  return [binding, ...shown].map((step) => (step ? mention(step) : `${trail.length - MOST_STEPS} more`));
}

function ruleWithPosition<P, R extends Right, Q>(domain: Domain<P, R, Q>, right: R, isWhole: boolean): string {
  // The rule of an unknown role is only our upper bound.
  if (right.doubt && !right.holder) return '';
  const position = right.holder && formatPosition(positionOf(right.holder, right.field));
  return `${domain.describeRight(right, isWhole)}${position ? ` (${position})` : ''}`;
}

/** "Binding (file:line) -> role -> parent: rule (file:line)", and how the platform brings the rule to this place. */
export function describePath<P, R extends Right, Q>(
  domain: Domain<P, R, Q>,
  grant: Grant<P, R>,
  right: R,
  isWhole = false,
): string {
  const rule = ruleWithPosition(domain, right, isWhole);
  return `${stepsOf(grant, right).join(' -> ')}${rule && `: ${rule}`}${grant.how ? `; ${grant.how.text}` : ''}`;
}

/** As `describePath`, in lines. A path that leads to several rights stands once, with the rights indented below it. */
export function describePaths<P, R extends Right, Q>(
  domain: Domain<P, R, Q>,
  grant: Grant<P, R>,
  rights: readonly R[],
): string[] {
  if (rights.length === 1) return [describePath(domain, grant, rights[0])];
  const lines: string[] = [];
  const pathOf = (right: R): string => stepsOf(grant, right).join(' -> ');
  for (const [path, same] of groupBy(rights, pathOf)) {
    if (same.length === 1) {
      lines.push(describePath(domain, grant, same[0]));
      continue;
    }
    lines.push(`${path}${grant.how ? `; ${grant.how.text}` : ''}:`);
    for (const rule of same.map((right) => ruleWithPosition(domain, right, false))) if (rule) lines.push(`  ${rule}`);
  }
  return lines;
}
