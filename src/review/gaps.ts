import { digestOf } from '../model/support/digest';
import type { Access } from '../model/access/access';
import { Doubt, doubtOf } from '../model/access/doubt';
import type { GapReach, InputGap } from '../model/access/gap';
import { derived, Estate } from '../model/objects/estate';
import { labelOf, Manifest } from '../model/objects/manifest';
import { groupBy, unique, uniqueBy } from '../model/support/collections';
import { abridged, counted } from '../model/support/text';
import { platformOf } from '../platforms';
import { gapsOf } from '../platforms/gaps';

/** A gap that is known to grant. It may give anyone anything, in the places that it reaches. */
export interface GrantingGap {
  /** Equal in two estates only while its content is. */
  readonly key: string;
  readonly text: string;
  readonly reach: readonly GapReach[];
  /** Absent in a copy of an estate. */
  readonly manifest?: Manifest;
}

const knownGaps = new WeakMap<Estate, readonly GrantingGap[]>();

/** For a copy of an estate that holds only what answers read, as in the HTML report. */
export function assumeGaps(estate: Estate, gaps: readonly GrantingGap[]): void {
  knownGaps.set(estate, gaps);
}

export const grantingGapsOf = derived((estate): readonly GrantingGap[] => {
  const known = knownGaps.get(estate);
  if (known) return known;
  return gapsOf(estate)
    .filter(({ grantsThrough }) => grantsThrough)
    .map((gap) => {
      const { key, text, manifest, grantsThrough = [], staysInCluster } = gap;
      const platforms = unique(grantsThrough.map(platformOf));
      const cluster = staysInCluster ? manifest.destination : undefined;
      const reach = platforms.flatMap((platform) => platform?.reach?.(estate, cluster) ?? []);
      return { key: `${key} ${digestOf(gap.content)}`, text, reach, manifest };
    });
});

/** The granting gaps that reach any part of these places. No places stand for all. */
export function gapsAt<P>(
  { estate, domain }: Pick<Access<P>, 'estate'> & { domain: Pick<Access<P>['domain'], 'name' | 'overlaps'> },
  places: readonly P[],
): GrantingGap[] {
  const overlaps = (reached: P): boolean =>
    places.length === 0 || places.some((place) => domain.overlaps(estate, reached, place) !== 'no');
  return grantingGapsOf(estate).filter(({ reach }) =>
    reach.some(({ domain: name, place }) => name === domain.name && overlaps(place as P)),
  );
}

/** One doubt for them all, if there are any. */
export function doubtFrom([first, ...others]: readonly GrantingGap[]): Doubt | undefined {
  if (!first) return undefined;
  const more = others.length > 0 ? ` (and so may ${counted(others.length, 'other gap')})` : '';
  return doubtOf('not-analysed', first.key, `${first.text}, so it may grant this${more}`);
}

/** The gaps that a reader is told of. The others have findings of their own, or matter only when they are edited. */
export function notableGaps(estate: Estate): InputGap[] {
  const gaps = gapsOf(estate).filter(
    ({ cause, harmless }) => cause !== 'unresolved' && harmless !== 'addition and removal',
  );
  const urgency = ({ cause, grantsThrough }: InputGap): number =>
    (cause === 'unbuilt' ? 2 : 0) + (grantsThrough ? 1 : 0);
  return gaps.sort((left, right) => urgency(right) - urgency(left));
}

/** All gaps in one line: the most pressing, and the rest by their kinds. */
export function gapSummary(estate: Estate): string | undefined {
  const [first, ...others] = notableGaps(estate);
  if (!first) return undefined;
  const granting = [first, ...others].filter(({ grantsThrough }) => grantsThrough).length;
  const counts = `${counted(others.length + 1, 'gap')}${granting > 0 ? `, ${granting} known to grant access` : ''}`;
  const ofOtherObjects = uniqueBy([first, ...others], ({ manifest }) => manifest).slice(1);
  const byKind = [...groupBy(ofOtherObjects, ({ manifest }) => manifest.kind || 'file')].map(([kind, alike]) =>
    alike.length === 1
      ? alike[0].manifest.kind
        ? labelOf(alike[0].manifest)
        : String(alike[0].manifest.document.file)
      : `${alike.length} × ${kind}`,
  );
  return `Not analysed (${counts}): ${first.text}.${byKind.length > 0 ? ` Also ${abridged(byKind)}.` : ''}`;
}
