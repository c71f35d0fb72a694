import { uniqueBy } from '../support/collections';
import { Doubt, doubtOf } from '../access/doubt';
import { isMalformed, labelOf, Manifest, mention, positionOf } from '../objects/manifest';
import type { Explanation } from '../platform';
import { completeRule, describeTargets, Rule } from './rule';
import { hasPlaceholder } from '../support/text';

/** A rule that a role grants, and where it was written. */
export interface EffectiveRule {
  /** The operations allowed. */
  readonly verbs: string[];
  /** The groups of the resources. */
  readonly apiGroups: string[];
  /** The resources. */
  readonly resources: string[];
  /** The only objects that it applies to, or empty for all. */
  readonly resourceNames: string[];
  /** Paths that are not resources. */
  readonly nonResourceURLs: string[];
  /** The role that holds the rule, as `Kind/name`. */
  readonly from: string;

  /**
   * Where a global role's rule applies.
   * @default - wherever the role is bound
   */
  readonly where?: string;

  /**
   * The file in which it was written.
   * @default - it is built in
   */
  readonly file?: string;

  /**
   * The line in that file.
   * @default - it is built in
   */
  readonly line?: number;
}

/** All that a role grants, its inherited rules included. */
export interface EffectiveRules {
  /** The role's own rules first, then each parent's. */
  readonly rules: EffectiveRule[];
  /** Parts that could not be resolved, a sentence each. Unless it is empty, the role may grant more than `rules`. */
  readonly unknown: string[];
}

/** A rule with the object and field that hold it. */
export interface HeldRule {
  readonly rule: Rule;
  readonly holder: Manifest;
  readonly field: string;
  readonly where?: string;
}

/** A part of a role that cannot be resolved. */
export interface UnknownPart extends Doubt {
  /** The most that it can allow, where that is less than everything. */
  readonly atMost?: readonly Rule[];
}

export interface Resolution {
  readonly rules: readonly HeldRule[];
  readonly unknown: readonly UnknownPart[];
}

/**
 * One list of an object's rules. A malformed object gives none, since a dropped field such as a misspelt
 * `resourceNames` would widen them, and a rule with a placeholder is left out.
 */
export function heldRules(holder: Manifest, field: string, list: readonly Rule[] = [], where?: string): Resolution {
  if (isMalformed(holder))
    return unresolved(doubtOf('malformed', holder, `${mention(holder)} does not match its schema`));
  if (holder.origin?.unknownRules)
    return unresolved(doubtOf('unknown-rules', holder, `${mention(holder)} ${holder.origin.unknownRules}`));
  const rules = list
    .map((rule, index) => ({ rule, holder, field: `${field}/${index}`, where }))
    .filter(({ rule }) => !Object.values(rule).some((values) => values?.some(hasPlaceholder)));
  if (rules.length === list.length) return { rules, unknown: [] };
  return { rules, unknown: [doubtOf('placeholder', holder, `${mention(holder)} has a rule with a placeholder`)] };
}

export function unresolved(doubt: UnknownPart): Resolution {
  return { rules: [], unknown: [doubt] };
}

export function joinResolutions(parts: readonly Resolution[]): Resolution {
  return {
    rules: parts.flatMap((part) => part.rules),
    unknown: uniqueBy(
      parts.flatMap((part) => part.unknown),
      ({ key }) => key,
    ),
  };
}

export function toEffectiveRules({ rules, unknown }: Resolution): EffectiveRules {
  return {
    rules: rules.map(({ rule, holder, field, where }) => {
      const { file, line } = positionOf(holder, field);
      return { ...completeRule(rule), from: labelOf(holder), ...(where && { where }), ...(file && { file, line }) };
    }),
    unknown: unknown.map(({ text }) => text),
  };
}

export function explainRules(resolution: Resolution): Explanation {
  const { rules, unknown } = toEffectiveRules(resolution);
  const hasPlaces = rules.some((rule) => rule.where);
  const rows = rules.map((rule) => [
    ...(hasPlaces ? [rule.where ?? ''] : []),
    `${rule.from} (${rule.file ? `${rule.file}:${rule.line}` : 'built in'})`,
    rule.verbs.join(', '),
    describeTargets(rule),
  ]);
  return { data: { rules }, table: [[...(hasPlaces ? ['WHERE'] : []), 'FROM', 'VERBS', 'ON'], ...rows], unknown };
}
