import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { clusterId, derived, Estate } from '../../model/objects/estate';
import { getOrAdd } from '../../model/support/collections';
import { hasPlaceholder } from '../../model/support/text';
import type { Place } from '../kubernetes/place';
import { rancherOf, ranchersOf } from './installations';
import { Binding, CLUSTER_BINDING, PROJECT_BINDING } from './kinds';

export function clusterBoundBy({ body }: Binding): string | undefined {
  return body.clusterName ?? body.projectName?.split(':')[0];
}

/** The Rancher that the config gives each downstream cluster. */
export const configuredOwners = derived(({ config }) => {
  const owners = new Map<string, string>();
  for (const [name, { clusters = [] }] of Object.entries(config.ranchers ?? {}))
    for (const cluster of clusters) owners.set(clusterId(config, cluster), name);
  return owners;
});

/** The Ranchers whose bindings name each downstream cluster. Rancher picks a cluster's ID at random. */
export const bindingOwners = derived((estate) => {
  const owners = new Map<string, string[]>();
  for (const binding of [...estate.all(CLUSTER_BINDING), ...estate.all(PROJECT_BINDING)]) {
    const [cluster, rancher] = [clusterBoundBy(binding), rancherOf(estate, binding)];
    if (!cluster || cluster === LOCAL_CLUSTER || hasPlaceholder(cluster) || rancher === undefined) continue;
    const known = getOrAdd(owners, cluster, (): string[] => []);
    if (!known.includes(rancher)) known.push(rancher);
  }
  return owners;
});

/** The Ranchers that a place may be in. Every Rancher has a `local`, and any may have a cluster that nothing names. */
export function ranchersAt(estate: Estate, { rancher, cluster }: Place): readonly string[] {
  const known = rancher ?? configuredOwners(estate).get(cluster);
  return known === undefined ? (bindingOwners(estate).get(cluster) ?? ranchersOf(estate)) : [known];
}

/** Whether two places cannot be in the same Rancher. */
export function areInOtherRanchers(estate: Estate, one: Place, other: Place): boolean {
  if (one.rancher === undefined && other.rancher === undefined) return false;
  const [first, second] = [one, other].map((place) => ranchersAt(estate, place));
  return first.length > 0 && second.length > 0 && !first.some((name) => second.includes(name));
}
