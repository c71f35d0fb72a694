import { quote } from '../../../model/support/text';
import { Expression, isJunction, Operand } from './syntax';

/** The language has no escape, so text that holds its own closing mark would turn into code. */
function enclosed(open: string, text: string, close: string): string {
  if (text.includes(close)) {
    throw new Error(`${quote(text)} cannot go in a condition, as Azure has no way to escape ${close}; leave that out`);
  }
  return open + text + close;
}

export function printOperand(operand: Operand): string {
  if (operand.kind === 'attribute') return `@${operand.source}${enclosed('[', operand.name, ']')}`;
  if (operand.kind === 'set') return `{${operand.values.map(printOperand).join(', ')}}`;
  return operand.kind === 'string' ? enclosed("'", operand.value, "'") : operand.value;
}

/** One line, in Microsoft's spellings, with parentheses around every nested AND and OR. */
export function printCondition(expression: Expression): string {
  switch (expression.kind) {
    case 'and':
    case 'or':
      return expression.operands
        .map((operand) => (isJunction(operand) ? `(${printCondition(operand)})` : printCondition(operand)))
        .join(` ${expression.kind.toUpperCase()} `);
    case 'not': {
      const { operand } = expression;
      // As the portal writes them, so that its visual editor recognises the clause.
      const isBare = operand.kind === 'subOperation' || operand.kind === 'exists' || operand.kind === 'not';
      return isBare ? `NOT ${printCondition(operand)}` : `!(${printCondition(operand)})`;
    }
    case 'action':
      return `ActionMatches{${enclosed("'", expression.pattern, "'")}}`;
    case 'subOperation':
      return `SubOperationMatches{${enclosed("'", expression.pattern, "'")}}`;
    case 'exists':
      return `Exists ${printOperand(expression.attribute)}`;
    case 'comparison': {
      const { left, quantifier, operator, right } = expression;
      return `${printOperand(left)} ${quantifier ? `${quantifier}:` : ''}${operator.name} ${printOperand(right)}`;
    }
  }
}
