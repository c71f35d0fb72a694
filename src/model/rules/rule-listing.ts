import { compareText, groupBy, uniqueBy } from '../support/collections';
import { ANY, completeRule, describeRule, Rule } from './rule';
import { covers } from './rule-cover';

/** A rule with one verb, and one resource and name or else one URL. */
function singleRules(rule: Rule): Rule[] {
  const { verbs, apiGroups, resources, resourceNames, nonResourceURLs } = completeRule(rule);
  const names = resourceNames.length > 0 ? resourceNames.map((name) => [name]) : [[]];
  const singles: Rule[] = [];
  for (const verb of verbs) {
    for (const url of nonResourceURLs) singles.push({ verbs: [verb], nonResourceURLs: [url] });
    for (const group of apiGroups)
      for (const resource of resources)
        for (const name of names)
          singles.push({ verbs: [verb], apiGroups: [group], resources: [resource], resourceNames: name });
  }
  return singles;
}

function keyOf({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }: Rule): string {
  return `${verbs}\0${apiGroups}\0${resources}\0${resourceNames?.length} ${resourceNames}\0${nonResourceURLs}`;
}

/** Leaves out each single rule that a wildcard, or the same rule without a name, covers. */
function withoutCovered(singles: readonly Rule[]): Rule[] {
  const keys = new Set(singles.map(keyOf));
  const wildcards = singles.filter((rule) => keyOf(rule).includes(ANY));
  return singles.filter((rule) => {
    if (rule.resourceNames?.length && keys.has(keyOf({ ...rule, resourceNames: [] }))) return false;
    // Two spellings of one URL pattern cover each other, and then both stay.
    return !wildcards.some((wide) => wide !== rule && covers([wide], [rule]) && !covers([rule], [wide]));
  });
}

/** Joins the rules that differ in one list only. An empty list of names never joins a filled one. */
function joinedAlong(list: keyof Rule, rules: readonly Rule[]): Rule[] {
  const alike = groupBy(rules, (rule) => `${Boolean(rule[list]?.length)} ${JSON.stringify({ ...rule, [list]: [] })}`);
  return [...alike.values()].map((group) => ({
    ...group[0],
    [list]: group.flatMap((rule) => rule[list] ?? []).sort(compareText),
  }));
}

/** Rules in words, a line each. Lists that allow the same give the same lines, however they are split or ordered. */
export function listRules(rules: readonly Rule[]): string[] {
  const singles = withoutCovered(uniqueBy(rules.flatMap(singleRules), keyOf));
  const joined = joinedAlong('resources', joinedAlong('resourceNames', joinedAlong('verbs', singles)));
  const byGroup = joined.map((rule) => ({ group: String(rule.apiGroups), text: describeRule(rule) }));
  byGroup.sort((left, right) => compareText(left.group, right.group) || compareText(left.text, right.text));
  return byGroup.map(({ text }) => text);
}
