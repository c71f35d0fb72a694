import type { Answer } from '../../../model/access/grant';
import { matchesAction } from '../arm/actions';
import type { Operation } from './operations';
import { Attribute, Comparison, Expression, literalsOf, Operand } from './syntax';
import { holds, Value, valueFor } from './values';

export const ABSENT = 'absent';

/** An attribute's values, or that the request has none. Undefined when that is not known. */
export type ValuesOf = (attribute: Attribute) => readonly string[] | typeof ABSENT | undefined;

const NOTHING_KNOWN: ValuesOf = () => undefined;

/** `unsupplied` is a test that fails for want of its attribute. Microsoft does not say what NOT makes of that. */
type Outcome = Answer | 'unsupplied';

const NEGATIONS: Readonly<Record<Outcome, Outcome>> = {
  yes: 'no',
  no: 'yes',
  unknown: 'unknown',
  unsupplied: 'unknown',
};

/** Whether a condition lets an operation through. What Microsoft leaves undocumented is unknown. */
export function evaluate(expression: Expression, operation: Operation, valuesOf: ValuesOf = NOTHING_KNOWN): Answer {
  const outcome = outcomeOf(expression, operation, valuesOf);
  return outcome === 'unsupplied' ? 'no' : outcome;
}

function outcomeOf(expression: Expression, operation: Operation, valuesOf: ValuesOf): Outcome {
  switch (expression.kind) {
    case 'and':
    case 'or': {
      const outcomes = expression.operands.map((operand) => outcomeOf(operand, operation, valuesOf));
      const strongestFirst: Outcome[] =
        expression.kind === 'and' ? ['no', 'unsupplied', 'unknown', 'yes'] : ['yes', 'unknown', 'unsupplied', 'no'];
      return strongestFirst.find((outcome) => outcomes.includes(outcome)) ?? 'unknown';
    }
    case 'not':
      return NEGATIONS[outcomeOf(expression.operand, operation, valuesOf)];
    case 'action':
      return operation.action !== '' && matchesAction(expression.pattern, operation.action) ? 'yes' : 'no';
    case 'subOperation':
      return operation.subOperation !== undefined && matchesAction(expression.pattern, operation.subOperation)
        ? 'yes'
        : 'no';
    case 'exists': {
      const values = valuesOf(expression.attribute);
      return values === undefined ? 'unknown' : values === ABSENT ? 'no' : 'yes';
    }
    case 'comparison':
      return compare(expression, valuesOf);
  }
}

function compare({ left, quantifier, operator, right }: Comparison, valuesOf: ValuesOf): Outcome {
  const textsOf = (operand: Operand): ReturnType<ValuesOf> =>
    operand.kind === 'attribute' ? valuesOf(operand) : literalsOf(operand).map(({ value }) => value);
  const sides = [textsOf(left), textsOf(right)];
  // An absent attribute may count as an empty list, over which "for all" would hold.
  if (sides.includes(ABSENT)) return operator.isNegated || quantifier?.startsWith('ForAll') ? 'unknown' : 'unsupplied';

  const [lefts, rights] = (sides as (readonly string[] | undefined)[]).map((texts = []): Value[] => {
    const values = texts.flatMap((text) => valueFor(operator, text) ?? []);
    return values.length === texts.length && (quantifier || values.length === 1) ? values : [];
  });
  if (lefts.length === 0 || rights.length === 0) return 'unknown';
  const overLefts = quantifier?.startsWith('ForAll') ? 'every' : 'some';
  const overRights = quantifier?.endsWith('OfAllValues') ? 'every' : 'some';
  return lefts[overLefts]((one) => rights[overRights]((other) => holds(operator, one, other))) ? 'yes' : 'no';
}
