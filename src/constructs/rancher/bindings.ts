import { Construct } from 'constructs';
import * as imported from '../../../imports/management.cattle.io';
import { CLUSTER_BINDING, GLOBAL_BINDING, PROJECT_BINDING } from '../../platforms/rancher/kinds';
import { Grant, GrantProps } from '../grant';
import type { IPrincipal } from '../principal';
import { bindingEmission, subjectOf } from './binding-emission';
import type { Cluster } from './cluster';
import { ManagedResourceOptions } from './crossplane-options';
import type { IProject } from './project';
import { acceptProps } from '../props';
import { IGlobalRole, IRoleTemplate } from './references';
import { clusterIdOf, globalRoleNameOf, requireProject, templateNameOf } from './referring';

/** The props that the three kinds of binding share. */
export interface BindingProps extends GrantProps {
  /**
   * Settings for its managed resource. They need `Crossplane.enable` on a scope above.
   * @default - those of the scope
   */
  readonly crossplane?: ManagedResourceOptions;
}

/** Props of a `GlobalRoleBinding`. */
export interface GlobalRoleBindingProps extends BindingProps {
  /** The role to give. */
  readonly role: IGlobalRole;
  /** The user or group that gets it. */
  readonly principal: IPrincipal;
}

/**
 * Gives a user or group a global role.
 *
 * @example
 * new rancher.GlobalRoleBinding(chart, 'login', { role: rancher.BuiltInGlobalRole.USER_BASE, principal: team });
 */
export class GlobalRoleBinding extends Grant {
  constructor(scope: Construct, id: string, props: GlobalRoleBindingProps) {
    props = acceptProps('GlobalRoleBindingProps', props, { scope, type: new.target });
    super(scope, id);
    // The kind has no groupName, and Rancher uses either group field verbatim.
    const { groupName, ...subject } = subjectOf(props.principal, false);
    const fields = {
      globalRoleName: globalRoleNameOf(props.role),
      ...subject,
      ...(groupName && { groupPrincipalName: groupName }),
    };
    const { identity, emission } = bindingEmission(this, [GLOBAL_BINDING, imported.GlobalRoleBinding], props, fields);
    this._emitOnce(identity, props, emission);
  }
}

/** Props of a `ClusterRoleTemplateBinding`. */
export interface ClusterRoleTemplateBindingProps extends BindingProps {
  /** A template with cluster context. */
  readonly role: IRoleTemplate;
  /** The user or group that gets it. */
  readonly principal: IPrincipal;
  /** The cluster in which they get it. */
  readonly cluster: Cluster;
}

/**
 * Gives a user or group a role in a whole cluster.
 *
 * @example
 * new rancher.ClusterRoleTemplateBinding(chart, 'nodes', { role: rancher.BuiltInTemplate.NODES_VIEW, principal: team, cluster });
 */
export class ClusterRoleTemplateBinding extends Grant {
  constructor(scope: Construct, id: string, props: ClusterRoleTemplateBindingProps) {
    props = acceptProps('ClusterRoleTemplateBindingProps', props, { scope, type: new.target });
    super(scope, id);
    const clusterName = clusterIdOf(props.cluster);
    const fields = { clusterName, roleTemplateName: templateNameOf(props.role), ...subjectOf(props.principal, false) };
    const { identity, emission } = bindingEmission(
      this,
      [CLUSTER_BINDING, imported.ClusterRoleTemplateBinding],
      props,
      fields,
      clusterName,
    );
    this._emitOnce(identity, props, emission);
  }
}

/** Props of a `ProjectRoleTemplateBinding`. */
export interface ProjectRoleTemplateBindingProps extends BindingProps {
  /** A template with project context. */
  readonly role: IRoleTemplate;
  /** The user or group that gets it. */
  readonly principal: IPrincipal;
  /** The project in which they get it. */
  readonly project: IProject;
}

/**
 * Gives a user or group a role in the namespaces of a project.
 *
 * @example
 * const role = rancher.BuiltInTemplate.WORKLOADS_VIEW;
 * new rancher.ProjectRoleTemplateBinding(chart, 'viewers', { role, principal: team, project, expires: '2099-01-31' });
 */
export class ProjectRoleTemplateBinding extends Grant {
  constructor(scope: Construct, id: string, props: ProjectRoleTemplateBindingProps) {
    props = acceptProps('ProjectRoleTemplateBindingProps', props, { scope, type: new.target });
    super(scope, id);
    const project = requireProject(props.project);
    const fields = {
      projectName: `${clusterIdOf(project.cluster)}:${project.projectId}`,
      roleTemplateName: templateNameOf(props.role),
      ...subjectOf(props.principal, true),
    };
    const { identity, emission } = bindingEmission(
      this,
      [PROJECT_BINDING, imported.ProjectRoleTemplateBinding],
      props,
      fields,
      project.backingNamespace,
    );
    this._emitOnce(identity, props, emission);
  }
}
