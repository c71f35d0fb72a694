import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { Change, ChangeCheck } from '../../model/objects/change';
import { groupBy } from '../../model/support/collections';
import { Estate } from '../../model/objects/estate';
import { JsonObject, segmentsOf, valueAt } from '../../model/support/json';
import type { Kind, Mutability } from '../../model/objects/kind';
import { isUnknown, Manifest, mention, written } from '../../model/objects/manifest';
import { counted, hasPlaceholder, quote } from '../../model/support/text';
import { referencesIn } from './checks/references';
import { emptyUserField } from './checks/subjects';
import { duplicateKeys, liveKeys, refusesDuplicates } from './duplicates';
import {
  Binding,
  CLUSTER_BINDING,
  GLOBAL_BINDING,
  GLOBAL_ROLE,
  PROJECT,
  PROJECT_BINDING,
  RANCHER_KINDS,
  ROLE_TEMPLATE,
} from './kinds';
import { globalRolesOf, templatesOf } from './roles';
import { filledUserFields, lacksPrincipal } from './users';

const USER_FIELDS = ['/userName', '/userPrincipalName'];

function isForbiddenEdit(before: Manifest, after: Manifest, field: string, mutability: Mutability): boolean {
  const [was, is] = [before, after].map(({ body }) => valueAt(body, field) || undefined);
  if (mutability === 'unsafe' || was === is || isUnknown(before, field) || isUnknown(after, field)) return false;
  // Rancher fills in whichever user field is absent, so an export has both where Git has one.
  const filled = was === undefined ? after : is === undefined ? before : undefined;
  if (USER_FIELDS.includes(field) && filled?.body.metadata?.uid) {
    const other = USER_FIELDS[1 - USER_FIELDS.indexOf(field)];
    if (valueAt(before.body, other) && valueAt(after.body, other)) return false;
  }
  return mutability === 'fixed' || (mutability === 'once' ? was : is) !== undefined;
}

/** Why Rancher refuses a user field that a change adds to a binding: it has filled that field in with something else. */
function filledInConflict(
  estate: Estate,
  before: Binding,
  after: Binding,
): { field: string; message: string } | undefined {
  const empty = emptyUserField(after);
  if (empty && before.body[empty] !== '' && (before.body.userName || before.body.userPrincipalName))
    return { field: `/${empty}`, message: `an empty ${empty} would erase the value that Rancher has filled in` };
  const { userName, userPrincipalName } = after.body;
  if (!userName || !userPrincipalName || after.body.metadata?.uid || [userName, userPrincipalName].some(hasPlaceholder))
    return undefined;
  const filled = filledUserFields(estate, before);
  if (before.body.userName && !before.body.userPrincipalName && filled.userPrincipalName !== userPrincipalName) {
    return {
      field: '/userPrincipalName',
      message: `Rancher has filled in userPrincipalName as ${quote(filled.userPrincipalName ?? '')}`,
    };
  }
  if (before.body.userName || !before.body.userPrincipalName) return undefined;
  const differs = filled.userName ? filled.userName !== userName : lacksPrincipal(estate, userName, userPrincipalName);
  return differs
    ? { field: '/userName', message: `Rancher has filled in userName with the user of ${quote(userPrincipalName)}` }
    : undefined;
}

/** The removed objects of a kind, as Rancher sees them: native ones and the views of others. */
export function removedViews<Fields>(change: Change, type: Kind<Fields>): Manifest<Fields>[] {
  const removed = new Set(change.removed());
  return removed.size > 0 ? change.before.all(type).filter((each) => removed.has(written(each).manifest)) : [];
}

export const RANCHER_CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'rancher-immutable-field-edited',
    effect: 'refused',
    summary: 'A field that Rancher does not let change was edited, so the old object stays as it is.',
    remedy: 'Give the object a new name. A derived name changes by itself.',
    compare(change, report) {
      for (const { before, after } of change.edited(...RANCHER_KINDS)) {
        for (const [field, mutability] of Object.entries(after.type?.frozen ?? {})) {
          if (!isForbiddenEdit(before, after, field, mutability)) continue;
          const [was, is] = [before, after].map(({ body }) => quote(String(valueAt(body as JsonObject, field) ?? '')));
          const advice = after.type === PROJECT ? 'restore it' : 'restore it, or give the object a new name';
          report(after, field, `${segmentsOf(field).at(-1)} cannot change from ${was} to ${is}; ${advice}`);
        }
      }
      for (const { before, after } of change.kept(CLUSTER_BINDING, PROJECT_BINDING)) {
        const conflict = filledInConflict(change.after, before, after);
        if (conflict)
          report(
            after,
            conflict.field,
            `${conflict.message}, and that cannot change; leave it out, or give the object a new name`,
          );
      }
    },
  },
  {
    // Observed on 2.15.0: the webhook adds an empty display name at creation only.
    id: 'rancher-display-name-removed',
    effect: 'refused',
    summary: "A project's `displayName` was removed. Only a new project can do without one.",
    remedy: 'Keep it.',
    compare(change, report) {
      for (const { before, after } of change.kept(PROJECT)) {
        // The field of an export belongs to whoever wrote it, so applying a manifest without it leaves it there.
        if (before.body.metadata?.uid || before.body.spec?.displayName === undefined) continue;
        if (after.body.spec && after.body.spec.displayName === undefined)
          report(after, '/spec/displayName', 'an existing project must keep spec.displayName; restore it');
      }
    },
  },
  {
    id: 'rancher-global-principal-edited',
    effect: 'ineffective',
    severity: 'error',
    summary: "A global binding's user principal was edited. Rancher has resolved the old one, whose grant stays.",
    remedy: 'Give the binding a new name.',
    compare(change, report) {
      for (const { before, after } of change.kept(GLOBAL_BINDING)) {
        const [was, is] = [before.body.userPrincipalName, after.body.userPrincipalName];
        if (!was || !is || was === is) continue;
        report(after, '/userPrincipalName', `the binding stays with the user behind ${quote(was)}; give it a new name`);
      }
    },
  },
  {
    id: 'rancher-binding-renamed',
    effect: 'refused',
    summary: 'A binding was renamed. The new one is a duplicate while the old one lives, and pruning comes last.',
    remedy: 'Keep the old name with the `name` prop, or remove it in one change and add it in the next.',
    compare(change, report) {
      const added = new Set(change.added());
      for (const type of [CLUSTER_BINDING, PROJECT_BINDING]) {
        if (!refusesDuplicates(change.after, type)) continue;
        const keysOf = (binding: Binding): [string, Binding][] =>
          duplicateKeys(binding).map(({ key }) => [key, binding]);
        const old = new Map(
          removedViews(change, type).flatMap((binding) =>
            liveKeys(change.before, binding).map(({ key }) => [key, binding] as const),
          ),
        );
        for (const binding of old.size > 0 ? change.after.all(type) : []) {
          if (!added.has(written(binding).manifest)) continue;
          const earlier = keysOf(binding).flatMap(([key]) => old.get(key) ?? [])[0];
          // The webhook looks within one namespace.
          if (!earlier || (!binding.origin && !earlier.origin && earlier.namespace !== binding.namespace)) continue;
          const advice = `keep the name ${quote(written(earlier).manifest.name)}, or remove that in a change of its own first`;
          report(
            binding,
            '/metadata/name',
            `it grants the same as the removed ${mention(earlier)}, and is refused while that lives; ${advice}`,
          );
        }
      }
    },
  },
  {
    id: 'rancher-generated-binding-replaced',
    effect: 'refused',
    summary:
      'A new cluster binding repeats what a removed global binding gave. It is a duplicate until that is pruned, which comes last.',
    remedy: 'Remove the global binding in one change, and add the cluster binding in the next.',
    compare(change, report) {
      if (!refusesDuplicates(change.after, CLUSTER_BINDING)) return;
      const keysOf = (binding: Binding, template = ''): string[] =>
        duplicateKeys(binding).map(({ field }) => `${template}\0${field}\0${valueAt(binding.body, field)}`);
      const generated = new Map<string, Binding>();
      for (const binding of change.removed(GLOBAL_BINDING)) {
        const [was, is] = [change.before, change.after].map(
          (estate) => globalRolesOf(estate).get(binding.body.globalRoleName ?? '')?.body.inheritedClusterRoles ?? [],
        );
        // A role that stops inheriting the template does so before any binding is applied.
        for (const template of was.filter((name) => is.includes(name)))
          for (const key of keysOf(binding, template)) generated.set(key, binding);
      }
      for (const binding of generated.size > 0 ? change.added(CLUSTER_BINDING) : []) {
        const earlier = keysOf(binding, binding.body.roleTemplateName).flatMap((key) => generated.get(key) ?? [])[0];
        if (!earlier || binding.body.clusterName === LOCAL_CLUSTER) continue;
        report(
          binding,
          '/roleTemplateName',
          `Rancher made the same binding for the removed ${mention(earlier)}, and refuses this one while that lives; remove that in a change of its own first`,
        );
      }
    },
  },
  {
    id: 'rancher-removed-role-in-use',
    effect: 'refused',
    summary: 'A role was removed while a role still inherits it or a binding still names it.',
    remedy: 'Remove those references too.',
    compare(change, report) {
      const removed = [
        ...removedViews(change, ROLE_TEMPLATE).filter(({ name }) => !templatesOf(change.after).has(name)),
        ...removedViews(change, GLOBAL_ROLE).filter(({ name }) => !globalRolesOf(change.after).has(name)),
      ];
      if (removed.length === 0) return;
      const references = groupBy(referencesIn(change.after), ({ type, name }) => `${type.kind}/${name}`);
      for (const role of removed) {
        const users = (references.get(`${role.kind}/${role.name}`) ?? []).map(({ from }) => from);
        if (users.length === 0) continue;
        const child = users.find(({ type }) => type === ROLE_TEMPLATE || type === GLOBAL_ROLE);
        const outcome = child
          ? 'still inherits it, so Rancher refuses the deletion'
          : `still binds it, and would be ${role.type === GLOBAL_ROLE ? 'deleted with it and refused at the next sync' : 'left behind, broken'}`;
        const more = users.length > 1 ? ` and ${counted(users.length - 1, 'other')}` : '';
        report(
          role,
          '',
          `it is removed, but ${mention(child ?? users[0])} ${outcome}; remove that reference${more} too`,
        );
      }
    },
  },
  {
    id: 'rancher-destructive-prune',
    effect: 'risk',
    summary:
      'Pruning a project deletes its namespaces, and pruning an external template deletes its ClusterRole everywhere.',
    remedy: 'Make sure that this is meant. To stop managing an object, switch pruning off for it first.',
    compare(change, report) {
      for (const project of change.removed(PROJECT)) {
        report(
          project,
          '',
          'pruning it deletes every namespace that was created in it through Rancher, with all their contents',
        );
      }
      for (const template of removedViews(change, ROLE_TEMPLATE)) {
        if (!template.body.external) continue;
        report(
          template,
          '',
          'pruning it deletes the ClusterRole of its name in every cluster, though Rancher did not create that',
        );
      }
    },
  },
];
