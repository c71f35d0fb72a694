import type { JsonObject } from '../model/support/json';

const NOT_PLAIN = Symbol('not plain');

/**
 * A copy with sorted keys and no null values, as cdk8s makes it. Undefined for anything but plain data.
 * @param into The object to which the fields are added.
 */
export function sortedCopy(fields: JsonObject, into: JsonObject = {}): JsonObject | undefined {
  if (fields.constructor !== Object || Object.hasOwn(fields, '__proto__')) return undefined;
  for (const key of Object.keys(fields).sort()) {
    const given = fields[key];
    if (given === undefined || given === null) continue;
    if ((into[key] = copyOf(given)) === NOT_PLAIN) return undefined;
  }
  return into;
}

function copyOf(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (typeof value !== 'object' || value === null) return NOT_PLAIN;
  if (!Array.isArray(value)) return sortedCopy(value as JsonObject) ?? NOT_PLAIN;
  const items = value.map(copyOf);
  // `map` keeps the holes of a sparse list, which read as undefined.
  return items.includes(NOT_PLAIN) || items.includes(undefined) ? NOT_PLAIN : items;
}
