import { unique } from '../../model/support/collections';
import { ANY, Rule } from '../../model/rules/rule';
import { closest, hasPlaceholder, listed, quote } from '../../model/support/text';
import { groupName, judgeSubresource, judgeUnknownName } from './lint-names';
import { AUTHENTICATION_GROUP, CONSTRAINED_IDENTITIES } from './resource-tables';
import { ApiResource, ResourceCatalog, stockGroups } from './resources';
import { faultsIn, RuleFault, Verdict } from './rule-fault';

export function groupFaults(rule: Rule, catalog: ResourceCatalog): RuleFault[] {
  return faultsIn('apiGroups', rule.apiGroups, (group): Verdict => {
    if (group === ANY || stockGroups().has(group) || catalog.inGroup(group).length > 0) return undefined;
    const wrong = (reason: string, meant: string): Verdict => ({
      message: `API group ${quote(group)} ${reason}; use ${groupName(meant)}`,
      meant: { apiGroups: [meant] },
    });
    if (['core', 'v1', 'core/v1'].includes(group)) return wrong('does not exist', '');
    if (group.includes('/')) return wrong('includes a version', group.slice(0, group.indexOf('/')));
    if (group.includes(ANY)) {
      return { message: `API group ${quote(group)} is compared literally; list each group, or use '*'` };
    }
    if (group !== group.toLowerCase().trim()) return wrong('never matches', group.toLowerCase().trim());
    if (group.includes(',')) return { message: `${quote(group)} is read as one API group; make each a list item` };

    const named = resourceNamedBy(group, rule.resources ?? [], catalog);
    if (named) {
      const advice = `use ${groupName(named.apiGroup)}, with the resource ${quote(named.resource)}`;
      const resources = rule.resources?.includes(ANY) ? [named.resource] : rule.resources;
      return {
        message: `API group ${quote(group)} is the full name of a resource; ${advice}`,
        meant: { apiGroups: [named.apiGroup], resources },
      };
    }
    const meant = misspeltGroup(group, rule.resources ?? [], catalog);
    if (meant !== undefined) return wrong('does not exist', meant);
    if (group.includes('.')) return undefined;
    return { message: `API group ${quote(group)} is not built in, and a custom group needs a dot`, isGuess: true };
  });
}

/** The resource whose full name stands where its group belongs. A rule for resources that we lack may mean a real group. */
function resourceNamedBy(
  group: string,
  resources: readonly string[],
  catalog: ResourceCatalog,
): ApiResource | undefined {
  const [plural, ...rest] = group.split('.');
  const named = rest.length > 0 ? catalog.find(rest.join('.'), plural) : undefined;
  const isInItsGroup = (resource: string): boolean =>
    resource === ANY || catalog.find(rest.join('.'), splitResource(resource).name) !== undefined;
  return resources.some(isInItsGroup) ? named : undefined;
}

/** An unknown group is no fault, unless it is almost the name of a known group that has the rule's resources. */
function misspeltGroup(group: string, resources: readonly string[], catalog: ResourceCatalog): string | undefined {
  const typo = resources.includes(ANY) ? catalog.groupMeantBy(group) : undefined;
  if (typo !== undefined) return typo;
  const matches = resources.flatMap((resource) => catalog.inAnyGroup(resource.split('/')[0]));
  const known = unique(matches.map(({ apiGroup }) => apiGroup));
  const completed = known.find((each) => each.startsWith(`${group}.`) || `${each}.k8s.io` === group);
  // The groups of Kubernetes' subprojects are close to its own on purpose.
  return completed ?? (group.endsWith('.x-k8s.io') ? undefined : closest(group, known, 2));
}

/**
 * Judges each resource against all of the rule's groups, because one rule often lists several groups and resources.
 * @param isLowerCased Whether the platform puts the resources in lower case before it uses them.
 */
export function resourceFaults(rule: Rule, catalog: ResourceCatalog, isLowerCased = false): RuleFault[] {
  if (rule.apiGroups?.some(hasPlaceholder)) return [];
  return faultsIn('resources', rule.resources, (resource): Verdict => {
    const verdict = judgeForm(resource) ?? judgeResource(resource, rule, catalog, isLowerCased);
    return verdict && { ...verdict, message: `resource ${quote(resource)} ${verdict.message}` };
  });
}

function splitResource(resource: string): { name: string; subresource: string } {
  const [name, ...rest] = resource.split('/');
  return { name, subresource: rest.join('/') };
}

/** What makes a value wrong in any API group. */
function judgeForm(resource: string): Verdict {
  const { name, subresource } = splitResource(resource);
  if (subresource.includes(ANY) || (name !== ANY && name.includes(ANY))) {
    return { message: "is compared literally; list each one, because only '*' and '*/subresource' are patterns" };
  }
  if (/[\s,]/.test(resource) || name === '') return { message: 'cannot exist; make each name a list item' };
  if (!name.includes('.')) return undefined;
  const [plural, ...group] = name.split('.');
  return { message: `includes its group; use ${quote(plural)} with API group ${quote(group.join('.'))}` };
}

function judgeResource(written: string, rule: Rule, catalog: ResourceCatalog, isLowerCased: boolean): Verdict {
  const { apiGroups: groups = [] } = rule;
  const { name: writtenName, subresource } = splitResource(written);
  if (writtenName === ANY) return undefined;
  const name = writtenName.toLowerCase();
  const hasCapitals = name !== writtenName;
  const matches = catalog
    .inAnyGroup(name)
    .filter((each) => (groups.includes(each.apiGroup) || groups.includes(ANY)) && isAskedWith(each, rule));

  const verdict =
    matches.length > 0
      ? judgeSubresource(matches, isLowerCased ? subresource.toLowerCase() : subresource, groups, catalog)
      : withSubresource(judgeUnknownName(name, groups, catalog), subresource);
  if (!hasCapitals || (verdict && !verdict.isGuess)) return verdict;
  if (!isLowerCased) {
    const meant = matches.length > 0 ? { resources: [written.toLowerCase()] } : verdict?.meant;
    return { message: 'never matches; use the lower-case plural', meant };
  }
  if (verdict?.meant || matches.length > 0 || looksPlural(name)) return verdict;
  return { message: 'looks like a kind, and rules match only the plural; use the lower-case plural', isGuess: true };
}

/** The identities of constrained impersonation are in their group only for its verbs. */
function isAskedWith(resource: ApiResource, { verbs = [] }: Rule): boolean {
  if (resource.apiGroup !== AUTHENTICATION_GROUP || !CONSTRAINED_IDENTITIES.includes(resource)) return true;
  return verbs.some((verb) => verb === ANY || verb.startsWith('impersonate:'));
}

/** `ingress` and `prometheus` end in `s` too, but a plural does not end in `ss` or `us`. */
function looksPlural(name: string): boolean {
  return /[^su]s$/.test(name);
}

function withSubresource(verdict: Verdict, subresource: string): Verdict {
  if (!verdict?.meant || subresource === '') return verdict;
  const resources = verdict.meant.resources?.map((name) => `${name}/${subresource}`);
  return { ...verdict, meant: { ...verdict.meant, resources } };
}

export function nameFaults({ verbs = [], resources = [], resourceNames = [] }: Rule): RuleFault[] {
  // Signer names are the one place where Kubernetes itself asks for 'domain/*'.
  if (resourceNames.length === 0 || resources.includes('signers')) return [];
  const isNameless = (verb: string): boolean => verb === 'create' || verb === 'deletecollection';
  const isTopLevel = (resource: string): boolean => resource !== ANY && !resource.includes('/');
  if (verbs.length > 0 && verbs.every(isNameless) && resources.every(isTopLevel)) {
    const message = `a request to ${listed(verbs, 'or')} carries no name, so this never matches; remove resourceNames`;
    return [{ field: '/resourceNames', message }];
  }
  return faultsIn('resourceNames', resourceNames, (name) =>
    name.includes(ANY)
      ? { message: `name ${quote(name)} is compared literally; list each name, or remove resourceNames to allow all` }
      : undefined,
  );
}

export function urlFaults(rule: Rule): RuleFault[] {
  return faultsIn('nonResourceURLs', rule.nonResourceURLs, (url): Verdict => {
    if (!url.startsWith('/') && !url.startsWith(ANY)) return { message: `URL ${quote(url)} must start with '/'` };
    return /\*[^*]/.test(url) ? { message: `URL ${quote(url)} never matches; '*' works only at the end` } : undefined;
  });
}

/** The resources of a rule that a binding in one namespace cannot reach. */
export function clusterScopedFaults(
  { apiGroups = [], resources, verbs = [] }: Rule,
  catalog: ResourceCatalog,
  message: (resource: string) => string,
  isExempt: (resource: ApiResource) => boolean = () => false,
): RuleFault[] {
  return faultsIn('resources', resources, (resource): Verdict => {
    // A request for a namespace counts as being in it, and 'bind' on a ClusterRole is checked where it is bound.
    if (resource.split('/')[0] === 'namespaces') return undefined;
    if (resource === 'clusterroles' && (verbs.includes('bind') || verbs.includes(ANY))) return undefined;
    // The catalog lists the subresources of Kubernetes' own resources. Those of others have their resource's scope.
    const findIn = (group: string): ApiResource | undefined =>
      catalog.find(group, stockGroups().has(group) ? resource : splitResource(resource).name);
    const found = apiGroups.flatMap((group) => findIn(group) ?? []);
    const mayBeCustom = apiGroups.some((group) => !stockGroups().has(group) && !findIn(group));
    const isOutOfReach = found.length > 0 && found.every((each) => !each.namespaced && !isExempt(each));
    if (!isOutOfReach || mayBeCustom) return undefined;
    const outOfReach = { apiGroups: found.map(({ apiGroup }) => apiGroup), resources: [resource] };
    return { message: message(resource), outOfReach };
  });
}
