import { unique } from '../../../model/support/collections';
import { evaluate, ValuesOf } from './evaluate';
import type { Operation } from './operations';
import { printCondition } from './print';
import { Expression, isJunction } from './syntax';

/**
 * What is left of a condition once the known values are put in: true, false, or the text of the tests that remain.
 * Two conditions with the same residue let the same requests through.
 */
export function residueOf(expression: Expression, operation: Operation, valuesOf: ValuesOf): boolean | string {
  const answer = evaluate(expression, operation, valuesOf);
  if (answer !== 'unknown') return answer === 'yes';
  if (expression.kind === 'not') return `NOT (${residueOf(expression.operand, operation, valuesOf)})`;
  if (!isJunction(expression)) return printCondition(expression);
  // The whole is undecided, so the operands that are decided do not matter.
  const residues = expression.operands.map((operand) => residueOf(operand, operation, valuesOf));
  const open = unique(residues.filter((each) => typeof each === 'string')).sort();
  return open.length === 1 ? open[0] : `(${open.join(` ${expression.kind} `)})`;
}
