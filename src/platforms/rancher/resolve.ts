import { LOCAL_CLUSTER } from '../../model/annotations';
import { getOrAdd } from '../../model/collections';
import { heldRules, joinResolutions, Resolution } from '../../model/effective-rules';
import { derived, Estate } from '../../model/estate';
import { pointer } from '../../model/json';
import { isMalformed, labelOf, Manifest } from '../../model/manifest';
import { DOWNSTREAM } from '../../model/place';
import { quote } from '../../model/text';
import { clusterRolesIn, resolveRole } from '../kubernetes/roles';
import { lowerCased } from '../kubernetes/rule-checks';
import { closureOf, inheritanceGraph } from './inheritance';
import { GLOBAL_ROLE, GlobalRole, RANCHER_GROUP, ROLE_TEMPLATE, Template } from './kinds';
import { globalRolesOf, templatesOf } from './roles';

/** Where the `rules` of a global role apply. */
export const WHOLE_LOCAL_CLUSTER = 'the local cluster';

function unknown(reason: string): Resolution {
  return { rules: [], unknown: [reason] };
}

function missingTemplates(estate: Estate, holder: Manifest, names: readonly string[] = []): Resolution[] {
  return names
    .filter((name) => !templatesOf(estate).has(name))
    .map((name) => unknown(`${labelOf(holder)} inherits ${quote(name)}, which is not in the input`));
}

/** A parent's rules are asked for once for each heir. */
const ownRules = derived(() => new Map<Template, Resolution>());

/** What one member of a closure gives to subjects in a cluster. */
export function grantedBy(estate: Estate, template: Template, cluster: string): Resolution {
  const { external, externalRules, rules } = template.body;
  if (!external || isMalformed(template))
    return getOrAdd(ownRules(estate), template, () => heldRules(template, '/rules', rules?.map(lowerCased)));
  const clusterRole = clusterRolesIn(estate, cluster).get(template.name);
  if (clusterRole) return resolveRole(estate, clusterRole, cluster);
  if (externalRules?.length) return heldRules(template, '/externalRules', externalRules);
  const where = cluster === DOWNSTREAM ? 'the downstream clusters' : `cluster ${quote(cluster)}`;
  return unknown(`${labelOf(template)} is external, and its ClusterRole in ${where} is not in the input`);
}

/** The rules that a template grants, before any scoping to namespaces and without Rancher's implicit extras. */
export function resolveTemplate(estate: Estate, template: Template, cluster: string = LOCAL_CLUSTER): Resolution {
  const { cycles } = inheritanceGraph(estate);
  return joinResolutions(
    closureOf(estate, template).flatMap((member) => [
      grantedBy(estate, member, cluster),
      ...missingTemplates(estate, member, member.body.roleTemplateNames),
      ...(cycles.has(member) ? [unknown(`${labelOf(member)} inherits itself, which Rancher refuses`)] : []),
    ]),
  );
}

/** Every section of a global role, each rule with the place where it applies. */
export function resolveGlobalRole(estate: Estate, role: GlobalRole): Resolution {
  const { rules, inheritedClusterRoles = [], inheritedFleetWorkspacePermissions: fleet } = role.body;
  const byNamespace = (key: 'namespacedRules' | 'inheritedNamespacedRules', clusters: string): Resolution[] =>
    Object.entries(role.body[key] ?? {}).map(([namespace, list]) =>
      heldRules(role, pointer(key, namespace), list, `namespace ${namespace} of ${clusters}`),
    );
  const downstream = 'every downstream cluster';
  const placed = (where: string, part: Resolution): Resolution => ({
    ...part,
    rules: part.rules.map((held) => ({ ...held, where })),
  });
  const inherited = inheritedClusterRoles.flatMap((name) => templatesOf(estate).get(name) ?? []);
  const workspaceRules =
    fleet?.resourceRules && fleet.workspaceVerbs?.length
      ? [{ verbs: [...fleet.workspaceVerbs], apiGroups: [RANCHER_GROUP], resources: ['fleetworkspaces'] }]
      : [];
  const workspaces = 'every Fleet workspace but fleet-local';
  const clusterAdmin = isAdminRole(role) ? templatesOf(estate).get('cluster-admin') : undefined;

  return joinResolutions([
    heldRules(role, '/rules', rules, WHOLE_LOCAL_CLUSTER),
    ...byNamespace('namespacedRules', WHOLE_LOCAL_CLUSTER),
    ...[...inherited, ...(clusterAdmin ? [clusterAdmin] : [])].map((each) =>
      placed(downstream, resolveTemplate(estate, each, DOWNSTREAM)),
    ),
    ...missingTemplates(estate, role, inheritedClusterRoles),
    ...byNamespace('inheritedNamespacedRules', downstream),
    heldRules(role, '/inheritedFleetWorkspacePermissions/resourceRules', fleet?.resourceRules, workspaces),
    heldRules(role, '/inheritedFleetWorkspacePermissions/workspaceVerbs', workspaceRules, workspaces),
  ]);
}

/** Rancher makes the subjects of such a role cluster-admin in every cluster. */
export function isAdminRole(role: GlobalRole): boolean {
  if (role.name === 'admin') return true;
  const anyVerb = (role.body.rules ?? []).filter((rule) => rule.verbs?.includes('*'));
  return (
    anyVerb.some((rule) => rule.apiGroups?.includes('*') && rule.resources?.includes('*')) &&
    anyVerb.some((rule) => rule.nonResourceURLs?.includes('*'))
  );
}

/** Undefined unless the manifest is a role template or a global role. */
export function resolveRancherRole(estate: Estate, { type, name }: Manifest): Resolution | undefined {
  const template = type === ROLE_TEMPLATE ? templatesOf(estate).get(name) : undefined;
  if (template) return resolveTemplate(estate, template);
  const globalRole = type === GLOBAL_ROLE ? globalRolesOf(estate).get(name) : undefined;
  return globalRole && resolveGlobalRole(estate, globalRole);
}
