import { Check, CheckInfo, CONFIG, generalFinding, severityOf, unlocatedFinding } from '../model/check';
import { messageOf } from '../model/errors';
import type { Estate } from '../model/estate';
import type { Finding, Severity } from '../model/finding';
import { Manifest, written } from '../model/manifest';
import { Acknowledgements } from './acknowledgements';
import { BUILT_IN_CHECKS, CHECK_CRASHED, CHECKS_REPORTED_ELSEWHERE, UNUSED_SETTING } from './checks';
import { runCheck } from './run-check';

/** A warning or note that the user has accepted. */
export interface AcknowledgedFinding extends Finding {
  readonly reason: string;
}

export interface Analysis {
  readonly estate: Estate;
  /** Errors first, and otherwise in the order of the input. */
  readonly findings: readonly Finding[];
  readonly acknowledged: readonly AcknowledgedFinding[];
}

const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** Collects findings, applying the config's switches, acknowledgements and strict mode. */
export class Findings {
  private readonly entries: { finding: Finding; manifest?: Manifest }[] = [];
  private readonly acknowledged: AcknowledgedFinding[] = [];
  private readonly acknowledgements: Acknowledgements;

  constructor(private readonly estate: Estate) {
    this.acknowledgements = new Acknowledgements(estate);
  }

  /** A guardrail cannot be switched off: its exceptions are part of it. */
  isEnabled({ id, effect }: CheckInfo): boolean {
    return effect === 'forbidden' || !this.estate.config.disabledChecks?.includes(id);
  }

  add(check: CheckInfo, subject: Manifest | typeof CONFIG, field: string, message: string, given?: Severity): void {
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
    if (reason && severity !== 'error')
      this.acknowledged.push({ ...finding, ...manifest?.document.locate(finding.field), reason });
    else if (reason)
      this.entries.push({ finding: { ...finding, message: `${message} (an error cannot be acknowledged)` }, manifest });
    else if (severity === 'warning' && this.estate.config.strict)
      this.entries.push({ finding: { ...finding, severity: 'error' }, manifest });
    else this.entries.push({ finding, manifest });
  }

  run(check: Check): void {
    if (!this.isEnabled(check)) return;
    try {
      for (const reported of runCheck(this.estate, check)) this.add(check, ...reported);
    } catch (error) {
      const message = `the check ${check.id} failed, so its part was not analysed: ${messageOf(error)}`;
      this.entries.push({ finding: generalFinding(CHECK_CRASHED, message) });
    }
  }

  /** Reports acknowledgements and switches that name none of `known`, or that accept nothing. */
  reportUnusedSettings(known: readonly CheckInfo[]): void {
    this.acknowledgements.reportUnused(known, (subject, field, message, severity) =>
      this.add(UNUSED_SETTING, subject, field, message, severity),
    );
  }

  /** @param isWanted Sees each finding before its position is worked out. */
  toAnalysis(isWanted: (finding: Finding) => boolean = () => true): Analysis {
    const { estate, acknowledged } = this;
    const entries = this.entries.filter(({ finding }) => isWanted(finding));
    for (const { finding, manifest } of entries) Object.assign(finding, manifest?.document.locate(finding.field));
    const order = new Map<Manifest | undefined, number>(
      entries.length > 1 ? estate.manifests.map((each, index) => [each, index]) : [],
    );
    const findings = entries
      .sort(
        (left, right) =>
          SEVERITIES.indexOf(left.finding.severity) - SEVERITIES.indexOf(right.finding.severity) ||
          (order.get(left.manifest) ?? -1) - (order.get(right.manifest) ?? -1) ||
          (left.finding.line ?? 0) - (right.finding.line ?? 0),
      )
      .map(({ finding }) => finding);
    return { estate, findings, acknowledged };
  }
}

/** Runs every check. Synthesis and the CLI both end up here. */
export function analyse(
  estate: Estate,
  moreChecks: readonly Check[] = [],
  isWanted?: (finding: Finding) => boolean,
): Analysis {
  const findings = new Findings(estate);
  const checks = [...BUILT_IN_CHECKS, ...moreChecks];
  for (const check of checks) findings.run(check);
  findings.reportUnusedSettings([...checks, ...CHECKS_REPORTED_ELSEWHERE]);
  return findings.toAnalysis(isWanted);
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
