import { groupBy } from '../../model/support/collections';
import type { Estate } from '../../model/objects/estate';
import { RuleRight, withRule } from '../../model/access/grant';
import { coversValue, Rule } from '../../model/rules/rule';
import { knownResources } from './resources';

/**
 * For a cluster-scoped resource, the only verbs that are ever authorized within a namespace: a request for one
 * namespace counts as being in it, and `bind` is asked where the binding is made. Undefined for any other resource.
 */
export function verbsInNamespace(estate: Estate, apiGroup: string, resource: string): readonly string[] | undefined {
  const [base] = resource.split('/');
  if (knownResources(estate).find(apiGroup, base)?.namespaced !== false) return undefined;
  return base === 'namespaces' ? ['get', 'update', 'patch', 'delete'] : base === 'clusterroles' ? ['bind'] : [];
}

/** What is left of rights that are bound in a namespace: no URLs, and cluster-scoped resources set apart. */
export function inNamespace(estate: Estate, rights: readonly RuleRight[]): RuleRight[] {
  return rights.flatMap((right) => {
    const { verbs, apiGroups = [], resources = [], nonResourceURLs: urls } = right.rule;
    const isSpecial = (resource: string): boolean =>
      apiGroups.some((group) => verbsInNamespace(estate, group, resource));
    if (!urls?.length && !resources.some(isSpecial)) return resources.length > 0 && verbs?.length ? [right] : [];
    const { nonResourceURLs, ...rule } = right.rule;
    const byScope = groupBy(resources, isSpecial);
    const [ordinary = [], special = []] = [byScope.get(false), byScope.get(true)];
    const usable: Rule[] = [
      { ...rule, resources: ordinary },
      ...special.flatMap((resource) =>
        apiGroups.map((group) => ({
          ...rule,
          verbs:
            verbsInNamespace(estate, group, resource)?.filter((verb) => coversValue(rule.verbs, verb)) ?? rule.verbs,
          apiGroups: [group],
          resources: [resource],
        })),
      ),
    ];
    return [
      ...usable.filter((each) => each.resources?.length && each.verbs?.length).map((each) => withRule(right, each)),
      ...(special.length > 0 ? [withRule(right, { ...rule, resources: special }, true)] : []),
    ];
  });
}
