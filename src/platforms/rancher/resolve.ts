import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd } from '../../model/support/collections';
import { Doubt, doubtOf } from '../../model/access/doubt';
import { heldRules, joinResolutions, Resolution, unresolved } from '../../model/rules/effective-rules';
import { derived, Estate } from '../../model/objects/estate';
import { labelOf, Manifest } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
import { DOWNSTREAM } from '../kubernetes/place';
import { clusterRolesIn, resolveRole } from '../kubernetes/roles';
import { lowerCased } from '../kubernetes/rule-checks';
import { contestedParents, inDoubt, isExternal, joinedByLabel, ownClusterRole, unlessRefused } from './aggregation';
import { aggregatesTemplates } from './features';
import { Section, sectionsOf } from './global-role-sections';
import { closureOf, inheritanceGraph } from './inheritance';
import { GLOBAL_ROLE, GlobalRole, ROLE_TEMPLATE, Template } from './kinds';
import { globalRolesOf, templatesOf } from './roles';

/** @param child The role that inherits it, unless a binding names it. */
export function missingTemplate(name: string, child?: Manifest): Doubt {
  const text = child
    ? `${labelOf(child)} inherits ${quote(name)}, which is not in the input`
    : `role template ${quote(name)} is not in the input`;
  return doubtOf('missing-role', `RoleTemplate/${name}`, text);
}

export function missingTemplates(estate: Estate, child: Manifest, names: readonly string[] = []): Doubt[] {
  return names.filter((name) => !templatesOf(estate).has(name)).map((name) => missingTemplate(name, child));
}

/** A parent's rules are asked for once for each child. */
const ownRules = derived(() => new Map<Template, Resolution>());

/** What one member of a closure gives to subjects in a cluster. */
export function grantedBy(estate: Estate, template: Template, cluster: string): Resolution {
  const { externalRules, rules } = template.body;
  if (!isExternal(template))
    return getOrAdd(ownRules(estate), template, () => heldRules(template, '/rules', rules?.map(lowerCased)));
  const clusterRole = clusterRolesIn(estate, cluster).get(template.name);
  if (clusterRole) return resolveRole(estate, clusterRole, cluster);
  if (externalRules?.length) return heldRules(template, '/externalRules', externalRules);
  const where = cluster === DOWNSTREAM ? 'the downstream clusters' : `cluster ${quote(cluster)}`;
  const text = `${labelOf(template)} is external, and its ClusterRole in ${where} is not in the input`;
  return unresolved(doubtOf('missing-role', `ClusterRole/${template.name}`, text));
}

const ownAggregatedRules = derived(() => new Map<Template, Resolution>());

/** The same with the feature aggregated-roletemplates on, as far as the member's aggregator is bound. */
export function aggregatedBy(estate: Estate, template: Template, cluster: string): Resolution {
  const own = isExternal(template)
    ? grantedBy(estate, template, cluster)
    : getOrAdd(ownAggregatedRules(estate), template, () => ownClusterRole(estate, template));
  return unlessRefused(template, joinResolutions([own, joinedByLabel(estate, template, cluster, '')]));
}

/** The rules that a template grants, before any scoping to namespaces and without Rancher's implicit extras. */
export function resolveTemplate(estate: Estate, template: Template, cluster: string = LOCAL_CLUSTER): Resolution {
  const { cycles } = inheritanceGraph(estate);
  const rulesOf = aggregatesTemplates(estate) ? aggregatedBy : grantedBy;
  const resolveMember = (member: Template): Resolution[] => {
    const doubts = missingTemplates(estate, member, member.body.roleTemplateNames);
    if (cycles.has(member))
      doubts.push(doubtOf('inheritance-cycle', member, `${labelOf(member)} inherits itself, which Rancher refuses`));
    return [rulesOf(estate, member, cluster), ...doubts.map(unresolved)];
  };
  const closure = closureOf(estate, template);
  if (!aggregatesTemplates(estate) || !isExternal(template)) return joinResolutions(closure.flatMap(resolveMember));

  // A binding of an external template then names the ClusterRole itself.
  const own = grantedBy(estate, template, cluster);
  if (template.body.context !== 'project') return own;
  const inherited = joinResolutions(closure.slice(1).flatMap(resolveMember));
  return joinResolutions([own, inDoubt(inherited, contestedParents(template))]);
}

/** Every section of a global role, each rule with the place where it applies. */
function resolveGlobalRole(estate: Estate, role: GlobalRole): Resolution {
  const resolveSection = ({ field, rules, template }: Section): Resolution => {
    if (template === undefined) return heldRules(role, field, rules);
    const known = templatesOf(estate).get(template);
    return known ? resolveTemplate(estate, known, DOWNSTREAM) : unresolved(missingTemplate(template, role));
  };
  return joinResolutions(
    sectionsOf(role).map((section) => {
      const { rules, unknown } = resolveSection(section);
      return { rules: rules.map((held) => ({ ...held, where: section.where })), unknown };
    }),
  );
}

/** Undefined unless the manifest is a role template or a global role. */
export function resolveRancherRole(estate: Estate, { type, name }: Manifest): Resolution | undefined {
  const template = type === ROLE_TEMPLATE ? templatesOf(estate).get(name) : undefined;
  if (template) return resolveTemplate(estate, template);
  const globalRole = type === GLOBAL_ROLE ? globalRolesOf(estate).get(name) : undefined;
  return globalRole && resolveGlobalRole(estate, globalRole);
}
