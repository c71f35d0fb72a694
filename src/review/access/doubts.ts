import { CONFIG } from '../../model/check';
import { getOrAdd } from '../../model/collections';
import { derived, Estate } from '../../model/estate';
import type { Grant, Right } from '../../model/grant';
import { labelOf, Manifest, written } from '../../model/manifest';
import { PLATFORM_CHECKS } from '../../platforms';
import { runCheck } from '../run-check';

/** Refusals that leave the grant as we read it: the input may be partial, or the twin grants the same. */
const HARMLESS = [
  'rancher-missing-role',
  'rancher-broken-ancestor',
  'rancher-external-without-role',
  'rancher-duplicate-binding',
];

/** Faults that are admitted, after which the controllers fail or undo their work. */
const HALF_APPLIED = [
  'rancher-binding-misses-project',
  'rancher-name-too-long',
  'rancher-inheritance-too-deep',
  'rule-invalid-downstream',
];

/** The objects that will not take effect as written. What they grant is unknown: an older version may be live. */
const faultyObjects = derived((estate): ReadonlyMap<Manifest, string> => {
  const faults = new Map<Manifest, string>();
  for (const check of PLATFORM_CHECKS) {
    const counts = check.effect === 'refused' ? !HARMLESS.includes(check.id) : HALF_APPLIED.includes(check.id);
    if (!counts || estate.config.disabledChecks?.includes(check.id)) continue;
    for (const [subject] of runCheck(estate, check)) {
      if (subject === CONFIG) continue;
      getOrAdd(
        faults,
        written(subject).manifest,
        () => `${labelOf(subject)} will not take effect as written (${check.id})`,
      );
    }
  }
  return faults;
});

/** Puts in doubt every right that passes through a faulty object. */
export function withDoubts<P, R extends Right>(estate: Estate, grants: Grant<P, R>[]): Grant<P, R>[] {
  const faults = faultyObjects(estate);
  if (faults.size === 0) return grants;
  const faultOf = (manifest: Manifest | undefined): string | undefined =>
    manifest && faults.get(written(manifest).manifest);
  const doubting = (right: R, doubt: string | undefined): R => (doubt && !right.doubt ? { ...right, doubt } : right);
  const judged = new Map<readonly R[], readonly R[]>();
  return grants.map((grant) => {
    const rights = getOrAdd(judged, grant.rights, () =>
      grant.rights.map((right) => doubting(right, faultOf(right.holder) ?? faultOf(right.trail?.().find(faultOf)))),
    );
    const fault = faultOf(grant.binding);
    return { ...grant, rights: fault ? rights.map((right) => doubting(right, fault)) : rights };
  });
}
