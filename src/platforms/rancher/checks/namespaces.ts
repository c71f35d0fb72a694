import type { Check, ReportHere } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { own, pointer, walk } from '../../../model/support/json';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { NAMESPACE } from '../../kubernetes/kinds';
import { isTypoOf } from '../../kubernetes/typos';
import { clusterOfNamespace, PROJECT_ANNOTATION } from '../namespaces';
import { clusterNamed, describeClusterName } from './known-clusters';
import { projectMeantBy } from './known-projects';
import { projectSettingsIn } from './project-settings';

const PROJECT_FIELD = pointer('metadata', 'annotations', PROJECT_ANNOTATION);
const PROJECT_LABEL_FIELD = pointer('metadata', 'labels', PROJECT_ANNOTATION);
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

/**
 * Why a namespace with this annotation, which Rancher admits, is in no project.
 * @param destination The namespace's cluster, if that is known.
 */
function whyInNoProject(estate: Estate, projectId: string, destination?: string): string | undefined {
  const [cluster, project, ...rest] = projectId.split(':');
  if (!cluster || !project || rest.length > 0) return `write it as ${PROJECT_FORM}`;
  const named = clusterNamed(estate, cluster);
  if (named?.id) return `it has the cluster's name; write ${quote(`${named.id}:${project}`)}`;
  if (named) return describeClusterName(cluster, named);
  if (destination !== undefined && destination !== cluster && !hasPlaceholder(destination)) {
    return `the namespace goes to cluster ${quote(destination)}, so name a project of that cluster`;
  }
  const meant = projectMeantBy(estate, cluster, project);
  return meant && `did you mean ${quote(meant)}?`;
}

function notAProject(projectId: string): string {
  return `${quote(projectId)} is not a project; write ${PROJECT_FORM}, or remove the annotation`;
}

/** The field of a namespace that was meant to be its project annotation: the key in another place, or almost the key. */
function misplacedProject({ body }: Manifest): string | undefined {
  let found: string | undefined;
  walk(body, (value, path) => {
    const key = path.at(-1) ?? '';
    const isLabel = pointer(...path) === PROJECT_LABEL_FIELD;
    if (typeof value === 'string' && !isLabel && (key === PROJECT_ANNOTATION || isTypoOf(key, PROJECT_ANNOTATION)))
      found ??= pointer(...path);
  });
  return found;
}

function checkWithoutAnnotation(namespace: Manifest, report: ReportHere): void {
  // Rancher adds the annotation to a namespace that is moved in its UI, and an apply keeps it.
  if (namespace.live && annotationOf(namespace.live, PROJECT_ANNOTATION) !== undefined) return;
  const misplaced = misplacedProject(namespace);
  if (misplaced) {
    const advice = `write exactly ${PROJECT_ANNOTATION}, under metadata.annotations`;
    report(misplaced, `Rancher does not read this field, so the namespace joins no project; ${advice}`);
  } else if (own(namespace.body.metadata?.labels ?? undefined, PROJECT_ANNOTATION)) {
    const advice = `add an annotation of that name, as ${PROJECT_FORM}`;
    report(PROJECT_LABEL_FIELD, `the label alone puts the namespace in no project; ${advice}`);
  }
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
    summary: `A namespace's \`${PROJECT_ANNOTATION}\` is empty or has no colon, in its manifest or as Fleet or Argo CD will set it.`,
    remedy: 'Join the cluster ID and the project ID with a colon, or remove the annotation.',
    run(estate, report) {
      forEachNamespace((namespace, here) => {
        const projectId = annotationOf(namespace, PROJECT_ANNOTATION);
        if (projectId === undefined || projectId.includes(':')) return;
        // The webhook does not test a value that an update leaves as it is.
        const { live } = namespace;
        if (live?.body.metadata?.uid && annotationOf(live, PROJECT_ANNOTATION) === projectId) return;
        here(PROJECT_FIELD, notAProject(projectId));
      })(estate, report);
      for (const { holder, field, projectId } of projectSettingsIn(estate))
        if (!projectId.includes(':')) report(holder, field, notAProject(projectId));
    },
  },
  {
    id: 'rancher-namespace-misses-project',
    effect: 'ineffective',
    summary:
      'A namespace joins no project: its project ID is incomplete, is of another cluster, is almost that of a known ' +
      'project, or is given only as a label, in the wrong place or under a misspelt key.',
    remedy: `Set the annotation \`${PROJECT_ANNOTATION}\` to the ID of a project in the same cluster.`,
    run(estate, report) {
      const check = (holder: Manifest, field: string, projectId: string, destination?: string): void => {
        const reason = projectId.includes(':') && whyInNoProject(estate, projectId, destination);
        if (reason) report(holder, field, `${quote(projectId)} puts the namespace in no project; ${reason}`);
      };
      forEachNamespace((namespace, here) => {
        const projectId = annotationOf(namespace, PROJECT_ANNOTATION);
        if (projectId === undefined) checkWithoutAnnotation(namespace, here);
        else check(namespace, PROJECT_FIELD, projectId, clusterOfNamespace(namespace));
      })(estate, report);
      for (const { holder, field, projectId } of projectSettingsIn(estate)) check(holder, field, projectId);
    },
  },
];
