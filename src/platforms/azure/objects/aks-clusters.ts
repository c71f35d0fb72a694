import { Doubt, doubtOf, mostCertain } from '../../../model/access/doubt';
import { InputError } from '../../../model/support/errors';
import { derived, Estate } from '../../../model/objects/estate';
import { isJsonObject, valueAt } from '../../../model/support/json';
import { labelOf, Manifest } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { MANAGED_CLUSTER } from '../resource-kinds';
import { reconcilePolicyOf } from './operator';
import { scopeOfObject } from './references';
import { typePathOf } from '../arm/resource-types';
import { parseScope, Scope, scopeContains } from '../arm/scopes';

export const AKS = 'Microsoft.ContainerService/managedClusters';

/** A ManagedCluster object that stands for a cluster of the config, or may. */
export interface ClusterObject {
  readonly manifest: Manifest;
  /** ASO only reads the cluster, so the manifest need not say what Azure holds. */
  readonly isObserved: boolean;
  /** Set if it may stand for another cluster of that name. */
  readonly doubt?: Doubt;
}

/** A cluster of the config that names its ID in Azure. */
export interface AksCluster {
  readonly id: string;
  readonly scope: Scope;
  readonly objects: readonly ClusterObject[];
  /** False if its manifest is in the input, and leaves Azure RBAC off. */
  readonly usesAzureRbac: boolean;
  /** The object that shows it to have no Entra ID, if one does or may. */
  readonly withoutEntra?: ClusterObject;
  /** Why Azure RBAC may be off anyway. */
  readonly doubt?: Doubt;
}

/** The field as written. AKS Automatic has Azure RBAC on without it. */
function azureRbacSetting({ body }: Manifest): unknown {
  return valueAt(body, '/spec/sku/name') === 'Automatic' || valueAt(body, '/spec/aadProfile/enableAzureRBAC');
}

/** AKS Automatic always does. The older form of the profile names two applications, and has no `managed`. */
export function usesEntra({ body }: Manifest): boolean {
  const profile = valueAt(body, '/spec/aadProfile');
  const isSet = isJsonObject(profile)
    ? Object.entries(profile).some(([key, value]) => key !== 'managed' || value)
    : Boolean(profile);
  return isSet || valueAt(body, '/spec/sku/name') === 'Automatic';
}

const managedClusters = derived((estate) =>
  estate.all(MANAGED_CLUSTER).map((manifest) => ({ manifest, scope: scopeOfObject(estate, manifest) })),
);

const scopesWithoutEntra = derived((estate) =>
  managedClusters(estate)
    .filter(({ manifest }) => !usesEntra(manifest) && reconcilePolicyOf(estate, manifest) !== 'skip')
    .map(({ scope }) => scope),
);

export function withAksLogin(estate: Estate, scope: Scope): Scope {
  const holdsOne = scopesWithoutEntra(estate).some((cluster) => scopeContains(estate.config, scope, cluster) !== 'no');
  return holdsOne ? { ...scope, holdsAksWithoutEntra: true } : scope;
}

/** A ResourceGroup object does not name its subscription, and names can repeat in another one. */
function objectsFor(estate: Estate, name: string, cluster: Scope): ClusterObject[] {
  const objects: ClusterObject[] = [];
  for (const { manifest, scope } of managedClusters(estate)) {
    const isSame = scopeContains(estate.config, cluster, scope);
    if (isSame === 'no') continue;
    const advice = "give its owner by ID, or list an export of its resource group under 'existing'";
    const text = `the input does not tell whether ${labelOf(manifest)} is cluster ${name} (${advice})`;
    objects.push({
      manifest,
      isObserved: reconcilePolicyOf(estate, manifest) === 'skip',
      doubt: isSame === 'yes' ? undefined : doubtOf('unknown-place', manifest, text),
    });
  }
  return objects;
}

function azureRbacOf(objects: readonly ClusterObject[]): Pick<AksCluster, 'usesAzureRbac' | 'doubt'> {
  const doubts: Doubt[] = [];
  for (const { manifest, isObserved, doubt } of objects) {
    const setting = azureRbacSetting(manifest);
    if (isObserved || setting === true) continue;
    if (!setting && !doubt) return { usesAzureRbac: false };
    const text = `the input does not tell whether ${labelOf(manifest)} uses Azure RBAC`;
    doubts.push(doubt ?? doubtOf('placeholder', manifest, text));
  }
  return { usesAzureRbac: true, doubt: doubts[0] };
}

export const aksClustersOf = derived((estate): AksCluster[] => {
  const linked = Object.entries(estate.config.clusters ?? {}).filter(([, { armId }]) => armId !== undefined);
  return linked.map(([name, { id, armId = '' }]) => {
    const scope = parseScope(armId);
    if (!scope || typePathOf(scope)?.join('/') !== AKS.toLowerCase()) {
      const form = `/subscriptions/GUID/resourceGroups/NAME/providers/${AKS}/NAME`;
      throw new InputError(`the armId of cluster ${quote(name)} is not that of an AKS cluster; write it as ${form}`);
    }
    const objects = objectsFor(estate, name, scope);
    const withoutEntra = mostCertain(objects.filter(({ manifest, isObserved }) => !isObserved && !usesEntra(manifest)));
    return { id, scope, objects, withoutEntra, ...azureRbacOf(objects) };
  });
});
