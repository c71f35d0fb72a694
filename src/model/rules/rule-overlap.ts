import { once, unique } from '../support/collections';
import { ANY, coversResource, coversUrl, coversValue, PolicyRule, Request, Rule, rulesAllow, urlPrefix } from './rule';

type Covers = (list: readonly string[] | undefined, wanted: string) => boolean;

function common(one: readonly string[] = [], other: readonly string[] = [], isCovered: Covers): string[] {
  return unique([...one.filter((value) => isCovered(other, value)), ...other.filter((value) => isCovered(one, value))]);
}

/** The usual reason for no overlap, found without building any list. */
function namesOtherResources({ resources = [], nonResourceURLs }: Rule, other: Rule): boolean {
  if (nonResourceURLs?.length) return false;
  for (const resource of resources) if (coversResource(other.resources, resource)) return false;
  for (const resource of other.resources ?? []) if (coversResource(resources, resource)) return false;
  return true;
}

/** The requests that both rules allow: no rule, or one for resources and one for URLs. */
export function overlap(one: Rule, other: Rule): PolicyRule[] {
  if (namesOtherResources(one, other)) return [];
  const verbs = common(one.verbs, other.verbs, coversValue);
  if (verbs.length === 0) return [];
  const apiGroups = common(one.apiGroups, other.apiGroups, coversValue);
  const resources = common(one.resources, other.resources, coversResource);
  const [names, otherNames] = [one.resourceNames ?? [], other.resourceNames ?? []];
  const bothNamed = names.length > 0 && otherNames.length > 0;
  const resourceNames = bothNamed ? names.filter((name) => otherNames.includes(name)) : [...names, ...otherNames];
  const nonResourceURLs = common(one.nonResourceURLs, other.nonResourceURLs, coversUrl);
  const hasResources = apiGroups.length > 0 && resources.length > 0 && (resourceNames.length > 0 || !bothNamed);
  return [
    ...(hasResources ? [{ verbs, apiGroups, resources, ...(resourceNames.length > 0 && { resourceNames }) }] : []),
    ...(nonResourceURLs.length > 0 ? [{ verbs, nonResourceURLs }] : []),
  ];
}

/** What to try for a wildcard, most telling first. All are namespaced, so they are real requests anywhere. */
const TELLING_TARGETS = [
  ['', 'secrets'],
  ['', 'pods'],
  ['apps', 'deployments'],
  ['rbac.authorization.k8s.io', 'rolebindings'],
  ['', 'configmaps'],
  ['batch', 'jobs'],
];
const TELLING_VERBS = ['get', 'create', 'delete', 'update', 'patch', 'list', 'watch', 'deletecollection', 'escalate'];

/**
 * One concrete request that `rule` allows and `owners` do not. The owners must not cover any single verb, group,
 * resource and name of the rule, as holds for a result of `uncovered`.
 */
export function exampleRequest(rule: Rule, owners: readonly Rule[]): Request {
  const listed = once(() => new Set(owners.flatMap((owner) => Object.values(owner).flat())));
  // A value that no owner lists is matched only by an owner's wildcard, which would have covered ours.
  const fresh = (stem: string): string => (listed().has(stem) ? fresh(`${stem}-x`) : stem);
  const verbsFor = (telling: readonly string[]): string[] =>
    rule.verbs?.includes(ANY) ? [...telling, fresh('custom-verb')] : (rule.verbs ?? []).slice(0, 1);

  const candidates: Request[] = [];
  if (rule.nonResourceURLs?.length) {
    const [pattern] = rule.nonResourceURLs;
    const prefix = urlPrefix(pattern);
    const endings = [
      'metrics',
      ...Array.from({ length: listed().size + 1 }, (_, index) => `${String.fromCodePoint(0x61 + index)}-example`),
    ];
    const urls =
      pattern === prefix ? [pattern] : [...endings.map((ending) => (prefix || '/') + ending), prefix || '/', pattern];
    for (const nonResourceURL of urls)
      for (const verb of verbsFor(['get', 'post'])) candidates.push({ verb, nonResourceURL });
  } else {
    const [group = ''] = rule.apiGroups ?? [];
    const [resource = ''] = rule.resources ?? [];
    const isAnyResource = resource === ANY || resource.startsWith('*/');
    const targets = [
      ...TELLING_TARGETS.map(([each, name]) => [each, name + (isAnyResource ? resource.slice(1) : '')]).filter(
        ([each, name]) => coversValue(rule.apiGroups, each) && coversResource(rule.resources, name),
      ),
      [group === ANY ? fresh('example.com') : group, isAnyResource ? fresh('examples') + resource.slice(1) : resource],
      [group === ANY ? fresh('example.com') : group, resource],
    ];
    const resourceName = rule.resourceNames?.[0];
    for (const [apiGroup, each] of targets) {
      for (const verb of verbsFor(TELLING_VERBS))
        candidates.push({ verb, apiGroup, resource: each, ...(resourceName && { resourceName }) });
    }
  }
  return candidates.find((request) => !rulesAllow(owners, request)) ?? candidates[candidates.length - 1];
}
