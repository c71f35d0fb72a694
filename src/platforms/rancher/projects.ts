import { createHash } from 'node:crypto';
import { Annotation } from '../../model/objects/annotations';
import { derived } from '../../model/objects/estate';
import { annotationOf } from '../../model/objects/manifest';
import { PROJECT, Project } from './kinds';

/** The namespace that Rancher gives a new project. */
export function newBackingNamespace(cluster: string, project: string): string {
  return safeConcatName(cluster, project);
}

/** Joins the parts of a name, and shortens it as Rancher does: SafeConcatName in rancher/wrangler. */
export function safeConcatName(...parts: string[]): string {
  const full = parts.join('-');
  if (full.length < 64) return full;
  const digest = createHash('sha256').update(full).digest('hex');
  return /[a-z0-9]/.test(full[56])
    ? `${full.slice(0, 57)}-${digest.slice(0, 5)}`
    : `${full.slice(0, 56)}-${digest.slice(0, 6)}`;
}

/** `cluster:project`, as a binding's `projectName` has it. */
export function projectIdOf(project: Project): string {
  return `${project.body.spec?.clusterName ?? project.namespace}:${project.name}`;
}

/** The backing namespace of a project that exists already, if its manifest tells. */
export function statedBackingNamespace(project: Project): string | undefined {
  const { status, metadata } = ((project.live as Project | undefined) ?? project).body;
  if (typeof status?.backingNamespace === 'string' && status.backingNamespace) return status.backingNamespace;
  return metadata?.uid ? project.name : annotationOf(project, Annotation.BACKING_NAMESPACE);
}

/** The backing namespace of each known project, by `cluster:project`. */
export const backingNamespaces = derived((estate): ReadonlyMap<string, string> => {
  const namespaces = new Map<string, string>();
  for (const cluster of Object.values(estate.config.clusters ?? {})) {
    for (const { id, backingNamespace } of Object.values(cluster.projects ?? {})) {
      namespaces.set(`${cluster.id}:${id}`, backingNamespace);
    }
  }
  for (const project of estate.all(PROJECT)) {
    const id = projectIdOf(project);
    const namespace = statedBackingNamespace(project) ?? namespaces.get(id);
    namespaces.set(id, namespace ?? newBackingNamespace(id.split(':')[0], project.name));
  }
  return namespaces;
});

/** Cluster-scoped resources that Rancher grants cluster-wide when a project template names them, with their groups. */
export const PROMOTED_RESOURCES: ReadonlyMap<string, string> = new Map([
  ['nodes', ''],
  ['persistentvolumes', ''],
  ['storageclasses', 'storage.k8s.io'],
  ['apiservices', 'apiregistration.k8s.io'],
  ['clusterrepos', 'catalog.cattle.io'],
  ['navlinks', 'ui.cattle.io'],
  ['clusters', 'management.cattle.io'],
]);
