import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { groupBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { isJsonObject, pointer, valueAt } from '../../../model/support/json';
import type { Manifest } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { isListed } from '../live/listed';
import { IDENTITY } from '../resource-kinds';
import { objectNamed, ReferencePlace, scopeOfObject, textAt } from './references';
import type { Scope } from '../arm/scopes';

export interface ConfigMapEntry {
  readonly name: string;
  readonly key: string;
}

/** A ConfigMap entry that ASO writes for an identity. */
export interface ExportedEntry extends ConfigMapEntry {
  /** `principalId`, `clientId` or `tenantId`. Undefined for an expression that is not simply one of those. */
  readonly holds?: string;
}

/** A user-assigned managed identity that is in the input. */
export interface ManagedIdentity {
  readonly manifest: Manifest;
  /** What answers and guardrails call it: `namespace/name`, after `cluster:` unless that is the local one. */
  readonly name: string;
  readonly scope: Scope;
  readonly exported: readonly ExportedEntry[];
  /** The first entry that holds its object ID. */
  readonly principalEntry?: ConfigMapEntry;
  /** In lower case. Known from an export, or from a ConfigMap in the input. */
  readonly objectId?: string;
  readonly clientId?: string;
}

/** Reads `{name, key}` from JSON of any shape. */
export function configMapEntry(value: unknown): ConfigMapEntry | undefined {
  const { name, key } = isJsonObject(value) ? value : { name: undefined, key: undefined };
  return typeof name === 'string' && typeof key === 'string' && name && key ? { name, key } : undefined;
}

/** The value of an entry of a ConfigMap that is in the estate. */
export function configMapValue(estate: Estate, place: ReferencePlace, entry: ConfigMapEntry): string | undefined {
  const configMap = objectNamed(estate, place, { group: '', kind: 'ConfigMap', name: entry.name });
  return textAt(configMap, pointer('data', entry.key));
}

/** The ConfigMap entries that ASO writes for an identity. An expression with no key may write any, and has the key `*`. */
export function entriesExportedBy(body: unknown): ExportedEntry[] {
  const exported: ExportedEntry[] = [];
  for (const [holds, destination] of Object.entries(valueAt(body, '/spec/operatorSpec/configMaps') ?? {})) {
    const entry = configMapEntry(destination);
    if (entry) exported.push({ ...entry, holds });
  }
  const expressions = [valueAt(body, '/spec/operatorSpec/configMapExpressions')].flat().filter(isJsonObject);
  for (const expression of expressions) {
    const entry = configMapEntry({ key: '*', ...expression });
    const holds = /^\s*self\.status\.(principalId|clientId|tenantId)\s*$/.exec(String(expression.value))?.[1];
    if (entry) exported.push({ ...entry, holds });
  }
  return exported;
}

function guidOf(
  estate: Estate,
  manifest: Manifest,
  exported: readonly ExportedEntry[],
  field: string,
): string | undefined {
  const candidates = [
    ...exported.filter(({ holds }) => holds === field).map((entry) => configMapValue(estate, manifest, entry)),
    ...[manifest, manifest.live].map((each) => textAt(each, `/status/${field}`)),
  ];
  return candidates.find((each) => isGuid(each ?? ''))?.toLowerCase();
}

const clusterNames = derived(
  ({ config }) => new Map(Object.entries(config.clusters ?? {}).map(([name, { id }]) => [id, name])),
);

/** `namespace/name`, after the cluster's name unless that is the local one. */
export function qualifiedName(estate: Estate, { destination, namespace }: ReferencePlace, name: string): string {
  const cluster = destination === LOCAL_CLUSTER ? '' : `${clusterNames(estate).get(destination) ?? destination}:`;
  return `${cluster}${namespace ? `${namespace}/` : ''}${name}`;
}

/** Those under `existing` come first. One of them that an object of the input manages lends that its IDs. */
export const identitiesOf = derived((estate): readonly ManagedIdentity[] => {
  const byScope = new Map<string, ManagedIdentity>();
  for (const manifest of estate.all(IDENTITY)) {
    const exported = entriesExportedBy(manifest.body);
    const scope = scopeOfObject(estate, manifest);
    const earlier = byScope.get(scope.key);
    const identity: ManagedIdentity = {
      manifest,
      name: isListed(manifest) ? (scope.text.split('/').at(-1) ?? '') : qualifiedName(estate, manifest, manifest.name),
      scope,
      exported,
      principalEntry: exported.find(({ holds }) => holds === 'principalId'),
      objectId: guidOf(estate, manifest, exported, 'principalId') ?? earlier?.objectId,
      clientId: guidOf(estate, manifest, exported, 'clientId') ?? earlier?.clientId,
    };
    // Two objects can stand for one identity, as when one of them only reads it.
    byScope.set(earlier && !isListed(earlier.manifest) ? `${scope.key} ${identity.name}` : scope.key, identity);
  }
  return [...byScope.values()];
});

/** An entry with the identity for which ASO writes it. */
export interface Export extends ExportedEntry {
  readonly identity: ManagedIdentity;
}

const placeKey = ({ destination, namespace }: ReferencePlace): string => `${destination}\0${namespace}`;

const index = derived((estate) => {
  const identities = identitiesOf(estate);
  const entries = identities.flatMap((identity) => identity.exported.map((entry): Export => ({ ...entry, identity })));
  return {
    identitiesByPlace: groupBy(identities, ({ manifest }) => placeKey(manifest)),
    byCluster: groupBy(entries, ({ identity, name }) => `${identity.manifest.destination}\0${name}`),
    byPlace: groupBy(entries, ({ identity }) => placeKey(identity.manifest)),
    byConfigMap: groupBy(entries, ({ identity, name }) => `${placeKey(identity.manifest)}\0${name}`),
    byObjectId: new Map(identities.map((identity) => [identity.objectId, identity])),
    byScope: groupBy(identities, ({ scope }) => scope.key),
  };
});

/** The identities of a namespace. */
export function identitiesIn(estate: Estate, place: ReferencePlace): readonly ManagedIdentity[] {
  return index(estate).identitiesByPlace.get(placeKey(place)) ?? [];
}

/** What is exported to the ConfigMaps of one name, in any namespace of a cluster. */
export function exportsInCluster(estate: Estate, destination: string, configMap: string): readonly Export[] {
  return index(estate).byCluster.get(`${destination}\0${configMap}`) ?? [];
}

/** What the identities of a namespace export: to one ConfigMap, or to any. */
export function exportsIn(estate: Estate, place: ReferencePlace, configMap?: string): readonly Export[] {
  const { byPlace, byConfigMap } = index(estate);
  const found =
    configMap === undefined ? byPlace.get(placeKey(place)) : byConfigMap.get(`${placeKey(place)}\0${configMap}`);
  return found ?? [];
}

export function identityWithId(estate: Estate, objectId: string): ManagedIdentity | undefined {
  return index(estate).byObjectId.get(objectId);
}

export function identitiesAt(estate: Estate, { key }: Scope): readonly ManagedIdentity[] {
  return index(estate).byScope.get(key) ?? [];
}
