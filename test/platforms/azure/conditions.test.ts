import fc from 'fast-check';
import { azureCatalog } from '../../../src/platforms/azure/arm/catalog';
import { ABSENT, evaluate } from '../../../src/platforms/azure/conditions/evaluate';
import { OPERATORS, QUANTIFIERS } from '../../../src/platforms/azure/conditions/operators';
import { parseCondition } from '../../../src/platforms/azure/conditions/parse';
import { printCondition } from '../../../src/platforms/azure/conditions/print';
import { SOURCES } from '../../../src/platforms/azure/conditions/syntax';
import { misspeltAttributes, unlistedAttributes } from '../../../src/platforms/azure/conditions/type-check';
import { isLike } from '../../../src/platforms/azure/conditions/values';
import { SEEDED } from '../../support/arbitrary-rules';

const withoutPositions = (value) => JSON.parse(JSON.stringify(value, (key, each) => (key === 'at' ? undefined : each)));

test('every condition of a built-in role parses, and names only known attributes', () => {
  const conditions = azureCatalog().roles.flatMap(({ permissions }) =>
    permissions.flatMap((each) => each.condition ?? []),
  );
  expect(conditions.length).toBeGreaterThan(25);
  for (const text of conditions) {
    const { expression, fault } = parseCondition(text);
    expect(fault).toBeUndefined();
    expect([...misspeltAttributes(expression), ...unlistedAttributes(expression)]).toEqual([]);
  }
});

test('parsing what was printed gives the same expression', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 6 }).filter((each) => !each.includes("'"));
  const literal = fc.oneof(
    fc.record({ kind: fc.constant('string'), value: text }),
    fc.record({ kind: fc.constant('guid'), value: fc.uuid() }),
    fc.record({ kind: fc.constant('integer'), value: fc.integer().map(String) }),
    fc.record({ kind: fc.constant('boolean'), value: fc.boolean().map(String) }),
  );
  const attribute = fc.record({
    kind: fc.constant('attribute'),
    source: fc.constantFrom(...SOURCES),
    name: fc.stringMatching(/^[a-z][\w/:.&$<>' -]{0,12}$/),
  });
  const operand = fc.oneof(
    attribute,
    literal,
    fc.record({ kind: fc.constant('set'), values: fc.array(literal, { minLength: 1, maxLength: 3 }) }),
  );
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.record({
        kind: fc.constant('comparison'),
        left: operand,
        quantifier: fc.constantFrom(undefined, ...QUANTIFIERS),
        operator: fc.constantFrom(...OPERATORS),
        right: operand,
      }),
      fc.record({ kind: fc.constantFrom('action', 'subOperation'), pattern: text }),
      fc.record({ kind: fc.constant('exists'), attribute }),
      fc.record({ kind: fc.constant('not'), operand: tie('expression') }),
      fc.record({
        kind: fc.constantFrom('and', 'or'),
        operands: fc.array(tie('expression'), { minLength: 2, maxLength: 3 }),
      }),
    ),
  }));
  fc.assert(
    fc.property(expression, (given: any) => {
      expect(withoutPositions(parseCondition(printCondition(given)))).toEqual(withoutPositions({ expression: given }));
    }),
    SEEDED,
  );
});

test('arbitrary text gives an expression, or a fault with a position', () => {
  const pieces = [
    '(',
    ')',
    '!',
    'AND',
    '||',
    'ActionMatches',
    '{',
    '}',
    "'a'",
    "'",
    '@Resource[x]',
    '@',
    '[',
    ':',
    ',',
    '1',
  ];
  const word = fc.oneof(
    fc.constantFrom(...pieces, 'StringEquals', 'ForAnyOfAnyValues'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), (words) => {
      const text = words.join(' ');
      const { expression, fault } = parseCondition(text);
      expect(expression !== undefined || (fault.at >= 0 && fault.at <= text.length)).toBe(true);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('deep nesting and great size are refused by name', () => {
  expect(parseCondition('('.repeat(8000)).fault.obstacle).toBe('nesting');
  expect(parseCondition('!'.repeat(9000)).fault.obstacle).toBe('size');
});

test('a pattern of many stars is decided without backtracking', () => {
  expect(isLike('a'.repeat(4000), `${'*a'.repeat(1000)}*b`)).toBe(false);
  expect(isLike(`${'a'.repeat(4000)}b`, `${'*a'.repeat(1000)}*b`)).toBe(true);
});

test.each<any>([
  ["@Resource[x] StringLike 'logs/*.gz'", ['logs/2027/a.gz'], 'yes'],
  ["@Resource[x] StringLike 'logs/*.gz'", ['Logs/a.gz'], 'no'],
  ["@Resource[x] StringLikeIgnoreCase 'logs/*.gz'", ['Logs/a.gz'], 'yes'],
  ["@Resource[x] StringLike 'logs/*.gz'", ['logs/a.gzip'], 'no'],
  ["@Resource[x] StringLike 'a\\*?'", ['a*b'], 'yes'],
  ["@Resource[x] StringEquals 'logs/*'", ['logs/a'], 'no'],
  ["{'a','b'} ForAllOfAnyValues:StringEquals {'a','c'}", undefined, 'no'],
  ["{'a','b'} ForAnyOfAnyValues:StringEquals {'a','c'}", undefined, 'yes'],
  ['{3, 9} ForAnyOfAllValues:NumericLessThan {4, 8}', undefined, 'yes'],
  ['{3, 9} ForAllOfAllValues:NumericLessThan {4, 8}', undefined, 'no'],
  ["{'a'} ForAnyOfAnyValues:StringNotEquals {'a','b'}", undefined, 'yes'],
  ["{'a'} ForAnyOfAllValues:StringNotEquals {'a','b'}", undefined, 'no'],
  ["@Resource[x] DateTimeLessThan '2027-01-01T00:00:00.0000002Z'", ['2027-01-01T00:00:00.0000001Z'], 'yes'],
  ['@Resource[x] GuidEquals 7F951DDA4ED34680A7CA43FE172D538D', ['7f951dda-4ed3-4680-a7ca-43fe172d538d'], 'yes'],
  ["@Resource[x] StringEquals 'a'", undefined, 'unknown'],
  ["@Resource[x] StringEquals 'a'", ['a', 'b'], 'unknown'],
  ["@Resource[x] StringEquals 'a'", ABSENT, 'no'],
  ["@Resource[x] StringNotEquals 'a'", ABSENT, 'unknown'],
  ["NOT @Resource[x] StringEquals 'a'", ABSENT, 'unknown'],
  ["@Resource[x] ForAllOfAnyValues:StringEquals {'a'}", [], 'unknown'],
  ["@Resource[x] StringEquals 'a' OR NOT Exists @Resource[x]", ABSENT, 'yes'],
  ["!(ActionMatches{'A/write'}) OR @Resource[x] StringEquals 'a'", undefined, 'yes'],
  ["!(ActionMatches{'a/*'}) OR @Resource[x] StringEquals 'a'", ['b'], 'no'],
])('%s on %j is %s', (text, values, answer) => {
  expect(evaluate(parseCondition(text).expression, { action: 'A/read' }, () => values)).toBe(answer);
});
