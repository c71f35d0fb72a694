import { Doubt, doubtOf } from '../../model/access/doubt';
import { derived, Estate } from '../../model/objects/estate';
import { isMalformed, labelOf, Manifest, mention } from '../../model/objects/manifest';
import { MAX_LABEL_LENGTH } from '../../model/objects/names';
import { heldRules, joinResolutions, Resolution } from '../../model/rules/effective-rules';
import { groupBy } from '../../model/support/collections';
import { hasPlaceholder } from '../../model/support/text';
import { CLUSTER_ROLE, RoleFields } from '../kubernetes/kinds';
import { resolveRole } from '../kubernetes/roles';
import { lowerCased } from '../kubernetes/rule-checks';
import { AGGREGATION_FEATURE } from './features';
import { inheritanceGraph, parentsOf } from './inheritance';
import type { Template } from './kinds';

/*
 * With the feature aggregated-roletemplates, a binding names a ClusterRole that aggregates the template's own and the
 * aggregators of its parents: rancher/rancher 2.15, BuildAggregatingClusterRole in pkg/rbac/common.go.
 */

const AGGREGATION_LABEL = 'management.cattle.io/aggregates';

/** A template has up to four aggregators. This is what the name of each adds to the template's. */
export type AggregatorSuffix = '' | '-promoted' | '-cluster-mgmt' | '-project-mgmt';

/** Rancher keeps this much of a name that is too long for a label, and adds a hash: wrangler's SafeConcatName. */
const KEPT_LENGTH = 56;

/** The same rules, as the most that may be granted. */
export function inDoubt({ rules, unknown }: Resolution, doubt: Doubt): Resolution {
  const doubted = rules.length > 0 ? [{ ...doubt, atMost: rules.map(({ rule }) => rule) }] : [];
  return { rules: [], unknown: [...doubted, ...unknown] };
}

/**
 * The namespace controller of 2.15 ignores the feature. Whenever a namespace changes, it writes the ClusterRoles and
 * RoleBindings of its project in the old way, until the new controllers put theirs back. So the last to run decides:
 * ensurePRTBAddToNamespace in pkg/controllers/managementuser/rbac/namespace_handler.go.
 */
function contested(template: Template, what: string): Doubt {
  const text = `under ${AGGREGATION_FEATURE}, Rancher's controllers disagree on ${what} of ${labelOf(template)}`;
  return doubtOf('unknown-rules', template, text);
}

export function contestedParents(template: Template): Doubt {
  return contested(template, 'the parents');
}

/** Project templates and their ancestors, whose ClusterRoles the namespace controller may rewrite. */
const usedInProjects = derived((estate) => {
  const used = new Set<Template>();
  for (const template of [...inheritanceGraph(estate).order].reverse()) {
    if (template.body.context === 'project') used.add(template);
    if (used.has(template)) for (const parent of parentsOf(estate, template)) used.add(parent);
  }
  return used;
});

/** The ClusterRole of an ordinary template. Its rules are not put in lower case. */
export function ownClusterRole(estate: Estate, template: Template): Resolution {
  const written = heldRules(template, '/rules', template.body.rules);
  const recased = written.rules
    .filter(({ rule }) => lowerCased(rule) !== rule)
    .map((held) => ({ ...held, rule: lowerCased(held.rule) }));
  if (recased.length === 0 || !usedInProjects(estate).has(template)) return written;
  return joinResolutions([written, inDoubt({ rules: recased, unknown: [] }, contested(template, 'the letter case'))]);
}

export function isExternal(template: Template): boolean {
  return Boolean(template.body.external) && !isMalformed(template);
}

/** The name is a label of each ClusterRole that Rancher makes for the template, so the API server refuses them. */
export function hasOverlongName({ name, origin }: Template): boolean {
  return !origin && !hasPlaceholder(name) && name.length > MAX_LABEL_LENGTH;
}

/** Once its ClusterRoles are refused, a template gives whatever older ones still hold. */
export function unlessRefused(template: Template, resolution: Resolution): Resolution {
  if (!hasOverlongName(template)) return resolution;
  const text = `the name of ${labelOf(template)} is too long for ${AGGREGATION_FEATURE}`;
  return inDoubt(resolution, doubtOf('will-not-apply', template, text));
}

function selectedAs({ body }: Manifest): string | undefined {
  return body.metadata?.labels?.[AGGREGATION_LABEL];
}

const labelKey = (cluster: string, value: string): string => `${cluster} ${value.slice(0, KEPT_LENGTH)}`;

/** Rancher labels each of its own ClusterRoles with that role's name. Any other value is someone else's doing. */
export const labelledRoles = derived((estate): readonly Manifest<RoleFields>[] =>
  estate.all(CLUSTER_ROLE).filter((role) => ![undefined, role.name].includes(selectedAs(role))),
);

const rolesByLabel = derived((estate) =>
  groupBy(labelledRoles(estate), (role) => labelKey(role.destination, selectedAs(role) ?? '')),
);

/** What the ClusterRoles that carry an aggregator's label add to it. */
export function joinedByLabel(
  estate: Estate,
  template: Template,
  cluster: string,
  suffix: AggregatorSuffix,
): Resolution {
  const labelled = (value: string): Manifest<RoleFields>[] => rolesByLabel(estate).get(labelKey(cluster, value)) ?? [];
  const own = labelled(template.name + suffix);
  const posingAsParents = (template.body.roleTemplateNames ?? []).flatMap((parent) =>
    labelled(`${parent}${suffix}-aggregator`),
  );
  return joinResolutions(
    [...own, ...posingAsParents].map((role) => {
      const resolution = resolveRole(estate, role, cluster);
      // The other three aggregators exist only while they have rules of Rancher's own to collect.
      if (suffix === '' && (selectedAs(role) ?? '').length < KEPT_LENGTH) return resolution;
      const text = `the label of ${mention(role)} may add it to ${labelOf(template)}`;
      return inDoubt(resolution, doubtOf('unknown-rules', role, text));
    }),
  );
}
