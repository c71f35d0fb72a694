import { unique } from '../../../model/support/collections';
import type { JsonObject } from '../../../model/support/json';
import { abridged, listed, quote } from '../../../model/support/text';
import { Permission, permits } from '../arm/actions';
import { isNeverSupplied } from '../conditions/attributes';
import { ABSENT } from '../conditions/evaluate';
import { ASSIGN, ASSIGNMENTS, Operation } from '../conditions/operations';
import { parseCondition } from '../conditions/parse';
import { residueOf } from '../conditions/residue';
import { Attribute, comparisonsOf, Expression, joined, literalsOf } from '../conditions/syntax';
import { dashedGuid } from '../conditions/values';
import type { AzureRole } from '../objects/roles';
import type { Scope } from '../arm/scopes';

/** Stands for every role that no condition names. */
export const OTHER_ROLE = 'ffffffff-ffff-ffff-ffff-ffffffffffff';
/** Owner, User Access Administrator and RBAC Administrator: the built-in roles that can assign any role. */
const UNLIMITED_ASSIGNERS = [
  '8e3af657-a8ff-443c-a75c-2fe8c4bcb635',
  '18d7d88d-d35e-4fb5-a5c3-7773c20a72d9',
  'f58310d9-a9f6-439a-9e8d-f62e7b41a168',
];

/** The roles of the estate that a right is in. */
export interface RoleLookup {
  withGuid(guid: string): AzureRole;
  /** The custom roles that can assign any role, and are known to be assignable at a scope or below it. */
  customAssignersAt(scope: Scope): AzureRole[];
}

/** The roles that a holder may assign. */
export interface Delegation {
  /** The roles that the conditions name and allow. */
  readonly allowed: readonly AzureRole[];
  /** Set if every role is allowed but these. */
  readonly allExcept?: readonly AzureRole[];
  readonly roles: RoleLookup;
}

function isRoleId({ name }: Attribute): boolean {
  return name.toLowerCase() === `${ASSIGNMENTS}:RoleDefinitionId`.toLowerCase();
}

function allOf(conditions: readonly string[]): Expression | undefined {
  const expressions = conditions.flatMap((text) => parseCondition(text).expression ?? []);
  return conditions.length > 0 && expressions.length === conditions.length ? joined('and', expressions) : undefined;
}

/** The GUIDs with which conditions compare the role. Undefined if they cannot be read, or test it in another way. */
export function rolesNamedIn(conditions: readonly string[]): string[] | undefined {
  if (conditions.length === 0) return [];
  const expression = allOf(conditions);
  if (!expression) return undefined;
  const guids: string[] = [];
  for (const { left, operator, right } of comparisonsOf(expression)) {
    const sides = [left, right];
    if (!sides.some((side) => side.kind === 'attribute' && isRoleId(side))) continue;
    const literals = sides.flatMap(literalsOf);
    if (operator.type !== 'guid' || literals.length === 0) return undefined;
    guids.push(...literals.flatMap(({ value }) => dashedGuid(value) ?? []));
  }
  return unique(guids);
}

/** Whether conditions let an assignment of one role be made or removed: always, never, or under the tests given. */
export function testsFor(conditions: readonly string[], operation: Operation, roleGuid: string): boolean | string {
  const expression = allOf(conditions);
  if (!expression) return conditions.length === 0 || conditions.join();
  return residueOf(expression, operation, (attribute) => {
    if (isNeverSupplied(attribute, operation)) return ABSENT;
    return isRoleId(attribute) ? [roleGuid] : undefined;
  });
}

/** The delegation of those among some roles, and of all others, that pass a test. */
export function delegationAmong(
  guids: readonly string[],
  isAllowed: (guid: string) => boolean,
  roles: RoleLookup,
): Delegation {
  const allowed = guids.filter(isAllowed).map(roles.withGuid);
  const allExcept = isAllowed(OTHER_ROLE) ? guids.filter((guid) => !isAllowed(guid)).map(roles.withGuid) : undefined;
  return { allowed, allExcept, roles };
}

/** Undefined unless a block can assign roles under conditions that can be read. */
export function delegationOf(
  permission: Permission,
  conditions: readonly string[],
  roles: RoleLookup,
): Delegation | undefined {
  const guids = conditions.length > 0 && permits(permission, ASSIGN.action, 'control') && rolesNamedIn(conditions);
  if (!guids) return undefined;
  return delegationAmong(guids, (guid) => testsFor(conditions, ASSIGN, guid) !== false, roles);
}

export function assignsAnyRole({ permissions = [] }: AzureRole): boolean {
  return permissions.some((permission) => !permission.condition && permits(permission, ASSIGN.action, 'control'));
}

/** A custom role that can assign any role, and that a list of exceptions leaves out. */
export function overlookedAssigner({ allExcept, roles }: Delegation, scope: Scope): AzureRole | undefined {
  if (!allExcept) return undefined;
  // A role whose GUID is not known may be an exception that is not known either.
  const mayBe = (role: AzureRole, excepted: AzureRole): boolean =>
    role.guid === undefined ? excepted.permissions === undefined : role.guid === excepted.guid;
  return roles.customAssignersAt(scope).find((role) => !allExcept.some((excepted) => mayBe(role, excepted)));
}

/** Whether the holder can hand out a role that can assign any other, so that the conditions limit nothing. */
export function isUnlimited(delegation: Delegation, scope: Scope): boolean {
  const { allowed, allExcept } = delegation;
  if (!allExcept) return allowed.some(assignsAnyRole);
  if (UNLIMITED_ASSIGNERS.some((guid) => !allExcept.some((role) => role.guid === guid))) return true;
  return overlookedAssigner(delegation, scope) !== undefined;
}

/** "the role 'AcrPull'", or "every role but 'Owner'". */
export function describeDelegation({ allowed, allExcept }: Delegation, isWhole = false): string {
  const names = (allExcept ?? allowed).map(({ name }) => quote(name));
  const text = isWhole || names.length < 8 ? listed(names) : abridged(names);
  if (allExcept) return names.length > 0 ? `every role but ${text}` : 'every role';
  return names.length === 0 ? 'no role' : `the role${names.length > 1 ? 's' : ''} ${text}`;
}

export function delegationToJson({ allowed, allExcept }: Delegation): JsonObject {
  const names = (allExcept ?? allowed).map(({ name }) => name);
  return allExcept ? { forAllRolesExcept: names } : { forRoles: names };
}
