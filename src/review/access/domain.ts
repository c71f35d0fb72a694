import type { Estate } from '../../model/estate';
import type { Answer, Grant, Right, Subject } from '../../model/grant';
import type { JsonObject } from '../../model/json';

/** Part of a right that others do not cover, with one request that shows it. */
export interface Excess<R, Q> {
  readonly right: R;
  readonly example: Q;
}

/**
 * One way of deciding access: Kubernetes rules in clusters, or Azure permissions at scopes. Questions, diffs and
 * guardrails are written once against this. `P` is a place, `R` a right and `Q` a request.
 */
export interface Domain<P, R extends Right, Q> {
  readonly name: 'kubernetes' | 'azure';
  grants(estate: Estate): Grant<P, R>[];
  /** Grants that hold at a place without being in any file. The same list each time for the same cluster. */
  ambientGrants(estate: Estate, place: P): readonly Grant<P, R>[];

  /** Equal for subjects that hold the same grants. Undefined for one that this domain cannot know. */
  subjectKey(subject: Subject): string | undefined;
  /** The groups that a subject is in by its nature. */
  impliedGroups(subject: Subject): Subject[];
  /** Whether a symbolic subject could turn out to be this one. */
  couldBe(symbolic: Subject, subject: Subject): boolean;

  placeKey(place: P): string;
  /** To follow the word "in". */
  describePlace(estate: Estate, place: P): string;
  /** The keys of all places that certainly contain this one, its own included. */
  enclosingKeys(estate: Estate, place: P): string[];
  contains(estate: Estate, outer: P, inner: P, request?: Q): Answer;
  overlaps(estate: Estate, one: P, other: P): Answer;

  /** Equal for rights that say the same. */
  rightKey(right: R): string;
  describeRight(right: R): string;
  /** False for a right that no real request can use. */
  isUsable(right: R): boolean;
  /** Leaves `doubt` aside. Unknown when it depends on a condition. */
  allows(right: R, request: Q, place: P): Answer;
  /** Whether a right that does not allow a request is about the same resource. */
  isNear(right: R, request: Q): boolean;
  /** Empty exactly when `owners` allow all that `wanted` does. A part whose verdict hangs on a condition has a `doubt`. */
  excess(owners: readonly R[], wanted: readonly R[]): Excess<R, Q>[];

  /** Questions that can be put to `can-i` for a request somewhere in a place. The last may hold `<…>` for a name. */
  samples(estate: Estate, request: Q, place: P): { request: Q; place: P }[];

  describeRequest(request: Q): string;
  /** For JSON output. */
  rightsToJson(rights: readonly R[]): JsonObject;
  placeToJson(place: P): JsonObject;
}

/** A domain whose types the caller only passes back to it. */
export type AnyDomain = Domain<unknown, Right, object>;
