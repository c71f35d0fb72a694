import type { Guardrails, PlaceSelector } from './guardrails';

/** Facts about the estate that the manifests do not hold. `rbac.yaml` has the same shape. */
export interface RbacConfig {
  /**
   * Other config files whose settings this one adds to: each a path relative to this file, or a file of an npm package.
   * @default - none
   */
  readonly extends?: string[];

  /**
   * The Rancher release that the manifests are for, such as `2.14`.
   * @pattern ^v?\d+\.\d+(\.\d+)?$
   * @default - the newest release in the catalog
   */
  readonly rancherVersion?: string;

  /**
   * Rancher's feature flags that decide access, by name. There is one: `aggregated-roletemplates`.
   * @default - off, as in every catalogued release
   */
  readonly rancherFeatures?: Record<string, boolean>;

  /**
   * The Azure Service Operator release that the manifests are for, such as `2.16.0`.
   * @pattern ^v?\d+\.\d+(\.\d+(-beta\.\d+)?)?$
   * @default - the newest release that serves each object's apiVersion
   */
  readonly asoVersion?: string;

  /**
   * Whether warnings count as errors.
   * @default false
   */
  readonly strict?: boolean;

  /**
   * Whether the output is applied only through `publish`, which then leaves expired grants out by itself.
   *
   * An expired grant is then a warning, also in strict mode, so that it blocks no other change.
   * @default false
   */
  readonly dropExpired?: boolean;

  /**
   * Files and folders of manifests that exist but are not managed here, relative to the config file.
   *
   * References resolve against them, and they are not reported on. Write `CLUSTER=PATH` for an export of a downstream
   * cluster, with the cluster's configured name or its ID.
   * @default - none
   */
  readonly existing?: string[];

  /**
   * Files and folders that are not read, as patterns like those of `.gitignore`, relative to the config file.
   * @default - none
   */
  readonly exclude?: string[];

  /**
   * The clusters that each folder is applied to, by configured name or ID. The folders are relative to the config file.
   * @default - as the input's GitOps objects or each object's own annotation say, or else `local`
   */
  readonly destinations?: Record<string, string[]>;

  /**
   * Kinds, objects and files that are not analysed, and that need no review.
   * @default - only the built-in list of workloads, networking and monitoring
   */
  readonly inert?: InertEntry[];

  /**
   * The namespace of manifests that need one and state none, as `kubectl apply -n` or a GitOps tool supplies it.
   * @pattern ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$
   * @default - their namespace is unknown
   */
  readonly defaultNamespace?: string;

  /**
   * The Ranchers that Crossplane reaches, by a name of your choice. Each is analysed apart.
   * @default - each provider config reaches a Rancher of its own
   */
  readonly ranchers?: Record<string, RancherConfig>;

  /**
   * Rancher clusters, by a name of your choice.
   * @default - none
   */
  readonly clusters?: Record<string, ClusterConfig>;

  /**
   * Groups, by a name of your choice.
   * @default - none
   */
  readonly groups?: Record<string, GroupConfig>;

  /**
   * People, by a name of your choice.
   * @default - only those that exports show
   */
  readonly users?: Record<string, UserConfig>;

  /**
   * Azure subscriptions, management groups and limits.
   * @default - nothing is known of the Azure hierarchy
   */
  readonly azure?: AzureConfig;

  /**
   * Rules that the estate's effective access must keep to.
   * @default - none
   */
  readonly guardrails?: Guardrails;

  /**
   * Who approves access in which places, by a name of your choice. `record` writes one file for each.
   * @default - one owner, named `default`, has every place
   */
  readonly owners?: Record<string, OwnerConfig>;

  /**
   * Warnings and notes that you accept, each on one object.
   * @default - none
   */
  readonly acknowledgements?: Acknowledgement[];

  /**
   * Ids of built-in checks to switch off.
   * @default - every check runs
   */
  readonly disabledChecks?: string[];
}

/** Those who approve access in some places. */
export interface OwnerConfig {
  /**
   * Users, teams or email addresses, as a CODEOWNERS file names them: `@acme/security`.
   * @minItems 1
   */
  readonly reviewers: string[];

  /**
   * What they own. Where the places of two owners hold a grant, the narrower place wins.
   * @default - none, which only the default owner may have
   */
  readonly places?: PlaceSelector[];

  /**
   * Whether they own all other places, the rules of roles, and each grant of full control or of the right to grant.
   * Exactly one owner does.
   * @default false
   */
  readonly default?: boolean;
}

/** One of several Rancher installations. */
export interface RancherConfig {
  /**
   * The provider configs that reach it, each as `NAME`, or as `NAMESPACE/NAME` for a namespaced one.
   *
   * Put `CLUSTER:` in front where Crossplane does not run in `local`.
   * @default - the cluster-wide config with this Rancher's name
   */
  readonly providerConfigs?: string[];

  /**
   * Its downstream clusters, by configured name or ID.
   * @default - those that its bindings name
   */
  readonly clusters?: string[];

  /**
   * Whether native Rancher objects, and the exports of them, are in this Rancher.
   * @default - unless another has it, they count in every Rancher
   */
  readonly native?: boolean;
}

/** A cluster that Rancher manages. */
export interface ClusterConfig {
  /** Rancher's ID for it, such as `c-m-7k2qx9fd`. */
  readonly id: string;

  /**
   * Labels to select it by.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * For an AKS cluster that uses Azure RBAC: its Azure resource ID. Assignments of AKS's data roles then count in it.
   * @default - Azure role assignments grant nothing inside the cluster
   */
  readonly armId?: string;

  /**
   * Its projects that are not managed here, by a name of your choice.
   * @default - none
   */
  readonly projects?: Record<string, ProjectConfig>;
}

/** A Rancher project that exists already. */
export interface ProjectConfig {
  /** Rancher's ID for it, without the cluster, such as `p-4hv8n`. */
  readonly id: string;

  /** Its `status.backingNamespace`, or its ID where that is empty. */
  readonly backingNamespace: string;

  /**
   * The namespaces that belong to it.
   * @default - only those that Namespace manifests put in it are known
   */
  readonly namespaces?: string[];

  /**
   * Labels to select it by.
   * @default - only those of its cluster
   */
  readonly labels?: Record<string, string>;
}

/** A group of an identity provider. */
export interface GroupConfig {
  /** Its Entra object ID, its principal ID such as `okta_group://Payments`, or the name of a Kubernetes group. */
  readonly id: string;

  /**
   * Labels to select it by.
   * @default - none
   */
  readonly labels?: Record<string, string>;
}

/** A person. */
export interface UserConfig {
  /** Their Rancher user name such as `u-kfqcn`, a principal ID such as `okta_user://lee`, or their Entra object ID. */
  readonly id: string;

  /**
   * Their other principal IDs and Entra object IDs. A binding to any of them is a binding to this person.
   * @default - only those that exports show
   */
  readonly principals?: string[];

  /**
   * The groups that they are in, by configured name or ID.
   * @default - only those that exports show
   */
  readonly groups?: string[];

  /**
   * Whether they have left, or may not log in. Each binding to them is then reported.
   * @default - as an exported User says, or else false
   */
  readonly disabled?: boolean;
}

/** What is known of an Azure tenant. */
export interface AzureConfig {
  /**
   * Subscriptions, by a name of your choice.
   * @default - none
   */
  readonly subscriptions?: Record<string, SubscriptionConfig>;

  /**
   * Management groups, by their Azure name.
   * @default - none
   */
  readonly managementGroups?: Record<string, ManagementGroupConfig>;

  /**
   * The most role assignments that Azure allows in one subscription.
   * @default 5000
   */
  readonly maxAssignmentsPerSubscription?: number;

  /**
   * The most custom roles that Azure allows in the tenant.
   * @default 5000
   */
  readonly maxCustomRoles?: number;
}

/** An Azure subscription. */
export interface SubscriptionConfig {
  /** Its GUID. */
  readonly id: string;

  /**
   * The management group directly above it.
   * @default - unknown
   */
  readonly managementGroup?: string;

  /**
   * The Secret with ASO's credential for it, in each object's namespace. Constructs name it on the objects that they make there.
   * @default - the credential of the namespace or the operator
   */
  readonly credentialFrom?: string;

  /**
   * Labels to select it by.
   * @default - none
   */
  readonly labels?: Record<string, string>;
}

/** An Azure management group. */
export interface ManagementGroupConfig {
  /**
   * The management group directly above it.
   * @default - it is at the top
   */
  readonly parent?: string;
}

/** Accepts the warnings and notes of one check on one object. */
export interface Acknowledgement {
  /** The id of the check. */
  readonly check: string;

  /** The object, as `Kind/name`. */
  readonly object: string;

  /**
   * The object's namespace.
   * @default - it has none
   */
  readonly namespace?: string;

  /**
   * Why the finding is acceptable.
   * @pattern \S
   */
  readonly reason: string;
}

/** Says that changes to some objects or files give nobody access. Give either `kind` or `file`. */
export interface InertEntry {
  /**
   * A kind with its API group, such as `HelmRelease.helm.toolkit.fluxcd.io`.
   * @default - the entry is for a file
   */
  readonly kind?: string;

  /**
   * The objects of that kind, each as `name` or `namespace/name`.
   * @default - all of them
   */
  readonly names?: string[];

  /**
   * A file or a folder, relative to the config file.
   * @default - the entry is for a kind
   */
  readonly file?: string;

  /**
   * Whether the entry also covers what is known to grant access, such as a nested binding.
   * @default false
   */
  readonly mayGrant?: boolean;

  /**
   * Why it needs no review.
   * @pattern \S
   */
  readonly reason: string;
}
