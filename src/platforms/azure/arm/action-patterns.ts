import { getOrAdd } from '../../../model/support/collections';

/** An action pattern, lower-cased and cut at each `*`. */
export interface Pattern {
  readonly text: string;
  readonly isLiteral: boolean;
  readonly prefix: string;
  readonly middles: readonly string[];
  readonly suffix: string;
}

export function toPattern(text: string): Pattern {
  const [prefix, ...rest] = text.toLowerCase().split('*');
  const isLiteral = rest.length === 0;
  return { text, isLiteral, prefix, suffix: rest.pop() ?? '', middles: rest.filter(Boolean) };
}

/** Taking each middle part at its first occurrence leaves the most room for the rest, so nothing is retried. */
export function matchesPattern({ isLiteral, prefix, middles, suffix }: Pattern, lowerCased: string): boolean {
  if (isLiteral) return lowerCased === prefix;
  if (!lowerCased.startsWith(prefix) || !lowerCased.endsWith(suffix)) return false;
  let position = prefix.length;
  for (const middle of middles) {
    position = lowerCased.indexOf(middle, position);
    if (position < 0) return false;
    position += middle.length;
  }
  return position <= lowerCased.length - suffix.length;
}

const NONE: readonly string[] = [];
const lists = new WeakMap<readonly string[], PatternList>();

/** A list of patterns, indexed once. The list must not change afterwards. */
export class PatternList {
  static of(texts: readonly string[] = NONE): PatternList {
    return getOrAdd(lists, texts, () => new PatternList(texts.map(toPattern)));
  }

  readonly wildcards: readonly Pattern[];
  private readonly literals: ReadonlySet<string>;

  private constructor(readonly patterns: readonly Pattern[]) {
    this.wildcards = patterns.filter(({ isLiteral }) => !isLiteral);
    this.literals = new Set(patterns.filter(({ isLiteral }) => isLiteral).map(({ prefix }) => prefix));
  }

  matches(lowerCased: string): boolean {
    return this.literals.has(lowerCased) || this.wildcards.some((pattern) => matchesPattern(pattern, lowerCased));
  }
}
