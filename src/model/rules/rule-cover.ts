import { getOrAdd, unique } from '../support/collections';
import { coversName, coversResource, coversUrl, coversValue, PolicyRule, Rule } from './rule';
import { mergeRules } from './rule-merge';

/** One list of a rule. The value `undefined` stands for "every name". */
interface Axis {
  readonly list: keyof PolicyRule;
  covers(owner: Rule, value: string | undefined): boolean;
}

const VERBS: Axis = { list: 'verbs', covers: (owner, verb = '') => coversValue(owner.verbs, verb) };
const RESOURCE_AXES: readonly Axis[] = [
  { list: 'apiGroups', covers: (owner, group = '') => coversValue(owner.apiGroups, group) },
  { list: 'resources', covers: (owner, resource = '') => coversResource(owner.resources, resource) },
  { list: 'resourceNames', covers: (owner, name) => coversName(owner.resourceNames, name) },
  VERBS,
];
const URL_AXES: readonly Axis[] = [
  { list: 'nonResourceURLs', covers: (owner, url = '') => coversUrl(owner.nonResourceURLs, url) },
  VERBS,
];

/**
 * The part of `wanted` that `owners` do not cover, as readable rules. Empty exactly when every request that `wanted`
 * allows is allowed by `owners`.
 *
 * The verdict is that of Kubernetes' comparator. A wanted wildcard that is only partly covered is returned whole,
 * since rules cannot say "all but these".
 */
export function uncovered(owners: readonly Rule[], wanted: readonly Rule[]): PolicyRule[] {
  return mergeRules([...leftovers(owners, wanted)]);
}

export function covers(owners: readonly Rule[], wanted: readonly Rule[]): boolean {
  return leftovers(owners, wanted).next().done === true;
}

function* leftovers(owners: readonly Rule[], wanted: readonly Rule[]): Generator<Rule> {
  for (const { nonResourceURLs, ...rule } of wanted) {
    if (!rule.verbs?.length) continue;
    if (rule.apiGroups?.length && rule.resources?.length) yield* split(rule, owners, RESOURCE_AXES);
    if (nonResourceURLs?.length) yield* split({ verbs: rule.verbs, nonResourceURLs }, owners, URL_AXES);
  }
}

/**
 * Splits one axis at a time, keeping together the values that the same owners cover. The work follows the number of
 * distinct cases and not the product of the lists' lengths.
 */
function* split(rule: Rule, owners: readonly Rule[], axes: readonly Axis[]): Generator<Rule> {
  if (owners.length === 0) return yield rule;
  if (owners.some((owner) => axes.every((axis) => valuesOn(axis, rule).every((value) => axis.covers(owner, value))))) {
    return;
  }
  const [axis, ...rest] = axes;
  const cases = new Map<string, { owners: Rule[]; values: string[] }>();
  for (const value of unique(valuesOn(axis, rule))) {
    const covering = owners.flatMap((owner, index) => (axis.covers(owner, value) ? [index] : []));
    const sameCase = getOrAdd(cases, covering.join(), () => ({
      owners: covering.map((index) => owners[index]),
      values: [] as string[],
    }));
    if (value !== undefined) sameCase.values.push(value);
  }
  for (const each of cases.values()) yield* split({ ...rule, [axis.list]: each.values }, each.owners, rest);
}

function valuesOn(axis: Axis, rule: Rule): readonly (string | undefined)[] {
  const values = rule[axis.list];
  return values?.length ? values : [undefined];
}
