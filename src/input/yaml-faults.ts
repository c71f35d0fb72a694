import { isDeepStrictEqual } from 'node:util';
import { isJsonObject } from '../model/support/json';
import { Limit } from '../model/support/limits';
import { hasPlaceholder, quote } from '../model/support/text';
import type { YamlPair } from './outline';

/** YAML that parses, and is refused anyway. */
export class YamlFault extends Error {
  /** @param offset From the start of the document. */
  constructor(
    reason: string,
    readonly offset: number = 0,
  ) {
    super(reason);
  }
}

const TEMPLATE_HINT = "if this is a template, render it first, or list it under 'exclude' in the config";
export const ALIAS_LIMIT = `aliases expand past the limit of ${Limit.ALIASED_VALUES} values a file`;

/** What often stands near a syntax error, since the parser's own reason names only the symptom. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  [/\{[{%]|<%/, TEMPLATE_HINT],
  [/^```/m, 'remove the Markdown fence'],
  [/^(<{7}|>{7}) /m, 'resolve the merge conflict'],
  [/\u00a0/, 'replace the no-break space near here with a plain one'],
  [/^\s*\/\//m, "comments start with '#', and JSON has none"],
];

/** The parser's reason for refusing a text, with the likely cause. */
export function explainSyntaxError(reason: string, text: string, offset: number): string {
  if (reason.includes('maxDepth')) return `nested deeper than the limit of ${Limit.NESTING}`;
  if (reason.includes('maxTotalMergeKeys')) return ALIAS_LIMIT;
  if (reason.startsWith('name of an alias')) return "not valid YAML: a bare * starts an alias; write '*' in quotes";
  const nearby = text.slice(Math.max(0, offset - 200), offset + 200);
  const hint = hasPlaceholder(nearby) ? TEMPLATE_HINT : HINTS.find(([pattern]) => pattern.test(nearby))?.[1];
  if (reason.startsWith('duplicated') && !hint) {
    const isHeader = /^(apiVersion|kind|metadata):/.test(text.slice(offset, offset + 20));
    const advice = isHeader
      ? "put '---' between two objects"
      : 'kubectl keeps the last and kustomize refuses it, so keep one';
    return `not valid YAML: a key is repeated; ${advice}`;
  }
  return `not valid YAML: ${reason}${hint ? `; ${hint}` : ''}`;
}

/** Refuses a map that kubectl cannot read, or reads differently from kustomize (both as of kubectl 1.34). */
export function checkKeys(pairs: readonly YamlPair[]): void {
  const earlier = new Map<string, unknown>();
  let isMerged = false;
  for (const { key, value } of pairs) {
    // This is how `{{ .Values.name }}` parses.
    if (typeof key.value === 'object' && key.value !== null)
      throw new YamlFault(`not valid YAML: a key is a map or a list; ${TEMPLATE_HINT}`, key.start);
    if (key.value === '<<' && !key.isMergeKey && typeof value?.value === 'object')
      throw new YamlFault("kubectl and kustomize do not agree on a '<<' with quotes or a tag; remove them", key.start);
    if (!key.isMergeKey) {
      earlier.set(String(key.value), value?.value ?? null);
      continue;
    }
    if (isMerged)
      throw new YamlFault("'<<' is repeated, which kustomize refuses; write '<<: [*first, *second]'", key.start);
    isMerged = true;
    const sources = [value?.value].flat().filter(isJsonObject);
    for (const [name, written] of earlier) {
      const source = sources.find((each) => Object.hasOwn(each, name));
      if (!source || source[name] === written) continue;
      const difference = 'kubectl keeps the merged value and kustomize the written one';
      throw new YamlFault(
        `${quote(name)} stands before a '<<' that also sets it; ${difference}, so put '<<' first`,
        key.start,
      );
    }
  }
}

interface Extent {
  size: number;
  height: number;
}

/** How many values a document has once its aliases are expanded, found without expanding anything. */
export function expandedSize(document: unknown): number {
  const measured = new Map<object, Extent | 'open'>();
  const measure = (value: unknown, depth: number): Extent => {
    if (typeof value === 'string') return { size: 1 + Math.floor(value.length / 100), height: 0 };
    if (typeof value !== 'object' || value === null) return { size: 1, height: 0 };
    const known = measured.get(value);
    if (known === 'open') throw new YamlFault('an alias refers to the value that holds it');
    if (depth + (known?.height ?? 0) > Limit.NESTING)
      throw new YamlFault(`aliases nest deeper than the limit of ${Limit.NESTING}`);
    if (known) return known;
    measured.set(value, 'open');
    const extent = { size: 1, height: 0 };
    for (const [key, item] of Object.entries(value)) {
      const { size, height } = measure(item, depth + 1);
      extent.size += size + (Array.isArray(value) ? 0 : measure(key, depth).size);
      extent.height = Math.max(extent.height, height + 1);
    }
    measured.set(value, extent);
    return extent;
  };
  return measure(document, 0).size;
}

/** kubectl's parser ends a line at these characters too, and ours does not. */
export const UNICODE_LINE_BREAK = /[\u2028\u2029]/;

/** Whether two readings of a document differ in more than the white space inside their texts. */
export function differInMeaning(one: unknown, other: unknown): boolean {
  const withoutSpace = (document: unknown): unknown =>
    JSON.parse(JSON.stringify(document, (_, value) => (typeof value === 'string' ? value.replace(/\s/g, '') : value)));
  return !isDeepStrictEqual(withoutSpace(one), withoutSpace(other));
}
