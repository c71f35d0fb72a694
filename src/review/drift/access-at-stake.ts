import { groupBy, unique } from '../../model/support/collections';
import type { AnyDomain } from '../../model/access/domain';
import type { Estate } from '../../model/objects/estate';
import type { Grant, Right } from '../../model/access/grant';
import { Document, keyOf, Manifest, written } from '../../model/objects/manifest';
import type { Surplus } from '../../model/objects/ownership';
import { objectsOnPath } from '../../model/support/paths';
import type { Row } from '../../model/access/row';
import { DOMAINS } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { liveKindOf, ownershipOf, resourceKeeping } from '../../platforms/live-kinds';
import { openEstate } from '../../platforms/open-estate';
import { AccessComparison, OneWay } from '../diff/access-comparison';
import { ranked, RankedChange } from '../diff/ranking';
import type { DriftedObject, Matching } from './match-objects';
import { liveEstate, Sides } from './sides';

/** A row of the access table, with what is needed to describe it. */
export interface DescribedRow {
  readonly domain: AnyDomain;
  readonly estate: Estate;
  readonly row: Row;
}

/** What one difference means for access. */
export interface Stake {
  /** If the object is a binding: whom it gives which role, even where they hold the same in another way. */
  readonly rows: DescribedRow[];
  /** Access that is live and that Git does not give. Most dangerous first. */
  readonly gained: RankedChange[];
  /** Access that Git gives and that is not live. */
  readonly lost: RankedChange[];
  /** Why there may be more, as clauses. */
  readonly unknown: Set<string>;
}

function noStake(): Stake {
  return { rows: [], gained: [], lost: [], unknown: new Set() };
}

function documentOf(manifest: Manifest): Document {
  return written(manifest).manifest.document;
}

function surplusOf({ ownership }: Pick<DriftedObject, 'ownership'>): readonly Surplus[] | undefined {
  return ownership?.verdict === 'leftover' || ownership?.verdict === 'undecided' ? ownership.surplus : undefined;
}

/**
 * Generated bindings repeat what a platform's own bindings say, and so would hide every change in those. One stays
 * only if it has drifted itself, or if its role has.
 */
function withoutGenerated(live: Estate, { drifted }: Matching): Manifest[] {
  const changed = new Set(drifted.map((item) => item.live));
  return live.manifests.filter((manifest) => {
    if (manifest.origin) return false;
    const ownership = manifest.type?.category === 'binding' ? ownershipOf(live, manifest) : undefined;
    if (surplusOf({ ownership })) return false;
    if (ownership?.sort !== 'generated' || ownership.verdict !== 'derived') return true;
    return liveKindOf(manifest)
      .rolesBehind?.(live, manifest)
      .some((role) => changed.has(role));
  });
}

/** For each live object that exists only because of a hand-made one, that difference. */
function consequencesOf({ live, exported }: Sides, { drifted }: Matching): Map<Manifest, DriftedObject> {
  const unmanaged = new Map(drifted.filter(({ kind }) => kind === 'unmanaged').map((item) => [item.live, item]));
  const consequences = new Map<Manifest, DriftedObject>();
  for (const manifest of unmanaged.size > 0 ? exported : []) {
    const item = unmanaged.get(resourceKeeping(live, manifest) ?? liveKindOf(manifest).causeOf?.(live, manifest));
    if (item) consequences.set(manifest, item);
  }
  return consequences;
}

/** An export repeats the rules of a drifted ClusterRole in each role that aggregates it, which would hide the change. */
function liveDocuments(manifests: readonly Manifest[], { drifted }: Matching): Document[] {
  const changed = new Set(drifted.flatMap(({ live }) => (live?.kind === 'ClusterRole' ? [live] : [])));
  const byCluster = groupBy(changed, ({ destination }) => destination);
  return manifests.map(
    (each) =>
      (changed.has(each)
        ? undefined
        : liveKindOf(each).withoutCopiedRules?.(each, byCluster.get(each.destination) ?? [])) ?? each.document,
  );
}

/** What would be live if every difference were undone. Objects that are no drift stay as they are exported. */
function wantedEstate(
  { git, wanted }: Sides,
  stated: readonly Manifest[],
  matching: Matching,
  consequences: Iterable<Manifest>,
): Estate {
  const { drifted, inGit } = matching;
  const keysInGit = new Set(wanted.map(keyOf));
  const undone = new Set([...drifted.map((item) => item.live), ...consequences]);
  // A live object stays beside its manifest only under the same name, where the manifest updates it.
  const kept = stated.filter((each) => (inGit.has(each) ? keysInGit.has(keyOf(each)) : !undone.has(each)));
  const restored = drifted.flatMap((item) => (item.wanted && item.wanted.source !== 'input' ? [item.wanted] : []));
  // The checks may put a manifest in doubt, so one that is live as written would seem to give less than its export.
  const keptKeys = new Set(kept.map(keyOf));
  const differing = new Set(drifted.map((item) => item.wanted));
  const applied = wanted.filter((each) => differing.has(each) || !keptKeys.has(keyOf(each)));
  return openEstate(applied.map(documentOf), {
    ...git.settings,
    existing: liveDocuments([...kept, ...restored], matching),
  });
}

/** Compares live access with Git's, and gives each change to the differences that lie on its path. */
function comparedStakes(sides: Sides, matching: Matching): Map<DriftedObject, Stake> {
  const stakes = new Map(matching.drifted.map((item) => [item, noStake()]));
  if (stakes.size === 0) return stakes;
  const consequences = consequencesOf(sides, matching);
  const stated = withoutGenerated(sides.live, matching);
  const wanted = wantedEstate(sides, stated, matching, consequences.keys());
  // A managed resource would stand in for the Rancher object that differs from it.
  const overruled = new Set(matching.drifted.map(({ liveResource }) => liveResource));
  const inEffect = stated.filter((each) => !overruled.has(each));
  const documents = liveDocuments(inEffect, matching);
  const given = sides.live.manifests.filter(({ origin }) => !origin);
  const isAsExported =
    documents.length === given.length && given.every(({ document }, index) => document === documents[index]);
  const actual = isAsExported ? sides.live : liveEstate(documents, sides.git.settings);

  const byDocument = new Map<Document, Stake>();
  for (const [item, stake] of stakes)
    for (const manifest of [item.wanted, item.live]) if (manifest) byDocument.set(documentOf(manifest), stake);
  for (const [manifest, item] of consequences) byDocument.set(manifest.document, stakes.get(item) as Stake);
  const namespaces = groupBy(stakes, ([{ wanted: each }]) => each?.kind === 'Namespace' && each.name);
  const stakesOnPath = (domain: AnyDomain, grant: Grant, rights: readonly Right[]): Set<Stake> => {
    const objects = rights.flatMap((right) => objectsOnPath(grant, right));
    const found = new Set(objects.flatMap((object) => byDocument.get(documentOf(object)) ?? []));
    // A namespace that is in another project changes access with no binding or role on the path.
    const { namespace } = domain.placeToJson(grant.place);
    if (found.size === 0 && typeof namespace === 'string')
      for (const [, stake] of namespaces.get(namespace) ?? []) found.add(stake);
    return found;
  };
  const record = (side: 'gained' | 'lost', { changes, unknown }: OneWay): void => {
    for (const change of ranked(changes)) {
      const rights = change.excess.map(({ right }) => right);
      for (const stake of stakesOnPath(change.domain, change.grant, rights)) stake[side].push(change);
    }
    for (const { domain, grant, doubt } of unknown)
      for (const stake of stakesOnPath(domain, grant, grant.rights)) stake.unknown.add(doubt.text);
  };
  for (const domain of DOMAINS) {
    const comparison = new AccessComparison(domain, wanted, actual);
    const gains = comparison.gains(() => true);
    record('gained', gains);
    record('lost', comparison.losses());
  }

  for (const estate of [actual, wanted]) {
    const described = new Set([...stakes.values()].filter(({ rows }) => rows.length > 0));
    for (const { domain, rows } of tableOf(estate).parts) {
      for (const row of rows) {
        const stake = byDocument.get(documentOf(row.binding));
        if (stake && !described.has(stake)) stake.rows.push({ domain, estate, row });
      }
    }
  }
  return stakes;
}

function stakeOfSurplus(estate: Estate, surplus: readonly Surplus[]): Stake {
  const rows = unique(surplus.map(({ grant }) => grant.row)).map((row) => ({ domain: surplus[0].domain, estate, row }));
  const changes = surplus.map(({ held, ...change }) => ({ ...change, estate, heldAt: () => held }));
  const doubts = surplus.flatMap(({ grant }) => grant.rights.flatMap(({ doubt }) => doubt?.text ?? []));
  return {
    rows,
    gained: ranked(changes.filter(({ excess }) => excess.length > 0)),
    lost: [],
    unknown: new Set(doubts),
  };
}

/** What each difference means for access. Judging a generated binding has found that already. */
export function stakesOf(sides: Sides, matching: Matching): Map<DriftedObject, Stake> {
  const stakes = comparedStakes(sides, { ...matching, drifted: matching.drifted.filter((item) => !surplusOf(item)) });
  for (const item of matching.drifted) {
    const surplus = surplusOf(item);
    if (surplus) stakes.set(item, stakeOfSurplus(sides.live, surplus));
  }
  return stakes;
}
