import { Difference, differences, itemsNotIn } from '../../model/objects/differences';
import type { Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import { Document, isBuiltIn, Manifest } from '../../model/objects/manifest';
import { covers } from '../../model/rules/rule-cover';
import { RoleBindingFields, RoleFields } from './kinds';
import { clusterRolesIn } from './roles';

/**
 * A role or binding without what the API server and the aggregation controller fill in: kubernetes/kubernetes 1.34,
 * pkg/apis/rbac/v1/defaults.go.
 */
export function comparableRbac({ body, namespace }: Manifest): JsonObject {
  const { rules, aggregationRule, roleRef, subjects } = body as RoleFields & RoleBindingFields;
  return {
    rules: aggregationRule ? undefined : rules,
    aggregationRule,
    roleRef: roleRef && { kind: roleRef.kind, name: roleRef.name },
    subjects: subjects?.map(({ kind, name, namespace: home }) => ({
      kind,
      name,
      namespace: kind === 'ServiceAccount' ? home || namespace : undefined,
    })),
  };
}

/** Whether Kubernetes itself made the object. A stock binding to which someone has added a subject does not count. */
export function isStockObject(manifest: Manifest): boolean {
  const { subjects = [] } = manifest.body as RoleBindingFields;
  const isStockSubject = ({ kind, name = '', namespace }: (typeof subjects)[number]): boolean =>
    kind === 'ServiceAccount' ? namespace === 'kube-system' : name.startsWith('system:');
  if (manifest.name === 'cluster-admin' && subjects.some(({ name }) => name !== 'system:masters')) return false;
  return isBuiltIn(manifest) && subjects.every(isStockSubject);
}

/** The stock roles that people hold. Those of controllers differ too much between releases to be compared. */
const ROLE_FOR_PEOPLE = /^((system:aggregate-to-)?(admin|edit|view)|system:(basic-user|discovery|public-info-viewer))$/;

/**
 * For a stock ClusterRole that gives more than the estate expects: the expected role, and how they differ. The API
 * server restores removed rules at its start, and keeps added ones: kubernetes/component-helpers 1.34,
 * auth/rbac/reconciliation/reconcile_role.go.
 */
export function widenedStockRole(
  estate: Estate,
  live: Manifest,
): { wanted: Manifest; differences: Difference[] } | undefined {
  const isCompared = isBuiltIn(live) && ROLE_FOR_PEOPLE.test(live.name);
  const wanted = isCompared ? clusterRolesIn(estate, live.destination).get(live.name) : undefined;
  if (!wanted) return undefined;
  const { rules = [], aggregationRule } = live.body as RoleFields;
  if (!aggregationRule && covers(wanted.body.rules ?? [], rules)) return undefined;
  const found = differences(comparableRbac(wanted), comparableRbac(live));
  return found.length > 0 ? { wanted, differences: found } : undefined;
}

/** An aggregating ClusterRole without the rules that the controller copied from these roles. */
export function withoutAggregatedRules(role: Manifest, members: readonly Manifest[]): Document {
  const { document, body } = role as Manifest<RoleFields>;
  if (!body.aggregationRule || members.length === 0) return document;
  const copied = members.flatMap((member) => (member as Manifest<RoleFields>).body.rules ?? []);
  return { ...document, json: { ...document.json, rules: itemsNotIn(body.rules ?? [], copied) } };
}
