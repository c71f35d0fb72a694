import type { Check } from '../../../model/findings/check';
import { getOrAdd, groupBy, once } from '../../../model/support/collections';
import { pointer } from '../../../model/support/json';
import { mention } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { coversActions, everythingBut, LISTS, otherPlane, Permission, PLANES, uncoveredAction } from '../arm/actions';
import { Assignment, assignmentsOf } from '../objects/assignments';
import { doubtAboutAction, ListedAction } from '../arm/doubtful-actions';
import type { DefinitionSpec } from '../kinds';
import { operationsIn } from '../arm/operations';
import { AzureRole, roleDefinedBy } from '../objects/roles';
import { keysAbove, scopeContains } from '../arm/scopes';
import { forEachAssignment, forEachDefinition } from './each';
import { ROLE_FIELD } from './references';

interface Entry extends ListedAction {
  readonly field: string;
  readonly block: Permission;
}

function entriesOf({ permissions = [] }: DefinitionSpec): Entry[] {
  return permissions.flatMap((block, blockIndex) =>
    PLANES.flatMap((plane) =>
      (['granted', 'excluded'] as const).flatMap((role) =>
        (block[LISTS[plane][role]] ?? []).map((action, index) => {
          const field = pointer('spec', 'permissions', blockIndex, LISTS[plane][role], index);
          return { action, field, plane, role, block };
        }),
      ),
    ),
  );
}

/** An action that `role` would grant but for an exclusion, and that `other` grants. */
function restoredAction(role: AzureRole, other: AzureRole): string | undefined {
  const own = role.permissions ?? [];
  const wanted = other.permissions?.filter(({ condition }) => !condition) ?? [];
  for (const plane of PLANES) {
    const granted = own.flatMap((block) => block[LISTS[plane].granted] ?? []);
    const action = uncoveredAction([...own, everythingBut(granted, plane)], wanted, plane);
    if (action !== undefined) return action;
  }
  return undefined;
}

export const PERMISSION_CHECKS: readonly Check[] = [
  {
    id: 'azure-invalid-action',
    effect: 'refused',
    summary: 'An action has more than one wildcard, or is listed on the wrong plane.',
    remedy: 'Use one `*`. List data actions under `dataActions`, and the others under `actions`.',
    run: forEachDefinition((spec, report, estate) => {
      for (const { action, field, plane, role } of entriesOf(spec)) {
        const other = otherPlane(plane);
        if (action.indexOf('*') !== action.lastIndexOf('*')) {
          report(
            field,
            `${quote(action)} has more than one '*', which Azure refuses; write several actions with one each`,
          );
        } else if (operationsIn(estate).planeOf(action) === other) {
          report(field, `${quote(action)} is a ${other} action; move it to ${LISTS[other][role]}`);
        }
      }
    }),
  },
  {
    id: 'azure-doubtful-action',
    effect: 'advice',
    severity: 'warning',
    summary:
      "An action is oddly formed, is not among its provider's operations, or is a pattern that matches none on its plane.",
    remedy: 'Compare it with `az provider operation show`. Azure refuses an action that does not exist.',
    run: forEachDefinition((spec, report, estate) => {
      for (const entry of entriesOf(spec)) {
        const doubt = doubtAboutAction(operationsIn(estate), entry);
        if (doubt) report(entry.field, `${quote(entry.action)} ${doubt}`);
      }
    }),
  },
  {
    id: 'azure-role-grants-nothing',
    effect: 'ineffective',
    summary: 'A custom role grants no action. An exclusion only narrows its own role, and denies nothing.',
    remedy: 'List what the role grants under `actions` or `dataActions`.',
    run: forEachDefinition((_spec, report, estate, definition) => {
      const { permissions, isCustom } = roleDefinedBy(estate, definition);
      if (!isCustom || !permissions || !PLANES.every((plane) => coversActions([], permissions, plane))) return;
      report(
        '/spec/permissions',
        'the role grants nothing, and exclusions do not deny what other roles grant; list its actions',
      );
    }),
  },
  {
    id: 'azure-idle-exclusion',
    effect: 'ineffective',
    summary: 'An exclusion overlaps nothing that its role grants on the same plane.',
    remedy: 'Correct it, move it to the other plane, or remove it.',
    run: forEachDefinition((spec, report) => {
      const entries = entriesOf(spec);
      if (entries.every(({ role }) => role === 'excluded')) return;
      for (const { action, field, plane, role, block } of entries) {
        if (role === 'granted') continue;
        const { granted } = LISTS[plane];
        if (block[granted]?.some(hasPlaceholder)) continue;
        if (!coversActions([everythingBut(block[granted] ?? [], plane)], [{ [granted]: [action] }], plane)) continue;
        report(field, `${quote(action)} excludes nothing that ${granted} grants; correct it or remove it`);
      }
    }),
  },
  {
    id: 'azure-exclusion-undone',
    effect: 'ineffective',
    summary:
      'The principal gets an action that its custom role excludes through another assignment at that scope or above.',
    remedy: 'Narrow or remove the other assignment. An exclusion is not a deny.',
    run(estate, report) {
      const placeOf = ({ principal }: Assignment, scopeKey: string): string => `${principal.key}\0${scopeKey}`;
      const unconditioned = once(() =>
        groupBy(
          assignmentsOf(estate).filter(({ condition, grantKey }) => grantKey && !condition),
          (each) => placeOf(each, each.scope.level === 'managementGroup' ? '' : each.scope.key),
        ),
      );
      const restored = new Map<string, { action?: string }>();
      forEachAssignment((assignment, reportHere) => {
        const { role, scope } = assignment;
        if (!role.isCustom || !role.permissions?.some((each) => each.notActions?.length || each.notDataActions?.length))
          return;
        for (const other of ['', ...keysAbove(scope)].flatMap(
          (key) => unconditioned().get(placeOf(assignment, key)) ?? [],
        )) {
          if (other.role === role || scopeContains(estate.config, other.scope, scope) !== 'yes') continue;
          const { action } = getOrAdd(restored, `${role.key}\0${other.role.key}`, () => ({
            action: restoredAction(role, other.role),
          }));
          if (action === undefined) continue;
          const fault = `${quote(role.name)} excludes ${quote(action)}, but ${mention(other.manifest)} grants it to the same principal`;
          return reportHere(ROLE_FIELD, `${fault}; an exclusion is not a deny, so narrow that assignment`);
        }
      })(estate, report);
    },
  },
];
