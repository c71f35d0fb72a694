import { groupBy, once } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { RuleRight, Subject } from '../../model/access/grant';
import { isBuiltIn, Manifest, Source, syntheticManifest } from '../../model/objects/manifest';
import { roleAtTarget } from '../../model/access/row';
import { covers } from '../../model/rules/rule-cover';
import type { ClusterRow } from './place';
import { CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING, RoleBindingFields } from './kinds';
import { clustersWithOwnRoles, stockClusterRoles } from './roles';
import { rowOfBinding, serviceAccountUser, subjectsOfBinding } from './rows';
import { stockRole, stockRoleBindings } from './stock-roles';

/** kubernetes/kubernetes 1.34, plugin/pkg/auth/authorizer/rbac/bootstrappolicy/policy.go. */
const STOCK_SUBJECTS: Readonly<Record<string, readonly string[]>> = {
  'cluster-admin': ['Group system:masters'],
  'system:basic-user': ['Group system:authenticated'],
  'system:discovery': ['Group system:authenticated'],
  'system:public-info-viewer': ['Group system:authenticated', 'Group system:unauthenticated'],
  'system:service-account-issuer-discovery': ['Group system:serviceaccounts'],
  'system:monitoring': ['Group system:monitoring'],
  'system:kube-controller-manager': ['User system:kube-controller-manager'],
  'system:kube-scheduler': ['User system:kube-scheduler'],
  'system:volume-scheduler': ['User system:kube-scheduler'],
  'system:node-proxier': ['User system:kube-proxy'],
  'system:kube-dns': [`User ${serviceAccountUser('kube-system', 'kube-dns')}`],
};

/** Groups that subjects are in automatically. The other stock subjects are the cluster's own components. */
const EVERYONE = ['system:authenticated', 'system:unauthenticated', 'system:serviceaccounts'];

const freshBindings = once((): Manifest<RoleBindingFields>[] => {
  const bindings: Manifest<RoleBindingFields>[] = [];
  for (const name of stockClusterRoles().keys()) {
    const controller = /^system:controller:(.+)/.exec(name)?.[1];
    const holders = controller ? [`User ${serviceAccountUser('kube-system', controller)}`] : STOCK_SUBJECTS[name];
    if (!holders) continue;
    const subjects = holders.map((holder) => holder.split(' ')).map(([kind, subject]) => ({ kind, name: subject }));
    const roleRef = { kind: 'ClusterRole', name };
    bindings.push(syntheticManifest(CLUSTER_ROLE_BINDING, { metadata: { name }, roleRef, subjects }));
  }
  return [...bindings, ...stockRoleBindings()];
});

export function stockBinding(
  kind: string,
  namespace: string | undefined,
  name: string,
): Manifest<RoleBindingFields> | undefined {
  return freshBindings().find((each) => each.name === name && each.kind === kind && each.namespace === namespace);
}

/** The bindings of a fresh cluster, under one object for each of their subjects. */
const freshBindingsBySubject = once(() => {
  const pairs = freshBindings().flatMap((binding) =>
    subjectsOfBinding(binding).map((subject) => ({ subject, binding })),
  );
  const groups = groupBy(pairs, ({ subject }) => `${subject.kind} ${subject.name}`).values();
  return new Map([...groups].map((group) => [group[0].subject, group.map(({ binding }) => binding)]));
});

export function stockBindingSubjects(): Subject[] {
  return [...freshBindingsBySubject().keys()];
}

/** A subject's bindings in a fresh cluster that the estate does not replace. */
function stockBindings(estate: Estate, subject: Subject, cluster: string): Manifest<RoleBindingFields>[] {
  return (freshBindingsBySubject().get(subject) ?? [])
    .filter(({ type = ROLE_BINDING, name, namespace }) => !estate.find(type, name, namespace, cluster))
    .map((binding) => ({ ...binding, destination: cluster }));
}

/** The clusters in which the estate may have changed a role that a stock binding names. */
const clustersWithEditedRoles = derived((estate): ReadonlySet<string> => {
  const editedRoles = estate.all(ROLE).filter(({ namespace, name }) => stockRole(namespace, name));
  return new Set([...clustersWithOwnRoles(estate), ...editedRoles.map(({ destination }) => destination)]);
});

/** Splits a stock binding's row into what a fresh cluster gives, and what the estate has added to the role. */
function splitByOrigin(row: ClusterRow): ClusterRow[] {
  const [{ place, rights }] = row.role.outline;
  const { type, namespace, body } = row.binding as Manifest<RoleBindingFields>;
  const name = body.roleRef?.name ?? '';
  const freshRole = type === ROLE_BINDING ? stockRole(namespace, name) : stockClusterRoles().get(name);
  const fresh = freshRole?.body.rules ?? [];
  const originOf = ({ rule, holder }: RuleRight): Source => {
    if (holder?.source === 'stock' || covers(fresh, [rule])) return 'stock';
    // An export of another Kubernetes release gives its components other rules than our catalog does.
    if (holder && isBuiltIn(holder) && holder.exists && !EVERYONE.includes(row.subject.name)) return 'stock';
    return holder?.source ?? 'input';
  };
  const byOrigin = groupBy(rights, originOf);
  if (byOrigin.size === 1 && byOrigin.has('stock')) return [row];
  return [...byOrigin].map(([origin, part]) => ({ ...row, origin, role: roleAtTarget(row.role.label, place, part) }));
}

/** The rows that one of `stockBindingSubjects` has in a fresh cluster. Rules that the estate adds are rows of their own. */
export function stockBindingRows(estate: Estate, subject: Subject, cluster: string): ClusterRow[] {
  const rows = stockBindings(estate, subject, cluster).map((binding) => rowOfBinding(estate, binding, subject));
  return clustersWithEditedRoles(estate).has(cluster) ? rows.flatMap(splitByOrigin) : rows;
}

/** What the estate gives to the subjects of stock bindings, by editing their roles. */
export function editedStockRows(estate: Estate): ClusterRow[] {
  const rows = [...clustersWithEditedRoles(estate)].flatMap((cluster) =>
    stockBindingSubjects().flatMap((subject) => stockBindingRows(estate, subject, cluster)),
  );
  return rows.filter(({ origin }) => origin !== 'stock');
}
