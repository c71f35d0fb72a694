import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { Grant, PlacedRights, RuleRight } from '../../model/access/grant';
import type { BoundRole, Row } from '../../model/access/row';

/** The domain of Kubernetes rules. */
export const CLUSTERS = { name: 'clusters' } as const;

/** In place of a cluster ID: every present and future cluster except the local one. */
export const DOWNSTREAM = '*';

/** Places inside the cluster that they name. */
type InCluster = 'cluster' | 'namespace' | 'project';

/** Places inside the local cluster, where Rancher keeps what it knows about the cluster that they name. */
type AboutCluster =
  'cluster-object' | 'cluster-namespace' | 'backing-namespaces' | 'provisioning-objects' | 'token-secrets';

/** Every Fleet workspace except `fleet-local`: the objects, or their namespaces. */
type Fleet = 'fleet-workspaces' | 'fleet-namespaces';

/** Whatever the subject goes on to create. */
type Created = 'created-cluster' | 'created-project';

/** Where Kubernetes rules apply. */
export interface Place {
  readonly kind: InCluster | AboutCluster | Fleet | Created;
  /** A cluster ID or `DOWNSTREAM`. Empty when the manifest does not tell. */
  readonly cluster: string;
  /** The namespace, or the project ID. Empty when the manifest does not tell. */
  readonly name?: string;
  /** For a namespace in a question: the project that the asker says it is in. */
  readonly project?: string;
  /** For a project that a binding names: the namespace of the local cluster that holds the binding. */
  readonly backingNamespace?: string;
  /** Which of several Ranchers it is in. Without it, the place is in each one that has the cluster. */
  readonly rancher?: string;
}

export type PlacedRules = PlacedRights<Place, RuleRight>;
export type ClusterGrant = Grant<Place, RuleRight>;
export type ClusterRow = Row<Place, RuleRight>;
export type ClusterBoundRole = BoundRole<Place, RuleRight>;

export const EVERY_CLUSTER: readonly Place[] = [LOCAL_CLUSTER, DOWNSTREAM].map(wholeCluster);

export function wholeCluster(cluster: string): Place {
  return { kind: 'cluster', cluster };
}

export function namespaceIn(cluster: string, name: string): Place {
  return { kind: 'namespace', cluster, name };
}

export function projectIn(cluster: string, name: string): Place {
  return { kind: 'project', cluster, name };
}

export function inRancher(place: Place, rancher: string | undefined): Place {
  return rancher === undefined || rancher === place.rancher ? place : { ...place, rancher };
}

export function placeKey({ kind, cluster, name = '' }: Place): string {
  return `${kind} ${cluster} ${name}`;
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.kind === other.kind && one.cluster === other.cluster && (one.name ?? '') === (other.name ?? '');
}

const IN_OWN_CLUSTER: ReadonlySet<Place['kind']> = new Set([
  'cluster',
  'namespace',
  'project',
  'created-cluster',
  'created-project',
]);

/** The cluster whose API server the rules apply to. */
export function hostOf({ kind, cluster }: Place): string {
  return IN_OWN_CLUSTER.has(kind) ? cluster : LOCAL_CLUSTER;
}

/** Whether requests for cluster-scoped resources are made there. */
export function isClusterWide({ kind }: Place): boolean {
  return kind === 'cluster' || kind === 'cluster-object' || kind === 'fleet-workspaces' || kind === 'created-cluster';
}
