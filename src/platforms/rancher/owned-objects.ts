import { groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { valueAt } from '../../model/support/json';
import { annotationOf, isBuiltIn, Manifest } from '../../model/objects/manifest';
import { DYNAMIC_SCHEMA } from '../dynamic-schema/kinds';
import { CLUSTER_ROLE, ROLE } from '../kubernetes/kinds';
import {
  isForRancherItself,
  isGeneratedBinding,
  isGeneratedRole,
  isKubernetesBinding,
  isRoleOfRancherItself,
} from './generated-rbac';
import {
  Binding,
  BINDING_KINDS,
  CLUSTER,
  CLUSTER_BINDING,
  CREATOR_ID,
  CREATOR_PRINCIPAL,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  PROJECT,
  ROLE_TEMPLATE,
  USER,
} from './kinds';
import { globalRolesOf } from './roles';

// The objects that Rancher makes by itself. Files are those of rancher/rancher 2.15.

/** Each sort of object that Rancher owns, in the singular, to follow the word "is". */
export const OWNED_SORTS = {
  'built-in-role': 'a built-in role',
  'initial-project': 'a System or Default project',
  'creator-binding': 'the binding of a creator',
  'system-binding': "a binding of Fleet or of another of Rancher's system users",
  'first-admin': 'the binding of the first admin',
  'default-binding': 'a default binding of a user',
  generated: "generated from Rancher's roles and bindings",
  component: "part of Rancher's own components",
} as const;

export type OwnedSort = keyof typeof OWNED_SORTS;

/** pkg/controllers/management/auth/project_cluster/cluster_handler.go */
const INITIAL_PROJECT_LABELS = ['system', 'default'].map((name) => `authz.management.cattle.io/${name}-project`);

/** Rancher adds a field to each of these for every active driver: pkg/controllers/management/drivers. */
const SHARED_SCHEMAS = ['nodeconfig', 'nodetemplateconfig', 'credentialconfig', 'cluster'];

const usersAndClusters = derived(
  (estate) => new Map([...estate.all(USER), ...estate.all(CLUSTER)].map((each) => [`${each.kind}/${each.name}`, each])),
);

function userOf(estate: Estate, { body }: Binding): Manifest<{ principalIds?: unknown }> | undefined {
  return usersAndClusters(estate).get(`User/${body.userName}`) as Manifest<{ principalIds?: unknown }> | undefined;
}

function labelOn({ body }: Manifest, key: string): string | undefined {
  return body.metadata?.labels?.[key];
}

/** project_cluster/project_handler.go and cluster_handler.go. Anyone can choose the name, so the subject must fit too. */
function isCreatorBinding(estate: Estate, { name, body }: Binding): boolean {
  if (name !== `creator-${body.roleTemplateName}`) return false;
  const [cluster, project] = body.projectName?.split(':') ?? [body.clusterName];
  const created = project ? estate.find(PROJECT, project, cluster) : usersAndClusters(estate).get(`Cluster/${cluster}`);
  const creators = [CREATOR_ID, CREATOR_PRINCIPAL].flatMap((key) => (created && annotationOf(created, key)) || []);
  if (creators.length === 0) return Boolean(body.userName || body.userPrincipalName);
  return [body.userName, body.userPrincipalName, body.groupPrincipalName].some(
    (each) => each && creators.includes(each),
  );
}

export function isSystemPrincipal(principal: unknown): boolean {
  return typeof principal === 'string' && principal.startsWith('system://');
}

/** The User decides where it is exported. The names are those of pkg/systemaccount/systemaccount.go. */
function isSystemBinding(estate: Estate, binding: Binding): boolean {
  const { name, body } = binding;
  const user = userOf(estate, binding);
  if (user) return [user.body.principalIds].flat().some(isSystemPrincipal);
  if (isSystemPrincipal(body.userPrincipalName)) return true;
  const systemName = binding.type === CLUSTER_BINDING ? `${body.userName}-admin` : `${body.userName}-member`;
  // A system user's name is a hash of ten characters.
  return binding.type !== GLOBAL_BINDING && name === systemName && /^u-[a-z2-7]{10}$/.test(body.userName ?? '');
}

/** Rancher's UI makes a local user and then their bindings, in separate requests. */
const MOST_MILLISECONDS_AFTER_USER = 10 * 60_000;

function creationTimeOf({ body }: Manifest): number {
  return Date.parse(String(valueAt(body, '/metadata/creationTimestamp')));
}

const globalBindingsByUser = derived((estate) => groupBy(estate.all(GLOBAL_BINDING), ({ body }) => body.userName));

/** Where the user is not exported, their first binding tells when they came. */
function isMuchNewerThanUser(estate: Estate, binding: Binding): boolean {
  const user = userOf(estate, binding);
  const earlier: readonly Manifest[] = user ? [user] : (globalBindingsByUser(estate).get(binding.body.userName) ?? []);
  return earlier.some((each) => creationTimeOf(binding) - creationTimeOf(each) > MOST_MILLISECONDS_AFTER_USER);
}

/** A user gets the roles that were defaults at their first login, and lists them: pkg/auth/providers/common/usermanager.go. */
function isDefaultBinding(estate: Estate, binding: Binding): boolean {
  const { name, body } = binding;
  const { userName, globalRoleName = '' } = body;
  if (!userName || !/^grb-[a-z0-9]+$/.test(name)) return false;
  const isDefaultNow = Boolean(globalRolesOf(estate).get(globalRoleName)?.body.newUserDefault);
  const user = userOf(estate, binding);
  const listed = user && annotationOf(user, 'authz.management.cattle.io/creator-role-bindings');
  if (listed !== undefined && annotationOf(binding, CREATOR_ID) === undefined)
    return listed.includes(JSON.stringify(globalRoleName)) && (isDefaultNow || globalRoleName !== 'admin');
  return isDefaultNow && !isMuchNewerThanUser(estate, binding);
}

/** pkg/data/management/role_data.go labels both the user and the binding. */
function isFirstAdminBinding(estate: Estate, binding: Binding): boolean {
  const isLabelled = (manifest: Manifest): boolean =>
    labelOn(manifest, 'authz.management.cattle.io/bootstrapping') === 'admin-user';
  return Boolean(binding.body.userName) && isLabelled(binding) && isLabelled(userOf(estate, binding) ?? binding);
}

/** The role and binding of a cluster's autoscaler: pkg/controllers/capr/autoscaler/rbac.go. */
function belongsToCluster({ body }: Manifest): boolean {
  return body.metadata?.ownerReferences?.some(({ kind }) => kind === 'Cluster') ?? false;
}

function sortOfBinding(estate: Estate, binding: Binding): OwnedSort | undefined {
  if (isGeneratedBinding(binding)) return 'generated';
  if (isSystemBinding(estate, binding)) return 'system-binding';
  if (binding.type !== GLOBAL_BINDING) return isCreatorBinding(estate, binding) ? 'creator-binding' : undefined;
  if (belongsToCluster(binding)) return 'system-binding';
  if (isFirstAdminBinding(estate, binding)) return 'first-admin';
  return isDefaultBinding(estate, binding) ? 'default-binding' : undefined;
}

/** In what way Rancher owns an object. Undefined for one that a person or another tool made. */
export function ownedSortOf(estate: Estate, manifest: Manifest): OwnedSort | undefined {
  const { type, name, body } = manifest;
  if (BINDING_KINDS.some((kind) => kind === type)) return sortOfBinding(estate, manifest as Binding);
  if (type === PROJECT)
    return INITIAL_PROJECT_LABELS.some((key) => labelOn(manifest, key) === 'true') ? 'initial-project' : undefined;
  if (type === ROLE_TEMPLATE || type === GLOBAL_ROLE) {
    if (isBuiltIn(manifest)) return 'built-in-role';
    return belongsToCluster(manifest) ? 'component' : undefined;
  }
  if (type === DYNAMIC_SCHEMA)
    return SHARED_SCHEMAS.includes(name) || body.metadata?.ownerReferences?.length ? 'component' : undefined;
  if (isBuiltIn(manifest)) return undefined;
  if (isKubernetesBinding(manifest)) {
    if (isGeneratedBinding(manifest)) return 'generated';
    return isForRancherItself(manifest) ? 'component' : undefined;
  }
  if (type !== ROLE && type !== CLUSTER_ROLE) return undefined;
  if (isGeneratedRole(estate, manifest)) return 'generated';
  return isRoleOfRancherItself(estate, manifest) ? 'component' : undefined;
}
