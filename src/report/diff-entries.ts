import { compareText, groupBy, unique } from '../model/collections';
import type { JsonObject } from '../model/json';
import { describePath } from '../review/access/paths';
import { describeSubject, SubjectJson, subjectToJson } from '../review/access/subjects';
import type { Diff } from '../review/diff';
import { AccessChange, exampleOf } from '../review/diff/access-changes';
import type { RankedChange } from '../review/risks/danger';

/** One gain or loss in JSON. It also has `rules` or, for Azure, `permissions`. */
export interface ChangeEntry extends SubjectJson, JsonObject {
  readonly place: string;
  readonly role: string;
  /** One request whose answer changes, with where it is made. */
  readonly example: JsonObject;
  readonly because: string[];
  /** The id of the worst risk check that the access would trip. */
  readonly risk?: string;
  readonly doubt?: string;
}

export function placeOf({ domain, estate, grant }: Pick<AccessChange, 'domain' | 'estate' | 'grant'>): string {
  return domain.describePlace(estate, grant.place);
}

export function changeEntry(change: RankedChange): ChangeEntry {
  const { domain, estate, grant, excess, doubt, hazard } = change;
  const example = exampleOf(change);
  const rights = excess.map(({ right }) => right);
  return {
    ...subjectToJson(estate, grant.subject),
    place: placeOf(change),
    role: grant.role,
    ...domain.rightsToJson(rights),
    example: { ...example.request, ...domain.placeToJson(example.place) },
    because: unique(rights.map((right) => describePath(domain, grant, right))),
    ...(hazard && { risk: hazard.risk.id }),
    ...(doubt && { doubt }),
  };
}

/** What was not analysed, a sentence for each cause. */
export function unknownSentences({ unknown, unreadObjects }: Diff): string[] {
  const byCause = groupBy(unknown, ({ doubt }) => doubt);
  return [
    ...[...byCause].map(([doubt, changes]) => {
      const subjects = unique(changes.map(({ estate, grant }) => describeSubject(estate, grant.subject))).sort(
        compareText,
      );
      return `${doubt}, so the change is not known for ${subjects.join(', ')}`;
    }),
    ...unreadObjects,
  ];
}

export function diffToJson(diff: Diff): JsonObject {
  return {
    gained: diff.gained.map(changeEntry),
    lost: diff.lost.map(changeEntry),
    unknown: unknownSentences(diff),
    findings: diff.findings,
    settings: diff.settings,
  };
}
