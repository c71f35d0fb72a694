import { isDeepStrictEqual } from 'node:util';
import { Construct } from 'constructs';
import { acceptProps } from '../props';
import { groupBy, unique } from '../../model/support/collections';
import { quote } from '../../model/support/text';
import { refuseArgument } from '../arguments';
import type { IRole } from '../azure/role';
import type { Scope } from '../azure/scope';
import type { IPrincipal, Principal } from '../principal';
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
  readonly principals?: Principal[] | IPrincipal[];

  /**
   * The namespaces to make in each of its projects.
   * @default - the team's `namespaces`
   */
  readonly namespaces?: string[];

  /**
   * Limits for each of its projects. Two environments that share a cluster must not give different ones.
   * @default - the team's `resourceQuota`
   */
  readonly resourceQuota?: Quota;

  /**
   * Limits for each namespace of those projects that states none.
   * @default - the team's `namespaceDefaultResourceQuota`
   */
  readonly namespaceDefaultResourceQuota?: Quota;
}

/** Props of a `Team`. */
export interface TeamProps {
  /** The team's groups or users. */
  readonly members: Principal[] | IPrincipal[];

  /** What they get where. Two environments may share a cluster, and then share its project. */
  readonly environments: TeamEnvironment[];

  /**
   * The name of each of its projects. Changing it replaces them, which deletes their namespaces.
   * @default - the construct id
   */
  readonly name?: string;

  /**
   * The name that Rancher's UI shows for its projects.
   * @default - their name
   */
  readonly displayName?: string;

  /**
   * Labels for its projects and namespaces.
   * @default - only the chart's labels
   */
  readonly labels?: Record<string, string>;

  /**
   * The namespaces to make in each of its projects. They go in a chart for each cluster.
   * @default - none
   */
  readonly namespaces?: string[];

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

/**
 * A project on each of a team's clusters, its namespaces and bindings there, and its Azure assignments.
 *
 * @example
 * new bundles.Team(chart, 'shop', {
 *   members: [team],
 *   namespaces: ['shop'],
 *   environments: [{ clusters: [cluster], projectRoles: [bundles.StandardRoles.viewer(chart)] }],
 * });
 */
export class Team extends Construct {
  private readonly byCluster = new Map<string, Project>();

  constructor(scope: Construct, id: string, props: TeamProps) {
    props = acceptProps('TeamProps', props, { scope, type: new.target });
    super(scope, id);
    const { members, environments, name = id, displayName, labels } = props;
    if (!environments?.length) throw new Error(`${this.node.path} has no environments; give at least one`);
    for (const environment of environments) this.checkEnvironment(environment);
    const byCluster = groupBy(
      environments.flatMap((environment) => (environment.clusters ?? []).map((cluster) => ({ cluster, environment }))),
      ({ cluster }) => clusterIdOf(cluster),
    );
    if (props.namespaces?.length && byCluster.size === 0)
      throw new Error(`${this.node.path} has namespaces but no clusters; give an environment with clusters`);

    const projectIn = (cluster: Cluster): Project => {
      const known = this.byCluster.get(cluster.id);
      if (known) return known;
      const sharing = (byCluster.get(cluster.id) ?? []).map(({ environment }) => environment);
      const project = new Project(this, `project-${cluster.id}`, {
        cluster,
        name,
        displayName,
        labels,
        resourceQuota: this.agreedQuota('resourceQuota', cluster, sharing) ?? props.resourceQuota,
        namespaceDefaultResourceQuota:
          this.agreedQuota('namespaceDefaultResourceQuota', cluster, sharing) ?? props.namespaceDefaultResourceQuota,
      });
      const namespaces = sharing.flatMap((environment) => namespacesOf(environment) ?? namespacesOf(props) ?? []);
      for (const namespace of unique(namespaces)) project.addNamespace(namespace, { labels });
      this.byCluster.set(cluster.id, project);
      return project;
    };
    environments.forEach((environment, index) => {
      const { clusters = [], projectRoles, azureRoles, azureScopes, principals = members } = environment;
      const projects = clusters.map(projectIn);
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

  private checkEnvironment(environment: TeamEnvironment): void {
    pairsOf(this, environment, 'projectRoles', 'clusters');
    const forProjects = ['namespaces', 'resourceQuota', 'namespaceDefaultResourceQuota'] as const;
    const given = forProjects.find((key) => Object.keys(environment[key] ?? {}).length > 0);
    if (given && !environment.clusters?.length)
      throw new Error(`${this.node.path} has an environment with ${given} but no clusters; give both, or neither`);
  }

  /** The quota that the environments of one cluster give, if any does. */
  private agreedQuota(
    key: 'resourceQuota' | 'namespaceDefaultResourceQuota',
    cluster: Cluster,
    environments: readonly TeamEnvironment[],
  ): Quota | undefined {
    const quotas = environments.flatMap((environment) => environment[key] ?? []);
    if (quotas.every((quota) => isDeepStrictEqual(quota, quotas[0]))) return quotas.at(0);
    throw new Error(
      `${this.node.path} has one project in cluster ${quote(cluster.id)}, but its environments there differ in ${key}; make them agree`,
    );
  }
}

function namespacesOf({ namespaces }: TeamEnvironment | TeamProps): string[] | undefined {
  return Array.isArray(namespaces ?? []) ? namespaces : refuseArgument('namespaces', namespaces, 'a list of names');
}
