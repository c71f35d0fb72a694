import type { Access } from '../model/access/access';
import { getOrAdd, groupBy, memoized, unique } from '../model/support/collections';
import type { AnyDomain } from '../model/access/domain';
import { Estate } from '../model/objects/estate';
import { endOf } from '../model/objects/expiry';
import type { Grant, Right } from '../model/access/grant';
import { expandRow, Row } from '../model/access/row';
import { tableOf } from '../platforms/access-table';
import { withImpliedGroups } from '../platforms/common/askers';
import { isGenerated, servesPlatform } from '../platforms/live-kinds';

/** A managed binding that gives its subject nothing beyond what one other binding gives it or one of its groups. */
export interface CoveredRow {
  readonly domain: AnyDomain;
  readonly row: Row;
  readonly coveredBy: Row;
}

/** Of the bindings that one subject has in one place, no more than this many are tried as the cover. */
const MOST_COVERS_TRIED = 100;

/**
 * All of these can be removed together: of two equal bindings only one is listed, and the cover lasts at least as long.
 * What every Rancher member gets is not compared, and a binding with any part in doubt is never listed.
 */
export function coveredRows(estate: Estate): CoveredRow[] {
  return tableOf(estate).parts.flatMap(coveredIn);
}

function coveredIn(access: Access): CoveredRow[] {
  const { estate, domain } = access;
  const covers = rightsComparer(domain);
  const grantsOf = memoized((row: Row) => expandRow(row).filter((grant) => !grant.isMembership));
  // An export may be out of date, and a generated binding goes when its source does. Neither is a safe cover.
  const isWritten = ({ origin, binding }: Row): boolean =>
    origin === 'input' && !isGenerated(estate, binding) && !servesPlatform(estate, binding);
  const grantsByPlace = memoized((key: string | undefined) => {
    const rows = key === undefined ? [] : (access.rowsBySubject().get(key) ?? []);
    return groupBy(rows.filter(isWritten).flatMap(grantsOf), ({ place }) => domain.placeKey(place));
  });
  // One request that the rights allow. It rules most covers out far more quickly than a full comparison does.
  const exampleOf = memoized((rights: readonly Right[]) => {
    const usable = rights.filter((right) => domain.isUsable(right));
    return domain.excess([], usable.slice(0, 1)).at(0)?.example;
  });
  const covered = new Map<Row, Row>();

  const coverOf = (row: Row, identity: readonly (string | undefined)[]): Row | undefined => {
    if (grantsOf(row).some(({ rights }) => rights.some(({ doubt }) => doubt))) return undefined;
    const wanted = grantsOf(row)
      .filter(({ rights }) => rights.some((right) => domain.isUsable(right)))
      .map(({ rights, place }) => ({ rights, within: domain.enclosingKeys(estate, place) }));
    if (wanted.length === 0) return undefined;
    const example = exampleOf(wanted[0].rights);
    const isCover = (other: Row): boolean =>
      other.binding !== row.binding &&
      !covered.has(other) &&
      endOf(other.expires) >= endOf(row.expires) &&
      grantsOf(other).some(({ rights }) => rights.some((right) => !example || domain.mayAllow(right, example))) &&
      wanted.every(({ rights, within }) => {
        const owners = grantsOf(other).filter(({ place }) => within.includes(domain.placeKey(place)));
        return covers(owners, rights);
      });
    const candidates = identity.flatMap((key) =>
      wanted[0].within.flatMap((place) => grantsByPlace(key).get(place)?.slice(0, MOST_COVERS_TRIED) ?? []),
    );
    return candidates.map((grant) => grant.row).find(isCover);
  };

  for (const rows of access.rowsBySubject().values()) {
    const identity = unique(withImpliedGroups(access, [rows[0].subject]).map(access.keyOf));
    // From the last to the first, so that the earlier of two equal bindings is the one that stays.
    for (const row of [...rows].reverse()) {
      const cover = isWritten(row) ? coverOf(row, identity) : undefined;
      if (cover) covered.set(row, cover);
    }
  }
  return [...covered].map(([row, coveredBy]) => ({ domain, row, coveredBy }));
}

/** Whether some grants certainly allow all of a list of rights. Each combination of lists is compared once. */
function rightsComparer(domain: AnyDomain): (owners: readonly Grant[], wanted: readonly Right[]) => boolean {
  const ids = new WeakMap<readonly Right[], number>();
  let lastId = 0;
  const results = new Map<string, boolean>();
  return (owners, wanted) => {
    if (owners.length === 0) return false;
    const key = [wanted, ...owners.map(({ rights }) => rights)].map((list) => getOrAdd(ids, list, () => ++lastId));
    return getOrAdd(results, key.join(), () => {
      const certain = owners.flatMap(({ rights }) => rights).filter((right) => !right.doubt && domain.isUsable(right));
      return wanted.every((right) => !domain.isUsable(right) || domain.excess(certain, [right]).length === 0);
    });
  };
}
