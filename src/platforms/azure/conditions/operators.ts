export type ValueType = 'string' | 'integer' | 'dateTime' | 'guid' | 'boolean';

const ORDERINGS = ['GreaterThan', 'GreaterThanEquals', 'LessThan', 'LessThanEquals'] as const;
const TEXT_RELATIONS = ['Equals', 'Like', 'StartsWith', 'EndsWith', 'Contains'] as const;

export type Relation = (typeof ORDERINGS)[number] | (typeof TEXT_RELATIONS)[number];

export interface Operator {
  /** As Microsoft spells it. */
  readonly name: string;
  readonly type: ValueType;
  readonly relation: Relation;
  readonly isNegated: boolean;
  readonly ignoresCase: boolean;
  /** Microsoft lists it with the four quantifiers. */
  readonly isQuantifiable: boolean;
  /** Only the Key Vault preview documents it. */
  readonly isPreview: boolean;
}

export const QUANTIFIERS = [
  'ForAnyOfAnyValues',
  'ForAllOfAnyValues',
  'ForAnyOfAllValues',
  'ForAllOfAllValues',
] as const;

export type Quantifier = (typeof QUANTIFIERS)[number];

function family(prefix: string, type: ValueType, relations: readonly Relation[]): Operator[] {
  return relations.flatMap((relation) => {
    const isPreview = relation === 'EndsWith' || relation === 'Contains';
    const isQuantifiable = type !== 'boolean' && type !== 'dateTime' && relation !== 'StartsWith' && !isPreview;
    return (relation.includes('Than') ? [false] : [false, true]).flatMap((isNegated) =>
      (type === 'string' ? [false, true] : [false]).map((ignoresCase) => {
        const name = `${prefix}${isNegated ? 'Not' : ''}${relation}${ignoresCase ? 'IgnoreCase' : ''}`;
        return { name, type, relation, isNegated, ignoresCase, isQuantifiable, isPreview };
      }),
    );
  });
}

export const OPERATORS: readonly Operator[] = [
  ...family('String', 'string', TEXT_RELATIONS),
  ...family('Numeric', 'integer', ['Equals', ...ORDERINGS]),
  ...family('DateTime', 'dateTime', ['Equals', ...ORDERINGS]),
  ...family('Guid', 'guid', ['Equals']),
  ...family('Bool', 'boolean', ['Equals']),
];

const BY_NAME = new Map(OPERATORS.map((operator) => [operator.name.toLowerCase(), operator]));

export function operatorNamed(name: string): Operator | undefined {
  return BY_NAME.get(name.toLowerCase());
}
