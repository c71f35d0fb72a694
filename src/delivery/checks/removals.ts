import { TOOL_TITLES } from '../../model/config/gitops-tool';
import type { Change, ChangeCheck } from '../../model/objects/change';
import { Stage } from '../../model/objects/kind';
import { labelOf, Manifest, mention } from '../../model/objects/manifest';
import { groupBy } from '../../model/support/collections';
import { segmentsOf } from '../../model/support/json';
import { abridged, counted, quote } from '../../model/support/text';
import { ROLE_DEFINITION } from '../../platforms/azure/kinds';
import { marksOn } from '../../platforms/common/marks';
import { keepMarkOf } from '../../platforms/common/pruning';
import { SKIP_MARKS } from '../../platforms/common/skip-marks';
import { CLUSTER_ROLE } from '../../platforms/kubernetes/kinds';
import { clusterRolesIn, selectedRoles } from '../../platforms/kubernetes/roles';
import { ADMIN } from '../../platforms/rancher/binding-rights';
import { isAdminRole } from '../../platforms/rancher/global-role-sections';
import { GLOBAL_BINDING, GLOBAL_ROLE, GlobalRole, ROLE_TEMPLATE, Template } from '../../platforms/rancher/kinds';
import { globalRolesOf } from '../../platforms/rancher/roles';
import { editedObjects, removedObjects } from '../changed-objects';
import { ownerNameOf, survivorsAmong } from '../not-pruned';
import { canBeEmptied, isOwnedGlobalBinding, isRetiredIn, templatesPrunedEarly } from '../retirement';
import { fieldsLeftOut, usesServerSideApply, withEmptyFields } from '../server-side-apply';
import { DeliveryCheck, EVERY_TOOL, PUBLISH_AGAIN } from './delivery-check';

// Removals that a tool will not carry out.

const titleOfTool = ({ after: { settings } }: Change): string => TOOL_TITLES[settings.tool ?? 'argocd'];

const isGrant = ({ type, kind }: Manifest): boolean =>
  type?.stage === Stage.BINDINGS || kind === 'FederatedIdentityCredential';

export const BINDING_SURVIVES_PRUNING: ChangeCheck = {
  id: 'binding-survives-pruning',
  effect: 'ineffective',
  summary:
    'The GitOps tool will not prune a removed binding, because of a mark or an owner, so its grant stays in effect.',
  remedy:
    'Remove the mark and sync that first, or delete the binding in the cluster. To hand it over, move its manifest to an `existing` folder.',
  keeps: () => true,
  compare(change, report) {
    const { before, after } = change;
    const removed = removedObjects(change);
    const survivors = survivorsAmong(before, removed);
    for (const binding of removed.filter(isGrant)) {
      const why = survivors.get(binding);
      const isOwned = isOwnedGlobalBinding(before, binding);
      // A replacement needs no confirmation.
      if (isOwned && !keepMarkOf(before, binding)) {
        if (isRetiredIn(after, binding)) continue;
        report(
          binding,
          '',
          `Rancher makes its role its owner, and Argo CD prunes no object that has one, so removing it revokes nothing; ${after.settings.publication ? PUBLISH_AGAIN : 'delete it in the cluster too'}`,
          after.settings.publication ? 'error' : 'warning',
        );
      } else if (why) {
        report(binding, why.field, `${why.reason}, so removing it revokes nothing; ${why.advice}`);
      }
    }
  },
};

/** The role that would go on aggregating a ClusterRole that has left Git. */
function aggregatorOf({ before, after }: Change, role: Manifest): Manifest | undefined {
  const { destination } = role;
  return [...clusterRolesIn(after, destination).values()].find(({ body }) =>
    body.aggregationRule?.clusterRoleSelectors?.some((selector) =>
      selectedRoles(before, destination, selector, 'yes').some((selected) => selected === role),
    ),
  );
}

/** What a role that stays in the cluster does there without a binding of its own, as a clause. */
function effectOfStaying(change: Change, role: Manifest): string | undefined {
  if (role.type === CLUSTER_ROLE) {
    const aggregator = aggregatorOf(change, role);
    return aggregator && `it is still aggregated into ${labelOf(aggregator)}`;
  }
  if (role.type === GLOBAL_ROLE && (role as GlobalRole).body.newUserDefault) return 'every new user still gets it';
  if (role.type === ROLE_DEFINITION && ownerNameOf(role)) return 'it stays in Azure, with any assignments made there';
  if (role.type !== ROLE_TEMPLATE) return undefined;
  const { clusterCreatorDefault, projectCreatorDefault, locked } = (role as Template).body;
  return !locked && (clusterCreatorDefault || projectCreatorDefault) ? 'each creator still gets it' : undefined;
}

const ROLE_SURVIVES_PRUNING: DeliveryCheck = {
  id: 'role-survives-pruning',
  effect: 'ineffective',
  summary:
    'The GitOps tool will not prune a removed role, which goes on giving access, as by aggregation or as a default.',
  remedy: 'Remove the mark and sync that first, or delete the role in the cluster.',
  compare(change, report) {
    for (const [role, { field, reason, advice }] of survivorsAmong(change.after, removedObjects(change))) {
      const effect = effectOfStaying(change, role);
      if (effect) report(role, field, `${reason}, so ${effect}; ${advice}`);
    }
  },
};

const FIELD_SURVIVES_APPLY: DeliveryCheck = {
  id: 'field-survives-apply',
  effect: 'ineffective',
  summary: 'A field that grants is left out. On an adopted object, server-side apply leaves it in the cluster.',
  remedy: 'Publish again, which writes it as empty where that is admitted. Otherwise remove it in the cluster too.',
  tools: ['flux', 'argocd'],
  keeps: () => true,
  compare(change, report) {
    const estate = change.after;
    for (const { before, after } of editedObjects(change)) {
      const { json } = after.document;
      if (!usesServerSideApply(estate, after)) continue;
      if (marksOn(estate, after, SKIP_MARKS).length > 0) continue;
      const stillLeftOut = fieldsLeftOut(change.before, before, withEmptyFields(estate, after, json, before));
      const leftOut =
        estate.settings.publication === 'planned' ? stillLeftOut : fieldsLeftOut(change.before, before, json);
      for (const field of leftOut) {
        const advice = stillLeftOut.includes(field)
          ? 'once this change has synced, remove it in the cluster if it is still there'
          : PUBLISH_AGAIN;
        report(
          after,
          field,
          `if the object was adopted, ${titleOfTool(change)}'s server-side apply leaves ${quote(segmentsOf(field).at(-1) ?? '')} in the cluster, with the access that it gives; ${advice}`,
        );
      }
    }
  },
};

const TEMPLATE_PRUNED_EARLY: DeliveryCheck = {
  id: 'template-pruned-early',
  effect: 'refused',
  summary: 'The tool would prune a template while a role still inherits it or a binding still names it.',
  remedy:
    "Let `publish` make the change, so that it retires the template. An external template, or one of Crossplane's, must be removed in a later change.",
  tools: EVERY_TOOL,
  compare(change, report) {
    for (const [template, [first, ...others]] of templatesPrunedEarly(change)) {
      if (canBeEmptied(template) && isRetiredIn(change.after, template)) continue;
      const more = others.length > 0 ? ` (as for ${counted(others.length, 'other object')})` : '';
      const advice = canBeEmptied(template)
        ? PUBLISH_AGAIN
        : 'first publish this change with the template still there, and sync. Then remove the template';
      report(
        template,
        '',
        `${titleOfTool(change)} would prune it while ${mention(first.user)} still ${first.why}${more}; ${advice}`,
      );
      for (const { user } of [first, ...others].filter((each) => isGrant(each.user)))
        report(user, '', `it stays in effect, since it cannot be deleted after ${labelOf(template)}`, 'note');
    }
  },
};

/**
 * Rancher takes `cluster-admin` away only if it still finds the role when the binding goes: rancher/rancher 2.15.0,
 * pkg/controllers/management/auth/globalroles/globalrolebinding_handler.go, Remove. Every tool prunes the role first.
 */
const ADMIN_ROLE_PRUNED_EARLY: DeliveryCheck = {
  id: 'admin-role-pruned-early',
  effect: 'ineffective',
  severity: 'error',
  summary:
    'A global role that counts as admin is removed with its bindings. Their subjects stay cluster-admin in every downstream cluster.',
  remedy: 'Remove the bindings and sync that. Then remove the role.',
  tools: EVERY_TOOL,
  keeps: ({ how }) => how === ADMIN,
  compare(change, report) {
    const bindings = groupBy(change.before.all(GLOBAL_BINDING), ({ body }) => body.globalRoleName);
    for (const role of change.removed(GLOBAL_ROLE)) {
      const bound = bindings.get(role.name);
      if (!bound || !isAdminRole(role) || globalRolesOf(change.after).has(role.name)) continue;
      if (keepMarkOf(change.after, role)) continue;
      report(
        role,
        '',
        `${titleOfTool(change)} would prune this admin role before ${abridged(bound.map(labelOf), 3)}, and Rancher then leaves the subjects cluster-admin in every downstream cluster; first remove only the bindings, and sync`,
      );
    }
  },
};

/** What these find leaves access in place. `publish` goes ahead only with consent. */
export const SURVIVAL_CHECKS: readonly ChangeCheck[] = [
  BINDING_SURVIVES_PRUNING,
  ROLE_SURVIVES_PRUNING,
  FIELD_SURVIVES_APPLY,
];

export const REMOVAL_CHECKS: readonly DeliveryCheck[] = [
  TEMPLATE_PRUNED_EARLY,
  ADMIN_ROLE_PRUNED_EARLY,
  ROLE_SURVIVES_PRUNING,
  FIELD_SURVIVES_APPLY,
];
