import { Annotation } from '../../model/objects/annotations';
import { unique } from '../../model/support/collections';
import { annotationOf, Manifest } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { isNamespace } from '../kubernetes/kinds';

export const PROJECT_ANNOTATION = 'field.cattle.io/projectId';

/** The project that a namespace's annotation names, unless either half of it is missing. */
export function annotatedProject(namespace: Manifest): { cluster: string; project: string } | undefined {
  const [cluster, project] = annotationOf(namespace, PROJECT_ANNOTATION)?.split(':') ?? [];
  return cluster && project ? { cluster, project } : undefined;
}

function namesDestination(manifest: Manifest): boolean {
  const sentTo = manifest.document.delivery?.cluster;
  return (
    annotationOf(manifest, Annotation.DESTINATION) !== undefined || (sentTo !== undefined && !hasPlaceholder(sentTo))
  );
}

/** A namespace that names no destination is assumed to be in the cluster of its project. */
export function clusterOfNamespace(namespace: Manifest): string {
  return namesDestination(namespace)
    ? namespace.destination
    : (annotatedProject(namespace)?.cluster ?? namespace.destination);
}

/** `kubectl get` does not name its cluster, but namespaces do through their projects. The others of the file follow them. */
export function clustersOfExportedNamespaces(file: readonly Manifest[]): Map<Manifest, string> {
  const namespaces = file.filter((each) => isNamespace(each) && !namesDestination(each));
  const named = unique(namespaces.flatMap((each) => annotatedProject(each)?.cluster ?? []));
  const clusters = new Map<Manifest, string>();
  for (const namespace of namespaces) {
    const cluster = named.length === 1 ? named[0] : annotatedProject(namespace)?.cluster;
    if (cluster) clusters.set(namespace, cluster);
  }
  return clusters;
}
