import type { ChangeCheck } from '../../model/objects/change';
import type { Estate } from '../../model/objects/estate';
import { TOOL_TITLES, ToolName } from '../../model/config/gitops-tool';
import { Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { quote } from '../../model/support/text';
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

export const BINDING_SURVIVES_PRUNING: ChangeCheck = {
  id: 'binding-survives-pruning',
  effect: 'ineffective',
  summary: 'A removed binding is marked to survive pruning, so its grant stays in effect.',
  remedy: 'Remove the mark and sync that first. To hand the binding over, move its manifest to an `existing` folder.',
  keeps: () => true,
  compare(change, report) {
    for (const binding of change.removed()) {
      const found = binding.type?.stage === Stage.BINDINGS ? keepMarkOf(change.before, binding) : undefined;
      if (!found) continue;
      report(
        binding,
        found.field,
        `${quote(found.key)} tells ${TOOL_TITLES[found.tool]} not to prune it, so removing it revokes nothing; remove that mark and sync first, or delete the binding in the cluster`,
      );
    }
  },
};
