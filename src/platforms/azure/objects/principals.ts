import type { Estate } from '../../../model/objects/estate';
import { isGuid } from '../../../model/objects/names';
import { hasPlaceholder } from '../../../model/support/text';
import {
  ConfigMapEntry,
  configMapEntry,
  configMapValue,
  exportsIn,
  identityWithId,
  ManagedIdentity,
} from './identities';
import type { ReferencePlace } from './references';
import { foldCase } from '../arm/scopes';

export interface AzurePrincipal {
  /** Equal for two principals that are known to be the same: the object ID where there is one. Empty when absent. */
  readonly key: string;
  /** How the manifest names it. */
  readonly text: string;
  /** In lower case. It may come from a ConfigMap in the estate. */
  readonly objectId?: string;
  readonly configMap?: ConfigMapEntry;
  readonly type?: string;
  readonly identity?: ManagedIdentity;
}

const describeEntry = ({ name, key }: ConfigMapEntry): string => `ConfigMap/${name}[${key}]`;

/** The key of a principal that is known only as a ConfigMap entry. */
export function entryKey({ destination, namespace = '' }: ReferencePlace, entry: ConfigMapEntry): string {
  return `${destination}:${namespace}/${describeEntry(entry)}`;
}

/** The key of the principals that stand for an identity. Undefined if nothing in the input can refer to it. */
export function keyOfIdentity({ objectId, principalEntry, manifest }: ManagedIdentity): string | undefined {
  return objectId ?? (principalEntry && entryKey(manifest, principalEntry));
}

function principalWithId(estate: Estate, given: string): AzurePrincipal {
  const id = foldCase(given);
  return isGuid(id) ? { key: id, text: id, objectId: id, identity: identityWithId(estate, id) } : { key: id, text: id };
}

/** The principal that an object names by its ID or by a ConfigMap entry. Either may be of any shape. */
export function principalGiven(
  estate: Estate,
  holder: ReferencePlace,
  id: unknown,
  fromConfig: unknown,
): AzurePrincipal {
  const configMap = configMapEntry(fromConfig);
  if (id || !configMap) return principalWithId(estate, typeof id === 'string' ? id : '');
  const identity = exportsIn(estate, holder, configMap.name).find(
    ({ key, holds }) => key === configMap.key && holds === 'principalId',
  )?.identity;
  const stored = configMapValue(estate, holder, configMap) ?? identity?.objectId ?? '';
  if (isGuid(stored) || hasPlaceholder(stored)) {
    const principal = principalWithId(estate, stored);
    return { ...principal, configMap, identity: identity ?? principal.identity };
  }
  const text = describeEntry(configMap);
  return {
    key: entryKey(holder, identity?.principalEntry ?? configMap),
    text: holder.namespace ? `${text} in ${holder.namespace}` : text,
    configMap,
    identity,
  };
}
