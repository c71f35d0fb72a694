import type { AccessTable } from './access';
import type { CheckInfo } from '../findings/check';
import type { AnyDomain } from './domain';
import type { Doubt } from './doubt';
import { Estate } from '../objects/estate';
import type { Grant, PlacedRights, Right } from './grant';
import type { GuardedAccess, Guardrails } from '../config/guardrails';
import type { Manifest } from '../objects/manifest';
import type { ClusterFilter } from './role-index';

/** What a guardrail says about one domain. Either list is empty where it says nothing. */
export interface Guard<P = unknown, R extends Right = Right> {
  readonly rights: readonly R[];
  readonly places: readonly P[];
}

/** A guarded request that some rights allow, or may. */
export interface GuardedUse<R extends Right = Right> {
  readonly right: R;
  /** To follow "can": the request and its place. */
  readonly ability: string;
  /** Equal for the same request in the same place. */
  readonly key: string;
  readonly doubt?: Doubt;
}

/** Finds guarded requests in grants. It remembers its results, so it is made once for each guard. */
export interface GuardMatcher<P = unknown, R extends Right = Right> {
  /** False if the rights allow no guarded request anywhere. */
  mayMatch(rights: readonly R[]): boolean;
  /** The clusters outside which no grant reaches a guarded place. */
  readonly clusters?: ClusterFilter<P>;
  /** False if no rights that are granted there apply in a guarded place. */
  mayReach?(place: P): boolean;
  match(rights: readonly R[], place: P): GuardedUse<R> | undefined;
}

/** Further rights to which one of a grant's rights leads. */
export interface Route<P = unknown, R extends Right = Right> {
  readonly right: R;
  /** What the right itself allows, to follow "can". Call it only to report. */
  ability(): string;
  readonly gives: readonly R[];
  readonly place: P;
}

/** A grant whose subject can act as another identity. */
export interface Borrower {
  readonly domain: AnyDomain;
  readonly grant: Grant;
  readonly right: Right;
  /** What the right allows, to follow "can". Call it only to report. */
  ability(): string;
  readonly doubt?: Doubt;
}

/** Where an identity can be borrowed, such as the namespace of a service account. */
export interface IdentityHome {
  /** Equal for homes with the same borrowers. */
  readonly key: string;
  /** How being there makes one that identity, as a clause, where the identity's name does not say so. */
  readonly via?: string;
  borrowers(): Borrower[];
}

/** Access in another domain that gives control of this one, as writing an operator's objects does. */
export interface Controller {
  readonly domain: AnyDomain;
  readonly guard: Guard;
  /** To follow "and so". */
  readonly consequence: string;
}

/** A way in which an estate breaks a guardrail, or may. */
export interface Breach {
  /** The object at fault. Without one, or if it is not managed here, the finding is on the guardrail itself. */
  readonly culprit?: Manifest;
  readonly message: string;
  /** Equal for the same breach in two estates. */
  readonly key: string;
  /** What is missing for a verdict. */
  readonly doubt?: Doubt;
  /** The doubt is a gap. */
  readonly isGap?: boolean;
}

/** A guardrail that only one platform can judge. */
export interface PlatformGuardrail {
  readonly check: CheckInfo;
  /** Its key under `guardrails`. */
  readonly name: keyof Guardrails;
  /** Empty if the config does not set it. Throws an InputError if it cannot be decided at all. */
  judge(table: AccessTable): Breach[];
}

/** What a domain knows for guardrails. */
export interface GuardRules<P, R extends Right, Q> {
  /** The words for this domain's part of a guardrail, such as "rules" and "cluster". */
  readonly nouns: { readonly rights: string; readonly place: string };
  /** Throws an InputError for anything that cannot match, since a mistake would let everything through. */
  guardOf(estate: Estate, guardrail: GuardedAccess): Guard<P, R>;
  /** The guard for one request, to find who has a route to it. */
  guardFor(request: Q, place: P): Guard<P, R>;
  /** What `require` demands at each of its places. */
  demandsOf(estate: Estate, guard: Guard<P, R>): PlacedRights<P, R>[];
  matcherFor(estate: Estate, guard: Guard<P, R>): GuardMatcher<P, R>;
  /** False if the rights lead to no further access anywhere. */
  mayLeadFurther(rights: readonly R[]): boolean;
  routesOf(estate: Estate, grant: Grant<P, R>): Route<P, R>[];
  /** Where others can come to act as the subject of a grant. */
  homesOf(table: AccessTable, grant: Grant<P, R>): IdentityHome[];
  /** The ways that this domain knows to control what a guard covers. The guard may be of any domain. */
  controllersOf(estate: Estate, guarded: AnyDomain, guard: Guard): Controller[];
  /** The place that a boundary counts a grant as being in, and the rights that count there. */
  boundedPart(grant: Grant<P, R>): PlacedRights<P, R>;
  /** Undefined for a role of another domain. */
  rightsOfRole(estate: Estate, role: Manifest): readonly R[] | undefined;
  /** The places that guardrails can select by a name, and whose name differs between two estates. A sentence each. */
  renamedPlaces(before: Estate, after: Estate): string[];
}
