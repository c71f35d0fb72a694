import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import { Check, forEach } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { declaresElsewhere, isMalformed, isUnknown, mention } from '../../../model/objects/manifest';
import { MAX_LABEL_LENGTH } from '../../../model/objects/names';
import type { Rule } from '../../../model/rules/rule';
import { hasPlaceholder, quote } from '../../../model/support/text';
import { isHeldClusterWide } from '../held-cluster-wide';
import { CLUSTER_ROLE } from '../../kubernetes/kinds';
import { clusterScopedFaults } from '../../kubernetes/lint-resources';
import { knownResources } from '../../kubernetes/resources';
import { clusterRolesIn } from '../../kubernetes/roles';
import { faultsOfRule, HELD_CLUSTER_WIDE, lowerCased } from '../../kubernetes/rule-checks';
import { hasOverlongName } from '../aggregation';
import { AGGREGATION_FEATURE, aggregatesTemplates } from '../features';
import { ROLE_TEMPLATE, Template } from '../kinds';
import { PROMOTED_RESOURCES } from '../projects';
import { isUnassignedId } from '../role-ids';

/** Whether the template's context is known to be something else. */
export function lacksContext(template: Template, context: string): boolean {
  return template.body.context !== context && !isUnknown(template, '/context');
}

export function describeContext({ body }: Template): string {
  return body.context ? `${body.context} context` : 'no context';
}

function hasUnseenClusterRole(estate: Estate, { body, name }: Template): boolean {
  return Boolean(body.external) && !clusterRolesIn(estate, LOCAL_CLUSTER).has(name);
}

/** Whether the webhook will find no rules for an external template. */
export function lacksBackingRole(estate: Estate, template: Template): boolean {
  return (
    hasUnseenClusterRole(estate, template) &&
    !template.body.externalRules &&
    !template.exists &&
    // Crossplane's own checks judge the templates that it makes.
    !template.origin &&
    !isMalformed(template) &&
    !hasPlaceholder(template.name) &&
    !declaresElsewhere(template, CLUSTER_ROLE.kind, template.name)
  );
}

function hasFault(estate: Estate, rule: Rule, field: string): boolean {
  const faults = [...faultsOfRule(estate, rule, { isLowerCased: true }).values()].flat();
  return faults.some((fault) => fault.field === field);
}

/** Exports are left out: they have the ClusterRoles that Rancher made from the templates. */
const newClusterRoles = derived(
  (estate) =>
    new Map(estate.all(CLUSTER_ROLE).flatMap((role) => (role.body.metadata?.uid ? [] : [[role.name, role] as const]))),
);

/**
 * rancher/webhook 0.11, in pkg/resources/management.cattle.io/v3:
 * roletemplate/validator.go. What a template grants: rancher/rancher 2.15,
 * pkg/controllers/managementuser/rbac, in handler_base.go, reconcile_roletemplate.go and roletemplates.
 */
export const TEMPLATE_CHECKS: readonly Check[] = [
  {
    id: 'rancher-flag-needs-context',
    effect: 'refused',
    summary: '`administrative` needs cluster context, and `projectCreatorDefault` project context.',
    remedy: 'Remove the flag, or change the context.',
    run: forEach(ROLE_TEMPLATE, (template, report) => {
      for (const [flag, context] of [
        ['administrative', 'cluster'],
        ['projectCreatorDefault', 'project'],
      ] as const) {
        if (!template.body[flag] || !lacksContext(template, context)) continue;
        report(
          `/${flag}`,
          `${flag} needs ${context} context, and the template has ${describeContext(template)}; remove it`,
        );
      }
    }),
  },
  {
    id: 'rancher-creator-default-unused',
    effect: 'ineffective',
    summary: 'A creator default is set on a template that cannot be bound to the creator.',
    remedy: 'Remove the flag, unlock the template, or change its context.',
    run: forEach(ROLE_TEMPLATE, (template, report) => {
      for (const flag of ['clusterCreatorDefault', 'projectCreatorDefault'] as const) {
        if (!template.body[flag]) continue;
        if (template.body.locked)
          report(`/${flag}`, 'a locked template is bound to no creator; unlock it or remove the flag');
        else if (flag === 'clusterCreatorDefault' && lacksContext(template, 'cluster')) {
          report(
            `/${flag}`,
            `a template with ${describeContext(template)} is never bound to a cluster; remove the flag`,
          );
        }
      }
    }),
  },
  {
    id: 'rancher-external-rules-not-external',
    effect: 'refused',
    summary: 'A template has `externalRules`, even an empty list, but is not external.',
    remedy: 'Set `external`, or use `rules`.',
    run: forEach(ROLE_TEMPLATE, (template, report) => {
      if (!template.body.externalRules || template.body.external || isUnknown(template, '/external')) return;
      report('/externalRules', 'externalRules needs external: true; set it, or move the rules to rules');
    }),
  },
  {
    id: 'rancher-external-without-role',
    effect: 'refused',
    putsAccessInDoubt: false,
    summary: 'An external template has neither `externalRules` nor a ClusterRole of its name in the local cluster.',
    remedy:
      'Add the ClusterRole or `externalRules`, or set `clusterRoleExists` if the ClusterRole is installed elsewhere.',
    run: forEach(ROLE_TEMPLATE, (template, report, estate) => {
      if (!lacksBackingRole(estate, template)) return;
      const wanted = `a ClusterRole ${quote(template.name)} in the local cluster`;
      report('/external', `an external template needs externalRules or ${wanted}; add one, or declare that it exists`);
    }),
  },
  {
    id: 'rancher-unseen-cluster-role',
    effect: 'unanalysed',
    summary: "An external template's ClusterRole, which alone decides what it grants, is not in the input.",
    remedy: 'Install it in every target cluster, and list its manifest under `existing`.',
    run: forEach(ROLE_TEMPLATE, (template, report, estate) => {
      if (
        isUnassignedId(template.name) ||
        !hasUnseenClusterRole(estate, template) ||
        lacksBackingRole(estate, template)
      )
        return;
      report(
        '/external',
        `it grants whatever ClusterRole ${quote(template.name)} allows in each cluster, which is not in the input`,
      );
    }),
  },
  {
    id: 'rancher-external-rules-ignored',
    effect: 'ineffective',
    summary: 'An external template has `rules`, which never become a ClusterRole.',
    remedy: 'Move them to the ClusterRole, or to an ordinary template that inherits this one.',
    run: forEach(ROLE_TEMPLATE, ({ body }, report) => {
      if (!body.external || !body.rules?.length) return;
      report('/rules', "an external template's own rules are not granted; put them in a template that inherits it");
    }),
  },
  {
    id: 'rancher-overwrites-cluster-role',
    effect: 'advice',
    severity: 'warning',
    summary: 'An ordinary template has the name of a ClusterRole, whose rules Rancher overwrites once it is bound.',
    remedy: 'Rename one of them, or make the template external.',
    run: forEach(ROLE_TEMPLATE, ({ body, name }, report, estate) => {
      const clusterRole = body.external ? undefined : newClusterRoles(estate).get(name);
      if (clusterRole)
        report('/metadata/name', `Rancher will overwrite ${mention(clusterRole)}; rename one, or set external`);
    }),
  },
  {
    id: 'rancher-project-rule-out-of-reach',
    effect: 'ineffective',
    summary: 'A project template has a URL rule, or names a cluster-scoped resource that Rancher does not promote.',
    remedy: 'Grant it with a cluster template.',
    run: forEach(ROLE_TEMPLATE, (template, report, estate) => {
      const { body } = template;
      if (body.context !== 'project' || body.builtin) return;
      const why = 'a project role is bound per namespace; grant it with a cluster template';
      const list = body.external ? 'externalRules' : 'rules';
      body[list]?.forEach((rule, index) => {
        if (rule.nonResourceURLs?.length)
          report(`/${list}/${index}/nonResourceURLs`, `a URL rule has no effect, because ${why}`);
        const faults = clusterScopedFaults(
          lowerCased(rule),
          knownResources(estate),
          (resource) => `${quote(resource)} is cluster-scoped, and ${why}`,
          ({ resource, apiGroup }) => PROMOTED_RESOURCES.get(resource) === apiGroup,
        );
        for (const { field, message, outOfReach } of faults) {
          const isHeld = isHeldClusterWide(estate, template, { ...lowerCased(rule), ...outOfReach });
          if (isHeld) report(`/${list}/${index}${field}`, message + HELD_CLUSTER_WIDE, 'note');
          else report(`/${list}/${index}${field}`, message);
        }
      });
    }),
  },
  {
    id: 'rancher-manage-namespaces-in-project',
    effect: 'advice',
    severity: 'warning',
    summary: 'A project template grants `manage-namespaces`, which is checked cluster-wide.',
    remedy: 'Allow `create` on `namespaces`; Rancher then adds the verb for that project.',
    run: forEach(ROLE_TEMPLATE, ({ body }, report) => {
      if (body.context !== 'project' || body.builtin) return;
      body.rules?.forEach(({ verbs }, index) => {
        if (!verbs?.includes('manage-namespaces')) return;
        report(
          `/rules/${index}/verbs`,
          "'manage-namespaces' has no effect in a project role; allow 'create' on 'namespaces'",
        );
      });
    }),
  },
  {
    id: 'rancher-differs-under-aggregation',
    effect: 'advice',
    summary:
      "The template does not work the same way with Rancher's `aggregated-roletemplates` feature on. Once that is on, this is a warning.",
    remedy: 'Write rules in lower case, keep names within 63 characters, and give external templates no parents.',
    run: forEach(ROLE_TEMPLATE, (template, report, estate) => {
      const { body } = template;
      const feature = `the feature ${AGGREGATION_FEATURE}`;
      const severity = aggregatesTemplates(estate) && !body.builtin ? 'warning' : 'note';
      body.rules?.forEach((rule, index) => {
        for (const list of ['verbs', 'resources'] as const) {
          rule[list]?.forEach((value, position) => {
            // Lower case is no remedy for a value that has another fault.
            if (value === value.toLowerCase() || hasFault(estate, rule, `/${list}/${position}`)) return;
            const message = `under ${feature} Rancher does not lower-case ${quote(value)}; write ${quote(value.toLowerCase())}`;
            report(`/rules/${index}/${list}/${position}`, message, severity);
          });
        }
      });
      if (hasOverlongName(template)) {
        const message = `${feature} needs a name of at most ${MAX_LABEL_LENGTH} characters; shorten it`;
        report('/metadata/name', message, severity);
      }
      if (body.external && body.roleTemplateNames?.length) {
        const message = `under ${feature} a bound external template loses its parents' rules; bind an ordinary template that inherits them all`;
        report('/roleTemplateNames', message, severity);
      }
    }),
  },
];
