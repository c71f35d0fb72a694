import { once } from '../model/collections';
import { isJsonObject, JsonObject } from '../model/json';
import { closest, quote } from '../model/text';
import { refuseArgument } from './arguments';

interface Prop {
  readonly name: string;
  /** A list or a map. */
  readonly isCollection?: boolean;
  /** The struct that it holds, or that its items are. */
  readonly struct?: string;
}

const STRUCTS = once((): Record<string, readonly Prop[]> => require('#generated/props'));

/** Checks the spelling of a struct's props, and copies them, since objects render later and a caller may reuse its own. */
export function acceptProps<T>(struct: string, given: T): T {
  if (!isJsonObject(given)) refuseArgument(struct, given, 'an object');
  refuseMisspelt(struct, given);
  const copy: JsonObject = { ...given };
  for (const { name, isCollection, struct: inner } of STRUCTS()[struct]) {
    const value = given[name];
    if (value === undefined || value === null) continue;
    const accept = (item: unknown): unknown => (inner ? acceptProps(inner, item) : item);
    copy[name] = isCollection ? mapItems(value, accept) : accept(value);
  }
  return copy as T;
}

/**
 * Programs often run without a type check, where a misspelt `condition` or `expires` would be dropped and the grant
 * widened. Other unknown props pass, since a subclass may hand on its own.
 */
function refuseMisspelt(struct: string, given: JsonObject): void {
  const props = STRUCTS()[struct];
  for (const key of Object.keys(given)) {
    if (props.some(({ name }) => name === key)) continue;
    const absent = props.map(({ name }) => name).filter((name) => !(name in given));
    const meant = closest(key, absent, key.length > 5 ? 2 : 1);
    if (meant) throw new Error(`${struct} has no prop ${quote(key)}; did you mean ${quote(meant)}?`);
  }
}

/** Anything else, such as a `Lazy` value, stays as it is. */
function mapItems(collection: NonNullable<unknown>, map: (item: unknown) => unknown): unknown {
  if (Array.isArray(collection)) return collection.map(map);
  if (collection.constructor !== Object) return collection;
  return Object.fromEntries(Object.entries(collection).map(([key, item]) => [key, map(item)]));
}
