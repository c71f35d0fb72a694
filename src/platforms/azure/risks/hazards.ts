import { Hazard, Reach } from '../../../model/access/risk';
import { LISTS, Permission, Plane, PLANES } from '../arm/actions';
import { isUnlimited } from '../access/delegation';
import { canActAt, typePathOf } from '../arm/resource-types';
import { rightAllows } from '../access/rights';
import { ActionRisk, AKS_USER_CREDENTIAL, ASSIGN_ROLES, AZURE_RISKS, DELEGATE_ROLES } from './risks';
import type { AzureRight } from '../access/rows';
import type { Scope } from '../arm/scopes';

export function reachOfScope({ level }: Scope): Reach {
  return level === 'managementGroup' ? Reach.ESTATE : level === 'subscription' ? Reach.WHOLE : Reach.PART;
}

/** Equal for scopes in which a right without conditions has the same hazards. */
export function kindOfScope(scope: Scope): string {
  return `${reachOfScope(scope)} ${typePathOf(scope)} ${scope.vaultModel} ${scope.holdsAksWithoutEntra}`;
}

/** Managed Identity Operator spells its action with a `*` that stands for nothing. */
function withoutIdleWildcard(permission: Permission): Permission {
  const odd = permission.actions?.filter((action) => /\/\*\/assign\/action$/i.test(action)) ?? [];
  if (odd.length === 0) return permission;
  return {
    ...permission,
    actions: [...(permission.actions ?? []), ...odd.map((action) => action.replace('/*/', '/'))],
  };
}

/** A risk, with the action by which a right holds it. */
export interface ActionHazard extends Hazard {
  readonly risk: ActionRisk;
  readonly action: string;
  readonly plane: Plane;
}

/** Assigning roles under a condition is full control only if it lets the holder hand out a role that has no such limit. */
function assigningHazards({ delegation }: AzureRight, hazard: ActionHazard, scope: Scope): ActionHazard[] {
  if (!delegation) return [hazard.isLimited ? { ...hazard, risk: DELEGATE_ROLES } : hazard];
  if (isUnlimited(delegation, scope)) return [{ ...hazard, isLimited: false }];
  const assignsAny = delegation.allExcept !== undefined || delegation.allowed.length > 0;
  return assignsAny ? [{ ...hazard, risk: DELEGATE_ROLES, isLimited: true }] : [];
}

export const RISKY_ACTIONS = AZURE_RISKS.flatMap((risk) =>
  PLANES.flatMap((plane) => (risk[LISTS[plane].granted] ?? []).map((action) => ({ risk, action, plane }))),
);

export function actionHazards(right: AzureRight, scope: Scope): ActionHazard[] {
  if (right.doubt) return [];
  const granted = { ...right, permission: withoutIdleWildcard(right.permission) };
  const hazards: ActionHazard[] = [];
  for (const { risk, action, plane } of RISKY_ACTIONS) {
    const answer = rightAllows(granted, { action, plane }, scope);
    if (answer === 'no' || !canActAt(action, plane, scope)) continue;
    // A vault that uses roles ignores whatever is written into its access policies.
    if (risk.opens === 'access policies' && scope.vaultModel === 'roles') continue;
    if (risk === AKS_USER_CREDENTIAL && !scope.holdsAksWithoutEntra) continue;
    const hazard = { risk, action, plane, reach: reachOfScope(scope), isLimited: answer === 'unknown' };
    hazards.push(...(risk === ASSIGN_ROLES ? assigningHazards(right, hazard, scope) : [hazard]));
  }
  return hazards;
}
