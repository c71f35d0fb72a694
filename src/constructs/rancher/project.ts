import { Construct } from 'constructs';
import * as imported from '../../../imports/management.cattle.io';
import { Annotation } from '../../model/objects/annotations';
import { newBackingNamespace } from '../../platforms/rancher/projects';
import { AccessObject, AccessObjectProps, NEVER_REVISED } from '../access-object';
import type { IProjectRef } from '../access-request';
import { refuseArgument, requireText } from '../arguments';
import { nextChildId } from '../child-id';
import type { IPrincipal } from '../principal';
import { acceptProps, withOptions } from '../props';
import { BindingProps, ProjectRoleTemplateBinding } from './bindings';
import type { Cluster } from './cluster';
import { followingRole, notExpressible, settingOf } from './crossplane-setting';
import { Namespace, NamespaceOptions } from './namespace';
import { ContainerLimits, Quota } from './quota';
import type { IRoleTemplate } from './references';
import { clusterIdOf, requireProject } from './referring';

/** A project: one of yours, or one defined elsewhere. */
export interface IProject extends IProjectRef {
  /** The cluster that it is in. */
  readonly cluster: Cluster;
  /** The namespace of the local cluster that holds its bindings. */
  readonly backingNamespace: string;
}

/** Props of a `Project`. */
export interface ProjectProps extends AccessObjectProps {
  /** The cluster to create it in. */
  readonly cluster: Cluster;

  /**
   * The name that Rancher's UI shows.
   * @default - the object's name
   */
  readonly displayName?: string;

  /**
   * What the project is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * Limits for all its namespaces together. It needs `namespaceDefaultResourceQuota` with the same keys.
   * @default - unlimited
   */
  readonly resourceQuota?: Quota;

  /**
   * Limits for each namespace that states none.
   * @default - unlimited
   */
  readonly namespaceDefaultResourceQuota?: Quota;

  /**
   * Requests and limits for containers that state none.
   * @default - none
   */
  readonly containerDefaultResourceLimit?: ContainerLimits;

  /**
   * For adopting a project that exists: its `status.backingNamespace`, or its name where that is empty.
   * @default - the namespace that Rancher gives a new project
   */
  readonly backingNamespace?: string;
}

/**
 * A group of namespaces in one cluster. Deleting it deletes the namespaces that were created through Rancher.
 *
 * @example
 * const shop = new rancher.Project(chart, 'shop', { cluster });
 * shop.addNamespace('shop-api');
 * shop.grant(bundles.StandardRoles.viewer(chart), team);
 */
export class Project extends AccessObject implements IProject {
  /**
   * A project that exists outside this app.
   * @param projectId The name of its object, such as `p-4hv8n`.
   * @param backingNamespace Its `status.backingNamespace`, or its ID where that is empty. This cannot be computed,
   * because it depends on the Rancher release that created the project.
   */
  static fromId(cluster: Cluster, projectId: string, backingNamespace: string): ImportedProject {
    clusterIdOf(cluster);
    if (requireText('a project ID', projectId).includes(':'))
      refuseArgument('a project ID', projectId, 'given without its cluster');
    return ImportedProject._create(cluster, projectId, requireText('the backing namespace', backingNamespace));
  }

  readonly cluster: Cluster;
  readonly projectId: string;
  readonly backingNamespace: string;
  private readonly added: Namespace[] = [];

  constructor(scope: Construct, id: string, props: ProjectProps) {
    props = acceptProps('ProjectProps', props, { scope, type: new.target });
    super(scope, id);
    const { resourceQuota, namespaceDefaultResourceQuota, backingNamespace } = props;
    const clusterName = clusterIdOf(props.cluster);
    const name = requireText('the name', props.name ?? id);
    this.cluster = props.cluster;
    this.projectId = name;
    this.backingNamespace = backingNamespace ?? newBackingNamespace(clusterName, name);

    this._emit({
      ...imported.Project.GVK,
      name,
      namespace: clusterName,
      refusals: notExpressible(
        settingOf(this) &&
          'Crossplane emits roles and bindings only; move the project to a native chart, or name an existing one with Project.fromId',
      ),
      labels: props.labels,
      annotations: {
        ...props.annotations,
        ...(backingNamespace && { [Annotation.BACKING_NAMESPACE]: backingNamespace }),
      },
      revision: NEVER_REVISED,
      render: () =>
        imported.Project.manifest({
          spec: {
            clusterName,
            displayName: props.displayName ?? name,
            description: props.description || undefined,
            resourceQuota: resourceQuota && { limit: resourceQuota },
            namespaceDefaultResourceQuota: namespaceDefaultResourceQuota && { limit: namespaceDefaultResourceQuota },
            containerDefaultResourceLimit: props.containerDefaultResourceLimit,
          },
        }),
    });
  }

  /** The namespaces that `addNamespace` has made. */
  get namespaces(): Namespace[] {
    return [...this.added];
  }

  /** Gives a user or group a role in every namespace of the project. */
  grant(role: IRoleTemplate, principal: IPrincipal, options?: BindingProps): ProjectRoleTemplateBinding {
    return grantIn(this, this, role, principal, options);
  }

  /** Makes a namespace in the project. It goes in a chart for the project's cluster, which is made if needed. */
  addNamespace(name: string, options?: NamespaceOptions): Namespace {
    const namespace = Namespace._create(this, name, options);
    this.added.push(namespace);
    return namespace;
  }
}

/** A project that exists outside this app, from `Project.fromId` or the inventory. */
export class ImportedProject implements IProject {
  /** @internal */
  static _create(cluster: Cluster, projectId: string, backingNamespace: string): ImportedProject {
    return new ImportedProject(cluster, projectId, backingNamespace);
  }

  private constructor(
    readonly cluster: Cluster,
    readonly projectId: string,
    readonly backingNamespace: string,
  ) {}

  /**
   * Gives a user or group a role in every namespace of the project.
   * @param scope Where the binding goes, such as a chart.
   */
  grant(
    scope: Construct,
    role: IRoleTemplate,
    principal: IPrincipal,
    options?: BindingProps,
  ): ProjectRoleTemplateBinding {
    return grantIn(scope, this, role, principal, options);
  }
}

/** Props of an `ExistingProject`. */
export interface ExistingProjectProps {
  /** The project, from `Project.fromId` or from the inventory. */
  readonly project: IProject;
}

/** A project that exists outside this app, to which you add grants and namespaces. No Project object is emitted. */
export class ExistingProject extends Construct implements IProject {
  readonly cluster: Cluster;
  readonly projectId: string;
  readonly backingNamespace: string;

  constructor(scope: Construct, id: string, props: ExistingProjectProps) {
    const project = requireProject(acceptProps('ExistingProjectProps', props, { scope, type: new.target }).project);
    super(scope, id);
    this.cluster = project.cluster;
    this.projectId = project.projectId;
    this.backingNamespace = project.backingNamespace;
  }

  /** Gives a user or group a role in every namespace of the project. */
  grant(role: IRoleTemplate, principal: IPrincipal, options?: BindingProps): ProjectRoleTemplateBinding {
    return grantIn(this, this, role, principal, options);
  }

  /** Makes a namespace in the project. It goes in a chart for the project's cluster, which is made if needed. */
  addNamespace(name: string, options?: NamespaceOptions): Namespace {
    return Namespace._create(this, name, options);
  }
}

function grantIn(
  scope: Construct,
  project: IProject,
  role: IRoleTemplate,
  principal: IPrincipal,
  options?: BindingProps,
): ProjectRoleTemplateBinding {
  const props = withOptions({ role, principal, project }, options);
  return new ProjectRoleTemplateBinding(scope, nextChildId(scope, 'grant'), followingRole(scope, props));
}
