import type { RecordRules } from '../../../model/access/record-rules';
import { compareText, unique, uniqueBy } from '../../../model/support/collections';
import { LISTS, PLANES } from '../arm/actions';
import type { Scope } from '../arm/scopes';
import { canonicalCondition } from '../conditions/reach';
import { credentialsOf } from '../objects/federation';
import { Vault, vaultsOf } from '../objects/vault-models';
import type { AzureRight } from './rows';

const VAULT_MODELS: Readonly<Record<Vault['model'], string>> = {
  roles: 'is a vault that uses roles',
  policies: 'is a vault that uses access policies',
  unknown: 'is a vault that may use roles or access policies',
};

/** Azure ignores the case of actions. */
function sorted(actions: readonly string[]): string[] {
  const distinct = uniqueBy([...actions].sort(compareText), (action) => action.toLowerCase());
  return distinct.sort((left, right) => compareText(left.toLowerCase(), right.toLowerCase()));
}

/** A line for each action, or one for a whole block whose exceptions or condition hold for all of them. */
function linesOf({ permission }: AzureRight): string[] {
  const { condition } = permission;
  return PLANES.flatMap((plane) => {
    const [granted, excluded] = [LISTS[plane].granted, LISTS[plane].excluded].map((list) =>
      sorted(permission[list] ?? []),
    );
    const start = plane === 'data' ? 'data ' : '';
    const limits = [
      excluded.length > 0 ? ` except ${excluded.join(', ')}` : '',
      condition ? ` if ${canonicalCondition(condition)}` : '',
    ].join('');
    if (limits === '' || granted.length === 0) return granted.map((action) => start + action);
    return [start + granted.join(', ') + limits];
  });
}

export const AZURE_RECORD: RecordRules<Scope, AzureRight> = {
  listRights: (rights) => sorted(rights.flatMap(linesOf)),
  bindingConditions(rights) {
    // A block's own condition comes first.
    const added = rights.flatMap(({ permission, conditions }) => conditions.slice(permission.condition ? 1 : 0));
    return unique(unique(added).map(canonicalCondition));
  },
  nameOfRole: (_, label) => label,
  describeKindOfPlace: () => 'an Azure scope',
  factsOfPlaces: (estate) => [
    ...credentialsOf(estate).map(({ owner, subject = 'an unknown subject', issuer }) => ({
      place: owner,
      text: `lets ${subject} of ${issuer?.value ?? 'an unknown issuer'} sign in as this identity`,
    })),
    ...vaultsOf(estate).map(({ scope, model }) => ({ place: scope, text: VAULT_MODELS[model] })),
  ],
  // Only the config says which management group holds a subscription, and the record lists the config.
  placements: () => [],
};
