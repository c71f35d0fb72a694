import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { pointer } from '../../model/support/json';
import type { Rule } from '../../model/rules/rule';
import { DOWNSTREAM, namespaceIn, Place, wholeCluster } from '../kubernetes/place';
import { GlobalRole, RANCHER_GROUP } from './kinds';

/** Where the `rules` of a global role apply, in words. */
export const WHOLE_LOCAL_CLUSTER = 'the local cluster';
const EVERY_DOWNSTREAM = 'every downstream cluster';
const WORKSPACES = 'every Fleet workspace but fleet-local';

/** One part of a global role: rules or a template, and the place where Rancher binds them. */
export interface Section {
  readonly name: 'rules' | 'namespacedRules' | 'inheritedClusterRoles' | 'inheritedNamespacedRules' | 'fleet' | 'admin';
  readonly field: string;
  readonly place: Place;
  /** The place in words. */
  readonly where: string;
  readonly rules?: readonly Rule[];
  readonly template?: string;
}

/** Rancher makes the subjects of such a role cluster-admin in every cluster: pkg/rbac/common.go. */
export function isAdminRole(role: GlobalRole): boolean {
  if (role.name === 'admin') return true;
  const anyVerb = (role.body.rules ?? []).filter((rule) => rule.verbs?.includes('*'));
  return (
    anyVerb.some((rule) => rule.apiGroups?.includes('*') && rule.resources?.includes('*')) &&
    anyVerb.some((rule) => rule.nonResourceURLs?.includes('*'))
  );
}

/**
 * The one reading of a global role, for the access table, `explain` and the applier.
 * After rancher/rancher 2.15, pkg/controllers/management/auth/globalroles/.
 */
export function sectionsOf(role: GlobalRole): Section[] {
  const { rules, inheritedClusterRoles = [] } = role.body;
  const byNamespace = (
    name: 'namespacedRules' | 'inheritedNamespacedRules',
    cluster: string,
    words: string,
  ): Section[] =>
    Object.entries(role.body[name] ?? {}).map(([namespace, list]) => ({
      name,
      field: pointer(name, namespace),
      place: namespaceIn(cluster, namespace),
      where: `namespace ${namespace} of ${words}`,
      rules: list,
    }));
  const downstream = (name: Section['name'], field: string, template: string): Section => ({
    name,
    field,
    place: wholeCluster(DOWNSTREAM),
    where: EVERY_DOWNSTREAM,
    template,
  });
  return [
    { name: 'rules', field: '/rules', place: wholeCluster(LOCAL_CLUSTER), where: WHOLE_LOCAL_CLUSTER, rules },
    ...byNamespace('namespacedRules', LOCAL_CLUSTER, WHOLE_LOCAL_CLUSTER),
    ...inheritedClusterRoles.map((name) => downstream('inheritedClusterRoles', '/inheritedClusterRoles', name)),
    ...(isAdminRole(role) ? [downstream('admin', '/rules', 'cluster-admin')] : []),
    ...byNamespace('inheritedNamespacedRules', DOWNSTREAM, EVERY_DOWNSTREAM),
    ...fleetSections(role),
  ];
}

/** @param isAsWritten Keeps workspace verbs that Rancher does not bind, which its webhook checks anyway. */
export function fleetSections({ body }: GlobalRole, isAsWritten = false): Section[] {
  const { resourceRules = [], workspaceVerbs = [] } = body.inheritedFleetWorkspacePermissions ?? {};
  const section = (key: string, kind: Place['kind'], rules: readonly Rule[]): Section => ({
    name: 'fleet',
    field: `/inheritedFleetWorkspacePermissions/${key}`,
    place: { kind, cluster: LOCAL_CLUSTER },
    where: WORKSPACES,
    rules,
  });
  // Rancher binds the verbs only beside resource rules: fleetworkspace_binding_handler.go.
  const hasVerbs = workspaceVerbs.length > 0 && (isAsWritten || resourceRules.length > 0);
  const onWorkspaces = { verbs: [...workspaceVerbs], apiGroups: [RANCHER_GROUP], resources: ['fleetworkspaces'] };
  return [
    section('resourceRules', 'fleet-namespaces', resourceRules),
    section('workspaceVerbs', 'fleet-workspaces', hasVerbs ? [onWorkspaces] : []),
  ];
}
