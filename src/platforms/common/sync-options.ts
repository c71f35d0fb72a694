import { annotationOf, Manifest } from '../../model/objects/manifest';

// Argo CD's options for one object.

export const SYNC_OPTIONS = 'argocd.argoproj.io/sync-options';
export const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';

/** Far apart, so that a new level of inheritance changes no other object's wave. */
export const WAVES_PER_STAGE = 1000;

/** `publish` adds these, so a live object has them although its source does not. */
export const PRUNE_LAST = 'PruneLast=true';
export const SKIP_DRY_RUN = 'SkipDryRunOnMissingResource=true';

/** With these, a sync writes the whole object anew. That clears fields that Rancher fills in, so it is refused. */
export const REPLACING_OPTIONS: readonly string[] = ['Replace=true', 'Force=true'];

export function syncOptionsOf(manifest: Manifest): string[] {
  return (annotationOf(manifest, SYNC_OPTIONS)?.split(',') ?? []).map((option) => option.trim()).filter(Boolean);
}
