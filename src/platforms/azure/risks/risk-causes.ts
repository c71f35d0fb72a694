import { getOrAdd } from '../../../model/support/collections';
import { Estate } from '../../../model/objects/estate';
import { labelOf } from '../../../model/objects/manifest';
import { Causes } from '../../../model/access/risk-causes';
import { expandRow, Row } from '../../../model/access/row';
import { quote } from '../../../model/support/text';
import { describeSubject } from '../../common/subjects';
import { ASSIGN } from '../conditions/operations';
import { describeDelegation, overlookedAssigner } from '../access/delegation';
import { ActionHazard, actionHazards, kindOfScope } from './hazards';
import { ROLE_DEFINITION } from '../kinds';
import { ASSIGN_ROLES } from './risks';
import { roleDefinedBy } from '../objects/roles';
import type { AzureRight } from '../access/rows';
import { describeScope } from '../access/scope-asked';
import { opaqueScope, Scope } from '../arm/scopes';

function describeLimit({ delegation }: AzureRight, { action, risk, isLimited }: ActionHazard, scope: Scope): string {
  if (!delegation || action !== ASSIGN.action) return isLimited ? ', as far as a condition allows' : '';
  const roles = describeDelegation(delegation);
  if (risk !== ASSIGN_ROLES) return `, namely ${roles}`;
  const assigner = overlookedAssigner(delegation, scope);
  const reason = assigner ? `and ${quote(assigner.name)} can assign any role` : 'which limits nothing';
  return `, since the condition allows ${roles}, ${reason}`;
}

/** Reports each Azure hazard on the custom role that holds it, or else on the assignment. */
export function addActionCauses(estate: Estate, rows: readonly Row<Scope, AzureRight>[], causes: Causes): void {
  const known = new Map<AzureRight, Map<string, ActionHazard[]>>();
  const assigned = new Set<unknown>();
  for (const { rights, place, binding, role, subject } of rows.flatMap(expandRow)) {
    for (const right of rights) {
      const byScope = getOrAdd(known, right, () => new Map<string, ActionHazard[]>());
      const holder = right.holder?.isManaged ? right.holder : undefined;
      const definition = right.isAccessPolicy ? undefined : holder;
      assigned.add(definition);
      const source = (hazard: ActionHazard): string => {
        if (definition) return quote(hazard.action);
        return `${right.isAccessPolicy ? 'the access policy' : quote(role)} for ${describeSubject(estate, subject)}`;
      };
      const key = right.conditions.length > 0 ? place.key : kindOfScope(place);
      const placed = getOrAdd(byScope, key, () => actionHazards(right, place)).map((hazard) => ({
        ...hazard,
        source: () => source(hazard),
        where: () =>
          `in ${describeScope(estate, place)}${describeLimit(right, hazard, place)}${definition ? `, through ${labelOf(binding)}` : ''}`,
      }));
      causes.add(holder ?? binding, (holder && right.field) ?? '/spec/roleDefinitionReference', placed);
    }
  }

  for (const definition of estate.managed(ROLE_DEFINITION)) {
    const { permissions = [], isCustom } = roleDefinedBy(estate, definition);
    if (assigned.has(definition) || !isCustom) continue;
    permissions.forEach((permission, index) => {
      const placed = actionHazards({ permission, conditions: [] }, opaqueScope('')).map((hazard) => ({
        ...hazard,
        // A condition on the assignment may yet limit it.
        isLimited: true,
        source: () => quote(hazard.action),
        where: () => 'wherever the role is assigned',
      }));
      causes.add(definition, `/spec/permissions/${index}`, placed);
    });
  }
}
