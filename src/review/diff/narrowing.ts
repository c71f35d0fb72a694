import { isDeepStrictEqual } from 'node:util';
import { contentOf, Manifest } from '../../model/objects/manifest';
import { onlyDropsItems } from '../../platforms/unanalysed-objects';

/** Whether an edit, apart from metadata, only takes subjects from a binding or rules from a role. */
export function contentOnlyNarrows(before: Manifest, after: Manifest): boolean {
  const { subjects: oldSubjects, rules: oldRules, ...was } = contentOf(before);
  const { subjects, rules, ...is } = contentOf(after);
  return isDeepStrictEqual(was, is) && onlyDropsItems(oldSubjects, subjects) && onlyDropsItems(oldRules, rules);
}

/** Whether an edit only takes subjects or rules away, which cannot widen access. */
export function onlyNarrows(before: Manifest, after: Manifest): boolean {
  return contentOnlyNarrows(before, after) && isDeepStrictEqual(before.body.metadata, after.body.metadata);
}
