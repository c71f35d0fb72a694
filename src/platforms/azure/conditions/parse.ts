import { closest, didYouMean, listed, quote } from '../../../model/support/text';
import { Operator, operatorNamed, OPERATORS, QUANTIFIERS } from './operators';
import { Attribute, Comparison, Expression, Guard, joined, Junction, Literal, Operand, SOURCES } from './syntax';
import { ParseFault, Token, tokenize } from './tokens';
import { dashedGuid } from './values';

/** Azure's limit. */
export const MOST_BYTES = 8192;
/** Our limit on parentheses and NOTs within one another, which bounds every recursion over an expression. */
const MOST_NESTING = 100;

const FUNCTIONS = ['ActionMatches', 'SubOperationMatches', 'Exists'];

function named<Name extends string>(names: readonly Name[], given: string): Name | undefined {
  return names.find((name) => name.toLowerCase() === given.toLowerCase());
}

class Parser {
  private index = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  condition(): Expression {
    const expression = this.expression(0);
    if (this.next.text === ')') this.fail('this ) closes nothing; remove it, or add its (');
    if (this.next.kind !== 'end') this.expected('AND, OR or the end');
    return expression;
  }

  private get next(): Token {
    return this.tokens[this.index];
  }

  /** Moves past the next token if it is one of these, which are in lower case. */
  private take(...spellings: string[]): boolean {
    const isNext = spellings.includes(this.next.text.toLowerCase());
    if (isNext) this.index++;
    return isNext;
  }

  private fail(message: string, at: number = this.next.at): never {
    throw new ParseFault(message, at);
  }

  private expected(wanted: string, hint = ''): never {
    const { kind, text } = this.next;
    const found = kind === 'end' ? 'the text ends' : `found ${quote(kind === 'string' ? text.slice(1, -1) : text)}`;
    return this.fail(`expected ${wanted}, but ${found}${hint}`);
  }

  private expression(depth: number): Expression {
    const operands = [this.unary(depth)];
    let first: Junction['kind'] | undefined;
    for (;;) {
      const { at } = this.next;
      const kind = this.take('and', '&&') ? 'and' : this.take('or', '||') ? 'or' : undefined;
      if (kind === undefined) return joined(first ?? 'and', operands);
      if (kind !== (first ??= kind)) {
        this.fail('AND and OR are mixed, and neither binds tighter; add parentheses, as in (a AND b) OR c', at);
      }
      operands.push(this.unary(depth));
    }
  }

  private unary(depth: number): Expression {
    const { at } = this.next;
    if (depth > MOST_NESTING) {
      throw new ParseFault(`nesting passes ${MOST_NESTING} levels, so it was not analysed; flatten it`, at, 'nesting');
    }
    if (this.take('not', '!')) return { kind: 'not', operand: this.unary(depth + 1), at };
    if (this.take('actionmatches')) return this.guard('action', at);
    if (this.take('suboperationmatches')) return this.guard('subOperation', at);
    if (this.take('exists')) return { kind: 'exists', attribute: this.attribute(), at };
    if (!this.take('(')) return this.comparison();
    const inner = this.expression(depth + 1);
    if (this.next.kind === 'end') this.fail('this ( is never closed; add its )', at);
    return this.take(')') ? inner : this.expected('AND, OR or )');
  }

  private guard(kind: Guard['kind'], at: number): Guard {
    const hint = `; write ${kind === 'action' ? 'Action' : 'SubOperation'}Matches{'NAME'}, with one name`;
    if (!this.take('{')) this.expected('{', hint);
    if (this.next.kind !== 'string') this.expected('a string', hint);
    const pattern = this.literal().value;
    return this.take('}') ? { kind, pattern, at } : this.expected('}', hint);
  }

  private comparison(): Comparison {
    const { kind, text, at } = this.next;
    const meant = kind === 'word' ? closest(text, FUNCTIONS) : undefined;
    if (meant) this.fail(`${quote(text)} is no function; did you mean ${quote(meant)}?`);
    if (kind === 'end' || (kind === 'symbol' && text !== '{') || named(['AND', 'OR'], text)) {
      this.expected('a test', "; write one like @Resource[NAME] StringEquals 'value'");
    }
    const left = this.operand();
    const quantifier = named(QUANTIFIERS, this.next.text);
    if (quantifier) {
      this.index++;
      if (!this.take(':')) this.expected(`: after ${quantifier}`);
    } else if (this.next.kind === 'word' && this.tokens[this.index + 1].text === ':') {
      const hint = didYouMean(this.next.text, QUANTIFIERS, `use ${listed(QUANTIFIERS, 'or')}`);
      this.fail(`${quote(this.next.text)} is no quantifier${hint}`);
    }
    return { kind: 'comparison', left, quantifier, operator: this.operator(), right: this.operand(), at };
  }

  private operator(): Operator {
    const { kind, text } = this.next;
    if (kind !== 'word') this.expected('an operator such as StringEquals');
    const operator = operatorNamed(text);
    if (!operator) {
      const names = OPERATORS.map(({ name }) => name);
      const otherwise = 'use one such as StringEquals, StringLike or, for a set, ForAnyOfAnyValues:StringEquals';
      this.fail(`${quote(text)} is no operator${didYouMean(text, names, otherwise)}`);
    }
    this.index++;
    return operator;
  }

  private operand(): Operand {
    const { kind, at } = this.next;
    if (kind === 'attribute') return this.attribute();
    if (!this.take('{')) return this.literal();
    const values = [this.literal()];
    while (this.take(',')) values.push(this.literal());
    return this.take('}') ? { kind: 'set', values, at } : this.expected('a comma or }');
  }

  private attribute(): Attribute {
    const { kind, text, at } = this.next;
    if (kind !== 'attribute') this.expected('an attribute such as @Resource[NAME]');
    const bracket = text.indexOf('[');
    const [given, name] = [text.slice(1, bracket).trim(), text.slice(bracket + 1, -1)];
    const source = named(SOURCES, given);
    if (!source) this.fail(`${quote(given)} is no source${didYouMean(given, SOURCES, `use ${listed(SOURCES, 'or')}`)}`);
    if (name.trim() === '') this.fail('an attribute has no name; write it between the brackets');
    if (/@\w+\[/.test(name)) this.fail('an attribute is never closed; add its ]');
    this.index++;
    return { kind: 'attribute', source, name, at };
  }

  private literal(): Literal {
    const { kind, text, at } = this.next;
    if (kind !== 'string' && kind !== 'word') this.expected('a value');
    this.index++;
    if (kind === 'string') return { kind, value: text.slice(1, -1), at };
    // Before integers, since a GUID may be all digits.
    const guid = dashedGuid(text);
    if (guid) return { kind: 'guid', value: guid, at };
    if (/^-?\d+$/.test(text)) return { kind: 'integer', value: text, at };
    if (named(['true', 'false'], text)) return { kind: 'boolean', value: text.toLowerCase(), at };
    return this.fail(`${quote(text)} is not a GUID, a whole number, true or false; put text in single quotes`, at);
  }
}

export type Parsed =
  | { readonly expression: Expression; readonly fault?: undefined }
  | { readonly expression?: undefined; readonly fault: ParseFault };

function parse(text: string): Parsed {
  try {
    return { expression: new Parser(tokenize(text)).condition() };
  } catch (error) {
    if (error instanceof ParseFault) return { fault: error };
    throw error;
  }
}

const MOST_CACHED = 10_000;
const cache = new Map<string, Parsed>();

/** The expression, or the first thing that stops the text from being one. It never throws. */
export function parseCondition(text: string): Parsed {
  const cached = cache.get(text);
  if (cached) return cached;
  const bytes = Buffer.byteLength(text);
  if (bytes > MOST_BYTES) {
    const message = `the condition is ${bytes} bytes, and Azure takes at most ${MOST_BYTES}; shorten it, as by testing a prefix instead of a list`;
    return { fault: new ParseFault(message, undefined, 'size') };
  }
  if (cache.size >= MOST_CACHED) cache.clear();
  const parsed = parse(text);
  cache.set(text, parsed);
  return parsed;
}
