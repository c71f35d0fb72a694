import { Construct } from 'constructs';
import { acceptProps } from '../props';
import { getOrAdd } from '../../model/collections';
import { quote } from '../../model/text';
import type { IRole } from '../azure/role';
import type { Scope } from '../azure/scope';
import type { Principal } from '../principal';
import type { Cluster } from '../rancher/cluster';
import { Project } from '../rancher/project';
import type { Quota } from '../rancher/quota';
import type { IRoleTemplate } from '../rancher/references';
import { clusterIdOf } from '../rancher/referring';
import { Grants } from './grants';
import { pairsOf } from './pairs';

/** What a team gets in one environment, such as production. */
export interface TeamEnvironment {
  /**
   * The clusters in which the team has a project.
   * @default - none
   */
  readonly clusters?: Cluster[];

  /**
   * Templates to bind in each of those projects.
   * @default - none
   */
  readonly projectRoles?: IRoleTemplate[];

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
   * Who gets these roles, where that is someone else, such as the team's pipeline.
   * @default - the team's members
   */
  readonly principals?: Principal[];
}

/** Props of a `Team`. */
export interface TeamProps {
  /** The team's groups or users. */
  readonly members: Principal[];

  /** What they get where. Two environments may share a cluster, and then share its project. */
  readonly environments: TeamEnvironment[];

  /**
   * The name of each of its projects. Changing it replaces them, which deletes their namespaces.
   * @default - the construct id
   */
  readonly name?: string;

  /**
   * Limits for each project. It needs `namespaceDefaultResourceQuota` with the same keys.
   * @default - unlimited
   */
  readonly resourceQuota?: Quota;

  /**
   * Limits for each namespace that states none.
   * @default - unlimited
   */
  readonly namespaceDefaultResourceQuota?: Quota;
}

/** A project on each of a team's clusters, its bindings there, and its Azure assignments. */
export class Team extends Construct {
  private readonly byCluster = new Map<string, Project>();

  constructor(scope: Construct, id: string, props: TeamProps) {
    props = acceptProps('TeamProps', props);
    super(scope, id);
    const { members, environments, name = id, resourceQuota, namespaceDefaultResourceQuota } = props;
    if (!environments?.length) throw new Error(`${this.node.path} has no environments; give at least one`);
    environments.forEach((environment, index) => {
      const { clusters = [], projectRoles, azureRoles, azureScopes, principals = members } = environment;
      pairsOf(this, environment, 'projectRoles', 'clusters');
      const projects = clusters.map((cluster) =>
        getOrAdd(
          this.byCluster,
          clusterIdOf(cluster),
          () =>
            new Project(this, `project-${cluster.id}`, { cluster, name, resourceQuota, namespaceDefaultResourceQuota }),
        ),
      );
      new Grants(this, `environment-${index}`, { principals, projectRoles, projects, azureRoles, azureScopes });
    });
  }

  /** Its projects, one in each cluster. */
  get projects(): Project[] {
    return [...this.byCluster.values()];
  }

  /** Its project in one cluster. It throws if there is none. */
  projectIn(cluster: Cluster): Project {
    const project = this.byCluster.get(clusterIdOf(cluster));
    if (!project) throw new Error(`${this.node.path} has no project in cluster ${quote(cluster.id)}`);
    return project;
  }
}
