import { inspect } from 'node:util';

/** Throws at the call, so that the stack points at the user's line. */
export function refuseArgument(what: string, value: unknown, wanted: string): never {
  throw new Error(`${what} must be ${wanted}, not ${inspect(value, { depth: 0, breakLength: Infinity })}`);
}

/** For values that names are derived from or rules are narrowed by, where `Lazy` or a blank would mislead. */
export function requireText(what: string, value: unknown): string {
  return typeof value === 'string' && value.trim() !== '' ? value : refuseArgument(what, value, 'a non-empty string');
}
