import type { AccessTable } from '../access/access';
import { Estate } from '../objects/estate';
import type { Effect, Finding, Severity } from './finding';
import type { Kind } from '../objects/kind';
import { labelOf, Manifest, positionOf, written } from '../objects/manifest';

/** What the list of checks in the docs says about one. */
export interface CheckInfo {
  /** Stable, in lower-case words joined by hyphens. At most 51 characters, so that it fits in an annotation key. */
  readonly id: string;
  readonly effect: Effect;
  /** Where it is not the effect's default. */
  readonly severity?: Severity;
  /** Its warnings stay warnings: strict mode does not raise them, and nothing acknowledges them. */
  readonly hasFixedWarnings?: boolean;
  /** One sentence on what it finds. */
  readonly summary: string;
  /** One sentence on what to do. */
  readonly remedy: string;
}

/** Stands for the config, or for the input as a whole, where a finding is about no object. */
export const CONFIG = 'config';

/** Tells apart the findings of one check on one field, where the field and its value do not. */
export interface FindingKey {
  /** What many findings have in common, such as the guardrail that they break. */
  readonly group: string;
  /** What is particular to this one. It holds no position and no wording. */
  readonly detail: string;
  /** It is about a gap. Text output sums such findings up. */
  readonly isGap?: boolean;
}

/** Records a finding at a JSON Pointer in an object or in the config. */
export type Report = (
  subject: Manifest | typeof CONFIG,
  field: string,
  message: string,
  severity?: Severity,
  key?: FindingKey,
) => void;

export interface Check extends CheckInfo {
  /** The platform tests this only when an object is created, so it skips objects that exist. */
  readonly onCreateOnly?: boolean;
  /**
   * Whether what it finds leaves an object's grants unknown, because an older version may be live or the controllers
   * stop halfway. By default that is so for a refusal, and for nothing else.
   */
  readonly putsAccessInDoubt?: boolean;
  /** It reports on fields that are malformed or hold a placeholder. Other checks' findings there are dropped. */
  readonly judgesUnknownFields?: boolean;
  run(estate: Estate, report: Report): void;
}

/** A platform's check that reads the access table. */
export interface AccessCheck extends Omit<Check, 'run'> {
  run(table: AccessTable, report: Report): void;
}

const DEFAULT_SEVERITY: Readonly<Record<Effect, Severity>> = {
  refused: 'error',
  forbidden: 'error',
  ineffective: 'warning',
  risk: 'warning',
  advice: 'note',
  unanalysed: 'note',
};

export function severityOf(check: CheckInfo): Severity {
  return check.severity ?? DEFAULT_SEVERITY[check.effect];
}

/** A finding that is about no object. */
export function generalFinding(check: CheckInfo, message: string, severity: Severity = severityOf(check)): Finding {
  return { check: check.id, effect: check.effect, severity, apiVersion: '', object: '', field: '', message };
}

/** A finding on the object and field that the user wrote, without its position, which is slow to work out. */
export function unlocatedFinding(
  check: CheckInfo,
  subject: Manifest,
  subjectField: string,
  message: string,
  severity: Severity = severityOf(check),
): Finding {
  const { manifest, field } = written(subject, subjectField);
  const { apiVersion, namespace } = manifest;
  // A file such as a fleet.yaml is no object.
  const object = manifest.kind || manifest.name ? labelOf(manifest) : '';
  return {
    check: check.id,
    effect: check.effect,
    severity,
    apiVersion,
    object,
    ...(namespace !== undefined && { namespace }),
    field,
    message,
  };
}

export function findingOn(
  check: CheckInfo,
  subject: Manifest,
  field: string,
  message: string,
  severity?: Severity,
): Finding {
  return Object.assign(unlocatedFinding(check, subject, field, message, severity), positionOf(subject, field));
}

/** Records a finding on the object in hand. */
export type ReportHere = (field: string, message: string, severity?: Severity) => void;

/** The `run` of a check that looks at each managed object of some kinds. */
export function forEach<Fields>(
  kinds: Kind<Fields> | readonly Kind<Fields>[],
  visit: (manifest: Manifest<Fields>, report: ReportHere, estate: Estate) => void,
): Check['run'] {
  return (estate, report) => {
    for (const kind of [kinds].flat()) {
      for (const manifest of estate.all(kind)) {
        if (manifest.isManaged)
          visit(manifest, (field, text, severity) => report(manifest, field, text, severity), estate);
      }
    }
  };
}
