import type { Gap } from '../../model/access/gap';
import { gapsFrom } from '../../model/access/gap';
import type { Change } from '../../model/objects/change';
import { Check, CONFIG } from '../../model/findings/check';
import { Estate } from '../../model/objects/estate';
import { keyOf, Manifest, mention, written } from '../../model/objects/manifest';
import { PLATFORM_CHECKS, PLATFORMS } from '../../platforms';
import { grantsOutlastingExpiry } from '../expiry';

/** Edits that leave the rows of the access table as they are, and may give more access anyway. */
export function latentGains(change: Change): Gap[] {
  return gapsFrom('latent', [
    ...admittedOnlyNow(change),
    ...outlastingTheirExpiry(change),
    ...PLATFORMS.flatMap((platform) => platform.changesNotAnalysed?.(change) ?? []),
  ]);
}

/** The objects in Git that a check would stop from being created, by their keys. An export shows that one was. */
function refusedAtCreation(estate: Estate, check: Check): Set<string> {
  const keys = new Set<string>();
  check.run(estate, (subject) => {
    if (subject === CONFIG) return;
    const { manifest } = written(subject);
    const isExported = Boolean(manifest.body.metadata?.uid) || manifest.live?.source === 'existing';
    if (manifest.isManaged && !isExported) keys.add(keyOf(manifest));
  });
  return keys;
}

/** The old side is taken to be applied. But a binding of a locked template, for example, may never have been created. */
function admittedOnlyNow(change: Change): string[] {
  const sentences: string[] = [];
  for (const check of PLATFORM_CHECKS) {
    if (!check.onCreateOnly || !(check.putsAccessInDoubt ?? check.effect === 'refused')) continue;
    if (change.before.config.disabledChecks?.includes(check.id)) continue;
    const refusedBefore = refusedAtCreation(change.before, check);
    if (refusedBefore.size === 0) continue;
    const refusedAfter = refusedAtCreation(change.after, check);
    const isFreed = (manifest: Manifest): boolean =>
      refusedBefore.has(keyOf(manifest)) && !refusedAfter.has(keyOf(manifest)) && manifest.live?.source !== 'existing';
    const kept = change.kept().map(({ after }) => after);
    for (const manifest of kept.filter(isFreed))
      sentences.push(
        `${mention(manifest)} may take effect only now, since it could not be created before (${check.id})`,
      );
  }
  return sentences;
}

function outlastingTheirExpiry(change: Change): string[] {
  const known = new Set(grantsOutlastingExpiry(change.before).map(({ manifest }) => keyOf(manifest)));
  return grantsOutlastingExpiry(change.after)
    .filter(({ manifest }) => manifest.isManaged && !known.has(keyOf(manifest)))
    .map(({ manifest, reason }) => `${mention(manifest)} will outlast its expiry, since ${reason}`);
}
