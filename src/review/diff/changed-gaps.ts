import { isDeepStrictEqual } from 'node:util';
import type { Gap, InputGap } from '../../model/access/gap';
import type { Change } from '../../model/objects/change';
import { isChecked, Manifest, mention } from '../../model/objects/manifest';
import { gapsIn, isDeclaredInert } from '../../platforms/gaps';
import { onlyNarrows } from './narrowing';

/** How the gaps of one object or file differ between two estates. Either version may be absent. */
export function changedGaps({ before, after }: Change, was: Manifest | undefined, is: Manifest | undefined): Gap[] {
  if (was && is && isChecked(is) && onlyNarrows(was, is)) return [];
  const [earlier, later] = [was ? gapsIn(before)(was) : [], is ? gapsIn(after)(is) : []];
  const matching = (gap: InputGap, others: readonly InputGap[]): InputGap[] =>
    others.filter(({ cause, harmless }) => cause === gap.cause && harmless === gap.harmless);
  const isSame = (one: InputGap, other: InputGap): boolean => isDeepStrictEqual(one.content, other.content);

  const opened = later.filter((gap) => {
    const isHarmless = !was && gap.harmless === 'addition and removal';
    return !isHarmless && !matching(gap, earlier).some((each) => isSame(each, gap));
  });
  const closed = earlier.filter((gap) => {
    // An unread field that goes may have been a restriction, unless its whole object goes with it.
    const isHarmless = gap.harmless !== undefined && !(is && gap.cause === 'unread-fields');
    return !isHarmless && matching(gap, later).length === 0;
  });
  const [gap] = [...opened, ...closed].filter((each) => !isDeclaredInert(each, [before.config, after.config]));
  if (!gap) return [];
  const manifest = is ?? gap.manifest;
  const name = manifest.document.gap ? manifest.document.file : mention(manifest);
  const whatHappened = was ? 'changed' : 'is new';
  const text = `${name} ${is ? whatHappened : 'is removed'}, and ${gap.reason}`;
  return [{ cause: gap.cause, text, inertEntry: gap.inertEntry }];
}
