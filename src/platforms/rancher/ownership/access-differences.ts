import type { Pair } from '../../../model/live';
import { Difference, differences } from '../../../model/objects/differences';
import { derived, Estate } from '../../../model/objects/estate';
import { Manifest } from '../../../model/objects/manifest';
import { groupBy } from '../../../model/support/collections';
import { pointer, valueAt } from '../../../model/support/json';
import { abridged, counted } from '../../../model/support/text';
import { NAMESPACE } from '../../kubernetes/kinds';
import { isKubernetesBinding } from '../../kubernetes/ownership/uses';
import { subjectsOfBinding } from '../../kubernetes/rows';
import { creatorOf } from '../default-rows';
import { Binding, BINDING_KINDS, CREATOR_ID, Project, PROJECT, PROJECT_BINDING, USER, USER_ATTRIBUTE } from '../kinds';
import { locationsOf } from '../locations';
import { annotatedProject, PROJECT_ANNOTATION } from '../namespaces';
import { projectIdOf } from '../projects';
import { subjectOf } from '../rows';
import { lacksPrincipal, principalsOf, rancherUsersIn } from '../users';
import { isExported } from './exported-kinds';
import { initialLabelOf } from './marks';

// What changes an answer, although no manifest states it or a server usually fills it in.

function differencesAt(field: string, { wanted, live }: Pair): Difference[] {
  return differences(valueAt(wanted.body, field), valueAt(live.body, field), false, field);
}

/** Under aggregated-roletemplates the label decides: managementuser/rbac/roletemplates/prtb_handler.go of 2.15. */
export function projectDifferences(pair: Pair): Difference[] {
  const label = pointer('metadata', 'labels', PROJECT_ANNOTATION);
  const isLabelOfProject = [undefined, annotatedProject(pair.live)?.project].includes(
    pair.live.body.metadata?.labels?.[PROJECT_ANNOTATION],
  );
  return [
    ...differencesAt(pointer('metadata', 'annotations', PROJECT_ANNOTATION), pair),
    ...(isLabelOfProject ? [] : differencesAt(label, pair)),
  ];
}

const projectBindings = derived((estate) => groupBy(estate.all(PROJECT_BINDING), ({ body }) => body.projectName));

/** `init` records all that Rancher has made once, the System and Default projects included. */
const recordsRancher = derived((estate) => ({
  isRecorded: estate.all(PROJECT).some((project) => project.source === 'existing' && initialLabelOf(project)),
}));

/**
 * Rancher binds a project's creator once, when it makes the project. So where `existing` records Rancher's bindings, a
 * creator whose binding is not among them came later. Where no binding is exported, the annotation itself grants.
 */
export function creatorDifferences(pair: Pair): Difference[] {
  const { git, estate, live } = pair;
  const creator = creatorOf(live as Project)?.name;
  if (creator === undefined) return [];
  const creatorBindings = (each: Estate): Manifest[] =>
    (projectBindings(each).get(projectIdOf(live as Project)) ?? []).filter(
      (binding) => binding.name.startsWith('creator-') && subjectOf(binding)?.name === creator,
    );
  if (creatorBindings(git).length > 0) return [];
  const isGain =
    !isExported(estate, PROJECT_BINDING) || (recordsRancher(git).isRecorded && creatorBindings(estate).length > 0);
  return isGain ? differencesAt(pointer('metadata', 'annotations', CREATOR_ID), pair) : [];
}

/** Whether the two user fields of a binding are shown to be of different people. */
export function linksTwoUsers(estate: Estate, { body: { userName, userPrincipalName } }: Binding): boolean {
  if (!userName || !userPrincipalName || userPrincipalName === `local://${userName}`) return false;
  return lacksPrincipal(estate, userName, userPrincipalName);
}

/** The second user field is no drift only if it is what Rancher would fill in. */
export function linkDifferences(pair: Pair): Difference[] {
  if (!linksTwoUsers(pair.estate, pair.live as Binding)) return [];
  return ['/userName', '/userPrincipalName'].flatMap((field) => differencesAt(field, pair));
}

/** Whoever logs in with a user's name or with one of their principals has all that the user has. */
export function loginDifferences(pair: Pair): Difference[] {
  const { wanted, live } = pair;
  const known = [...principalsOf(wanted), `local://${live.name}`];
  const isEnabled = ({ body }: Manifest): boolean => valueAt(body, '/enabled') !== false;
  return [
    ...(principalsOf(live).every((each) => known.includes(each)) ? [] : differencesAt('/principalIds', pair)),
    ...differencesAt('/username', pair),
    ...(isEnabled(live) && !isEnabled(wanted) ? [{ field: '/enabled', wanted: false, live: true }] : []),
  ];
}

/** For each user, those of their groups that a binding names. */
const boundGroupsByUser = derived((estate) => {
  const subjects = [
    ...BINDING_KINDS.flatMap((type) => estate.all(type)).flatMap((binding) => subjectOf(binding) ?? []),
    ...estate.manifests.filter(isKubernetesBinding).flatMap(subjectsOfBinding),
  ];
  const bound = new Set(['system:masters', ...subjects.filter(({ kind }) => kind === 'group').map(({ name }) => name)]);
  return new Map(
    rancherUsersIn(estate).map(({ name, groups }) => [
      name,
      groups.map((group) => group.name).filter((group) => bound.has(group)),
    ]),
  );
});

const groupsByUser = derived(
  (estate) => new Map(rancherUsersIn(estate).map(({ name, groups }) => [name, groups.map((group) => group.name)])),
);

function gainedGroups(git: Estate, live: Estate, user: string): string[] {
  const recorded = groupsByUser(git).get(user) ?? [];
  return (boundGroupsByUser(live).get(user) ?? []).filter((group) => !recorded.includes(group));
}

export function groupDifferences({ git, estate, live }: Pair): Difference[] {
  const gained = gainedGroups(git, estate, live.name);
  const recorded = groupsByUser(git).get(live.name) ?? [];
  return gained.length > 0 ? [{ field: '/GroupPrincipals', wanted: recorded, live: [...recorded, ...gained] }] : [];
}

/**
 * People log in for the first time, and make namespaces in their projects, with no change to any grant. That is no drift,
 * but where `existing` records users or namespaces, its answers are out of date.
 */
export function unrecordedMembers(git: Estate, live: Estate): string[] {
  const records = ({ source }: Manifest): boolean => source === 'existing';
  const users = [...boundGroupsByUser(live).keys()].filter(
    (user) => !git.find(USER_ATTRIBUTE, user) && gainedGroups(git, live, user).length > 0,
  );
  const known = locationsOf(git).namespaces;
  const namespaces = [...locationsOf(live).namespaces]
    .filter(([id, project]) => project && !known.has(id))
    .map(([id]) => id);
  const sentence = (names: string[], noun: string, what: string): string[] =>
    names.length > 0
      ? [`'existing' has no record of ${counted(names.length, noun)} ${what}: ${abridged(names)}; refresh it`]
      : [];
  return [
    ...(git.all(USER).some(records) ? sentence(users, 'user', 'in groups that have access') : []),
    ...(git.all(NAMESPACE).some(records) ? sentence(namespaces, 'namespace', 'in projects') : []),
  ];
}
