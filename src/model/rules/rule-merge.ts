import { groupBy, unique } from '../support/collections';
import { compactRule, completeRule, PolicyRule, Rule } from './rule';

type FullRule = Required<PolicyRule>;

const AXES = ['verbs', 'resources', 'apiGroups', 'resourceNames', 'nonResourceURLs'] as const;
type Axis = (typeof AXES)[number];

/**
 * Folds rules into fewer, sorted ones that allow exactly the same.
 *
 * A rule is the product of its lists, so two rules that differ in one list only are together the rule with that list
 * joined. An empty list never joins a filled one, as no names means all names. Nothing is dropped for being covered
 * by a wildcard: Rancher gives meaning to some literal verbs, such as `own`, that `*` does not carry.
 */
export function mergeRules(rules: readonly Rule[]): PolicyRule[] {
  let merged = rules.map(sortedRule);
  for (let before = Infinity; merged.length < before;) {
    before = merged.length;
    for (const axis of AXES) merged = mergeAlong(axis, merged);
  }
  const byTarget = groupBy(merged, (rule) => keyWithout('verbs', rule));
  return [...byTarget.keys()].sort().flatMap((key) => (byTarget.get(key) ?? []).map(compactRule));
}

function sortedRule(rule: Rule): FullRule {
  const lists = Object.entries(completeRule(rule)).map(([axis, values]) => [axis, unique(values).sort()]);
  return Object.fromEntries(lists) as FullRule;
}

function keyWithout(axis: Axis, rule: FullRule): string {
  return JSON.stringify({ ...rule, [axis]: rule[axis].length > 0 });
}

function mergeAlong(axis: Axis, rules: readonly FullRule[]): FullRule[] {
  return [...groupBy(rules, (rule) => keyWithout(axis, rule)).values()].map((alike) =>
    alike.length === 1 ? alike[0] : { ...alike[0], [axis]: unique(alike.flatMap((rule) => rule[axis])).sort() },
  );
}
