import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { once } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { valueAt } from '../../model/support/json';
import { annotationOf, isUnknown, labelOf, Manifest, Source } from '../../model/objects/manifest';
import { roleAtTarget, rowOf } from '../../model/access/row';
import { hasPlaceholder } from '../../model/support/text';
import { ClusterRow, DOWNSTREAM, Place, wholeCluster } from '../kubernetes/place';
import { subjectNamed } from '../kubernetes/rows';
import { builtInRoles } from './catalog';
import { CREATOR_ID, GlobalRole, NO_CREATOR_RBAC, Project, PROJECT, PROJECT_BINDING, Template } from './kinds';
import { projectIdOf } from './projects';
import { globalRolesOf, templatesOf } from './roles';
import { boundRolesOf, projectTarget } from './rows';
import { templateRights } from './template-rights';

export const EVERY_NEW_USER: Subject = { kind: 'default', name: 'every new user', isSymbolic: true };

type Context = 'cluster' | 'project';
type DefaultFlag = 'newUserDefault' | 'clusterCreatorDefault' | 'projectCreatorDefault';

/** A flag that holds a placeholder may turn out to be true. The role is then malformed, so its rights are unknown. */
function isSet(role: Template | GlobalRole, flag: DefaultFlag): boolean {
  return valueAt(role.body, `/${flag}`) === true || isUnknown(role, `/${flag}`);
}

/** The object that decides a role's flags. For a built-in role, that is the manifest that adjusts it, if any does. */
function deciderOf(estate: Estate, role: Template | GlobalRole): Template | GlobalRole {
  return (role.type && (estate.find(role.type, role.name) as Template | undefined)) ?? role;
}

function isDefault(estate: Estate, role: Template | GlobalRole, flag: DefaultFlag): boolean {
  return isSet(role, flag) || isSet(deciderOf(estate, role), flag);
}

/** A default that a fresh installation has too is stock, unless a manifest of the user's own restates it. */
function originOfDefault(estate: Estate, decider: Manifest, flag: DefaultFlag): Source {
  const fresh = decider.type && builtInRoles(decider.type, estate.config).get(decider.name);
  return valueAt(fresh?.body, `/${flag}`) === true && !decider.isManaged ? 'stock' : decider.source;
}

/** The templates that Rancher binds to whoever creates a cluster or a project. */
function creatorDefaults(estate: Estate, context: Context): Template[] {
  return [...templatesOf(estate).values()].filter((template) => {
    const mayHaveContext = template.body.context === context || hasPlaceholder(template.body.context);
    return mayHaveContext && !template.body.locked && isDefault(estate, template, `${context}CreatorDefault`);
  });
}

function newUserRows(estate: Estate): ClusterRow[] {
  const roles = [...globalRolesOf(estate).values()].filter((role) => isDefault(estate, role, 'newUserDefault'));
  return roles.map((role) => {
    const decider = deciderOf(estate, role);
    const origin = originOfDefault(estate, decider, 'newUserDefault');
    return rowOf(decider, EVERY_NEW_USER, boundRolesOf(estate).global(role.name), wholeCluster(LOCAL_CLUSTER), origin);
  });
}

function futureCreatorRows(estate: Estate, context: Context): ClusterRow[] {
  const subject: Subject = { kind: 'default', name: `whoever creates a ${context}` };
  const place: Place = { kind: `created-${context}`, cluster: DOWNSTREAM };
  return creatorDefaults(estate, context).map((template) => {
    const resolved = templateRights(estate, template.name, DOWNSTREAM);
    const rights = context === 'cluster' ? resolved.granted() : resolved.inProject();
    const decider = deciderOf(estate, template);
    const origin = originOfDefault(estate, decider, `${context}CreatorDefault`);
    return rowOf(decider, subject, roleAtTarget(labelOf(template), place, rights), place, origin);
  });
}

/** The rows of default roles, which grant access with no binding. Stock ones are among them. */
export const defaultRoleRows = derived((estate): ClusterRow[] => [
  ...newUserRows(estate),
  ...futureCreatorRows(estate, 'cluster'),
  ...futureCreatorRows(estate, 'project'),
]);

/** Whom Rancher binds to the default roles when it creates this project. */
export function creatorOf(project: Project): Subject | undefined {
  const user = annotationOf(project, CREATOR_ID);
  if (!user || annotationOf(project, NO_CREATOR_RBAC) !== undefined) return undefined;
  return subjectNamed('user', user);
}

/**
 * A project's `creatorId` gets the default roles of project creators (observed on 2.15.0):
 * pkg/controllers/management/auth/project_cluster/project_handler.go.
 */
export function projectCreatorRows(estate: Estate): ClusterRow[] {
  // Rancher binds a creator once. From then on, an export of the bindings tells whether that one is still there.
  const hasExportedBindings = estate.all(PROJECT_BINDING).some(({ body }) => body.metadata?.uid);
  const templates = once(() => creatorDefaults(estate, 'project'));
  const rows: ClusterRow[] = [];
  for (const project of estate.all(PROJECT)) {
    const creator = creatorOf(project);
    const isExported = Boolean(project.body.metadata?.uid ?? project.live?.body.metadata?.uid);
    if (!creator || project.source === 'existing' || (isExported && hasExportedBindings)) continue;
    const target = projectTarget(estate, projectIdOf(project));
    for (const { name } of templates())
      rows.push(rowOf(project, creator, boundRolesOf(estate).inProject(name, target.cluster), target));
  }
  return rows;
}
