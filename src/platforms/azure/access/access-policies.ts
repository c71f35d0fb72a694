import { unique } from '../../../model/support/collections';
import { Doubt, doubtOf } from '../../../model/access/doubt';
import type { Estate } from '../../../model/objects/estate';
import { isJsonObject, JsonObject, own, valueAt } from '../../../model/support/json';
import { labelOf } from '../../../model/objects/manifest';
import { roleAtTarget, Row, rowOf } from '../../../model/access/row';
import { hasPlaceholder } from '../../../model/support/text';
import { principalGiven } from '../objects/principals';
import type { AzureRight } from './rows';
import { opaqueScope, Scope } from '../arm/scopes';
import { subjectOf } from './subjects';
import { Vault, vaultsOf } from '../objects/vault-models';

const POLICIES_FIELD = '/spec/properties/accessPolicies';

const actions = (type: string, ...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, `${type}/${name}/action`]));
const common = (type: string): Record<string, string> => ({
  ...actions(type, 'backup', 'purge', 'recover', 'restore'),
  delete: `${type}/delete`,
});

/** The data action that stands for each permission of an access policy. They are matched by their names. */
const DATA_ACTIONS: Readonly<Record<string, Readonly<Record<string, string | readonly string[]>>>> = {
  secrets: {
    ...common('secrets'),
    all: 'secrets/*',
    get: 'secrets/getSecret/action',
    list: 'secrets/readMetadata/action',
    set: ['secrets/setSecret/action', 'secrets/update/action'],
  },
  keys: {
    ...common('keys'),
    ...actions('keys', 'create', 'decrypt', 'encrypt', 'import', 'release', 'rotate', 'sign', 'update', 'verify'),
    all: ['keys/*', 'keyrotationpolicies/*'],
    get: 'keys/read',
    list: 'keys/read',
    wrapkey: 'keys/wrap/action',
    unwrapkey: 'keys/unwrap/action',
    getrotationpolicy: 'keyrotationpolicies/read',
    setrotationpolicy: 'keyrotationpolicies/write',
  },
  certificates: {
    ...common('certificates'),
    ...actions('certificates', 'create', 'import', 'update'),
    all: ['certificates/*', 'certificatecas/*', 'certificatecontacts/*'],
    get: 'certificates/read',
    list: 'certificates/read',
    getissuers: 'certificatecas/read',
    listissuers: 'certificatecas/read',
    setissuers: 'certificatecas/write',
    deleteissuers: 'certificatecas/delete',
    manageissuers: 'certificatecas/*',
    managecontacts: 'certificatecontacts/write',
  },
};

function rightOn(endings: readonly string[], doubt: Doubt | undefined): AzureRight {
  const dataActions = unique(endings).map((ending) => `Microsoft.KeyVault/vaults/${ending}`);
  return { permission: { dataActions }, conditions: [], isAccessPolicy: true, doubt };
}

function rightsOf({ manifest }: Vault, policy: JsonObject, field: string): AzureRight[] {
  const label = labelOf(manifest);
  const known: string[] = [];
  const unknown: string[] = [];
  for (const [type, given] of Object.entries(isJsonObject(policy.permissions) ? policy.permissions : {})) {
    const table = own(DATA_ACTIONS, type);
    for (const name of [given ?? []].flat()) {
      const endings = own(table, String(name).toLowerCase());
      if (endings) known.push(...[endings].flat());
      else unknown.push(...[table?.all ?? (type === 'storage' ? 'storageaccounts/*' : '*')].flat());
    }
  }
  if (hasPlaceholder(policy.permissions)) unknown.push('*');
  const isCompound = Boolean(policy.applicationId ?? policy.applicationIdFromConfig);
  const onBehalf = doubtOf('condition', manifest, `an access policy of ${label} holds only through one application`);
  const unread = doubtOf(
    'unknown-rules',
    manifest,
    `an access policy of ${label} has permissions that are not analysed`,
  );
  return [
    ...(known.length > 0 ? [rightOn(known, isCompound ? onBehalf : undefined)] : []),
    ...(unknown.length > 0 ? [rightOn(unknown, unread)] : []),
  ].map((right) => ({ ...right, holder: manifest, field }));
}

/** One row for each access policy of a vault that does not ignore them. */
export function accessPolicyRows(estate: Estate): Row<Scope, AzureRight>[] {
  const rows: Row<Scope, AzureRight>[] = [];
  for (const vault of vaultsOf(estate)) {
    const { manifest, model, scope } = vault;
    const policies = valueAt(manifest.body, POLICIES_FIELD);
    if (model === 'roles' || !Array.isArray(policies)) continue;
    for (const [index, policy] of policies.entries()) {
      if (!isJsonObject(policy)) continue;
      const principal = principalGiven(estate, manifest, policy.objectId, policy.objectIdFromConfig);
      const role = roleAtTarget(
        'access policy',
        opaqueScope(''),
        rightsOf(vault, policy, `${POLICIES_FIELD}/${index}`),
      );
      rows.push(rowOf(manifest, subjectOf(estate, principal), role, scope));
    }
  }
  return rows;
}
