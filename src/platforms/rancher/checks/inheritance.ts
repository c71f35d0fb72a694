import { Check, forEach } from '../../../model/findings/check';
import { derived, Estate } from '../../../model/objects/estate';
import { labelOf, written } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { malformations } from '../../kubernetes/rule-checks';
import { aggregatesTemplates } from '../features';
import { chainLengths, cyclePath, foldInheritance, inheritanceGraph, parentsOf } from '../inheritance';
import { ROLE_TEMPLATE, Template } from '../kinds';
import { templatesOf } from '../roles';
import { isMissing } from './references';
import { lacksBackingRole } from './templates';

/** Rancher's controllers stop at this depth. */
const MAX_DEPTH = 500;
/** In a larger cycle only one member prints the path, which keeps the output linear. */
const LARGEST_CYCLE_REPEATED = 20;

function nameOf(template: Template): string {
  return written(template).manifest.name;
}

function fieldOf(template: Template, parent: Template): string {
  return `/roleTemplateNames/${template.body.roleTemplateNames?.indexOf(parent.name)}`;
}

/** What, in a template itself, makes the webhook refuse its descendants too. */
function ownFault(estate: Estate, template: Template): string | undefined {
  const { roleTemplateNames = [], rules = [], externalRules = [] } = template.body;
  const missing = roleTemplateNames.find((name) => isMissing(estate, template, ROLE_TEMPLATE, name));
  if (missing !== undefined) return `inherits the undefined ${quote(missing)}`;
  if (inheritanceGraph(estate).cycles.has(template)) return 'inherits itself';
  if (lacksBackingRole(estate, template)) return 'is external with no ClusterRole';
  return [...rules, ...externalRules].some((rule) => malformations(rule).length > 0)
    ? 'has a malformed rule'
    : undefined;
}

const faults = derived((estate) =>
  foldInheritance<string | undefined>(estate, (template, inherited) => {
    const fault = template.body.builtin ? undefined : ownFault(estate, template);
    return fault ? `${labelOf(template)} ${fault}` : inherited.find(({ value }) => value)?.value;
  }),
);

const depths = derived((estate) => chainLengths(estate, () => true));

/**
 * rancher/webhook 0.11: pkg/auth/roleTemplate.go and pkg/resources/management.cattle.io/v3/roletemplate/validator.go.
 * The depth: rancher/rancher 2.15, pkg/controllers/managementuser/rbac/handler_base.go.
 */
export const INHERITANCE_CHECKS: readonly Check[] = [
  {
    id: 'rancher-inheritance-cycle',
    effect: 'refused',
    summary: 'A template inherits itself, directly or through others.',
    remedy: 'Remove one link, or move the shared rules to a common parent.',
    run(estate, report) {
      const printedOn = new Map<ReadonlySet<Template>, Template>();
      for (const template of estate.managed(ROLE_TEMPLATE)) {
        const members = inheritanceGraph(estate).cycles.get(template);
        if (!members) continue;
        const printed = members.size > LARGEST_CYCLE_REPEATED ? printedOn.get(members) : undefined;
        if (printed) {
          report(template, '/roleTemplateNames', `it is part of the inheritance cycle reported on ${labelOf(printed)}`);
          continue;
        }
        printedOn.set(members, template);
        const path = cyclePath(estate, template);
        report(
          template,
          fieldOf(template, path[1]),
          `it inherits itself: ${path.map(nameOf).join(' -> ')}; remove one link`,
        );
      }
    },
  },
  {
    id: 'rancher-broken-ancestor',
    effect: 'refused',
    putsAccessInDoubt: false,
    summary: 'A template inherits one that Rancher refuses, so it is refused too.',
    remedy: 'Fix the ancestor that the message names.',
    run: forEach(ROLE_TEMPLATE, (template, report, estate) => {
      if (inheritanceGraph(estate).cycles.has(template)) return;
      const parent = parentsOf(estate, template).find((each) => faults(estate).get(each));
      if (parent) report(fieldOf(template, parent), `its ancestor ${faults(estate).get(parent)}; fix that first`);
    }),
  },
  {
    id: 'rancher-inheritance-too-deep',
    effect: 'ineffective',
    putsAccessInDoubt: true,
    summary: `A template has a chain of more than ${MAX_DEPTH} ancestors, where Rancher's controllers stop.`,
    remedy: 'Flatten it.',
    run: forEach(ROLE_TEMPLATE, (template, report, estate) => {
      const depth = depths(estate).get(template) ?? 0;
      if (depth <= MAX_DEPTH || inheritanceGraph(estate).cycles.has(template)) return;
      report(
        '/roleTemplateNames',
        `it has a chain of ${depth} ancestors, and Rancher stops at ${MAX_DEPTH}; flatten it`,
      );
    }),
  },
  {
    id: 'rancher-project-inherits-cluster',
    effect: 'advice',
    severity: 'warning',
    summary: "A project template inherits a cluster template, whose rules then apply only in the project's namespaces.",
    remedy: 'Bind the cluster template separately if you want it cluster-wide.',
    run: forEach(ROLE_TEMPLATE, ({ body }, report, estate) => {
      if (body.context !== 'project') return;
      body.roleTemplateNames?.forEach((name, index) => {
        const parent = templatesOf(estate).get(name);
        if (parent?.body.context !== 'cluster') return;
        const exception = aggregatesTemplates(estate) ? '' : 'apart from promoted resources ';
        const effect = `${exception}its rules apply only in the project's namespaces`;
        report(`/roleTemplateNames/${index}`, `it inherits the cluster template ${quote(nameOf(parent))}; ${effect}`);
      });
    }),
  },
];
