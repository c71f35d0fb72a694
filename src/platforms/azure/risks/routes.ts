import { DEPENDS_ON_CONDITION, Doubt, doubtOf } from '../../../model/access/doubt';
import type { PlacedRights } from '../../../model/access/grant';
import type { Route } from '../../../model/access/guard';
import { quote } from '../../../model/support/text';
import { ASSIGN } from '../conditions/operations';
import { describeDelegation, OTHER_ROLE, testsFor } from '../access/delegation';
import { ActionHazard, actionHazards } from './hazards';
import { ASSIGN_ROLES, DELEGATE_ROLES } from './risks';
import { AzureRight, EVERY_ACTION, rightOf } from '../access/rows';
import { opaqueScope, Scope } from '../arm/scopes';

/** What the holder of a hazard can give themselves. */
function rightsOpenedBy(
  right: AzureRight,
  { risk, action, isLimited }: ActionHazard,
  scope: Scope,
  seen: Set<string>,
): AzureRight[] {
  const { opens } = risk;
  if (!opens) return [];
  const { delegation, conditions } = right;
  const [provider, type] = action.split('/');
  const permission = opens === 'everything' ? EVERY_ACTION : { dataActions: [`${provider}/${type}/*`] };
  const all = { permission, conditions: [], isAccessPolicy: opens === 'access policies' || undefined };
  if (!delegation || (risk !== ASSIGN_ROLES && risk !== DELEGATE_ROLES)) {
    return [{ ...all, doubt: isLimited ? DEPENDS_ON_CONDITION : undefined }];
  }

  // A test on the principal leaves it open whether the holder can be the one who receives the role.
  const doubtFor = (guid: string): Doubt | undefined =>
    testsFor(conditions, ASSIGN, guid) === true ? undefined : DEPENDS_ON_CONDITION;
  const given: AzureRight[] = delegation.allExcept ? [{ ...all, doubt: doubtFor(OTHER_ROLE) }] : [];
  for (const { key, name, permissions } of delegation.allowed) {
    const doubt = doubtFor(key);
    const visit = `${key} ${doubt === undefined}`;
    if (seen.has(visit)) continue;
    seen.add(visit);
    if (!permissions)
      given.push({
        ...all,
        doubt: doubtOf('unknown-rules', key, `the permissions of Azure role ${quote(name)} are not known`),
      });
    for (const block of permissions ?? []) {
      const assigned = rightOf(block, [], delegation.roles);
      const further = actionHazards(assigned, scope).flatMap((hazard) => rightsOpenedBy(assigned, hazard, scope, seen));
      given.push(...[assigned, ...further].map((each) => ({ ...each, doubt: each.doubt ?? doubt })));
    }
  }
  return given;
}

export function azureRoutes({ rights, place }: PlacedRights<Scope, AzureRight>): Route<Scope, AzureRight>[] {
  const routes: Route<Scope, AzureRight>[] = [];
  for (const right of rights) {
    for (const hazard of actionHazards({ ...right, doubt: undefined }, place)) {
      const gives = rightsOpenedBy(right, hazard, place, new Set());
      if (gives.length > 0) routes.push({ right, ability: () => abilityOf(right, hazard), place, gives });
    }
  }
  return routes;
}

function abilityOf({ delegation }: AzureRight, { risk, action }: ActionHazard): string {
  return delegation && action === ASSIGN.action ? `assign ${describeDelegation(delegation)}` : risk.ability;
}

export function mayOpenAzureRoutes(rights: readonly AzureRight[]): boolean {
  const unconditional = rights.map((right) => ({ ...right, conditions: [], delegation: undefined }));
  return azureRoutes({ rights: unconditional, place: opaqueScope('') }).length > 0;
}
