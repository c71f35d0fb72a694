import type { Excess } from '../../../model/access/domain';
import { Doubt, doubtOf } from '../../../model/access/doubt';
import { Answer, both } from '../../../model/access/grant';
import { abridged } from '../../../model/support/text';
import { coversActions, LISTS, Permission, permits, Plane, PLANES, uncoveredAction } from '../arm/actions';
import { actionsOf } from '../conditions/operations';
import { canonicalCondition, guardedActions, judgeCondition, tidyCondition } from '../conditions/reach';
import { describeDelegation, testsFor } from './delegation';
import { DELEGATING, delegationExcess, INCOMPARABLE } from './delegation-excess';
import type { AzureRequest, AzureRight } from './rows';
import type { Scope } from '../arm/scopes';
import { vaultAccepts } from '../objects/vault-models';

/** What a right allows whatever those of its conditions say that are not among `shared`. */
export function beyondConditions({ permission, conditions }: AzureRight, shared: readonly string[]): Permission {
  const guarded = conditions
    .filter((each) => !shared.includes(canonicalCondition(each)))
    .flatMap((each) => guardedActions(each) ?? ['*']);
  if (guarded.length === 0) return permission;
  const { notActions = [], notDataActions = [] } = permission;
  return { ...permission, notActions: [...notActions, ...guarded], notDataActions: [...notDataActions, ...guarded] };
}

export function excessOf(all: readonly AzureRight[], wanted: AzureRight): Excess<AzureRight, AzureRequest>[] {
  // A vault that uses access policies ignores roles, so no role makes up for a policy.
  const owners = wanted.isAccessPolicy ? all.filter(({ isAccessPolicy }) => isAccessPolicy) : all;
  const delegated = delegationExcess(owners, wanted);
  if (!delegated) return excessOfActions(owners, wanted);
  const compared: AzureRight = { permission: { actions: actionsOf(DELEGATING) }, conditions: [] };
  const others = excessOfActions([...owners, compared], wanted);
  return [...delegated, ...others.map(({ right, example }) => ({ right: withoutDelegating(right), example }))];
}

/** The other actions of a right whose delegation is reported apart. */
function withoutDelegating(right: AzureRight): AzureRight {
  const { permission } = right;
  const granted = actionsOf(DELEGATING).filter((action) => permits(permission, action, 'control'));
  if (granted.length === 0) return { ...right, delegation: undefined };
  const notActions = [...(permission.notActions ?? []), ...granted];
  return { ...right, delegation: undefined, permission: { ...permission, notActions } };
}

function excessOfActions(owners: readonly AzureRight[], wanted: AzureRight): Excess<AzureRight, AzureRequest>[] {
  const certain = owners.map((owner) => beyondConditions(owner, wanted.conditions.map(canonicalCondition)));
  const possible = owners.map(({ permission }) => permission);
  const unconditional = beyondConditions(wanted, []);
  return PLANES.flatMap((plane) => {
    const { granted, excluded } = LISTS[plane];
    const only = (patterns: readonly string[]): Permission => ({
      [granted]: patterns,
      [excluded]: wanted.permission[excluded],
    });
    const patterns = (wanted.permission[granted] ?? []).filter(
      (pattern) => !coversActions(certain, [only([pattern])], plane),
    );
    if (patterns.length === 0) return [];
    // The best example holds on no condition. Where both sides have different conditions, either may be the wider.
    const clear =
      uncoveredAction(possible, [unconditional], plane) ??
      uncoveredAction(certain, [unconditional], plane) ??
      uncoveredAction(possible, [only(patterns)], plane);
    const action = clear ?? uncoveredAction(certain, [only(patterns)], plane) ?? patterns[0];
    const doubt = wanted.doubt ?? (clear ? undefined : INCOMPARABLE);
    return [{ right: { ...wanted, permission: only(patterns), doubt }, example: { action, plane } }];
  });
}

export function rightAllows(right: AzureRight, request: AzureRequest, scope: Scope): Answer {
  const { action, plane, isPlaneGuessed, assigning } = request;
  if (isPlaneGuessed) {
    const [one, other] = PLANES.map((each) => rightAllows(right, { action, plane: each }, scope));
    return one === other ? one : 'unknown';
  }
  if (!permits(right.permission, action, plane)) return 'no';
  if (assigning) {
    const tests = testsFor(right.conditions, { action }, assigning.roleGuid);
    if (typeof tests === 'boolean') return tests ? 'yes' : 'no';
  }
  const answers = right.conditions.map((condition) => judgeCondition(condition, action, scope));
  return answers.reduce(both, vaultAccepts(right, request, scope));
}

export function planeDoubt(action: string, plane: Plane): Doubt {
  const advice = "give --plane, or list the output of 'az provider operation list' under 'existing'";
  return doubtOf('not-analysed', action, `it is allowed if it is a ${plane} action, which is not known (${advice})`);
}

/** Why `rightAllows` answers unknown, where a condition is not the cause. */
export function whyUnknown(right: AzureRight, request: AzureRequest, scope: Scope): Doubt | undefined {
  const { action, isPlaneGuessed } = request;
  const planes = PLANES.filter((plane) => permits(right.permission, action, plane));
  if (isPlaneGuessed && planes.length === 1) return planeDoubt(action, planes[0]);
  if (vaultAccepts(right, request, scope) !== 'unknown') return undefined;
  return doubtOf('placeholder', scope.key, 'the input does not tell whether the vault uses roles or access policies');
}

/** @param isWhole Name every action, and print each condition. */
export function describeRight({ permission, conditions, delegation }: AzureRight, isWhole = false): string {
  const list = (actions: readonly string[]): string => (isWhole ? actions.join(', ') : abridged(actions));
  const planes: string[] = [];
  for (const plane of PLANES) {
    const [granted = [], excluded = []] = [permission[LISTS[plane].granted], permission[LISTS[plane].excluded]];
    const exceptions = excluded.length > 0 ? ` except ${list(excluded)}` : '';
    if (granted.length > 0) planes.push(`${plane === 'data' ? 'data ' : ''}actions ${list(granted)}${exceptions}`);
  }
  const actions = planes.join('; ');
  if (conditions.length === 0) return actions;
  const roles = delegation ? `, for ${describeDelegation(delegation, isWhole)}` : '';
  if (!isWhole) return `${actions}, under a condition${roles}`;
  return `${actions}${roles}, under the condition ${conditions.map(tidyCondition).join(', and under ')}`;
}
