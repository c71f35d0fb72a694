import type { Doubt } from './doubt';
import type { Manifest } from '../objects/manifest';
import type { Row } from './row';
import type { Rule } from '../rules/rule';

export type Answer = 'yes' | 'no' | 'unknown';

/** Both must hold. */
export function both(one: Answer, other: Answer): Answer {
  return one === 'no' || other === 'no' ? 'no' : one === 'yes' ? other : 'unknown';
}

/** Whoever a grant is for. */
export interface Subject {
  /** `principal` is an Azure principal of unstated type. `default` is whoever Rancher gives a default role. */
  readonly kind: 'user' | 'group' | 'servicePrincipal' | 'principal' | 'default';
  /** The name that a request carries: a service account is the user `system:serviceaccount:namespace:name`. */
  readonly name: string;
  /** For a Rancher user, the principal ID that the binding gives beside the name. */
  readonly principal?: string;
  /** The name stands for someone whom we cannot identify, as a placeholder or a ConfigMap key does. */
  readonly isSymbolic?: boolean;
  /** What reports call it, unless the config names it. */
  readonly displayName?: string;
  /** What reports call its kind, such as "managed identity". */
  readonly noun?: string;
  /** The ConfigMap entry that says who it is. */
  readonly configMap?: { readonly name: string; readonly key: string };
}

/** One rule or permission block, and where it is written. */
export interface Right {
  /** Absent where the platform adds the right by itself. */
  readonly holder?: Manifest;
  readonly field?: string;
  /** The objects from the bound role to `holder`, both included. Call it only to report. */
  readonly trail?: () => readonly Manifest[];
  /** Why it is not known to be granted. The right is then the most that could be. */
  readonly doubt?: Doubt;
}

export interface RuleRight extends Right {
  readonly rule: Rule;
  /** It names cluster-scoped resources in a namespace: a SubjectAccessReview can match it, but no real request. */
  readonly isInert?: boolean;
  /** For a right in doubt: the clusters in which other rights say what is granted, so that this one does not count. */
  readonly settledIn?: readonly string[];
  /** For a right in doubt: the API groups for which that is so. */
  readonly settledGroups?: readonly string[];
}

/** The same right on another rule. It is written out so that all rights have one shape, which keeps V8 fast. */
export function withRule(
  { holder, field, trail, doubt, settledIn, settledGroups }: Omit<RuleRight, 'rule'>,
  rule: Rule,
  isInert?: boolean,
): RuleRight {
  return { rule, holder, field, trail, doubt, isInert, settledIn, settledGroups };
}

/** A way in which a platform brings a role's rights to a place that the binding does not name. */
export interface Mechanism {
  readonly key: string;
  /** A clause for people. */
  readonly text: string;
}

/** Rights that apply in one place. */
export interface PlacedRights<P = unknown, R extends Right = Right> {
  readonly place: P;
  /** Grants of the same role share this list, so results can be cached by its identity. */
  readonly rights: readonly R[];
  readonly how?: Mechanism;
  /** Every member gets it, whatever the role. */
  readonly isMembership?: boolean;
}

/** Rights that one binding gives one subject in one place: one part of an expanded row. */
export interface Grant<P = unknown, R extends Right = Right> extends PlacedRights<P, R> {
  readonly row: Row<P, R>;
  /** Its position in the outline of the row's role. */
  readonly part: number;
  readonly subject: Subject;
  /** The binding, or the role itself where that is a default. */
  readonly binding: Manifest;
  /** The role that the binding names, as `Kind/name` or by its display name. */
  readonly role: string;
}

/** Every Kubernetes request: the most that an unknown role could allow. */
export const EVERY_REQUEST: readonly Rule[] = [
  { verbs: ['*'], apiGroups: ['*'], resources: ['*'] },
  { verbs: ['*'], nonResourceURLs: ['*'] },
];

export function unknownRights(doubt: Doubt, atMost: readonly Rule[] = EVERY_REQUEST): RuleRight[] {
  return atMost.map((rule) => ({ rule, doubt }));
}
