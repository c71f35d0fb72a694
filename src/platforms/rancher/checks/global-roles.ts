import { Check, forEach } from '../../../model/findings/check';
import { pointer } from '../../../model/support/json';
import { labelOf, written } from '../../../model/objects/manifest';
import { isDnsLabel, MAX_LABEL_LENGTH } from '../../../model/objects/names';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { verbFaults } from '../../kubernetes/lint-verbs';
import { knownResources } from '../../kubernetes/resources';
import { GLOBAL_BINDING, GLOBAL_ROLE, GlobalRole, RANCHER_GROUP, ROLE_TEMPLATE } from '../kinds';
import { targetHas } from '../releases';
import { globalRolesOf, templatesOf } from '../roles';
import { isMissing } from './references';
import { describeContext, lacksContext } from './templates';

const WORKSPACE_VERBS = '/inheritedFleetWorkspacePermissions/workspaceVerbs';

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * globalrole/validator.go and globalrolebinding/validator.go. What the
 * controllers skip: rancher/rancher 2.15, pkg/controllers/management/auth/globalroles.
 */
export const GLOBAL_ROLE_CHECKS: readonly Check[] = [
  {
    id: 'rancher-unfit-inherited-role',
    effect: 'refused',
    summary: '`inheritedClusterRoles` names a locked template, or one without cluster context.',
    remedy: 'List an unlocked cluster template, which may itself inherit any other.',
    run: forEach(GLOBAL_ROLE, (role, report, estate) => {
      // The webhook tests only the entries that are new.
      const live = (role.live as GlobalRole | undefined) ?? (role.exists ? role : undefined);
      role.body.inheritedClusterRoles?.forEach((name, index) => {
        const template = templatesOf(estate).get(name);
        if (!template || live?.body.inheritedClusterRoles?.includes(name)) return;
        const field = `/inheritedClusterRoles/${index}`;
        if (template.body.locked) report(field, `${labelOf(template)} is locked; unlock it, or list another`);
        else if (lacksContext(template, 'cluster')) {
          report(
            field,
            `${labelOf(template)} has ${describeContext(template)}; list a cluster template that inherits it`,
          );
        }
      });
    }),
  },
  {
    id: 'rancher-unbindable-global-role',
    effect: 'refused',
    summary: 'A binding names a global role that lists a locked or missing template.',
    remedy: 'Fix the global role first.',
    onCreateOnly: true,
    run: forEach(GLOBAL_BINDING, ({ body }, report, estate) => {
      const role = globalRolesOf(estate).get(body.globalRoleName ?? '');
      const unusable = role?.body.inheritedClusterRoles?.find(
        (name) => templatesOf(estate).get(name)?.body.locked || isMissing(estate, role, ROLE_TEMPLATE, name),
      );
      if (!role || unusable === undefined) return;
      const template = templatesOf(estate).get(unusable);
      const name = template ? written(template).manifest.name : unusable;
      report(
        '/globalRoleName',
        `${labelOf(role)} lists ${quote(name)}, which is ${template ? 'locked' : 'not defined'}; fix that first`,
      );
    }),
  },
  {
    id: 'rancher-empty-workspace-verbs',
    effect: 'refused',
    summary: '`workspaceVerbs` is an empty list.',
    remedy: 'Remove it, or list a verb.',
    run: forEach(GLOBAL_ROLE, ({ body }, report) => {
      if (body.inheritedFleetWorkspacePermissions?.workspaceVerbs?.length !== 0) return;
      report(WORKSPACE_VERBS, 'workspaceVerbs may be absent but not empty; remove it, or list a verb');
    }),
  },
  {
    id: 'rancher-workspace-verbs-unused',
    effect: 'ineffective',
    summary: '`workspaceVerbs` is set without `resourceRules`, or has a verb that is never checked.',
    remedy: 'Add `resourceRules`, and use standard verbs.',
    run: forEach(GLOBAL_ROLE, ({ body }, report, estate) => {
      const { workspaceVerbs = [], resourceRules } = body.inheritedFleetWorkspacePermissions ?? {};
      if (workspaceVerbs.length === 0) return;
      if (!resourceRules?.length)
        report(WORKSPACE_VERBS, 'Rancher binds workspaceVerbs only if resourceRules is set; add a rule');
      const rule = { verbs: [...workspaceVerbs], apiGroups: [RANCHER_GROUP], resources: ['fleetworkspaces'] };
      for (const { field, message } of verbFaults(rule, knownResources(estate))) {
        report(field.replace('/verbs', WORKSPACE_VERBS), message);
      }
    }),
  },
  {
    id: 'rancher-impossible-namespace',
    effect: 'ineffective',
    summary: 'A key of `namespacedRules` or `inheritedNamespacedRules` cannot be the name of a namespace.',
    remedy: 'List each namespace by its exact name.',
    run: forEach(GLOBAL_ROLE, ({ body }, report) => {
      for (const map of ['namespacedRules', 'inheritedNamespacedRules'] as const) {
        for (const key of Object.keys(body[map] ?? {})) {
          if (isDnsLabel(key) || hasPlaceholder(key)) continue;
          report(
            pointer(map, key),
            `${quote(key)} cannot be a namespace, and keys are not patterns; list each by name`,
          );
        }
      }
    }),
  },
  {
    id: 'rancher-name-too-long',
    effect: 'ineffective',
    putsAccessInDoubt: true,
    summary: 'A global role or its binding has a name that Rancher cannot use as a label value.',
    remedy: `Keep the name within ${MAX_LABEL_LENGTH} characters.`,
    run(estate, report) {
      const labelled = [
        ...(targetHas(estate.config, 'globalRoleNameIsLabel') ? estate.managed(GLOBAL_ROLE) : []),
        ...estate
          .managed(GLOBAL_BINDING)
          .filter(
            ({ body }) => globalRolesOf(estate).get(body.globalRoleName ?? '')?.body.inheritedClusterRoles?.length,
          ),
      ];
      for (const manifest of labelled) {
        if (manifest.origin || manifest.name.length <= MAX_LABEL_LENGTH) continue;
        const message = `the name has ${manifest.name.length} characters and becomes a label value; shorten it to ${MAX_LABEL_LENGTH}`;
        report(manifest, '/metadata/name', message);
      }
    },
  },
];
