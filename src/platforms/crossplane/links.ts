import { getOrAdd } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { Kind } from '../../model/objects/kind';
import { declaresElsewhere, isMalformed, Manifest } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { CLUSTER_BINDING, GLOBAL_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE } from '../rancher/kinds';
import type { LinkKey, Parameters, Ref, Selector } from './kinds';
import { FOR_PROVIDER, INIT_PROVIDER } from './parameters';
import { ManagedResource, resourcesIn } from './resource';

/** Follows the kind in `cdk8s-rbac/defined-elsewhere` to declare that a Selector's match exists. */
export const ANY_MATCH = '*';

/** Where a binding gets one ID from. At most one of `literal`, `ref` and `selector` is set. */
export interface Link {
  readonly field: string;
  readonly literal?: string;
  readonly ref?: Ref;
  readonly selector?: Selector;
  /** The Ref or Selector that a literal keeps from being resolved. */
  readonly hiddenField?: string;
}

export function roleKeyOf(binding: Kind): LinkKey {
  return binding === GLOBAL_BINDING ? 'globalRoleId' : 'roleTemplateId';
}

/** The role first, then the cluster or project. */
export function linkKeysOf({ native, isRole }: ManagedResource): LinkKey[] {
  if (isRole) return [];
  if (native === GLOBAL_BINDING) return [roleKeyOf(native)];
  return [roleKeyOf(native), native === CLUSTER_BINDING ? 'clusterId' : 'projectId'];
}

/** The order of crossplane-runtime: a literal unless the lookup is to run always, then the Ref, then the Selector. */
function linkIn(parameters: Parameters | undefined, part: string, key: LinkKey): Link | undefined {
  const [literal, ref, selector] = [parameters?.[key], parameters?.[`${key}Ref`], parameters?.[`${key}Selector`]];
  const isAlways = (selector ?? ref)?.policy?.resolve === 'Always';
  const lookup: Link | undefined =
    ref && !(selector && isAlways)
      ? { field: `${part}/${key}Ref`, ref }
      : selector && { field: `${part}/${key}Selector`, selector };
  return literal && !isAlways ? { field: `${part}/${key}`, literal, hiddenField: lookup?.field } : lookup;
}

export function linkOf({ manifest: { body } }: ManagedResource, key: LinkKey): Link {
  return (
    linkIn(body.spec?.forProvider, FOR_PROVIDER, key) ??
    linkIn(body.spec?.initProvider, INIT_PROVIDER, key) ?? { field: `${FOR_PROVIDER}/${key}` }
  );
}

/** What a binding's Ref or Selector for its role finds. */
export interface Lookup {
  readonly link: Link;
  readonly kind: string;
  readonly namespace?: string;
  /** The first two at most. */
  readonly matches: readonly ManagedResource[];
  /** There is evidence that it finds nothing in the cluster either. */
  readonly isMissing: boolean;
}

/** Roles by control plane, family and kind, and within those by name and by each label. */
const roleIndex = derived((estate) => {
  const index = new Map<string, ManagedResource[]>();
  for (const role of resourcesIn(estate).filter(({ isRole }) => isRole)) {
    const { name, kind, body } = role.manifest;
    const labels = Object.entries(body.metadata?.labels ?? {});
    const isVague = hasPlaceholder(name) || labels.flat().some(hasPlaceholder);
    for (const key of [
      [],
      ['name', name],
      ...labels.map((label) => ['label', ...label]),
      ...(isVague ? [['vague']] : []),
    ]) {
      getOrAdd(index, indexKey(role, kind, key), () => []).push(role);
    }
  }
  return index;
});

function indexKey({ manifest, isNamespaced }: ManagedResource, kind: string, key: readonly string[]): string {
  return JSON.stringify([manifest.destination, isNamespaced, kind, key]);
}

export function controllerOf({ body }: Manifest): string | undefined {
  const owner = body.metadata?.ownerReferences?.find(({ controller }) => controller);
  return owner && `${owner.kind}/${owner.name}`;
}

function selects({ matchLabels = {}, matchControllerRef }: Selector, binding: Manifest, role: Manifest): boolean {
  const controller = controllerOf(binding);
  return (
    (!matchControllerRef || (controller !== undefined && controller === controllerOf(role))) &&
    Object.entries(matchLabels).every(([key, value]) => role.body.metadata?.labels?.[key] === value)
  );
}

function lookUp(estate: Estate, binding: ManagedResource, link: Link): Lookup {
  const { manifest, isNamespaced } = binding;
  const { ref, selector } = link;
  const { kind } = binding.native === GLOBAL_BINDING ? GLOBAL_ROLE : ROLE_TEMPLATE;
  const namespace = isNamespaced ? (ref ?? selector)?.namespace || manifest.namespace : undefined;
  const under = (...key: string[]): ManagedResource[] => roleIndex(estate).get(indexKey(binding, kind, key)) ?? [];
  const labels = Object.entries(selector?.matchLabels ?? {});
  const candidates = ref
    ? under('name', ref.name ?? '')
    : labels
        .map((label) => under('label', ...label))
        .reduce((few, each) => (each.length < few.length ? each : few), under());

  const matches: ManagedResource[] = [];
  let mayMatch = false;
  for (const role of candidates) {
    if (selector && !selects(selector, manifest, role.manifest)) continue;
    if (role.manifest.namespace === namespace) matches.push(role);
    // An absent namespace is chosen when the object is applied.
    else mayMatch ||= [namespace, role.manifest.namespace].some((each) => !each || hasPlaceholder(each));
    if (matches.length === (ref ? 1 : 2)) break;
  }
  const isUndecided =
    mayMatch ||
    isMalformed(manifest) ||
    under('vague').length > 0 ||
    [ref?.name, ...labels.flat()].some(hasPlaceholder) ||
    (manifest.exists && !manifest.live) ||
    declaresElsewhere(manifest, kind, ref?.name ?? ANY_MATCH);
  const neverMatches = Boolean(selector?.matchControllerRef) && controllerOf(manifest) === undefined;
  return { link, kind, namespace, matches, isMissing: matches.length === 0 && (neverMatches || !isUndecided) };
}

const lookups = derived(() => new Map<ManagedResource, Lookup>());

/** Undefined unless the resource is a binding that gets its role from a Ref or a Selector. */
export function roleLookupOf(estate: Estate, binding: ManagedResource): Lookup | undefined {
  const link = binding.isRole ? undefined : linkOf(binding, roleKeyOf(binding.native));
  return link?.ref || link?.selector
    ? getOrAdd(lookups(estate), binding, () => lookUp(estate, binding, link))
    : undefined;
}
