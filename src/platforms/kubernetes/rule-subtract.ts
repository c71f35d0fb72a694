import { groupBy } from '../../model/support/collections';
import { ANY, coversResource, coversValue, describeRule, PolicyRule, Rule } from '../../model/rules/rule';
import { covers } from '../../model/rules/rule-cover';
import { overlap } from '../../model/rules/rule-overlap';
import { STANDARD_VERBS } from './lint-verbs';
import { servedResources, stockGroups } from './resources';

const LISTS = ['verbs', 'apiGroups', 'resources', 'resourceNames', 'nonResourceURLs'] as const;

/**
 * Rules for what `rule` allows and no exception does. Rules cannot say "all but", so a wildcard that an exception cuts
 * into becomes the values that Kubernetes itself has. The result never allows more than was asked for.
 */
export function subtract(rule: Rule, exceptions: readonly Rule[]): Rule[] {
  return exceptions.reduce<Rule[]>((rules, exception) => rules.flatMap((each) => without(each, exception)), [rule]);
}

function without(rule: Rule, exception: Rule): Rule[] {
  const touches = (each: Rule): boolean => overlap(each, exception).length > 0;
  if (!touches(rule)) return [rule];
  if (covers([exception], [rule])) return [];

  // Values that the exception does not touch keep their wildcards on the other lists.
  for (const list of LISTS) {
    const parts = groupBy(rule[list] ?? [], (value) => touches({ ...rule, [list]: [value] }));
    const [touched, untouched] = [parts.get(true), parts.get(false)];
    if (touched && untouched)
      return [{ ...rule, [list]: untouched }, ...without({ ...rule, [list]: touched }, exception)];
  }
  const explicit = expanded(rule, exception);
  if (explicit) return explicit.flatMap((each) => without(each, exception));
  throw new Error(
    `no rules can allow "${describeRule(rule)}" except "${describeRule(exception)}"; list what is allowed in place of what is not`,
  );
}

/** The rule with one wildcard expanded, if that can be done. */
function expanded(rule: Rule, exception: Rule): Rule[] | undefined {
  const { verbs = [], apiGroups = [], resources = [] } = rule;
  const cutsGroups = apiGroups.includes(ANY) && !exception.apiGroups?.includes(ANY);
  const cutsResources = resources.some((each) => each.startsWith(ANY) && !coversResource(exception.resources, each));
  if (cutsGroups || cutsResources) {
    if (!apiGroups.includes(ANY) && !apiGroups.every((group) => stockGroups().has(group))) return undefined;
    const known = servedResources().filter(
      (each) => coversValue(apiGroups, each.apiGroup) && coversResource(resources, each.resource),
    );
    if (known.length === 0) return undefined;
    return [...groupBy(known, ({ apiGroup }) => apiGroup)].map(([group, inGroup]) => ({
      ...rule,
      apiGroups: [group],
      resources: inGroup.map(({ resource }) => resource),
    }));
  }
  const cutsVerbs = verbs.includes(ANY) && !exception.verbs?.includes(ANY) && resources.length > 0;
  return cutsVerbs ? [{ ...rule, verbs: [...STANDARD_VERBS, ...verbs.filter((verb) => verb !== ANY)] }] : undefined;
}

/** A rule without the resources that Kubernetes no longer serves, which built-in roles still list. */
export function withoutRetired(rule: PolicyRule): PolicyRule[] {
  if (!rule.apiGroups?.length) return [rule];
  return rule.apiGroups.flatMap((group) => {
    const isServed = (resource: string): boolean =>
      servedResources().some((each) => each.apiGroup === group && coversResource([resource], each.resource));
    const resources = (rule.resources ?? []).filter((resource) => !stockGroups().has(group) || isServed(resource));
    return resources.length > 0 ? [{ ...rule, apiGroups: [group], resources }] : [];
  });
}
