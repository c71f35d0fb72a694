import { LOCAL_CLUSTER } from '../../model/annotations';
import { InputError } from '../../model/errors';
import { clusterId, Estate } from '../../model/estate';
import { own } from '../../model/json';
import { namespaceIn, Place, projectIn, wholeCluster } from '../../model/place';
import type { Request } from '../../model/rule';
import { didYouMean, listed, quote } from '../../model/text';
import { parseScope, Scope } from '../../platforms/azure/scopes';
import { verbsInNamespace } from '../../platforms/kubernetes/namespaced';
import { geographyOf } from '../../platforms/rancher/geography';

/** A place as the user names it: by IDs, or by the names in the config. */
export interface PlaceNames {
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
  const known = geographyOf(estate).namespaces.get(`${cluster}:${namespace}`);
  if (project && known !== undefined && known !== project) {
    throw new InputError(
      `the input puts namespace ${quote(namespace)} in ${known ? `project ${quote(known)}` : 'no project'}, not in ${quote(project)}`,
    );
  }
  return { ...namespaceIn(cluster, namespace), project };
}

/** A cluster that the input never mentions is still a downstream cluster, unless it looks like a slip. */
function clusterNamed(estate: Estate, given: string): string {
  const id = clusterId(estate.config, given);
  const names = Object.keys(estate.config.clusters ?? {});
  if (geographyOf(estate).clusters.has(id) || names.length === 0 || id.startsWith('c-')) return id;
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
  const projects = [...geographyOf(estate).projects].filter(
    ([id]) => cluster === undefined || id.startsWith(`${cluster}:`),
  );
  const byId = projects.filter(([id]) => id.split(':')[1] === name);
  const matches = (byId.length > 0 ? byId : projects.filter(([, label]) => label === name)).map(([id]) => id);
  if (matches.length > 1)
    throw new InputError(`project ${quote(given)} is ambiguous; give its cluster, or write ${listed(matches, 'or')}`);
  if (matches.length === 1) return matches[0];
  // A project that no binding names still gets what its cluster grants.
  if (cluster !== undefined) return `${cluster}:${name}`;
  const names = projects.flatMap(([id, label]) => [id.split(':')[1], label ?? '']);
  throw new InputError(
    `project ${quote(given)} is not in the input${didYouMean(name, names, 'give its cluster as well')}`,
  );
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

/** A resource ID, or the configured name of a subscription with any path below it: `prod/resourceGroups/x`. */
export function scopeNamed(estate: Estate, scope: string): Scope {
  const [name, ...below] = scope.replace(/\/$/, '').split('/');
  const subscriptions = estate.config.azure?.subscriptions ?? {};
  const id = own(subscriptions, name)?.id;
  const place = parseScope([id ? `/subscriptions/${id}` : name, ...below].join('/'));
  if (!place) {
    const advice = didYouMean(
      name,
      Object.keys(subscriptions),
      "write an ID such as '/subscriptions/GUID/resourceGroups/NAME'",
    );
    throw new InputError(`${quote(scope)} is not an Azure scope${advice}`);
  }
  return place;
}
