import { getOrAdd, memoized } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { typoFinder } from '../../kubernetes/typos';
import { PROJECT } from '../kinds';
import { backingNamespaces, projectIdOf } from '../projects';

/** For each cluster, the ID of each known project by every name that it has: ID, display name and configured name. */
const projectsByName = derived((estate) => {
  const byCluster = new Map<string, Map<string, string>>();
  const add = (fullId: string, name?: string): void => {
    const [cluster, id] = fullId.split(':');
    getOrAdd(byCluster, cluster, () => new Map<string, string>()).set(name ?? id, id);
  };
  for (const project of estate.all(PROJECT)) add(projectIdOf(project), project.body.spec?.displayName);
  for (const cluster of Object.values(estate.config.clusters ?? {})) {
    for (const [name, { id }] of Object.entries(cluster.projects ?? {})) add(`${cluster.id}:${id}`, name);
  }
  for (const fullId of backingNamespaces(estate).keys()) add(fullId);
  return byCluster;
});

const projectFinders = derived((estate) =>
  memoized((cluster: string) => {
    const ids = projectsByName(estate).get(cluster) ?? new Map<string, string>();
    const findTypo = typoFinder(ids.keys());
    return (given: string): string | undefined => ids.get(given) ?? ids.get(findTypo(given) ?? '');
  }),
);

/**
 * The known project that an unknown project ID was meant to be: the ID is that project's name, or a typing mistake.
 * Any other unknown ID may be that of a project which is managed elsewhere.
 */
export function projectMeantBy(estate: Estate, cluster: string, project: string): string | undefined {
  if (backingNamespaces(estate).has(`${cluster}:${project}`)) return undefined;
  const id = projectFinders(estate)(cluster)(project);
  return id && `${cluster}:${id}`;
}
