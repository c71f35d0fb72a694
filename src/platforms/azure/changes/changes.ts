import type { Change, ChangeCheck, Kept } from '../../../model/objects/change';
import { groupBy } from '../../../model/support/collections';
import { isChecked, isMalformed, mention } from '../../../model/objects/manifest';
import { counted, listed, quote } from '../../../model/support/text';
import { isListed } from '../live/listed';
import { Assignment, assignmentsOf, toAssignment } from '../objects/assignments';
import { AZURE_KINDS, ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../kinds';
import { reconcilePolicyOf } from '../objects/operator';
import { roleDefinedBy } from '../objects/roles';
import { compareGrants } from '../live/sameness';
import { RESOURCE_KINDS } from '../resource-kinds';
import { AZURE_NAME, editedOwnerFields, isEdited, nameEditOf } from './write-once';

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

/** The objects of every kind of ASO that stay. */
function keptObjects(change: Change): Kept[] {
  return change
    .kept<unknown>(...AZURE_KINDS, ...RESOURCE_KINDS)
    .filter(({ before, after }) => !isMalformed(before) && !isMalformed(after) && !isListed(after));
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
      for (const pair of keptObjects(change)) {
        const { after } = pair;
        const advice = `undo the edit, or ${isChecked(after) ? REPLACE : 'give the object a new name, which replaces the resource'}`;
        for (const field of editedOwnerFields(pair)) {
          const name = field.slice(1).replaceAll('/', '.');
          report(after, field, `${name} cannot change once the resource exists; ${advice}`);
        }
        const edit = nameEditOf(change, pair);
        if (edit?.isCertain)
          report(after, AZURE_NAME, `${edit.text}, which ASO refuses once the resource exists; ${advice}`);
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
    summary:
      'A role, a principal or `azureName` is written in a new way, and it is not known whether it is the same one.',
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
      for (const pair of keptObjects(change)) {
        const edit = nameEditOf(change, pair);
        if (!edit || edit.isCertain) continue;
        const message = `${edit.text}; ASO refuses that unless they are the same, so compare it with the live object`;
        report(pair.after, AZURE_NAME, message, 'note');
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
