import type { Change } from '../../../model/objects/change';
import type { Estate } from '../../../model/objects/estate';
import { mention } from '../../../model/objects/manifest';
import { permittedAction } from '../arm/actions';
import { isListed } from '../live/listed';
import { azureRows } from './rows';
import { Scope, scopeContains } from '../arm/scopes';
import { Vault, vaultAt, vaultsOf } from '../objects/vault-models';

/** Whether a role with data actions for vaults may be assigned at a vault, above it or in it. */
function hasDataRoleAt(estate: Estate, vault: Scope): boolean {
  return azureRows(estate).some(({ role, target }) => {
    if (scopeContains(estate.config, target, vault) === 'no' && scopeContains(estate.config, vault, target) === 'no')
      return false;
    const blocks = role.outline.flatMap(({ rights }) => rights).filter(({ isAccessPolicy }) => !isAccessPolicy);
    const permissions = blocks.map(({ permission }) => permission);
    return permittedAction(permissions, ['Microsoft.KeyVault/vaults/*'], 'data') !== undefined;
  });
}

/** Whether an estate says less than an earlier one did against roles counting in a vault. */
function isHiddenIn(estate: Estate, { scope, model }: Vault): boolean {
  const later = vaultAt(estate, scope);
  if (!later) return model !== 'roles';
  if (model === 'roles' || later.model === 'policies' || later.model === model) return false;
  // An object that switches to roles is reported for that edit.
  return later.model === 'unknown' || isListed(later.manifest);
}

/**
 * Roles count in a vault that the input does not describe. So removing or skipping a vault that ignored them moves
 * answers towards yes, although no assignment changes.
 */
export function hiddenVaults({ before, after }: Change): string[] {
  return vaultsOf(before)
    .filter((vault) => isHiddenIn(after, vault) && hasDataRoleAt(after, vault.scope))
    .map(
      ({ manifest }) =>
        `${mention(manifest)} no longer shows that the vault uses access policies, so data roles may now count there`,
    );
}
