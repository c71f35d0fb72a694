import {
  Check,
  CheckInfo,
  CONFIG,
  FindingKey,
  generalFinding,
  severityOf,
  unlocatedFinding,
} from '../model/findings/check';
import { uniqueBy } from '../model/support/collections';
import { messageOf } from '../model/support/errors';
import { Estate } from '../model/objects/estate';
import type { Finding, Severity } from '../model/findings/finding';
import { isJsonObject, valueAt, withoutIndexes } from '../model/support/json';
import { keyOf, Manifest, written } from '../model/objects/manifest';
import { runCheck } from '../model/findings/run-check';
import { Acknowledgements } from './acknowledgements';
import { BUILT_IN_CHECKS, CHECK_CRASHED, CHECKS_REPORTED_ELSEWHERE, UNUSED_SETTING } from './checks';

/** A warning or note that the user has accepted. */
export interface AcknowledgedFinding extends Finding {
  readonly reason: string;
}

/** A finding, with the typed facts by which code tells it from others. */
export interface Reported {
  readonly finding: Finding;
  /** The object that the user wrote, unless the finding is on the config. */
  readonly manifest?: Manifest;
  readonly key?: FindingKey;
}

/**
 * Equal for the same finding in two estates. It holds no message or position, and no list index, since those change
 * when something else does.
 */
export function identityOfFinding({ finding, manifest, key }: Reported): string {
  const { check, effect, severity, field } = finding;
  const object = manifest ? keyOf(manifest) : '';
  if (key) return JSON.stringify([check, severity, object, key.group, key.detail]);
  if (effect === 'risk') return JSON.stringify([check, severity, object]);
  const value = field === '' ? undefined : valueAt(manifest?.document.json, field);
  return JSON.stringify([check, severity, object, withoutIndexes(field), isJsonObject(value) ? undefined : value]);
}

export interface Analysis {
  readonly estate: Estate;
  /** Errors first, and otherwise in the order of the input. */
  readonly findings: readonly Finding[];
  /** The same findings, in the same order. */
  readonly reported: readonly Reported[];
  readonly acknowledged: readonly AcknowledgedFinding[];
}

export type FindingFilter = (finding: Finding, reported: Reported) => boolean;

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** Collects findings, applying the config's switches, acknowledgements and strict mode. */
export class Findings {
  private readonly entries: Reported[] = [];
  private readonly acknowledged: AcknowledgedFinding[] = [];
  private readonly acknowledgements: Acknowledgements;

  constructor(private readonly estate: Estate) {
    this.acknowledgements = new Acknowledgements(estate);
  }

  /** A guardrail cannot be switched off: its exceptions are part of it. */
  isEnabled({ id, effect }: CheckInfo): boolean {
    return effect === 'forbidden' || !this.estate.config.disabledChecks?.includes(id);
  }

  add(
    check: CheckInfo,
    subject: Manifest | typeof CONFIG,
    field: string,
    message: string,
    given?: Severity,
    key?: FindingKey,
  ): void {
    if (!this.isEnabled(check)) return;
    const severity = given ?? severityOf(check);
    const manifest = subject === CONFIG ? undefined : written(subject).manifest;
    const finding =
      subject === CONFIG
        ? {
            ...generalFinding(check, message, severity),
            ...(field && { field, ...this.estate.settings.source.locate(field) }),
          }
        : unlocatedFinding(check, subject, field, message, severity);

    const reason = manifest && this.acknowledgements.reasonFor(manifest, check.id);
    if (check.hasFixedWarnings && severity === 'warning') this.entries.push({ finding, manifest, key });
    else if (reason && severity !== 'error')
      this.acknowledged.push({ ...finding, ...manifest?.document.locate(finding.field), reason });
    else if (reason)
      this.entries.push({
        finding: { ...finding, message: `${message} (an error cannot be acknowledged)` },
        manifest,
        key,
      });
    else if (severity === 'warning' && this.estate.config.strict)
      this.entries.push({ finding: { ...finding, severity: 'error' }, manifest, key });
    else this.entries.push({ finding, manifest, key });
  }

  run(check: Check): void {
    if (!this.isEnabled(check)) return;
    try {
      for (const reported of runCheck(this.estate, check)) this.add(check, ...reported);
    } catch (error) {
      const message = `the check ${check.id} failed, so its part was not analysed: ${messageOf(error)}`;
      this.entries.push({ finding: generalFinding(CHECK_CRASHED, message), key: { group: '', detail: check.id } });
    }
  }

  /** Reports acknowledgements and switches that name none of `known`, or that accept nothing. */
  reportUnusedSettings(known: readonly CheckInfo[]): void {
    this.acknowledgements.reportUnused(known, (subject, field, message, severity) =>
      this.add(UNUSED_SETTING, subject, field, message, severity),
    );
  }

  /** @param isWanted Sees each finding before its position is worked out. */
  toAnalysis(isWanted: FindingFilter = () => true): Analysis {
    const { estate, acknowledged } = this;
    const entries = this.entries.filter((entry) => isWanted(entry.finding, entry));
    for (const { finding, manifest } of entries) Object.assign(finding, manifest?.document.locate(finding.field));
    const order = new Map<Manifest | undefined, number>(
      entries.length > 1 ? estate.manifests.map((each, index) => [each, index]) : [],
    );
    // Overlays repeat what is wrong in their base.
    const distinct = uniqueBy(entries, (entry) =>
      entry.manifest?.document.delivery?.form === 'built' ? JSON.stringify(entry.finding) : entry,
    );
    const reported = distinct.sort(
      (left, right) =>
        SEVERITIES.indexOf(left.finding.severity) - SEVERITIES.indexOf(right.finding.severity) ||
        (order.get(left.manifest) ?? -1) - (order.get(right.manifest) ?? -1) ||
        (left.finding.line ?? 0) - (right.finding.line ?? 0),
    );
    return { estate, findings: reported.map(({ finding }) => finding), reported, acknowledged };
  }
}

/** Runs every check. Synthesis and the CLI both end up here. */
export function analyse(estate: Estate, moreChecks: readonly Check[] = [], isWanted?: FindingFilter): Analysis {
  const findings = new Findings(estate);
  const checks = [...BUILT_IN_CHECKS, ...moreChecks];
  for (const check of checks) findings.run(check);
  findings.reportUnusedSettings([...checks, ...CHECKS_REPORTED_ELSEWHERE]);
  return findings.toAnalysis(isWanted);
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
