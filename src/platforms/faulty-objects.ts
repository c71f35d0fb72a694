import { CONFIG } from '../model/findings/check';
import { rootsOf } from '../model/objects/delivery';
import { getOrAdd, memoized } from '../model/support/collections';
import { Doubt, doubtOf } from '../model/access/doubt';
import { derived, Estate } from '../model/objects/estate';
import type { PlacedRights, Right } from '../model/access/grant';
import { labelOf, Manifest, written } from '../model/objects/manifest';
import type { BoundRole, Row } from '../model/access/row';
import { runCheck } from '../model/findings/run-check';
import { PLATFORM_CHECKS } from '.';

/** A doubt about an object, with the id of the check that raised it. */
export interface Fault extends Doubt {
  readonly check: string;
}

const knownFaults = new WeakMap<Estate, ReadonlyMap<Manifest, Fault>>();

/** For a copy of an estate whose checks have run already, as in the HTML report. Call it before the table is read. */
export function assumeFaults(estate: Estate, faults: ReadonlyMap<Manifest, Fault>): void {
  knownFaults.set(estate, faults);
}

/** The objects that will not take effect as written. What they grant is unknown: an older version may be live. */
export const faultyObjects = derived((estate): ReadonlyMap<Manifest, Fault> => {
  const known = knownFaults.get(estate);
  if (known) return known;
  const faults = new Map<Manifest, Fault>();
  for (const check of PLATFORM_CHECKS) {
    const counts = check.putsAccessInDoubt ?? check.effect === 'refused';
    if (!counts || estate.config.disabledChecks?.includes(check.id)) continue;
    for (const [subject] of runCheck(estate, check)) {
      if (subject === CONFIG) continue;
      const text = `${labelOf(subject)} will not take effect as written (${check.id})`;
      getOrAdd(faults, written(subject).manifest, () => ({
        ...doubtOf('will-not-apply', subject, text),
        check: check.id,
      }));
    }
  }
  for (const manifest of estate.manifests.filter(({ document }) => document.delivery?.form === 'unbuilt')) {
    const [root] = rootsOf(manifest);
    const text = `the kustomization of ${root} was not built`;
    getOrAdd(faults, manifest, () => ({ ...doubtOf('not-analysed', root, text), check: 'kustomize-patch' }));
  }
  return faults;
});

function inDoubt<R extends Right>(right: R, doubt: Doubt | undefined): R {
  return doubt && !right.doubt ? { ...right, doubt } : right;
}

function withRights<P, R extends Right>(
  role: BoundRole<P, R>,
  change: (rights: readonly R[]) => readonly R[],
): BoundRole<P, R> {
  const changed = new WeakMap<readonly R[], readonly R[]>();
  const apply = (parts: readonly PlacedRights<P, R>[]): PlacedRights<P, R>[] =>
    parts.map((part) => ({ ...part, rights: getOrAdd(changed, part.rights, () => change(part.rights)) }));
  return { label: role.label, outline: apply(role.outline), at: (target) => apply(role.at(target)) };
}

/** Puts in doubt every right that passes through a faulty object. */
export function withFaults<P, R extends Right>(estate: Estate, rows: readonly Row<P, R>[]): readonly Row<P, R>[] {
  const faults = faultyObjects(estate);
  if (faults.size === 0) return rows;
  const faultOf = (manifest: Manifest | undefined): Doubt | undefined =>
    manifest && faults.get(written(manifest).manifest);
  const faultOnTrail = (right: R): Doubt | undefined => faultOf(right.holder) ?? faultOf(right.trail?.().find(faultOf));
  const judged = memoized((role: BoundRole<P, R>) => {
    const isFaulty = role.outline.some(({ rights }) => rights.some(faultOnTrail));
    return isFaulty ? withRights(role, (rights) => rights.map((right) => inDoubt(right, faultOnTrail(right)))) : role;
  });
  return rows.map((row) => {
    const fault = faultOf(row.binding);
    const role = fault
      ? withRights(judged(row.role), (rights) => rights.map((right) => inDoubt(right, fault)))
      : judged(row.role);
    return role === row.role ? row : { ...row, role };
  });
}
