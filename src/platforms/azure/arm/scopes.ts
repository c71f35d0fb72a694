import { getOrAdd } from '../../../model/support/collections';
import type { AzureConfig, RbacConfig } from '../../../model/config/config';
import { isGuid } from '../../../model/objects/names';
import { hasPlaceholder } from '../../../model/support/text';
import { topLevelTypes } from '../objects/aso-kinds';

export type Containment = 'yes' | 'no' | 'unknown';

const LEVELS = ['managementGroup', 'subscription', 'resourceGroup', 'resource'] as const;
export type Level = (typeof LEVELS)[number];

/** Where a key vault takes its data access from. */
export type VaultModel = 'roles' | 'policies' | 'unknown';

/** A place in Azure, known by its ID or only as an object in a cluster. */
export interface Scope {
  /** Equal for two scopes that are known to be the same. For an ID, the ID in lower case. */
  readonly key: string;
  /** How messages name it: the ID as written, or the object. */
  readonly text: string;
  readonly level?: Level;
  /** The parts of its ID, in lower case. Undefined when the ID is not known. */
  readonly segments?: readonly string[];
  /** For an object that is in the estate: the last part of its ID, in lower case. */
  readonly azureName?: string;
  /** For an object that is in the estate: the scope directly above it. */
  readonly parent?: Scope;
  /** For an object: its resource type, where its kind is known. */
  readonly type?: string;
  /** For a key vault that is in the estate, and for what lies in it. */
  readonly vaultModel?: VaultModel;
  /** For the scope of an assignment: the estate has an AKS cluster without Entra ID that may lie in it. */
  readonly holdsAksWithoutEntra?: boolean;
}

/** A placeholder keeps its case, since `${a}` and `${A}` are different variables. */
export function foldCase(text: string): string {
  return hasPlaceholder(text) ? text : text.toLowerCase();
}

/** Undefined unless the text has the form that ASO demands of an `armId`. */
export function parseScope(id: string): Scope | undefined {
  const [root, ...segments] = id.split('/').map(foldCase);
  if (root !== '' || segments.includes('') || segments.length % 2 === 1 || segments.length === 0) return undefined;
  const start = segments[0] !== 'subscriptions' ? 0 : segments[2] === 'resourcegroups' ? 4 : 2;
  const scope = { key: `/${segments.join('/')}`, text: id, segments };
  if (segments.length === start) return { ...scope, level: start === 2 ? 'subscription' : 'resourceGroup' };
  if (segments[start] !== 'providers' || segments.length < start + 4) return undefined;
  return { ...scope, level: segments.length === 4 && managementGroupOf(scope) ? 'managementGroup' : 'resource' };
}

/** Above every management group and subscription. */
export const ROOT_SCOPE: Scope = { key: '/', text: '/', level: 'managementGroup', segments: [] };

/** For `/`, or an ID that ends with a provider. Azure has assignments there, and ASO can make none. */
export function rootOrProviderScope(id: string): Scope {
  if (id === ROOT_SCOPE.text) return ROOT_SCOPE;
  const key = id.toLowerCase();
  return { key, text: id, level: 'resource', segments: key.split('/').slice(1) };
}

/** A scope of which nothing is known but how it was written. */
export function opaqueScope(text: string): Scope {
  return { key: text, text };
}

/** The scope and those known to lie above it as objects, nearest first. */
function lineage(scope: Scope): Scope[] {
  const scopes = [];
  for (let each: Scope | undefined = scope; each; each = each.parent) scopes.push(each);
  return scopes;
}

/** The keys of the scope and of all that are known to lie above it, management groups aside. */
export function keysAbove(scope: Scope): string[] {
  return lineage(scope).flatMap(({ key, segments }) =>
    segments
      ? segments.flatMap((_, index) => (index % 2 ? [`/${segments.slice(0, index + 1).join('/')}`] : []))
      : [key],
  );
}

/** The ID of the subscription that a scope is or lies in, in lower case. */
export function subscriptionOf(scope: Scope): string | undefined {
  const segments = lineage(scope).at(-1)?.segments;
  return segments?.[0] === 'subscriptions' ? segments[1] : undefined;
}

/** The name of the management group with which an ID starts, in lower case. */
function managementGroupOf({ segments }: Scope): string | undefined {
  return segments?.slice(0, 3).join('/') === 'providers/microsoft.management/managementgroups'
    ? segments[3]
    : undefined;
}

/** Whether a grant at `outer` applies at `inner`. A scope contains itself. */
export function scopeContains(config: RbacConfig, outer: Scope, inner: Scope): Containment {
  const chain = lineage(inner);
  if (chain.some(({ key }) => key === outer.key)) return 'yes';
  const top = chain[chain.length - 1];
  const aboveTop = outer.segments && top.segments ? idContains(config, outer, top) : 'unknown';
  if (aboveTop === 'yes' || (outer.segments && inner.segments)) return aboveTop;
  if (outer.level && inner.level && LEVELS.indexOf(outer.level) > LEVELS.indexOf(inner.level)) return 'no';
  // From here on, `outer` can only be another spelling of something that `inner` is or lies in.
  if (aboveTop === 'no' && idContains(config, top, outer) === 'no') return 'no';
  const outerTop = lineage(outer).at(-1) ?? outer;
  if (outerTop.segments && inner.segments && idContains(config, outerTop, inner) === 'no') return 'no';
  if (outer.level === 'managementGroup') return aboveTop;
  if (isOtherType(outer, inner)) return 'no';
  const [outerNames, innerNames] = [outer, inner].map(namesAlong);
  const differs = outerNames.some((name, index) => name && innerNames[index] && name !== innerNames[index]);
  return differs ? 'no' : 'unknown';
}

/** The provider and the first type of a resource in a resource group, in lower case. */
function topTypeOf({ segments, type }: Scope): string | undefined {
  const parts = segments?.[2] === 'resourcegroups' ? segments.slice(5, 7) : type?.toLowerCase().split('/').slice(0, 2);
  const text = parts?.join('/');
  return text && (segments || topLevelTypes().has(text)) && !hasPlaceholder(text) ? text : undefined;
}

function isOtherType(one: Scope, other: Scope): boolean {
  const [oneType, otherType] = [one, other].map(topTypeOf);
  return oneType !== undefined && otherType !== undefined && oneType !== otherType;
}

/** The names of the subscription, the resource group and the top resource that a scope is or lies in, where known. */
function namesAlong(scope: Scope): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  for (const { segments, level, azureName, parent } of lineage(scope)) {
    if (segments?.[0] === 'subscriptions') {
      names[0] = segments[1];
      if (segments[2] === 'resourcegroups') [names[1], names[2]] = [segments[3], segments[7] ?? names[2]];
    } else if (level === 'resourceGroup') names[1] = azureName;
    else if (parent?.level === 'resourceGroup') names[2] = azureName;
  }
  return Array.from(names, (name) => (hasPlaceholder(name) ? undefined : name));
}

function idContains(config: RbacConfig, outer: Scope, inner: Scope): Containment {
  const answer = startsWith(inner.segments ?? [], outer.segments ?? []);
  const group = outer.level === 'managementGroup' ? managementGroupOf(outer) : undefined;
  return answer === 'yes' || group === undefined ? answer : groupContains(config.azure ?? NO_HIERARCHY, group, inner);
}

function startsWith(segments: readonly string[], prefix: readonly string[]): Containment {
  let answer: Containment = 'yes';
  for (const [index, segment] of prefix.entries()) {
    if (segment === segments[index]) continue;
    if (index >= segments.length || !(hasPlaceholder(segment) || hasPlaceholder(segments[index]))) return 'no';
    answer = 'unknown';
  }
  return answer;
}

const NO_HIERARCHY: AzureConfig = {};
const AT_THE_TOP = '';
const hierarchies = new WeakMap<AzureConfig, Record<'groups' | 'subscriptions', Map<string, string | undefined>>>();

function groupContains(azure: AzureConfig, group: string, inner: Scope): Containment {
  const { groups, subscriptions } = getOrAdd(hierarchies, azure, () => ({
    groups: new Map(
      Object.entries(azure.managementGroups ?? {}).map(([name, { parent = AT_THE_TOP }]) => [
        foldCase(name),
        foldCase(parent),
      ]),
    ),
    subscriptions: new Map(
      Object.values(azure.subscriptions ?? {}).map(({ id, managementGroup }) => [
        foldCase(id),
        managementGroup && foldCase(managementGroup),
      ]),
    ),
  }));
  const ancestry = (start: string | undefined): Set<string> => {
    const names = new Set<string>();
    for (let name = start; name !== undefined && !names.has(name); name = groups.get(name)) names.add(name);
    return names;
  };
  const innerGroup = managementGroupOf(inner);
  const above = ancestry(innerGroup ?? subscriptions.get(subscriptionOf(inner) ?? ''));
  if (above.has(group)) return 'yes';
  if (innerGroup !== undefined && ancestry(group).has(innerGroup)) return 'no';
  // The tenant's root group, which is named by a GUID, is above those that a config puts at the top.
  const mayBeAbove = hasPlaceholder(group) || (isGuid(group) && !groups.get(group));
  return above.has(AT_THE_TOP) && !mayBeAbove ? 'no' : 'unknown';
}
