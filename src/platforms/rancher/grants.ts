import { LOCAL_CLUSTER } from '../../model/annotations';
import { getOrAdd } from '../../model/collections';
import { heldRules } from '../../model/effective-rules';
import type { Estate } from '../../model/estate';
import { Grant, RuleRight, Subject, unknownRights } from '../../model/grant';
import { pointer } from '../../model/json';
import { labelOf, Manifest } from '../../model/manifest';
import { DOWNSTREAM, namespaceIn, Place, projectIn, wholeCluster } from '../../model/place';
import type { Rule } from '../../model/rule';
import { quote } from '../../model/text';
import { rightsOf, subjectNamed } from '../kubernetes/grants';
import { inNamespace } from '../kubernetes/namespaced';
import { STANDARD_VERBS } from '../kubernetes/lint-verbs';
import {
  Binding,
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  GlobalRole,
  PROJECT_BINDING,
  RANCHER_GROUP,
  ROLE_TEMPLATE,
} from './kinds';
import { backingNamespaces } from './projects';
import { isAdminRole } from './resolve';
import { globalRolesOf, templatesOf } from './roles';
import { clustersWithOwnRoles, templateRights } from './template-rights';

/** A grant before it is given to anyone. */
type Yield = Pick<Grant, 'place' | 'rights' | 'how' | 'isMembership'>;

const MANAGEMENT_PLANE = 'Rancher copies management rules to the local cluster';
const MEMBERSHIP = { how: 'every member gets this', isMembership: true };

const onRancher = (verbs: string[], resource: string, name?: string): Rule => ({
  verbs,
  apiGroups: [RANCHER_GROUP],
  resources: [resource],
  ...(name !== undefined && { resourceNames: [name] }),
});
const onNamespaces = (verb: string): Rule => ({ verbs: [verb], apiGroups: [''], resources: ['namespaces'] });
const SEE_CLUSTER = [{ rule: onRancher(['get'], 'clusters') }];
const SEE_NAMESPACES = [{ rule: onNamespaces('get') }];

/** What Rancher adds for each right that triggers it. */
function implied(triggers: readonly RuleRight[], ...rules: Rule[]): RuleRight[] {
  return triggers.flatMap((trigger) => rules.map((rule) => ({ ...trigger, rule })));
}

function inCluster(estate: Estate, template: string, cluster: string): Yield[] {
  const rights = templateRights(estate, template, cluster);
  const clusterObject: Place = { kind: 'cluster-object', cluster };
  const ownNamespace: Place =
    cluster === DOWNSTREAM ? { kind: 'cluster-namespace', cluster } : namespaceIn(LOCAL_CLUSTER, cluster);
  return [
    { place: wholeCluster(cluster), rights: rights.granted() },
    { place: clusterObject, rights: SEE_CLUSTER, ...MEMBERSHIP },
    {
      place: clusterObject,
      rights: implied(rights.ownership(), onRancher(STANDARD_VERBS, 'clusters')),
      how: "'own' makes the subject an owner",
    },
    { place: ownNamespace, rights: rights.inClusterNamespace(), how: MANAGEMENT_PLANE },
    { place: { kind: 'backing-namespaces', cluster }, rights: rights.inBackingNamespace(), how: MANAGEMENT_PLANE },
    { place: { kind: 'provisioning-objects', cluster }, rights: rights.onProvisioningObjects(), how: MANAGEMENT_PLANE },
    {
      place: { kind: 'token-secrets', cluster },
      rights: rights.onTokenSecrets(),
      how: 'access to registration tokens includes their secrets',
    },
  ];
}

function inProject(estate: Estate, template: string, projectName: string, backingNamespace: string): Yield[] {
  const [cluster, project = ''] = projectName.includes(':') ? projectName.split(':') : [''];
  const rights = templateRights(estate, template, cluster);
  const [place, clusterNamespace] = [projectIn(cluster, project), namespaceIn(LOCAL_CLUSTER, cluster)];
  const creation = "'create' on namespaces brings this with it";
  return [
    { place, rights: rights.inProject() },
    {
      place: wholeCluster(cluster),
      rights: rights.promoted(),
      how: 'Rancher promotes these resources to the whole cluster',
    },
    { place, rights: SEE_NAMESPACES, ...MEMBERSHIP },
    { place, rights: inNamespace(estate, implied(rights.namespaceCreation(), onNamespaces('*'))), how: creation },
    {
      place: wholeCluster(cluster),
      rights: implied(
        rights.namespaceCreation(),
        onNamespaces('create'),
        onRancher(['manage-namespaces'], 'projects', project),
      ),
      how: creation,
    },
    {
      place: wholeCluster(cluster),
      rights: implied(rights.podSecurity(), onRancher(['updatepsa'], 'projects', project)),
      how: "Rancher lifts 'updatepsa' to the whole cluster",
    },
    { place: { kind: 'cluster-object', cluster }, rights: SEE_CLUSTER, ...MEMBERSHIP },
    { place: clusterNamespace, rights: [{ rule: onRancher(['get'], 'projects', project) }], ...MEMBERSHIP },
    {
      place: clusterNamespace,
      rights: implied(rights.ownership(), onRancher(STANDARD_VERBS, 'projects', project)),
      how: "'own' makes the subject an owner",
    },
    { place: namespaceIn(LOCAL_CLUSTER, backingNamespace), rights: rights.inBackingNamespace(), how: MANAGEMENT_PLANE },
  ];
}

/** A template in every downstream cluster, and again in those where it yields something else. */
function downstream(estate: Estate, role: GlobalRole, template: string, how: string): Yield[] {
  const others = [...clustersWithOwnRoles(estate)].filter((cluster) => cluster !== LOCAL_CLUSTER);
  const usual = templateRights(estate, template, DOWNSTREAM).granted();
  const differing = others
    .map((cluster) => ({ place: wholeCluster(cluster), rights: templateRights(estate, template, cluster).granted() }))
    .filter(
      ({ rights }) =>
        rights.length !== usual.length || rights.some(({ holder }, index) => holder !== usual[index].holder),
    );
  return [...inCluster(estate, template, DOWNSTREAM), ...differing].map((each) => ({
    how,
    ...each,
    rights: each.rights.map((right) => ({ ...right, trail: () => [role, ...(right.trail?.() ?? [])] })),
  }));
}

function globally(estate: Estate, name: string): Yield[] {
  const role = globalRolesOf(estate).get(name);
  if (!role) {
    const rights = unknownRights(`global role ${quote(name)} is not in the input`);
    return [LOCAL_CLUSTER, DOWNSTREAM].map((cluster) => ({ place: wholeCluster(cluster), rights }));
  }
  const { rules, inheritedClusterRoles = [], inheritedFleetWorkspacePermissions: fleet } = role.body;
  const section = (field: string, list?: readonly Rule[]): RuleRight[] =>
    rightsOf(heldRules(role, field, list), () => [role]);
  const byNamespace = (key: 'namespacedRules' | 'inheritedNamespacedRules', cluster: string): Yield[] =>
    Object.entries(role.body[key] ?? {}).map(([namespace, list]) => ({
      place: namespaceIn(cluster, namespace),
      rights: inNamespace(estate, section(pointer(key, namespace), list)),
    }));
  const fleetField = '/inheritedFleetWorkspacePermissions';
  const workspaceVerbs = fleet?.resourceRules?.length ? [...(fleet.workspaceVerbs ?? [])] : [];
  const clusterAdmin = templateRights(estate, 'cluster-admin', DOWNSTREAM).granted();
  const own = section('/rules', rules);
  return [
    { place: wholeCluster(LOCAL_CLUSTER), rights: own },
    ...byNamespace('namespacedRules', LOCAL_CLUSTER),
    ...inheritedClusterRoles.flatMap((template) => downstream(estate, role, template, 'through inheritedClusterRoles')),
    ...byNamespace('inheritedNamespacedRules', DOWNSTREAM),
    {
      place: { kind: 'fleet-namespaces', cluster: LOCAL_CLUSTER },
      rights: inNamespace(estate, section(`${fleetField}/resourceRules`, fleet?.resourceRules)),
    },
    {
      place: { kind: 'fleet-workspaces', cluster: LOCAL_CLUSTER },
      rights:
        workspaceVerbs.length > 0
          ? section(`${fleetField}/workspaceVerbs`, [onRancher(workspaceVerbs, 'fleetworkspaces')])
          : [],
    },
    {
      place: wholeCluster(DOWNSTREAM),
      // A rule that we cannot read might be the one that makes an admin.
      rights: isAdminRole(role)
        ? clusterAdmin.map(({ rule }) => ({ rule, holder: role, field: '/rules', trail: () => [role] }))
        : own.filter(({ doubt }) => doubt),
      how: 'Rancher makes an admin cluster-admin in every cluster',
    },
  ];
}

/** Undefined where the controllers bind no one. */
function subjectOf({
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
      inCluster(estate, name, clusterName),
    );
  }
  for (const binding of estate.all(PROJECT_BINDING)) {
    const { roleTemplateName: name = '', projectName = '' } = binding.body;
    const namespace =
      binding.namespace ?? backingNamespaces(estate).get(projectName) ?? backingNamespaceLike(projectName);
    give(binding, subjectOf(binding), template(name), `${name} ${projectName} ${namespace}`, () =>
      inProject(estate, name, projectName, namespace),
    );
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

/** Both forms that the namespace can have end in the project's ID. */
function backingNamespaceLike(projectName: string): string {
  return `\${cluster}${projectName.split(':')[1] ?? ''}`;
}
