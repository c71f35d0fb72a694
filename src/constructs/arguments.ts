import { inspect } from 'node:util';
import { once } from '../model/collections';
import { closest, quote } from '../model/text';

const PROPS = once((): Record<string, string[]> => require('#generated/props'));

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
export function refuseMisspeltProps(type: string, props: object): void {
  if (typeof props !== 'object' || props === null) refuseArgument(`the props of a ${type}`, props, 'an object');
  const known: readonly string[] = PROPS()[type];
  for (const key of Object.keys(props)) {
    const meant = known.includes(key)
      ? undefined
      : closest(
          key,
          known.filter((each) => !(each in props)),
          key.length > 5 ? 2 : 1,
        );
    if (meant) throw new Error(`a ${type} has no prop ${quote(key)}; did you mean ${quote(meant)}?`);
  }
}
