import { publishedIn } from '../../delivery/changed-objects';
import { objectsToRetire, retiredForms } from '../../delivery/retirement';
import { Annotation } from '../../model/objects/annotations';
import type { Change } from '../../model/objects/change';
import { parseExpiry } from '../../model/objects/expiry';
import { annotationOf, Document, keyOf, labelOf, Manifest } from '../../model/objects/manifest';
import { openEstate } from '../../platforms/open-estate';
import { GLOBAL_ROLE } from '../../platforms/rancher/kinds';

/**
 * A publication cannot know when it will be merged, so it writes no date. The scheduled job does, since it sees only
 * what is merged.
 */
const UNDATED = 'pending';

/** Long enough for a sync that is stuck over a holiday. A binding that is cleared before it was replaced stays in force. */
const DAYS_KEPT = 7;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** What becomes of the retired objects in a publication. */
export interface Retirements {
  /** What the folder is to hold, by the published object that it stands for. */
  readonly forms: ReadonlyMap<Document, readonly Manifest[]>;
  /** A sentence for each change. */
  readonly notices: readonly string[];
}

/** @param now Given in the scheduled job alone, which dates the retired objects and clears them. */
export function planRetirements(change: Change, now: number | undefined): Retirements {
  const { before, after } = change;
  const forms = new Map<Document, readonly Manifest[]>();
  const notices: string[] = [];
  const keep = (manifest: Manifest, until: string): void => {
    const documents = retiredForms(manifest, until).map((json) => ({ json, locate: manifest.document.locate }));
    forms.set(manifest.document, openEstate(documents, { ...after.settings, existing: [] }).retired);
  };
  const newDate = now === undefined ? UNDATED : new Date(now + DAYS_KEPT * DAY_MILLISECONDS).toISOString().slice(0, 10);
  for (const manifest of objectsToRetire(change)) {
    keep(manifest, newDate);
    notices.push(
      `Retired ${labelOf(manifest)}: it grants nothing, and stays in the folder until the tool has caught up.`,
    );
  }

  // A global role is there only for its binding.
  const retired = before.retired.filter(({ source, type }) => source === 'input' && type !== GLOBAL_ROLE);
  const inSource = new Set(retired.length > 0 ? publishedIn(after).map(keyOf) : []);
  for (const manifest of retired.filter((each) => !inSource.has(keyOf(each)))) {
    const until = annotationOf(manifest, Annotation.RETIRED) ?? UNDATED;
    const end = parseExpiry(until);
    if (now === undefined || (end !== undefined && end >= now)) keep(manifest, until);
    else if (end === undefined) keep(manifest, newDate);
    else notices.push(`Cleared ${labelOf(manifest)}, which was retired.`);
  }
  return { forms, notices };
}
