import { getOrAdd, unique } from '../support/collections';
import type { Grant, Right } from './grant';

/**
 * For each of some fixed aspects of a right, such as its resources, the values that it names, or undefined for any.
 * Two rights can allow the same request only if they have a value in common in every aspect.
 */
export type Aspects = readonly (readonly string[] | undefined)[];

/** Finds the grants of a long list that may allow some of what other rights do, without looking at the rest. */
export class OverlapIndex<P, R extends Right> {
  /** For each aspect, the positions of the grants by value. Those that take any value are under undefined. */
  private readonly byAspect: Map<string | undefined, number[]>[] = [];

  constructor(
    private readonly grants: readonly Grant<P, R>[],
    private readonly aspectsOf: (right: R) => Aspects,
  ) {
    grants.forEach(({ rights }, position) => {
      for (const right of rights) {
        aspectsOf(right).forEach((values, aspect) => {
          const byValue = (this.byAspect[aspect] ??= new Map());
          for (const value of values ?? [undefined]) getOrAdd(byValue, value, (): number[] => []).push(position);
        });
      }
    });
  }

  /** In their order. */
  mayOverlap(rights: readonly R[]): readonly Grant<P, R>[] {
    const found: (readonly number[])[] = [];
    for (const right of rights) {
      const lists = this.fewestCandidates(right);
      if (!lists) return this.grants;
      found.push(...lists);
    }
    return unique(unique(found).flat())
      .sort((left, right) => left - right)
      .map((position) => this.grants[position]);
  }

  /** The lists of the aspect that rules out most. Undefined if the right takes any value in every aspect. */
  private fewestCandidates(right: R): (readonly number[])[] | undefined {
    let fewest: { lists: (readonly number[])[]; count: number } | undefined;
    for (const [aspect, values] of this.aspectsOf(right).entries()) {
      if (!values) continue;
      const lists = [undefined, ...values].map((value) => this.byAspect[aspect]?.get(value) ?? []);
      const count = lists.reduce((sum, { length }) => sum + length, 0);
      if (!fewest || count < fewest.count) fewest = { lists, count };
    }
    return fewest?.lists;
  }
}
