import type { Unanalysed } from '../../model/access/gap';
import { derived, Estate } from '../../model/objects/estate';
import { isChecked, Manifest, mention } from '../../model/objects/manifest';
import { isJsonObject, JsonObject, valueAt, walk } from '../../model/support/json';
import { quote } from '../../model/support/text';
import { placeholdersIn } from '../common/shape-checks';
import { CONFIG_MAP, NAMESPACE, SECRET } from '../kubernetes/kinds';
import { decisiveContent, ownGaps } from './object-gaps';

// Objects that grant nothing by themselves, but whose values decide what other objects grant.

/** Kinds from which a controller makes the Secret of the same name. */
const SECRET_SOURCES = ['SealedSecret', 'ExternalSecret'];

/** How a pod names its ConfigMaps and Secrets. */
const POD_REFERENCE = /^(?:(configMap)|secret)(?:Ref|KeyRef)?$/;

const ANY_NAMESPACE = 'Namespace/*';

function dataKeyOf({ type, kind, name }: Manifest): string | undefined {
  if (type === CONFIG_MAP) return `ConfigMap/${name}`;
  return type === SECRET || SECRET_SOURCES.includes(kind) ? `Secret/${name}` : undefined;
}

/** A chart's values can decide anything. A pod's matter only where it is known to grant. */
function valuesUsedBy({ body }: Manifest, grants: boolean): string[] {
  const keys: string[] = [];
  walk(body, (value, path) => {
    const field = path[path.length - 1];
    const name = valueAt(value, '/name') ?? valueAt(value, '/secretName');
    const podReference = grants && POD_REFERENCE.exec(field);
    if (path.at(-2) === 'valuesFrom') keys.push(`${valueAt(value, '/kind')}/${name}`);
    else if (podReference) keys.push(`${podReference[1] ? 'ConfigMap' : 'Secret'}/${name}`);
    else if (grants && field === 'namespaceSelector') keys.push(ANY_NAMESPACE);
  });
  return keys;
}

const index = derived((estate) => {
  const users = new Map<string, Manifest>();
  const scripts = new Map<string | undefined, Manifest>();
  for (const manifest of estate.manifests) {
    if (isChecked(manifest) || manifest.source !== 'input' || manifest.kind === '') continue;
    const gaps = ownGaps(estate)(manifest);
    const grants = gaps.some(({ grantsThrough }) => grantsThrough);
    if (gaps.length > 0) for (const key of valuesUsedBy(manifest, grants)) users.set(key, manifest);
    if (grants && manifest.type === CONFIG_MAP) scripts.set(dataKeyOf(manifest), manifest);
  }
  return { users, scripts };
});

/** The names of the variables in access objects. A GitOps tool may take their values from a ConfigMap. */
const variables = derived(({ manifests }) => {
  const texts = manifests.flatMap((manifest) => {
    if (isChecked(manifest)) return placeholdersIn(manifest).map(({ value }) => value);
    return manifest.type && manifest.type.category !== 'data' ? [JSON.stringify(manifest.document.json)] : [];
  });
  return new Set(texts.flatMap((text) => [...text.matchAll(/\$\{(\w+)/g)].map(([, name]) => name)));
});

function entriesOf({ body }: Manifest): JsonObject {
  const maps = ['/data', '/stringData', '/spec/encryptedData'].map((field) => valueAt(body, field));
  return Object.assign({}, ...maps.filter(isJsonObject));
}

export function usedValues(estate: Estate, manifest: Manifest): Unanalysed[] {
  if (isChecked(manifest)) return [];
  const { users, scripts } = index(estate);
  const gap = (reason: string, content: unknown): Unanalysed[] => [{ cause: 'used-value', reason, content }];
  const dataKey = dataKeyOf(manifest);
  const user = users.get(manifest.type === NAMESPACE ? ANY_NAMESPACE : (dataKey ?? ''));
  if (user) return gap(`has values that ${mention(user)} depends on`, decisiveContent(manifest));
  if (dataKey) {
    const entries = Object.entries(entriesOf(manifest)).filter(([key]) => variables(estate).has(key));
    if (entries.length === 0) return [];
    return gap(`sets ${quote(entries[0][0])}, a variable that access objects use`, Object.fromEntries(entries));
  }
  const [script] = scripts.size > 0 ? valuesUsedBy(manifest, true).flatMap((key) => scripts.get(key) ?? []) : [];
  return script ? gap(`runs the commands of ${mention(script)}`, decisiveContent(manifest)) : [];
}
