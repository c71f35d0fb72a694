import type { AccessTable } from '../model/access/access';
import { LOCAL_CLUSTER } from '../model/objects/annotations';
import { Difference, differences } from '../model/objects/differences';
import type { AnyDomain, Excess } from '../model/access/domain';
import type { Estate } from '../model/objects/estate';
import type { Grant, Right } from '../model/access/grant';
import { JsonObject, own, pointer, valueAt } from '../model/support/json';
import { contentOf, isBuiltIn, keyOf, Manifest } from '../model/objects/manifest';
import { couldBecome } from '../model/support/text';
import {
  azureDifferences,
  azureGrantKeyOf,
  azureListingsOf,
  guidOf,
  isAzureBuiltIn,
  isAzureObject,
} from './azure/live/live';
import { KUBERNETES } from './clusters/domain';
import { matchNatives, type NativeMatch, resourceKeeping } from './crossplane/live';
import { isAddedByServer, isOwnerMarker } from './common/added-metadata';
import { PRUNE_LAST, SKIP_DRY_RUN, SYNC_OPTIONS, syncOptionsOf } from './common/sync-options';
import { comparableRbac, isStockObject, widenedStockRole, withoutAggregatedRules } from './kubernetes/filled-fields';
import { CLUSTER_ROLE, isNamespace, RBAC_GROUP } from './kubernetes/kinds';
import { duplicateKeys } from './rancher/duplicates';
import { adjustableFieldsOf, expectedBuiltIn } from './rancher/filled-fields';
import { isGeneratedBinding, isKubernetesBinding } from './rancher/generated-rbac';
import { Binding, BINDING_KINDS, PROJECT, RANCHER_GROUP, RANCHER_KINDS } from './rancher/kinds';
import { leftoversIn } from './rancher/leftovers';
import { locationsOf } from './rancher/locations';
import { PROJECT_ANNOTATION } from './rancher/namespaces';
import { ownedSortOf } from './rancher/owned-objects';
import { clusterName } from './rancher/places';

// What the platforms know about live objects, for `drift`.

export { azureNotCompared as otherAccessNotCompared } from './azure/live/live';
export { clusterName, isGeneratedBinding, isNamespace, withoutAggregatedRules };

/** Whether Rancher, Kubernetes or Azure made the object by itself. */
export function isPlatformOwned(estate: Estate, manifest: Manifest): boolean {
  if (isAzureObject(manifest)) return isAzureBuiltIn(estate, manifest);
  return (manifest.group === RBAC_GROUP && isStockObject(manifest)) || ownedSortOf(estate, manifest) !== undefined;
}

/** Whether a managed resource of this estate makes or adopts the native object. */
export function isKeptByCrossplane(estate: Estate, manifest: Manifest): boolean {
  return resourceKeeping(estate, manifest) !== undefined;
}

/** Pairs Git's managed resources with the Rancher objects among these exports. */
export function matchCrossplane(
  git: Estate,
  live: Estate,
  exported: readonly Manifest[],
  inGit: ReadonlySet<Manifest>,
): NativeMatch[] {
  const natives = exported.filter((each) => RANCHER_KINDS.some((kind) => kind === each.type && kind !== PROJECT));
  return matchNatives(
    git,
    live,
    natives.filter((each) => !isGeneratedBinding(each)),
    inGit,
  );
}

/** The object without which this one would not exist: its managed resource, or the project of a creator's binding. */
export function causeOf(estate: Estate, manifest: Manifest): Manifest | undefined {
  const [cluster, project] = (manifest as Binding).body.projectName?.split?.(':') ?? [];
  if (project && ownedSortOf(estate, manifest) === 'creator-binding') return estate.find(PROJECT, project, cluster);
  return resourceKeeping(estate, manifest);
}

/** Without any of Rancher's own objects, every generated binding would look like a leftover. */
export function hasRancherObjects(estate: Estate): boolean {
  return RANCHER_KINDS.some((type) => estate.all(type).length > 0);
}

/** The kinds of Rancher binding of which an estate has no export. A binding of such a kind might explain a leftover. */
export function absentBindingKinds(estate: Estate): string[] {
  return BINDING_KINDS.filter((type) => !estate.all(type).some(({ body }) => body.metadata?.uid)).map(
    ({ kind }) => kind,
  );
}

/** The downstream clusters that an estate knows, and of which these objects hold no Kubernetes binding. */
export function clustersWithoutBindings(estate: Estate, objects: readonly Manifest[]): string[] {
  const shown = new Set([LOCAL_CLUSTER, ...objects.filter(isKubernetesBinding).map(({ destination }) => destination)]);
  return [...locationsOf(estate).clusters.keys()].filter((id) => id && !shown.has(id));
}

/** The exports that hold such an object, in words, the narrowest first. One export is made by one command. */
export function exportsHolding(estate: Estate, manifest: Manifest): string[] {
  if (isAzureObject(manifest)) return azureListingsOf(estate, manifest);
  const { type, group, kind, destination } = manifest;
  if (RANCHER_KINDS.some((each) => each === type)) return ["Rancher's roles, projects and bindings"];
  const cluster = `cluster ${clusterName(estate, destination)}`;
  if (type && group === RBAC_GROUP) return [`the Kubernetes RBAC of ${cluster}`];
  return [`the ${group ? `${kind}.${group}` : kind} objects of ${cluster}`];
}

/** Equal for two bindings or assignments that give the same subject the same role in the same place. */
export function grantKeyOf(estate: Estate, manifest: Manifest): string | undefined {
  if (isAzureObject(manifest)) return azureGrantKeyOf(estate, manifest);
  return BINDING_KINDS.some((kind) => kind === manifest.type) ? duplicateKeys(manifest as Binding)[0]?.key : undefined;
}

/** Every key by which a manifest may know this live object. */
export function keysOfLive(estate: Estate, manifest: Manifest): string[] {
  const keys = [keyOf(manifest), keyOf({ ...manifest, namespace: undefined })];
  if (!isAzureObject(manifest)) return keys;
  const { kind } = manifest;
  return [...keys, `${kind} ${guidOf(estate, manifest)}`, `${kind} grant ${azureGrantKeyOf(estate, manifest)}`];
}

/** The keys of the live object that a manifest describes, the surest first. */
export function keysOfWanted(estate: Estate, manifest: Manifest): string[] {
  if (!isAzureObject(manifest)) return [keyOf(manifest)];
  const [guid, grant] = [guidOf(estate, manifest), azureGrantKeyOf(estate, manifest)];
  if (guid !== undefined) return [`${manifest.kind} ${guid}`];
  return [keyOf(manifest), ...(grant === undefined ? [] : [`${manifest.kind} grant ${grant}`])];
}

/** For Azure, the name by which people find the object there. */
export function cloudNameOf(estate: Estate, manifest: Manifest): string | undefined {
  return isAzureObject(manifest) ? guidOf(estate, manifest) : undefined;
}

/** The options that `publish` adds only order a sync, and an adopted object gets them with its first one. */
function hasSyncOptionsOf(wanted: Manifest, live: Manifest): boolean {
  const satisfied = [PRUNE_LAST, SKIP_DRY_RUN, ...syncOptionsOf(live)];
  return syncOptionsOf(wanted).every((option) => satisfied.includes(option));
}

/** Many tools add labels and annotations. One that only the live object has is drift if it decides access. */
function metadataDifferences(wanted: Manifest, live: Manifest): Difference[] {
  const found: Difference[] = [];
  for (const section of ['labels', 'annotations'] as const) {
    const [one, other] = [wanted, live].map(({ body }): JsonObject => ({ ...body.metadata?.[section] }));
    for (const key of Object.keys({ ...one, ...other })) {
      const [wantedValue, liveValue] = [own(one, key), own(other, key)];
      const decidesAccess =
        section === 'labels' ? live.type === CLUSTER_ROLE && key.includes('aggregate') : key === PROJECT_ANNOTATION;
      if (wantedValue === liveValue || (wantedValue === undefined && !decidesAccess)) continue;
      if (key.startsWith('cdk8s-rbac/') || isAddedByServer(key) || isOwnerMarker(key, wantedValue)) continue;
      if (key === SYNC_OPTIONS && hasSyncOptionsOf(wanted, live)) continue;
      if (liveValue !== undefined && couldBecome(String(wantedValue), String(liveValue))) continue;
      found.push({ field: pointer('metadata', section, key), wanted: wantedValue, live: liveValue });
    }
  }
  return found;
}

function contentDifferences(wanted: Manifest, live: Manifest): Difference[] {
  if (wanted.type && wanted.group === RBAC_GROUP)
    return differences(comparableRbac({ ...wanted, namespace: live.namespace }), comparableRbac(live));
  const { apiVersion, ...content } = contentOf(wanted);
  const isRanchers = RANCHER_KINDS.some((kind) => kind === wanted.type);
  if (isRanchers && isBuiltIn(live)) return differences(adjustableFieldsOf(wanted), adjustableFieldsOf(live));
  return differences(
    content,
    { ...(live.type?.withoutFilledFields?.(contentOf(live), content) ?? contentOf(live)), apiVersion: undefined },
    !isRanchers,
  );
}

/** The fields in which a live object departs from its manifest, less those that servers fill in. */
export function differencesOf(git: Estate, wanted: Manifest, estate: Estate, live: Manifest): Difference[] {
  if (isAzureObject(wanted)) return azureDifferences(git, wanted, estate, live);
  return [...contentDifferences(wanted, live), ...metadataDifferences(wanted, live)];
}

/** Of a namespace that Git does not own, only its project bears on access. */
export function projectDifferences(listed: Manifest, live: Manifest): Difference[] {
  const field = pointer('metadata', 'annotations', PROJECT_ANNOTATION);
  return differences(valueAt(listed.body, field), valueAt(live.body, field), false, field);
}

/** For a live built-in role whose settings are not the expected ones: the expected role, and how they differ. */
export function changedBuiltIn(
  git: Estate,
  live: Manifest,
): { wanted: Manifest; differences: Difference[] } | undefined {
  if (live.type === CLUSTER_ROLE) return widenedStockRole(git, live);
  const wanted = live.group === RANCHER_GROUP && isBuiltIn(live) ? expectedBuiltIn(git, live) : undefined;
  const found = wanted ? differences(adjustableFieldsOf(wanted), adjustableFieldsOf(live)) : [];
  return wanted && found.length > 0 ? { wanted, differences: found } : undefined;
}

/** Grants of generated bindings that go beyond what the platform's own objects explain. */
export interface GeneratedSurplus {
  readonly domain: AnyDomain;
  readonly surplus: readonly { grant: Grant; excess: readonly Excess<Right, object>[]; held: Grant[] }[];
  readonly undecided: readonly Grant[];
}

export function generatedSurplus(table: AccessTable): GeneratedSurplus {
  return { domain: KUBERNETES, ...leftoversIn(table) };
}
