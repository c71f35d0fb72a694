import type { Operator, ValueType } from './operators';

const GUID = /^([\da-f]{8})(-?)([\da-f]{4})\2([\da-f]{4})\2([\da-f]{4})\2([\da-f]{12})$/i;
const DATE_TIME = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d{1,7}))?Z$/;

/** Dashed and in lower case, or undefined for what is no GUID. */
export function dashedGuid(text: string): string | undefined {
  return GUID.test(text) ? text.replace(GUID, '$1-$3-$4-$5-$6').toLowerCase() : undefined;
}

/** Padded to Azure's 100 ns, which is finer than a Date, so that times order as text. */
export function paddedTime(text: string): string | undefined {
  const [, seconds, fraction = ''] = DATE_TIME.exec(text) ?? [];
  // A Date rolls 30 February over, so only one that reads back the same is real.
  const isReal = seconds !== undefined && new Date(`${seconds}Z`).toJSON()?.startsWith(seconds);
  return isReal ? `${seconds}.${fraction.padEnd(7, '0')}` : undefined;
}

/** Values of one type are equal, and ordered, as these are. */
export type Value = string | bigint;

const READERS: Readonly<Record<ValueType, (text: string) => Value | undefined>> = {
  string: (text) => text,
  integer: (text) => (/^-?\d+$/.test(text) ? BigInt(text) : undefined),
  dateTime: paddedTime,
  guid: dashedGuid,
  boolean: (text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() : undefined),
};

/** The text as an operator sees it, or undefined if it is not of the operator's type. */
export function valueFor({ type, ignoresCase }: Operator, text: string): Value | undefined {
  return READERS[type](ignoresCase ? text.toLowerCase() : text);
}

/** Characters that must match in a row. Undefined stands for `?`. */
type Run = (string | undefined)[];

function runsOf(pattern: string): Run[] {
  const runs: Run[] = [[]];
  for (const [piece] of pattern.matchAll(/\\[*?]|./gsu)) {
    if (piece === '*') runs.push([]);
    else runs[runs.length - 1].push(piece === '?' ? undefined : [...piece].pop());
  }
  return runs;
}

/**
 * `StringLike`. Each run between two stars takes its leftmost place, which leaves the most room for the rest,
 * so no choice is ever undone and the cost is at most the product of the two lengths.
 */
export function isLike(value: string, pattern: string): boolean {
  const characters = [...value];
  const fits = (run: Run, start: number): boolean =>
    run.every((wanted, offset) => wanted === undefined || wanted === characters[start + offset]);
  const [first, ...middle] = runsOf(pattern);
  const last = middle.pop();
  if (last === undefined) return characters.length === first.length && fits(first, 0);

  const end = characters.length - last.length;
  let position = first.length;
  for (const run of middle) {
    while (position + run.length <= end && !fits(run, position)) position++;
    position += run.length;
  }
  return position <= end && fits(first, 0) && fits(last, end);
}

function isRelated({ relation }: Operator, left: Value, right: Value): boolean {
  switch (relation) {
    case 'Equals':
      return left === right;
    case 'GreaterThan':
      return left > right;
    case 'GreaterThanEquals':
      return left >= right;
    case 'LessThan':
      return left < right;
    case 'LessThanEquals':
      return left <= right;
    case 'Like':
      return isLike(String(left), String(right));
    case 'StartsWith':
      return String(left).startsWith(String(right));
    case 'EndsWith':
      return String(left).endsWith(String(right));
    case 'Contains':
      return String(left).includes(String(right));
  }
}

export function holds(operator: Operator, left: Value, right: Value): boolean {
  return isRelated(operator, left, right) !== operator.isNegated;
}
