import { derived, Estate } from '../../../model/objects/estate';
import { annotationOf, Manifest, mention } from '../../../model/objects/manifest';
import { valueAt } from '../../../model/support/json';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { CLUSTER, PROVISIONING_CLUSTER } from '../kinds';

/** A cluster that is known by a name which is not its ID. */
export interface NamedCluster {
  /** Undefined while Rancher has yet to pick it. */
  readonly id?: string;
  /** Undefined if the name is the config's. */
  readonly source?: Manifest;
}

function textAt({ body }: Manifest, field: string): string | undefined {
  const value = valueAt(body, field);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** rancher/rancher 2.15, pkg/controllers/provisioningv2/cluster/controller.go. */
function idOfProvisioned(cluster: Manifest): string | undefined {
  if (/^(c-[a-z0-9]{5}|local)$/.test(cluster.name)) return cluster.name;
  const chosen = annotationOf(cluster, 'provisioning.cattle.io/management-cluster-name');
  return textAt(cluster.live ?? cluster, '/status/clusterName') ?? (chosen || undefined);
}

const clustersByName = derived((estate) => {
  const named = new Map<string, NamedCluster>();
  for (const source of estate.all(PROVISIONING_CLUSTER))
    named.set(source.name, { id: idOfProvisioned(source), source });
  for (const source of estate.all(CLUSTER))
    named.set(textAt(source, '/spec/displayName') ?? source.name, { id: source.name, source });
  for (const [name, { id }] of Object.entries(estate.config.clusters ?? {})) named.set(name, { id });
  for (const [name, { id }] of [...named]) {
    if (id !== undefined) named.delete(id);
    if (hasPlaceholder(id)) named.delete(name);
  }
  return named;
});

/** The cluster whose name stands where an ID belongs. */
export function clusterNamed(estate: Estate, given: string): NamedCluster | undefined {
  return clustersByName(estate).get(given);
}

export function describeClusterName(given: string, { id, source }: NamedCluster): string {
  const advice = id ? `use its ID, ${quote(id)}` : "use the ID that Rancher puts in that object's status.clusterName";
  return `${quote(given)} is the name of ${source ? mention(source) : 'a cluster'}; ${advice}`;
}
