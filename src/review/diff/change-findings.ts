import { deliveryChecksFor } from '../../delivery/checks';
import { Change, ChangeCheck } from '../../model/objects/change';
import { Check, CONFIG, Report } from '../../model/findings/check';
import { getOrAdd, memoized, perObject } from '../../model/support/collections';
import type { Right } from '../../model/access/grant';
import { keyOf, Manifest, written } from '../../model/objects/manifest';
import { objectsOnPath } from '../../model/support/paths';
import { CHANGE_CHECKS } from '../../platforms';
import { faultyObjects } from '../../platforms/faulty-objects';
import { Analysis, Findings } from '../analysis';
import type { AccessChange } from './access-comparison';

type Keeper = Pick<ChangeCheck, 'id' | 'keeps'>;

function checksOf({ after }: Change): ChangeCheck[] {
  return [...CHANGE_CHECKS, ...deliveryChecksFor(after.settings)];
}

const reportsOf = perObject((change: Change) =>
  memoized((check: ChangeCheck): Parameters<Report>[] => {
    const reports: Parameters<Report>[] = [];
    check.compare(change, (...finding) => reports.push(finding));
    return reports;
  }),
);

/** What will not sync, will not revoke or destroys something. */
export function changeAnalysis(change: Change): Analysis {
  const findings = new Findings(change.after);
  for (const check of checksOf(change)) {
    const run: Check['run'] = (_, report) => reportsOf(change)(check).forEach((finding) => report(...finding));
    findings.run({ ...check, run, judgesUnknownFields: true });
  }
  return findings.toAnalysis();
}

/** For a loss, the check that says that the old grant stays in effect, if any does. */
export function whyLossesStay(change: Change): (loss: AccessChange) => string | undefined {
  const keepers = new Map<string, Keeper[]>();
  const add = (object: Manifest, keeper: Keeper): void => {
    getOrAdd(keepers, keyOf(written(object).manifest), () => []).push(keeper);
  };
  for (const check of checksOf(change)) {
    if (change.after.config.disabledChecks?.includes(check.id)) continue;
    const keepsAll = check.effect === 'refused' || (check.effect === 'ineffective' && check.severity === 'error');
    if (!keepsAll && !check.keeps) continue;
    for (const [subject] of reportsOf(change)(check)) if (subject !== CONFIG) add(subject, check);
  }
  for (const [object, { check }] of faultyObjects(change.after)) add(object, { id: check });

  return ({ grant, excess }) => {
    if (keepers.size === 0) return undefined;
    // All clusters share one stock role, which an object in the binding's own cluster replaces.
    const keepersOf = (object: Manifest): Keeper[] => {
      const { manifest } = written(object);
      const { destination } = manifest.source === 'stock' ? grant.binding : manifest;
      return keepers.get(keyOf({ ...manifest, destination })) ?? [];
    };
    const keeperOf = (right: Right): string | undefined =>
      objectsOnPath(grant, right)
        .flatMap((object) => keepersOf(object).filter(({ keeps }) => keeps?.(grant, right, object) ?? true))
        .at(0)?.id;
    const checks = excess.map(({ right }) => keeperOf(right));
    return checks.every(Boolean) ? checks[0] : undefined;
  };
}
