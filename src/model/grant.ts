import type { Manifest } from './manifest';
import type { Place } from './place';
import type { Rule } from './rule';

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
}

/** One rule or permission block, and where it is written. */
export interface Right {
  /** Absent where the platform adds the right by itself. */
  readonly holder?: Manifest;
  readonly field?: string;
  /** The objects from the bound role to `holder`, both included. Call it only to report. */
  readonly trail?: () => readonly Manifest[];
  /** Why it is not known to be granted. The right is then the most that could be. */
  readonly doubt?: string;
}

export interface RuleRight extends Right {
  readonly rule: Rule;
  /** It names cluster-scoped resources in a namespace: a SubjectAccessReview can match it, but no real request. */
  readonly isInert?: boolean;
}

/** The same right on another rule. It is spelt out so that all rights have one shape, which keeps V8 fast. */
export function withRule({ holder, field, trail, doubt }: Right, rule: Rule, isInert?: boolean): RuleRight {
  return { rule, holder, field, trail, doubt, isInert };
}

/** Rights that one binding gives one subject in one place. */
export interface Grant<P = Place, R extends Right = RuleRight> {
  readonly subject: Subject;
  readonly place: P;
  /** Grants of the same role share this list, so results can be cached by its identity. */
  readonly rights: readonly R[];
  /** The binding, or the role itself where that is a default. */
  readonly binding: Manifest;
  /** The role that the binding names, as `Kind/name` or by its display name. */
  readonly role: string;
  /** How the role reaches this place, where that is not the obvious way. */
  readonly how?: string;
  /** Every member gets it, whatever the role. */
  readonly isMembership?: boolean;
}

/** Every Kubernetes request: the most that an unknown role could allow. */
export const EVERY_REQUEST: readonly Rule[] = [
  { verbs: ['*'], apiGroups: ['*'], resources: ['*'] },
  { verbs: ['*'], nonResourceURLs: ['*'] },
];

export function unknownRights(doubt: string): RuleRight[] {
  return EVERY_REQUEST.map((rule) => ({ rule, doubt }));
}
