import { once } from '../../../model/support/collections';
import { matchesAction, Plane } from './actions';
import { azureCatalog } from './catalog';
import { shippedOperations } from './operations';

const wildcardsOn = (list: 'actions' | 'dataActions'): string[] =>
  azureCatalog()
    .roles.flatMap(({ permissions }) => permissions.flatMap((permission) => permission[list] ?? []))
    .filter((pattern) => pattern.includes('*'));
const dataWildcards = once(() => wildcardsOn('dataActions'));
const controlWildcards = once(() => wildcardsOn('actions'));

/** The plane of an action where that is known. Otherwise, that of the most exact built-in wildcard that matches it. */
export function likelyPlaneOf(action: string): Plane {
  const exactness = (patterns: readonly string[]): number =>
    Math.max(0, ...patterns.filter((pattern) => matchesAction(pattern, action)).map((pattern) => pattern.indexOf('*')));
  const known = shippedOperations().planeOf(action);
  return known ?? (exactness(dataWildcards()) > exactness(controlWildcards()) ? 'data' : 'control');
}
