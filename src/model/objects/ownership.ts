import type { AnyDomain, Excess } from '../access/domain';
import type { Grant, Right } from '../access/grant';
import type { Difference } from './differences';
import type { Manifest } from './manifest';

/** What sort of object a platform has made. */
export type OwnedSort =
  /** It comes with the platform, and a catalog describes it. */
  | 'built-in'
  /** It follows from other objects, and goes when they do. */
  | 'generated'
  /** The platform makes it once, and it then stands by itself. */
  | 'initial'
  /** An installer or a controller keeps it. */
  | 'software';

/** What a generated binding grants in one place, beyond what the platform's own objects give the subject. */
export interface Surplus {
  readonly domain: AnyDomain;
  readonly grant: Grant;
  /** Empty if the binding's role is not known. */
  readonly excess: readonly Excess<Right, object>[];
  /** The grants that count against it. */
  readonly held: Grant[];
}

/** How far an object's content bears out its name and labels. Only `derived` may hide it from a reader. */
export type Evidence =
  /** It is what the platform would make, or grants nothing beyond that. */
  | { readonly verdict: 'derived' }
  /** The platform would make it, but with less in it. */
  | { readonly verdict: 'changed'; readonly expected: Manifest; readonly differences: readonly Difference[] }
  /** It was generated from something that is gone. */
  | { readonly verdict: 'leftover'; readonly surplus: readonly Surplus[] }
  /** More exports would tell. The reason is a clause that says which. */
  | { readonly verdict: 'undecided'; readonly reason: string; readonly surplus?: readonly Surplus[] }
  /** Only its name, labels or subjects say so, and anyone who can write it can imitate those. */
  | { readonly verdict: 'claimed' };

/** The one judgement of whose object it is, for an object that seems to be a platform's. */
export type Ownership = Evidence & {
  readonly sort: OwnedSort;
  /** What it is, to follow the word "is". */
  readonly description: string;
  /** It gives access to the platform's own components, and to no person. */
  readonly isForPlatform?: boolean;
};

export const DERIVED: Evidence = { verdict: 'derived' };
export const CLAIMED: Evidence = { verdict: 'claimed' };

export function undecided(reason: string, surplus?: readonly Surplus[]): Evidence {
  return { verdict: 'undecided', reason, surplus };
}

/** The evidence for an object that has these differences from what the platform would make. */
export function comparedWith(expected: Manifest, differences: readonly Difference[]): Evidence {
  return differences.length > 0 ? { verdict: 'changed', expected, differences } : DERIVED;
}
