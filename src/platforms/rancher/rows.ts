import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, memoized, once } from '../../model/support/collections';
import { placeholderFor } from '../../model/access/doubt';
import { derived, Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { labelOf } from '../../model/objects/manifest';
import { roleAtOwnPlaces, rowOf } from '../../model/access/row';
import {
  ClusterBoundRole,
  ClusterRow,
  DOWNSTREAM,
  Place,
  PlacedRules,
  projectIn,
  wholeCluster,
} from '../kubernetes/place';
import { subjectNamed } from '../kubernetes/rows';
import { globally, inCluster, inProject } from './binding-rights';
import { Binding, BINDING_KINDS, CLUSTER_BINDING, GLOBAL_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE } from './kinds';
import { backingNamespaces } from './projects';
import { globalRolesOf, templatesOf } from './roles';
import { distinctCluster, templateRights } from './template-rights';

/** Undefined where the controllers bind no one. */
export function subjectOf({
  body: { userName, userPrincipalName, groupName, groupPrincipalName },
}: Binding): Subject | undefined {
  const group = groupPrincipalName || groupName;
  if (group) return groupName && groupPrincipalName ? undefined : subjectNamed('group', group);
  const user = userName || userPrincipalName?.replace(/^local:\/\//, '');
  if (!user) return undefined;
  const isLinked = userName && userPrincipalName && !userPrincipalName.startsWith('local://');
  return { ...subjectNamed('user', user), ...(isLinked && { principal: userPrincipalName }) };
}

/** The roles of an estate as rows share them: one object for each role and kind of target. */
export const boundRolesOf = derived((estate) => {
  const labelOfTemplate = (name: string): string => {
    const template = templatesOf(estate).get(name);
    return template ? labelOf(template) : `${ROLE_TEMPLATE.kind}/${name}`;
  };
  // Most clusters give a template the same rights, and then share one object.
  const perCluster = (make: (name: string, cluster: string) => ClusterBoundRole): typeof make => {
    const variantsOf = memoized<string, Map<string, ClusterBoundRole>>(() => new Map());
    return (name, cluster) =>
      getOrAdd(variantsOf(name), distinctCluster(estate, name, cluster), () => make(name, cluster));
  };
  return {
    global: memoized((name: string): ClusterBoundRole => {
      const role = globalRolesOf(estate).get(name);
      return roleAtOwnPlaces(role ? labelOf(role) : `${GLOBAL_ROLE.kind}/${name}`, globally(estate, name));
    }),
    inCluster: perCluster((name, cluster) =>
      lazyRole(labelOfTemplate(name), wholeCluster(DOWNSTREAM), (target) =>
        inCluster(templateRights(estate, name, cluster), target.cluster),
      ),
    ),
    inProject: perCluster((name, cluster) =>
      lazyRole(labelOfTemplate(name), { kind: 'project', cluster: DOWNSTREAM }, (target) =>
        inProject(estate, templateRights(estate, name, cluster), target),
      ),
    ),
  };
});

/** Inheritance is resolved only when the role is read, since long chains make that costly. */
function lazyRole(label: string, standIn: Place, at: (target: Place) => PlacedRules[]): ClusterBoundRole {
  const outline = once(() => at(standIn));
  return {
    label,
    at,
    get outline() {
      return outline();
    },
  };
}

/** The place that a binding names. */
export function targetOf(estate: Estate, { type, body, namespace }: Binding): Place {
  if (type === GLOBAL_BINDING) return wholeCluster(LOCAL_CLUSTER);
  return type === CLUSTER_BINDING
    ? wholeCluster(body.clusterName ?? '')
    : projectTarget(estate, body.projectName ?? '', namespace);
}

export function projectTarget(estate: Estate, projectName: string, namespace?: string): Place {
  const { cluster, name } = projectNamedBy(projectName);
  // Both forms that the namespace can have end in the project's ID.
  const backingNamespace =
    namespace ?? backingNamespaces(estate).get(projectName) ?? placeholderFor({ field: 'cluster' }) + name;
  return { kind: 'project', cluster, name, backingNamespace };
}

function roleBoundBy(estate: Estate, { type, body }: Binding, { cluster }: Place): ClusterBoundRole {
  const roles = boundRolesOf(estate);
  const { globalRoleName = '', roleTemplateName = '' } = body;
  if (type === GLOBAL_BINDING) return roles.global(globalRoleName);
  return type === CLUSTER_BINDING
    ? roles.inCluster(roleTemplateName, cluster)
    : roles.inProject(roleTemplateName, cluster);
}

/** One row for each binding that names someone. */
export function rancherRows(estate: Estate): ClusterRow[] {
  const rows: ClusterRow[] = [];
  for (const type of BINDING_KINDS) {
    // Rows with the same target share one object, so that what is known of a place is worked out once.
    const targets = new Map<string | undefined, Place>();
    for (const binding of estate.all(type)) {
      const subject = subjectOf(binding);
      if (!subject) continue;
      const named = type === CLUSTER_BINDING ? binding.body.clusterName : binding.body.projectName;
      let target = targets.get(named);
      if (!target || (target.kind === 'project' && target.backingNamespace !== binding.namespace))
        targets.set(named, (target = targetOf(estate, binding)));
      rows.push(rowOf(binding, subject, roleBoundBy(estate, binding, target), target));
    }
  }
  return rows;
}

/** The place for a binding's `projectName`. */
export function projectNamedBy(projectName: string): Place {
  const [cluster, project] = projectName.split(':', 2);
  return project === undefined ? projectIn('', '') : projectIn(cluster, project);
}
