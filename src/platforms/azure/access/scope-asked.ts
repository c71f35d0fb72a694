import { uniqueBy } from '../../../model/support/collections';
import { InputError } from '../../../model/support/errors';
import { derived, Estate } from '../../../model/objects/estate';
import { own } from '../../../model/support/json';
import { didYouMean, quote } from '../../../model/support/text';
import { azureRows } from './rows';
import { parseScope, ROOT_SCOPE, Scope, subscriptionOf } from '../arm/scopes';
import { withVaultModel } from '../objects/vault-models';

/** The root, or the scope of an assignment as messages name it, such as `ResourceGroup/rg-shop in shop`. */
function scopeWithoutId(estate: Estate, text: string): Scope | undefined {
  if (text === ROOT_SCOPE.text) return ROOT_SCOPE;
  const targets = azureRows(estate).map(({ target }) => target);
  const [first, second] = uniqueBy(
    targets.filter((scope) => (scope.text === text || scope.text.startsWith(`${text} in `)) && scope.key),
    ({ key }) => key,
  );
  if (second)
    throw new InputError(`several clusters have ${quote(text)}; pass the files of one, or give the scope by ID`);
  return first;
}

/** A resource ID, or the configured name of a subscription with any path below it: `prod/resourceGroups/x`. */
export function scopeNamed(estate: Estate, scope: string): Scope {
  const [name, ...below] = scope.replace(/\/$/, '').split('/');
  const subscriptions = estate.config.azure?.subscriptions ?? {};
  const id = own(subscriptions, name)?.id;
  const place = parseScope([id ? `/subscriptions/${id}` : name, ...below].join('/')) ?? scopeWithoutId(estate, scope);
  if (!place) {
    const advice = didYouMean(
      name,
      Object.keys(subscriptions),
      "write an ID such as '/subscriptions/GUID/resourceGroups/NAME'",
    );
    throw new InputError(`${quote(scope)} is not an Azure scope${advice}`);
  }
  return withVaultModel(estate, place);
}

const subscriptionNames = derived(
  ({ config }) =>
    new Map(Object.entries(config.azure?.subscriptions ?? {}).map(([name, { id }]) => [id.toLowerCase(), name])),
);

export function describeScope(estate: Estate, scope: Scope): string {
  const name = scope.segments && subscriptionNames(estate).get(subscriptionOf(scope) ?? '');
  return name
    ? `Azure subscription ${[name, ...scope.text.split('/').slice(3)].join('/')}`
    : `Azure scope ${scope.text}`;
}
