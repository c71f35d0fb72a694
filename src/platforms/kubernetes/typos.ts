import { getOrAdd, memoized, once } from '../../model/support/collections';
import { closest } from '../../model/support/text';

/** In a shorter word, one other letter often makes another real word, as in `reader` and `leader`. */
const SHORTEST_WORD_FOR_WRONG_LETTER = 7;
/** A shorter word is more likely a code, as in `team-a` or `eu`. */
const SHORTEST_WORD = 4;
/** The longest name that Kubernetes allows. */
const LONGEST_NAME = 253;
/** Up to this many names, a hint compares each one. */
const MOST_NAMES_COMPARED = 300;

function commonPrefixLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

/** Whether `given` is `meant` with two neighbouring characters swapped. */
export function isSwapOf(given: string, meant: string): boolean {
  const at = commonPrefixLength(given, meant);
  return at + 1 < meant.length && given === meant.slice(0, at) + meant[at + 1] + meant[at] + meant.slice(at + 2);
}

function wordLengthAt(text: string, index: number): number {
  const isLetter = (position: number): boolean => /[a-z]/.test(text[position] ?? '');
  let [start, end] = [index, index];
  while (isLetter(start - 1)) start--;
  while (isLetter(end)) end++;
  return end - start;
}

/**
 * Whether one name is very likely a typing mistake for another: other capitals, or one character added, left out,
 * swapped or wrong. This is strict enough for a warning, so names that differ in a digit or a short word do not count.
 */
export function isTypoOf(givenName: string, meantName: string): boolean {
  const [given, meant] = [givenName.toLowerCase(), meantName.toLowerCase()];
  if (given === meant) return givenName !== meantName;
  const at = commonPrefixLength(given, meant);
  if (/\d/.test((given[at] ?? '') + (meant[at] ?? ''))) return false;
  const wordLength = wordLengthAt(meant, at);
  if (given.slice(at + 1) === meant.slice(at + 1) && given.length === meant.length) {
    return wordLength >= SHORTEST_WORD_FOR_WRONG_LETTER;
  }
  const isOneMoreOrLess = given.slice(at + 1) === meant.slice(at) || given.slice(at) === meant.slice(at + 1);
  return wordLength >= SHORTEST_WORD && (isOneMoreOrLess || isSwapOf(given, meant));
}

/** The name, and each form of it that lacks one letter. A name and a typing mistake for it share one of these. */
function indexKeysOf(name: string): Set<string> {
  const lower = name.toLowerCase();
  const keys = new Set([lower]);
  for (let index = 0; index < Math.min(lower.length, LONGEST_NAME); index++) {
    if (!/\d/.test(lower[index])) keys.add(lower.slice(0, index) + lower.slice(index + 1));
  }
  return keys;
}

export type NameFinder = (given: string) => string | undefined;

/**
 * Finds the name for which `given` is a typing mistake. The time for one search does not grow with the names.
 * @param isTypo Judges the names that are one character away.
 */
export function typoFinder(names: Iterable<string>, isTypo = isTypoOf): NameFinder {
  const index = once(() => {
    const namesByKey = new Map<string, string[]>();
    for (const name of names) for (const key of indexKeysOf(name)) getOrAdd(namesByKey, key, () => []).push(name);
    return namesByKey;
  });
  return memoized((given: string) => {
    for (const key of indexKeysOf(given)) {
      const candidates = index().get(key) ?? [];
      const meant = candidates.find((name) => isTypo(given, name));
      if (meant !== undefined) return meant;
    }
    return undefined;
  });
}

/** Finds a similar name for a hint. Among many names it finds only typing mistakes, which keeps it fast. */
export function similarNameFinder(names: readonly string[]): NameFinder {
  return names.length > MOST_NAMES_COMPARED ? typoFinder(names) : memoized((given: string) => closest(given, names));
}
