import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { Estate } from '../../model/objects/estate';
import { Document, isChecked } from '../../model/objects/manifest';
import { groupBy, unique } from '../../model/support/collections';
import { abridged } from '../../model/support/text';
import { clusterName, LIVE_RULES } from '../../platforms';
import { liveKindOf } from '../../platforms/live-kinds';
import { Stake, stakesOf } from './access-at-stake';
import { DriftedObject, Matching, matchObjects } from './match-objects';
import { openSides, Sides } from './sides';

/** Exports, each object with its cluster. */
export interface Exports {
  readonly documents: readonly Document[];
  /** The files and folders that hold no object, each with its cluster if its name tells. */
  readonly empty: readonly { readonly path: string; readonly cluster?: string }[];
}

/** One difference, with the access at stake. */
export interface DriftItem extends DriftedObject, Stake {}

export interface Drift {
  readonly git: Estate;
  readonly live: Estate;
  /** Most dangerous first. */
  readonly items: readonly DriftItem[];
  readonly counts: Matching['counts'];
  readonly hasFailedExport: boolean;
  /** What could not be compared, a sentence for each cause. */
  readonly notCompared: readonly string[];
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

/**
 * A failed `kubectl get` leaves an empty file or an empty list, or only those kinds that it was allowed to list. An empty
 * list can also be right, so it counts only where its cluster has nothing else, or where Git has objects in no export.
 */
function failedExports({ live, exported }: Sides, { uncovered }: Matching, { empty }: Exports): string[] {
  const shown = new Set(exported.map(({ destination }) => destination));
  const lacking = new Set(uncovered.map(({ destination }) => destination));
  const hasFailed = (cluster?: string): boolean =>
    cluster === undefined ? lacking.size > 0 : lacking.has(cluster) || !shown.has(cluster);
  const emptyByCluster = groupBy(
    empty.filter(({ cluster }) => hasFailed(cluster)),
    ({ cluster }) => cluster,
  );
  const withoutRbac = unique(
    uncovered.filter((each) => isChecked(each) && !liveKindOf(each).cloudName).map(({ destination }) => destination),
  ).filter((cluster) => cluster !== LOCAL_CLUSTER && shown.has(cluster) && !emptyByCluster.has(cluster));
  return [
    ...[...emptyByCluster].map(([cluster, paths]) => {
      const which = cluster === undefined ? 'an export' : `the export of cluster ${clusterName(live, cluster)}`;
      return `${which} seems to have failed, as no object is in ${abridged(paths.map(({ path }) => path))}; export it again`;
    }),
    ...withoutRbac.map(
      (cluster) =>
        `the export of cluster ${clusterName(live, cluster)} seems to have failed, as it holds no role and no binding; export it again`,
    ),
  ];
}

function scoreOf({ gained }: DriftItem): number {
  return gained.reduce((worst, { score }) => Math.max(worst, score), -2);
}

/** Compares the manifests of Git with exports of what is live. */
export function findDrift(git: Estate, exports: Exports): Drift {
  const sides = openSides(git, exports.documents);
  const matching = matchObjects(sides);
  const items = [...stakesOf(sides, matching)].map(([object, stake]) => ({ ...object, ...stake }));
  const failures = failedExports(sides, matching, exports);
  return {
    git: sides.git,
    live: sides.live,
    items: items.sort((left, right) => scoreOf(right) - scoreOf(left)),
    counts: matching.counts,
    hasFailedExport: failures.length > 0,
    notCompared: [
      ...failures,
      ...matching.notCompared,
      ...absentKinds(sides, matching.drifted),
      ...LIVE_RULES.flatMap((rules) => rules.notCompared?.(sides.git, sides.live, sides.exported) ?? []),
    ],
  };
}
