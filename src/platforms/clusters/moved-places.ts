import { groupBy, once } from '../../model/support/collections';
import type { MovedPlace } from '../../model/access/domain';
import { Estate } from '../../model/objects/estate';
import { keepMarkOf } from '../common/pruning';
import { NAMESPACE } from '../kubernetes/kinds';
import { Locations, locationsOf } from '../rancher/locations';
import { clusterOfNamespace } from '../rancher/namespaces';
import { projectNamedBy } from '../rancher/rows';
import { namespaceIn, Place, placeKey, projectIn } from '../kubernetes/place';

function projectWords(project: string | undefined): string {
  if (project === undefined) return 'a project that the input does not tell';
  return project === '' ? 'no project' : `project ${project}`;
}

/** Projects whose namespaces one side lists in full and the other does not. Any namespace may be in them there. */
function reopenedProjects(having: Locations, other: Locations): MovedPlace<Place>[] {
  const reopened = [...other.closedProjects].filter((id) => !having.closedProjects.has(id));
  return reopened.map((id) => {
    const project = projectNamedBy(id);
    return {
      place: namespaceIn(project.cluster, '<any other>'),
      between: new Set([placeKey(project)]),
      how: { key: 'project-reopened', text: "only one side lists the project's namespaces" },
    };
  });
}

/** Each `cluster:namespace` that a known GitOps tool deletes once it leaves this estate's manifests. */
function prunableNamespaces(estate: Estate): Set<string> {
  const managed = estate.settings.tool ? estate.managed(NAMESPACE) : [];
  const prunable = managed.filter((each) => !each.body.metadata?.uid && !keepMarkOf(estate, each));
  return new Set(prunable.map((each) => `${clusterOfNamespace(each)}:${each.name}`));
}

/** The namespaces that the two estates put in different projects. */
export function movedNamespaces(havingEstate: Estate, otherEstate: Estate): MovedPlace<Place>[] {
  const [having, other] = [havingEstate, otherEstate].map(locationsOf);
  const projects = once(() => groupBy([...having.projects.keys()].map(projectNamedBy), ({ cluster }) => cluster));
  const prunable = once(() => prunableNamespaces(otherEstate));
  const moved = reopenedProjects(having, other);
  const hasOpenNamespaces = having.openNamespaces.size + other.openNamespaces.size > 0;
  const onlyInOther = [...other.namespaces.keys()].filter((id) => !having.namespaces.has(id));
  for (const id of [...having.namespaces.keys(), ...onlyInOther]) {
    if (!hasOpenNamespaces && having.namespaces.get(id) === other.namespaces.get(id)) continue;
    const [cluster, namespace] = id.split(':');
    const [here, there] = [having, other].map(({ namespaces, openNamespaces }) =>
      openNamespaces.has(namespace) ? undefined : namespaces.get(id),
    );
    if (here === there || here === '') continue;
    // Nobody gains a namespace that is deleted.
    if (here === undefined && !having.openNamespaces.has(namespace) && prunable().has(id)) continue;
    const candidates = here === undefined ? (projects().get(cluster) ?? []) : [projectIn(cluster, here)];
    moved.push({
      place: namespaceIn(cluster, namespace),
      between: new Set(candidates.map(placeKey)),
      how: { key: 'namespace-moved', text: `the namespace is in ${projectWords(here)} on one side only` },
    });
  }
  return moved;
}
