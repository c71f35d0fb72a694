import { LOCAL_CLUSTER } from '../../../model/objects/annotations';
import type { Estate } from '../../../model/objects/estate';
import { annotationOf, Manifest } from '../../../model/objects/manifest';
import { CLAIMED, Evidence, Ownership, undecided } from '../../../model/objects/ownership';
import type { PolicyRule } from '../../../model/rules/rule';
import { isJsonObject, valueAt } from '../../../model/support/json';
import { on, READ } from '../../kubernetes/rule-risk';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, RoleBindingFields } from '../../kubernetes/kinds';
import { comparedWithRbac } from '../../kubernetes/ownership/expected';
import { isKubernetesBinding } from '../../kubernetes/ownership/uses';
import { boundRole } from '../../kubernetes/roles';
import { CREATOR_ID, FLEET_WORKSPACE, RANCHER_GROUP, USER, USER_ATTRIBUTE } from '../kinds';
import { principalsOf } from '../users';
import { isExported } from './exported-kinds';

// The RBAC that Rancher makes for itself, for each user and for each machine. Files are those of rancher/rancher 2.15.

/** A role, and the one binding that Rancher makes to it. */
interface Component {
  readonly role: string;
  readonly rules: readonly PolicyRule[];
  readonly binding?: string;
  readonly subject?: NonNullable<RoleBindingFields['subjects']>[number];
}

export const named = (rule: PolicyRule, names: readonly string[]): PolicyRule[] =>
  names.length > 0 ? [{ ...rule, resourceNames: [...names] }] : [];
const account = (namespace: string | undefined, name: string): Component['subject'] => ({
  kind: 'ServiceAccount',
  namespace,
  name,
});
const onFleet = (verbs: string[], ...resources: string[]): PolicyRule => on(verbs, 'fleet.cattle.io', ...resources);

const DEPLOYMENTS = ['gitrepos', 'bundles'];
const FLEET_RESOURCES = [
  ...DEPLOYMENTS,
  'clusterregistrationtokens',
  'gitreporestrictions',
  'clusterregistrations',
  'clusters',
  'clustergroups',
];
const PUBLIC_SETTINGS = [
  'first-login',
  ...['pl', 'banners', 'brand', 'favicon', 'primary-color', 'link-color'].map((name) => `ui-${name}`),
  ...['light', 'dark'].map((name) => `ui-login-background-${name}`),
  ...['header', 'footer', 'login-consent'].map((name) => `ui-banner-${name}`),
];

/** pkg/data/dashboard/rbac.go and fleet.go, and pkg/data/management/role_data.go. */
const OF_SERVER: readonly Component[] = [
  {
    role: 'cattle-unauthenticated',
    rules: named(on(['get'], RANCHER_GROUP, 'settings'), PUBLIC_SETTINGS),
    binding: 'cattle-unauthenticated',
    subject: { kind: 'Group', name: 'system:unauthenticated' },
  },
  {
    role: 'fleetworkspace-admin',
    rules: [onFleet(['*'], ...FLEET_RESOURCES), on(['*'], 'rbac.authorization.k8s.io', 'rolebindings')],
  },
  { role: 'fleetworkspace-member', rules: [onFleet(['*'], ...DEPLOYMENTS), onFleet(READ, ...FLEET_RESOURCES)] },
  { role: 'fleetworkspace-readonly', rules: [onFleet(READ, ...FLEET_RESOURCES)] },
  {
    role: 'cattle-helm-provisioning-reader',
    rules: [on(['get'], 'provisioning.cattle.io', 'clusters'), on(['get'], 'rke-machine-config.cattle.io', '*')],
  },
];

/** pkg/systemtemplate/template.go, and pkg/controllers/management/systemagent/controller.go. */
const OF_AGENT: readonly Component[] = [
  {
    role: 'cattle-admin',
    rules: [on(['*'], '*', '*'), { verbs: ['*'], nonResourceURLs: ['*'] }],
    binding: 'cattle-admin-binding',
    subject: account('cattle-system', 'cattle'),
  },
  {
    role: 'proxy-clusterrole-kubeapiserver',
    rules: [
      on([...READ, 'create'], '', ...['metrics', 'proxy', 'stats', 'log', 'spec'].map((each) => `nodes/${each}`)),
    ],
    binding: 'proxy-role-binding-kubernetes-master',
    subject: { kind: 'User', name: 'kube-apiserver' },
  },
  {
    role: 'system-agent-upgrader',
    rules: [on(['get'], '', 'nodes')],
    binding: 'system-agent-upgrader',
    subject: account('cattle-system', 'system-agent-upgrader'),
  },
];

/** Each user may read their own User: CreateNewUserClusterRoleBinding in pkg/auth/providers/common/usermanager.go. */
function ownView(user: string): Component {
  return {
    role: `${user}-view`,
    rules: named(on(['get'], RANCHER_GROUP, 'users'), [user]),
    binding: `grb-${user}-view`,
    subject: { kind: 'User', name: user },
  };
}

/** The account by which Rancher acts for a user: rulesForUser in pkg/impersonation/impersonation.go. */
function impersonator(estate: Estate, name: string): Component {
  const user = estate.find(USER, name);
  const ofProviders = (field: string, key: string): unknown[] => {
    const byProvider = valueAt(estate.find(USER_ATTRIBUTE, name)?.body, field);
    return Object.values(isJsonObject(byProvider) ? byProvider : {}).flatMap((each) => valueAt(each, key) ?? []);
  };
  const impersonating = (apiGroup: string, resource: string, names: readonly unknown[]): PolicyRule[] =>
    named(on(['impersonate'], apiGroup, resource), names.filter(Boolean).map(String));
  const extra = (key: string, ...ofUser: unknown[]): PolicyRule[] =>
    impersonating('authentication.k8s.io', `userextras/${key}`, [
      ...ofUser,
      ...ofProviders('/ExtraByProvider', `/${key}`),
    ]);
  const groups = ofProviders('/GroupPrincipals', '/Items').map((group) => valueAt(group, '/metadata/name'));
  const role = `cattle-impersonation-${name}`;
  const rules = [
    ...impersonating('', 'users', [name]),
    ...impersonating('', 'groups', ['system:authenticated', 'system:cattle:authenticated', ...groups]),
    on(['impersonate'], 'authentication.k8s.io', 'userextras/requesttokenid', 'userextras/requesthost'),
    ...extra('principalid', ...(user ? principalsOf(user) : [])),
    ...extra('username', valueAt(user?.body, '/displayName')),
  ];
  return { role, rules, binding: role, subject: account('cattle-impersonation-system', role) };
}

/** The account of a machine may use the Secret with its plan: pkg/controllers/capr/bootstrap/controller.go. */
function machinePlan({ name, namespace }: Manifest): Component {
  const rules = named(on([...READ, 'update'], '', 'secrets'), [name]);
  return { role: name, rules, binding: name, subject: account(namespace, name) };
}

/** The creator of a Fleet workspace owns it: pkg/controllers/provisioningv2/fleetworkspace/controller.go. */
function ownershipForWorkspace(estate: Estate, manifest: Manifest): Ownership | undefined {
  const [, part, name] = /^fleetworkspace-(admin-binding|own-binding|own)-(.+)$/.exec(manifest.name) ?? [];
  if (!part) return undefined;
  const what = { sort: 'initial', description: 'made for the creator of a Fleet workspace' } as const;
  const workspace = estate.find(FLEET_WORKSPACE, name);
  const creator = workspace && annotationOf(workspace, CREATOR_ID);
  const isInWorkspace = part === 'admin-binding';
  if (!creator || manifest.namespace !== (isInWorkspace ? name : undefined)) return { ...what, ...CLAIMED };
  const rules = named(on(['*'], RANCHER_GROUP, 'fleetworkspaces'), [name]);
  const binding = {
    roleRef: { kind: CLUSTER_ROLE.kind, name: isInWorkspace ? 'fleetworkspace-admin' : `fleetworkspace-own-${name}` },
    subjects: [{ kind: 'User', name: creator }],
  };
  return { ...what, ...comparedWithRbac(estate, manifest, isKubernetesBinding(manifest) ? binding : { rules }) };
}

function isPartOf({ role, binding }: Component, manifest: Manifest): boolean {
  return manifest.name === (isKubernetesBinding(manifest) ? binding : role);
}

function evidenceFor(estate: Estate, manifest: Manifest, { role, rules, subject }: Component): Evidence {
  if (!isKubernetesBinding(manifest)) return comparedWithRbac(estate, manifest, { rules });
  const roleRef = { kind: manifest.namespace ? ROLE.kind : CLUSTER_ROLE.kind, name: role };
  const evidence = comparedWithRbac(estate, manifest, { roleRef, subjects: subject ? [subject] : [] });
  return evidence.verdict === 'derived' && !boundRole(estate, manifest)
    ? undecided(`no export holds its role, ${role}`)
    : evidence;
}

function ownershipForUser(estate: Estate, manifest: Manifest): Ownership | undefined {
  const impersonated = /^cattle-impersonation-(.+)$/.exec(manifest.name)?.[1];
  const viewed = manifest.destination === LOCAL_CLUSTER ? /^(?:grb-)?(.+)-view$/.exec(manifest.name)?.[1] : undefined;
  const user = impersonated ?? viewed;
  if (user === undefined) return undefined;
  const component = impersonated ? impersonator(estate, user) : ownView(user);
  const isKnown = estate.find(USER, user) !== undefined;
  const isNamedByRancher = impersonated !== undefined || /^(u|user|m)-[a-z0-9]{5}([a-z0-9]{5})?$/.test(user);
  if (!isPartOf(component, manifest) || !(isKnown || isNamedByRancher)) return undefined;

  const what = {
    sort: 'generated',
    description: 'generated for a Rancher user',
    isForPlatform: impersonated !== undefined,
  } as const;
  const evidence = evidenceFor(estate, manifest, component);
  const lacking = [USER, ...(impersonated ? [USER_ATTRIBUTE] : [])].find((type) => !isExported(estate, type));
  if (isKnown && (evidence.verdict === 'derived' || !lacking)) return { ...what, ...evidence };
  return { ...what, ...(lacking ? undecided(`no export holds a ${lacking.kind}`) : CLAIMED) };
}

/** Judges a role or binding that has the name of one of Rancher's components. */
export function componentOwnership(estate: Estate, manifest: Manifest): Ownership | undefined {
  const isLocal = manifest.destination === LOCAL_CLUSTER;
  const ofWorkspace = isLocal ? ownershipForWorkspace(estate, manifest) : undefined;
  if (ofWorkspace) return ofWorkspace;
  if (manifest.type !== CLUSTER_ROLE && manifest.type !== CLUSTER_ROLE_BINDING) {
    if (!isLocal || !manifest.name.endsWith('-machine-plan')) return undefined;
    const evidence = evidenceFor(estate, manifest, machinePlan(manifest));
    return { sort: 'generated', description: 'generated for a machine', isForPlatform: true, ...evidence };
  }
  // Rancher's agent runs a part of the server, so a downstream cluster can have both sets.
  const component = [...OF_SERVER, ...(isLocal ? [] : OF_AGENT)].find((each) => isPartOf(each, manifest));
  if (!component) return ownershipForUser(estate, manifest);
  return {
    sort: 'initial',
    description: "part of Rancher's own components",
    isForPlatform: true,
    ...evidenceFor(estate, manifest, component),
  };
}
