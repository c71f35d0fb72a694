import { Construct } from 'constructs';
import { acceptProps } from '../props';
import type { Condition } from '../azure/condition';
import type { IRole } from '../azure/role';
import { RoleAssignment } from '../azure/role-assignment';
import type { Scope } from '../azure/scope';
import type { Grant } from '../grant';
import type { IPrincipal, Principal } from '../principal';
import { ClusterRoleTemplateBinding, GlobalRoleBinding, ProjectRoleTemplateBinding } from '../rancher/bindings';
import type { Cluster } from '../rancher/cluster';
import type { IProject } from '../rancher/project';
import type { IGlobalRole, IRoleTemplate } from '../rancher/references';
import { pairsOf } from './pairs';

/** Props of `Grants`. Each list of roles needs its list of targets. */
export interface GrantsProps {
  /** Who gets the roles. For Azure roles, each must be an Entra principal. */
  readonly principals: Principal[] | IPrincipal[];

  /**
   * Rancher global roles.
   * @default - none
   */
  readonly globalRoles?: IGlobalRole[];

  /**
   * Templates to bind in each of `clusters`.
   * @default - none
   */
  readonly clusterRoles?: IRoleTemplate[];

  /**
   * Where `clusterRoles` apply.
   * @default - none
   */
  readonly clusters?: Cluster[];

  /**
   * Templates to bind in each of `projects`.
   * @default - none
   */
  readonly projectRoles?: IRoleTemplate[];

  /**
   * Where `projectRoles` apply.
   * @default - none
   */
  readonly projects?: IProject[];

  /**
   * Roles to assign at each of `azureScopes`.
   * @default - none
   */
  readonly azureRoles?: IRole[];

  /**
   * Where `azureRoles` apply.
   * @default - none
   */
  readonly azureScopes?: Scope[];

  /**
   * Narrows each of the Azure assignments.
   * @default - the roles apply in full
   */
  readonly azureCondition?: Condition;

  /**
   * A name for the cluster, for Azure assignments in which a Kubernetes reference stands in for an ID.
   * @default - that of `azure.Operator.configure`, if any
   */
  readonly environment?: string;

  /**
   * Why the access is needed. Reports show it.
   * @default - none
   */
  readonly reason?: string;

  /**
   * The last day of the grants, as `YYYY-MM-DD` in UTC, or their last moment, as `YYYY-MM-DDThh:mmZ`.
   *
   * After it, synthesis and `check` fail.
   * @default - they do not expire
   */
  readonly expires?: string;
}

/**
 * Gives each principal each role at each of its targets. A grant that the chart has already is not made twice.
 *
 * @example
 * new bundles.Grants(chart, 'viewers', { principals: [team], projectRoles: [bundles.StandardRoles.viewer(chart)], projects: [project] });
 */
export class Grants extends Construct {
  /** The bindings and assignments. */
  readonly all: Grant[] = [];

  constructor(scope: Construct, id: string, props: GrantsProps) {
    props = acceptProps('GrantsProps', props, { scope, type: new.target });
    super(scope, id);
    const { principals, globalRoles = [], azureCondition: condition, environment, reason, expires } = props;
    const inClusters = pairsOf(this, props, 'clusterRoles', 'clusters');
    const inProjects = pairsOf(this, props, 'projectRoles', 'projects');
    const inAzure = pairsOf(this, props, 'azureRoles', 'azureScopes');
    if (!principals?.length) throw new Error(`${this.node.path} has no principals; give at least one`);
    if (condition && inAzure.length === 0)
      throw new Error(`${this.node.path} has an azureCondition but no azureRoles; it would restrict nothing`);

    const nextId = (): string => String(this.all.length);
    for (const principal of principals) {
      const common = { principal, reason, expires };
      for (const role of globalRoles) this.all.push(new GlobalRoleBinding(this, nextId(), { ...common, role }));
      for (const [role, cluster] of inClusters)
        this.all.push(new ClusterRoleTemplateBinding(this, nextId(), { ...common, role, cluster }));
      for (const [role, project] of inProjects)
        this.all.push(new ProjectRoleTemplateBinding(this, nextId(), { ...common, role, project }));
      for (const [role, target] of inAzure)
        this.all.push(new RoleAssignment(this, nextId(), { ...common, role, target, condition, environment }));
    }
    if (this.all.length === 0) throw new Error(`${this.node.path} has no roles; give at least one`);
  }
}
