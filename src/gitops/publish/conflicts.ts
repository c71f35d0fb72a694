import { parseManifests } from '../../input/parse';
import type { Document } from '../../model/objects/manifest';
import { uniqueBy } from '../../model/support/collections';

const MARKER = /^(<{7}|\|{7}|={7}|>{7})(?=\s|$)/;

export function hasConflict(text: string): boolean {
  return /^<{7}(\s|$)/m.test(text) && /^>{7}(\s|$)/m.test(text);
}

/** The text with each of Git's merge conflicts resolved for one side. */
export function sideOf(text: string, side: 'ours' | 'theirs'): string {
  const kept: string[] = [];
  let section = '>';
  for (const line of text.split('\n')) {
    if (MARKER.test(line)) section = line[0];
    else if (section === '>' || section === (side === 'ours' ? '<' : '=')) kept.push(line);
  }
  return kept.join('\n');
}

/** The objects that either side of a file's conflicts holds. One that they disagree on comes twice, ours first. */
export function objectsOfBothSides(file: string, text: string): Document[] {
  const sides = (['ours', 'theirs'] as const).flatMap((side) => parseManifests(file, sideOf(text, side)));
  return uniqueBy(sides, ({ json }) => JSON.stringify(json));
}
