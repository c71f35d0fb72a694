import type { Check, ReportHere } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { own, pointer } from '../../../model/support/json';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { NAMESPACE } from '../../kubernetes/kinds';
import { clusterOfNamespace, PROJECT_ANNOTATION } from '../namespaces';
import { projectMeantBy } from './known-projects';

const PROJECT_FIELD = pointer('metadata', 'annotations', PROJECT_ANNOTATION);
const PROJECT_FORM = "'<cluster ID>:<project ID>'";

export const namespacesIn = derived((estate): readonly Manifest[] => estate.all(NAMESPACE));

/** The `run` of a check that looks at each Namespace that the user wrote. An export shows what Rancher has accepted. */
export function forEachNamespace(
  visit: (namespace: Manifest, report: ReportHere, estate: Estate) => void,
): Check['run'] {
  return (estate, report) => {
    for (const namespace of namespacesIn(estate)) {
      if (!namespace.isManaged || namespace.body.metadata?.uid) continue;
      visit(namespace, (...finding) => report(namespace, ...finding), estate);
    }
  };
}

/** Why a namespace with this annotation, which Rancher admits, is in no project. */
function whyInNoProject(estate: Estate, namespace: Manifest, projectId: string): string | undefined {
  const [cluster, project, ...rest] = projectId.split(':');
  if (!cluster || !project || rest.length > 0) return `write it as ${PROJECT_FORM}`;
  const named = own(estate.config.clusters, cluster);
  if (named && named.id !== cluster) return `it has the cluster's name; write ${quote(`${named.id}:${project}`)}`;
  const destination = clusterOfNamespace(namespace);
  if (destination !== cluster && !hasPlaceholder(destination)) {
    return `the namespace goes to cluster ${quote(destination)}, so name a project of that cluster`;
  }
  const meant = projectMeantBy(estate, cluster, project);
  return meant && `did you mean ${quote(meant)}?`;
}

/**
 * rancher/webhook 0.11, pkg/resources/core/v1/namespace/projectannotations.go, and rancher/rancher 2.15,
 * pkg/controllers/managementuser/rbac/namespace_handler.go.
 */
export const NAMESPACE_CHECKS: readonly Check[] = [
  {
    id: 'rancher-invalid-project-id',
    effect: 'refused',
    putsAccessInDoubt: false,
    summary: `A namespace's \`${PROJECT_ANNOTATION}\` is empty or has no colon.`,
    remedy: 'Join the cluster ID and the project ID with a colon, or remove the annotation.',
    run: forEachNamespace((namespace, report) => {
      const projectId = annotationOf(namespace, PROJECT_ANNOTATION);
      if (projectId === undefined || projectId.includes(':')) return;
      // The webhook does not test a value that an update leaves as it is.
      const { live } = namespace;
      if (live?.body.metadata?.uid && annotationOf(live, PROJECT_ANNOTATION) === projectId) return;
      report(PROJECT_FIELD, `${quote(projectId)} is not a project; write ${PROJECT_FORM}, or remove the annotation`);
    }),
  },
  {
    id: 'rancher-namespace-misses-project',
    effect: 'ineffective',
    summary:
      'A namespace joins no project: its project ID is incomplete, is of another cluster, is almost that of a known ' +
      'project, or is given only as a label.',
    remedy: `Set the annotation \`${PROJECT_ANNOTATION}\` to the ID of a project in the same cluster.`,
    run: forEachNamespace((namespace, report, estate) => {
      const projectId = annotationOf(namespace, PROJECT_ANNOTATION);
      if (projectId === undefined) {
        // Rancher adds the annotation to a namespace that is moved in its UI, and an apply keeps it.
        const isAnnotatedLive = namespace.live && annotationOf(namespace.live, PROJECT_ANNOTATION) !== undefined;
        if (isAnnotatedLive || !own(namespace.body.metadata?.labels ?? undefined, PROJECT_ANNOTATION)) return;
        report(
          pointer('metadata', 'labels', PROJECT_ANNOTATION),
          `the label alone puts the namespace in no project; add an annotation of that name, as ${PROJECT_FORM}`,
        );
      } else if (projectId.includes(':')) {
        const reason = whyInNoProject(estate, namespace, projectId);
        if (reason) report(PROJECT_FIELD, `${quote(projectId)} puts the namespace in no project; ${reason}`);
      }
    }),
  },
];
