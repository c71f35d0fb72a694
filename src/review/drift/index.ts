import { getOrAdd, groupBy, unique } from '../../model/support/collections';
import type { Estate, Settings } from '../../model/objects/estate';
import type { Document, Manifest } from '../../model/objects/manifest';
import { abridged, counted, listed } from '../../model/support/text';
import { tableOf } from '../../platforms/access-table';
import {
  absentBindingKinds,
  clusterName,
  clustersWithoutBindings,
  generatedSurplus,
  hasRancherObjects,
  isGeneratedBinding,
  otherAccessNotCompared,
} from '../../platforms/live-objects';
import { ranked } from '../diff/ranking';
import { noStake, Stake, stakesOf } from './access-at-stake';
import { DriftedObject, Matching, matchObjects } from './match-objects';
import { openSides, Sides } from './sides';

/** One difference, with the access at stake. */
export interface DriftItem extends DriftedObject, Stake {}

export interface Drift {
  readonly git: Estate;
  readonly live: Estate;
  /** Most dangerous first. */
  readonly items: readonly DriftItem[];
  readonly counts: Matching['counts'];
  /** What could not be compared, a sentence for each cause. */
  readonly notCompared: readonly string[];
}

/** The generated bindings that grant more than Rancher's own objects explain. */
export function findLeftovers(estate: Estate): { items: DriftItem[]; notCompared: string[] } {
  if (!hasRancherObjects(estate)) {
    const reason = "leftovers were not looked for, since no export holds Rancher's roles and bindings";
    return { items: [], notCompared: estate.manifests.some(isGeneratedBinding) ? [reason] : [] };
  }
  const { domain, surplus, undecided } = generatedSurplus(tableOf(estate));
  const items = new Map<Manifest, DriftItem>();
  const itemOf = (live: Manifest): DriftItem => getOrAdd(items, live, () => ({ kind: 'leftover', live, ...noStake() }));
  for (const row of unique(surplus.map(({ grant }) => grant.row)))
    itemOf(row.binding).rows.push({ domain, estate, row });
  const changes = surplus.map(({ grant, excess, held }) => ({ domain, estate, grant, excess, heldAt: () => held }));
  for (const change of ranked(changes.filter(({ excess }) => excess.length > 0)))
    itemOf(change.grant.binding).gained.push(change);
  for (const { grant } of surplus)
    for (const { doubt } of grant.rights) if (doubt) itemOf(grant.binding).unknown.add(doubt.text);
  const absent = absentBindingKinds(estate);
  for (const { unknown } of absent.length > 0 ? items.values() : [])
    unknown.add(
      `the exports hold none of ${listed(absent)}, and one may explain this; export them before you delete it`,
    );

  const notCompared = [...groupBy(undecided, ({ binding }) => binding.destination)].map(([cluster, grants]) => {
    const bindings = counted(unique(grants.map(({ binding }) => binding)).length, 'generated binding');
    const roles = abridged(unique(grants.map(({ role }) => role)), 3);
    return `${bindings} of cluster ${clusterName(estate, cluster)} may be left over, since a role is not known (${roles}); export the cluster's roles and Rancher's too`;
  });
  return { items: [...items.values()], notCompared };
}

/** A kind that is missing as a whole was more likely left out of the export than deleted. */
function absentKinds({ exported }: Sides, drifted: readonly DriftedObject[]): string[] {
  const exportedKinds = new Set(exported.map(({ kind }) => kind));
  const missingKinds = drifted.flatMap(({ kind, wanted }) => (kind === 'missing' && wanted ? [wanted.kind] : []));
  const absent = unique(missingKinds).filter((kind) => !exportedKinds.has(kind));
  if (absent.length === 0) return [];
  return [
    `the exports hold no ${absent.join(', no ')}, so each one in Git counts as missing; check that the export is complete`,
  ];
}

/** A failed export of one cluster must not look like a cluster with no leftovers. */
function unsearchedClusters({ live, exported }: Sides): string[] {
  const names = clustersWithoutBindings(live, exported).map((id) => clusterName(live, id));
  if (names.length === 0) return [];
  return [
    `leftovers were not looked for in ${counted(names.length, 'cluster')} whose bindings are in no export: ${abridged(names)}`,
  ];
}

function scoreOf({ gained }: DriftItem): number {
  return gained.reduce((worst, { score }) => Math.max(worst, score), -2);
}

/** Compares the manifests of Git with exports of what is live. */
export function findDrift(documents: readonly Document[], exports: readonly Document[], settings: Settings): Drift {
  const sides = openSides(documents, exports, settings);
  const matching = matchObjects(sides);
  const leftovers = findLeftovers(sides.live);
  const exported = new Set<Manifest | undefined>(sides.exported);
  const items = [
    ...[...stakesOf(sides, matching)].map(([object, stake]) => ({ ...object, ...stake })),
    ...leftovers.items.filter(({ live }) => exported.has(live)),
  ];
  return {
    git: sides.git,
    live: sides.live,
    items: items.sort((left, right) => scoreOf(right) - scoreOf(left)),
    counts: matching.counts,
    notCompared: [
      ...matching.notCompared,
      ...absentKinds(sides, matching.drifted),
      ...leftovers.notCompared,
      ...unsearchedClusters(sides),
      ...otherAccessNotCompared(sides.git, sides.live),
    ],
  };
}
