import { distance } from 'fastest-levenshtein';
import { getOrAdd, perObject } from '../../model/support/collections';
import { ANY } from '../../model/rules/rule';
import { closest, listed, quote } from '../../model/support/text';
import { NEWER_RESOURCES, RANCHER_GROUPS } from './resource-tables';
import { ApiResource, ResourceCatalog, stockGroups } from './resources';
import type { Verdict } from './rule-fault';
import { isSwapOf, NameFinder, typoFinder } from './typos';

/** From this length on, two wrong characters in a name of Rancher's still show which name was meant. */
const LONG_NAME = 8;

export function groupName(group: string): string {
  return group === '' ? "the core group ('')" : quote(group);
}

export function needsKubernetes(release: string, catalog: ResourceCatalog): string {
  return `needs Kubernetes ${release}, and the target Rancher supports releases up to ${catalog.kubernetesRelease}`;
}

function notServed(resource: string, catalog: ResourceCatalog): Verdict {
  const newer = NEWER_RESOURCES.find(({ resources }) => resources.some((each) => each.resource === resource));
  const message =
    newer && !catalog.hasKubernetes(newer.since)
      ? needsKubernetes(newer.since, catalog)
      : `is not served by Kubernetes ${catalog.kubernetesRelease} with default features`;
  return { message, isGuess: true };
}

/** Finds what was meant among some resources. A group can have hundreds of CRDs, so each search is a lookup. */
class NameIndex {
  readonly byAlias = new Map<string, ApiResource>();
  private readonly byWrongPlural = new Map<string, string>();
  private readonly names: readonly string[];
  private readonly findTypo: NameFinder;

  constructor(resources: readonly ApiResource[]) {
    const topLevel = resources.filter(({ resource }) => !resource.includes('/'));
    for (const each of topLevel) {
      const singular = each.kind.toLowerCase();
      for (const alias of [singular, ...(each.shortNames ?? [])]) getOrAdd(this.byAlias, alias, () => each);
      for (const plural of [`${singular}s`, `${singular}es`]) this.byWrongPlural.set(plural, each.resource);
    }
    this.names = topLevel.map(({ resource }) => resource);
    this.findTypo = typoFinder(this.names, (given, name) => isSwapOf(given, name) || distance(given, name) === 1);
  }

  /** The name of which this one is a wrong plural, or from which it differs in one character or one swap. */
  almostEqualTo(name: string): string | undefined {
    return this.byWrongPlural.get(name) ?? this.findTypo(name);
  }

  withinTwoEditsOf(name: string): string | undefined {
    return closest(name, this.names, 2);
  }
}

const nameIndexOf = perObject((resources: readonly ApiResource[]) => new NameIndex(resources));

function indexOf(catalog: ResourceCatalog, group: string): NameIndex {
  const resources = group === ANY ? catalog.all : catalog.inGroup(group);
  return nameIndexOf(resources);
}

/** The same name in another group. For Kubernetes' groups, a name of Rancher's that other products use is no evidence. */
function inOtherGroup(name: string, groups: readonly string[], catalog: ResourceCatalog): ApiResource | undefined {
  const common = catalog.named(name).at(0) ?? indexOf(catalog, ANY).byAlias.get(name);
  return groups.every((group) => stockGroups().has(group)) ? common : (common ?? catalog.inAnyGroup(name).at(0));
}

/** Judges a lower-case name that is not a resource of any of the rule's groups. */
export function judgeUnknownName(name: string, groups: readonly string[], catalog: ResourceCatalog): Verdict {
  if (groups.length === 0) return undefined;
  const search = <T>(find: (index: NameIndex) => T | undefined): T | undefined =>
    groups.map((group) => find(indexOf(catalog, group))).find(Boolean);
  const isStock = groups.every((group) => stockGroups().has(group));
  const isFullyKnown = groups.every((group) => stockGroups().has(group) || RANCHER_GROUPS.has(group));
  const isPartlyKnown = isFullyKnown || groups.every((group) => catalog.inGroup(group).length > 0);

  const alias = search(({ byAlias }) => byAlias.get(name));
  if (alias) {
    const message = `is not the plural that rules use; write ${quote(alias.resource)}`;
    return { message, isGuess: !isPartlyKnown, meant: { resources: [alias.resource] } };
  }
  if (!isPartlyKnown) return undefined;

  const other = isFullyKnown ? inOtherGroup(name, groups, catalog) : undefined;
  const groupNames = listed(groups.map(groupName), 'or');
  if (other) {
    return {
      message: `is not in ${groupNames}; use ${quote(other.resource)} in ${groupName(other.apiGroup)}`,
      isGuess: !isStock,
      meant: { apiGroups: [other.apiGroup], resources: [other.resource] },
    };
  }
  // A CRD that we were not given can be two edits from another, as `tcproutes` is from `tlsroutes`.
  const allowsTwoEdits = isStock || (isFullyKnown && name.length >= LONG_NAME);
  const meant =
    search((index) => index.almostEqualTo(name)) ??
    (allowsTwoEdits ? search((index) => index.withinTwoEditsOf(name)) : undefined);
  if (meant) {
    const message = `does not exist; did you mean ${quote(meant)}?`;
    return { message, isGuess: !isStock, isNearMiss: true, meant: { resources: [meant] } };
  }
  if (isStock) return notServed(name, catalog);
  if (!isFullyKnown) return undefined;
  return { message: `is not one that Rancher defines in ${groupNames}; check its name`, isGuess: true, isNote: true };
}

/** Judges the subresource of a known resource. `matches` has that resource once for each of the rule's groups that has it. */
export function judgeSubresource(
  matches: readonly ApiResource[],
  subresource: string,
  groups: readonly string[],
  catalog: ResourceCatalog,
): Verdict {
  const [{ resource }] = matches;
  // Admission asks for 'finalizers' on any resource, and impersonation asks for any key under 'userextras'.
  if (subresource === '' || subresource === 'finalizers' || resource === 'userextras') return undefined;
  // A group of which nothing is known may have a resource of this name too.
  if (!groups.every((group) => stockGroups().has(group) || catalog.inGroup(group).length > 0)) return undefined;

  const known = matches.flatMap((match) => subresourcesOf(match, catalog));
  if (known.includes(subresource)) return undefined;
  const meant = closest(subresource, [...known, 'finalizers'], 2);
  if (meant) {
    const right = `${resource}/${meant}`;
    return { message: `does not exist; did you mean ${quote(right)}?`, meant: { resources: [right] } };
  }
  if (matches.every(({ apiGroup }) => stockGroups().has(apiGroup))) {
    return notServed(`${resource}/${subresource}`, catalog);
  }
  if (!matches.every(({ subresources }) => subresources)) return undefined;
  if (subresource === 'status') {
    const message = `is not declared by its CRD, so the status is part of the object; use ${quote(resource)}`;
    return { message, isGuess: true, meant: { resources: [resource] } };
  }
  const allowed = listed([...known, 'finalizers'].map(quote));
  return { message: `is not declared by its CRD, which allows only ${allowed}`, isGuess: true };
}

function subresourcesOf(
  { apiGroup, resource, subresources }: ApiResource,
  catalog: ResourceCatalog,
): readonly string[] {
  if (subresources) return subresources;
  // Which of Rancher's resources have a status differs between releases.
  if (!stockGroups().has(apiGroup)) return ['status'];
  const prefix = `${resource}/`;
  const children = catalog.inGroup(apiGroup).filter((each) => each.resource.startsWith(prefix));
  return children.map((each) => each.resource.slice(prefix.length));
}
