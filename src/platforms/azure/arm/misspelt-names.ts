import { closest } from '../../../model/support/text';

const withoutDigits = (name: string): string => name.replace(/\d+/g, '');

/** The name that a missing one is a misspelling of. Names that differ only in a number belong to a series. */
export function misspeltName(missing: string, candidates: readonly string[]): string | undefined {
  const others = candidates.filter((name) => withoutDigits(name) !== withoutDigits(missing));
  return closest(missing, others, missing.length < 3 ? 0 : 2);
}
