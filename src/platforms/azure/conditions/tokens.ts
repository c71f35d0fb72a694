import { quote } from '../../../model/support/text';
import type { Fault } from './syntax';

export interface Token {
  readonly kind: 'symbol' | 'word' | 'string' | 'attribute' | 'end';
  /** As written, quotes and brackets included. */
  readonly text: string;
  readonly at: number;
}

/** Why a text was not read. Azure refuses all but `nesting`, which is a limit of ours. */
export type Obstacle = 'syntax' | 'size' | 'nesting';

export class ParseFault extends Error implements Fault {
  constructor(
    message: string,
    readonly at: number | undefined,
    readonly obstacle: Obstacle = 'syntax',
  ) {
    super(message);
  }
}

const KINDS = ['symbol', 'word', 'string', 'attribute'] as const;
const TOKEN = /[ \t\r\n]+|(&&|\|\||[(){},:!])|([\w.-]+)|('[^']*')|(@\w*[ \t\r\n]*\[[^\]]*\])/y;
const INVISIBLE = /(?![ \t\r\n])[\p{Cc}\p{Cf}\p{Z}]/u;
export const TYPOGRAPHIC_QUOTES = /[\u2018-\u201f\u2032\u2033\u00b4\uff07]/g;

function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

function invisible(character: string, at: number): ParseFault {
  return new ParseFault(`there is an invisible character, ${codePoint(character)}; delete it or type a space`, at);
}

function typographic(character: string, at: number): ParseFault {
  return new ParseFault(`${character} (${codePoint(character)}) is a typographic quote; write ' instead`, at);
}

/** Says why no token starts here. */
function strayAt(text: string, at: number): ParseFault {
  const [character] = text.slice(at, at + 2);
  const fault = (message: string): ParseFault => new ParseFault(message, at);
  if (INVISIBLE.test(character)) return invisible(character, at);
  if (character.search(TYPOGRAPHIC_QUOTES) === 0) return typographic(character, at);
  if (character === "'") {
    const curly = text.slice(at).search(TYPOGRAPHIC_QUOTES);
    if (curly >= 0) return typographic(text[at + curly], at + curly);
    return fault("a string is never closed; end it with ', which a string cannot itself hold");
  }
  if (character === '@') return fault('an attribute is incomplete; write it like @Resource[NAME]');
  if ('"`'.includes(character)) return fault(`${character} does not quote a string; write ' instead`);
  if ('=<>'.includes(character)) return fault(`${character} is no operator; write one by name, such as StringEquals`);
  if ('&|'.includes(character)) return fault(`a single ${character} joins nothing; write AND or OR`);
  if (character === '[') return fault('[ is out of place; write a set as {a, b} and an attribute as @Resource[NAME]');
  return fault(`${quote(character)} has no meaning outside a string; quote the value or remove it`);
}

/** Ends with one `end` token. Throws a ParseFault. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text);
    if (!match) throw strayAt(text, at);
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined);
    const hidden = kind === 'attribute' ? INVISIBLE.exec(match[0]) : null;
    if (hidden) throw invisible(hidden[0], at + hidden.index);
    if (kind) tokens.push({ kind, text: match[0], at });
  }
  tokens.push({ kind: 'end', text: '', at: text.trimEnd().length });
  return tokens;
}
