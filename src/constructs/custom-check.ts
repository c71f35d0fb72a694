import type { Check } from '../model/findings/check';
import type { Severity } from '../model/findings/finding';
import { quote } from '../model/support/text';
import { BUILT_IN_CHECKS, CHECKS_REPORTED_ELSEWHERE } from '../review/checks';

/** A check of your own. */
export interface ICheck {
  /** Lower-case words joined by hyphens, at most 51 characters. Begin it with your organisation's name. */
  readonly id: string;

  /**
   * `error`, `warning` or `note`.
   * @default 'error'
   */
  readonly severity?: Severity;

  /**
   * Judges one object.
   * @param manifest A copy of its final JSON.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- jsii's type for JSON, which callers read freely
  check(manifest: any): Problem[];
}

/** Something that a check of your own found. */
export interface Problem {
  /** What was given, what is wrong and what to do. */
  readonly message: string;

  /**
   * The field at fault, as a JSON Pointer.
   * @default - the whole object
   */
  readonly field?: string;
}

export function customCheck(custom: ICheck, others: readonly Check[]): Check {
  const { id, severity = 'error' } = custom;
  if (typeof id !== 'string' || !/^[a-z]([a-z0-9-]{0,49}[a-z0-9])?$/.test(id)) {
    throw new Error(
      `the check id ${quote(String(id))} must be lower-case words joined by hyphens, at most 51 characters`,
    );
  }
  if ([...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE, ...others].some((check) => check.id === id)) {
    throw new Error(`there is already a check ${quote(id)}; choose another id`);
  }
  if (!['error', 'warning', 'note'].includes(severity)) {
    throw new Error(`the severity ${quote(severity)} must be 'error', 'warning' or 'note'`);
  }
  return {
    id,
    severity,
    effect: severity === 'error' ? 'forbidden' : 'advice',
    summary: 'A check given in code.',
    remedy: 'See its message.',
    judgesUnknownFields: true,
    run(estate, report) {
      for (const manifest of estate.manifests) {
        if (!manifest.isManaged || manifest.origin) continue;
        for (const { field = '', message } of custom.check(structuredClone(manifest.document.json)))
          report(manifest, field, message);
      }
    },
  };
}
