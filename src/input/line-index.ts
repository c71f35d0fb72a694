import { Event, EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { getOrAdd } from '../model/collections';
import { segmentsOf } from '../model/json';
import { Limit } from '../model/limits';

/** An entry of a map or list: the event that starts it, and the event of its value. */
type Entry = readonly [start: number, value: number];

/** Finds the line of any field in a YAML file. It parses the file again, so make one only when a line is wanted. */
export class LineIndex {
  private readonly events: readonly Event[];
  /** For each event, the index just past the node that it starts. */
  private readonly ends: Uint32Array;
  private readonly roots: number[] = [];
  private readonly lineStarts: number[] = [0];
  private readonly entries = new Map<number, Map<string, Entry>>();

  constructor(private readonly text: string) {
    this.events = parseEvents(text, { maxDepth: Limit.NESTING });
    this.ends = new Uint32Array(this.events.length);
    const open: number[] = [];
    this.events.forEach(({ type }, index) => {
      if (type === EVENT_ID.DOCUMENT) this.roots.push(index + 1);
      if (type === EVENT_ID.POP) this.ends[open.pop() ?? index] = index + 1;
      else if (type === EVENT_ID.SCALAR || type === EVENT_ID.ALIAS) this.ends[index] = index + 1;
      else open.push(index);
    });
    for (const lineBreak of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(lineBreak.index + lineBreak[0].length);
  }

  /** The line, from 1, of a field or of its nearest ancestor that is written out. */
  lineOf(document: number, field: string): number {
    let node = this.roots[document];
    let offset = this.offsetOf(node);
    for (const segment of segmentsOf(field)) {
      const entry = this.entriesOf(node).get(segment);
      if (!entry) break;
      offset = Math.max(offset, this.offsetOf(entry[0]));
      node = entry[1];
    }
    let [low, high] = [1, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private entriesOf(node: number): Map<string, Entry> {
    return getOrAdd(this.entries, node, () => {
      const entries = new Map<string, Entry>();
      const isMap = this.events[node].type === EVENT_ID.MAPPING;
      for (let start = node + 1; start < this.ends[node] - 1;) {
        const first = this.events[start];
        const value = isMap ? this.ends[start] : start;
        if (!isMap) entries.set(String(entries.size), [start, value]);
        else if (first.type === EVENT_ID.SCALAR) entries.set(getScalarValue(this.text, first), [start, value]);
        start = this.ends[value];
      }
      return entries;
    });
  }

  private offsetOf(node: number): number {
    const event = this.events[node];
    if (event.type === EVENT_ID.SCALAR) return event.valueStart;
    if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
    return 'start' in event ? event.start : 0;
  }
}
