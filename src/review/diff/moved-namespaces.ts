import { groupBy } from '../../model/collections';
import type { Estate } from '../../model/estate';
import type { Grant } from '../../model/grant';
import { namespaceIn } from '../../model/place';
import { geographyOf } from '../../platforms/rancher/geography';
import { grantsOf } from '../access/access';
import { KUBERNETES } from '../access/kubernetes-domain';

/** The project grants of `having`, as grants in each namespace that `other` puts in another project or in none. */
export function grantsInMovedNamespaces(having: Estate, other: Estate): Grant[] {
  const elsewhere = geographyOf(other).namespaces;
  const moved = [...geographyOf(having).namespaces].filter(
    ([id, project]) => project && (elsewhere.get(id) ?? project) !== project,
  );
  if (moved.length === 0) return [];
  const inProjects = grantsOf(having, KUBERNETES).filter(({ place }) => place.kind === 'project');
  const byProject = groupBy(inProjects, ({ place }) => `${place.cluster}:${place.name}`);
  return moved.flatMap(([id, project]) => {
    const [cluster, namespace] = id.split(':');
    const how = `the namespace is in project ${project} on one side only`;
    return (byProject.get(`${cluster}:${project}`) ?? []).map((grant) => ({
      ...grant,
      place: namespaceIn(cluster, namespace),
      how,
    }));
  });
}
