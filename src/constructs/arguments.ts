import { inspect } from 'node:util';
import { once } from '../model/collections';
import { isJsonObject } from '../model/json';
import { closest, quote } from '../model/text';

interface Struct {
  readonly props: readonly string[];
  readonly nested: readonly { readonly prop: string; readonly struct: string; readonly isCollection: boolean }[];
}

const STRUCTS = once((): Record<string, Struct> => require('#generated/props'));

/** Throws at the call, so that the stack points at the user's line. */
export function refuseArgument(what: string, value: unknown, wanted: string): never {
  throw new Error(`${what} must be ${wanted}, not ${inspect(value, { depth: 0, breakLength: Infinity })}`);
}

/** For values that names are derived from or rules are narrowed by, where `Lazy` or a blank would mislead. */
export function requireText(what: string, value: unknown): string {
  return typeof value === 'string' && value.trim() !== '' ? value : refuseArgument(what, value, 'a non-empty string');
}

/**
 * Programs often run without a type check, where a misspelt `condition` or `expires` would be dropped and the grant
 * widened. Other unknown props pass, since a subclass may hand on its own.
 */
export function refuseMisspeltProps(struct: string, given: unknown): void {
  if (!isJsonObject(given)) refuseArgument(struct, given, 'an object');
  const { props, nested } = STRUCTS()[struct];
  for (const key of Object.keys(given)) {
    if (props.includes(key)) continue;
    const absent = props.filter((each) => !(each in given));
    const meant = closest(key, absent, key.length > 5 ? 2 : 1);
    if (meant) throw new Error(`${struct} has no prop ${quote(key)}; did you mean ${quote(meant)}?`);
  }
  for (const { prop, struct: inner, isCollection } of nested) {
    const value = given[prop];
    if (value === undefined || value === null) continue;
    for (const each of isCollection ? Object.values(value) : [value]) refuseMisspeltProps(inner, each);
  }
}
