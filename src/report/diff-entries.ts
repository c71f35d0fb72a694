import { compareText, groupBy, unique, uniqueBy } from '../model/support/collections';
import type { JsonObject } from '../model/support/json';
import { labelOf, Manifest, mention, positionOf } from '../model/objects/manifest';
import { describePath } from '../model/support/paths';
import { abridged, counted, listed } from '../model/support/text';
import { describeSubject, identifySubject, SubjectJson, subjectToJson } from '../platforms/common/subjects';
import type { Diff } from '../review/diff';
import { AccessChange, exampleOf, UnknownChange } from '../review/diff/access-comparison';
import { otherEdits } from '../review/diff/other-edits';
import type { RankedChange } from '../review/diff/ranking';

/** One gain or loss in JSON. It also has `rules` or, for Azure, `permissions`. */
export interface ChangeEntry extends SubjectJson, JsonObject {
  readonly place: string;
  readonly role: string;
  /** One request whose answer changes, with where it is made. */
  readonly example: JsonObject;
  readonly because: string[];
  /** The id of the worst risk check that the access would trip. */
  readonly risk?: string;
  /** The ids of all of them, worst first. */
  readonly risks: string[];
  readonly doubt?: string;
  /** The binding's reason and expiry. */
  readonly reason?: string;
  readonly expires?: string;
  /** Where the other side gives the same for a shorter time: its expiry. */
  readonly otherExpires?: string;
}

export function placeOf({ domain, estate, grant }: Pick<AccessChange, 'domain' | 'estate' | 'grant'>): string {
  return domain.describePlace(estate, grant.place);
}

export function changeEntry(change: RankedChange): ChangeEntry {
  const { domain, estate, grant, excess, doubt, hazards, otherExpires } = change;
  const example = exampleOf(change);
  const rights = excess.map(({ right }) => right);
  return {
    ...subjectToJson(estate, grant.subject),
    place: placeOf(change),
    role: grant.role,
    ...domain.rightsToJson(rights),
    example: { ...example.request, ...domain.placeToJson(example.place) },
    because: unique(rights.map((right) => describePath(domain, grant, right))),
    risk: hazards.at(0)?.risk.id,
    risks: hazards.map(({ risk }) => risk.id),
    doubt: doubt?.text,
    reason: grant.row.reason,
    expires: grant.row.expires,
    otherExpires,
  };
}

/** A sentence for each cause of doubt, which `ending` completes from the names of the subjects. */
function byCause(changes: readonly UnknownChange[], ending: (subjects: string) => string): string[] {
  return [...groupBy(changes, ({ doubt }) => doubt.key).values()].map((alike) => {
    const subjects = unique(alike.map(({ estate, grant }) => describeSubject(estate, grant.subject))).sort(compareText);
    return `${alike[0].doubt.text}, so ${ending(subjects.join(', '))}`;
  });
}

/** What was not analysed, a sentence for each cause. */
export function unknownSentences({ unknown, gaps }: Diff): string[] {
  return [
    ...byCause(unknown, (subjects) => `the change is not known for ${subjects}`),
    ...gaps.map(({ text }) => text),
  ];
}

/** The lines of the config that would stop the review of these gaps. Empty if none would. */
export function inertLines({ gaps }: Diff): string[] {
  const entries = gaps.flatMap(({ inertEntry }) => inertEntry ?? []);
  const byKind = groupBy(entries, ({ kind, file, mayGrant }) => JSON.stringify([kind, file, mayGrant]));
  const lines = [...byKind.values()].flatMap((alike) => {
    const [{ kind, file, mayGrant }] = alike;
    const names = unique(alike.flatMap((each) => each.names ?? []));
    return [
      file === undefined ? `  - kind: ${JSON.stringify(kind)}` : `  - file: ${JSON.stringify(file)}`,
      ...(file === undefined ? [`    names: ${JSON.stringify(names)}`] : []),
      ...(mayGrant ? ['    mayGrant: true'] : []),
      '    reason: Say here why it needs no review',
    ];
  });
  return lines.length > 0 ? ['inert:', ...lines] : [];
}

export const INERT_ADVICE =
  'To stop reviewing these, add to the config in a change of its own (without names, a whole kind):';

export function unknownLossSentences({ unknownLosses }: Diff): string[] {
  return byCause(unknownLosses, (subjects) => `it is not known what is taken from ${subjects}`);
}

/** Equal for changes to one subject, however its bindings name it. */
export function subjectKeyOf({ grant: { subject } }: AccessChange): string {
  return `${subject.kind} ${subject.name}`;
}

export type SubjectNames = (change: AccessChange) => string;

/** Describes the subject of a change, with its ID where another subject of the same review would read the same. */
export function subjectNamesIn({ gained, lost, unrevoked }: Diff): SubjectNames {
  const describe: SubjectNames = ({ estate, grant }) => describeSubject(estate, grant.subject);
  const byName = groupBy(uniqueBy([...gained, ...lost, ...unrevoked], subjectKeyOf), describe);
  return (change) => {
    const isShared = (byName.get(describe(change))?.length ?? 0) > 1;
    return isShared ? identifySubject(change.estate, change.grant.subject) : describe(change);
  };
}

/** A sentence for each role, project or binding that changes in something other than access. */
export function editSentences({ change }: Diff): string[] {
  return otherEdits(change).map(({ object, clauses }) => {
    const where = object.namespace ? ` in ${object.namespace}` : '';
    return `${labelOf(object)}${where}: ${abridged(clauses, 3)}`;
  });
}

/** What a reviewer should know of a change beside its rights: how long it lasts, why it exists, and any doubt. */
export function remarksOn({ grant: { row }, otherExpires, isHeldOutsideGit }: AccessChange, isGain: boolean): string[] {
  const until = row.expires ? `until ${row.expires}` : 'with no expiry';
  const remarks: string[] = [];
  if (otherExpires)
    remarks.push(isGain ? `now ${until}; it was to expire on ${otherExpires}` : `it now expires on ${otherExpires}`);
  else if (row.expires) remarks.push(until);
  if (row.reason) remarks.push(`reason: ${row.reason}`);
  if (isHeldOutsideGit)
    remarks.push('only an export, or an object that is not applied in the same way, gave this before');
  return remarks;
}

/** "2 other objects and 1 other file changed", or nothing. */
export function otherChangesSentence({ otherObjects, otherFiles }: Diff): string | undefined {
  const parts = [
    otherObjects.length > 0 &&
      `${counted(otherObjects.length, 'other object')} (${abridged(unique(otherObjects.map(labelOf)), 4)})`,
    otherFiles.length > 0 && `${counted(otherFiles.length, 'other file')} (${abridged(otherFiles, 4)})`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Also changed: ${listed(parts)}.` : undefined;
}

export function schemaSentences({ schemaChanges }: Diff): string[] {
  return schemaChanges.map(({ object, text }) => `${mention(object)}: ${text}`);
}

function objectToJson(manifest: Manifest): JsonObject {
  const { file, line } = positionOf(manifest);
  return { apiVersion: manifest.apiVersion, object: labelOf(manifest), namespace: manifest.namespace, file, line };
}

export function diffToJson(diff: Diff): JsonObject {
  return {
    gained: diff.gained.map(changeEntry),
    lost: diff.lost.map(changeEntry),
    unknown: unknownSentences(diff),
    findings: diff.findings,
    settings: diff.settings,
    adopted: diff.adopted.map(objectToJson),
    unrevoked: diff.unrevoked.map((each) => ({ ...changeEntry(each), check: each.check })),
    unknownLosses: unknownLossSentences(diff),
    schemaChanges: diff.schemaChanges.map(({ object, field, kind, text }) => ({
      ...objectToJson(object),
      field,
      change: kind,
      message: text,
    })),
    otherObjects: diff.otherObjects.map(objectToJson),
    otherFiles: diff.otherFiles,
    otherEdits: otherEdits(diff.change).map(({ object, clauses }) => ({ ...objectToJson(object), changes: clauses })),
    gaps: diff.gaps.map(({ cause, text, inertEntry }) => ({ cause, message: text, inert: inertEntry })),
  };
}
