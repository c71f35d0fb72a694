import { LOCAL_CLUSTER } from '../../model/annotations';
import { heldRules } from '../../model/effective-rules';
import type { Estate } from '../../model/estate';
import { Grant, RuleRight, unknownRights } from '../../model/grant';
import { pointer } from '../../model/json';
import { DOWNSTREAM, namespaceIn, Place, wholeCluster } from '../../model/place';
import type { Rule } from '../../model/rule';
import { quote } from '../../model/text';
import { rightsOf } from '../kubernetes/grants';
import { STANDARD_VERBS } from '../kubernetes/lint-verbs';
import { inNamespace } from '../kubernetes/namespaced';
import { GlobalRole, RANCHER_GROUP } from './kinds';
import { isAdminRole } from './resolve';
import { globalRolesOf } from './roles';
import { clustersWithOwnRoles, TemplateRights, templateRights } from './template-rights';

/** A grant before it is given to anyone. */
export type Yield = Pick<Grant, 'place' | 'rights' | 'how' | 'isMembership'>;

export const PROMOTION = 'Rancher promotes these resources to the whole cluster';
const MANAGEMENT_PLANE = 'Rancher copies management rules to the local cluster';
const OWNERSHIP = "'own' makes the subject an owner";

const membership = (place: Place, rights: readonly RuleRight[]): Yield => ({
  place,
  rights,
  how: 'every member gets this',
  isMembership: true,
});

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

export function inCluster(rights: TemplateRights, cluster: string): Yield[] {
  const clusterObject: Place = { kind: 'cluster-object', cluster };
  const ownNamespace: Place =
    cluster === DOWNSTREAM ? { kind: 'cluster-namespace', cluster } : namespaceIn(LOCAL_CLUSTER, cluster);
  return [
    { place: wholeCluster(cluster), rights: rights.granted() },
    membership(clusterObject, SEE_CLUSTER),
    {
      place: clusterObject,
      rights: implied(rights.ownership(), onRancher(STANDARD_VERBS, 'clusters')),
      how: OWNERSHIP,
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

export function inProject(estate: Estate, rights: TemplateRights, place: Place, backingNamespace: string): Yield[] {
  const { cluster, name: project } = place;
  const clusterNamespace = namespaceIn(LOCAL_CLUSTER, cluster);
  const creation = "'create' on namespaces brings this with it";
  const yields: Yield[] = [
    { place, rights: rights.inProject() },
    { place: wholeCluster(cluster), rights: rights.promoted(), how: PROMOTION },
    membership(place, SEE_NAMESPACES),
  ];
  // Most templates trigger none of these, and an estate may have a hundred thousand bindings.
  const add = (triggers: readonly RuleRight[], where: Place, how: string, rules: () => Rule[]): void => {
    if (triggers.length > 0) yields.push({ place: where, how, rights: implied(triggers, ...rules()) });
  };
  const onProject = (...verbs: string[]): Rule => onRancher(verbs, 'projects', project);
  if (rights.namespaceCreation().length > 0)
    yields.push({
      place,
      how: creation,
      rights: inNamespace(estate, implied(rights.namespaceCreation(), onNamespaces('*'))),
    });
  add(rights.namespaceCreation(), wholeCluster(cluster), creation, () => [
    onNamespaces('create'),
    onProject('manage-namespaces'),
  ]);
  add(rights.podSecurity(), wholeCluster(cluster), "Rancher lifts 'updatepsa' to the whole cluster", () => [
    onProject('updatepsa'),
  ]);
  yields.push(
    membership({ kind: 'cluster-object', cluster }, SEE_CLUSTER),
    membership(clusterNamespace, [{ rule: onProject('get') }]),
  );
  add(rights.ownership(), clusterNamespace, OWNERSHIP, () => [onProject(...STANDARD_VERBS)]);
  yields.push({
    place: namespaceIn(LOCAL_CLUSTER, backingNamespace),
    rights: rights.inBackingNamespace(),
    how: MANAGEMENT_PLANE,
  });
  return yields;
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
  return [...inCluster(templateRights(estate, template, DOWNSTREAM), DOWNSTREAM), ...differing].map((each) => ({
    how,
    ...each,
    rights: each.rights.map((right) => ({ ...right, trail: () => [role, ...(right.trail?.() ?? [])] })),
  }));
}

export function globally(estate: Estate, name: string): Yield[] {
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
