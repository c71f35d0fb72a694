import { App, ImplicitTokenResolver, LazyResolver, NumberStringUnionResolver } from 'cdk8s';
import type { JsonObject } from '../model/json';

const STOCK_RESOLVERS: readonly unknown[] = [LazyResolver, ImplicitTokenResolver, NumberStringUnionResolver];
const NOT_PLAIN = Symbol('not plain');

/** Whether cdk8s would leave plain data as it is, but for sorting its keys. */
export function hasStockRendering({ resolvers }: App): boolean {
  return (
    !process.env.CDK8S_DISABLE_SORT && resolvers.every((resolver) => STOCK_RESOLVERS.includes(resolver.constructor))
  );
}

/** A copy with sorted keys and no empty values, as cdk8s makes it. Undefined for anything but plain data. */
export function sortedCopy(fields: JsonObject): JsonObject | undefined {
  const copy = copyOf(fields);
  return copy === NOT_PLAIN ? undefined : (copy as JsonObject);
}

function copyOf(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (Array.isArray(value)) {
    const items = Array.from(value, copyOf);
    return items.includes(NOT_PLAIN) ? NOT_PLAIN : items;
  }
  if (value?.constructor !== Object || Object.hasOwn(value, '__proto__')) return NOT_PLAIN;
  const copy: JsonObject = {};
  for (const key of Object.keys(value).sort()) {
    const given = (value as JsonObject)[key];
    if (given === undefined || given === null) continue;
    if ((copy[key] = copyOf(given)) === NOT_PLAIN) return NOT_PLAIN;
  }
  return copy;
}
