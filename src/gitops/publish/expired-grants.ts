import { whyNotPruned } from '../../delivery/not-pruned';
import { Annotation } from '../../model/objects/annotations';
import type { Estate } from '../../model/objects/estate';
import { endOf } from '../../model/objects/expiry';
import { Stage } from '../../model/objects/kind';
import { annotationOf, Manifest, mention } from '../../model/objects/manifest';

export function isExpiredGrant(manifest: Manifest, now: number): boolean {
  return manifest.type?.stage === Stage.BINDINGS && endOf(annotationOf(manifest, Annotation.EXPIRES)) < now;
}

/** Which expired grants are left out. */
export interface Expiries {
  readonly dropped: readonly Manifest[];
  /** A sentence for each that has to stay. */
  readonly stuck: readonly string[];
}

/**
 * One grant that cannot go keeps no other alive.
 * @param isPublished Whether the folder holds a grant. One that it does not hold never enters it.
 * @param errorOf The error that leaving some grants out would cause, such as a broken `require` guardrail.
 */
export function planExpiries(
  estate: Estate,
  expired: readonly Manifest[],
  isPublished: (grant: Manifest) => boolean,
  errorOf: (dropped: readonly Manifest[]) => string | undefined,
): Expiries {
  const stuck: string[] = [];
  const dropped = expired.filter((grant) => !isPublished(grant));
  const prunable: Manifest[] = [];
  for (const grant of expired.filter(isPublished)) {
    // Dropping it would end no access, and nothing in Git would show that.
    const why = whyNotPruned(estate, grant);
    if (why)
      stuck.push(
        `${mention(grant)} has expired and still grants: ${why.reason}. To end it, remove it from the source, and publish will say what else to do`,
      );
    else prunable.push(grant);
  }

  const tryToDrop = (grants: readonly Manifest[]): void => {
    const error = errorOf([...dropped, ...grants]);
    if (error === undefined) {
      for (const grant of grants) dropped.push(grant);
    } else if (grants.length === 1) {
      stuck.push(`${mention(grants[0])} has expired and still grants, because leaving it out is an error: ${error}`);
    } else {
      const middle = Math.ceil(grants.length / 2);
      tryToDrop(grants.slice(0, middle));
      tryToDrop(grants.slice(middle));
    }
  };
  if (prunable.length > 0) tryToDrop(prunable);
  return { dropped, stuck };
}
