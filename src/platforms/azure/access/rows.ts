import { getOrAdd } from '../../../model/support/collections';
import { Doubt, doubtOf } from '../../../model/access/doubt';
import { derived, Estate } from '../../../model/objects/estate';
import type { Right } from '../../../model/access/grant';
import { labelOf } from '../../../model/objects/manifest';
import { BoundRole, roleAtTarget, Row, rowOf } from '../../../model/access/row';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { withAksLogin } from '../objects/aks-clusters';
import { ELIGIBILITY } from '../resource-kinds';
import { accessPolicyRows } from './access-policies';
import type { Permission, Plane } from '../arm/actions';
import { Assignment, assignmentsOf } from '../objects/assignments';
import { Delegation, delegationOf, RoleLookup } from './delegation';
import { eligibilitiesOf } from '../objects/eligibility';
import { isListed } from '../live/listed';
import { roleLookupOf } from '../objects/role-lookup';
import { opaqueScope, Scope } from '../arm/scopes';
import { ownGrantRows } from './own-grants';
import { subjectOf } from './subjects';
import { withVaultModel } from '../objects/vault-models';

export interface AzureRight extends Right {
  /** Its own `condition` is among `conditions`. */
  readonly permission: Permission;
  /** All must hold: that of a built-in role's block, and that of the assignment. */
  readonly conditions: readonly string[];
  /** The roles that the conditions let the holder assign. */
  readonly delegation?: Delegation;
  /** It comes from a key vault's access policy, and not from a role. */
  readonly isAccessPolicy?: boolean;
}

export interface AzureRequest {
  readonly action: string;
  readonly plane: Plane;
  /** Nothing lists the action, so an answer is certain only if it is the same on both planes. */
  readonly isPlaneGuessed?: boolean;
  /** For a request to make or remove an assignment: the role, and words for it. */
  readonly assigning?: { readonly roleGuid: string; readonly text: string };
}

export const EVERY_ACTION: Permission = { actions: ['*'], dataActions: ['*'] };

/** A block of a role, under its own condition and any others. */
export function rightOf(block: Permission, others: readonly string[], roles: RoleLookup): AzureRight {
  const conditions = block.condition ? [block.condition, ...others] : others;
  return { permission: block, conditions, delegation: delegationOf(block, conditions, roles) };
}

function rightsOf(estate: Estate, { role, condition }: Assignment, doubt: Doubt | undefined): AzureRight[] {
  const { permissions, definition, name } = role;
  const conditions = condition === undefined ? [] : [condition];
  if (!permissions) {
    const unknown = doubtOf('unknown-rules', role.key, `the permissions of Azure role ${quote(name)} are not known`);
    return [{ permission: EVERY_ACTION, conditions, doubt: unknown }];
  }
  return permissions.map((permission, index) => ({
    ...rightOf(permission, conditions, roleLookupOf(estate)),
    doubt,
    ...(definition && { holder: definition, field: `/spec/permissions/${index}`, trail: () => [definition] }),
  }));
}

function doubtAboutAssignment({ manifest, condition, reconcilePolicy, role }: Assignment): Doubt | undefined {
  if (manifest.kind === ELIGIBILITY.kind)
    return doubtOf(
      'condition',
      manifest,
      `it is eligible for ${quote(role.name)} through PIM, and holds it only while that is activated`,
    );
  if (reconcilePolicy === 'skip')
    return doubtOf('will-not-apply', manifest, `${labelOf(manifest)} is only observed, so it may not exist in Azure`);
  if (hasPlaceholder(condition))
    return doubtOf('placeholder', manifest, `the condition of ${labelOf(manifest)} holds a placeholder`);
  return undefined;
}

/** One row for each assignment, each eligibility, each access policy and each grant outside Azure RBAC. */
export const azureRows = derived((estate): Row<Scope, AzureRight>[] => {
  const roles = new Map<string, BoundRole<Scope, AzureRight>>();
  const rows = [...assignmentsOf(estate), ...eligibilitiesOf(estate)].map((assignment) => {
    const { manifest, scope, principal, role, condition } = assignment;
    const doubt = doubtAboutAssignment(assignment);
    const label = role.definition && !isListed(role.definition) ? labelOf(role.definition) : role.name;
    const bound = getOrAdd(roles, JSON.stringify([role.key, label, condition, doubt?.key]), () =>
      roleAtTarget(label, opaqueScope(''), rightsOf(estate, assignment, doubt)),
    );
    return rowOf(manifest, subjectOf(estate, principal), bound, withAksLogin(estate, withVaultModel(estate, scope)));
  });
  return [...rows, ...accessPolicyRows(estate), ...ownGrantRows(estate)];
});
