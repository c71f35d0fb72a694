import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 200;

/** A user's value as it appears in a message. */
export function quote(value: string): string {
  return `'${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}'`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "a, b, c and 7 more". */
export function abridged(items: readonly string[], most = 6): string {
  const rest = items.length - most;
  return rest > 1 ? `${items.slice(0, most).join(', ')} and ${rest} more` : items.join(', ');
}

/** "1 error", "2 errors". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The candidate that `given` is most likely a misspelling of, ignoring case. */
export function closest(
  given: string,
  candidates: Iterable<string>,
  mostEdits: number = Math.min(3, Math.ceil(given.length / 3)),
): string | undefined {
  const wanted = given.toLowerCase();
  let best: string | undefined;
  let fewestEdits = mostEdits + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - given.length) >= fewestEdits || candidate === given) continue;
    const edits = distance(wanted, candidate.toLowerCase());
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** "; did you mean 'x'?" to end a message, or "; " and `otherwise` when nothing is close. */
export function didYouMean(given: string, candidates: Iterable<string>, otherwise?: string): string {
  const suggestion = closest(given, candidates);
  if (suggestion !== undefined) return `; did you mean ${quote(suggestion)}?`;
  return otherwise === undefined ? '' : `; ${otherwise}`;
}

/** Escapes what would break a line, steer a terminal or go unseen. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u00ad\u200b\u2060\ufeff\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const PLACEHOLDER_START = /\$\{|\{\{/;

/** Whether the text holds a `${VAR}` or a `{{ value }}` that Flux, envsubst or Helm will replace after we have read it. */
export function hasPlaceholder(text: unknown): boolean {
  if (typeof text !== 'string' || !text.includes('{')) return false;
  const start = text.search(PLACEHOLDER_START);
  return start >= 0 && text.includes('}', start);
}

/** Whether substituting the placeholders in `pattern` could give `text`. It judges by the two ends alone. */
export function couldBecome(pattern: string, text: string): boolean {
  return (
    hasPlaceholder(pattern) &&
    text.startsWith(pattern.slice(0, pattern.search(PLACEHOLDER_START))) &&
    text.endsWith(pattern.slice(pattern.lastIndexOf('}') + 1))
  );
}
