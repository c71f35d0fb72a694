import { getOrAdd, memoized } from '../../../model/support/collections';
import type { Domain } from '../../../model/access/domain';
import { DEPENDS_ON_CONDITION, Doubt, doubtOf, mostCertain } from '../../../model/access/doubt';
import { InputError } from '../../../model/support/errors';
import { Estate } from '../../../model/objects/estate';
import type { PlacedRights } from '../../../model/access/grant';
import type { Guard, GuardedUse, GuardMatcher } from '../../../model/access/guard';
import { firstOverlap, guardedUse } from '../../../model/access/guarded-use';
import type { GuardedAccess, PlaceSelector } from '../../../model/config/guardrails';
import { entriesLabelled } from '../../../model/config/inventory';
import { labelOf, Manifest } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { LISTS, permittedAction, Plane, PLANES } from '../arm/actions';
import { doubtAboutAction } from '../arm/doubtful-actions';
import { kindOfScope } from '../risks/hazards';
import { DefinitionManifest, ROLE_DEFINITION } from '../kinds';
import { operationsIn, OperationTable } from '../arm/operations';
import { actsOnlyOutside } from '../arm/resource-types';
import { beyondConditions, rightAllows, whyUnknown } from './rights';
import { roleDefinedBy } from '../objects/roles';
import { AzureRequest, AzureRight, EVERY_ACTION } from './rows';
import { scopeNamed } from './scope-asked';
import { opaqueScope, Scope } from '../arm/scopes';
import { vaultAccepts } from '../objects/vault-models';

const isAzure = ({ azureScope, subscriptionLabels }: PlaceSelector): boolean =>
  Boolean(azureScope ?? subscriptionLabels);

function scopesSelected(estate: Estate, selectors: readonly PlaceSelector[]): Scope[] {
  return selectors.filter(isAzure).flatMap(({ azureScope, subscriptionLabels, ...others }) => {
    if (Object.keys(others).length > 0 || (azureScope && subscriptionLabels)) {
      throw new InputError(
        'a place with azureScope or subscriptionLabels can hold nothing else; list each place by itself',
      );
    }
    const subscriptions = Object.entries(estate.config.azure?.subscriptions ?? {});
    const names = azureScope
      ? [azureScope]
      : entriesLabelled('subscription', subscriptions, subscriptionLabels ?? {}).map(([name]) => name);
    return names.map((name) => scopeNamed(estate, name));
  });
}

function requireSound(operations: OperationTable, action: string, plane: Plane): void {
  const refuse = (fault: string): never => {
    throw new InputError(`its action ${quote(action)} ${fault}`);
  };
  if (action.split('*').length > 2) refuse("has more than one '*'; split it");
  const known = operations.planeOf(action);
  if (known && known !== plane) refuse(`belongs under ${LISTS[known].granted}`);
  const fault = doubtAboutAction(operations, { action, plane, role: 'granted' });
  if (fault) refuse(fault);
}

export function azureGuard(estate: Estate, guardrail: GuardedAccess): Guard<Scope, AzureRight> {
  const { actions = [], dataActions = [], places = [] } = guardrail;
  for (const plane of PLANES) {
    for (const action of guardrail[LISTS[plane].granted] ?? []) requireSound(operationsIn(estate), action, plane);
  }
  const rights =
    actions.length + dataActions.length > 0 ? [{ permission: { actions, dataActions }, conditions: [] }] : [];
  return { rights, places: scopesSelected(estate, places) };
}

/** In a vault that uses access policies, only those can give its data actions. */
function splitForAccessPolicies({ permission: { actions, dataActions } }: AzureRight): AzureRight[] {
  return [
    { permission: { actions }, conditions: [] },
    { permission: { dataActions }, conditions: [], isAccessPolicy: true },
  ];
}

export function azureDemands({ rights, places }: Guard<Scope, AzureRight>): PlacedRights<Scope, AzureRight>[] {
  if (places.length === 0) throw new InputError('it has actions, so it needs an Azure scope among its places');
  return places.map((place) => ({
    place,
    rights: place.vaultModel === 'policies' ? rights.flatMap(splitForAccessPolicies) : rights,
  }));
}

export function permissionsOfRole(estate: Estate, role: Manifest): AzureRight[] | undefined {
  if (role.type !== ROLE_DEFINITION) return undefined;
  const { permissions } = roleDefinedBy(estate, role as DefinitionManifest);
  if (permissions) return permissions.map((permission) => ({ permission, conditions: [], holder: role }));
  const doubt = doubtOf('unknown-rules', role, `the permissions of ${labelOf(role)} are not known`);
  return [{ permission: EVERY_ACTION, conditions: [], doubt }];
}

/** A request that a held right and a guarded one both allow. */
interface SharedAction {
  readonly right: AzureRight;
  readonly request: AzureRequest;
  readonly doubt?: Doubt;
}

function sharedAction(
  held: readonly AzureRight[],
  guarded: readonly AzureRight[],
  scope: Scope,
): SharedAction | undefined {
  const found: SharedAction[] = [];
  for (const right of held) {
    for (const plane of PLANES) {
      const patterns = guarded.flatMap(({ permission, doubt }) =>
        (permission[LISTS[plane].granted] ?? []).map((pattern) => ({ pattern, doubt })),
      );
      for (const { pattern, doubt } of patterns) {
        const action =
          permittedAction([beyondConditions(right, [])], [pattern], plane) ??
          permittedAction([right.permission], [pattern], plane);
        if (action === undefined || actsOnlyOutside(pattern, scope)) continue;
        const request = { action, plane };
        const answer = rightAllows(right, request, scope);
        if (vaultAccepts(right, request, scope) === 'no') continue;
        // A condition that stops one action may let another of the pattern through.
        if (answer === 'no' && !pattern.includes('*')) continue;
        const open = answer === 'yes' ? undefined : (whyUnknown(right, request, scope) ?? DEPENDS_ON_CONDITION);
        found.push({ right, request, doubt: right.doubt ?? doubt ?? open });
      }
    }
  }
  return mostCertain(found);
}

export function azureMatcher(
  estate: Estate,
  domain: Domain<Scope, AzureRight, AzureRequest>,
  guard: Guard<Scope, AzureRight>,
): GuardMatcher<Scope, AzureRight> {
  const withoutConditions = memoized((rights: readonly AzureRight[]) =>
    sharedAction(
      rights.map((right) => (right.conditions.length > 0 ? { ...right, conditions: [] } : right)),
      guard.rights,
      opaqueScope(''),
    ),
  );
  const known = memoized((_: readonly AzureRight[]) => new Map<string, { shared?: SharedAction }>());
  const inKindOfScope = (rights: readonly AzureRight[], scope: Scope): SharedAction | undefined =>
    getOrAdd(known(rights), kindOfScope(scope), () => ({ shared: sharedAction(rights, guard.rights, scope) })).shared;
  return {
    mayMatch: (rights) => withoutConditions(rights) !== undefined,
    match(rights, scope) {
      const hasConditions = rights.some(({ conditions }) => conditions.length > 0);
      const uses: GuardedUse<AzureRight>[] = [];
      for (const place of guard.places.length > 0 ? guard.places : [scope]) {
        const overlap = firstOverlap([place], (each) => domain.overlaps(estate, scope, each));
        if (!overlap) continue;
        const at = { ...scope, vaultModel: scope.vaultModel ?? place.vaultModel };
        const shared = hasConditions ? sharedAction(rights, guard.rights, at) : inKindOfScope(rights, at);
        if (!shared) continue;
        const use = guardedUse(estate, domain, shared, scope, overlap);
        if (!use.doubt) return use;
        uses.push(use);
      }
      return uses[0];
    },
  };
}
