import { doubtOf } from '../../../model/access/doubt';
import { roleAtTarget, Row, rowOf } from '../../../model/access/row';
import type { Estate } from '../../../model/objects/estate';
import { labelOf } from '../../../model/objects/manifest';
import { valueAt } from '../../../model/support/json';
import { opaqueScope, Scope } from '../arm/scopes';
import { asoKindOf } from '../objects/aso-kinds';
import { principalGiven } from '../objects/principals';
import { ownerScopeOf } from '../objects/references';
import { OWN_GRANT_KINDS } from '../resource-kinds';
import type { AzureRight } from './rows';
import { subjectOf } from './subjects';

/** One row for each object by which a service grants its data outside Azure RBAC. It may give any of that data. */
export function ownGrantRows(estate: Estate): Row<Scope, AzureRight>[] {
  const rows: Row<Scope, AzureRight>[] = [];
  for (const { type, principalField } of OWN_GRANT_KINDS) {
    for (const manifest of estate.all(type)) {
      const [id, fromConfig] = ['', 'FromConfig'].map((ending) => valueAt(manifest.body, principalField + ending));
      const principal = principalGiven(estate, manifest, id, fromConfig);
      const [provider, resource] = asoKindOf(manifest)?.type.split('/') ?? [];
      const text = `${labelOf(manifest)} grants access to the data outside Azure RBAC, which is not analysed`;
      const right: AzureRight = {
        permission: { dataActions: [`${provider}/${resource}/*`] },
        conditions: [],
        doubt: doubtOf('not-analysed', manifest, text),
      };
      const role = roleAtTarget(`a role of ${provider}`, opaqueScope(''), [right]);
      rows.push(rowOf(manifest, subjectOf(estate, principal), role, ownerScopeOf(estate, manifest) ?? opaqueScope('')));
    }
  }
  return rows;
}
