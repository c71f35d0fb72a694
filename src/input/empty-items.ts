import { isJsonObject } from '../model/support/json';

// js-yaml 4 misses the end of a list whose last item is empty, and takes the next item of an outer list for one of its
// own (readBlockSequence in lib/loader.js). An anchor on the empty item avoids that, and leaves its value null.

const ANCHOR = ' &cdk8s-rbac-empty-item';
const ENDS_IN_DASH = /^ *(?:[-?:] +)*-(?=[ \t]*$|[ \t]+#)/;

/** The same YAML, line for line, in a form that js-yaml 4 reads correctly. */
export function withEmptyItemsMarked(text: string): string {
  if (!/(?<!\S)-(?:[ \t]*[\r\n]|[ \t]+#)/.test(text)) return text;
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  let nextDashColumn = Infinity;
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index].trimEnd();
    if (/^\s*(#|$)/.test(line)) continue;
    const end = ENDS_IN_DASH.exec(line)?.[0].length ?? 0;
    if (nextDashColumn < end - 1) lines[index] = line.slice(0, end) + ANCHOR + lines[index].slice(end);
    nextDashColumn = /^( *)-(\s|$)/.exec(line)?.[1].length ?? Infinity;
  }
  return lines.join('');
}

/** Removes the marks that turned out to be inside a text of several lines. */
export function withoutMarks(text: string, documents: unknown[]): unknown[] {
  const clean = (value: unknown): unknown => {
    if (typeof value === 'string') return value.replaceAll(ANCHOR, '');
    if (Array.isArray(value)) return value.map(clean);
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clean(item)]));
  };
  return text.includes(ANCHOR) ? documents.map(clean) : documents;
}
