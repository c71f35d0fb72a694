import { createHash } from 'node:crypto';
import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { derived, Estate } from '../../../model/objects/estate';
import { groupBy } from '../../../model/support/collections';
import { valueAt } from '../../../model/support/json';
import { Binding, CLUSTER, CLUSTER_BINDING } from '../kinds';
import { locationsOf } from '../locations';
import { safeConcatName } from '../projects';

// The users that Rancher makes for its agent and for Fleet. Files are those of rancher/rancher 2.15.

const BASE32 = 'abcdefghijklmnopqrstuvwxyz234567';

/** A provisioning Cluster, and the ID of the cluster that it stands for. */
export interface ProvisioningCluster {
  readonly id: string;
  readonly namespace: string;
  readonly name: string;
}

export function isSystemPrincipal(principal: unknown): boolean {
  return typeof principal === 'string' && principal.startsWith('system://');
}

/** The first ten characters of the hash in base 32: getUserNameForPrincipal in pkg/provisioningv2/kubeconfig/manager.go. */
export function userNameFor(principal: string): string {
  const bits = [...createHash('sha256').update(principal).digest()].map((byte) => byte.toString(2).padStart(8, '0'));
  const groups = bits.join('').slice(0, 50).match(/.{5}/g) ?? [];
  return `u-${groups.map((group) => BASE32[parseInt(group, 2)]).join('')}`;
}

function makesOwner({ body }: Binding, principal: string): boolean {
  const userName = userNameFor(principal);
  return (
    body.roleTemplateName === 'cluster-owner' &&
    body.userName === userName &&
    [undefined, '', principal, `local://${userName}`].includes(body.userPrincipalName)
  );
}

/** A provisioning Cluster has its cluster's ID or display name, and lies in its Fleet workspace. */
function fitsCluster(estate: Estate, { id, namespace, name }: ProvisioningCluster): boolean {
  const { provisioned, clusters } = locationsOf(estate);
  const known = provisioned.get(`${namespace}/${name}`);
  if (known !== undefined) return known === id;
  const cluster = estate.find(CLUSTER, id)?.body;
  const workspace =
    valueAt(cluster, '/spec/fleetWorkspaceName') || (id === LOCAL_CLUSTER ? 'fleet-local' : 'fleet-default');
  return namespace === workspace && [id, clusters.get(id), valueAt(cluster, '/spec/displayName')].includes(name);
}

/** Fleet's user owns its cluster: GetCRTBForClusterOwner in pkg/provisioningv2/kubeconfig/manager.go. */
function provisioningClusterOwnedBy(estate: Estate, binding: Binding): ProvisioningCluster | undefined {
  const { clusterName: id = '', userPrincipalName = '' } = binding.body;
  const [, namespace, name] = /^system:\/\/provisioning\/([^/]+)\/([^/]+)$/.exec(userPrincipalName) ?? [];
  if (!name || binding.name !== safeConcatName(id, namespace, 'owner')) return undefined;
  const cluster = { id, namespace, name };
  return makesOwner(binding, userPrincipalName) && fitsCluster(estate, cluster) ? cluster : undefined;
}

/** Whether it is just the binding that Rancher makes for Fleet, or for the agent in pkg/systemaccount/systemaccount.go. */
export function isSystemBinding(estate: Estate, binding: Binding): boolean {
  const { type, name, body } = binding;
  if (type !== CLUSTER_BINDING) return false;
  const isAgents = name === `${body.userName}-admin` && makesOwner(binding, `system://${body.clusterName}`);
  return isAgents || provisioningClusterOwnedBy(estate, binding) !== undefined;
}

/** The provisioning Clusters by namespace: those that are exported, and those that Fleet's bindings name. */
export const provisioningClusters = derived((estate) => {
  const exported = [...locationsOf(estate).provisioned].map(([key, id]): ProvisioningCluster => {
    const [namespace, name] = key.split('/');
    return { id, namespace, name };
  });
  const named = estate.all(CLUSTER_BINDING).flatMap((binding) => provisioningClusterOwnedBy(estate, binding) ?? []);
  return groupBy([...exported, ...named], ({ namespace }) => namespace);
});
