/** What a finding means for the object. */
export type Effect = 'refused' | 'forbidden' | 'ineffective' | 'risk' | 'advice' | 'unanalysed';

export type Severity = 'error' | 'warning' | 'note';

/** Something that a check found, as `cdk8s-rbac check --format json` prints it. */
export interface Finding {
  /** The id of the check. */
  readonly check: string;

  /** `refused`, `forbidden`, `ineffective`, `risk`, `advice` or `unanalysed`. */
  readonly effect: Effect;

  /** `error`, `warning` or `note`. */
  readonly severity: Severity;

  /** The object's apiVersion. Empty when the finding is not about an object. */
  readonly apiVersion: string;

  /** The object, as `Kind/name`. Empty when the finding is not about an object. */
  readonly object: string;

  /**
   * The object's namespace.
   * @default - it has none
   */
  readonly namespace?: string;

  /** The field at fault, as a JSON Pointer. */
  readonly field: string;

  /** What was given, what is wrong and what to do. */
  readonly message: string;

  /**
   * The file in which it was written.
   * @default - unknown, as for an ApiObject that is not one of this library's constructs
   */
  readonly file?: string;

  /**
   * The line in that file, from 1.
   * @default - unknown
   */
  readonly line?: number;

  /**
   * The path in the construct tree.
   * @default - the object was read from a file
   */
  readonly construct?: string;
}
