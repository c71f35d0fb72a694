import type { IConstruct } from 'constructs';
import type { ClusterConfig, GroupConfig, ProjectConfig, RbacConfig } from '../../model/config/config';
import { entriesLabelled, entryNamed, principalOf } from '../../model/config/inventory';
import { Synthesis } from '../../synth/synthesis';
import { Scope } from '../azure/scope';
import { Principal } from '../principal';
import { Cluster } from '../rancher/cluster';
import { ImportedProject, IProject, Project } from '../rancher/project';

/**
 * Looks up what the config names. An unknown name, or labels that select nothing, throw.
 *
 * A selection has every entry with all of the labels, in the config's order. No labels select them all.
 */
export class Inventory {
  /** The inventory of the app that holds `scope`. Give the app its config first. */
  static of(scope: IConstruct): Inventory {
    const { settings, hasConfig } = Synthesis.of(scope);
    if (!hasConfig) throw new Error("the app has no config yet; call Rbac.of(app).loadConfig('rbac.yaml') first");
    return new Inventory(settings.config);
  }

  private constructor(private readonly config: RbacConfig) {}

  /** A cluster by its name. */
  cluster(name: string): Cluster {
    return Cluster.fromId(entryNamed('cluster', this.config.clusters, name).id);
  }

  /** Clusters by their labels. */
  clusters(labels: Record<string, string> = {}): Cluster[] {
    return entriesLabelled('cluster', Object.entries(this.config.clusters ?? {}), labels).map(([name]) =>
      this.cluster(name),
    );
  }

  /** An existing project, by its cluster's name and its own. */
  project(clusterName: string, name: string): ImportedProject {
    const cluster = entryNamed('cluster', this.config.clusters, clusterName);
    return projectOf(cluster, entryNamed('project', cluster.projects, name));
  }

  /** Existing projects by their labels, among which count those of their clusters. */
  projects(labels: Record<string, string> = {}): IProject[] {
    const projects = Object.values(this.config.clusters ?? {}).flatMap((cluster) =>
      Object.entries(cluster.projects ?? {}).map(
        ([name, project]) => [name, { cluster, project, labels: { ...cluster.labels, ...project.labels } }] as const,
      ),
    );
    return entriesLabelled('project', projects, labels).map(([, { cluster, project }]) => projectOf(cluster, project));
  }

  /** A group by its name. */
  group(name: string): Principal {
    return groupOf(entryNamed('group', this.config.groups, name));
  }

  /** Groups by their labels. */
  groups(labels: Record<string, string> = {}): Principal[] {
    return this.groupNames(labels).map((name) => this.group(name));
  }

  /** The names of groups by their labels, to make something for each. */
  groupNames(labels: Record<string, string> = {}): string[] {
    return entriesLabelled('group', Object.entries(this.config.groups ?? {}), labels).map(([name]) => name);
  }

  /** An Azure subscription by its name. */
  subscription(name: string): Scope {
    return Scope.subscription(entryNamed('subscription', this.config.azure?.subscriptions, name).id);
  }

  /** Azure subscriptions by their labels. */
  subscriptions(labels: Record<string, string> = {}): Scope[] {
    const all = Object.entries(this.config.azure?.subscriptions ?? {});
    return entriesLabelled('subscription', all, labels).map(([name]) => this.subscription(name));
  }
}

function projectOf(cluster: ClusterConfig, { id, backingNamespace }: ProjectConfig): ImportedProject {
  return Project.fromId(Cluster.fromId(cluster.id), id, backingNamespace);
}

function groupOf(group: GroupConfig): Principal {
  const id = principalOf(group);
  return id.includes('://') ? Principal.fromId(id) : Principal.rancherGroup(id);
}
