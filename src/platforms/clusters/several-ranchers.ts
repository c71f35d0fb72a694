import type { Domain } from '../../model/access/domain';
import type { RuleRight } from '../../model/access/grant';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { derived, Estate } from '../../model/objects/estate';
import type { Request } from '../../model/rules/rule';
import { groupBy, memoized } from '../../model/support/collections';
import { areInOtherRanchers, ranchersAt } from '../rancher/cluster-owners';
import {
  allParts,
  hasSeveralRanchers,
  nativeRancher,
  partHolding,
  partOf,
  rancherOf,
  ranchersOf,
} from '../rancher/installations';
import { ClusterBoundRole, ClusterRow, inRancher, Place, PlacedRules, wholeCluster } from '../kubernetes/place';

type ClusterDomain = Domain<Place, RuleRight, Request>;

const keyIn = (key: string, rancher: string | undefined): string =>
  rancher === undefined ? key : `${key}\0${rancher}`;

/** All that a role gives stays in the Rancher of its binding. */
function confined(role: ClusterBoundRole, rancher: string): ClusterBoundRole {
  const moved = (parts: readonly PlacedRules[]): PlacedRules[] =>
    parts.map((part) => ({ ...part, place: inRancher(part.place, rancher) }));
  const outline = moved(role.outline);
  const at = (target: Place): PlacedRules[] => {
    const parts = role.at(target);
    // A role whose places do not depend on the target is known by this.
    return parts === role.outline ? outline : moved(parts);
  };
  return { label: role.label, outline, at };
}

/** Rows that shared a role or a target still do, since results are cached by them. */
function rowsIn(rows: readonly ClusterRow[], rancherOfRow: (row: ClusterRow) => string | undefined): ClusterRow[] {
  const rolesIn = memoized((rancher: string) => memoized((role: ClusterBoundRole) => confined(role, rancher)));
  const targetsIn = memoized((rancher: string) => memoized((target: Place) => inRancher(target, rancher)));
  return rows.map((row) => {
    const rancher = rancherOfRow(row);
    if (rancher === undefined) return row;
    return { ...row, role: rolesIn(rancher)(row.role), target: targetsIn(rancher)(row.target) };
  });
}

const stockRowsIn = derived(() =>
  memoized((rancher: string) => memoized((rows: readonly ClusterRow[]) => rowsIn(rows, () => rancher))),
);

/**
 * Extends the domain of one Rancher to several. Each Rancher's rows are resolved in its own part of the estate, and
 * their places name it. So one table holds them all, and whatever reads the table tells them apart by place.
 */
export function acrossRanchers(one: ClusterDomain): ClusterDomain {
  const placesMeant = (estate: Estate, place: Place): Place[] => {
    const ranchers = hasSeveralRanchers(estate) ? ranchersAt(estate, place) : [];
    return ranchers.length > 0 ? ranchers.map((rancher) => inRancher(place, rancher)) : [place];
  };
  return {
    ...one,
    placesMeant,
    areInOtherInstallations: (estate, first, second) => areInOtherRanchers(estate, first, second),

    joinRows(estate, rowsOf) {
      if (!hasSeveralRanchers(estate)) return rowsOf(estate);
      const native = nativeRancher(estate.config);
      const rows = allParts(estate).flatMap((part) =>
        rowsOf(part).filter(({ binding }) => partHolding(estate, binding) === part),
      );
      // Plain RBAC for `local` is applied where native objects are.
      return rowsIn(
        rows,
        ({ binding, target }) => rancherOf(estate, binding) ?? (target.cluster === LOCAL_CLUSTER ? native : undefined),
      );
    },
    stockSubjects: (estate) => one.stockSubjects(partOf(estate)),
    stockRows(estate, subject, place) {
      // Each Rancher can switch its own default roles off.
      const rancher = subject.kind === 'default' ? place.rancher : undefined;
      const rows = one.stockRows(partOf(estate, rancher), subject, place);
      return rancher === undefined ? rows : stockRowsIn(estate)(rancher)(rows);
    },
    stockPlaces: (estate) => [
      ...one.stockPlaces(estate),
      ...ranchersOf(estate).map((rancher) => inRancher(wholeCluster(LOCAL_CLUSTER), rancher)),
    ],
    addRiskCauses(estate, rows, causes) {
      const byPart = groupBy(rows, ({ binding }) => binding.origin && partHolding(estate, binding));
      for (const part of allParts(estate))
        one.addRiskCauses(
          part,
          part === estate ? rows : [...(byPart.get(undefined) ?? []), ...(byPart.get(part) ?? [])],
          causes,
        );
    },

    demandsOf: (estate, guard) =>
      one
        .demandsOf(estate, guard)
        .flatMap((demand) => placesMeant(estate, demand.place).map((place) => ({ ...demand, place }))),
    routesOf: (estate, grant) =>
      one.routesOf(estate, grant).map((route) => ({ ...route, place: inRancher(route.place, grant.place.rancher) })),
    boundedPart(grant) {
      const { place, rights } = one.boundedPart(grant);
      return { place: inRancher(place, grant.place.rancher), rights };
    },

    placeKey: (place) => keyIn(one.placeKey(place), place.rancher),
    targetKey: (target) => keyIn(one.targetKey(target), target.rancher),
    enclosingKeys(estate, place) {
      const keys = one.enclosingKeys(estate, place);
      if (!hasSeveralRanchers(estate)) return keys;
      const [rancher, second] = ranchersAt(estate, place);
      return rancher === undefined || second !== undefined
        ? keys
        : [...keys, ...keys.map((key) => keyIn(key, rancher))];
    },
    movedPlaces: (having, other) =>
      one.movedPlaces(having, other).map((moved) => {
        const inEach = (key: string): string[] => [key, ...ranchersOf(having).map((rancher) => keyIn(key, rancher))];
        return { ...moved, between: moved.between && new Set([...moved.between].flatMap(inEach)) };
      }),
    samples: (estate, request, within) =>
      one
        .samples(estate, request, within)
        .map((sample) => ({ ...sample, place: inRancher(sample.place, within.rancher) })),
    placeToJson: (place) => ({
      ...one.placeToJson(place),
      ...(place.rancher !== undefined && { rancher: place.rancher }),
    }),
  };
}
