import type { ChangeCheck } from '../../model/objects/change';
import { groupBy } from '../../model/support/collections';
import { heldRules } from '../../model/rules/effective-rules';
import { labelOf } from '../../model/objects/manifest';
import { abridged, quote } from '../../model/support/text';
import { ADMIN } from './binding-rights';
import { creatorOf } from './default-rows';
import { isAdminRole } from './global-role-sections';
import { GLOBAL_BINDING, PROJECT } from './kinds';
import { globalRolesOf } from './roles';

/** Changes that look like a revocation, and that Rancher does not carry out. */
export const REVOCATION_CHECKS: readonly ChangeCheck[] = [
  {
    // Observed on 2.15.0: pkg/controllers/managementuser/rbac/globalrolebinding_handler.go.
    id: 'rancher-admin-role-narrowed',
    effect: 'ineffective',
    severity: 'error',
    summary:
      'A bound global role stops counting as admin. Its subjects stay cluster-admin in every downstream cluster.',
    remedy: 'Remove its bindings and sync that. Then narrow the role and bind it again.',
    keeps: ({ how }) => how === ADMIN,
    compare({ before, after }, report) {
      const bindings = groupBy(before.all(GLOBAL_BINDING), ({ body }) => body.globalRoleName);
      for (const [name, old] of globalRolesOf(before)) {
        const role = globalRolesOf(after).get(name);
        const bound = bindings.get(name) ?? [];
        if (!role || !isAdminRole(old) || isAdminRole(role) || (bound.length === 0 && !old.body.newUserDefault))
          continue;
        if (heldRules(role, '/rules', role.body.rules).unknown.length > 0) continue;
        const who =
          bound.length > 0 ? `the subjects of ${abridged(bound.map(labelOf), 3)}` : 'the users who got it by default';
        report(
          role,
          '/rules',
          `the role stops counting as admin, but Rancher leaves ${who} cluster-admin in every downstream cluster, even if the bindings are removed later. First remove its bindings while it is still admin, and sync that. Then narrow it and bind it again`,
        );
      }
    },
  },
  {
    id: 'rancher-creator-binding-stays',
    effect: 'ineffective',
    severity: 'note',
    summary: "A project's `creatorId` is removed. The binding that Rancher made for the creator stays.",
    remedy: "Delete the project's `creator-…` binding in Rancher.",
    keeps: () => true,
    compare(change, report) {
      for (const { before, after } of change.kept(PROJECT)) {
        const creator = creatorOf(before);
        // An export has the annotation where the manifest that adopts the project has none.
        if (!creator || creatorOf(after) || before.body.metadata?.uid) continue;
        report(
          after,
          '/metadata',
          `${quote(creator.name)} stays an owner of the project; delete the creator's binding in Rancher`,
        );
      }
    },
  },
];
