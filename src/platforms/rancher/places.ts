import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Estate } from '../../model/objects/estate';
import type { Answer } from '../../model/access/grant';
import type { Request } from '../../model/rules/rule';
import { couldBecome, hasPlaceholder } from '../../model/support/text';
import { DOWNSTREAM, hostOf, isSamePlace, namespaceIn, Place, projectIn, wholeCluster } from '../kubernetes/place';
import { locationsOf } from './locations';
import { areInOtherRanchers } from './cluster-owners';

/** The places that certainly contain `place`, itself included. */
export function enclosingPlaces(estate: Estate, place: Place): Place[] {
  const { clusters, namespaces, openNamespaces, backed, fleetWorkspaces } = locationsOf(estate);
  const { kind, cluster, name = '' } = place;
  if (kind === 'created-cluster' || kind === 'created-project') return [place];
  const places = kind === 'cluster' ? [place] : [place, wholeCluster(hostOf(place))];
  if (kind === 'namespace') {
    const project = place.project ?? (openNamespaces.has(name) ? undefined : namespaces.get(`${cluster}:${name}`));
    if (project) places.push(projectIn(cluster, project));
  }
  if (kind === 'namespace' && cluster === LOCAL_CLUSTER) {
    const backedCluster = backed.get(name);
    if (backedCluster) places.push({ kind: 'backing-namespaces', cluster: backedCluster });
    if (name !== LOCAL_CLUSTER && clusters.has(name)) places.push({ kind: 'cluster-namespace', cluster: DOWNSTREAM });
    if (name !== 'fleet-local' && fleetWorkspaces.has(name)) places.push({ kind: 'fleet-namespaces', cluster });
  }
  if (kind === 'token-secrets')
    places.push(cluster === DOWNSTREAM ? { kind: 'cluster-namespace', cluster } : namespaceIn(LOCAL_CLUSTER, cluster));
  for (const each of places.filter(isInOneDownstreamCluster)) places.push({ ...each, cluster: DOWNSTREAM });
  return places;
}

function isInOneDownstreamCluster({ kind, cluster }: Place): boolean {
  return cluster !== LOCAL_CLUSTER && cluster !== DOWNSTREAM && cluster !== '' && kind !== 'project';
}

/** Whether a grant in `outer` applies throughout `inner`. Some places hold single objects, so the request matters. */
export function placeContains(estate: Estate, outer: Place, inner: Place, request?: Request): Answer {
  if (areInOtherRanchers(estate, outer, inner)) return 'no';
  if (enclosingPlaces(estate, inner).some((place) => isSamePlace(place, outer))) return 'yes';
  if (!isVague(outer)) return beyondKnowledge(estate, outer, inner, request?.resourceName);

  // Try the values that would fit, in place of those that the manifest leaves open.
  const fitting = (pattern: string | undefined, ...values: (string | undefined)[]): (string | undefined)[] =>
    pattern === '' || hasPlaceholder(pattern)
      ? values.filter((value) => value !== undefined && (pattern === '' || couldBecome(pattern ?? '', value)))
      : [pattern];
  const project = inner.project ?? locationsOf(estate).namespaces.get(`${inner.cluster}:${inner.name}`);
  const couldFit = fitting(outer.cluster, inner.cluster, inner.name, request?.resourceName).some((cluster = '') =>
    fitting(outer.name, inner.name, project).some((name) => {
      const guess = { ...outer, cluster, name };
      return !isVague(guess) && placeContains(estate, guess, inner, request) !== 'no';
    }),
  );
  return couldFit ? 'unknown' : 'no';
}

export function isVague({ cluster, name }: Place): boolean {
  return cluster === '' || name === '' || hasPlaceholder(cluster) || hasPlaceholder(name);
}

function beyondKnowledge(estate: Estate, outer: Place, inner: Place, objectName?: string): Answer {
  const { clusters, namespaces, openNamespaces, closedProjects, backed, provisioned } = locationsOf(estate);
  const isAbout = (cluster: string): boolean =>
    outer.cluster === DOWNSTREAM ? cluster !== LOCAL_CLUSTER : cluster === outer.cluster;
  const namespace = inner.kind === 'namespace' ? (inner.name ?? '') : undefined;
  const possibly = (condition: unknown): Answer => (condition ? 'unknown' : 'no');
  if (inner.cluster !== hostOf(outer) || !['cluster', 'namespace'].includes(inner.kind)) return 'no';

  if (outer.kind === 'cluster-object') return objectName && isAbout(objectName) ? 'yes' : 'no';
  if (outer.kind === 'fleet-workspaces') return objectName && objectName !== 'fleet-local' ? 'yes' : 'no';
  if (namespace === undefined) return 'no';
  const isRanchers = clusters.has(namespace) || backed.has(namespace);
  const couldBeWorkspace = !isRanchers && !/^(default$|kube-|cattle-)/.test(namespace);
  switch (outer.kind) {
    case 'project':
      return possibly(
        !inner.project &&
          (openNamespaces.has(namespace) ||
            (!namespaces.has(`${inner.cluster}:${namespace}`) &&
              !closedProjects.has(`${outer.cluster}:${outer.name}`))),
      );
    case 'cluster-namespace':
      return possibly(!isRanchers && /^c-(m-)?[a-z0-9]+$/.test(namespace));
    case 'backing-namespaces':
      return possibly(
        !isRanchers &&
          ['p-', outer.cluster === DOWNSTREAM ? 'c-' : `${outer.cluster}-`].some((start) =>
            namespace.startsWith(start),
          ),
      );
    case 'fleet-namespaces':
      return possibly(couldBeWorkspace && namespace !== 'fleet-local');
    case 'token-secrets':
      return possibly(objectName && clusters.has(namespace) && isAbout(namespace));
    case 'provisioning-objects': {
      const owner = provisioned.get(`${namespace}/${objectName}`);
      return owner ? (isAbout(owner) ? 'yes' : 'no') : possibly(objectName && couldBeWorkspace);
    }
    default:
      return 'no';
  }
}

/** Whether some request is in both places. */
export function placesOverlap(estate: Estate, one: Place, other: Place): Answer {
  if (areInOtherRanchers(estate, one, other)) return 'no';
  const answers = [placeContains(estate, one, other), placeContains(estate, other, one)];
  // A namespace of every downstream cluster meets a whole cluster, or a project, in that one cluster.
  for (const [wide, narrow] of [
    [one, other],
    [other, one],
  ]) {
    if (wide.cluster !== DOWNSTREAM || [DOWNSTREAM, LOCAL_CLUSTER].includes(narrow.cluster)) continue;
    answers.push(placeContains(estate, narrow, { ...wide, cluster: narrow.cluster }));
  }
  return answers.includes('yes') ? 'yes' : answers.includes('unknown') ? 'unknown' : 'no';
}

/** A cluster's configured name, or else its ID. */
export function clusterName(estate: Estate, cluster: string): string {
  if (cluster === DOWNSTREAM) return 'every downstream cluster';
  return cluster === '' ? 'an unknown cluster' : (locationsOf(estate).clusters.get(cluster) ?? cluster);
}

function describeCluster(estate: Estate, cluster: string): string {
  const name = clusterName(estate, cluster);
  return cluster === DOWNSTREAM || cluster === '' ? name : `cluster ${name}`;
}

/** In the user's names, to follow the word "in". */
export function describePlace(estate: Estate, place: Place): string {
  const text = describeInOneRancher(estate, place);
  return place.rancher === undefined ? text : `${text} in Rancher ${place.rancher}`;
}

function describeInOneRancher(estate: Estate, { kind, cluster, name }: Place): string {
  const of = describeCluster(estate, cluster);
  switch (kind) {
    case 'cluster':
      return of;
    case 'namespace':
      return `${name ? `namespace ${name}` : 'an unstated namespace'} of ${of}`;
    case 'project': {
      const given = locationsOf(estate).projects.get(`${cluster}:${name}`);
      // A generated ID says nothing, and a chosen one is a name already.
      return `${name ? `project ${given && name.startsWith('p-') ? `${given} (${name})` : name}` : 'an unknown project'} of ${of}`;
    }
    case 'cluster-object':
      return `Rancher's Cluster object for ${of}`;
    case 'cluster-namespace':
      return `Rancher's namespace for ${of}`;
    case 'backing-namespaces':
      return `the backing namespace of each project of ${of}`;
    case 'provisioning-objects':
      return `the provisioning objects of ${of}`;
    case 'token-secrets':
      return `the registration token secrets of ${of}`;
    case 'fleet-workspaces':
      return 'every Fleet workspace object but fleet-local';
    case 'fleet-namespaces':
      return 'every Fleet workspace but fleet-local';
    case 'created-cluster':
      return 'each cluster that they create';
    case 'created-project':
      return 'each project that they create';
  }
}
