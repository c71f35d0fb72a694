import { own } from '../../../model/support/json';
import { toPattern } from './action-patterns';
import type { Plane } from './actions';
import { topLevelTypes } from '../objects/aso-kinds';
import type { Scope } from './scopes';

/** Providers that have no resource which attaches to another provider's. */
const SELF_CONTAINED = [
  ...['automation', 'compute', 'containerregistry', 'documentdb', 'eventhub'],
  ...['keyvault', 'servicebus', 'storage', 'web'],
].map((name) => `microsoft.${name}`);

/**
 * The child types of a resource type that have nothing in common, so that an action on one does nothing on another.
 * A vault's certificates are left out, since each has a key and a secret.
 */
const SEPARATE_CHILDREN: Readonly<Record<string, readonly string[]>> = {
  'microsoft.storage/storageaccounts': ['blobservices', 'fileservices', 'queueservices', 'tableservices'],
  'microsoft.keyvault/vaults': ['keys', 'secrets'],
};

/** The provider and the types of a resource, in lower case, such as `['microsoft.keyvault', 'vaults', 'secrets']`. */
export function typePathOf({ level, segments, type }: Scope): string[] | undefined {
  if (level !== 'resource') return undefined;
  if (!segments) return type?.toLowerCase().split('/');
  // An extension resource repeats the word, and its own provider comes last.
  const start = segments.map((segment, index) => index % 2 === 0 && segment === 'providers').lastIndexOf(true);
  const path = segments.filter((_, index) => index === start + 1 || (index > start && index % 2 === 0));
  return path.some((segment) => segment.includes('${')) ? undefined : path;
}

/** Whether every action that a pattern matches is known to act on resources that cannot be at a scope or below it. */
export function actsOnlyOutside(pattern: string, scope: Scope): boolean {
  const path = typePathOf(scope);
  if (!path) return false;
  // The last part is a verb, or is cut short by a wildcard.
  const [provider, type, child] = toPattern(pattern).prefix.split('/').slice(0, -1);
  if (provider === undefined) return false;
  if (provider !== path[0]) return SELF_CONTAINED.includes(provider) || topLevelTypes().has(`${provider}/${type}`);
  if (type === undefined) return false;
  if (type !== path[1]) return topLevelTypes().has(`${provider}/${type}`);
  const children = own(SEPARATE_CHILDREN, `${provider}/${type}`) ?? [];
  return children.includes(child) && children.includes(path[2]) && child !== path[2];
}

/** Whether an assignment at a scope can reach a resource on which one action is performed. */
export function canActAt(action: string, plane: Plane, scope: Scope): boolean {
  if (actsOnlyOutside(action, scope)) return false;
  const path = typePathOf(scope) ?? [];
  const lowerCased = action.toLowerCase();
  // A control action on a resource is not granted by an assignment on one of its children.
  const isSameResource = path.length > 2 && lowerCased.startsWith(`${path[0]}/${path[1]}/`);
  return plane === 'data' || !isSameResource || lowerCased.startsWith(`${path.join('/')}/`);
}
