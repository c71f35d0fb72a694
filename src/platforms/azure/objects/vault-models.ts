import { groupBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import type { Answer } from '../../../model/access/grant';
import { valueAt } from '../../../model/support/json';
import type { Manifest } from '../../../model/objects/manifest';
import { isListed } from '../live/listed';
import { VAULT } from '../resource-kinds';
import { reconcilePolicyOf } from './operator';
import { scopeOfObject } from './references';
import { typePathOf } from '../arm/resource-types';
import type { AzureRequest, AzureRight } from '../access/rows';
import type { Scope, VaultModel } from '../arm/scopes';

export const MODEL_FIELD = '/spec/properties/enableRbacAuthorization';
export const VAULT_TYPE = 'microsoft.keyvault/vaults';

/** A key vault that is in the input. */
export interface Vault {
  readonly manifest: Manifest;
  readonly scope: Scope;
  readonly model: VaultModel;
}

function modelOf({ body, version }: Manifest): VaultModel {
  const usesRoles = valueAt(body, MODEL_FIELD) ?? undefined;
  if (typeof usesRoles === 'boolean') return usesRoles ? 'roles' : 'policies';
  // The field defaults to false in the API versions that ASO serves. Microsoft changes that for later ones.
  const isOldApi = /^v(1\w*?)?20(1\d|2[0-4])/.test(version);
  return usesRoles === undefined && isOldApi ? 'policies' : 'unknown';
}

/**
 * The vaults whose manifests say what Azure holds. One that ASO only reads does not. One that Azure lists gives way to
 * the object that manages it.
 */
export const vaultsOf = derived((estate): Vault[] => {
  const vaults = estate
    .all(VAULT)
    .filter((manifest) => isListed(manifest) || reconcilePolicyOf(estate, manifest) !== 'skip')
    .map((manifest): Vault => {
      const model = modelOf(manifest);
      return { manifest, model, scope: { ...scopeOfObject(estate, manifest), vaultModel: model } };
    });
  const managed = new Set(vaults.filter(({ manifest }) => !isListed(manifest)).map(({ scope }) => vaultNameOf(scope)));
  return vaults.filter(({ manifest, scope }) => !isListed(manifest) || !managed.has(vaultNameOf(scope)));
});

/** A vault's name is unique in all of Azure. */
function vaultNameOf(scope: Scope): string | undefined {
  if (typePathOf(scope)?.slice(0, 2).join('/') !== VAULT_TYPE) return undefined;
  return scope.segments ? scope.segments[scope.segments.indexOf('microsoft.keyvault') + 2] : scope.azureName;
}

const vaultsByName = derived((estate) => groupBy(vaultsOf(estate), ({ scope }) => vaultNameOf(scope)));

/** The vault in the input that a scope is or lies in. */
export function vaultAt(estate: Estate, scope: Scope): Vault | undefined {
  const name = vaultsOf(estate).length > 0 ? vaultNameOf(scope) : undefined;
  return name === undefined ? undefined : vaultsByName(estate).get(name)?.at(-1);
}

export function withVaultModel(estate: Estate, scope: Scope): Scope {
  const vault = vaultAt(estate, scope);
  return vault ? { ...scope, vaultModel: vault.model } : scope;
}

export function isVaultData({ action, plane }: AzureRequest): boolean {
  return plane === 'data' && action.toLowerCase().startsWith(`${VAULT_TYPE}/`);
}

/** A vault takes its data access from roles or from access policies, and never from both. */
export function vaultAccepts({ isAccessPolicy = false }: AzureRight, request: AzureRequest, scope: Scope): Answer {
  if (scope.vaultModel === undefined || !isVaultData(request)) return 'yes';
  if (scope.vaultModel === 'unknown') return 'unknown';
  return isAccessPolicy === (scope.vaultModel === 'policies') ? 'yes' : 'no';
}
