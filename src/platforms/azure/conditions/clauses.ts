import { groupBy } from '../../../model/support/collections';
import type { Permission } from '../arm/actions';
import { knownOperationsOf, Operation, without } from './operations';
import { Operator, operatorNamed } from './operators';
import { grantsAction } from './reach';
import { Comparison, Expression, joined, Literal, Source } from './syntax';

/** These operations pass only if the test holds, and never if there is none. */
export interface Clause {
  readonly operations: readonly Operation[];
  readonly test?: Expression;
}

/** The attribute stands in this relation to one of the values. */
export function oneOf(source: Source, name: string, operatorName: string, values: readonly string[]): Expression {
  const operator = operatorNamed(operatorName) as Operator;
  const literals = values.map((value): Literal => ({ kind: operator.type === 'guid' ? 'guid' : 'string', value }));
  const left = { kind: 'attribute', source, name } as const;
  return literals.length === 1 && operator.type !== 'guid'
    ? { kind: 'comparison', left, operator, right: literals[0] }
    : { kind: 'comparison', left, quantifier: 'ForAnyOfAnyValues', operator, right: { kind: 'set', values: literals } };
}

/** The attribute stands in this relation to none of the values. */
export function noneOf(source: Source, name: string, operatorName: string, values: readonly string[]): Expression {
  const test = oneOf(source, name, operatorName.replace('Equals', 'NotEquals'), values) as Comparison;
  return test.quantifier ? { ...test, quantifier: 'ForAnyOfAllValues' } : test;
}

/** Matches these forms of one action, and no other form of it. */
function guardOf(action: string, forms: readonly Operation[]): Expression {
  const subOperations = (list: readonly Operation[]): Expression[] =>
    list.flatMap(({ subOperation }) =>
      subOperation ? [{ kind: 'subOperation', pattern: subOperation } as const] : [],
    );
  const narrowing: Expression[] = forms.some(({ subOperation }) => !subOperation)
    ? subOperations(without(knownOperationsOf(action), forms)).map((operand) => ({ kind: 'not', operand }))
    : [joined('or', subOperations(forms))];
  return joined('and', [{ kind: 'action', pattern: action }, ...narrowing]);
}

/**
 * The clauses in the portal's shape, guarding the operations that a role grants, or all of them if it is not known.
 * Undefined when the role grants none.
 */
export function toExpression(clauses: readonly Clause[], permissions?: readonly Permission[]): Expression | undefined {
  const expressions = clauses.flatMap(({ operations, test }) => {
    const granted = operations.filter(({ action }) => !permissions || grantsAction(permissions, action));
    const guards = [...groupBy(granted, ({ action }) => action)].map(([action, forms]): Expression => ({
      kind: 'not',
      operand: guardOf(action, forms),
    }));
    return guards.length > 0 ? [joined('or', [joined('and', guards), ...(test ? [test] : [])])] : [];
  });
  return expressions.length > 0 ? joined('and', expressions) : undefined;
}
