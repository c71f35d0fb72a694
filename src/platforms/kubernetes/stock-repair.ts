/**
 * At each start, the API server gives its stock roles and bindings back whatever they lack, unless they opt out.
 * kubernetes/kubernetes, staging/src/k8s.io/component-helpers/auth/rbac/reconciliation.
 */
import { isDeepStrictEqual } from 'node:util';
import type { Change, ChangeCheck } from '../../model/objects/change';
import type { RuleRight, Subject } from '../../model/access/grant';
import { own, pointer } from '../../model/support/json';
import { annotationOf, Manifest, mention } from '../../model/objects/manifest';
import { covers } from '../../model/rules/rule-cover';
import { quote } from '../../model/support/text';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING, RoleBindingFields, RoleFields } from './kinds';
import { stockClusterRoles } from './roles';
import { subjectsOfBinding } from './rows';
import { stockBinding } from './stock-bindings';
import { stockRole } from './stock-roles';

type RbacObject = Manifest<RoleFields & RoleBindingFields>;

const AUTOUPDATE = 'rbac.authorization.kubernetes.io/autoupdate';
const RBAC_KINDS = [ROLE, CLUSTER_ROLE, ROLE_BINDING, CLUSTER_ROLE_BINDING];

function stockVersionOf({ type, kind, namespace, name }: Manifest): RbacObject | undefined {
  if (type === CLUSTER_ROLE) return stockClusterRoles().get(name);
  return type === ROLE ? stockRole(namespace, name) : stockBinding(kind, namespace, name);
}

export function isRepaired(manifest: Manifest): boolean {
  return annotationOf(manifest, AUTOUPDATE) !== 'false';
}

function binds(binding: RbacObject, { kind, name }: Subject): boolean {
  return subjectsOfBinding(binding).some((subject) => subject.kind === kind && subject.name === name);
}

/** The rules, selectors, labels for aggregation and subjects of the stock version that an object lacks, each as a key. */
function missingParts(manifest: RbacObject): string[] {
  const stock = stockVersionOf(manifest);
  if (!stock) return [];
  const { rules = [], aggregationRule, metadata } = manifest.body;
  const selectors = aggregationRule?.clusterRoleSelectors ?? [];
  const parts = [
    ...(stock.body.rules ?? []).filter((rule) => !covers(rules, [rule])),
    ...(stock.body.aggregationRule?.clusterRoleSelectors ?? []).filter(
      (selector) => !selectors.some((each) => isDeepStrictEqual(each, selector)),
    ),
    ...Object.keys(stock.body.metadata?.labels ?? {}).filter(
      (key) => key.includes('aggregate-to') && own(metadata?.labels, key) === undefined,
    ),
    ...subjectsOfBinding(stock).filter((subject) => !binds(manifest, subject)),
  ];
  return parts.map((part) => JSON.stringify(part));
}

export const STOCK_OBJECT_REPAIRED: ChangeCheck = {
  id: 'kubernetes-stock-object-repaired',
  effect: 'ineffective',
  summary: 'A stock role or binding is narrowed, and the API server undoes that at its next start.',
  remedy: `Add the annotation \`${AUTOUPDATE}: 'false'\`.`,
  keeps({ subject }, right, object) {
    const stock = stockVersionOf(object);
    if (stock?.body.roleRef) return binds(stock, subject);
    const { holder, rule } = right as RuleRight;
    return covers((holder && stockVersionOf(holder))?.body.rules ?? [], [rule]);
  },
  compare(change, report) {
    const added = change.added<unknown>(...RBAC_KINDS).map((after) => ({ before: undefined, after }));
    for (const { before, after } of [...added, ...change.edited<unknown>(...RBAC_KINDS)]) {
      if (!stockVersionOf(after) || !isRepaired(after)) continue;
      const missingBefore = before ? missingParts(before as RbacObject) : [];
      if (missingParts(after as RbacObject).every((part) => missingBefore.includes(part))) continue;
      report(
        after,
        pointer('metadata', 'annotations', AUTOUPDATE),
        `it lacks a part of the stock ${after.kind}, which the API server puts back at each start; to stop that, add the annotation ${AUTOUPDATE}: 'false'`,
      );
    }
  },
};

/** The narrowed stock objects that the API server will now repair, a sentence each. */
export function newlyRepaired(change: Change): string[] {
  return change
    .edited<unknown>(...RBAC_KINDS)
    .filter(({ before, after }) => !isRepaired(before) && isRepaired(after))
    .filter(({ after }) => missingParts(after as RbacObject).length > 0)
    .map(
      ({ after }) =>
        `${mention(after)} no longer switches ${quote(AUTOUPDATE)} off, so the API server gives back what it lacks of the stock ${after.kind}`,
    );
}
