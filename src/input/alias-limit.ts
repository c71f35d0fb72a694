import { Event, EVENT_ID, YAMLException } from 'js-yaml';
import { Limit } from '../model/limits';

interface Extent {
  size: number;
  height: number;
}

/** Refuses aliases that would expand past the limits, by adding up sizes without expanding anything. */
export function limitAliases(text: string, events: readonly Event[]): void {
  if (!events.some((event) => event.type === EVENT_ID.ALIAS)) return;
  const anchors = new Map<string, Extent>();
  const open: Extent[] = [];
  let added = 0;

  const addToParent = ({ size, height }: Extent): void => {
    const parent = open.at(-1);
    if (!parent) return;
    parent.size += size;
    parent.height = Math.max(parent.height, height + 1);
  };

  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      anchors.clear();
      open.push({ size: 0, height: 0 });
    } else if (event.type === EVENT_ID.POP) {
      addToParent(open.pop() ?? { size: 0, height: 0 });
    } else if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(text.slice(event.anchorStart, event.anchorEnd)) ?? { size: 0, height: 0 };
      const refuse = (reason: string): never => YAMLException.throwAt(text, event.anchorStart, reason);
      if (open.includes(target)) refuse('an alias refers to the value that holds it');
      if (open.length + target.height > Limit.NESTING) refuse(`aliases nest deeper than the limit of ${Limit.NESTING}`);
      added += target.size;
      if (added > Limit.ALIASED_VALUES)
        refuse(`aliases expand past the limit of ${Limit.ALIASED_VALUES} values a file`);
      addToParent(target);
    } else {
      const isScalar = event.type === EVENT_ID.SCALAR;
      const extent = { size: 1 + (isScalar ? Math.floor((event.valueEnd - event.valueStart) / 100) : 0), height: 0 };
      if (event.anchorStart >= 0) anchors.set(text.slice(event.anchorStart, event.anchorEnd), extent);
      if (isScalar) addToParent(extent);
      else open.push(extent);
    }
  }
}
