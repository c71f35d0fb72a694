import { getOrAdd, once } from '../../model/collections';
import { heldRules, joinResolutions, Resolution } from '../../model/effective-rules';
import { derived, Estate } from '../../model/estate';
import { own } from '../../model/json';
import { Manifest, syntheticManifest } from '../../model/manifest';
import { CLUSTER_ROLE, LabelSelector, RoleFields } from './kinds';

type Role = Manifest<RoleFields>;

export interface StockRole extends RoleFields {
  readonly name: string;
  readonly labels?: Readonly<Record<string, string>>;
}

export const stockClusterRoles = once((): ReadonlyMap<string, Role> => {
  const roles: StockRole[] = require('#catalogs/kubernetes-roles').roles;
  return new Map(
    roles.map(({ name, labels, ...fields }) => [
      name,
      syntheticManifest(CLUSTER_ROLE, { metadata: { name, labels }, ...fields }),
    ]),
  );
});

const rolesByCluster = derived(() => new Map<string, ReadonlyMap<string, Role>>());

/** The ClusterRoles of one cluster by name: the stock ones, and those that manifests add or replace. */
export function clusterRolesIn(estate: Estate, cluster: string): ReadonlyMap<string, Role> {
  return getOrAdd(rolesByCluster(estate), cluster, () => {
    const given = estate.all(CLUSTER_ROLE).filter((role) => role.destination === cluster);
    return new Map([...stockClusterRoles(), ...given.map((role) => [role.name, role] as const)]);
  });
}

/** A role's rules, with those that it aggregates in the given cluster. */
export function resolveRole(estate: Estate, role: Role, cluster: string = role.destination): Resolution {
  const parts: Resolution[] = [];
  const members = new Set([role]);
  for (const member of members) {
    const { aggregationRule, metadata } = member.body;
    // The controller overwrites an aggregate's rules. In an export they are its work, perhaps from roles we lack.
    parts.push(heldRules(member, '/rules', aggregationRule && !metadata?.uid ? [] : member.body.rules));
    const selectors = aggregationRule?.clusterRoleSelectors ?? [];
    if (selectors.length === 0) continue;
    for (const candidate of clusterRolesIn(estate, cluster).values()) {
      if (selectors.some((selector) => selects(selector, candidate.body.metadata?.labels))) members.add(candidate);
    }
  }
  return joinResolutions(parts);
}

export function selects(selector: LabelSelector, labels: Readonly<Record<string, string>> | undefined): boolean {
  return (
    Object.entries(selector.matchLabels ?? {}).every(([key, value]) => own(labels, key) === value) &&
    (selector.matchExpressions ?? []).every(({ key = '', operator, values = [] }) => {
      const value = own(labels, key);
      if (operator === 'Exists' || operator === 'DoesNotExist')
        return (value !== undefined) === (operator === 'Exists');
      return (value !== undefined && values.includes(value)) === (operator === 'In');
    })
  );
}
