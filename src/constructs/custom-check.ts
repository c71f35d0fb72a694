import type { Check } from '../model/findings/check';
import type { Severity } from '../model/findings/finding';
import { uniqueBy } from '../model/support/collections';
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

/** One check, with each object that was added for it. A bundle may make a new one, with other settings, for each use. */
interface CustomCheck extends Check {
  readonly instances: Set<ICheck>;
}

export function addCustomCheck(checks: Check[], custom: ICheck): void {
  const { id, severity = 'error' } = custom;
  if (typeof id !== 'string' || !/^[a-z]([a-z0-9-]{0,49}[a-z0-9])?$/.test(id)) {
    throw new Error(
      `the check id ${quote(String(id))} must be lower-case words joined by hyphens, at most 51 characters`,
    );
  }
  if (!['error', 'warning', 'note'].includes(severity)) {
    throw new Error(`the severity ${quote(severity)} must be 'error', 'warning' or 'note'`);
  }
  const namesake = [...BUILT_IN_CHECKS, ...CHECKS_REPORTED_ELSEWHERE, ...checks].find((check) => check.id === id);
  if (!namesake) {
    checks.push(toCheck(custom, severity));
    return;
  }
  const { instances = new Set() } = namesake as Partial<CustomCheck>;
  const [first] = instances;
  if (!first || String(first.check) !== String(custom.check))
    throw new Error(`there is already a check ${quote(id)}; choose another id`);
  instances.add(custom);
}

function toCheck(first: ICheck, severity: Severity): CustomCheck {
  const instances = new Set([first]);
  return {
    id: first.id,
    severity,
    effect: severity === 'error' ? 'forbidden' : 'advice',
    summary: 'A check given in code.',
    remedy: 'See its message.',
    judgesUnknownFields: true,
    instances,
    run(estate, report) {
      for (const manifest of estate.manifests) {
        if (!manifest.isManaged || manifest.origin) continue;
        const json = structuredClone(manifest.document.json);
        const problems = [...instances].flatMap((custom) =>
          custom.check(json).map(({ field = '', message }) => [field, message, custom.severity ?? 'error'] as const),
        );
        for (const problem of uniqueBy(problems, (each) => each.join('\0'))) report(manifest, ...problem);
      }
    },
  };
}
