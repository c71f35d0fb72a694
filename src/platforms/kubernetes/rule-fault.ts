import type { Rule } from '../../model/rules/rule';

/** Something wrong in one rule. */
export interface RuleFault {
  /** A JSON Pointer from the rule. */
  readonly field: string;
  readonly message: string;
  /** We do not know the value, but it may be correct. */
  readonly isGuess?: boolean;
  /** The value is close to one that we know. */
  readonly isNearMiss?: boolean;
  /** Nothing shows that access is missing, so it is only a note. */
  readonly isNote?: boolean;
  /** The lists to replace in the rule to get the access that the wrong value was meant to give. */
  readonly meant?: Rule;
  /** The lists to replace in the rule to get the part that only a cluster-wide binding could give. */
  readonly outOfReach?: Rule;
}

/** What is wrong with one value, or undefined if nothing is. */
export type Verdict = Omit<RuleFault, 'field'> | undefined;

/** Runs `judge` on each value of one of a rule's lists. */
export function faultsIn(
  list: string,
  values: readonly string[] | undefined,
  judge: (value: string) => Verdict,
): RuleFault[] {
  const faults: RuleFault[] = [];
  values?.forEach((value, index) => {
    const fault = judge(value);
    if (fault) faults.push({ ...fault, field: `/${list}/${index}` });
  });
  return faults;
}
