import { groupBy } from '../../model/support/collections';
import type { LiveRules, NativeMatch } from '../../model/live';
import { differences } from '../../model/objects/differences';
import { derived, Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import { annotationOf, keyOf, Manifest, written } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { duplicateKeys } from '../rancher/duplicates';
import { Binding, BINDING_KINDS, GLOBAL_ROLE, ROLE_TEMPLATE } from '../rancher/kinds';
import { seemsGenerated } from '../rancher/ownership/marks';
import { isUnassignedId } from '../rancher/role-ids';
import { EXTERNAL_NAME } from './kinds';

const ROLE_FIELDS = [
  'displayName',
  'context',
  'rules',
  'externalRules',
  'roleTemplateNames',
  'inheritedClusterRoles',
  'external',
  'locked',
  'newUserDefault',
  'clusterCreatorDefault',
  'projectCreatorDefault',
];

const BINDING_FIELDS = [
  'roleTemplateName',
  'globalRoleName',
  'clusterName',
  'projectName',
  'userName',
  'userPrincipalName',
  'groupName',
  'groupPrincipalName',
];

const viewsOf = derived((estate) => estate.manifests.filter(({ origin }) => origin));
const viewsByNativeKey = derived((estate) => new Map(viewsOf(estate).map((view) => [nativeKeyOf(view), view])));

/** Rancher names a binding that its resource does not name. The external name then ends with that name. */
function nativeKeyOf(view: Manifest): string {
  const externalName = annotationOf(written(view).manifest, EXTERNAL_NAME);
  const isNamedByRancher = externalName && !isRole(view) && isUnassignedId(view.name);
  return keyOf(isNamedByRancher ? { ...view, name: externalName.replace(/^.*:/, '') } : view);
}

/** The managed resource of this estate that makes or adopts a Rancher object. */
function resourceKeeping(estate: Estate, native: Manifest): Manifest | undefined {
  return viewsByNativeKey(estate).get(keyOf(native))?.origin?.manifest;
}

function isRole({ type }: Manifest): boolean {
  return type === ROLE_TEMPLATE || type === GLOBAL_ROLE;
}

/** The fields that decide access, with each role's stand-in replaced by the ID that Rancher gave it. */
function fieldsOf(manifest: Manifest, ids: ReadonlyMap<unknown, string> = new Map()): JsonObject {
  const body = manifest.body as JsonObject;
  const withIds = (value: unknown): unknown => (Array.isArray(value) ? value.map(withIds) : (ids.get(value) ?? value));
  return Object.fromEntries((isRole(manifest) ? ROLE_FIELDS : BINDING_FIELDS).map((key) => [key, withIds(body[key])]));
}

/** Rancher chooses a role's ID, so without the exported resource only the display name or the grant tells which it is. */
function contentKeyOf(manifest: Manifest, fields: JsonObject): string {
  if (isRole(manifest)) return `${manifest.kind} ${fields.displayName}`;
  return `${manifest.kind} ${duplicateKeys({ ...manifest, body: fields } as Binding)[0]?.key}`;
}

function isKnown(value: unknown): boolean {
  return typeof value !== 'string' || !(hasPlaceholder(value) || isUnassignedId(value));
}

/**
 * Compares what Git's managed resources ask for with what Rancher holds. The provider does not undo every change that
 * is made in Rancher, so an unchanged resource does not prove an unchanged role.
 */
function matchNatives(
  git: Estate,
  live: Estate,
  allExported: readonly Manifest[],
  inGit: ReadonlySet<Manifest>,
): NativeMatch[] {
  const views = viewsOf(git).filter((view) => written(view).manifest.source === 'input');
  if (views.length === 0) return [];
  const exported = allExported.filter(
    (each) => isRole(each) || (BINDING_KINDS.some((kind) => kind === each.type) && !seemsGenerated(each)),
  );
  const liveViews = new Map(viewsOf(live).map((view) => [keyOf(written(view).manifest), view]));
  const byKey = new Map(exported.map((native) => [keyOf(native), native]));
  const unclaimed = exported.filter((native) => !inGit.has(native) && !resourceKeeping(live, native));
  const byContent = groupBy(unclaimed, (native) => contentKeyOf(native, fieldsOf(native)));
  const exportedTypes = new Set(exported.map(({ type }) => type));
  const ids = new Map<unknown, string>();

  // Roles come first, since a binding is recognised by its role's ID.
  const pairs = [...views.filter(isRole), ...views.filter((view) => !isRole(view))].map((view) => {
    const resource = written(view).manifest;
    const liveView = liveViews.get(keyOf(resource));
    const named = liveView ?? view;
    const native =
      byKey.get(nativeKeyOf(named)) ??
      (isUnassignedId(named.name) ? byContent.get(contentKeyOf(view, fieldsOf(view, ids)))?.shift() : undefined);
    if (isRole(view)) ids.set(view.name, (native ?? named).name);
    return { view, resource, liveView, native };
  });

  return pairs.map(({ view, resource, liveView, native }) => {
    const fields = fieldsOf(view, ids);
    const isStated = view.isManaged && !view.origin?.unknownRules;
    const changes = [native, liveView]
      .filter((each) => each !== undefined)
      .map((each) => ({
        live: written(each).manifest,
        differences: differences(fields, fieldsOf(each, ids), !isRole(view)),
      }));
    // With several provider configs, the object may be in another Rancher than the exported one.
    const isExpected = exportedTypes.has(view.type) && !view.origin?.installation;
    return {
      resource,
      liveResource: liveView && written(liveView).manifest,
      native,
      changed: isStated ? changes.find((each) => each.differences.length > 0) : undefined,
      isMissing: !native && isExpected && Object.values(fields).every(isKnown),
    };
  });
}

export const LIVE_IN_CROSSPLANE: LiveRules = { kinds: [], resourceKeeping, matchNatives };
