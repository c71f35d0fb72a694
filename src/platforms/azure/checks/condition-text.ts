import type { Check } from '../../../model/findings/check';
import { quote } from '../../../model/support/text';
import { alwaysTrue, neverTrue, unmatchableValues } from '../conditions/logic';
import { parseCondition } from '../conditions/parse';
import { describeFault } from '../conditions/syntax';
import { TYPOGRAPHIC_QUOTES } from '../conditions/tokens';
import { misspeltAttributes, typeFaults, unlistedAttributes } from '../conditions/type-check';
import { CONDITION_FIELD, forEachAssignment, forEachCondition } from './each';

/** Text with curly quotes is usually pasted from a page, so say at once what else is wrong with it. */
function behindTheQuotes(text: string): string {
  const { expression } = parseCondition(text.replace(TYPOGRAPHIC_QUOTES, "'"));
  return (expression ? misspeltAttributes(expression) : []).map(({ message }) => `. Also, ${message}`).join('');
}

/** Checks on a condition by itself, whatever the role. */
export const CONDITION_TEXT_CHECKS: readonly Check[] = [
  {
    id: 'azure-condition-version',
    effect: 'refused',
    summary: 'A condition has a version other than 2.0.',
    remedy: "Set `conditionVersion` to '2.0', in quotes.",
    run: forEachAssignment(({ manifest, condition }, report) => {
      const version = manifest.body.spec?.conditionVersion;
      if (!condition || !version || version === '2.0') return;
      report('/spec/conditionVersion', `conditionVersion is ${quote(version)}, and Azure takes only '2.0'; write that`);
    }),
  },
  {
    id: 'azure-condition-syntax',
    effect: 'refused',
    summary: 'A condition is outside the grammar, holds typographic quotes or invisible characters, or is over 8 KB.',
    remedy: 'Fix it at the place given, or build it with `azure.Condition`.',
    run: forEachAssignment(({ condition }, report) => {
      const fault = condition && parseCondition(condition).fault;
      if (!fault || fault.obstacle === 'nesting') return;
      report(CONDITION_FIELD, describeFault(condition, fault) + behindTheQuotes(condition));
    }),
  },
  {
    id: 'azure-condition-too-deep',
    effect: 'unanalysed',
    severity: 'warning',
    summary: 'A condition is nested too deeply to be analysed.',
    remedy: 'Flatten it.',
    run: forEachAssignment(({ condition }, report) => {
      const fault = condition && parseCondition(condition).fault;
      if (fault && fault.obstacle === 'nesting') report(CONDITION_FIELD, describeFault(condition, fault));
    }),
  },
  {
    id: 'azure-condition-attribute',
    effect: 'refused',
    summary: 'A condition names an attribute that is a misspelling of a documented one.',
    remedy: 'Write the name that the message gives.',
    run: forEachCondition(misspeltAttributes),
  },
  {
    id: 'azure-condition-unlisted-attribute',
    effect: 'advice',
    severity: 'warning',
    summary: 'A condition names an attribute that is not in our table, or takes one from the wrong source.',
    remedy: "Compare it with Microsoft's list, and acknowledge the finding if it is there.",
    run: forEachCondition(unlistedAttributes),
  },
  {
    id: 'azure-condition-types',
    effect: 'advice',
    severity: 'warning',
    summary: 'An operator does not suit its operands or its quantifier.',
    remedy: 'Use the operator for the type of the attribute, and a quantifier for a list.',
    run: forEachCondition(typeFaults),
  },
  {
    id: 'azure-condition-always-true',
    effect: 'ineffective',
    summary: 'Part of a condition is always true, so it restricts nothing.',
    remedy: 'Write "none of" with `ForAnyOfAllValues`, and join negated guards with AND.',
    run: forEachCondition(alwaysTrue),
  },
  {
    id: 'azure-condition-never-true',
    effect: 'ineffective',
    summary: 'One attribute must equal two different values.',
    remedy: 'Join the tests with OR, or use `ForAnyOfAnyValues`.',
    run: forEachCondition(neverTrue),
  },
  {
    id: 'azure-condition-value',
    effect: 'ineffective',
    summary: 'A path starts with a slash, or a `*` stands where it is no wildcard.',
    remedy: 'Remove the slash, or use `StringLike`.',
    run: forEachCondition(unmatchableValues),
  },
];
