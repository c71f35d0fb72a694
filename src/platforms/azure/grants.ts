import { getOrAdd } from '../../model/collections';
import type { Estate } from '../../model/estate';
import type { Grant, Right, Subject } from '../../model/grant';
import { labelOf } from '../../model/manifest';
import { hasPlaceholder, quote } from '../../model/text';
import type { Permission, Plane } from './actions';
import { Assignment, assignmentsOf, AzurePrincipal } from './assignments';
import type { Scope } from './scopes';

export interface AzureRight extends Right {
  /** Its own `condition` is among `conditions`. */
  readonly permission: Permission;
  /** All must hold: that of a built-in role's block, and that of the assignment. */
  readonly conditions: readonly string[];
}

export interface AzureRequest {
  readonly action: string;
  readonly plane: Plane;
}

const EVERY_ACTION: Permission = { actions: ['*'], dataActions: ['*'] };

/** An Entra user or group has the name that Rancher gives it, so that reports show one subject for both. */
function subjectOf({ objectId, key, type }: AzurePrincipal): Subject {
  const kind =
    type === 'User'
      ? 'user'
      : type === 'Group'
        ? 'group'
        : type === 'ServicePrincipal'
          ? 'servicePrincipal'
          : 'principal';
  if (!objectId) return { kind, name: key, isSymbolic: true };
  return { kind, name: kind === 'user' || kind === 'group' ? `azuread_${kind}://${objectId}` : objectId };
}

function rightsOf({ role, condition }: Assignment, doubt: string | undefined): AzureRight[] {
  const { permissions, definition, name } = role;
  const own = condition === undefined ? [] : [condition];
  if (!permissions) {
    return [
      {
        permission: EVERY_ACTION,
        conditions: own,
        doubt: `the permissions of Azure role ${quote(name)} are not known`,
      },
    ];
  }
  return permissions.map((permission, index) => ({
    permission,
    conditions: permission.condition ? [permission.condition, ...own] : own,
    doubt,
    ...(definition && { holder: definition, field: `/spec/permissions/${index}`, trail: () => [definition] }),
  }));
}

export function azureGrants(estate: Estate): Grant<Scope, AzureRight>[] {
  const shared = new Map<string, AzureRight[]>();
  return assignmentsOf(estate).map((assignment) => {
    const { manifest, scope, principal, role, condition, reconcilePolicy } = assignment;
    const doubt =
      reconcilePolicy === 'skip'
        ? `${labelOf(manifest)} is only observed, so it may not exist in Azure`
        : hasPlaceholder(condition)
          ? `the condition of ${labelOf(manifest)} holds a placeholder`
          : undefined;
    return {
      subject: subjectOf(principal),
      place: scope,
      rights: getOrAdd(shared, JSON.stringify([role.key, condition, doubt]), () => rightsOf(assignment, doubt)),
      binding: manifest,
      role: role.definition ? labelOf(role.definition) : role.name,
    };
  });
}
