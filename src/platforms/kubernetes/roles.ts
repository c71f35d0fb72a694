import { rootsOf } from '../../model/objects/delivery';
import { getOrAdd, groupBy, memoized, once, unique } from '../../model/support/collections';
import { doubtOf } from '../../model/access/doubt';
import { heldRules, joinResolutions, Resolution, unresolved } from '../../model/rules/effective-rules';
import { derived, Estate } from '../../model/objects/estate';
import type { Answer } from '../../model/access/grant';
import { own } from '../../model/support/json';
import { labelOf, Manifest, mention, syntheticManifest } from '../../model/objects/manifest';
import type { RoleEntry } from '../../model/platform';
import { couldBecome, hasPlaceholder } from '../../model/support/text';
import { copiesOf } from '../common/variants';
import { CLUSTER_ROLE, LabelSelector, ROLE, RoleBindingFields, RoleFields } from './kinds';
import { stockRole, stockRoles } from './stock-roles';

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

const givenRolesByCluster = derived((estate) => groupBy(estate.all(CLUSTER_ROLE), (role) => role.destination));

/** Clusters that have ClusterRoles of their own in the input. In all others a role gives the same. */
export const clustersWithOwnRoles = derived((estate) => new Set(givenRolesByCluster(estate).keys()));

const rolesByCluster = derived(() => new Map<string, ReadonlyMap<string, Role>>());

/** The ClusterRoles of one cluster by name: the stock ones, and those that manifests add or replace. */
export function clusterRolesIn(estate: Estate, cluster: string): ReadonlyMap<string, Role> {
  const given = givenRolesByCluster(estate).get(cluster);
  if (!given) return stockClusterRoles();
  return getOrAdd(
    rolesByCluster(estate),
    cluster,
    () => new Map([...stockClusterRoles(), ...given.map((role) => [role.name, role] as const)]),
  );
}

/** The role that a binding names, if it is known. */
export function boundRole(estate: Estate, binding: Manifest<RoleBindingFields>): Role | undefined {
  const { kind, name = '' } = binding.body.roleRef ?? {};
  if (kind !== ROLE.kind) return clusterRolesIn(estate, binding.destination).get(name);
  return estate.find(ROLE, name, binding.namespace, binding.destination) ?? stockRole(binding.namespace, name);
}

/**
 * Where overlays define a binding's role in several ways: the version in each of its roots. Undefined if there is only one
 * version, or if some root has none.
 */
export function variantsBoundBy(estate: Estate, binding: Manifest<RoleBindingFields>): Role[] | undefined {
  const role = binding.document.delivery?.roots[0] ? boundRole(estate, binding) : undefined;
  const copies = role ? copiesOf(estate, role) : [];
  if (copies.length < 2) return undefined;
  const variants = rootsOf(binding).map((root) => copies.find((copy) => rootsOf(copy).includes(root)));
  return variants.includes(undefined) ? undefined : unique(variants as Role[]);
}

const aggregationRules = derived((estate) =>
  JSON.stringify(estate.all(CLUSTER_ROLE).flatMap(({ body }) => body.aggregationRule ?? [])),
);

/** Whether adding labels with these keys to an object can put its rules into another role. */
export function labelsBearOnAccess(estate: Estate, { type }: Manifest, keys: readonly string[]): boolean {
  const isSelected = (key: string): boolean =>
    key.includes('aggregate-to') || aggregationRules(estate).includes(JSON.stringify(key));
  return type === CLUSTER_ROLE && keys.some(isSelected);
}

function labelsOf({ body }: Role): [string, string][] {
  return Object.entries(body.metadata?.labels ?? {});
}

/** Makes a function that gives, in their order, the roles that a selector could match. */
function indexByLabel(roles: readonly Role[]): (selector: LabelSelector) => readonly Role[] {
  const positionsByLabel = new Map<string, number[]>();
  const withPlaceholders: number[] = [];
  roles.forEach((role, position) => {
    const labels = labelsOf(role);
    if (labels.flat().some(hasPlaceholder)) withPlaceholders.push(position);
    else for (const label of labels) getOrAdd(positionsByLabel, label.join('='), () => []).push(position);
  });
  return ({ matchLabels = {} }) => {
    const required = Object.entries(matchLabels).filter((label) => !label.some(hasPlaceholder));
    if (required.length === 0) return roles;
    const lists = required.map((label) => positionsByLabel.get(label.join('=')) ?? []);
    const [shortest] = lists.sort((left, right) => left.length - right.length);
    return [...shortest, ...withPlaceholders].sort((left, right) => left - right).map((position) => roles[position]);
  };
}

const labelIndexes = derived(() => memoized((roles: ReadonlyMap<string, Role>) => indexByLabel([...roles.values()])));

/** The ClusterRoles of a cluster that a selector certainly matches (`yes`), or may match (`unknown`). */
export function selectedRoles(
  estate: Estate,
  cluster: string,
  selector: LabelSelector,
  answer: 'yes' | 'unknown',
): Role[] {
  const candidates = labelIndexes(estate)(clusterRolesIn(estate, cluster))(selector);
  return candidates.filter((role) => selectorAnswer(selector, role) === answer);
}

/** A role's rules, with those that it aggregates in the given cluster. */
export function resolveRole(estate: Estate, role: Role, cluster: string = role.destination): Resolution {
  const parts: Resolution[] = [];
  const members = new Set([role]);
  const possibleMembers = new Set<Role>();
  for (const member of members) {
    const { aggregationRule, metadata } = member.body;
    // The controller overwrites an aggregate's rules. An export has the result, perhaps from roles that we lack.
    parts.push(heldRules(member, '/rules', aggregationRule && !metadata?.uid ? [] : member.body.rules));
    for (const selector of aggregationRule?.clusterRoleSelectors ?? []) {
      for (const selected of selectedRoles(estate, cluster, selector, 'yes')) members.add(selected);
      for (const selected of selectedRoles(estate, cluster, selector, 'unknown')) possibleMembers.add(selected);
    }
  }
  for (const candidate of possibleMembers) if (!members.has(candidate)) parts.push(possiblyAggregated(candidate));
  return joinResolutions(parts);
}

function possiblyAggregated(role: Role): Resolution {
  const own = heldRules(role, '/rules', role.body.rules);
  const isBounded = own.unknown.length === 0 && !role.body.aggregationRule;
  const doubt = doubtOf('placeholder', role, `a placeholder decides whether ${mention(role)} is aggregated`);
  return unresolved({ ...doubt, atMost: isBounded ? own.rules.map(({ rule }) => rule) : undefined });
}

export function selectorAnswer(selector: LabelSelector, { body }: Role): Answer {
  const labels = body.metadata?.labels ?? {};
  const requirements = [
    ...Object.entries(selector.matchLabels ?? {}).map(([key, value]) => ({ key, operator: 'In', values: [value] })),
    ...(selector.matchExpressions ?? []),
  ];
  let answer: Answer = 'yes';
  for (const { key = '', operator, values = [] } of requirements) {
    const value = own(labels, key);
    const mayHaveKey = hasPlaceholder(key) || Object.keys(labels).some((each) => couldBecome(each, key));
    if (value === undefined && mayHaveKey) answer = 'unknown';
    else if (operator === 'Exists' || operator === 'DoesNotExist') {
      if ((value !== undefined) !== (operator === 'Exists')) return 'no';
    } else if (value !== undefined && !values.includes(value) && [value, ...values].some(hasPlaceholder))
      answer = 'unknown';
    else if ((value !== undefined && values.includes(value)) !== (operator === 'In')) return 'no';
  }
  return answer;
}

/** Every role, with the ClusterRoles that it aggregates. */
export function kubernetesRoles(estate: Estate): RoleEntry[] {
  const aggregatedBy = ({ body, destination }: Role): string[] => {
    const selectors = body.aggregationRule?.clusterRoleSelectors ?? [];
    return unique(selectors.flatMap((selector) => selectedRoles(estate, destination, selector, 'yes'))).map(labelOf);
  };
  return [
    ...[...stockClusterRoles().values(), ...stockRoles()].map((role) => ({ role, inherits: () => [] })),
    ...[...estate.all(CLUSTER_ROLE), ...estate.all(ROLE)].map((role) => ({ role, inherits: () => aggregatedBy(role) })),
  ];
}
