import { once } from '../../model/collections';
import { matchesAction, Plane } from './actions';
import { azureCatalog, planeOf } from './catalog';

const wildcardsOn = (list: 'actions' | 'dataActions'): string[] =>
  azureCatalog()
    .roles.flatMap(({ permissions }) => permissions.flatMap((permission) => permission[list] ?? []))
    .filter((pattern) => pattern.includes('*'));
const dataWildcards = once(() => wildcardsOn('dataActions'));
const controlWildcards = once(() => wildcardsOn('actions'));

/** The plane on which built-in roles list an action or, failing that, on which the most exact wildcard takes it in. */
export function likelyPlaneOf(action: string): Plane {
  const exactness = (patterns: readonly string[]): number =>
    Math.max(0, ...patterns.filter((pattern) => matchesAction(pattern, action)).map((pattern) => pattern.indexOf('*')));
  return planeOf(action) ?? (exactness(dataWildcards()) > exactness(controlWildcards()) ? 'data' : 'control');
}
