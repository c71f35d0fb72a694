import { getOrAdd, groupBy } from '../../model/support/collections';
import type { Difference } from '../../model/objects/differences';
import type { Estate } from '../../model/objects/estate';
import { isChecked, keyOf, Manifest, mention } from '../../model/objects/manifest';
import type { Ownership } from '../../model/objects/ownership';
import { abridged, counted, hasPlaceholder } from '../../model/support/text';
import { LIVE_RULES } from '../../platforms';
import { liveKindOf, ownershipOf, resourceKeeping } from '../../platforms/live-kinds';
import { differencesOf } from './compare';
import { exportsHolding, Sides } from './sides';

export type DriftKind = 'unmanaged' | 'modified' | 'missing' | 'leftover' | 'undecided';

/** An object that is not as Git says. */
export interface DriftedObject {
  readonly kind: DriftKind;
  /** As Git, `existing` or the catalog has it. */
  readonly wanted?: Manifest;
  readonly live?: Manifest;
  readonly differences?: readonly Difference[];
  /** If the live object seems to be a platform's. */
  readonly ownership?: Ownership;
  /** Where the difference is in the Rancher object of a managed resource: that resource, as it is live. */
  readonly liveResource?: Manifest;
  /** For a missing object, an unmanaged one that makes the same grant, and the other way round. */
  sameGrant?: DriftedObject;
}

export interface Matching {
  readonly drifted: readonly DriftedObject[];
  /** The live objects that Git holds. */
  readonly inGit: ReadonlySet<Manifest>;
  /** How many objects are no drift, by cause. */
  readonly counts: Record<'equal' | 'platformOwned' | 'existing' | 'crossplane', number>;
  /** The objects of Git that no export would hold. */
  readonly uncovered: readonly Manifest[];
  /** What could not be compared, a sentence for each cause. */
  readonly notCompared: readonly string[];
}

/** A whole export under `existing` shows what was live once. It does not say that the rest of it is wanted. */
function acceptedObjects({ wanted, existing, exported }: Sides): Manifest[] {
  const isExport = (manifest: Manifest | undefined): boolean => Boolean(manifest?.body.metadata?.uid);
  const isWholeExport = wanted.some(({ live }) => isExport(live));
  const liveFiles = new Set(exported.map(({ document }) => document.file));
  return existing.filter((each) => !liveFiles.has(each.document.file) && !(isWholeExport && isExport(each)));
}

function grantKeyOf(estate: Estate, manifest: Manifest): string | undefined {
  return liveKindOf(manifest).grantKey?.(estate, manifest);
}

/** Every key by which a manifest may know this live object. */
function keysOfLive(estate: Estate, live: Manifest): string[] {
  const keys = live.namespace ? [keyOf(live), keyOf({ ...live, namespace: undefined })] : [keyOf(live)];
  const { cloudName } = liveKindOf(live);
  if (!cloudName) return keys;
  return [...keys, `${live.kind} ${cloudName(estate, live)}`, `${live.kind} grant ${grantKeyOf(estate, live)}`];
}

/** The keys of the live object that a manifest describes, the surest first. */
function keysOfWanted(git: Estate, wanted: Manifest): string[] {
  const { cloudName } = liveKindOf(wanted);
  if (!cloudName) return [keyOf(wanted)];
  const [name, grant] = [cloudName(git, wanted), grantKeyOf(git, wanted)];
  if (name !== undefined) return [`${wanted.kind} ${name}`];
  return [keyOf(wanted), ...(grant === undefined ? [] : [`${wanted.kind} grant ${grant}`])];
}

function linkSameGrants(drifted: readonly DriftedObject[], git: Estate, estate: Estate): void {
  const unmanaged = groupBy(drifted, ({ kind, live }) =>
    kind === 'unmanaged' && live ? grantKeyOf(estate, live) : undefined,
  );
  for (const item of drifted) {
    const key = item.kind === 'missing' && item.wanted ? grantKeyOf(git, item.wanted) : undefined;
    const other = key === undefined ? undefined : unmanaged.get(key)?.[0];
    if (other) [item.sameGrant, other.sameGrant] = [other, item];
  }
}

function hasKnownName({ name, namespace }: Manifest): boolean {
  return name !== '' && !hasPlaceholder(name) && !hasPlaceholder(namespace);
}

/** Answers use the record of a built-in role or a binding, so a change to another form that the platform makes counts too. */
function isHeldToRecord(live: Manifest, { sort }: Ownership): boolean {
  if (sort === 'built-in') return !liveKindOf(live).cloudName;
  return sort === 'initial' && live.type?.category === 'binding';
}

/** Pairs each object of Git with its live self, and says what the other live objects are. */
export function matchObjects(sides: Sides): Matching {
  const { git, live: estate, exported } = sides;
  const byKey = new Map<string, Manifest[]>();
  for (const live of exported) for (const key of keysOfLive(estate, live)) getOrAdd(byKey, key, () => []).push(live);
  const liveSelvesOf = (wanted: Manifest): Manifest[] => [
    ...(keysOfWanted(git, wanted)
      .map((key) => byKey.get(key))
      .find(Boolean) ?? []),
  ];

  const drifted: DriftedObject[] = [];
  const counts = { equal: 0, platformOwned: 0, existing: 0, crossplane: 0 };
  const matched = new Set<Manifest>();
  const compare = (wanted: Manifest, live: Manifest, cause: keyof typeof counts): void => {
    matched.add(live);
    const differences = differencesOf({ git, wanted, estate, live });
    const { deletionTimestamp } = live.body.metadata ?? {};
    if (deletionTimestamp && cause === 'equal')
      differences.push({ field: '/metadata/deletionTimestamp', wanted: undefined, live: deletionTimestamp });
    if (differences.length > 0) drifted.push({ kind: 'modified', wanted, live, differences });
    else if (cause === 'equal' || isChecked(live)) counts[cause]++;
  };

  const unnamed: Manifest[] = [];
  const uncovered: Manifest[] = [];
  for (const wanted of sides.wanted) {
    const selves = liveSelvesOf(wanted);
    for (const live of selves) compare(wanted, live, 'equal');
    if (selves.length > 0) continue;
    if (!sides.isCovered(wanted)) uncovered.push(wanted);
    else if (hasKnownName(wanted)) drifted.push({ kind: 'missing', wanted });
    else unnamed.push(wanted);
  }
  const inGit = new Set(matched);

  const reported = new Set(drifted.map(({ wanted }) => wanted));
  const natives = LIVE_RULES.flatMap((rules) => rules.matchNatives?.(git, estate, exported, inGit) ?? []);
  for (const { resource, liveResource, native, changed, isMissing } of natives) {
    const isDrift = !reported.has(resource) && (isMissing || changed !== undefined);
    if (native && !matched.has(native) && !(isDrift && changed?.live === native)) counts.crossplane++;
    if (native) matched.add(native);
    if (!isDrift) continue;
    if (liveResource && inGit.has(liveResource)) counts.equal--;
    if (isMissing) drifted.push({ kind: 'missing', wanted: resource, liveResource });
    else if (changed?.live === native) drifted.push({ kind: 'modified', wanted: resource, ...changed, liveResource });
    else drifted.push({ kind: 'modified', wanted: resource, ...changed });
  }

  const accepted = new Map(acceptedObjects(sides).flatMap((each) => liveSelvesOf(each).map((live) => [live, each])));
  for (const live of exported) {
    if (matched.has(live)) continue;
    const listed = accepted.get(live);
    const ownership = ownershipOf(estate, live);
    // The record of a leftover accepts nothing, also where these exports cannot show that it still is one.
    const isRecordedLeftover =
      listed && ownership?.verdict === 'undecided' && ownershipOf(git, listed)?.verdict === 'leftover';
    if (ownership?.verdict === 'leftover') drifted.push({ kind: 'leftover', live, ownership });
    else if (ownership?.verdict === 'derived') {
      if (listed && isHeldToRecord(live, ownership)) compare(listed, live, 'platformOwned');
      else counts.platformOwned++;
    } else if (listed && !isRecordedLeftover) compare(listed, live, 'existing');
    // Objects of other kinds, such as users, only help to understand the rest.
    else if (!isChecked(live)) continue;
    else if (ownership?.verdict === 'changed')
      drifted.push({
        kind: 'modified',
        wanted: ownership.expected,
        live,
        differences: ownership.differences,
        ownership,
      });
    else if (ownership?.verdict === 'undecided') drifted.push({ kind: 'undecided', live, ownership });
    else if (resourceKeeping(estate, live) ?? resourceKeeping(git, live)) counts.crossplane++;
    else drifted.push({ kind: 'unmanaged', live, ownership });
  }
  linkSameGrants(drifted, git, estate);

  const notCompared = [...groupBy(uncovered, (each) => exportsHolding(git, each)[0])].map(
    ([what, objects]) => `no export holds ${what}, where Git has ${counted(objects.length, 'object')}`,
  );
  if (unnamed.length > 0)
    notCompared.push(`the live name is not known for ${abridged(unnamed.map(mention))}; render placeholders first`);
  return { drifted, inGit, counts, uncovered, notCompared };
}
