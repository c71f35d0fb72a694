import type { Estate } from '../../model/objects/estate';
import { ANY, coversValue, Rule } from '../../model/rules/rule';
import { verbsInNamespace } from '../../platforms/kubernetes/namespaced';
import { knownResources } from '../../platforms/kubernetes/resources';
import { RANCHER_GROUP } from '../../platforms/rancher/kinds';

/** A rule, divided by whether it works in a Role. */
export interface SplitRule {
  readonly kept: Rule[];
  readonly leftOut: Rule[];
}

/** A wildcard for the resources is kept whole: in a Role it means everything in the namespace. */
export function splitForNamespace(estate: Estate, { nonResourceURLs = [], ...rule }: Rule): SplitRule {
  const { verbs = [], apiGroups = [], resources = [] } = rule;
  const split: SplitRule = { kept: [], leftOut: nonResourceURLs.length > 0 ? [{ verbs, nonResourceURLs }] : [] };
  for (const apiGroup of apiGroups) {
    for (const resource of resources) {
      const possible = possibleVerbs(estate, apiGroup, resource);
      const kept = possible?.filter((verb) => coversValue(verbs, verb)) ?? verbs;
      const leftOut = verbs.filter((verb) => !kept.includes(verb));
      const target = { ...rule, apiGroups: [apiGroup], resources: [resource] };
      if (kept.length > 0) split.kept.push({ ...target, verbs: kept });
      if (leftOut.length > 0) split.leftOut.push({ ...target, verbs: leftOut });
    }
  }
  return split;
}

/** Undefined where every verb works. */
function possibleVerbs(estate: Estate, apiGroup: string, resource: string): readonly string[] | undefined {
  // Only Rancher's controllers bring these to the local cluster, where the objects are.
  if (apiGroup === RANCHER_GROUP) return [];
  if (apiGroup !== ANY) return verbsInNamespace(estate, apiGroup, resource);
  const homes = knownResources(estate)
    .named(resource.split('/')[0])
    .filter((each) => each.apiGroup !== RANCHER_GROUP);
  const isClusterScoped = homes.length > 0 && homes.every(({ namespaced }) => !namespaced);
  return isClusterScoped ? verbsInNamespace(estate, homes[0].apiGroup, resource) : undefined;
}
