import type { PolicyRule } from '../rules/rule';

/** Rules that the estate's effective access must keep to. They can be neither acknowledged nor switched off. */
export interface Guardrails {
  /**
   * Access that nobody may have, by a name of your choice.
   * @default - none
   */
  readonly forbid?: Record<string, ForbidGuardrail>;

  /**
   * Access that some subjects must keep, by a name of your choice.
   * @default - none
   */
  readonly require?: Record<string, RequireGuardrail>;

  /**
   * The most that some roles or subjects may have, by a name of your choice.
   * @default - none
   */
  readonly boundary?: Record<string, BoundaryGuardrail>;

  /**
   * Who applies Rancher's objects. Rancher lets them hand out only what they hold.
   * @default - the applier is taken to be an admin
   */
  readonly applier?: Applier;

  /**
   * The Rancher user whose token the Crossplane provider holds. Needed beside `applier` if Crossplane is used.
   * @default - the provider is taken to be an admin
   */
  readonly crossplaneApplier?: Applier;
}

/** What a guardrail is about. */
export interface GuardedAccess {
  /**
   * Kubernetes requests.
   * @default - none
   */
  readonly rules?: PolicyRule[];

  /**
   * Azure actions, each with at most one `*`.
   * @default - none
   */
  readonly actions?: string[];

  /**
   * Azure data actions, each with at most one `*`.
   * @default - none
   */
  readonly dataActions?: string[];

  /**
   * Where.
   * @default - everywhere
   */
  readonly places?: PlaceSelector[];

  /**
   * Whether breaches are only reported, as notes. Use it to introduce a guardrail that the estate does not keep yet.
   * @default false
   */
  readonly reportOnly?: boolean;
}

/** Nobody but the exempt may make any of these requests anywhere in these places. */
export interface ForbidGuardrail extends GuardedAccess {
  /**
   * Who may anyway, in every place and for any time.
   * @default - nobody
   */
  readonly exempt?: SubjectSelector;

  /**
   * Who may anyway, but only in some places or for a short time.
   * @default - nobody
   */
  readonly exemptions?: Exemption[];

  /**
   * Whether rights that lead to this access count too, as writing a Deployment leads to secrets.
   * @default false
   */
  readonly indirect?: boolean;
}

/** Each of these subjects may make all of these requests throughout each of these places. */
export interface RequireGuardrail extends GuardedAccess {
  /** Who must keep the access. */
  readonly subjects: SubjectSelector;
}

/** These roles and subjects have no more than these requests, and nothing outside these places. */
export interface BoundaryGuardrail extends GuardedAccess {
  /**
   * Roles, each as `Kind/name`.
   * @default - none
   */
  readonly roles?: string[];

  /**
   * Users and groups.
   * @default - none
   */
  readonly subjects?: SubjectSelector;
}

/** Users and groups: all that any of the fields names. Outside `require`, a `*` in a name stands for any text. */
export interface SubjectSelector {
  /**
   * Groups, by configured name, principal ID or Entra object ID.
   * @default - none
   */
  readonly groups?: string[];

  /**
   * The configured groups that have all of these labels.
   * @default - none
   */
  readonly groupLabels?: Record<string, string>;

  /**
   * Users and service principals, by name or ID. A service account is `system:serviceaccount:NAMESPACE:NAME`.
   * @default - none
   */
  readonly users?: string[];
}

/** Lets some subjects have what a guardrail forbids, within all of the limits that it sets. */
export interface Exemption extends SubjectSelector {
  /**
   * Where they may have it.
   * @default - everywhere
   */
  readonly places?: PlaceSelector[];

  /**
   * It holds only for a grant that expires at most this long after the check: a number with `m`, `h` or `d`, as in `4h`.
   * @pattern ^[1-9]\d{0,4}[mhd]$
   * @default - it holds for any grant
   */
  readonly expiresWithin?: string;
}

/** Clusters or parts of them, or else Azure scopes. The fields narrow each other. */
export interface PlaceSelector {
  /**
   * A cluster by configured name or ID, or `*` for every present and future cluster but `local`.
   * @default - any cluster
   */
  readonly cluster?: string;

  /**
   * The configured clusters that have all of these labels.
   * @default - any cluster
   */
  readonly clusterLabels?: Record<string, string>;

  /**
   * A project by name or ID, in each of the clusters that has it.
   * @default - the whole cluster
   */
  readonly project?: string;

  /**
   * A namespace, in each of the clusters.
   * @default - the whole cluster or project
   */
  readonly namespace?: string;

  /**
   * An Azure resource ID, or the configured name of a subscription with any path below it.
   * @default - none
   */
  readonly azureScope?: string;

  /**
   * The configured subscriptions that have all of these labels.
   * @default - none
   */
  readonly subscriptionLabels?: Record<string, string>;
}

/** The identity that sends manifests to Rancher. */
export interface Applier {
  /** A Rancher user name, or `system:serviceaccount:NAMESPACE:NAME`. */
  readonly user: string;

  /**
   * Its groups, beside those that it is in by its nature.
   * @default - none
   */
  readonly groups?: string[];
}
