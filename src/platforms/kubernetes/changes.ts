import { isDeepStrictEqual } from 'node:util';
import type { Change, ChangeCheck } from '../../model/objects/change';
import { isUnknown, Manifest, mention } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, LabelSelector, ROLE, ROLE_BINDING, RoleFields } from './kinds';
import { boundRole, selectedRoles, stockClusterRoles } from './roles';
import { newlyRepaired, STOCK_OBJECT_REPAIRED } from './stock-repair';

export const KUBERNETES_CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'kubernetes-role-ref-edited',
    effect: 'refused',
    summary: "A binding's `roleRef` was edited. It is immutable, so the old grant stays.",
    remedy: 'Give the binding a new name, so that it is created again and the old one is pruned.',
    compare(change, report) {
      for (const { before, after } of change.kept(ROLE_BINDING, CLUSTER_ROLE_BINDING)) {
        const [was, is] = [before, after].map(({ body }) => `${body.roleRef?.kind}/${body.roleRef?.name}`);
        if (was === is || [before, after].some((each) => isUnknown(each, '/roleRef/name'))) continue;
        report(
          after,
          '/roleRef',
          `roleRef cannot change from ${quote(was)} to ${quote(is)}; give the binding a new name`,
        );
      }
    },
  },
  {
    id: 'kubernetes-removed-role-still-bound',
    effect: 'ineffective',
    summary: 'A role was removed and its binding was not. Whoever creates a role of that name then chooses the rights.',
    remedy: 'Remove the binding as well.',
    compare(change, report) {
      const removed = new Set(change.removed(ROLE, CLUSTER_ROLE));
      if (removed.size === 0) return;
      for (const binding of [...change.after.all(ROLE_BINDING), ...change.after.all(CLUSTER_ROLE_BINDING)]) {
        const role = boundRole(change.before, binding);
        if (!role || !removed.has(role) || boundRole(change.after, binding)) continue;
        report(role, '', `it is removed, but ${mention(binding)} still binds it; remove that too`);
      }
    },
  },
  STOCK_OBJECT_REPAIRED,
];

/** A new selector that matches no known role is meant for roles that the input lacks. */
function selectorsOfUnseenRoles(change: Change): string[] {
  const selectorsOf = (role: Manifest<RoleFields> | undefined): readonly LabelSelector[] =>
    role?.body.aggregationRule?.clusterRoleSelectors ?? [];
  const added = change.added(CLUSTER_ROLE).map((after) => ({ before: undefined, after }));
  const sentences: string[] = [];
  for (const { before, after } of [...added, ...change.edited(CLUSTER_ROLE)]) {
    const earlier = selectorsOf(before ?? stockClusterRoles().get(after.name));
    const isUnseen = (selector: LabelSelector): boolean =>
      !earlier.some((each) => isDeepStrictEqual(each, selector)) &&
      selectedRoles(change.after, after.destination, selector, 'yes').length === 0;
    if (selectorsOf(after).some(isUnseen))
      sentences.push(
        `${mention(after)} has a new selector that matches no ClusterRole of the input, so what it aggregates is not known`,
      );
  }
  return sentences;
}

export function kubernetesChangesNotAnalysed(change: Change): string[] {
  return [...selectorsOfUnseenRoles(change), ...newlyRepaired(change)];
}
