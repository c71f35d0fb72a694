import { groupBy, unique } from '../model/support/collections';
import { Difference, itemsNotIn } from '../model/objects/differences';
import type { JsonObject } from '../model/support/json';
import { labelOf, Manifest, positionOf } from '../model/objects/manifest';
import { abridged, counted, listed } from '../model/support/text';
import { clusterName } from '../platforms';
import { describeSubject, subjectToJson } from '../platforms/common/subjects';
import { liveKindOf } from '../platforms/live-kinds';
import type { RankedChange } from '../review/diff/ranking';
import type { Drift, DriftItem } from '../review/drift';
import type { DriftedObject, DriftKind } from '../review/drift/match-objects';
import { changeEntry, placeOf } from './diff-entries';

/** The sections of a report, in order. */
export const DRIFT_SECTIONS: readonly { kind: DriftKind; title: string; remedy: string }[] = [
  {
    kind: 'leftover',
    title: 'Left over',
    remedy:
      "Rancher generated these, and they grant more than Rancher's objects now explain. Delete them with kubectl.",
  },
  {
    kind: 'unmanaged',
    title: 'Made by hand',
    remedy: "These are live and not in Git. Delete them, add them to Git, or list them under 'existing'.",
  },
  {
    kind: 'modified',
    title: 'Modified',
    remedy: "These are not as expected. Undo the change, or make the same change in Git or under 'existing'.",
  },
  { kind: 'missing', title: 'Missing', remedy: 'These are in Git and not live. Sync again, or remove them from Git.' },
  {
    kind: 'undecided',
    title: 'Not decided',
    remedy:
      "These are marked as Rancher's, and the exports do not show whether they are. Export more before you change them.",
  },
];

/** Lines of gains or losses for one object. JSON has them all. */
const MOST_CHANGES = 6;
const LONGEST_VALUE = 200;

/** The object as Git names it, or else as the export does. */
function objectOf({ wanted, live }: DriftedObject): Manifest {
  return (wanted?.source === 'input' ? wanted : (live ?? wanted)) as Manifest;
}

function guidOf({ git, live: estate }: Drift, { wanted, live }: DriftedObject): string | undefined {
  return live ? liveKindOf(live).cloudName?.(estate, live) : wanted && liveKindOf(wanted).cloudName?.(git, wanted);
}

/** "Kind/name in namespace x of cluster y". */
export function describeDrifted(drift: Drift, item: DriftedObject): string {
  const manifest = objectOf(item);
  const guid = guidOf(drift, item);
  if (guid !== undefined) return `${labelOf(manifest)}${manifest.name === guid ? '' : ` (${guid})`} in Azure`;
  const { displayName, spec } = manifest.body as { displayName?: unknown; spec?: { displayName?: unknown } };
  const shown = displayName ?? spec?.displayName;
  const name = labelOf(manifest) + (typeof shown === 'string' && shown !== manifest.name ? ` (${shown})` : '');
  const namespace = manifest.namespace ? `namespace ${manifest.namespace} of ` : '';
  return `${name} in ${namespace}cluster ${clusterName(drift.live, manifest.destination)}`;
}

/** Where the object is written: in Git, or else in the export. */
export function positionOfDrifted(item: DriftedObject): { file?: string; line?: number } {
  const { file, line } = positionOf(objectOf(item));
  return { file, line };
}

function describeValue(value: unknown): string {
  const text = value === undefined ? 'not set' : JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function describeDifference({ field, wanted, live }: Difference, source: string): string {
  if (!Array.isArray(wanted ?? []) || !Array.isArray(live ?? []))
    return `${field} is ${describeValue(live)} live, and ${describeValue(wanted)} ${source}`;
  const [one, other] = [wanted ?? [], live ?? []] as unknown[][];
  const [added, removed] = [itemsNotIn(other, one), itemsNotIn(one, other)];
  const parts = [
    ...(added.length > 0 ? [`only live: ${abridged(added.map(describeValue), 3)}`] : []),
    ...(removed.length > 0 ? [`only ${source}: ${abridged(removed.map(describeValue), 3)}`] : []),
  ];
  return `${field} differs; ${parts.join('; ')}`;
}

/** One line for each subject. What every member of a place gets is said only where there is nothing else. */
function describeChanges(changes: readonly RankedChange[], verb: string, showsRisks: boolean): string[] {
  const telling = changes.filter(({ grant }) => !grant.isMembership);
  const bySubject = groupBy(telling.length > 0 ? telling : changes, ({ estate, grant }) =>
    describeSubject(estate, grant.subject),
  );
  const lines = [...bySubject].map(([subject, own]) => {
    const [worst] = own;
    const rights = unique(worst.excess.map(({ right }) => worst.domain.describeRight(right)));
    const others = unique(own.map(placeOf)).length - 1;
    const risks = unique(own.flatMap(({ hazards }) => hazards.map(({ risk }) => risk.title ?? risk.ability)));
    return (
      `${subject} ${verb}, in ${placeOf(worst)}: ${rights.slice(0, 3).join('; ')}` +
      (rights.length > 3 ? `; and ${counted(rights.length - 3, 'other right')}` : '') +
      (others > 0 ? `; and access in ${counted(others, 'other place')}` : '') +
      (showsRisks && risks.length > 0 ? ` (risks: ${abridged(risks, 3)})` : '')
    );
  });
  const hidden = lines.length - MOST_CHANGES;
  return hidden > 1 ? [...lines.slice(0, MOST_CHANGES), `${counted(hidden, 'other subject')} too`] : lines;
}

const GAIN_WORDS: Partial<Record<DriftKind, string>> = { leftover: 'still has', undecided: 'has by it' };

const SOURCES = { input: 'in Git', existing: "under 'existing'", stock: 'in a fresh installation' };

/** What the platform's marks on an object are worth. */
function describeOwnership({ kind, ownership }: DriftItem): string[] {
  if (ownership?.verdict === 'undecided') return [`it may be ${ownership.description}, but ${ownership.reason}`];
  if (ownership?.verdict === 'changed')
    return [`it is ${ownership.description}, so undo only what was added, and do not delete it`];
  if (kind !== 'unmanaged' || !ownership) return [];
  return [
    `it looks like ${ownership.description}, but nothing shows that; if it is, list it under 'existing' and do not delete it`,
  ];
}

/** What a person should know of one difference, a sentence each. */
export function detailsOf(drift: Drift, item: DriftItem): string[] {
  const { kind, wanted, live, liveResource, rows, differences = [], gained, lost, unknown, sameGrant } = item;
  const bindings = rows.map(
    ({ domain, estate, row }) =>
      `binds ${describeSubject(estate, row.subject)} to ${row.role.label} in ${domain.describePlace(estate, row.target)}`,
  );
  const stake = [
    ...describeChanges(gained, GAIN_WORDS[kind] ?? 'has more than Git gives', true),
    ...describeChanges(lost, 'lacks what Git gives', false),
    ...[...unknown].map((reason) => `the access at stake is not fully known: ${reason}`),
  ];
  const source = item.ownership?.sort === 'generated' ? 'as generated' : SOURCES[wanted?.source ?? 'input'];
  // Grants are made to users and groups, so the table does not change with who is behind those.
  const isOfIdentity = live?.type?.category === 'identity';
  const noStake = isOfIdentity
    ? 'this changes who this user is, or which groups give them access'
    : "nobody's access depends on this difference alone";
  const inRancher = live ? `the difference is in Rancher's ${labelOf(live)}` : 'Rancher holds no object for it';
  return [
    ...(liveResource ? [inRancher] : []),
    ...describeOwnership(item),
    ...differences.map((difference) => describeDifference(difference, source)),
    ...(kind === 'modified' ? [] : unique(bindings).slice(0, MOST_CHANGES)),
    ...(sameGrant ? [`made again under another name: see ${describeDrifted(drift, sameGrant)}`] : []),
    ...(kind === 'unmanaged' && live?.body.metadata?.deletionTimestamp ? ['it is being deleted'] : []),
    ...(stake.length > 0 ? stake : [noStake]),
  ];
}

export function summaryOf({ items, counts, notCompared }: Drift): string {
  const found = DRIFT_SECTIONS.flatMap(({ kind, title }) => {
    const count = items.filter((item) => item.kind === kind).length;
    return count > 0 ? [`${count} ${title.toLowerCase()}`] : [];
  });
  const clean = notCompared.length > 0 ? 'No drift in what was compared' : 'No drift';
  const rest = [
    `${counts.equal} as in Git`,
    ...(counts.platformOwned > 0 ? [`${counts.platformOwned} owned by Rancher, Kubernetes or Azure`] : []),
    ...(counts.existing > 0 ? [`${counts.existing} listed under 'existing'`] : []),
    ...(counts.crossplane > 0 ? [`${counts.crossplane} kept by Crossplane`] : []),
  ];
  return `${found.length > 0 ? `Drift: ${listed(found)}` : clean}. Live objects: ${rest.join(', ')}.`;
}

function itemToJson(drift: Drift, item: DriftItem): JsonObject {
  const manifest = objectOf(item);
  return {
    object: labelOf(manifest),
    apiVersion: manifest.apiVersion,
    namespace: manifest.namespace,
    cluster: manifest.destination,
    azureName: guidOf(drift, item),
    ...positionOfDrifted(item),
    fields: item.differences?.map(({ field, wanted, live }) => ({ field, git: wanted ?? null, live: live ?? null })),
    sameGrantAs: item.sameGrant && labelOf(objectOf(item.sameGrant)),
    binds: item.rows.map(({ domain, estate, row }) => ({
      ...subjectToJson(estate, row.subject),
      role: row.role.label,
      place: domain.describePlace(estate, row.target),
    })),
    gained: item.gained.map(changeEntry),
    lost: item.lost.map(changeEntry),
    unknown: [...item.unknown, ...(item.ownership?.verdict === 'undecided' ? [item.ownership.reason] : [])],
  };
}

export function driftToJson(drift: Drift): JsonObject {
  const itemsOf = (kind: DriftKind): JsonObject[] =>
    drift.items.filter((item) => item.kind === kind).map((item) => itemToJson(drift, item));
  return {
    unmanaged: itemsOf('unmanaged'),
    modified: itemsOf('modified'),
    missing: itemsOf('missing'),
    leftover: itemsOf('leftover'),
    undecided: itemsOf('undecided'),
    notCompared: drift.notCompared,
    counts: drift.counts,
  };
}
