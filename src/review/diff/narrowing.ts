import { isDeepStrictEqual } from 'node:util';
import { contentOf, Manifest } from '../../model/objects/manifest';

/** Whether a list has nothing that an older one lacks. Other values must be equal. */
function onlyDropsItems(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return isDeepStrictEqual(before, after);
  const earlier = new Set(before.map((item) => JSON.stringify(item)));
  return after.every((item) => earlier.has(JSON.stringify(item)));
}

function contentOnlyNarrows(before: Manifest, after: Manifest): boolean {
  const { subjects: oldSubjects, rules: oldRules, ...was } = contentOf(before);
  const { subjects, rules, ...is } = contentOf(after);
  return isDeepStrictEqual(was, is) && onlyDropsItems(oldSubjects, subjects) && onlyDropsItems(oldRules, rules);
}

/** Whether an edit only takes subjects or rules away, which cannot widen access. */
export function onlyNarrows(before: Manifest, after: Manifest): boolean {
  return contentOnlyNarrows(before, after) && isDeepStrictEqual(before.body.metadata, after.body.metadata);
}
