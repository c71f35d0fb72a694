import { isJsonObject, JsonObject } from '../../model/support/json';

// cdk8s refuses a map with the key `constructor` and loses `__proto__`, so these pass through it in disguise.
const DISGUISES = new Map(['constructor', '__proto__'].map((key) => [key, `${key}\0`]));
const ORIGINALS = new Map([...DISGUISES].map(([key, disguise]) => [disguise, key]));

function renameKeys(spec: JsonObject, names: ReadonlyMap<string, string>): JsonObject {
  const rename = (map: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(map).map(([key, value]) => [names.get(key) ?? key, value]));
  const needsIt = (value: unknown): value is JsonObject =>
    isJsonObject(value) && [...names.keys()].some((key) => Object.hasOwn(value, key));
  return Object.fromEntries(Object.entries(spec).map(([key, value]) => [key, needsIt(value) ? rename(value) : value]));
}

export function disguiseKeys(spec: JsonObject): JsonObject {
  return renameKeys(spec, DISGUISES);
}

export function restoreKeys(json: JsonObject): JsonObject {
  return isJsonObject(json.spec) ? { ...json, spec: renameKeys(json.spec, ORIGINALS) } : json;
}
