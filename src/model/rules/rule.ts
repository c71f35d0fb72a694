/** A Kubernetes RBAC rule, written as in a manifest. */
export interface PolicyRule {
  /** The operations allowed. `*` is all of them. */
  readonly verbs: string[];

  /**
   * The groups of the resources. The core group is the empty string.
   * @default - none, as for a rule on URLs
   */
  readonly apiGroups?: string[];

  /**
   * Plural resource names, each with an optional subresource: `pods`, `pods/log`.
   * @default - none, as for a rule on URLs
   */
  readonly resources?: string[];

  /**
   * The only objects that the rule applies to.
   * @default - every object
   */
  readonly resourceNames?: string[];

  /**
   * Paths that are not resources, such as `/healthz`. A trailing `*` matches any ending.
   * @default - none
   */
  readonly nonResourceURLs?: string[];
}

/** A rule as found in a manifest, where even `verbs` may be missing. */
export type Rule = Partial<PolicyRule>;

/** One request to a Kubernetes API server, apart from who makes it and where. */
export interface Request {
  readonly verb: string;
  readonly apiGroup?: string;
  /** With its subresource, if any: `pods/log`. */
  readonly resource?: string;
  readonly resourceName?: string;
  readonly nonResourceURL?: string;
}

export const ANY = '*';

/**
 * Each `covers…` function says whether a rule's list takes in a wanted value. The wanted value may itself be a
 * wildcard, which only an equal or wider wildcard covers. These follow Kubernetes' own matching.
 */
export function coversValue(list: readonly string[] | undefined, wanted: string): boolean {
  return list !== undefined && (list.includes(wanted) || list.includes(ANY));
}

export function coversResource(resources: readonly string[] | undefined, wanted: string): boolean {
  if (coversValue(resources, wanted)) return true;
  const slash = wanted.indexOf('/');
  return slash >= 0 && resources !== undefined && resources.includes(ANY + wanted.slice(slash));
}

/** `wanted` undefined means every name. */
export function coversName(names: readonly string[] | undefined, wanted: string | undefined): boolean {
  return !names?.length || (wanted !== undefined && names.includes(wanted));
}

export function coversUrl(urls: readonly string[] | undefined, wanted: string): boolean {
  return urls?.some((url) => url === wanted || (url.endsWith(ANY) && wanted.startsWith(urlPrefix(url)))) ?? false;
}

/** A URL pattern without its trailing stars. */
export function urlPrefix(pattern: string): string {
  let end = pattern.length;
  while (pattern[end - 1] === ANY) end--;
  return pattern.slice(0, end);
}

export function ruleAllows(rule: Rule, request: Request): boolean {
  if (!coversValue(rule.verbs, request.verb)) return false;
  if (request.nonResourceURL !== undefined) return coversUrl(rule.nonResourceURLs, request.nonResourceURL);
  return (
    coversValue(rule.apiGroups, request.apiGroup ?? '') &&
    coversResource(rule.resources, request.resource ?? '') &&
    coversName(rule.resourceNames, request.resourceName ?? '')
  );
}

export function rulesAllow(rules: readonly Rule[], request: Request): boolean {
  return rules.some((rule) => ruleAllows(rule, request));
}

/** A copy with all five lists present, as reports print it. */
export function completeRule(rule: Rule): Required<PolicyRule> {
  return {
    verbs: [...(rule.verbs ?? [])],
    apiGroups: [...(rule.apiGroups ?? [])],
    resources: [...(rule.resources ?? [])],
    resourceNames: [...(rule.resourceNames ?? [])],
    nonResourceURLs: [...(rule.nonResourceURLs ?? [])],
  };
}

/** A copy without empty lists, as manifests hold it. */
export function compactRule(rule: Rule): PolicyRule {
  const compact: Record<string, string[]> = {};
  for (const [list, values] of Object.entries(completeRule(rule)))
    if (values.length > 0 || list === 'verbs') compact[list] = values;
  return compact as Rule as PolicyRule;
}

/** kubectl's spelling of a resource: `deployments.apps/scale`. */
export function qualifiedResource(apiGroup: string, resource: string): string {
  if (apiGroup === '') return resource;
  const slash = resource.indexOf('/');
  return slash < 0 ? `${resource}.${apiGroup}` : `${resource.slice(0, slash)}.${apiGroup}${resource.slice(slash)}`;
}

/** What a rule applies to, in words: "deployments, replicasets in apps named web". */
export function describeTargets(rule: Rule): string {
  const { apiGroups, resources, resourceNames, nonResourceURLs } = completeRule(rule);
  const groups = apiGroups.map((group) => group || 'core').join(', ');
  const onResources = [
    resources.join(', '),
    apiGroups.some((group) => group !== '') ? `in ${groups}` : '',
    resourceNames.length > 0 ? `named ${resourceNames.join(', ')}` : '',
  ];
  return [onResources.filter(Boolean).join(' '), ...nonResourceURLs].filter(Boolean).join(', ');
}

export function describeRule(rule: Rule): string {
  return `${(rule.verbs ?? []).join(', ')} on ${describeTargets(rule)}`;
}

export function describeRequest({ verb, apiGroup = '', resource = '', resourceName, nonResourceURL }: Request): string {
  const target = nonResourceURL ?? qualifiedResource(apiGroup, resource);
  return `${verb} ${target}${resourceName ? ` named ${resourceName}` : ''}`;
}
