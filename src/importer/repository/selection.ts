import { isDeepStrictEqual } from 'node:util';
import { differences } from '../../model/objects/differences';
import type { Estate } from '../../model/objects/estate';
import { contentOf, isBuiltIn, isChecked, keyOf, Manifest } from '../../model/objects/manifest';
import { covers } from '../../model/rules/rule-cover';
import { platformOf } from '../../platforms';
import { builtInRoleById } from '../../platforms/azure/arm/catalog';
import { whyNotAdoptable } from '../../platforms/azure/live/listed';
import { guidOf, isAzureBuiltIn } from '../../platforms/azure/live/live';
import { kubernetes } from '../../platforms/kubernetes';
import { isStockObject } from '../../platforms/kubernetes/filled-fields';
import { CLUSTER_ROLE, NAMESPACE, RBAC_GROUP, RoleFields } from '../../platforms/kubernetes/kinds';
import { stockClusterRoles } from '../../platforms/kubernetes/roles';
import { isKeptByCrossplane } from '../../platforms/live-objects';
import { builtInRoles } from '../../platforms/rancher/catalog';
import { boundRoleKey, isKubernetesBinding } from '../../platforms/rancher/generated-rbac';
import { CLUSTER, RANCHER_GROUP } from '../../platforms/rancher/kinds';
import { ownedSortOf } from '../../platforms/rancher/owned-objects';
import { belongsToSoftware } from './installed-software';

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
  // The config holds what a Cluster tells.
  if (type === CLUSTER) return 'implied';
  if (!type || platformOf(type) === kubernetes || type.category === 'data' || type.category === 'schema')
    return 'unused';
  return type.group === RANCHER_GROUP && type.category === 'identity' ? 'users' : 'resources';
}

/** A stock ClusterRole is kept if it gives more than the catalog's, as after an edit or in another Kubernetes release. */
function fateOfStockObject(manifest: Manifest<RoleFields>): Fate {
  const { rules = [], aggregationRule } = manifest.body;
  const catalogued = manifest.type === CLUSTER_ROLE ? stockClusterRoles().get(manifest.name)?.body : undefined;
  if (!catalogued) return 'implied';
  const isAsShipped = aggregationRule
    ? isDeepStrictEqual(aggregationRule, catalogued.aggregationRule)
    : covers(catalogued.rules ?? [], rules);
  return isAsShipped ? 'implied' : 'software';
}

function fateOf(estate: Estate, manifest: Manifest, leftovers: ReadonlySet<Manifest | undefined>): Fate {
  if (whyNotAdoptable(manifest)) return isChecked(manifest) ? 'not-adopted' : 'resources';
  if (!isChecked(manifest)) return fateOfPartlyRead(manifest);
  if (isAzureBuiltIn(estate, manifest))
    return builtInRoleById(guidOf(estate, manifest) ?? '') ? 'implied' : 'built-in-roles';
  if (leftovers.has(manifest)) return 'leftovers';

  const sort = ownedSortOf(estate, manifest);
  if (sort === 'built-in-role') return isAsCatalogued(estate, manifest) ? 'implied' : 'built-in-roles';
  // A copy of a generated binding would go on granting after its cause has left Git, and would hide that loss.
  if (sort === 'generated') return 'implied';
  if (sort) return manifest.name.startsWith('cattle-impersonation-') ? 'implied' : 'rancher';
  if (isKeptByCrossplane(estate, manifest)) return 'implied';
  if (manifest.body.metadata?.deletionTimestamp) return 'not-adopted';
  if (manifest.group !== RBAC_GROUP) return 'adopted';
  if (isStockObject(manifest)) return fateOfStockObject(manifest as Manifest<RoleFields>);
  if (isBuiltIn(manifest)) return 'not-adopted';
  return belongsToSoftware(estate)(manifest) ? 'software' : 'adopted';
}

/** Decides where each exported object goes. */
export function selectFates(
  estate: Estate,
  objects: readonly Manifest[],
  leftovers: ReadonlySet<Manifest | undefined>,
): Map<Manifest, Fate> {
  const fates = new Map(objects.map((manifest) => [manifest, fateOf(estate, manifest, leftovers)]));
  // What a binding grants can be told only with its role.
  const boundRoles = new Set(
    objects
      .filter((manifest) => fates.get(manifest) !== 'implied')
      .filter(isKubernetesBinding)
      .map(boundRoleKey),
  );
  for (const manifest of objects) {
    const isCatalogued = manifest.type === CLUSTER_ROLE && stockClusterRoles().has(manifest.name);
    if (fates.get(manifest) === 'implied' && boundRoles.has(keyOf(manifest)) && !isCatalogued)
      fates.set(manifest, isBuiltIn(manifest) ? 'software' : 'rancher');
  }
  return fates;
}
