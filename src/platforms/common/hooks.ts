import { annotationOf, Manifest } from '../../model/objects/manifest';

// A hook is applied apart from the other objects, and is never pruned. Only its delete policy removes it.

export const ARGOCD_HOOK = 'argocd.argoproj.io/hook';
export const HELM_HOOK = 'helm.sh/hook';

function lists(manifest: Manifest, key: string, item: RegExp): boolean {
  return (annotationOf(manifest, key)?.split(',') ?? []).some((each) => item.test(each.trim()));
}

function isDeletedByHelmPolicy(manifest: Manifest): boolean {
  return lists(manifest, `${HELM_HOOK}-delete-policy`, /^hook-succeeded$/i);
}

/** helm/helm, pkg/action/hooks.go. */
export function isLastingHelmHook(manifest: Manifest): boolean {
  return lists(manifest, HELM_HOOK, /^(pre|post)-(install|upgrade|rollback)$/i) && !isDeletedByHelmPolicy(manifest);
}

/** argoproj/argo-cd, gitops-engine/pkg/sync/hook. It reads Helm's annotation where its own is absent. */
export function isLastingArgoCdHook(manifest: Manifest): boolean {
  // Some releases end a failed sync without applying the delete policy.
  if (lists(manifest, ARGOCD_HOOK, /^SyncFail$/)) return true;
  const runsAtSync =
    annotationOf(manifest, ARGOCD_HOOK) === undefined
      ? lists(manifest, HELM_HOOK, /^(pre|post)-(install|upgrade)$/)
      : lists(manifest, ARGOCD_HOOK, /^(Pre|Post)?Sync$/);
  const isDeleted =
    lists(manifest, `${ARGOCD_HOOK}-delete-policy`, /^HookSucceeded$/) || isDeletedByHelmPolicy(manifest);
  return runsAtSync && !isDeleted;
}
