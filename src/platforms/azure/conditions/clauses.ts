import { groupBy, uniqueBy } from '../../../model/support/collections';
import type { Permission } from '../arm/actions';
import { evaluate } from './evaluate';
import { KNOWN_OPERATIONS, knownOperationsOf, Operation, operationKey, without } from './operations';
import { printCondition } from './print';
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

/** A whole condition as one clause, on the documented operations that it restricts. */
export function clauseOf(test: Expression): Clause {
  return { operations: KNOWN_OPERATIONS.filter((operation) => evaluate(test, operation) !== 'yes'), test };
}

/**
 * An operation passes if one of the alternatives that guard it lets it. A plain OR would also let it through each
 * alternative that is about something else, and so "these containers or those queues" would restrict nothing.
 */
export function eitherOf(alternatives: readonly (readonly Clause[])[]): Clause[] {
  const testFor = (operation: Operation): Expression | undefined => {
    const tests = alternatives.flatMap((clauses) => {
      const own = clauses.filter(({ operations }) => operations.map(operationKey).includes(operationKey(operation)));
      const all = own.flatMap(({ test }) => test ?? []);
      return all.length > 0 && all.length === own.length ? [joined('and', all)] : [];
    });
    return tests.length > 0 ? joined('or', uniqueBy(tests, printCondition)) : undefined;
  };
  const guarded = uniqueBy(
    alternatives.flat().flatMap(({ operations }) => operations),
    operationKey,
  );
  const byTest = groupBy(guarded, (operation) => {
    const test = testFor(operation);
    return test && printCondition(test);
  });
  return [...byTest.values()].map((operations) => ({ operations, test: testFor(operations[0]) }));
}
