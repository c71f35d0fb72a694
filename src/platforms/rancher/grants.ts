import { getOrAdd } from '../../model/collections';
import type { Estate } from '../../model/estate';
import type { Grant, Subject } from '../../model/grant';
import { labelOf, Manifest } from '../../model/manifest';
import { DOWNSTREAM, Place, projectIn } from '../../model/place';
import { subjectNamed } from '../kubernetes/grants';
import { Binding, CLUSTER_BINDING, GLOBAL_BINDING, GLOBAL_ROLE, PROJECT_BINDING, ROLE_TEMPLATE } from './kinds';
import { backingNamespaces } from './projects';
import { globalRolesOf, templatesOf } from './roles';
import { templateRights } from './template-rights';
import { globally, inCluster, inProject, Yield } from './yields';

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

export const EVERY_NEW_USER: Subject = { kind: 'default', name: 'every new user', isSymbolic: true };

export function rancherGrants(estate: Estate): Grant[] {
  const grants: Grant[] = [];
  const yields = new Map<string, Yield[]>();
  const give = (
    binding: Manifest,
    subject: Subject | undefined,
    role: string,
    key: string,
    compute: () => Yield[],
  ): void => {
    if (!subject) return;
    const all = getOrAdd(yields, `${binding.kind} ${role} ${key}`, () =>
      compute().filter(({ rights }) => rights.length > 0),
    );
    for (const { place, rights, how, isMembership } of all)
      grants.push({ subject, place, rights, binding, role, how, isMembership });
  };
  const labelled = (roles: ReadonlyMap<string, Manifest>, kind: string, name: string): string => {
    const role = roles.get(name);
    return role ? labelOf(role) : `${kind}/${name}`;
  };
  const template = (name: string): string => labelled(templatesOf(estate), ROLE_TEMPLATE.kind, name);

  for (const binding of estate.all(GLOBAL_BINDING)) {
    const name = binding.body.globalRoleName ?? '';
    give(binding, subjectOf(binding), labelled(globalRolesOf(estate), GLOBAL_ROLE.kind, name), name, () =>
      globally(estate, name),
    );
  }
  for (const binding of estate.all(CLUSTER_BINDING)) {
    const { roleTemplateName: name = '', clusterName = '' } = binding.body;
    give(binding, subjectOf(binding), template(name), `${name} ${clusterName}`, () =>
      inCluster(templateRights(estate, name, clusterName), clusterName),
    );
  }
  for (const binding of estate.all(PROJECT_BINDING)) {
    const { roleTemplateName: name = '', projectName = '' } = binding.body;
    const namespace =
      binding.namespace ?? backingNamespaces(estate).get(projectName) ?? backingNamespaceLike(projectName);
    give(binding, subjectOf(binding), template(name), `${name} ${projectName} ${namespace}`, () => {
      const place = projectNamedBy(projectName);
      return inProject(estate, templateRights(estate, name, place.cluster), place, namespace);
    });
  }

  // A default grants access with no binding. Those of a fresh install are no part of the estate.
  for (const role of estate.managed(GLOBAL_ROLE)) {
    if (role.body.newUserDefault)
      give(role, EVERY_NEW_USER, labelOf(role), role.name, () => globally(estate, role.name));
  }
  for (const role of estate.managed(ROLE_TEMPLATE)) {
    const { context, locked, clusterCreatorDefault, projectCreatorDefault } = role.body;
    if (locked || !(context === 'cluster' ? clusterCreatorDefault : context === 'project' && projectCreatorDefault))
      continue;
    const rights = templateRights(estate, role.name, DOWNSTREAM);
    give(role, { kind: 'default', name: `whoever creates a ${context}` }, labelOf(role), role.name, () =>
      context === 'cluster'
        ? [{ place: { kind: 'created-cluster', cluster: DOWNSTREAM }, rights: rights.granted() }]
        : [{ place: { kind: 'created-project', cluster: DOWNSTREAM }, rights: rights.inProject() }],
    );
  }
  return grants;
}

/** The place for a binding's `projectName`. */
export function projectNamedBy(projectName: string): Place {
  const [cluster, project = ''] = projectName.includes(':') ? projectName.split(':') : [''];
  return projectIn(cluster, project);
}

/** Both forms that the namespace can have end in the project's ID. */
function backingNamespaceLike(projectName: string): string {
  return `\${cluster}${projectName.split(':')[1] ?? ''}`;
}
