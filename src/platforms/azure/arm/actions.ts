import { unique } from '../../../model/support/collections';
import { InputError } from '../../../model/support/errors';
import { matchesPattern, Pattern, PatternList, toPattern } from './action-patterns';
import { knownActions } from './catalog';

/** Managing a resource, or using the data in it. No pattern of one plane grants anything on the other. */
export type Plane = 'control' | 'data';

export const PLANES: readonly Plane[] = ['control', 'data'];

export const otherPlane = (plane: Plane): Plane => (plane === 'data' ? 'control' : 'data');

/** One block of a role. Only built-in roles have conditions. */
export interface Permission {
  readonly actions?: readonly string[];
  readonly notActions?: readonly string[];
  readonly dataActions?: readonly string[];
  readonly notDataActions?: readonly string[];
  readonly condition?: string;
}

/** The names of a block's two lists on each plane. */
export const LISTS = {
  control: { granted: 'actions', excluded: 'notActions' },
  data: { granted: 'dataActions', excluded: 'notDataActions' },
} as const;

/** Whole strings, ignoring case; `*` spans any characters, `/` among them. */
export function matchesAction(pattern: string, action: string): boolean {
  return matchesPattern(toPattern(pattern), action.toLowerCase());
}

/** Whether a block grants an action, its condition aside. */
export function permits(permission: Permission, action: string, plane: Plane): boolean {
  return grants(toBlock(permission, plane), action.toLowerCase());
}

/**
 * An action that `wanted` permits and `owners` do not, ignoring conditions, or undefined when there is none. It is one
 * that a built-in role lists where possible. The answer is exact; input too intricate for that throws an InputError.
 */
export function uncoveredAction(
  owners: readonly Permission[],
  wanted: readonly Permission[],
  plane: Plane,
): string | undefined {
  const search = new Search(owners, wanted, plane);
  const found = search.find();
  if (!found?.includes('*')) return found;
  const verb = found.endsWith('*') ? '/read' : '';
  const fillers = [found.startsWith('*') ? `Microsoft.Example/things${verb}` : `example${verb}`, 'example', '_'];
  const { prefix, suffix } = toPattern(found);
  for (const [lowerCased, action] of knownActions(plane)) {
    if (lowerCased.startsWith(prefix) && lowerCased.endsWith(suffix) && search.isUncovered(lowerCased)) return action;
  }
  const invented = fillers.map((filler) => found.replaceAll('*', filler));
  return invented.find((action) => search.isUncovered(action.toLowerCase())) ?? found;
}

/** Whether `owners` permit all that `wanted` does. As `uncoveredAction`, without the cost of a good example. */
export function coversActions(owners: readonly Permission[], wanted: readonly Permission[], plane: Plane): boolean {
  return new Search(owners, wanted, plane).find() === undefined;
}

/** An action that matches one of `patterns` and that `permissions` permit. */
export function permittedAction(
  permissions: readonly Permission[],
  patterns: readonly string[],
  plane: Plane,
): string | undefined {
  return uncoveredAction([everythingBut(patterns, plane)], permissions, plane);
}

export function everythingBut(patterns: readonly string[], plane: Plane): Permission {
  return { [LISTS[plane].granted]: ['*'], [LISTS[plane].excluded]: patterns };
}

interface Block {
  readonly granted: PatternList;
  readonly excluded: PatternList;
}

function toBlock(permission: Permission, plane: Plane): Block {
  const { granted, excluded } = LISTS[plane];
  return { granted: PatternList.of(permission[granted]), excluded: PatternList.of(permission[excluded]) };
}

function grants({ granted, excluded }: Block, lowerCased: string): boolean {
  return granted.matches(lowerCased) && !excluded.matches(lowerCased);
}

/** Far above the largest built-in roles, which take some thousands. */
const MAX_COMPARISONS = 20_000_000;

/**
 * Tries a finite set of candidates that holds an uncovered action whenever one exists.
 *
 * Such an action must match a wanted pattern and perhaps some of the owners' exclusions, and must miss other patterns.
 * If one that it must match is a literal, it is that literal. Otherwise take the longest prefix and the longest suffix
 * of those that it must match. Either the two overlap in the action, which can happen in only a few ways, or the text
 * between them can be replaced by `*`. No pattern spells that character, so the result misses all that the action missed.
 */
class Search {
  private readonly owners: readonly Block[];
  private readonly wanted: readonly Block[];
  private readonly holes: readonly Pattern[];
  private readonly costOfCandidate: number;
  private comparisons = 0;

  constructor(owners: readonly Permission[], wanted: readonly Permission[], plane: Plane) {
    [this.owners, this.wanted] = [owners, wanted].map((side) => side.map((each) => toBlock(each, plane)));
    this.holes = this.owners.flatMap(({ excluded }) => excluded.patterns);
    this.costOfCandidate = [...this.owners, ...this.wanted].reduce(
      (cost, { granted, excluded }) => cost + 2 + granted.wildcards.length + excluded.wildcards.length,
      0,
    );
  }

  isUncovered(lowerCased: string): boolean {
    const has = (block: Block): boolean => grants(block, lowerCased);
    return this.wanted.some(has) && !this.owners.some(has);
  }

  find(): string | undefined {
    for (const candidate of this.candidates()) {
      this.spend(this.costOfCandidate);
      if (this.isUncovered(candidate.toLowerCase())) return candidate;
    }
    // Azure refuses a second `*`. The argument above survives one on either side, but not on both.
    const hasMiddles = ({ middles }: Pattern): boolean => middles.length > 0;
    const toMatch = [...this.holes, ...this.wanted.flatMap(({ granted }) => granted.wildcards)];
    const toMiss = [...this.owners.map(({ granted }) => granted), ...this.wanted.map(({ excluded }) => excluded)];
    if (
      this.holes.length > 0 &&
      toMatch.some(hasMiddles) &&
      toMiss.some(({ wildcards }) => wildcards.some(hasMiddles))
    ) {
      throw new InputError("these actions cannot be compared exactly; give each at most one '*', as Azure demands");
    }
    return undefined;
  }

  private *candidates(): Generator<string> {
    const patterns = this.wanted.flatMap(({ granted }) => granted.patterns);
    for (const { text, isLiteral } of [...patterns, ...this.holes]) if (isLiteral) yield text;
    const holes = this.holes.filter(({ isLiteral }) => !isLiteral);
    for (const pattern of patterns) {
      if (pattern.isLiteral) continue;
      this.spend(holes.length);
      const related = [pattern, ...holes.filter((hole) => mayIntersect(pattern, hole))];
      const between = ['', ...related.flatMap(({ middles }) => middles), ''].join('*');
      const prefixes = related.filter(({ prefix }) => prefix.startsWith(pattern.prefix));
      const suffixes = related.filter(({ suffix }) => suffix.endsWith(pattern.suffix));
      const tails = unique(suffixes.map(({ text }) => text.slice(text.lastIndexOf('*') + 1)));
      for (const head of unique(prefixes.map(({ text }) => text.slice(0, text.indexOf('*'))))) {
        for (const tail of tails) {
          this.spend(Math.min(head.length, tail.length) + between.length);
          yield head + between + tail;
          yield* overlaps(head, tail);
        }
      }
    }
  }

  private spend(comparisons: number): void {
    if ((this.comparisons += comparisons) <= MAX_COMPARISONS) return;
    throw new InputError('these roles have too many wildcards to compare; split them, or use fewer exclusions');
  }
}

function mayIntersect(one: Pattern, other: Pattern): boolean {
  return (
    (one.prefix.startsWith(other.prefix) || other.prefix.startsWith(one.prefix)) &&
    (one.suffix.endsWith(other.suffix) || other.suffix.endsWith(one.suffix))
  );
}

/** The strings that start with `head`, end with `tail` and are shorter than both together. */
export function* overlaps(head: string, tail: string): Generator<string> {
  const [lowerHead, lowerTail] = [head.toLowerCase(), tail.toLowerCase()];
  for (let shared = 1; shared <= Math.min(head.length, tail.length); shared++) {
    if (lowerHead.endsWith(lowerTail.slice(0, shared))) yield head + tail.slice(shared);
  }
}
