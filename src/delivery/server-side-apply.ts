import { derived, Estate } from '../model/objects/estate';
import type { Kind } from '../model/objects/kind';
import { isBuiltIn, keyOf, Manifest } from '../model/objects/manifest';
import { isJsonObject, JsonObject, pointer, segmentsOf, valueAt } from '../model/support/json';
import { KINDS, platformOf } from '../platforms';
import { syncOptionsOf } from '../platforms/common/sync-options';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, isNamespace, ROLE, ROLE_BINDING } from '../platforms/kubernetes/kinds';
import { labelsBearOnAccess } from '../platforms/kubernetes/roles';
import { GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from '../platforms/rancher/kinds';
import { PROJECT_ANNOTATION } from '../platforms/rancher/namespaces';

// Server-side apply does not remove a field that another manager also owns, as the maker of an adopted object does.
// It does overwrite one. So a field that grants is written as empty, and not left out.

type Empty = readonly [] | false;

const ALWAYS_WRITTEN = new Map<Kind | undefined, Readonly<Record<string, Empty>>>([
  [
    ROLE_TEMPLATE,
    { rules: [], roleTemplateNames: [], external: false, clusterCreatorDefault: false, projectCreatorDefault: false },
  ],
  [GLOBAL_ROLE, { rules: [], inheritedClusterRoles: [], newUserDefault: false }],
  [ROLE, { rules: [] }],
  [CLUSTER_ROLE, { rules: [] }],
  [ROLE_BINDING, { subjects: [] }],
  [CLUSTER_ROLE_BINDING, { subjects: [] }],
]);

const FLEET_WORKSPACES = '/inheritedFleetWorkspacePermissions';

const builtInKeys = derived((estate) => {
  const builtIns = KINDS.flatMap((type) => platformOf(type)?.builtIns?.(estate, type) ?? []);
  return new Set(builtIns.map((each) => keyOf({ ...each, destination: '' })));
});

/** A manifest with the name of a built-in only adjusts it, and the fields that it leaves out must stay. */
function adjustsBuiltIn(estate: Estate, manifest: Manifest): boolean {
  return isBuiltIn(manifest) || builtInKeys(estate).has(keyOf({ ...manifest, destination: '' }));
}

export function usesServerSideApply({ settings: { tool } }: Estate, manifest: Manifest): boolean {
  return tool === 'flux' || (tool === 'argocd' && syncOptionsOf(manifest).includes('ServerSideApply=true'));
}

/** The lists of rules inside maps. Each has an owner of its own, so it can be emptied only by one who knows its key. */
function nestedListsOf({ type, body }: Manifest): string[] {
  if (type !== GLOBAL_ROLE) return [];
  const keyed = ['namespacedRules', 'inheritedNamespacedRules'].flatMap((map) =>
    Object.keys(valueAt(body, pointer(map)) ?? {}).map((key) => pointer(map, key)),
  );
  return [...keyed, `${FLEET_WORKSPACES}/resourceRules`].filter((field) => Array.isArray(valueAt(body, field)));
}

/** The fields that grant, and that the API server or Rancher's webhook does not admit as empty. */
function fieldsWithNoEmptyForm(estate: Estate, manifest: Manifest): string[] {
  if (manifest.type === ROLE_TEMPLATE) return ['/externalRules'];
  if (manifest.type === GLOBAL_ROLE) return [`${FLEET_WORKSPACES}/workspaceVerbs`];
  if (isNamespace(manifest)) return [pointer('metadata', 'annotations', PROJECT_ANNOTATION)];
  if (manifest.type !== CLUSTER_ROLE) return [];
  const labels = Object.keys(manifest.body.metadata?.labels ?? {});
  const selected = labels.filter((key) => labelsBearOnAccess(estate, manifest, [key]));
  return ['/aggregationRule', ...selected.map((key) => pointer('metadata', 'labels', key))];
}

/** The empty values that are always written. An aggregated role's rules belong to the controller. */
function emptyValuesOf(estate: Estate, manifest: Manifest): Readonly<Record<string, Empty>> {
  const values = ALWAYS_WRITTEN.get(manifest.type);
  return !values || adjustsBuiltIn(estate, manifest) || valueAt(manifest.body, '/aggregationRule') ? {} : values;
}

/**
 * An object's JSON, with each field that grants and that it leaves out written as empty.
 * @param earlier The version that is applied now, if that is known.
 */
export function withEmptyFields(estate: Estate, manifest: Manifest, json: JsonObject, earlier?: Manifest): JsonObject {
  const result = { ...json };
  for (const [key, empty] of Object.entries(emptyValuesOf(estate, manifest))) result[key] ??= empty && [];
  for (const field of earlier && !adjustsBuiltIn(estate, manifest) ? nestedListsOf(earlier) : []) {
    const [map, key] = segmentsOf(field);
    if (!valueAt(result, field)) result[map] = { ...(isJsonObject(result[map]) && result[map]), [key]: [] };
  }
  return result;
}

/** The fields that grant in one version of an object, and that applying some JSON would leave as they are. */
export function fieldsLeftOut(estate: Estate, earlier: Manifest, json: JsonObject): string[] {
  if (adjustsBuiltIn(estate, earlier)) return [];
  // The controller overwrites the rules of a role that becomes an aggregated one.
  const topLevel = json.aggregationRule ? [] : Object.keys(emptyValuesOf(estate, earlier)).map((key) => pointer(key));
  return [...topLevel, ...nestedListsOf(earlier), ...fieldsWithNoEmptyForm(estate, earlier)].filter((field) => {
    const was = valueAt(earlier.body, field);
    const grants = Array.isArray(was) ? was.length > 0 : Boolean(was);
    return grants && (valueAt(json, field) ?? undefined) === undefined;
  });
}

/** Observed on 2.15.0: Rancher's `usedLimit` keeps the quota alive, and the webhook refuses it without limits. */
export function removesQuota(before: Manifest, after: Manifest): boolean {
  const hasQuota = ({ body }: Manifest): boolean =>
    Object.keys(valueAt(body, '/spec/resourceQuota/limit') ?? {}).length > 0;
  return before.type === PROJECT && hasQuota(before) && !hasQuota(after);
}

/** The command that removes a project's quota in Rancher's cluster. */
export function quotaRemovalCommand({ name, namespace }: Manifest): string {
  const patch = JSON.stringify({ spec: { resourceQuota: null, namespaceDefaultResourceQuota: null } });
  return `kubectl patch projects.management.cattle.io ${name} --namespace ${namespace} --type merge --patch '${patch}'`;
}
