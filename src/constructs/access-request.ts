import type { IPrincipal, Principal } from './principal';
import type { IResource } from './resource';
import type { Verb } from './verb';

/** A cluster as an object, such as a `rancher.Cluster`. */
export interface IClusterRef {
  /** Rancher's ID for it. */
  readonly id: string;
}

/** A project as an object, such as a `rancher.Project`. */
export interface IProjectRef {
  /** The name of its object, such as `p-4hv8n`, without the cluster. */
  readonly projectId: string;
}

/** An Azure scope as an object, such as an `azure.Scope`. */
export interface IScopeRef {
  /**
   * Its ID in Azure.
   * @default - it is an object in a cluster
   */
  readonly armId?: string;
}

/** One request: a verb on a resource in a cluster, or an Azure action at a scope. */
export interface AccessRequest {
  /**
   * The verb of a Kubernetes request.
   * @default - it is an Azure request
   */
  readonly verb?: Verb;

  /**
   * What the verb applies to, with at most one name.
   * @default - it is an Azure request
   */
  readonly resource?: IResource;

  /**
   * Which of several Ranchers the request is made in: its name in the config, or else that of its provider config.
   * @default - each one that has the cluster
   */
  readonly rancher?: string;

  /**
   * A cluster, its ID, or a name from the config.
   * @default - the project's cluster, or else `local`; `assertCannot` and `assertOnly` with no place at all mean every cluster
   */
  readonly cluster?: string | IClusterRef;

  /**
   * A project, its ID, or a name from the config. Beside `namespace`, it says which project that namespace is in.
   * @default - none
   */
  readonly project?: string | IProjectRef;

  /**
   * The namespace of the request.
   * @default - every namespace of the project, or else of the cluster
   */
  readonly namespace?: string;

  /**
   * An Azure action, such as `Microsoft.Storage/storageAccounts/read`.
   * @default - it is a Kubernetes request
   */
  readonly azureAction?: string;

  /**
   * The scope of the Azure action, or its ID.
   * @default - it is a Kubernetes request
   */
  readonly azureScope?: string | IScopeRef;

  /**
   * Whether the Azure action is a data action.
   * @default - judged by the side on which built-in roles list it
   */
  readonly azureDataAction?: boolean;

  /**
   * Whether to answer for a principal, resource or place that looks misspelt, or that the app does not know.
   * @default false - such a question throws, because its answer would be no whatever the app grants
   */
  readonly allowUnknownNames?: boolean;
}

/** A request, and who makes it. */
export interface AccessQuestion extends AccessRequest {
  /** A user, or any member of a group. */
  readonly principal: IPrincipal;

  /**
   * Further groups that they are in. No manifest tells this.
   * @default - none
   */
  readonly groups?: Principal[];
}

/** A request, and all who may make it. */
export interface ExclusiveAccess extends AccessRequest {
  /** The users and groups, as bindings name them. An empty list means nobody. */
  readonly principals: Principal[] | IPrincipal[];
}
