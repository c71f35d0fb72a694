import { rootsOf, sharedRoots } from '../../model/objects/delivery';
import { getOrAdd } from '../../model/support/collections';
import { doubtOf, placeholderFor } from '../../model/access/doubt';
import type { Resolution } from '../../model/rules/effective-rules';
import { derived, Estate } from '../../model/objects/estate';
import { RuleRight, Subject, unknownRights, withRule } from '../../model/access/grant';
import type { Manifest } from '../../model/objects/manifest';
import { roleAtTarget, rowOf } from '../../model/access/row';
import { hasPlaceholder, quote } from '../../model/support/text';
import { ClusterBoundRole, ClusterRow, DOWNSTREAM, namespaceIn, wholeCluster } from './place';
import { CLUSTER_ROLE_BINDING, ROLE_BINDING, RoleBindingFields, RoleFields } from './kinds';
import { inNamespace } from './namespaced';
import { boundRole, clustersWithOwnRoles, resolveRole, variantsBoundBy } from './roles';

type Binding = Manifest<RoleBindingFields>;

export function serviceAccountUser(namespace: string, name: string): string {
  return `system:serviceaccount:${namespace}:${name}`;
}

export function subjectNamed(kind: Subject['kind'], name: string): Subject {
  return hasPlaceholder(name) ? { kind, name, isSymbolic: true } : { kind, name };
}

/** A resolution as rights, with an upper bound in place of each unknown part. */
export function rightsOf(
  { rules, unknown }: Resolution,
  trailTo: (holder: Manifest) => readonly Manifest[],
): RuleRight[] {
  // One function for each holder, and not for each rule, halves the memory that inherited rules take.
  const trails = new Map<Manifest, RuleRight['trail']>();
  const known = rules.map(({ rule, holder, field }) =>
    withRule({ holder, field, trail: getOrAdd(trails, holder, () => () => trailTo(holder)) }, rule),
  );
  return unknown.length > 0 ? [...known, ...unknown.flatMap((part) => unknownRights(part, part.atMost))] : known;
}

const boundRoles = derived(() => new Map<string, ClusterBoundRole>());

/** @param variant The version of the role, where overlays have several. */
function roleBoundBy(estate: Estate, binding: Binding, variant?: Manifest<RoleFields>): ClusterBoundRole {
  const { kind = '', name = '' } = binding.body.roleRef ?? {};
  const { destination, namespace } = binding;
  // Clusters with no ClusterRoles of their own in the input share the stock ones.
  const hasOwn = kind === 'Role' || clustersWithOwnRoles(estate).has(destination);
  const roleKey = [
    hasOwn ? destination : '',
    kind === 'Role' ? namespace : '',
    kind,
    name,
    variant && rootsOf(variant),
  ].join('\0');
  return getOrAdd(boundRoles(estate), `${binding.kind}\0${roleKey}`, () => {
    const role = variant ?? boundRole(estate, binding);
    const label = `${kind}/${name}`;
    const rights = role
      ? rightsOf(resolveRole(estate, role, destination), (holder) => (holder === role ? [role] : [role, holder]))
      : unknownRights(doubtOf('missing-role', label, `${kind} ${quote(name)} is not in the input`));
    if (binding.type !== ROLE_BINDING) return roleAtTarget(label, wholeCluster(DOWNSTREAM), rights);
    return roleAtTarget(label, namespaceIn(DOWNSTREAM, ''), inNamespace(estate, rights));
  });
}

export function subjectsOfBinding({ namespace, body }: Binding): Subject[] {
  return (body.subjects ?? []).map(({ kind, name = '', namespace: stated }) => {
    if (kind !== 'ServiceAccount') return subjectNamed(kind === 'Group' ? 'group' : 'user', name);
    const home = stated || namespace || placeholderFor({ field: 'namespace' });
    return subjectNamed('user', serviceAccountUser(home, name));
  });
}

export function rowOfBinding(estate: Estate, binding: Binding, subject: Subject): ClusterRow {
  const { destination, namespace = '' } = binding;
  const target = binding.type === ROLE_BINDING ? namespaceIn(destination, namespace) : wholeCluster(destination);
  return rowOf(binding, subject, roleBoundBy(estate, binding), target);
}

/** One row for each subject of a binding. */
export function rowsOfBinding(estate: Estate, binding: Binding): ClusterRow[] {
  const rows = subjectsOfBinding(binding).map((subject) => rowOfBinding(estate, binding, subject));
  const inVariant = (variant: Manifest<RoleFields>): ClusterRow[] =>
    rows.map((row) => ({ ...row, role: roleBoundBy(estate, binding, variant), roots: sharedRoots(binding, variant) }));
  return variantsBoundBy(estate, binding)?.flatMap(inVariant) ?? rows;
}

export function kubernetesRows(estate: Estate): ClusterRow[] {
  const bindings = [...estate.all(CLUSTER_ROLE_BINDING), ...estate.all(ROLE_BINDING)];
  return bindings.flatMap((binding) => rowsOfBinding(estate, binding));
}
