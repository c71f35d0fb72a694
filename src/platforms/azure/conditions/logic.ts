import { groupBy, unique } from '../../../model/support/collections';
import { quote } from '../../../model/support/text';
import { attributeKey, knownAttribute } from './attributes';
import { evaluate } from './evaluate';
import { BLOBS, describeOperation, KNOWN_OPERATIONS, Operation, REPOSITORIES } from './operations';
import { printOperand } from './print';
import { operationsOf } from './reach';
import {
  attributesOf,
  Comparison,
  comparisonsOf,
  Expression,
  Fault,
  guardsOf,
  joined,
  Junction,
  Literal,
  literalsOf,
  nodesOf,
  operandsOf,
} from './syntax';
import { valueFor } from './values';

function distinctValues({ operator, right }: Comparison): number {
  return unique(literalsOf(right).map(({ value }) => valueFor(operator, value) ?? value)).length;
}

/** Junctions, among them, that test one single-valued attribute against two different values. */
function clashes(kind: Junction['kind'], isNegated: boolean, expression: Expression): Comparison[] {
  const found = nodesOf(expression)
    .filter((node) => node.kind === kind)
    .flatMap((junction) => {
      const tests = operandsOf(kind, junction).flatMap((test) => {
        if (test.kind !== 'comparison' || test.left.kind !== 'attribute' || test.quantifier) return [];
        const [literal] = literalsOf(test.right);
        const isEquality = test.operator.relation === 'Equals' && test.operator.isNegated === isNegated;
        const isSingle = knownAttribute(test.left)?.mayBeList === false;
        if (!literal || !isEquality || !isSingle) return [];
        const value = String(valueFor(test.operator, literal.value) ?? literal.value).toLowerCase();
        return [{ test, attribute: attributeKey(test.left), value }];
      });
      return [...groupBy(tests, ({ attribute }) => attribute).values()].flatMap(
        ([first, ...rest]) => rest.find(({ value }) => value !== first.value)?.test ?? [],
      );
    });
  return unique(found);
}

/** Whether guards alone let everything through. They can tell apart only the actions that they name. */
function passesEveryAction(guards: Expression): boolean {
  const actions = guardsOf('action', guards).map(({ pattern }) => pattern);
  return (
    actions.length > 1 &&
    !actions.some((action) => action.includes('*')) &&
    [...actions, ''].every((action) => operationsOf(guards, action).every((each) => evaluate(guards, each) === 'yes'))
  );
}

export function alwaysTrue(expression: Expression): Fault[] {
  const anyOfAny = comparisonsOf(expression).filter((comparison) => {
    const { quantifier, operator } = comparison;
    const isInequality = operator.relation === 'Equals' && operator.isNegated;
    return isInequality && quantifier?.endsWith('OfAnyValues') && distinctValues(comparison) > 1;
  });
  const looseGuards = nodesOf(expression).find((node) => {
    const guards = operandsOf('or', node).filter((operand) => attributesOf(operand).length === 0);
    return node.kind === 'or' && guards.length > 0 && passesEveryAction(joined('or', guards));
  });
  return [
    ...anyOfAny.map(({ at, quantifier, operator }) => ({
      at,
      message: `${quantifier}:${operator.name} is always true, as any value differs from one of these; for "none of", write ForAnyOfAllValues:${operator.name}`,
    })),
    ...clashes('or', true, expression).map(({ at }) => ({
      at,
      message: 'any value differs from one of these two, so the test is always true; join them with AND',
    })),
    ...(looseGuards ? [looseGuards] : []).map(({ at }) => ({
      at,
      message:
        'a request has one action, so these guards let every request through; write !(ActionMatches{A}) AND !(ActionMatches{B})',
    })),
  ];
}

export function neverTrue(expression: Expression): Fault[] {
  const ofAll = comparisonsOf(expression).filter((comparison) => {
    const { quantifier, operator } = comparison;
    const isEquality = operator.relation === 'Equals' && !operator.isNegated;
    return isEquality && quantifier?.endsWith('OfAllValues') && distinctValues(comparison) > 1;
  });
  const faults = [
    ...ofAll.map(({ at, operator }) => ({
      at,
      message: `no value equals all of these, so the test is never true; for "one of", write ForAnyOfAnyValues:${operator.name}`,
    })),
    ...clashes('and', false, expression).map(({ at }) => ({
      at,
      message: 'the attribute cannot equal two values, so the test is never true; join them with OR',
    })),
  ];
  return faults.length > 0 ? faults : clashingClauses(expression);
}

/** Clauses that each pass for some value of an attribute, but guard one operation and agree on no value. */
function clashingClauses(expression: Expression): Fault[] {
  const isExact = ({ operator, right }: Comparison): boolean =>
    operator.name === 'StringEquals' && right.kind !== 'attribute';
  const byAttribute = groupBy(comparisonsOf(expression), ({ left }) =>
    left.kind === 'attribute' && knownAttribute(left)?.mayBeList === false ? attributeKey(left) : undefined,
  );
  for (const [key, tests] of byAttribute) {
    if (key === undefined || tests.length < 2 || !tests.every(isExact)) continue;
    // The empty text stands for every value that no test names.
    const values = unique(['', ...tests.flatMap(({ right }) => literalsOf(right).map(({ value }) => value))]);
    const failsWith = (operation: Operation, value: string): boolean =>
      evaluate(expression, operation, (each) => (attributeKey(each) === key ? [value] : undefined)) === 'no';
    const refused = KNOWN_OPERATIONS.find(
      (operation) =>
        evaluate(expression, operation) === 'unknown' && values.every((value) => failsWith(operation, value)),
    );
    if (!refused) continue;
    const { at, left } = tests[tests.length - 1];
    const fault = `no value of ${printOperand(left)} passes every clause, so ${describeOperation(refused)} is never allowed`;
    return [{ at, message: `${fault}; list the values in one test, or use Condition.any` }];
  }
  return [];
}

/** Each string that is compared with an attribute, with that attribute's documented name. */
function comparedText(expression: Expression): { comparison: Comparison; name?: string; literal: Literal }[] {
  return comparisonsOf(expression).flatMap((comparison) => {
    const { left, operator, right } = comparison;
    if (left.kind !== 'attribute' || operator.type !== 'string') return [];
    return literalsOf(right).map((literal) => ({ comparison, name: knownAttribute(left)?.name, literal }));
  });
}

export function unmatchableValues(expression: Expression): Fault[] {
  return comparedText(expression).flatMap(({ comparison: { operator }, name, literal: { value, at } }) => {
    const isPath = name === `${BLOBS}:path` || name === `${BLOBS}:prefix`;
    if (isPath && value.startsWith('/') && !operator.isPreview) {
      return [{ at, message: `${quote(value)} starts with '/', which no blob path does; remove it` }];
    }
    if (operator.relation !== 'Like' && value.includes('*')) {
      return [
        { at, message: `${operator.name} takes the * of ${quote(value)} literally; use StringLike for a wildcard` },
      ];
    }
    return [];
  });
}

export function openRepositoryPrefixes(expression: Expression): Fault[] {
  return comparedText(expression)
    .filter(
      ({ comparison, name, literal }) =>
        name === `${REPOSITORIES}:name` &&
        comparison.operator.relation === 'StartsWith' &&
        !literal.value.endsWith('/'),
    )
    .map(({ literal: { value, at } }) => ({
      at,
      message: `${quote(value)} also matches repositories such as ${quote(`${value}-other`)}; end it with '/'`,
    }));
}
