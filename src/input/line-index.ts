import { Event, EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { getOrAdd } from '../model/collections';
import { segmentsOf } from '../model/json';
import { Limit } from '../model/limits';

/** An entry of a map or list: the event that starts it, and the event of its value. */
type Entry = readonly [start: number, value: number];

/**
 * Finds the line of any field in a YAML file. It parses the file again, so make one only when a line is wanted. It keeps
 * a few numbers for each event, as the events themselves would take more memory than the manifests.
 */
export class LineIndex {
  private readonly types: Uint8Array;
  /** For each event, where it starts in the text, and where it ends if it is a scalar. */
  private readonly starts: Int32Array;
  private readonly textEnds: Int32Array;
  /** For each event, the index just past the node that it starts. */
  private readonly ends: Uint32Array;
  /** The scalars whose value is not simply their text, as with escapes. */
  private readonly spelt = new Map<number, string>();
  private readonly roots: number[] = [];
  private readonly lineStarts: number[] = [0];
  private readonly entries = new Map<number, Map<string, Entry>>();

  constructor(private readonly text: string) {
    const events = parseEvents(text, { maxDepth: Limit.NESTING });
    this.types = new Uint8Array(events.length);
    [this.starts, this.textEnds] = [new Int32Array(events.length), new Int32Array(events.length)];
    this.ends = new Uint32Array(events.length);
    const open: number[] = [];
    events.forEach((event, index) => {
      const { type } = event;
      this.types[index] = type;
      this.starts[index] = offsetOf(event);
      if (type === EVENT_ID.SCALAR) {
        this.textEnds[index] = event.valueEnd;
        if (!event.fast) this.spelt.set(index, getScalarValue(text, event));
      }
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
    let offset = this.starts[node];
    for (const segment of segmentsOf(field)) {
      const entry = this.entriesOf(node).get(segment);
      if (!entry) break;
      offset = Math.max(offset, this.starts[entry[0]]);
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
      const isMap = this.types[node] === EVENT_ID.MAPPING;
      for (let start = node + 1; start < this.ends[node] - 1;) {
        const value = isMap ? this.ends[start] : start;
        if (!isMap) entries.set(String(entries.size), [start, value]);
        else if (this.types[start] === EVENT_ID.SCALAR)
          entries.set(this.spelt.get(start) ?? this.text.slice(this.starts[start], this.textEnds[start]), [
            start,
            value,
          ]);
        start = this.ends[value];
      }
      return entries;
    });
  }
}

function offsetOf(event: Event): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event.type === EVENT_ID.ALIAS) return event.anchorStart;
  return 'start' in event ? event.start : 0;
}
