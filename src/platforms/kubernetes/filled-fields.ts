import { itemsNotIn } from '../../model/objects/differences';
import type { JsonObject } from '../../model/support/json';
import { Document, Manifest } from '../../model/objects/manifest';
import { RoleBindingFields, RoleFields } from './kinds';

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

/** An aggregating ClusterRole without the rules that the controller copied from these roles. */
export function withoutAggregatedRules(role: Manifest, members: readonly Manifest[]): Document {
  const { document, body } = role as Manifest<RoleFields>;
  if (!body.aggregationRule || members.length === 0) return document;
  const copied = members.flatMap((member) => (member as Manifest<RoleFields>).body.rules ?? []);
  return { ...document, json: { ...document.json, rules: itemsNotIn(body.rules ?? [], copied) } };
}
