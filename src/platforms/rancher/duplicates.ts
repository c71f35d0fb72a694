import { LOCAL_CLUSTER } from '../../model/annotations';
import { derived, Estate } from '../../model/estate';
import { keyOf, written } from '../../model/manifest';
import { Binding, BINDING_KINDS, CLUSTER_BINDING, GLOBAL_BINDING, PROJECT_BINDING } from './kinds';
import { globalRolesOf } from './roles';

/** Marks a cluster binding that Rancher made for a global binding. */
export const GENERATED_BY_LABEL = 'authz.management.cattle.io/grb-owner';

const SUBJECT_FIELDS = ['userName', 'userPrincipalName', 'groupName', 'groupPrincipalName'] as const;

export interface Duplicate {
  readonly binding: Binding;
  readonly other: Binding;
  /** The subject field that they share. */
  readonly field: string;
  /** The release from which Rancher refuses the second. Undefined if none does. */
  readonly refusedSince?: string;
}

/** One key for each subject field, since the webhook refuses a match on any one of them. */
export function duplicateKeys({ body, kind, origin }: Binding): { field: string; key: string }[] {
  const grant = `${origin?.installation}\0${kind}\0${body.clusterName ?? body.projectName}\0${body.roleTemplateName ?? body.globalRoleName}`;
  return SUBJECT_FIELDS.filter((name) => body[name]).map((name) => ({
    field: `/${name}`,
    key: `${grant}\0${name}\0${body[name]}`,
  }));
}

/** Each binding that repeats an earlier one. Those that exist count as earlier than those that do not. */
export const duplicateBindings = derived((estate): Duplicate[] => {
  const bindings = BINDING_KINDS.flatMap((type) => estate.all(type)).filter(
    ({ body }) => !body.metadata?.deletionTimestamp,
  );
  const generated = generatedBindings(estate);
  const seen = new Map<string, Binding>();
  const duplicates: Duplicate[] = [];
  for (const binding of [...bindings.filter((each) => each.exists), ...bindings.filter((each) => !each.exists)]) {
    const { type, body } = binding;
    const refusedSince = type === GLOBAL_BINDING ? undefined : type === CLUSTER_BINDING ? '2.14' : '2.15';
    const canMeetGenerated =
      type === CLUSTER_BINDING && body.clusterName !== LOCAL_CLUSTER && !body.metadata?.labels?.[GENERATED_BY_LABEL];
    let duplicate: Duplicate | undefined;
    for (const { field, key } of duplicateKeys(binding)) {
      const keyHere = `${key}\0${binding.namespace}`;
      const other =
        seen.get(keyHere) ??
        seen.get(key) ??
        (canMeetGenerated ? generated.get(generatedKey(binding, body.roleTemplateName, field)) : undefined);
      for (const each of [key, keyHere]) if (!seen.has(each)) seen.set(each, binding);
      if (other && !isSameObject(binding, other) && !areApart(binding, other))
        duplicate ??= { binding, other, field, refusedSince };
    }
    if (duplicate) duplicates.push(duplicate);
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

/** Rancher binds each of a global role's inheritedClusterRoles in every downstream cluster. */
function generatedBindings(estate: Estate): Map<string, Binding> {
  const generated = new Map<string, Binding>();
  for (const binding of estate.all(GLOBAL_BINDING)) {
    const role = globalRolesOf(estate).get(binding.body.globalRoleName ?? '');
    for (const template of role?.body.inheritedClusterRoles ?? []) {
      for (const { field } of duplicateKeys(binding)) generated.set(generatedKey(binding, template, field), binding);
    }
  }
  return generated;
}
