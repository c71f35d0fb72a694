import type { Estate } from '../../model/objects/estate';
import type { ToolName } from '../../model/config/gitops-tool';
import type { Manifest } from '../../model/objects/manifest';
import { ARGOCD_HOOK, HELM_HOOK, isLastingArgoCdHook, isLastingHelmHook } from './hooks';
import { fluxMarks, mark, Mark, marksOn } from './marks';
import { SYNC_OPTIONS } from './sync-options';

/** It makes one tool leave an object in the cluster when it leaves Git. */
export interface KeepMark extends Mark {
  readonly tool: ToolName;
}

export const KEEP_MARKS: readonly KeepMark[] = [
  // argoproj/argo-cd, gitops-engine/pkg/sync/sync_context.go, pruneObject.
  mark('argocd', SYNC_OPTIONS, /(^|,)\s*Prune=false\s*(,|$)/),
  ...fluxMarks('prune', /^disabled$/i),
  ...fluxMarks('reconcile', /^disabled$/i),
  ...fluxMarks('ssa', /^ignore$/i),
  // helm/helm, pkg/kube/client.go, update.
  mark('fleet', 'helm.sh/resource-policy', /^keep$/),
  mark('fleet', HELM_HOOK, isLastingHelmHook),
  ...[ARGOCD_HOOK, HELM_HOOK].map((key) => mark('argocd', key, isLastingArgoCdHook)),
];

export function keepMarkOf(estate: Estate, manifest: Manifest): KeepMark | undefined {
  return marksOn(estate, manifest, KEEP_MARKS)[0];
}
