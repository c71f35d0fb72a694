import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Doubt, doubtOf } from '../../model/access/doubt';
import { heldRules } from '../../model/rules/effective-rules';
import { Estate } from '../../model/objects/estate';
import { Mechanism, RuleRight, unknownRights } from '../../model/access/grant';
import type { Rule } from '../../model/rules/rule';
import { quote } from '../../model/support/text';
import {
  DOWNSTREAM,
  EVERY_CLUSTER,
  isClusterWide,
  namespaceIn,
  Place,
  PlacedRules,
  projectIn,
  wholeCluster,
} from '../kubernetes/place';
import { STANDARD_VERBS } from '../kubernetes/lint-verbs';
import { inNamespace } from '../kubernetes/namespaced';
import { clustersWithOwnRoles } from '../kubernetes/roles';
import { rightsOf } from '../kubernetes/rows';
import { isAdminRole, sectionsOf } from './global-role-sections';
import { GlobalRole, RANCHER_GROUP } from './kinds';
import { globalRolesOf } from './roles';
import { templateRights, TemplateRights } from './template-rights';

export const PROMOTION: Mechanism = { key: 'promotion', text: 'Rancher promotes these resources to the whole cluster' };
export const ADMIN: Mechanism = { key: 'admin', text: 'Rancher makes an admin cluster-admin in every cluster' };
const MANAGEMENT_PLANE: Mechanism = {
  key: 'management-plane',
  text: 'Rancher copies management rules to the local cluster',
};
const OWNERSHIP: Mechanism = { key: 'ownership', text: "'own' makes the subject an owner" };
const MEMBERSHIP: Mechanism = { key: 'membership', text: 'every member gets this' };
const TOKEN_SECRETS: Mechanism = { key: 'token-secrets', text: 'access to registration tokens includes their secrets' };
const NAMESPACE_CREATION: Mechanism = { key: 'namespace-creation', text: "'create' on namespaces brings this with it" };
const POD_SECURITY: Mechanism = { key: 'pod-security', text: "Rancher lifts 'updatepsa' to the whole cluster" };
const INHERITANCE: Mechanism = { key: 'inheritance', text: 'through inheritedClusterRoles' };

const membership = (place: Place, rights: readonly RuleRight[]): PlacedRules => ({
  place,
  rights,
  how: MEMBERSHIP,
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
/** pkg/controllers/management/authprovisioningv2/crtb.go and prtb.go. Observed on 2.15.0. */
const SEE_PROVISIONING_CLUSTER = [
  { rule: { verbs: ['get'], apiGroups: ['provisioning.cattle.io'], resources: ['clusters'] } },
];
const ownCluster = (): Rule[] => [onRancher(STANDARD_VERBS, 'clusters')];
const NONE: readonly RuleRight[] = [];
const SEE_NAMESPACES = [{ rule: onNamespaces('get') }];

/** What Rancher adds for each right that triggers it. */
function implied(triggers: readonly RuleRight[], rules: () => Rule[]): readonly RuleRight[] {
  if (triggers.length === 0) return NONE;
  return triggers.flatMap((trigger) => rules().map((rule) => ({ ...trigger, rule })));
}

function namespacesSeen(rights: TemplateRights): readonly RuleRight[] {
  const [hiding] = rights.hidesNamespaces();
  if (!hiding) return SEE_NAMESPACES;
  return hiding.doubt ? SEE_NAMESPACES.map((right) => ({ ...right, doubt: hiding.doubt })) : NONE;
}

/** What a cluster binding gives: rancher/rancher 2.15, pkg/controllers/management/auth/crtb_handler.go. */
export function inCluster(rights: TemplateRights, cluster: string): PlacedRules[] {
  const clusterObject: Place = { kind: 'cluster-object', cluster };
  const ownNamespace: Place =
    cluster === DOWNSTREAM ? { kind: 'cluster-namespace', cluster } : namespaceIn(LOCAL_CLUSTER, cluster);
  return [
    { place: wholeCluster(cluster), rights: rights.granted() },
    membership(clusterObject, SEE_CLUSTER),
    membership(
      { kind: 'provisioning-objects', cluster },
      rights.namesProvisioningCluster() ? [] : SEE_PROVISIONING_CLUSTER,
    ),
    {
      place: clusterObject,
      rights: implied(rights.clusterOwnership(), ownCluster),
      how: OWNERSHIP,
    },
    { place: ownNamespace, rights: rights.inClusterNamespace(), how: MANAGEMENT_PLANE },
    { place: { kind: 'backing-namespaces', cluster }, rights: rights.inBackingNamespace(), how: MANAGEMENT_PLANE },
    { place: { kind: 'provisioning-objects', cluster }, rights: rights.onProvisioningObjects(), how: MANAGEMENT_PLANE },
    {
      place: { kind: 'token-secrets', cluster },
      rights: rights.onTokenSecrets(),
      how: TOKEN_SECRETS,
    },
  ];
}

/**
 * What a project binding gives: pkg/controllers/managementuser/rbac/prtb_handler.go and
 * pkg/controllers/management/auth/prtb_handler.go. For a project with no name, rules on the project are for any project.
 */
export function inProject(estate: Estate, rights: TemplateRights, target: Place): PlacedRules[] {
  const { cluster, name: project, backingNamespace = '' } = target;
  const place = project === undefined ? projectIn(cluster, '') : target;
  const clusterNamespace = namespaceIn(LOCAL_CLUSTER, cluster);
  const clusterObject: Place = { kind: 'cluster-object', cluster };
  const whole = wholeCluster(cluster);
  const onProject = (...verbs: string[]): Rule => onRancher(verbs, 'projects', project);
  const creation = rights.namespaceCreation();
  const onOwnNamespaces = implied(creation, () => [onNamespaces('*')]);
  const onNewNamespaces = implied(creation, () => [onNamespaces('create'), onProject('manage-namespaces')]);
  const onPodSecurity = implied(rights.podSecurity(), () => [onProject('updatepsa')]);
  const asOwner = implied(rights.projectOwnership(), () => [onProject(...STANDARD_VERBS)]);
  return [
    { place, rights: rights.inProject() },
    { place: whole, rights: rights.promoted(), how: PROMOTION },
    membership(place, namespacesSeen(rights)),
    { place, rights: creation.length > 0 ? inNamespace(estate, onOwnNamespaces) : NONE, how: NAMESPACE_CREATION },
    { place: whole, rights: onNewNamespaces, how: NAMESPACE_CREATION },
    { place: whole, rights: onPodSecurity, how: POD_SECURITY },
    membership(clusterObject, SEE_CLUSTER),
    { place: clusterObject, rights: implied(rights.clusterOwnershipFromProject(), ownCluster), how: OWNERSHIP },
    membership({ kind: 'provisioning-objects', cluster }, SEE_PROVISIONING_CLUSTER),
    membership(clusterNamespace, [{ rule: onProject('get') }]),
    { place: clusterNamespace, rights: asOwner, how: OWNERSHIP },
    { place: namespaceIn(LOCAL_CLUSTER, backingNamespace), rights: rights.inBackingNamespace(), how: MANAGEMENT_PLANE },
  ];
}

/** A template in every downstream cluster, and again in those where it gives something else. */
function inheritedDownstream(estate: Estate, role: GlobalRole, template: string): PlacedRules[] {
  const usual = templateRights(estate, template, DOWNSTREAM);
  const differs = (rights: readonly RuleRight[]): boolean =>
    rights.length !== usual.granted().length ||
    rights.some(({ holder }, index) => holder !== usual.granted()[index].holder);
  const exceptions = [...clustersWithOwnRoles(estate)]
    .filter((cluster) => cluster !== LOCAL_CLUSTER)
    .map((cluster) => ({ place: wholeCluster(cluster), rights: templateRights(estate, template, cluster).granted() }))
    .filter(({ rights }) => differs(rights));
  const [everywhere, ...inLocal] = inCluster(usual, DOWNSTREAM);
  const settledIn = exceptions.map(({ place }) => place.cluster);
  const elsewhere = everywhere.rights.map((right) => {
    if (!right.doubt || settledIn.length === 0) return right;
    return { ...right, settledIn, doubt: { ...right.doubt, key: `${right.doubt.key} except ${settledIn}` } };
  });
  return [{ ...everywhere, rights: elsewhere }, ...inLocal, ...exceptions].map((part) => ({
    how: INHERITANCE,
    ...part,
    rights: part.rights.map((right) => ({ ...right, trail: () => [role, ...(right.trail?.() ?? [])] })),
  }));
}

/** What a global binding gives. */
export function globally(estate: Estate, name: string): PlacedRules[] {
  const role = globalRolesOf(estate).get(name);
  if (!role) {
    const rights = unknownRights(missingGlobalRole(name));
    return EVERY_CLUSTER.map((place) => ({ place, rights }));
  }
  return sectionsOf(role).flatMap(({ name: section, field, place, rules, template = '' }): PlacedRules[] => {
    if (section === 'inheritedClusterRoles') return inheritedDownstream(estate, role, template);
    if (section === 'admin') {
      const granted = templateRights(estate, template, DOWNSTREAM).granted();
      return [
        { place, rights: granted.map(({ rule }) => ({ rule, holder: role, field, trail: () => [role] })), how: ADMIN },
      ];
    }
    const rights = rightsOf(heldRules(role, field, rules), () => [role]);
    if (section !== 'rules') return [{ place, rights: isClusterWide(place) ? rights : inNamespace(estate, rights) }];
    // A rule that we cannot read might be the one that makes an admin.
    const unread = isAdminRole(role) ? [] : rights.filter(({ doubt }) => doubt);
    return [
      { place, rights },
      { place: wholeCluster(DOWNSTREAM), rights: unread, how: ADMIN },
    ];
  });
}

export function missingGlobalRole(name: string): Doubt {
  return doubtOf('missing-role', `GlobalRole/${name}`, `global role ${quote(name)} is not in the input`);
}
