import { isJsonObject, JsonObject, segmentsOf } from './json';

/** The segments of a JSON Pointer in which `*` is any key or index. */
export type JsonPath = readonly string[];

export function pathsBelow(paths: readonly JsonPath[], key: string): JsonPath[] {
  return paths.filter(([first]) => first === key || first === '*').map(([, ...rest]) => rest);
}

/** The parts of an object that lie on any of these JSON Pointers, in which a `*` is any key. */
export function pickFields(object: JsonObject, fields: readonly string[]): JsonObject {
  return pick(object, fields.map(segmentsOf)) as JsonObject;
}

function pick(value: unknown, paths: readonly JsonPath[]): unknown {
  if (paths.some((path) => path.length === 0)) return value;
  if (Array.isArray(value)) return value.map((item, index) => pick(item, pathsBelow(paths, String(index))));
  if (!isJsonObject(value)) return undefined;
  const keys = Object.keys(value).filter((key) => pathsBelow(paths, key).length > 0);
  return Object.fromEntries(keys.map((key) => [key, pick(value[key], pathsBelow(paths, key))]));
}

/** The parts of a value that lie on none of the paths. Undefined if there are none. */
export function omit(value: unknown, paths: readonly JsonPath[]): unknown {
  if (value === null || paths.some((path) => path.length === 0)) return undefined;
  if (typeof value !== 'object' || paths.length === 0) return value;
  const kept = Object.entries(value)
    .map(([key, item]) => [key, omit(item, pathsBelow(paths, key))])
    .filter(([, item]) => item !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}
