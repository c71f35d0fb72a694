import { isDeepStrictEqual } from 'node:util';
import type { Change, ChangeCheck } from '../../model/objects/change';
import type { ReportHere } from '../../model/findings/check';
import type { Estate } from '../../model/objects/estate';
import { hasPlaceholder, quote } from '../../model/support/text';
import { BINDING_KINDS } from '../rancher/kinds';
import { isGeneratedId, isUnassignedId } from '../rancher/role-ids';
import { wantedBinding } from './binding-views';
import { counterpartOf } from './identity';
import { BINDING_FIELDS, MANAGED_KINDS, Parameters } from './kinds';
import { linkOf, roleKeyOf, roleLookupOf } from './links';
import { FOR_PROVIDER, INIT_PROVIDER, isZero, ownFields } from './parameters';
import { ManagedResource, permits, resourceOf, resourcesIn } from './resource';
import { liveFieldsOf } from './role-views';

const RENAME = 'give the managed resource and the binding new names, so that the old one is deleted';
const BINDING_KEYS = ['name', ...Object.values(BINDING_FIELDS)] as const;
const LISTS = ['rules', 'externalRules', 'roleTemplateIds', 'inheritedClusterRoles'] as const;
const FLAGS = ['administrative', 'defaultRole', 'external', 'hidden', 'locked', 'newUserDefault'] as const;

function forEachKept(
  visit: (before: ManagedResource, after: ManagedResource, report: ReportHere, change: Change) => void,
): ChangeCheck['compare'] {
  return (change, report) => {
    for (const pair of change.kept(...MANAGED_KINDS)) {
      const [before, after] = [resourceOf(pair.before), resourceOf(pair.after)];
      if (before && after)
        visit(before, after, (field, text, severity) => report(pair.after, field, text, severity), change);
    }
  };
}

function updates(resource: ManagedResource): boolean {
  return resource.writes && permits(resource, 'Update');
}

function heldBinding(estate: Estate, binding: ManagedResource): Parameters {
  return binding.observed ?? wantedBinding(estate, binding);
}

/** Whether the two IDs are known to differ. An ID that Rancher has yet to pick can turn out to be any generated one. */
function differ(one: string, other: string): boolean {
  const mayBeSame = [one, other].some(isUnassignedId) && [one, other].some(isGeneratedId);
  return one !== other && !mayBeSame && ![one, other].some(hasPlaceholder);
}

function editedKeys(estate: Estate, before: ManagedResource, after: ManagedResource): (typeof BINDING_KEYS)[number][] {
  const held = heldBinding(estate, before);
  const wanted = ownFields(after.manifest.kind, after.manifest.body.spec?.forProvider);
  // Rancher fills in a missing name, and the second of the two user fields.
  const isSameUser = (['userId', 'userPrincipalId'] as const).some((key) => held[key] && held[key] === wanted[key]);
  return BINDING_KEYS.filter((key) => {
    const [old, value] = [held[key], wanted[key]];
    if (!value) return false;
    return old ? differ(old, value) : before.writes && key !== 'name' && !(isSameUser && key.startsWith('user'));
  });
}

function isRepointed(change: Change, before: ManagedResource, after: ManagedResource): boolean {
  const lookup = roleLookupOf(change.after, after);
  if (!lookup) return false;
  const key = roleKeyOf(after.native);
  const [oldRef, newRef] = [before.parameters[`${key}Ref`], lookup.link.ref];
  if (oldRef && newRef) {
    const [old, wanted] = [oldRef, newRef].map(
      ({ name, namespace }) => `${namespace || after.manifest.namespace}/${name}`,
    );
    if (differ(old, wanted)) return true;
  }
  return differ(heldBinding(change.before, before)[key] ?? '', wantedBinding(change.after, after)[key] ?? '');
}

/** Why deleting the managed resource leaves its object in Rancher. */
export function whyItStays(resource: ManagedResource): string | undefined {
  if (resource.isPaused) return 'it is paused';
  if (!permits(resource, 'Delete')) return 'its policies lack Delete';
  const isOrphaned = resource.manifest.body.spec?.deletionPolicy === 'Orphan' && !resource.policies.includes('Delete');
  return isOrphaned ? 'its deletionPolicy is Orphan' : undefined;
}

/** The names by which two manifests can be seen to stand for the same object in Rancher. */
function rancherNamesOf({ manifest, isRole, claimedId, parameters }: ManagedResource): string[] {
  const names = [
    claimedId,
    !isRole && parameters.name && `${parameters.clusterId ?? parameters.projectId}/${parameters.name}`,
  ];
  return names.flatMap((name) => (name ? [`${manifest.kind} ${name}`] : []));
}

export const CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'crossplane-binding-edited',
    effect: 'refused',
    summary: 'A field of a managed binding changes. The provider then fails for ever, and the old grant stays.',
    remedy: 'Give the managed resource and the binding new names. Derived names do that by themselves.',
    compare: forEachKept((before, after, report, change) => {
      if (after.isRole || !updates(after)) return;
      for (const key of editedKeys(change.before, before, after)) {
        const given = quote(after.parameters[key] ?? '');
        report(
          `${FOR_PROVIDER}/${key}`,
          `the provider cannot change ${key} to ${given}, so the old grant stays; ${RENAME}`,
        );
      }
    }),
  },
  {
    id: 'crossplane-reference-repointed',
    effect: 'ineffective',
    severity: 'error',
    summary: 'A Ref or Selector now finds another role, but the binding keeps the one that it resolved first.',
    remedy: 'Give the managed resource and the binding new names.',
    compare: forEachKept((before, after, report, change) => {
      if (after.isRole || !before.writes || !after.writes || !isRepointed(change, before, after)) return;
      const { field } = linkOf(after, roleKeyOf(after.native));
      report(field, `this now finds another role, but the binding keeps its first one; ${RENAME}`);
    }),
  },
  {
    id: 'crossplane-removal-ignored',
    effect: 'ineffective',
    severity: 'error',
    summary: "A role's list is emptied or a flag is removed, and the provider keeps the live value.",
    remedy: 'Set a flag to `false`. To empty a list, replace the role with one of another name.',
    compare: forEachKept((before, after, report, change) => {
      if (!after.isRole || !updates(after)) return;
      const copiesBack = permits(after, 'LateInitialize');
      const isBuiltIn = liveFieldsOf(change.before, before)?.builtin;
      // An export of a role that is adopted as it is holds what late initialisation copied, not what anyone removed.
      const statesNoList = LISTS.every((key) => after.parameters[key] === undefined);
      if (before.manifest.exists && after.externalName && statesNoList) return;
      for (const key of isBuiltIn ? [] : LISTS) {
        if (isZero(before.parameters[key]) || !isZero(after.parameters[key])) continue;
        if (key === 'inheritedClusterRoles' && !copiesBack) continue;
        const advice = 'keep one entry, or give the managed resource a new name to replace the role';
        report(
          `${FOR_PROVIDER}/${key}`,
          `emptying ${key} revokes nothing, as the provider keeps the live list; ${advice}`,
        );
      }
      for (const key of copiesBack ? FLAGS : []) {
        if (!before.parameters[key] || after.parameters[key] !== undefined) continue;
        const grants = key === 'defaultRole' || key === 'newUserDefault' || key === 'external';
        report(
          `${FOR_PROVIDER}/${key}`,
          `removing ${key} leaves it true in Rancher; set it to false`,
          grants ? 'error' : 'warning',
        );
      }
    }),
  },
  {
    id: 'crossplane-edit-not-applied',
    effect: 'ineffective',
    keeps: () => true,
    summary:
      'An edit is to `initProvider`, or to a resource that is paused or may not update, so Rancher does not get it.',
    remedy: 'Put the value in `forProvider`, and allow `Update`.',
    compare: forEachKept((before, after, report) => {
      const [old, wanted] = [before, after].map(({ manifest }) => manifest.body.spec);
      const isEdited = (part: 'forProvider' | 'initProvider'): boolean =>
        // An export also holds what the provider filled in.
        !isDeepStrictEqual({ ...old?.[part] }, { ...(before.manifest.exists && old?.[part]), ...wanted?.[part] });
      if (!updates(after) && isEdited('forProvider')) {
        const [why, advice] = after.isPaused
          ? ['it is paused', 'resume it']
          : ['its policies lack Update', 'allow Update'];
        report(FOR_PROVIDER, `${why}, so Rancher keeps the old values; ${after.isRole ? advice : RENAME}`);
      } else if (
        wanted?.initProvider &&
        isEdited('initProvider') &&
        isDeepStrictEqual(old?.forProvider, wanted.forProvider)
      ) {
        report(
          INIT_PROVIDER,
          'initProvider applies at creation only, so Rancher keeps the old values; use forProvider',
        );
      }
    }),
  },
  {
    id: 'crossplane-left-in-rancher',
    effect: 'ineffective',
    keeps: () => true,
    summary: 'A managed resource is removed, but its policies leave the object in Rancher.',
    remedy: 'Allow `Delete` and sync that first, or delete the object in Rancher.',
    compare(change, report) {
      const removed = change.removed(...MANAGED_KINDS);
      if (removed.length === 0) return;
      const takenOver = new Set([
        ...resourcesIn(change.after).flatMap(rancherNamesOf),
        ...BINDING_KINDS.flatMap((type) => change.after.managed(type)).map(
          ({ kind, name, body }) => `${kind} ${body.clusterName ?? body.projectName}/${name}`,
        ),
      ]);
      for (const manifest of removed) {
        const resource = resourceOf(manifest);
        const why = resource && whyItStays(resource);
        if (!resource || !why || rancherNamesOf(resource).some((name) => takenOver.has(name))) continue;
        const onlyWatched = !resource.writes && !resource.isPaused;
        if (resource.isRole && (onlyWatched || counterpartOf(change.after, resource))) continue;
        const effect = resource.isRole ? 'the role stays in Rancher' : 'removing it revokes nothing';
        const severity = resource.isRole || onlyWatched ? 'warning' : 'error';
        report(
          manifest,
          '/spec',
          `${why}, so ${effect}; let it delete and sync that first, or delete it in Rancher`,
          severity,
        );
      }
    },
  },
];
