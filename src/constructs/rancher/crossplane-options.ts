import type { InitProvider } from './init-provider';
import type { UntypedMap } from './untyped-map';

/** Something that Crossplane may do. */
export enum ManagementPolicy {
  /** All of the others. It stands alone. */
  ALL = '*',
  /** Read the object in Rancher. Every set of policies needs it. */
  OBSERVE = 'Observe',
  /** Create it. */
  CREATE = 'Create',
  /** Correct it when it differs from the spec. */
  UPDATE = 'Update',
  /** Delete it when the managed resource is deleted. */
  DELETE = 'Delete',
  /** Copy its values into fields that the spec leaves unset. */
  LATE_INITIALIZE = 'LateInitialize',
}

/** What becomes of the object in Rancher when a cluster-scoped managed resource is deleted. */
export enum DeletionPolicy {
  /** It is deleted too. */
  DELETE = 'Delete',
  /** It stays, and keeps granting. */
  ORPHAN = 'Orphan',
}

/** Names the provider config, which says which Rancher to reach and with what token. */
export interface ProviderConfigRef {
  /** The name of the config. */
  readonly name: string;

  /**
   * Whether it is a ProviderConfig in the resource's namespace. Only for namespaced resources.
   * @default - it is cluster-wide
   */
  readonly namespaced?: boolean;
}

/** Names the Secret for connection details. */
export interface ConnectionSecretRef {
  /** The name of the Secret. */
  readonly name: string;

  /**
   * Its namespace. A cluster-scoped resource needs it, and a namespaced one may not give it.
   * @default - the resource's own
   */
  readonly namespace?: string;
}

/** Settings that a scope gives to all its managed resources, and that each of them can override. */
export interface ManagedResourceDefaults {
  /**
   * The namespace of a namespaced managed resource.
   * @default - the chart's
   */
  readonly namespace?: string;

  /**
   * The provider config to use.
   * @default - the cluster-wide config named `default`
   */
  readonly providerConfigRef?: ProviderConfigRef;

  /**
   * What Crossplane may do. An empty list pauses the resource.
   * @default - everything
   */
  readonly managementPolicies?: ManagementPolicy[];

  /**
   * Only for cluster-scoped resources. For a namespaced one, leave `DELETE` out of `managementPolicies`.
   * @default DeletionPolicy.DELETE
   */
  readonly deletionPolicy?: DeletionPolicy;
}

/** Options of `Crossplane.enable`. */
export interface CrossplaneOptions extends ManagedResourceDefaults {
  /**
   * Whether to emit the cluster-scoped kinds, whose groups lack the `.m.`.
   * @default false
   */
  readonly clusterScoped?: boolean;

  /**
   * The API version of all five kinds.
   * @default "v1"
   */
  readonly version?: string;

  /**
   * A whole `group/version` by kind, for a build of the provider that serves a kind elsewhere.
   * @default - the provider's usual groups, with `version`
   */
  readonly apiVersions?: Record<string, string>;

  /**
   * Ends the resource names of shared and standard roles, such as `-prod`, where two Ranchers share a namespace.
   * @default - none
   */
  readonly sharedRoleSuffix?: string;
}

/** Settings of one role or binding that is emitted as a managed resource. */
export interface ManagedResourceOptions extends ManagedResourceDefaults {
  /**
   * The ID of an object that exists in Rancher, to adopt it. It cannot choose the ID of a new one.
   * @default - a new object is created
   */
  readonly externalName?: string;

  /**
   * Fields that are set at creation and not corrected afterwards, written as in the provider's CRD.
   *
   * The construct leaves its own default for each of them out of `forProvider`.
   * @default - none
   */
  readonly initProvider?: InitProvider | UntypedMap;

  /**
   * The Secret for connection details. Roles and bindings have none, so it stays empty.
   * @default - none
   */
  readonly writeConnectionSecretToRef?: ConnectionSecretRef;

  /**
   * The name of a binding in Rancher. For a global binding, empty text lets Rancher pick one. Roles have `displayName`.
   * @default - the name in `externalName`, or else that of the managed resource
   */
  readonly rancherName?: string;

  /**
   * Labels for the object in Rancher. The construct's `labels` go on the managed resource.
   * @default - none
   */
  readonly rancherLabels?: Record<string, string>;

  /**
   * Annotations for the object in Rancher. The construct's `annotations` go on the managed resource.
   * @default - none
   */
  readonly rancherAnnotations?: Record<string, string>;
}

/** How a binding finds a managed role: by `name`, which is a Ref, or else by a Selector. */
export interface ManagedRoleQuery {
  /**
   * The name of the managed resource.
   * @default - it is selected
   */
  readonly name?: string;

  /**
   * Labels that it has.
   * @default - any
   */
  readonly matchLabels?: Record<string, string>;

  /**
   * Whether it must have the same controller as the binding, as within one composition.
   * @default false
   */
  readonly matchControllerRef?: boolean;

  /**
   * Its namespace.
   * @default - the binding's
   */
  readonly namespace?: string;
}
