import type { Operator, Quantifier } from './operators';

export const SOURCES = ['Resource', 'Request', 'Principal', 'Environment'] as const;

export type Source = (typeof SOURCES)[number];

export interface Positioned {
  /** The offset in the text that it was parsed from. What a builder made has none. */
  readonly at?: number;
}

export interface Attribute extends Positioned {
  readonly kind: 'attribute';
  readonly source: Source;
  readonly name: string;
}

export interface Literal extends Positioned {
  readonly kind: 'string' | 'guid' | 'integer' | 'boolean';
  /** Without quotes. A GUID is dashed and in lower case. */
  readonly value: string;
}

export interface LiteralSet extends Positioned {
  readonly kind: 'set';
  readonly values: readonly Literal[];
}

export type Operand = Attribute | Literal | LiteralSet;

export interface Comparison extends Positioned {
  readonly kind: 'comparison';
  readonly left: Operand;
  readonly quantifier?: Quantifier;
  readonly operator: Operator;
  readonly right: Operand;
}

export interface Exists extends Positioned {
  readonly kind: 'exists';
  readonly attribute: Attribute;
}

/** `ActionMatches` or `SubOperationMatches`. */
export interface Guard extends Positioned {
  readonly kind: 'action' | 'subOperation';
  readonly pattern: string;
}

export interface Not extends Positioned {
  readonly kind: 'not';
  readonly operand: Expression;
}

export interface Junction extends Positioned {
  readonly kind: 'and' | 'or';
  /** Two or more. */
  readonly operands: readonly Expression[];
}

export type Test = Comparison | Exists;

export type Expression = Junction | Not | Guard | Test;

export function isJunction(expression: Expression): expression is Junction {
  return expression.kind === 'and' || expression.kind === 'or';
}

/** Joins one or more expressions. */
export function joined(kind: Junction['kind'], operands: readonly Expression[]): Expression {
  return operands.length === 1 ? operands[0] : { kind, operands, at: operands[0].at };
}

/** The operands of `a AND (b AND c)` are a, b and c. Anything else is its own only operand. */
export function operandsOf(kind: Junction['kind'], expression: Expression): Expression[] {
  return expression.kind === kind ? expression.operands.flatMap((each) => operandsOf(kind, each)) : [expression];
}

/** The expression and all within it, in the order of the text. */
export function nodesOf(expression: Expression, nodes: Expression[] = []): Expression[] {
  nodes.push(expression);
  if (expression.kind === 'not') nodesOf(expression.operand, nodes);
  else if (isJunction(expression)) for (const operand of expression.operands) nodesOf(operand, nodes);
  return nodes;
}

export function comparisonsOf(expression: Expression): Comparison[] {
  return nodesOf(expression).filter((node): node is Comparison => node.kind === 'comparison');
}

export function guardsOf(kind: Guard['kind'], expression: Expression): Guard[] {
  return nodesOf(expression).filter((node): node is Guard => node.kind === kind);
}

export function attributesOf(expression: Expression): Attribute[] {
  return nodesOf(expression).flatMap((node) => {
    if (node.kind === 'exists') return [node.attribute];
    if (node.kind !== 'comparison') return [];
    return [node.left, node.right].filter((operand): operand is Attribute => operand.kind === 'attribute');
  });
}

export function literalsOf(operand: Operand): readonly Literal[] {
  if (operand.kind === 'attribute') return [];
  return operand.kind === 'set' ? operand.values : [operand];
}

/** Something wrong at one place in a condition. */
export interface Fault extends Positioned {
  readonly message: string;
}

/** The message, after the fault's place in the text. */
export function describeFault(text: string, { at, message }: Fault): string {
  if (at === undefined) return message;
  const lines = text.slice(0, at).split('\n');
  const column = `column ${lines[lines.length - 1].length + 1}`;
  return `at ${text.trimEnd().includes('\n') ? `line ${lines.length}, ` : ''}${column} of the condition, ${message}`;
}
