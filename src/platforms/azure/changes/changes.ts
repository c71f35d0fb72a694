import type { Change, ChangeCheck } from '../../../model/objects/change';
import { groupBy } from '../../../model/support/collections';
import { valueAt } from '../../../model/support/json';
import { isMalformed, Manifest, mention } from '../../../model/objects/manifest';
import { counted, hasPlaceholder, listed, quote } from '../../../model/support/text';
import { Assignment, assignmentsOf, toAssignment } from '../objects/assignments';
import { AZURE_KINDS, ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../kinds';
import { azureNameOf, reconcilePolicyOf } from '../objects/operator';
import { roleDefinedBy } from '../objects/roles';
import { compareGrants } from '../live/sameness';

const REPLACE = 'give the object a new name and a new azureName, so that the old one is deleted';

interface Pair {
  readonly before: Assignment;
  readonly after: Assignment;
}

function edits(change: Change): Pair[] {
  return change
    .kept(ROLE_ASSIGNMENT)
    .filter(({ before, after }) => !isMalformed(before) && !isMalformed(after))
    .map(({ before, after }) => ({
      before: toAssignment(change.before, before),
      after: toAssignment(change.after, after),
    }))
    .filter(({ after }) => after.reconcilePolicy !== 'skip');
}

function removals(change: Change): Assignment[] {
  return change.removed(ROLE_ASSIGNMENT).map((manifest) => toAssignment(change.before, manifest));
}

/** Each new object with a removed one that shares a key with it. */
function successions(change: Change, key: 'azureName' | 'grantKey'): Pair[] {
  const removed = new Map(removals(change).map((each) => [each[key], each]));
  return change.added(ROLE_ASSIGNMENT).flatMap((manifest) => {
    const after = toAssignment(change.after, manifest);
    const before = after[key] === undefined ? undefined : removed.get(after[key]);
    return before && after.reconcilePolicy !== 'skip' ? [{ before, after }] : [];
  });
}

function renamings(change: Change): Pair[] {
  return successions(change, 'grantKey').filter(
    ({ before, after }) => !after.azureName || before.azureName !== after.azureName,
  );
}

function isEdited(before: Manifest, after: Manifest, field: string): boolean {
  const [old, now] = [before, after].map(({ body }) => valueAt(body, field) ?? '');
  return old !== now && !hasPlaceholder(old) && !hasPlaceholder(now);
}

/** The parts of a grant that an edit changes without the webhook noticing, by field. */
function editedParts(change: Change, { before, after }: Pair, certainty: 'differing' | 'unclear'): Map<string, string> {
  const parts = compareGrants(change.after.config, before, after)[certainty];
  const has = (...fields: string[]): boolean =>
    fields.some((field) => isEdited(before.manifest, after.manifest, `/spec/${field}`));
  const isCertain = certainty === 'differing';
  const edited = new Map<string, string>();
  if (
    parts.includes('role') &&
    (isCertain || has(...['armId', 'name', 'wellKnownName'].map((each) => `roleDefinitionReference/${each}`)))
  ) {
    edited.set('/spec/roleDefinitionReference', `role (from ${quote(before.role.name)} to ${quote(after.role.name)})`);
  }
  if (
    parts.includes('principal') &&
    (isCertain || has('principalId', 'principalIdFromConfig/name', 'principalIdFromConfig/key'))
  ) {
    const field = after.principal.configMap ? '/spec/principalIdFromConfig' : '/spec/principalId';
    edited.set(field, `principal (from ${before.principal.text} to ${after.principal.text})`);
  }
  if (!isCertain) return edited;
  if (has('owner/group', 'owner/kind') && !has('owner/name', 'owner/armId')) {
    edited.set('/spec/owner', `scope (from ${before.scope.text} to ${after.scope.text})`);
  }
  const [oldIdentity, newIdentity] = [before, after].map(
    ({
      manifest: {
        body: { spec },
      },
    }) => {
      const reference = spec?.delegatedManagedIdentityResourceReference;
      return (spec?.delegatedManagedIdentityResourceId ?? reference?.armId ?? reference?.name)?.toLowerCase();
    },
  );
  if (oldIdentity !== newIdentity) edited.set('/spec', 'delegated identity');
  return edited;
}

export const AZURE_CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'azure-immutable-field',
    effect: 'refused',
    summary: "`azureName` or the owner changes, even in case alone, which ASO's webhook refuses.",
    remedy: 'Undo the edit, or give the object a new name.',
    compare(change, report) {
      for (const { before, after } of change.kept(...AZURE_KINDS)) {
        if (isMalformed(before) || isMalformed(after)) continue;
        const fields = ['/spec/owner/name', '/spec/owner/armId'].filter((field) => isEdited(before, after, field));
        const [old, now] = [before, after].map(({ body }) => body.spec?.azureName);
        const effective = old || azureNameOf(change.before.config, before);
        // Where Git drops the field the default returns, but the default that an export shows was never Git's to drop.
        const next =
          now || (old && !before.exists ? azureNameOf(change.after.config, { ...after, live: undefined }) : undefined);
        if (effective && next && effective !== next && !hasPlaceholder(effective + next))
          fields.push('/spec/azureName');
        for (const field of fields) {
          const name = field.slice(1).replaceAll('/', '.');
          report(after, field, `${name} cannot change once the resource exists; undo the edit, or ${REPLACE}`);
        }
      }
    },
  },
  {
    id: 'azure-old-grant-stays',
    effect: 'ineffective',
    severity: 'error',
    summary:
      'The role, principal or scope of an assignment is edited in place. The apply succeeds and the old grant stays live.',
    remedy: 'Replace the object with one of a new name and GUID, as the constructs do by default.',
    compare(change, report) {
      for (const pair of edits(change)) {
        for (const [field, part] of editedParts(change, pair, 'differing')) {
          report(
            pair.after.manifest,
            field,
            `Azure cannot change the ${part}, so the old grant stays live; ${REPLACE}`,
          );
        }
      }
    },
  },
  {
    id: 'azure-edit-unclear',
    effect: 'unanalysed',
    severity: 'warning',
    summary: 'A role or principal is written in a new way, and it is not known whether it is the same one.',
    remedy: 'If it is another, replace the object.',
    compare(change, report) {
      for (const pair of edits(change)) {
        for (const [field, part] of editedParts(change, pair, 'unclear')) {
          report(
            pair.after.manifest,
            field,
            `if this changes the ${part}, the old grant stays live; in that case ${REPLACE}`,
          );
        }
      }
    },
  },
  {
    id: 'azure-condition-removed',
    effect: 'advice',
    severity: 'warning',
    summary: 'A condition is removed. ASO then omits the field, and Azure may keep the old condition.',
    remedy: 'Look at the assignment in Azure after the sync, or replace the object.',
    compare(change, report) {
      for (const { before, after } of edits(change)) {
        if (!before.condition || after.manifest.body.spec?.condition !== undefined) continue;
        report(
          after.manifest,
          '/spec/condition',
          'the condition is removed, but Azure may keep it; look at the assignment after the sync',
        );
      }
    },
  },
  {
    id: 'azure-successor-refused',
    effect: 'refused',
    summary: 'A new assignment has the GUID of a removed one and another grant, or repeats one that stays in Azure.',
    remedy: 'A new grant needs a new `azureName`. The same grant needs the old one.',
    compare(change, report) {
      for (const { before, after } of successions(change, 'azureName')) {
        const { differing } = compareGrants(change.after.config, before, after);
        if (differing.length === 0) continue;
        const fault = `it takes the GUID of ${mention(before.manifest)} for another ${listed(differing)}`;
        report(
          after.manifest,
          '/spec/azureName',
          `${fault}, which Azure refuses while that exists; give it a new azureName`,
        );
      }
      for (const { before, after } of renamings(change)) {
        if (before.reconcilePolicy === 'manage') continue;
        const fault = `${mention(before.manifest)} leaves the same grant in Azure, which refuses a second`;
        report(after.manifest, '/spec', `${fault}; adopt it with azureName ${before.azureName ?? 'set to its GUID'}`);
      }
    },
  },
  {
    id: 'azure-grant-interrupted',
    effect: 'risk',
    summary: 'An assignment is renamed or moved, so the access lapses until ASO makes it again.',
    remedy:
      'Keep the name. Or first sync the old object with `detach-on-delete`, then move it and keep its `azureName`.',
    compare(change, report) {
      for (const { before, after } of successions(change, 'azureName')) {
        if (
          before.reconcilePolicy !== 'manage' ||
          compareGrants(change.after.config, before, after).differing.length > 0
        )
          continue;
        const fault = `it keeps the GUID of ${mention(before.manifest)}, so pruning that deletes the grant until the next resync`;
        report(
          after.manifest,
          '/spec/azureName',
          `${fault}; first sync the old object with reconcile-policy detach-on-delete`,
        );
      }
      for (const { before, after } of renamings(change)) {
        if (before.reconcilePolicy !== 'manage') continue;
        const fault = `it repeats the grant of ${mention(before.manifest)} under a new GUID, which Azure refuses until that is pruned`;
        report(after.manifest, '/spec', `${fault}; to avoid a gap in access, keep the old name and azureName`);
      }
    },
  },
  {
    id: 'azure-removal-keeps-grant',
    effect: 'ineffective',
    severity: 'error',
    summary: 'An assignment is removed under `skip` or `detach-on-delete`, so the grant stays in Azure.',
    remedy: 'To revoke it, first sync it with `manage`. To hand it over, move its manifest to an `existing` folder.',
    compare(change, report) {
      const remaining = new Set(
        assignmentsOf(change.after).flatMap(({ grantKey, azureName }) => [grantKey, azureName]),
      );
      remaining.delete(undefined);
      for (const { manifest, reconcilePolicy, grantKey, azureName } of removals(change)) {
        if (reconcilePolicy === 'manage' || remaining.has(grantKey) || remaining.has(azureName)) continue;
        const advice = "first sync it with 'manage', or list it under 'existing' if it is meant to stay";
        report(
          manifest,
          '/metadata/annotations',
          `under ${quote(reconcilePolicy)}, removing it leaves the grant in Azure; ${advice}`,
        );
      }
    },
  },
  {
    id: 'azure-removed-role-in-use',
    effect: 'refused',
    summary: 'A custom role is removed while assignments still use it, which Azure refuses.',
    remedy: 'Remove the assignments too, or keep the role.',
    compare(change, report) {
      const removed = change.removed(ROLE_DEFINITION);
      if (removed.length === 0) return;
      // An assignment names its role by GUID or as an object, and only the old estate can resolve the object.
      const detached = removals(change).filter(({ reconcilePolicy }) => reconcilePolicy !== 'manage');
      const dangling = assignmentsOf(change.after).filter(({ role }) => !role.definition);
      const users = groupBy(
        [...dangling.map(({ manifest }) => toAssignment(change.before, manifest)), ...detached],
        ({ role }) => role.key,
      );
      for (const definition of removed) {
        const [first, ...more] = users.get(roleDefinedBy(change.before, definition).key) ?? [];
        if (!first || reconcilePolicyOf(change.before, definition) !== 'manage') continue;
        const others = more.length > 0 ? ` and ${counted(more.length, 'other')}` : '';
        const fault = `the role is still assigned by ${mention(first.manifest)}${others}, so Azure refuses to delete it`;
        report(definition, '', `${fault}; remove the assignments too, or keep the role`);
      }
    },
  },
];
