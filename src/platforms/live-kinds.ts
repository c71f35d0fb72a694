import type { LiveKind } from '../model/live';
import { derived, Estate } from '../model/objects/estate';
import type { Kind } from '../model/objects/kind';
import type { Manifest } from '../model/objects/manifest';
import type { Ownership } from '../model/objects/ownership';
import { memoized, once } from '../model/support/collections';
import { LIVE_RULES } from '.';

const byKind = once(
  () =>
    new Map<Kind | undefined, LiveKind>(
      LIVE_RULES.flatMap(({ kinds }) => kinds).flatMap((live) => live.kinds.map((kind) => [kind, live] as const)),
    ),
);

export function liveKindOf({ type }: Manifest): Partial<LiveKind> {
  return byKind().get(type) ?? {};
}

const ownerships = derived((estate) =>
  memoized((manifest: Manifest) => liveKindOf(manifest).ownership?.(estate, manifest)),
);

/** Whose object it is, and how sure that is. Undefined for one that a person or another tool made. */
export function ownershipOf(estate: Estate, manifest: Manifest): Ownership | undefined {
  return manifest.origin ? undefined : ownerships(estate)(manifest);
}

/** Whether a platform seems to have made an object from others, and to remove it with them. */
export function isGenerated(estate: Estate, manifest: Manifest): boolean {
  return ownershipOf(estate, manifest)?.sort === 'generated';
}

/** Whether a live binding is shown to be one that a platform makes for itself, or is on record as part of its software. */
export function servesPlatform(estate: Estate, binding: Manifest): boolean {
  const ownership = binding.exists ? ownershipOf(estate, binding) : undefined;
  if (!ownership?.isForPlatform) return false;
  return ownership.verdict === 'derived' || (ownership.verdict === 'claimed' && binding.source === 'existing');
}

/** The managed resource of this estate that makes or adopts an object. */
export function resourceKeeping(estate: Estate, manifest: Manifest): Manifest | undefined {
  return LIVE_RULES.map((rules) => rules.resourceKeeping?.(estate, manifest)).find(Boolean);
}
