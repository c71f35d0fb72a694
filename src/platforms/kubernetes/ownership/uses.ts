import { derived, Estate } from '../../../model/objects/estate';
import { keyOf, Manifest } from '../../../model/objects/manifest';
import { getOrAdd, groupBy, memoized } from '../../../model/support/collections';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, RBAC_GROUP, ROLE_BINDING, RoleBindingFields, RoleFields } from '../kinds';
import { boundRole, clusterRolesIn, selectedRoles } from '../roles';

export type KubernetesBinding = Manifest<RoleBindingFields>;
export type KubernetesRole = Manifest<RoleFields>;

export function isKubernetesBinding(manifest: Manifest): manifest is KubernetesBinding {
  return manifest.type === ROLE_BINDING || manifest.type === CLUSTER_ROLE_BINDING;
}

/** The key of the Role or ClusterRole that a binding names. */
function boundRoleKey({ destination, namespace, body: { roleRef = {} } }: KubernetesBinding): string {
  const { kind = '', name = '' } = roleRef;
  return keyOf({ destination, group: RBAC_GROUP, kind, name, namespace: kind === 'Role' ? namespace : undefined });
}

const bindingsByRole = derived((estate) => groupBy(estate.manifests.filter(isKubernetesBinding), boundRoleKey));

export function bindingsOfRole(estate: Estate, role: Manifest): readonly KubernetesBinding[] {
  return bindingsByRole(estate).get(keyOf(role)) ?? [];
}

/** The ClusterRoles that an aggregating one selects in a cluster. */
export function membersOf(estate: Estate, { body }: KubernetesRole, cluster: string): KubernetesRole[] {
  const selectors = body.aggregationRule?.clusterRoleSelectors ?? [];
  return selectors.flatMap((selector) => selectedRoles(estate, cluster, selector, 'yes'));
}

/** The role that a binding names, with all that it aggregates. */
export function rolesBehind(estate: Estate, binding: Manifest): KubernetesRole[] {
  const bound = isKubernetesBinding(binding) ? boundRole(estate, binding) : undefined;
  const roles = new Set(bound ? [bound] : []);
  for (const role of roles) for (const member of membersOf(estate, role, binding.destination)) roles.add(member);
  return [...roles];
}

const aggregatorsByMember = derived((estate) =>
  memoized((cluster: string) => {
    const byMember = new Map<Manifest, KubernetesRole[]>();
    for (const role of clusterRolesIn(estate, cluster).values())
      for (const member of membersOf(estate, role, cluster))
        if (member !== role) getOrAdd(byMember, member, () => []).push(role);
    return byMember;
  }),
);

/** The ClusterRoles that take in a role's rules because of its labels. */
export function aggregatorsOf(estate: Estate, role: Manifest): readonly KubernetesRole[] {
  return role.type === CLUSTER_ROLE ? (aggregatorsByMember(estate)(role.destination).get(role) ?? []) : [];
}
