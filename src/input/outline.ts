import type { LoadOptions } from 'js-yaml-4';
import { isJsonObject, segmentsOf } from '../model/support/json';

/** A value of a YAML document, as the parser met it. */
export interface YamlNode {
  readonly start: number;
  readonly end: number;
  readonly value: unknown;
  /** It is a `<<` without quotes. */
  readonly isMergeKey: boolean;
  /** Where its parts are written. Absent for a scalar or an alias. */
  readonly outline?: Outline;
}

/** Where each key of a map or item of a list starts in the text. It holds no values, to save memory. */
export type Outline = ReadonlyMap<string, number | { readonly start: number; readonly outline: Outline }>;

/** A key of a map and its value, which may be left out. */
export interface YamlPair {
  readonly key: YamlNode;
  readonly value?: YamlNode;
}

const COLON_FOLLOWS = /(?:\s|#.*[\r\n])*:/y;

function pairsOf(text: string, children: readonly YamlNode[]): YamlPair[] {
  const pairs: YamlPair[] = [];
  for (let index = 0; index < children.length; index++) {
    const key = children[index];
    COLON_FOLLOWS.lastIndex = key.end;
    pairs.push({ key, value: COLON_FOLLOWS.test(text) ? children[++index] : undefined });
  }
  return pairs;
}

function outlineOf(entries: readonly (readonly [string, number, YamlNode | undefined])[]): Outline {
  return new Map(entries.map(([key, start, node]) => [key, node?.outline ? { start, outline: node.outline } : start]));
}

function outlineOfList(items: readonly unknown[], children: readonly YamlNode[]): Outline {
  const entries: [string, number, YamlNode][] = [];
  for (const [index, item] of items.entries()) {
    // The parser reports no node for an empty item.
    const child = children[entries.length];
    if (child && Object.is(child.value, item)) entries.push([String(index), child.start, child]);
  }
  return outlineOf(entries);
}

/** Builds outlines from the events of the parser, which itself keeps no positions. */
export class OutlineListener {
  /** One for each document. */
  readonly roots: YamlNode[] = [];
  /** How many values are written in the text. */
  written = 0;
  private readonly open: { start: number; children: YamlNode[] }[] = [];

  /** @param onMap Sees the pairs of each map, as they are written. */
  constructor(
    private readonly text: string,
    private readonly onMap?: (pairs: readonly YamlPair[]) => void,
  ) {}

  readonly listener: LoadOptions['listener'] = (event, { position, result, tag }) => {
    if (event === 'open') {
      this.open.push({ start: position, children: [] });
      return;
    }
    const { start, children } = this.open.pop() ?? { start: 0, children: [] };
    const siblings = this.open.at(-1)?.children ?? this.roots;
    // The parser first tries a value as the key of a map, and so reports it twice.
    if (children.length === 1 && children[0].value === result) {
      siblings.push(children[0]);
      return;
    }
    this.written++;
    const outline = children.length > 0 ? this.outlineOfValue(result, children) : undefined;
    siblings.push({ start, end: position, value: result, isMergeKey: tag === 'tag:yaml.org,2002:merge', outline });
  };

  private outlineOfValue(value: unknown, children: readonly YamlNode[]): Outline | undefined {
    if (Array.isArray(value)) return outlineOfList(value, children);
    if (!isJsonObject(value)) return undefined;
    const pairs = pairsOf(this.text, children);
    this.onMap?.(pairs);
    return outlineOf(pairs.map((pair) => [String(pair.key.value), pair.key.start, pair.value]));
  }
}

/** Where a field starts in the text, or its nearest ancestor that is written out. */
export function offsetOf(root: Pick<YamlNode, 'start' | 'outline'>, field: string): number {
  let { start, outline } = root;
  for (const segment of segmentsOf(field)) {
    const entry = outline?.get(segment);
    if (entry === undefined) break;
    if (typeof entry === 'number') return entry;
    ({ start, outline } = entry);
  }
  return start;
}

/** The same for the usual object and its own keys, which start their lines, without parsing the text again. */
export function offsetAtTopLevel(text: string, field: string): number | undefined {
  if (!/^\w/.test(text) || !/^(\/\w+)?$/.test(field)) return undefined;
  if (field === '') return 0;
  const keyLine = `\n${field.slice(1)}:`;
  const found = text.indexOf(keyLine);
  return found >= 0 && !text.includes(keyLine, found + 1) ? found + 1 : undefined;
}

/** Gives the line, from 1, of any offset in a text. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (const lineBreak of text.matchAll(/\r\n?|\n/g)) starts.push(lineBreak.index + lineBreak[0].length);
  return (offset) => {
    let [low, high] = [1, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
