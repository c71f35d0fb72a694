import { derived, Estate } from '../../../model/objects/estate';
import { annotationOf, isBuiltIn, Manifest } from '../../../model/objects/manifest';
import { CLAIMED, DERIVED, Evidence, Ownership, undecided } from '../../../model/objects/ownership';
import { groupBy } from '../../../model/support/collections';
import { valueAt } from '../../../model/support/json';
import {
  Binding,
  CLUSTER,
  CREATOR_ID,
  CREATOR_PRINCIPAL,
  GLOBAL_BINDING,
  Project,
  PROJECT,
  USER,
} from '../../rancher/kinds';
import { globalRolesOf, templatesOf } from '../../rancher/roles';
import { principalsOf } from '../../rancher/users';
import { linksTwoUsers } from '../../rancher/ownership/access-differences';
import { evidenceForBuiltIn } from '../../rancher/ownership/built-in-roles';
import { isExported } from '../../rancher/ownership/exported-kinds';
import { evidenceForGenerated } from './generated-bindings';
import { initialLabelOf, seemsGenerated } from '../../rancher/ownership/marks';
import { GENERATED } from './rbac-ownership';
import { isSystemBinding, isSystemPrincipal } from '../../rancher/ownership/system-users';

// The objects of its own kinds that Rancher makes by itself. Files are those of rancher/rancher 2.15.

/** Rancher's UI makes a local user and then their bindings, in separate requests. */
const MOST_MILLISECONDS_AFTER_USER = 10 * 60_000;

function initial(description: string, evidence: Evidence | undefined): Ownership | undefined {
  return evidence && { sort: 'initial', description, ...evidence };
}

function labelOn({ body }: Manifest, key: string): string | undefined {
  return body.metadata?.labels?.[key];
}

/** The role and binding of a cluster's autoscaler: pkg/controllers/capr/autoscaler/rbac.go. */
function autoscalerOwnership({ body }: Manifest): Ownership | undefined {
  const hasOwner = body.metadata?.ownerReferences?.some(({ kind }) => kind === 'Cluster');
  return hasOwner
    ? { sort: 'software', description: "part of a cluster's autoscaler", isForPlatform: true, ...CLAIMED }
    : undefined;
}

export function roleOwnership(estate: Estate, role: Manifest): Ownership | undefined {
  if (!isBuiltIn(role)) return autoscalerOwnership(role);
  return { sort: 'built-in', description: 'a built-in role', ...evidenceForBuiltIn(estate, role) };
}

const initialKeyOf = (project: Project): string => `${project.namespace} ${initialLabelOf(project)}`;
const initialProjects = derived((estate) => groupBy(estate.all(PROJECT).filter(initialLabelOf), initialKeyOf));

/** A cluster has one of each. */
export function projectOwnership(estate: Estate, project: Project): Ownership | undefined {
  if (!initialLabelOf(project)) return undefined;
  const isOnlyOne = initialProjects(estate).get(initialKeyOf(project))?.length === 1;
  return initial('a System or Default project', isOnlyOne ? DERIVED : CLAIMED);
}

function creatorsOf(created: Manifest): string[] {
  return [CREATOR_ID, CREATOR_PRINCIPAL].flatMap((key) => annotationOf(created, key) || []);
}

/** project_cluster/project_handler.go and cluster_handler.go. The creator of a cluster gets its first two projects too. */
function asCreatorBinding(estate: Estate, { name, body }: Binding): Evidence | undefined {
  const { roleTemplateName = '', userName, userPrincipalName, groupPrincipalName, groupName } = body;
  if (name !== `creator-${roleTemplateName}`) return undefined;
  const [clusterId = '', projectId] = body.projectName?.split(':') ?? [body.clusterName];
  const cluster = estate.find(CLUSTER, clusterId);
  const created = projectId ? estate.find(PROJECT, projectId, clusterId) : cluster;
  if (!created) return undecided(`no export holds its ${projectId ? PROJECT.kind : CLUSTER.kind}`);
  if (creatorsOf(created).length === 0) return CLAIMED;

  const subject = groupPrincipalName || groupName || userName || userPrincipalName || '';
  const user = estate.find(USER, subject);
  const ids = [subject, ...(user ? principalsOf(user) : [])];
  const isCreatorOf = (object: Manifest): boolean => creatorsOf(object).some((creator) => ids.includes(creator));
  if (!isCreatorOf(created)) return undefined;
  const template = templatesOf(estate).get(roleTemplateName)?.body;
  const isDefault = projectId ? template?.projectCreatorDefault : template?.clusterCreatorDefault;
  return isDefault && (!cluster || !initialLabelOf(created) || isCreatorOf(cluster)) ? DERIVED : CLAIMED;
}

function asSystemBinding(estate: Estate, binding: Binding): Evidence | undefined {
  if (isSystemBinding(estate, binding)) return DERIVED;
  const user = estate.find(USER, binding.body.userName ?? '');
  return [binding.body.userPrincipalName, ...(user ? principalsOf(user) : [])].some(isSystemPrincipal)
    ? CLAIMED
    : undefined;
}

const isBootstrapped = (manifest: Manifest): boolean =>
  labelOn(manifest, 'authz.management.cattle.io/bootstrapping') === 'admin-user';
const firstAdmins = derived((estate) =>
  estate
    .all(USER)
    .filter(isBootstrapped)
    .map(({ name }) => name),
);

/** pkg/data/management/role_data.go labels both the user and the binding. */
function asFirstAdminBinding(estate: Estate, binding: Binding): Evidence | undefined {
  const { userName, globalRoleName } = binding.body;
  if (!userName || globalRoleName !== 'admin' || !isBootstrapped(binding)) return undefined;
  const admins = firstAdmins(estate);
  if (admins.includes(userName)) return admins.length === 1 ? DERIVED : CLAIMED;
  return isExported(estate, USER) ? undefined : undecided('no export holds a User');
}

function creationTimeOf({ body }: Manifest): number {
  return Date.parse(String(valueAt(body, '/metadata/creationTimestamp')));
}

const globalBindingsByUser = derived((estate) => groupBy(estate.all(GLOBAL_BINDING), ({ body }) => body.userName));

/** A user gets the roles that were defaults at their first login, and lists them: pkg/auth/providers/common/usermanager.go. */
function asDefaultBinding(estate: Estate, binding: Binding): Evidence | undefined {
  const { userName, globalRoleName = '' } = binding.body;
  if (!userName || !/^grb-[a-z0-9]+$/.test(binding.name)) return undefined;
  const isDefaultNow = globalRolesOf(estate).get(globalRoleName)?.body.newUserDefault;
  const user = estate.find(USER, userName);
  if (!user && isExported(estate, USER)) return isDefaultNow ? CLAIMED : undefined;
  const listed = user && annotationOf(user, 'authz.management.cattle.io/creator-role-bindings');
  if (listed !== undefined && annotationOf(binding, CREATOR_ID) === undefined) {
    if (!listed.includes(JSON.stringify(globalRoleName))) return undefined;
    return isDefaultNow ? DERIVED : CLAIMED;
  }
  // Where the user is not exported, their first binding tells when they came.
  const earlier: readonly Manifest[] = user ? [user] : (globalBindingsByUser(estate).get(userName) ?? []);
  const isLate = earlier.some((each) => creationTimeOf(binding) - creationTimeOf(each) > MOST_MILLISECONDS_AFTER_USER);
  return isDefaultNow && !isLate ? DERIVED : undefined;
}

function ownershipByMarks(estate: Estate, binding: Binding): Ownership | undefined {
  if (seemsGenerated(binding)) return { ...GENERATED, ...evidenceForGenerated(estate, binding) };
  const ofSystem = initial(
    "a binding of Fleet or of another of Rancher's system users",
    asSystemBinding(estate, binding),
  );
  if (ofSystem) return { ...ofSystem, isForPlatform: true };
  if (binding.type !== GLOBAL_BINDING) return initial('the binding of a creator', asCreatorBinding(estate, binding));
  return (
    autoscalerOwnership(binding) ??
    initial('the binding of the first admin', asFirstAdminBinding(estate, binding)) ??
    initial('a default binding of a user', asDefaultBinding(estate, binding))
  );
}

export function bindingOwnership(estate: Estate, binding: Binding): Ownership | undefined {
  const ownership = ownershipByMarks(estate, binding);
  return ownership && linksTwoUsers(estate, binding) ? { ...ownership, ...CLAIMED } : ownership;
}

/** The project that a creator's binding came with. */
export function projectOfCreator(estate: Estate, binding: Binding): Project | undefined {
  const [cluster, project] = binding.body.projectName?.split(':') ?? [];
  return project && asCreatorBinding(estate, binding) ? estate.find(PROJECT, project, cluster) : undefined;
}
