import { Annotation } from '../model/objects/annotations';
import { unique } from '../model/support/collections';
import { isJsonObject, own, pointer } from '../model/support/json';

/** Lists whose order means nothing. */
const SETS =
  /^(verbs|apiGroups|resources|resourceNames|nonResourceURLs|nonResourceUrls|roleTemplateNames|roleTemplateIds|inheritedClusterRoles)$/;

/** What a construct may add: facts for our own checks, and the only type that a role definition can be given. */
const MAY_BE_ADDED = [
  pointer('metadata', 'annotations', Annotation.DEFINED_ELSEWHERE),
  pointer('metadata', 'annotations', Annotation.BACKING_NAMESPACE),
  '/spec/type',
];

/** The first field in which an emitted object says something else than the original, if there is one. */
export function firstDifference(original: unknown, emitted: unknown, field = '', key = ''): string | undefined {
  if (original === undefined && MAY_BE_ADDED.includes(field)) return undefined;
  if (Array.isArray(original ?? []) && Array.isArray(emitted ?? []) && (original ?? emitted)) {
    const [one, other] = [original, emitted].map((list) =>
      SETS.test(key) ? unique((list ?? []) as unknown[]).sort() : ((list ?? []) as unknown[]),
    );
    if (one.length !== other.length) return field;
    return one.map((item, index) => firstDifference(item, other[index], `${field}/${index}`)).find(Boolean);
  }
  if (isJsonObject(original ?? {}) && isJsonObject(emitted ?? {})) {
    const [one, other] = [original ?? {}, emitted ?? {}] as Record<string, unknown>[];
    // An empty label differs from none, while an empty or false field does not.
    const isMap = key === 'labels' || key === 'annotations';
    return unique([...Object.keys(one), ...Object.keys(other)])
      .filter((each) => isMap || own(one, each) || own(other, each))
      .map((each) => firstDifference(own(one, each), own(other, each), field + pointer(each), each))
      .find(Boolean);
  }
  return original === emitted ? undefined : field;
}
