import { listingOf } from '../../../input/azure-listing';
import { groupBy, uniqueBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { isMalformed } from '../../../model/objects/manifest';
import { AssignmentManifest, ROLE_ASSIGNMENT } from '../kinds';
import { isListed } from '../live/listed';
import { azureNameOf, ReconcilePolicy, reconcilePolicyOf } from './operator';
import { AzurePrincipal, principalGiven } from './principals';
import { scopeOf } from './references';
import { AzureRole, roleOf } from './roles';
import { compareGrants } from '../live/sameness';
import { rootOrProviderScope, Scope, scopeContains } from '../arm/scopes';

/** What one RoleAssignment grants, however it is written. */
export interface Assignment {
  readonly manifest: AssignmentManifest;
  readonly scope: Scope;
  readonly principal: AzurePrincipal;
  readonly role: AzureRole;
  /** Undefined when absent or blank. */
  readonly condition?: string;
  /** Its GUID in Azure, given or as ASO will default it. Undefined when that is random or unknown. */
  readonly azureName?: string;
  /** Under `skip`, ASO only reads the assignment and never makes it. */
  readonly reconcilePolicy: ReconcilePolicy;
  /** Equal for two assignments that Azure takes for duplicates. Undefined when a part is absent or malformed. */
  readonly grantKey?: string;
}

/** Every RoleAssignment, existing ones first. One that Azure lists gives way to the object that manages it. */
export const assignmentsOf = derived((estate): readonly Assignment[] => {
  const all = estate.all(ROLE_ASSIGNMENT).map((manifest) => toAssignment(estate, manifest));
  const listed = all.filter(({ manifest }) => isListed(manifest));
  if (listed.length === 0) return all;
  const objects = all.filter(({ manifest }) => !isListed(manifest));
  const identityOf = ({ azureName, grantKey }: Assignment): string => `${azureName} ${grantKey}`;
  const written = objects.filter(({ reconcilePolicy }) => reconcilePolicy !== 'skip');
  const managed = new Set(written.map(identityOf));
  const byGuid = groupBy(written, ({ azureName }) => azureName);
  const unmanaged = uniqueBy(listed, identityOf)
    .map((each) => withPrincipalOfManager(estate, each, byGuid.get(each.azureName) ?? []))
    .filter((each) => !managed.has(identityOf(each)));
  return [...unmanaged, ...objects];
});

/** Whether a principal that is known only as a ConfigMap entry can be one that Azure listed. */
function mayBeListedAs({ config }: Estate, principal: AzurePrincipal, listed: AzurePrincipal): boolean {
  if (!principal.configMap || principal.objectId) return false;
  const type = principal.identity ? 'ServicePrincipal' : principal.type;
  if (type && listed.type && type !== listed.type) return false;
  if (!listed.identity) return true;
  return (
    principal.identity !== undefined && scopeContains(config, listed.identity.scope, principal.identity.scope) !== 'no'
  );
}

/** A GUID is unique in the tenant. So a listed assignment is for the principal of the object that manages that GUID. */
function withPrincipalOfManager(estate: Estate, listed: Assignment, sameGuid: readonly Assignment[]): Assignment {
  const manager = sameGuid.find(
    (each) =>
      mayBeListedAs(estate, each.principal, listed.principal) &&
      compareGrants(estate.config, each, listed).differing.length === 0,
  );
  if (!manager || !listed.azureName) return listed;
  const renamed = { ...listed, principal: manager.principal };
  return { ...renamed, grantKey: grantKeyOf(renamed) };
}

function grantKeyOf({ manifest, scope, role, principal }: Omit<Assignment, 'reconcilePolicy'>): string | undefined {
  const keys = [scope.key, role.key, principal.key];
  return keys.includes('') || isMalformed(manifest) ? undefined : keys.join('\0');
}

export function toAssignment(estate: Estate, manifest: AssignmentManifest): Assignment {
  const { owner, condition, principalId, principalIdFromConfig, principalType } = manifest.body.spec ?? {};
  const unownable = listingOf(manifest.document)?.unownableScope;
  const scope = unownable ? rootOrProviderScope(unownable) : scopeOf(estate, manifest, owner);
  const principal = { ...principalGiven(estate, manifest, principalId, principalIdFromConfig), type: principalType };
  const role = roleOf(estate, manifest);
  return {
    manifest,
    scope,
    principal,
    role,
    condition: condition?.trim() ? condition : undefined,
    azureName: azureNameOf(estate.config, manifest),
    reconcilePolicy: reconcilePolicyOf(estate, manifest),
    grantKey: grantKeyOf({ manifest, scope, role, principal }),
  };
}
