import type { Gap } from '../../model/access/gap';
import { unique } from '../../model/support/collections';
import type { Right } from '../../model/access/grant';
import { written } from '../../model/objects/manifest';
import { objectsOnPath } from '../../model/support/paths';
import type { AccessChange, OneWay, UnknownChange } from './access-comparison';
import type { ChangedObjects } from './changed-objects';

export interface RealLosses extends OneWay {
  /** Grants of roles that are not in the input, which an edit or a removal takes away. They are not in `unknown`. */
  readonly ofMissingRoles: UnknownChange[];
  /** One for each object whose change revokes access only under some GitOps tools. */
  readonly gaps: Gap[];
}

/** Leaves out the losses that a mark for a GitOps tool may prevent. */
export function realLosses(losses: OneWay, replaced: ChangedObjects['replaced']): RealLosses {
  const hasMarks = [...replaced.values()].some(Boolean);
  const marksAgainst = ({ grant, excess }: AccessChange): string[] => {
    const changedOnPath = (right: Right): (string | undefined)[] =>
      objectsOnPath(grant, right)
        .map((object) => written(object).manifest.document)
        .filter((document) => replaced.has(document))
        .map((document) => replaced.get(document));
    const paths = excess.map(({ right }) => changedOnPath(right));
    return paths.every((marks) => marks.length > 0 && marks.every(Boolean)) ? (paths.flat() as string[]) : [];
  };

  const changes: AccessChange[] = [];
  const marks: string[] = [];
  for (const loss of losses.changes) {
    const against = hasMarks ? marksAgainst(loss) : [];
    if (against.length === 0) changes.push(loss);
    marks.push(...against);
  }
  // If nothing on its path changed, the doubt is gone because the role itself was added.
  const isRevoked = ({ grant, doubt }: UnknownChange): boolean =>
    doubt.cause === 'missing-role' &&
    grant.rights
      .filter((right) => right.doubt?.key === doubt.key)
      .some((right) => objectsOnPath(grant, right).some((object) => replaced.has(written(object).manifest.document)));
  const { unknown } = losses;
  return {
    changes,
    unknown: unknown.filter((each) => !isRevoked(each)),
    ofMissingRoles: unknown.filter(isRevoked),
    gaps: unique(marks).map((mark) => ({ cause: 'delivery', text: `${mark}, so the access that it gave may stay` })),
  };
}
