import { loadAll, Schema, YAMLException } from 'js-yaml-4';
import { memoized, once } from '../model/support/collections';
import { messageOf } from '../model/support/errors';
import { Limit } from '../model/support/limits';
import type { Position } from '../model/objects/manifest';
import { withEmptyItemsMarked, withoutMarks } from './empty-items';
import { lineFinder, offsetAtTopLevel, offsetOf, OutlineListener, YamlNode } from './outline';
import { CONFIG_SCHEMA, MANIFEST_SCHEMA } from './reading-schemas';
import { UnreadableError } from './unreadable';
import {
  ALIAS_LIMIT,
  checkKeys,
  differInMeaning,
  expandedSize,
  explainSyntaxError,
  UNICODE_LINE_BREAK,
  YamlFault,
} from './yaml-faults';

/** One YAML document, or a JSON file, of any shape. */
export interface ParsedValue {
  readonly value: unknown;
  /** The part of the file that holds it. */
  readonly text: string;
  locate(field: string): Position;
}

/** A piece of a file that kubectl hands to its parser. */
interface Piece {
  readonly offset: number;
  readonly text: string;
}

/** kubectl cuts a file at these lines before it parses anything: k8s.io/apimachinery, pkg/util/yaml/decoder.go. */
const SEPARATOR = /---(?<=(?:^|\n)---)[ \t]*(?:#[^\n]*)?\r?(?:\n|$)/g;
const STARTS_AS_JSON = /^\s*\{\s*"/;
/** A JSON string, to skip it, or the end of an object that another follows. */
const STRING_OR_GAP = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\}(?=\s*\{)/g;

/** Anchors, merges, template braces, and keys that are maps or lists. */
const NEEDS_CLOSER_LOOK = /&|<<|\{\s*\{|[\]}][ \t]*:/;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** kubectl reads U+0085 as an ordinary line break, except in JSON. */
function withPlainLineBreaks(text: string): string {
  return text.includes('\u0085') && !isJson(text) ? text.replaceAll('\u0085', '\r') : text;
}

function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let offset = 0;
  const cut = (end: number, next: number): void => {
    // A byte-order mark is left in the middle when files are joined.
    const start = text[offset] === '\ufeff' ? offset + 1 : offset;
    const piece = text.slice(start, end);
    if (piece !== '') pieces.push({ offset: start, text: withEmptyItemsMarked(withPlainLineBreaks(piece)) });
    offset = next;
  };
  // kubectl takes JSON objects one after another, as `jq '.items[]'` prints them.
  if (STARTS_AS_JSON.test(text) && /\}\s*\{/.test(text) && !text.includes('\n---')) {
    for (const { 0: match, index } of text.matchAll(STRING_OR_GAP)) if (match === '}') cut(index + 1, index + 1);
  } else {
    for (const { 0: match, index } of text.matchAll(SEPARATOR)) cut(index, index + match.length);
  }
  cut(text.length, text.length);
  return pieces.filter((piece) => !isOnlyDirectives(piece.text));
}

function isOnlyDirectives(text: string): boolean {
  return /^%(YAML|TAG) /m.test(text) && !/^[ \t]*[^\s#%]/m.test(text);
}

/** The two sides of a comparison are nearly the same, so the second reuses the values of the first. */
export class SharedParses {
  /** The text of each file, by its real path. */
  readonly texts = new Map<string, string>();
  private readonly byText = new Map<string, unknown[]>();
  private isSecondSide = false;

  startSecondSide(): void {
    this.isSecondSide = true;
  }

  documentsOf(text: string, parse: () => unknown[]): unknown[] {
    // Aliases count against a limit for the whole file, so they are always parsed.
    if (NEEDS_CLOSER_LOOK.test(text)) return parse();
    const documents = (this.isSecondSide && this.byText.get(text)) || parse();
    // Each value is reused once, since code tells the objects of one side apart by their identity.
    if (this.isSecondSide) this.byText.delete(text);
    else this.byText.set(text, documents);
    return documents;
  }
}

/** Parses the pieces of one file. */
class Parser {
  private addedByAliases = 0;

  constructor(private readonly schema: Schema) {}

  documentsOf(text: string): unknown[] {
    const documents = this.checked(text);
    const hasSeveral = documents.filter((each) => each !== null).length > 1;
    if (hasSeveral && !/\n\ufeff?---/.test(text)) {
      const isAfterDots = /\n\.\.\./.test(text);
      const advice = isAfterDots ? "put a line with '---' after '...'" : 'end the lines with LF or CRLF, not CR alone';
      throw new YamlFault(
        `kubectl would drop the documents that follow; ${advice}`,
        text.search(/(?<=\n)\.\.\.|(?<=\r)---/),
      );
    }
    const lineBreak = text.search(UNICODE_LINE_BREAK);
    if (lineBreak >= 0 && !isJson(text) && this.dependsOnLineBreaks(text, documents)) {
      const code = text.charCodeAt(lineBreak).toString(16).toUpperCase().padStart(4, '0');
      throw new YamlFault(`kubectl takes the invisible character U+${code} for a line break; remove it`, lineBreak);
    }
    return withoutMarks(text, documents);
  }

  /** Slow, as it parses the text again. */
  rootsOf(text: string): Pick<YamlNode, 'start' | 'outline'>[] {
    const outlines = new OutlineListener(text);
    this.load(text, outlines);
    return outlines.roots.map(({ start, outline }) => ({ start, outline }));
  }

  private load(text: string, outlines?: OutlineListener): unknown[] {
    return loadAll(text, null, {
      schema: this.schema,
      maxDepth: Limit.NESTING,
      maxTotalMergeKeys: Limit.ALIASED_VALUES,
      listener: outlines?.listener,
    });
  }

  private checked(text: string): unknown[] {
    if (!NEEDS_CLOSER_LOOK.test(text)) return this.load(text);
    const outlines = new OutlineListener(text, checkKeys);
    const documents = this.load(text, outlines);
    this.addedByAliases += Math.max(0, expandedSize(documents) - outlines.written - text.length / 100 - 1);
    if (this.addedByAliases > Limit.ALIASED_VALUES) throw new YamlFault(ALIAS_LIMIT);
    return documents;
  }

  private dependsOnLineBreaks(text: string, documents: unknown[]): boolean {
    try {
      return differInMeaning(documents, this.checked(text.split(UNICODE_LINE_BREAK).join('\n')));
    } catch {
      return true;
    }
  }
}

/** The documents of a file, empty ones left out. It names no type of js-yaml, which users' compilers would not find. */
export function parseYaml(
  file: string,
  text: string,
  content: 'manifests' | 'config' = 'manifests',
  shared?: SharedParses,
): ParsedValue[] {
  const parser = new Parser(content === 'config' ? CONFIG_SCHEMA : MANIFEST_SCHEMA);
  const lines = once(() => lineFinder(text));
  const linesOf = memoized((piece: Piece) => lineFinder(piece.text));
  const lineAt = (piece: Piece, within: number): number =>
    lines()(piece.offset) + (within > 0 ? linesOf(piece)(Math.min(within, piece.text.length - 1)) - 1 : 0);

  const parse = (piece: Piece): unknown[] => {
    try {
      const read = (): unknown[] => parser.documentsOf(piece.text);
      return shared ? shared.documentsOf(piece.text, read) : read();
    } catch (error) {
      if (error instanceof YamlFault) throw new UnreadableError(file, error.message, lineAt(piece, error.offset), text);
      if (!(error instanceof YAMLException)) throw new UnreadableError(file, messageOf(error));
      const offset = error.mark?.position ?? 0;
      throw new UnreadableError(
        file,
        explainSyntaxError(error.reason, piece.text, offset),
        lineAt(piece, offset),
        text,
      );
    }
  };

  const rootsOf = memoized((piece: Piece) => parser.rootsOf(piece.text));
  const locatorOf =
    (piece: Piece, index: number) =>
    (field: string): Position => {
      const offset = index === 0 ? offsetAtTopLevel(piece.text, field) : undefined;
      return { file, line: lineAt(piece, offset ?? offsetOf(rootsOf(piece)[index], field)) };
    };

  const parsed: ParsedValue[] = [];
  for (const piece of piecesOf(text)) {
    for (const [index, value] of parse(piece).entries())
      if (value !== null) parsed.push({ value, text: piece.text, locate: locatorOf(piece, index) });
  }
  return parsed;
}
