import { closest } from './text';

/** The name that `given` is one or two typing errors away from. Case does not count as an error. */
export function nearestName(given: string, names: Iterable<string>): string | undefined {
  const mostEdits = given.length < 4 ? 0 : given.length < 7 ? 1 : 2;
  const all = [...names];
  // Two letters in the wrong order are two edits, but one error.
  const letters = (text: string): string => [...text.toLowerCase()].sort().join('');
  const anagrams = all.filter((name) => name.length === given.length && letters(name) === letters(given));
  return closest(given, all, mostEdits) ?? (given.length > 3 ? closest(given, anagrams, 2) : undefined);
}

/** As `nearestName`, but names of one series, such as `team-1` and `team-2` or `zone-a` and `zone-b`, are no errors. */
export function nearestOutsideSeries(given: string, names: Iterable<string>): string | undefined {
  const series = (name: string): string => name.replace(/\d+|(?<![a-z])[a-z]{1,2}(?![a-z])/gi, '#');
  const own = series(given);
  const others = [...names].filter((name) => series(name) !== own || name.toLowerCase() === given.toLowerCase());
  return nearestName(given, others);
}
