import type { Doubt } from './doubt';
import { Estate } from '../objects/estate';
import type { Answer, Mechanism, Right, Subject } from './grant';
import type { GuardRules } from './guard';
import type { JsonObject } from '../support/json';
import type { Aspects } from './overlap-index';
import type { RecordRules } from './record-rules';
import { Hazard, Reach, Risk } from './risk';
import { Causes } from './risk-causes';
import type { Row } from './row';

/** Part of a right that others do not cover, with one request that shows it. */
export interface Excess<R, Q> {
  readonly right: R;
  readonly example: Q;
}

/** Gives equal keys to subjects that hold the same grants, and none to one that the domain cannot know. */
export type SubjectKeys = (subject: Subject) => string | undefined;

/** A hazard in one right. */
export interface RightHazard<R> extends Hazard {
  /** Just the part of the right that holds the risk. */
  narrowed(): R[];
}

/** A place that lies in other places in one estate than in another. */
export interface MovedPlace<P> {
  readonly place: P;
  /** The keys of the places that it may have entered or left. Undefined if that could be any. */
  readonly between?: ReadonlySet<string>;
  readonly how: Mechanism;
}

export interface SubjectRules {
  /** @param estates Those whose subjects will be compared. */
  subjectKeys(estates: readonly Estate[]): SubjectKeys;
  /** The groups that a subject is in by its nature. */
  impliedGroups(subject: Subject): Subject[];
  /** Whether a row's subject could turn out to be the one who asks, although their keys differ. */
  couldBe(bound: Subject, asker: Subject): boolean;
  /** Why a subject may do anything without a binding, if it may. */
  bypassOf(subject: Subject): string | undefined;
  /** Other subjects that someone who gives this one may have meant, as a clause. */
  suggestSubject(asker: Subject, bound: readonly Subject[]): string | undefined;
}

export interface PlaceRules<P, Q> {
  placeKey(place: P): string;
  /** Equal for two targets at which a role gives the same. */
  targetKey(target: P): string;
  /** To follow the word "in". */
  describePlace(estate: Estate, place: P): string;
  /** The name of the large area that holds a place, such as its cluster, to sum many places up. */
  areaOf(estate: Estate, place: P): string | undefined;
  /** For a place that several installations have, such as `local`: that place in each of them. */
  placesMeant?(estate: Estate, place: P): P[];
  areInOtherInstallations?(estate: Estate, one: P, other: P): boolean;
  /** The keys of all places that certainly contain this one, its own included. */
  enclosingKeys(estate: Estate, place: P): string[];
  contains(estate: Estate, outer: P, inner: P, request?: Q): Answer;
  overlaps(estate: Estate, one: P, other: P): Answer;
  /** The places that `having` may put inside a granted place, where `other` does not. */
  movedPlaces(having: Estate, other: Estate): MovedPlace<P>[];
  /** Questions that can be put to `can-i` for a request somewhere in a place. The last may hold `<…>` for a name. */
  samples(estate: Estate, request: Q, place: P): { request: Q; place: P }[];
  placeToJson(place: P): JsonObject;
}

export interface RightRules<P, R extends Right, Q> {
  /** Equal for rights that say the same. */
  rightKey(right: R): string;
  /** @param isWhole Leave nothing out. */
  describeRight(right: R, isWhole?: boolean): string;
  /** False for a right that no real request can use. */
  isUsable(right: R): boolean;
  /** Why a right that is not usable does not work, as a clause. */
  readonly whyUnusable?: string;
  /** Ignores `doubt`. Unknown when it depends on a condition. */
  allows(right: R, request: Q, place: P): Answer;
  /** Why `allows` answers unknown, where that is not a condition. */
  whyUnknown?(right: R, request: Q, place: P): Doubt | undefined;
  /** False if the right allows the request in no place and under no condition. */
  mayAllow(right: R, request: Q): boolean;
  /** Whether a right that does not allow a request is about the same resource. */
  isNear(right: R, request: Q): boolean;
  /** Empty exactly when `owners` allow all that `wanted` does. A part that depends on a condition has a `doubt`. */
  excess(owners: readonly R[], wanted: readonly R[]): Excess<R, Q>[];
  /** Lets a comparison skip the rights that are about something else. */
  aspectsOf?(right: R): Aspects;
  rightsToJson(rights: readonly R[]): JsonObject;
  describeRequest(request: Q): string;
  /** Other requests that have the same effect, each with the reason as a clause. */
  equivalentsOf(request: Q): { request: Q; reason: string }[];
}

export interface RiskRules<P, R extends Right> {
  readonly risks: readonly Risk[];
  reachOf(estate: Estate, place: P): Reach;
  /** Equal for places in which any right has the same hazards. */
  hazardKey(estate: Estate, place: P): string;
  hazardsOf(estate: Estate, right: R, place: P): RightHazard<R>[];
  /** Finds the hazards of an estate, each on the rule or reference that the user wrote. */
  addRiskCauses(estate: Estate, rows: readonly Row<P, R>[], causes: Causes): void;
}

/**
 * One way of deciding access, such as rules in clusters or permissions at cloud scopes. Questions, diffs and guardrails
 * are written once against this. `P` is a place, `R` a right and `Q` a request.
 */
export interface Domain<P, R extends Right, Q>
  extends SubjectRules, PlaceRules<P, Q>, RightRules<P, R, Q>, RiskRules<P, R>, GuardRules<P, R, Q>, RecordRules<P, R> {
  readonly name: string;
  /** Joins what the platforms supply, where the parts of an estate must be resolved apart. */
  joinRows?(estate: Estate, rowsOf: (part: Estate) => Row<P, R>[]): Row<P, R>[];
  /** Those who have a stock row. */
  stockSubjects(estate: Estate): readonly Subject[];
  /** The stock rows of one of those that can apply at a place. They are made on demand, and places share the list. */
  stockRows(estate: Estate, subject: Subject, place: P): readonly Row<P, R>[];
  /** The stock rows of the default roles that every user gets, where the estate shows that their platform is in use. */
  stockDefaultRows?(estate: Estate): readonly Row<P, R>[];
  /** Places that stand for all those whose stock rows the estate can alter. */
  stockPlaces(estate: Estate): P[];
}

/** A domain whose types the caller only passes back to it. */
export type AnyDomain = Domain<unknown, Right, object>;
