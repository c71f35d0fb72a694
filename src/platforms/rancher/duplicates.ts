import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { Kind } from '../../model/objects/kind';
import { keyOf, written } from '../../model/objects/manifest';
import { compareReleases, targetRelease } from './catalog';
import {
  Binding,
  BINDING_KINDS,
  BindingFields,
  CLUSTER_BINDING,
  GENERATED_BY_LABEL,
  GLOBAL_BINDING,
  PROJECT_BINDING,
} from './kinds';
import { SINCE } from './releases';
import { globalRolesOf } from './roles';
import { filledUserFields } from './users';

/** Marks a cluster binding that Rancher made for a global binding. */

/** The release from which Rancher refuses a second binding of this kind for one grant. None refuses a global one. */
const REFUSED_SINCE = new Map<Binding['type'], string>([
  [CLUSTER_BINDING, SINCE.duplicateClusterBindingsRefused],
  [PROJECT_BINDING, SINCE.duplicateProjectBindingsRefused],
]);

const SUBJECT_FIELDS = ['userName', 'userPrincipalName', 'groupName', 'groupPrincipalName'] as const;

export interface Duplicate {
  readonly binding: Binding;
  readonly other: Binding;
  /** The subject field that they share. */
  readonly field: string;
  /** The release from which Rancher refuses the second. Undefined if none does. */
  readonly refusedSince?: string;
}

/** A cluster binding that Rancher makes for a global binding. */
interface Generated {
  readonly binding: Binding;
  readonly template: string;
  readonly key: string;
}

interface GeneratedDuplicate {
  readonly binding: Binding;
  readonly other: Binding;
  /** The inherited template that both give. */
  readonly template: string;
}

export function refusesDuplicates({ config }: Estate, type: Binding['type']): boolean {
  const since = REFUSED_SINCE.get(type);
  return since !== undefined && compareReleases(targetRelease(config), since) >= 0;
}

/** One key for each subject field, since the webhook refuses a match on any one of them. */
export function duplicateKeys({ body, kind, origin }: Binding): { field: string; key: string }[] {
  const grant = `${origin?.installation}\0${kind}\0${body.clusterName ?? body.projectName}\0${body.roleTemplateName ?? body.globalRoleName}`;
  return SUBJECT_FIELDS.filter((name) => body[name]).map((name) => ({
    field: `/${name}`,
    key: `${grant}\0${name}\0${body[name]}`,
  }));
}

/** The keys of a binding once it is live, when Rancher has filled in its second user field. */
export function liveKeys(estate: Estate, binding: Binding): { field: string; key: string }[] {
  const { type, body } = binding;
  if (type === GLOBAL_BINDING || !(body.userName || body.userPrincipalName)) return duplicateKeys(binding);
  return duplicateKeys({ ...binding, body: { ...body, ...filledUserFields(estate, binding) } });
}

/** The bindings in the order in which Rancher meets them, less those being deleted. */
function existingFirst(estate: Estate, types: readonly Kind<BindingFields>[]): Binding[] {
  const bindings = types.flatMap((type) => estate.all(type)).filter(({ body }) => !body.metadata?.deletionTimestamp);
  return [...bindings.filter((each) => each.exists), ...bindings.filter((each) => !each.exists)];
}

/** Only these can repeat each other, and they are found without building a key for each binding. */
function sharingTargetAndRole(bindings: readonly Binding[]): Set<Binding> {
  const sharing = new Set<Binding>();
  for (const atTarget of groupBy(bindings, ({ body }) => body.clusterName ?? body.projectName).values()) {
    for (const peers of groupBy(atTarget, ({ body }) => body.roleTemplateName ?? body.globalRoleName).values())
      if (peers.length > 1) for (const binding of peers) sharing.add(binding);
  }
  return sharing;
}

/** Each binding that repeats an earlier one. */
export const duplicateBindings = derived((estate): Duplicate[] => {
  const generated = new Map(generatedBindings(estate).map(({ key, binding }) => [key, binding]));
  const seen = new Map<string, Binding>();
  const duplicates: Duplicate[] = [];
  const bindings = existingFirst(estate, BINDING_KINDS);
  const withPeers = sharingTargetAndRole(bindings);
  for (const binding of bindings) {
    if (!withPeers.has(binding) && !canMeetGenerated(binding)) continue;
    const { type, body } = binding;
    const refusedSince = REFUSED_SINCE.get(type);
    let duplicate: Duplicate | undefined;
    for (const { field, key } of duplicateKeys(binding)) {
      const keyHere = `${key}\0${binding.namespace}`;
      const other =
        seen.get(keyHere) ??
        seen.get(key) ??
        (canMeetGenerated(binding) ? generated.get(generatedKey(binding, body.roleTemplateName, field)) : undefined);
      if (other && !isSameObject(binding, other) && !areApart(binding, other))
        duplicate ??= { binding, other, field, refusedSince };
    }
    if (duplicate) duplicates.push(duplicate);
    for (const { key } of liveKeys(estate, binding)) {
      for (const each of [key, `${key}\0${binding.namespace}`]) if (!seen.has(each)) seen.set(each, binding);
    }
  }
  return duplicates;
});

/** The webhook compares within one namespace, so a project binding may be made again in the right one. */
function areApart(one: Binding, other: Binding): boolean {
  return one.type === PROJECT_BINDING && !one.origin && !other.origin && one.namespace !== other.namespace;
}

/** That is reported as a clash of names. */
function isSameObject(one: Binding, other: Binding): boolean {
  return one.name !== '' && keyOf(written(one).manifest) === keyOf(written(other).manifest);
}

function generatedKey({ body, origin }: Binding, template: string | undefined, field: string): string {
  return `${origin?.installation}\0${template}\0${field}\0${body[field.slice(1) as (typeof SUBJECT_FIELDS)[number]]}`;
}

function canMeetGenerated({ type, body }: Binding): boolean {
  return type === CLUSTER_BINDING && body.clusterName !== LOCAL_CLUSTER && !body.metadata?.labels?.[GENERATED_BY_LABEL];
}

/** Rancher binds each of a global role's inheritedClusterRoles in every downstream cluster. */
const generatedBindings = derived((estate): Generated[] =>
  existingFirst(estate, [GLOBAL_BINDING]).flatMap((binding) => {
    const role = globalRolesOf(estate).get(binding.body.globalRoleName ?? '');
    return (role?.body.inheritedClusterRoles ?? []).flatMap((template) =>
      duplicateKeys(binding).map(({ field }) => ({ binding, template, key: generatedKey(binding, template, field) })),
    );
  }),
);

/** Each global binding for which Rancher would generate a cluster binding that is there before it. */
export function generatedDuplicates(estate: Estate): GeneratedDuplicate[] {
  const earlier = new Map<string, Binding>();
  for (const binding of existingFirst(estate, [CLUSTER_BINDING])) {
    // A cluster binding that is new as well is the one reported, by `duplicateBindings`.
    if (!binding.exists || !canMeetGenerated(binding)) continue;
    for (const { field } of duplicateKeys(binding))
      earlier.set(generatedKey(binding, binding.body.roleTemplateName, field), binding);
  }
  const duplicates = new Map<Binding, GeneratedDuplicate>();
  for (const { binding, template, key } of generatedBindings(estate)) {
    const other = getOrAdd(earlier, key, () => binding);
    if (other.body.globalRoleName !== binding.body.globalRoleName && !duplicates.has(binding))
      duplicates.set(binding, { binding, other, template });
  }
  return [...duplicates.values()];
}
