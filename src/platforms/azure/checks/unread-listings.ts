import { Check, CONFIG } from '../../../model/findings/check';
import { groupBy, unique } from '../../../model/support/collections';
import { isJsonObject, JsonObject } from '../../../model/support/json';
import { isGuid } from '../../../model/objects/names';
import { abridged } from '../../../model/support/text';
import { typePathOf } from '../arm/resource-types';
import { parseScope } from '../arm/scopes';
import { VAULT_TYPE } from '../objects/vault-models';

const RESOURCE_ID = /^\/(subscriptions|providers)\//i;

/** The IDs in what `az`, PowerShell or a page of the REST API prints. What was read has an `apiVersion` by now. */
function unreadIdsIn(json: JsonObject): string[] {
  if (json.apiVersion !== undefined) return [];
  const entries = Array.isArray(json.value) ? json.value.filter(isJsonObject) : [json];
  return entries
    .map((entry) => entry.id ?? entry.Id ?? entry.ResourceId)
    .filter((id): id is string => typeof id === 'string' && (RESOURCE_ID.test(id) || isGuid(id)));
}

function isVaultId(id: string): boolean {
  const scope = parseScope(id);
  return scope !== undefined && typePathOf(scope)?.join('/') === VAULT_TYPE;
}

export const UNREAD_LISTING_CHECKS: readonly Check[] = [
  {
    id: 'azure-unread-listing',
    effect: 'unanalysed',
    summary: 'A file holds output of `az` that is not read, so no answer uses it.',
    remedy: 'For a key vault, give the output of `az keyvault show`. Otherwise remove the file.',
    run(estate, report) {
      const given = estate.undescribed.filter(({ isManaged }) => isManaged).map(({ document }) => document);
      // The estate keeps only one of the existing documents that have no kind and no name.
      const unread = [...estate.settings.existing, ...given].filter(({ json }) => unreadIdsIn(json).length > 0);
      for (const [file = 'the input', documents] of groupBy(unread, (document) => document.file)) {
        const ids = unique(documents.flatMap(({ json }) => unreadIdsIn(json)));
        const entries = ids.length === 1 ? '1 entry from Azure that is' : `${ids.length} entries from Azure that are`;
        const advice = ids.some(isVaultId) ? "; for each key vault, give the whole output of 'az keyvault show'" : '';
        const message = `${file} has ${entries} not read (${abridged(ids, 2)})${advice}`;
        report(CONFIG, '', message, undefined, { group: 'unread', detail: ids[0] });
      }
    },
  },
];
