import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { Change } from '../../model/objects/change';
import type { Check } from '../../model/findings/check';
import { groupBy } from '../../model/support/collections';
import { Estate } from '../../model/objects/estate';
import { TOOL_TITLES, ToolName } from '../../model/config/gitops-tool';
import { Stage } from '../../model/objects/kind';
import { Manifest, mention, written } from '../../model/objects/manifest';
import { counted } from '../../model/support/text';
import { keepMarkOf } from '../../platforms/common/pruning';
import { compareReleases, targetRelease } from '../../platforms/rancher/catalog';
import { removedViews } from '../../platforms/rancher/changes';
import { referencesIn } from '../../platforms/rancher/checks/references';
import { GLOBAL_ROLE, PROJECT, PROJECT_BINDING, ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { isNamespace } from '../../platforms/rancher/namespaces';
import { backingNamespaces, projectIdOf, statedBackingNamespace } from '../../platforms/rancher/projects';
import { templatesOf } from '../../platforms/rancher/roles';
import { NAMESPACE_MADE_LATER, REMOVED_PROJECT_IN_USE, TEMPLATE_PRUNED_EARLY } from '../../review/publish-checks';

/** The objects that get published. */
export function publishedIn(estate: Estate): Manifest[] {
  return estate.manifests.filter(({ source, origin }) => source === 'input' && !origin);
}

/** Rancher makes a backing namespace for its project, and a failed earlier stage never lets the project through. */
export function lateNamespaceCheck(change: Change, isFirst: boolean): Check {
  return {
    ...NAMESPACE_MADE_LATER,
    run(estate, report) {
      const added = change.added(PROJECT).filter((each) => !each.exists && !statedBackingNamespace(each));
      const byNamespace = new Map(added.map((each) => [backingNamespaces(estate).get(projectIdOf(each)), each]));
      const local = publishedIn(estate).filter(({ destination }) => destination === LOCAL_CLUSTER);
      for (const { name } of local.filter(isNamespace)) byNamespace.delete(name);
      for (const object of local) {
        const project = object.namespace === undefined ? undefined : byNamespace.get(object.namespace);
        if (!project || (object.type?.stage ?? Stage.FOUNDATIONS) !== Stage.FOUNDATIONS) continue;
        report(
          object,
          '/metadata/namespace',
          `it is applied before ${mention(project)}, for which Rancher makes this namespace; unless that project exists already, publish it first, and sync`,
          isFirst ? 'warning' : 'error',
        );
      }
    },
  };
}

/** Rancher admits the removal itself (observed on 2.15.0). It is the sync after it that fails. */
export function removedProjectCheck(change: Change): Check {
  return {
    ...REMOVED_PROJECT_IN_USE,
    run(estate, report) {
      const bindings = groupBy(estate.managed(PROJECT_BINDING), ({ body }) => body.projectName);
      for (const project of change.removed(PROJECT).filter((each) => !keepMarkOf(estate, each))) {
        const [binding] = bindings.get(projectIdOf(project)) ?? [];
        if (binding)
          report(
            project,
            '',
            `it is removed, but ${mention(binding)} names it and could not sync again; remove that too`,
          );
      }
    },
  };
}

/** Observed on 2.15.0: a binding whose template is gone keeps its finalizers. */
const BINDINGS_NEED_TEMPLATE_SINCE = '2.15';

/** Why Rancher needs a template for as long as `user` names it. Undefined if it does not. */
function whyTemplateIsNeeded(estate: Estate, template: Manifest, user: Manifest): string | undefined {
  if (user.type === ROLE_TEMPLATE || user.type === GLOBAL_ROLE) {
    // Crossplane deletes in the background, and tries until it succeeds.
    return template.origin ? undefined : 'inherits it, and Rancher refuses that';
  }
  const isStuck = compareReleases(targetRelease(estate.config), BINDINGS_NEED_TEMPLATE_SINCE) >= 0;
  return isStuck ? 'binds it, and Rancher then cannot finish deleting that binding' : undefined;
}

/**
 * Finds a template that is removed in the same change as the last references to it.
 * @param isPrunedFirst Whether the tool may prune the template before it has changed or pruned an object that names it.
 */
export function earlyPruneCheck(
  change: Change,
  tool: ToolName,
  isPrunedFirst: (template: Manifest, user: Manifest, isUserRemoved: boolean) => boolean,
): Check {
  const usersIn = (estate: Estate): Map<string, { from: Manifest }[]> =>
    groupBy(
      referencesIn(estate).filter(({ type }) => type === ROLE_TEMPLATE),
      ({ name }) => name,
    );
  return {
    ...TEMPLATE_PRUNED_EARLY,
    run(estate, report) {
      const templates = removedViews(change, ROLE_TEMPLATE).filter(
        (each) => !templatesOf(estate).has(each.name) && !keepMarkOf(estate, written(each).manifest),
      );
      if (templates.length === 0) return;
      const [oldUsers, newUsers] = [usersIn(change.before), usersIn(estate)];
      const removed = new Set(change.removed());
      for (const template of templates) {
        // That is `rancher-removed-role-in-use`.
        if (newUsers.has(template.name)) continue;
        const [first, ...others] = (oldUsers.get(template.name) ?? [])
          .map(({ from }) => ({ user: from, why: whyTemplateIsNeeded(estate, template, from) }))
          .filter(({ user, why }) => why && isPrunedFirst(template, user, removed.has(written(user).manifest)));
        if (!first) continue;
        const more = others.length > 0 ? ` (as for ${counted(others.length, 'other object')})` : '';
        report(
          template,
          '',
          `${TOOL_TITLES[tool]} would prune it while ${mention(first.user)} still ${first.why}${more}. First publish this change with the template still there, and sync. Then remove the template. A standard or shared role stays while the program asks for it`,
        );
      }
    },
  };
}

/**
 * For tools that finish each stage, pruning included, before the next. Only a child template that stays is safe, as a
 * stage is applied before it is pruned. A removed child may be pruned after its parent.
 */
export function isPrunedFirstInStages(_template: Manifest, user: Manifest, isUserRemoved: boolean): boolean {
  return user.type !== ROLE_TEMPLATE || user.origin !== undefined || isUserRemoved;
}
