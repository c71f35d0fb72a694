import { differences } from '../../model/objects/differences';
import type { Estate } from '../../model/objects/estate';
import { contentOf, isChecked, Manifest } from '../../model/objects/manifest';
import type { Ownership } from '../../model/objects/ownership';
import { platformOf } from '../../platforms';
import { builtInRoleById } from '../../platforms/azure/arm/catalog';
import { whyNotAdoptable } from '../../platforms/azure/live/listed';
import { guidOf, isAzureObject } from '../../platforms/azure/live/live';
import { kubernetes } from '../../platforms/kubernetes';
import { NAMESPACE, RBAC_GROUP } from '../../platforms/kubernetes/kinds';
import { isKubernetesBinding, rolesBehind } from '../../platforms/kubernetes/ownership/uses';
import { ownershipOf, resourceKeeping } from '../../platforms/live-kinds';
import { builtInRoles } from '../../platforms/rancher/catalog';
import { CLUSTER, FEATURE, RANCHER_GROUP } from '../../platforms/rancher/kinds';

/** The files under `existing`, by name, each with the sentence at its top. */
export const EXISTING_FILES = {
  rancher: 'Rancher made these and owns them.',
  'built-in-roles': 'Built-in roles that the catalog of cdk8s-rbac lacks, or has in another form.',
  users: 'Users, and their groups at their last login.',
  namespaces: 'The project that each namespace is in.',
  software: 'RBAC that came with Kubernetes or with installed software.',
  leftovers:
    'Rancher generated these, and nothing explains them now. Delete them from the cluster, and then this file.',
  resources: 'Objects that roles and bindings refer to.',
  'not-adopted': 'These are live, and Git cannot own them as they are.',
  'live-copies': 'Git owns these too. Rancher would refuse them as new objects, so these copies say that they exist.',
} as const;

export type ExistingFile = keyof typeof EXISTING_FILES;

/**
 * Where an exported object goes: into the app, into a file under `existing`, or nowhere. `implied` is for one that
 * follows from others or from a catalog, and `unused` for one that says nothing of access.
 */
export type Fate = 'adopted' | ExistingFile | 'implied' | 'unused';

/** Whether the catalog of an estate's Rancher release has this built-in role just as it is exported. */
export function isAsCatalogued({ config }: Pick<Estate, 'config'>, role: Manifest): boolean {
  const catalogued = role.type && builtInRoles(role.type, config).get(role.name);
  const decisive = (each: Manifest): object => ({
    ...contentOf(each),
    description: undefined,
    administrative: undefined,
  });
  return catalogued !== undefined && differences(decisive(catalogued), decisive(role)).length === 0;
}

/** An object that is only read in part is never adopted. It is kept if answers depend on it. */
function fateOfPartlyRead({ type }: Manifest): Fate {
  if (type === NAMESPACE) return 'namespaces';
  // The config holds what a Cluster or a Feature tells.
  if (type === CLUSTER || type === FEATURE) return 'implied';
  if (!type || platformOf(type) === kubernetes || type.category === 'data' || type.category === 'schema')
    return 'unused';
  return type.group === RANCHER_GROUP && type.category === 'identity' ? 'users' : 'resources';
}

/** A built-in object is kept unless a catalog says just the same. */
function fateOfBuiltIn(estate: Estate, manifest: Manifest, { verdict }: Ownership): Fate {
  if (manifest.group === RBAC_GROUP) return verdict === 'derived' ? 'implied' : 'software';
  const isCatalogued = isAzureObject(manifest)
    ? builtInRoleById(guidOf(estate, manifest) ?? '')
    : isAsCatalogued(estate, manifest);
  return isCatalogued ? 'implied' : 'built-in-roles';
}

/** Where one exported object goes, whatever refers to it. */
function fateOf(estate: Estate, manifest: Manifest): Fate {
  if (whyNotAdoptable(manifest)) return isChecked(manifest) ? 'not-adopted' : 'resources';
  if (!isChecked(manifest)) return fateOfPartlyRead(manifest);
  const ownership = ownershipOf(estate, manifest);
  if (!ownership) {
    if (resourceKeeping(estate, manifest)) return 'implied';
    return manifest.body.metadata?.deletionTimestamp ? 'not-adopted' : 'adopted';
  }
  const { sort, verdict } = ownership;
  if (verdict === 'leftover') return 'leftovers';
  if (sort === 'built-in') return fateOfBuiltIn(estate, manifest, ownership);
  // A copy of a generated binding would go on granting after its cause has left Git, and would hide that loss.
  if (sort === 'generated' && verdict === 'derived') return 'implied';
  return sort === 'software' ? 'software' : 'rancher';
}

/** Decides where each exported object goes. */
export function selectFates(estate: Estate, objects: readonly Manifest[]): Map<Manifest, Fate> {
  const fates = new Map(objects.map((manifest) => [manifest, fateOf(estate, manifest)]));
  // What a binding grants can be told only with its roles.
  const bindings = objects.filter((manifest) => isKubernetesBinding(manifest) && fates.get(manifest) !== 'implied');
  for (const role of bindings.flatMap((binding) => rolesBehind(estate, binding)))
    if (fates.get(role) === 'implied' && ownershipOf(estate, role)?.sort === 'generated') fates.set(role, 'rancher');
  return fates;
}
