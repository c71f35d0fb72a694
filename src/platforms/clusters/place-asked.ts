import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { unique } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { clusterId, Estate } from '../../model/objects/estate';
import type { Request } from '../../model/rules/rule';
import { abridged, closest, didYouMean, listed, quote } from '../../model/support/text';
import { verbsInNamespace } from '../kubernetes/namespaced';
import { locationsOf } from '../rancher/locations';
import { inRancher, namespaceIn, Place, projectIn, wholeCluster } from '../kubernetes/place';
import { ranchersReached } from '../crossplane/resource';
import { ranchersAt } from '../rancher/cluster-owners';
import { hasSeveralRanchers } from '../rancher/installations';

/** A place as the user names it: by IDs, or by the names in the config. */
export interface PlaceNames {
  readonly rancher?: string;
  readonly cluster?: string;
  readonly project?: string;
  readonly namespace?: string;
}

/** With no namespace or project it is the whole cluster, and with no cluster it is the project's or else `local`. */
export function placeNamed(
  estate: Estate,
  { cluster: clusterName, project: projectName, namespace }: PlaceNames,
): Place {
  const named = clusterName === undefined ? undefined : clusterNamed(estate, clusterName);
  const [cluster, project] =
    projectName === undefined ? [named ?? LOCAL_CLUSTER] : projectNamed(estate, projectName, named).split(':');
  if (!namespace) return project ? projectIn(cluster, project) : wholeCluster(cluster);
  const known = locationsOf(estate).namespaces.get(`${cluster}:${namespace}`);
  if (project && known !== undefined && known !== project) {
    throw new InputError(
      `the input puts namespace ${quote(namespace)} in ${known ? `project ${quote(known)}` : 'no project'}, not in ${quote(project)}`,
    );
  }
  return { ...namespaceIn(cluster, namespace), project };
}

/** A question may name a cluster as its export does. A guardrail may not, since the cluster's owner can rename it. */
export function withClusterId(estate: Estate, names: PlaceNames): PlaceNames {
  const { cluster } = names;
  const { clusters } = locationsOf(estate);
  if (cluster === undefined || clusters.has(clusterId(estate.config, cluster))) return names;
  const ids = [...clusters].filter(([, shown]) => shown === cluster).map(([id]) => id);
  if (ids.length > 1) throw new InputError(`cluster ${quote(cluster)} is ambiguous; write ${listed(ids, 'or')}`);
  return { ...names, cluster: ids.at(0) ?? cluster };
}

/** A cluster that the input never mentions is still a downstream cluster, unless it looks like a mistake. */
function clusterNamed(estate: Estate, given: string): string {
  const id = clusterId(estate.config, given);
  const names = Object.keys(estate.config.clusters ?? {});
  if (locationsOf(estate).clusters.has(id) || names.length === 0 || id.startsWith('c-')) return id;
  throw new InputError(
    `cluster ${quote(given)} is not in the config${didYouMean(given, names, `use an ID, or ${listed(names, 'or')}`)}`,
  );
}

/** Gives `cluster:project`. */
function projectNamed(estate: Estate, given: string, named: string | undefined): string {
  const [name, prefix] = given.split(':').reverse();
  const cluster = prefix === undefined ? named : clusterNamed(estate, prefix);
  if (named !== undefined && cluster !== named)
    throw new InputError(`project ${quote(given)} is not in cluster ${quote(named)}`);
  const projects = [...locationsOf(estate).projects].filter(
    ([id]) => cluster === undefined || id.startsWith(`${cluster}:`),
  );
  const byId = projects.filter(([id]) => id.split(':')[1] === name);
  const matches = (byId.length > 0 ? byId : projects.filter(([, label]) => label === name)).map(([id]) => id);
  if (matches.length > 1)
    throw new InputError(`project ${quote(given)} is ambiguous; give its cluster, or write ${listed(matches, 'or')}`);
  if (matches.length === 1) return matches[0];
  const names = projects.flatMap(([id, label]) => [id.split(':')[1], label ?? '']);
  // A project that the input does not list still gets what its cluster grants. Beside listed ones, only an ID is believed.
  const isListed = projects.some(([, label]) => label !== undefined);
  const isMistake = !/^p-[a-z0-9]{5}$/.test(name) && (isListed || closest(name, names, 2) !== undefined);
  if (cluster !== undefined && !isMistake) return `${cluster}:${name}`;
  const otherwise =
    cluster === undefined
      ? 'give its cluster as well'
      : `give its ID, or one of ${abridged(unique(names.filter(Boolean)))}`;
  throw new InputError(`project ${quote(given)} is not in the input${didYouMean(name, names, otherwise)}`);
}

/** Where the API server authorizes a real request, whatever namespace the client has selected. */
export function placeOfRequest(
  estate: Estate,
  place: Place,
  { verb, apiGroup = '', resource = '', resourceName, nonResourceURL }: Request,
): Place {
  const verbs = nonResourceURL === undefined ? verbsInNamespace(estate, apiGroup, resource) : [];
  if (verbs && !verbs.includes(verb)) return wholeCluster(place.cluster);
  const namesNamespace = verbs && resource.startsWith('namespaces') && resourceName;
  if (!namesNamespace || (place.kind === 'namespace' && place.name === resourceName)) return place;
  return { ...namespaceIn(place.cluster, resourceName), project: place.kind === 'project' ? place.name : undefined };
}

/** The place in the Rancher that a question names, or else in the only one that has its cluster. */
export function inRancherAsked(estate: Estate, place: Place, { rancher }: PlaceNames): Place {
  const owners = hasSeveralRanchers(estate) ? ranchersAt(estate, place) : [];
  if (rancher === undefined) return owners.length === 1 ? inRancher(place, owners[0]) : place;
  const known = unique([...ranchersReached(estate), ...Object.keys(estate.config.ranchers ?? {})]);
  if (!known.includes(rancher)) {
    const otherwise = known.length > 0 ? `use ${abridged(known)}` : 'it has only native objects, so name none';
    throw new InputError(`Rancher ${quote(rancher)} is not in the input${didYouMean(rancher, known, otherwise)}`);
  }
  if (owners.length === 0) return place;
  if (owners.includes(rancher)) return inRancher(place, rancher);
  throw new InputError(
    `cluster ${quote(place.cluster)} is in Rancher ${abridged(owners)}, and not in ${quote(rancher)}`,
  );
}
