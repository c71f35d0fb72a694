import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { derived } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import { annotationOf } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { NAMESPACE } from '../kubernetes/kinds';
import { CLUSTER, CLUSTER_BINDING, FLEET_WORKSPACE, PROJECT, PROJECT_BINDING, PROVISIONING_CLUSTER } from './kinds';
import { annotatedProject, clusterOfNamespace, PROJECT_ANNOTATION } from './namespaces';
import { backingNamespaces, projectIdOf } from './projects';

/** What the manifests and the config tell of clusters, projects and namespaces. */
export interface Locations {
  /** Every cluster ID met, with its configured name if it has one. */
  readonly clusters: ReadonlyMap<string, string | undefined>;
  /** Every `cluster:project` met, with its configured or display name if it has one. */
  readonly projects: ReadonlyMap<string, string | undefined>;
  /** The project ID of each `cluster:namespace`, or '' for a namespace known to be in none. */
  readonly namespaces: ReadonlyMap<string, string>;
  /** The names of namespaces that a placeholder could put in any project. */
  readonly openNamespaces: ReadonlySet<string>;
  /** Each `cluster:project` whose namespaces the config lists in full. */
  readonly closedProjects: ReadonlySet<string>;
  /** For each backing namespace, the cluster of its project. */
  readonly backed: ReadonlyMap<string, string>;
  readonly fleetWorkspaces: ReadonlySet<string>;
  /** The cluster ID of each provisioning Cluster, by `namespace/name`. */
  readonly provisioned: ReadonlyMap<string, string>;
}

export const locationsOf = derived((estate): Locations => {
  const clusters = new Map<string, string | undefined>([[LOCAL_CLUSTER, undefined]]);
  const projects = new Map<string, string | undefined>();
  const namespaces = new Map<string, string>();
  const openNamespaces = new Set<string>();
  const closedProjects = new Set<string>();
  const backed = new Map<string, string>();
  const fleetWorkspaces = new Set(['fleet-default']);
  const provisioned = new Map<string, string>();

  for (const { body } of estate.all(CLUSTER_BINDING)) if (body.clusterName) clusters.set(body.clusterName, undefined);
  for (const { body, namespace } of estate.all(PROJECT_BINDING)) {
    if (!body.projectName?.includes(':')) continue;
    projects.set(body.projectName, undefined);
    if (namespace === undefined || backed.has(namespace)) continue;
    const [cluster, project] = body.projectName.split(':');
    if (namespace === project || namespace === `${cluster}-${project}`) backed.set(namespace, cluster);
  }
  for (const project of estate.all(PROJECT)) projects.set(projectIdOf(project), project.body.spec?.displayName);
  for (const [id, namespace] of backingNamespaces(estate)) backed.set(namespace, id.split(':')[0]);
  for (const id of projects.keys()) clusters.set(id.split(':')[0], undefined);

  for (const manifest of estate.manifests) clusters.set(manifest.destination, undefined);
  for (const namespace of estate.all(NAMESPACE)) {
    const cluster = clusterOfNamespace(namespace);
    const annotated = annotatedProject(namespace);
    // A placeholder leaves the project unknown. A project of another cluster is admitted, and holds nothing here.
    if (hasPlaceholder(annotationOf(namespace, PROJECT_ANNOTATION))) openNamespaces.add(namespace.name);
    else namespaces.set(`${cluster}:${namespace.name}`, annotated?.cluster === cluster ? annotated.project : '');
  }
  for (const { name } of estate.all(FLEET_WORKSPACE)) fleetWorkspaces.add(name);
  for (const { name, source, body } of estate.all(CLUSTER)) {
    // A manifest under review must not choose what the review calls a cluster.
    const shown = source === 'existing' ? valueAt(body, '/spec/displayName') : undefined;
    clusters.set(name, typeof shown === 'string' && shown !== name ? shown : undefined);
  }
  for (const { name, namespace, body } of estate.all(PROVISIONING_CLUSTER)) {
    const id = valueAt(body, '/status/clusterName');
    if (typeof id === 'string') provisioned.set(`${namespace}/${name}`, id);
  }

  for (const [clusterName, cluster] of Object.entries(estate.config.clusters ?? {})) {
    clusters.set(cluster.id, clusterName);
    for (const [projectName, project] of Object.entries(cluster.projects ?? {})) {
      projects.set(`${cluster.id}:${project.id}`, projectName);
      if (project.namespaces) closedProjects.add(`${cluster.id}:${project.id}`);
      for (const namespace of project.namespaces ?? []) {
        if (!namespaces.has(`${cluster.id}:${namespace}`)) namespaces.set(`${cluster.id}:${namespace}`, project.id);
      }
    }
  }
  return { clusters, projects, namespaces, openNamespaces, closedProjects, backed, fleetWorkspaces, provisioned };
});
