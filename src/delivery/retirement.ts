import { createHash } from 'node:crypto';
import { Annotation } from '../model/objects/annotations';
import type { Change } from '../model/objects/change';
import { derived, Estate } from '../model/objects/estate';
import { annotationOf, Manifest, written } from '../model/objects/manifest';
import { groupBy } from '../model/support/collections';
import type { JsonObject } from '../model/support/json';
import { marksOn } from '../platforms/common/marks';
import { keepMarkOf } from '../platforms/common/pruning';
import { SKIP_MARKS } from '../platforms/common/skip-marks';
import {
  PRUNE_LAST,
  REPLACING_OPTIONS,
  SYNC_OPTIONS,
  SYNC_WAVE,
  syncOptionsOf,
} from '../platforms/common/sync-options';
import { compareReleases, targetRelease } from '../platforms/rancher/catalog';
import { removedViews } from '../platforms/rancher/changes';
import { referencesIn } from '../platforms/rancher/checks/references';
import { GLOBAL_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE, Template } from '../platforms/rancher/kinds';
import { NOBODY } from '../platforms/rancher/retired';
import { templatesOf } from '../platforms/rancher/roles';

// A removed object that the tool cannot simply prune stays in the folder for a while, in a form that grants nothing.

/** Observed on 2.15.0: a binding whose template is gone keeps its finalizers. */
const BINDINGS_NEED_TEMPLATE_SINCE = '2.15';

/** An object that still needs a template when the tool prunes that. */
export interface TemplateUser {
  readonly user: Manifest;
  /** A clause for people. */
  readonly why: string;
}

function whyTemplateIsNeeded(estate: Estate, template: Manifest, user: Manifest): string | undefined {
  if (user.type === ROLE_TEMPLATE || user.type === GLOBAL_ROLE) {
    // Crossplane deletes in the background, and tries until it succeeds.
    return template.origin ? undefined : 'inherits it, and Rancher refuses that';
  }
  const isStuck = compareReleases(targetRelease(estate.config), BINDINGS_NEED_TEMPLATE_SINCE) >= 0;
  return isStuck ? 'binds it, and Rancher then cannot finish deleting that binding' : undefined;
}

/** Whether the tool may prune a template before it has changed or pruned an object that names it. */
function isPrunedFirst({ settings }: Estate, template: Manifest, user: Manifest, isUserRemoved: boolean): boolean {
  // Argo CD's pruned objects swap waves among themselves, which puts a removed user before its template.
  if (settings.tool === 'argocd')
    return !isUserRemoved && !syncOptionsOf(written(template).manifest).includes(PRUNE_LAST);
  // Fleet and Flux finish each stage, pruning included, before the next. Only a child template that stays is safe, as
  // a stage is applied before it is pruned. A removed child may be pruned after its parent.
  return user.type !== ROLE_TEMPLATE || user.origin !== undefined || isUserRemoved;
}

/** The templates that are removed in the same change as the last references to them, where that would stall. */
export function templatesPrunedEarly(change: Change): Map<Template, TemplateUser[]> {
  const { before, after } = change;
  const found = new Map<Template, TemplateUser[]>();
  const templates = removedViews(change, ROLE_TEMPLATE).filter(
    (each) => !templatesOf(after).has(each.name) && !keepMarkOf(after, written(each).manifest),
  );
  if (templates.length === 0 || !after.settings.tool) return found;
  const [oldUsers, newUsers] = [before, after].map((estate) =>
    groupBy(
      referencesIn(estate).filter(({ type }) => type === ROLE_TEMPLATE),
      ({ name }) => name,
    ),
  );
  const removed = new Set(change.removed());
  for (const template of templates) {
    // That is `rancher-removed-role-in-use`.
    if (newUsers.has(template.name)) continue;
    const users: TemplateUser[] = [];
    for (const { from: user } of oldUsers.get(template.name) ?? []) {
      const why = whyTemplateIsNeeded(after, template, user);
      if (why && isPrunedFirst(after, template, user, removed.has(written(user).manifest))) users.push({ user, why });
    }
    if (users.length > 0) found.set(template, users);
  }
  return found;
}

/** Where the tool is not known, a sync wave shows it. */
export function isAppliedByArgoCd({ settings }: Estate, manifest: Manifest): boolean {
  return settings.tool ? settings.tool === 'argocd' : annotationOf(manifest, SYNC_WAVE) !== undefined;
}

/** Observed on 2.15.0: the webhook makes the role the owner of each global binding, and Argo CD prunes no owned object. */
export function isOwnedGlobalBinding(estate: Estate, manifest: Manifest): boolean {
  return manifest.type === GLOBAL_BINDING && isAppliedByArgoCd(estate, manifest);
}

/** Crossplane ignores the removal of a role's last rule, and an external template gives a ClusterRole's rules. */
export function canBeEmptied({ origin, body }: Template): boolean {
  return !origin && !body.external;
}

/** The removed objects that `publish` keeps as retired ones. */
export function objectsToRetire(change: Change): Manifest[] {
  const { after } = change;
  return [
    ...[...templatesPrunedEarly(change).keys()].filter(canBeEmptied),
    ...change.removed(GLOBAL_BINDING).filter((each) => isOwnedGlobalBinding(after, each) && !keepMarkOf(after, each)),
  ];
}

/** Whether the new side has, or will have once it is published, a retired form of an object that `publish` retires. */
export function isRetiredIn(estate: Estate, { type, name }: Manifest): boolean {
  if (estate.settings.publication === 'planned') return true;
  const retired = retiredByName(estate).get(`${type?.kind}/${name}`);
  if (!retired || marksOn(estate, retired, SKIP_MARKS).length > 0) return false;
  return type !== GLOBAL_BINDING || REPLACING_OPTIONS.every((option) => syncOptionsOf(retired).includes(option));
}

const retiredByName = derived(({ retired }) => new Map(retired.map((each) => [`${each.kind}/${each.name}`, each])));

/**
 * What stands for a template or a global binding while it is retired. It is the same for the retired form itself.
 * @param until The value of the annotation.
 */
export function retiredForms(manifest: Manifest, until: string): JsonObject[] {
  const { apiVersion, kind, name } = manifest;
  const destination = annotationOf(manifest, Annotation.DESTINATION);
  const annotations = { [Annotation.RETIRED]: until, ...(destination && { [Annotation.DESTINATION]: destination }) };
  const description = 'It has left Git and grants nothing. It will be deleted.';
  if (manifest.type === ROLE_TEMPLATE) {
    const { context, displayName = name } = (manifest as Template).body;
    const metadata = { name, annotations };
    return [{ apiVersion, kind, metadata, ...(context && { context }), displayName, description, locked: true }];
  }
  // A binding cannot be edited, so Argo CD must replace it. Pruning the role later makes Kubernetes delete the binding,
  // so each binding has a role of its own.
  const role = `retired-${createHash('sha256').update(name).digest('hex').slice(0, 16)}`;
  return [
    { apiVersion, kind: GLOBAL_ROLE.kind, metadata: { name: role, annotations }, displayName: 'Retired', description },
    {
      apiVersion,
      kind,
      metadata: { name, annotations: { ...annotations, [SYNC_OPTIONS]: REPLACING_OPTIONS.join(',') } },
      globalRoleName: role,
      groupPrincipalName: NOBODY,
    },
  ];
}
