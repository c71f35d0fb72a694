import { TOOL_TITLES } from '../model/config/gitops-tool';
import type { Estate } from '../model/objects/estate';
import type { Manifest } from '../model/objects/manifest';
import type { Persistence } from '../model/platform';
import { groupBy } from '../model/support/collections';
import { valueAt } from '../model/support/json';
import { quote } from '../model/support/text';
import { mark, marksOn } from '../platforms/common/marks';
import { keepMarkOf } from '../platforms/common/pruning';
import { SYNC_OPTIONS } from '../platforms/common/sync-options';
import { GLOBAL_BINDING } from '../platforms/rancher/kinds';
import { isAppliedByArgoCd } from './retirement';

/** Why an object stays in the cluster when it leaves Git. */
export interface NotPruned extends Persistence {
  /** What removes it, as a clause. */
  readonly advice: string;
}

/** argoproj/argo-cd, gitops-engine/pkg/sync/sync_context.go, pruneObject. */
const NEEDS_CONFIRMATION = mark('argocd', SYNC_OPTIONS, /(^|,)\s*Prune=confirm\s*(,|$)/);

/**
 * The name of the object that owns this one in the cluster. ASO sets an owner reference unless the owner is given by
 * its ID: Azure/azure-service-operator, v2/internal/reconcilers/common.go, ApplyOwnership.
 */
export function ownerNameOf({ group, body }: Manifest): string | undefined {
  const isAzure = group.endsWith('.azure.com') && !valueAt(body, '/spec/owner/armId');
  const name = isAzure ? valueAt(body, '/spec/owner/name') : undefined;
  return typeof name === 'string' ? name : undefined;
}

export function whyNotPruned(estate: Estate, manifest: Manifest): NotPruned | undefined {
  const advice = 'remove that mark and sync first';
  const kept = keepMarkOf(estate, manifest);
  if (kept)
    return { field: kept.field, reason: `${quote(kept.key)} tells ${TOOL_TITLES[kept.tool]} not to prune it`, advice };
  if (marksOn(estate, manifest, [NEEDS_CONFIRMATION]).length > 0) {
    const reason =
      'Prune=confirm makes Argo CD hold up its removal, and the rest of the sync, until a person confirms it';
    return { field: NEEDS_CONFIRMATION.field, reason, advice };
  }
  return isAppliedByArgoCd(estate, manifest) ? whyOwned(manifest) : undefined;
}

/** argoproj/argo-cd, gitops-engine/pkg/cache/cluster.go, GetManagedLiveObjs. */
function whyOwned(manifest: Manifest): NotPruned | undefined {
  const owner = ownerNameOf(manifest);
  const advice = 'delete it in the cluster once this change has synced';
  if (owner !== undefined) {
    return {
      field: '/spec/owner',
      reason: `the operator makes ${quote(owner)} its owner, and Argo CD prunes no object that has one`,
      advice: `${advice}. An owner that is given by armId avoids this`,
    };
  }
  // A global binding always has an owner, and is retired instead.
  if (!manifest.body.metadata?.ownerReferences?.length || manifest.type === GLOBAL_BINDING) return undefined;
  return { field: '/metadata/ownerReferences', reason: 'Argo CD prunes no object that has an owner', advice };
}

/** Of some removed objects, those that stay in the cluster. Kubernetes deletes an object whose owner is deleted. */
export function survivorsAmong(estate: Estate, removed: readonly Manifest[]): Map<Manifest, NotPruned> {
  const byName = groupBy(removed, ({ destination, namespace, name }) => `${destination}/${namespace}/${name}`);
  const isDeleted = (manifest: Manifest, children: readonly Manifest[]): boolean => {
    if (!whyNotPruned(estate, manifest)) return true;
    const kind = valueAt(manifest.body, '/spec/owner/kind');
    const named = byName.get(`${manifest.destination}/${manifest.namespace}/${ownerNameOf(manifest)}`) ?? [];
    const path = [...children, manifest];
    const isOwner = (each: Manifest): boolean =>
      each.group.endsWith('.azure.com') && (kind ?? each.kind) === each.kind && !path.includes(each);
    return named.some((each) => isOwner(each) && isDeleted(each, path));
  };
  const survivors = new Map<Manifest, NotPruned>();
  for (const manifest of removed) {
    const why = whyNotPruned(estate, manifest);
    if (why && !isDeleted(manifest, [])) survivors.set(manifest, why);
  }
  return survivors;
}
