import type { AnyDomain } from '../../model/access/domain';
import type { BoundRole, Row } from '../../model/access/row';
import type { Estate } from '../../model/objects/estate';
import { memoized, unique } from '../../model/support/collections';
import { openEstate } from '../../platforms/open-estate';

/** How an estate departs from what a fresh installation grants by itself. The rest is the same for everyone, and is not listed. */
export interface StockChanges {
  readonly altered: readonly Row[];
  /** Rows of a fresh installation that the estate does not have. Undoing that is a gain. */
  readonly withdrawn: readonly Row[];
}

function stockRowsOf(estate: Estate, domain: AnyDomain, places: readonly unknown[]): Row[] {
  const subjects = domain.stockSubjects(estate);
  return unique(places.flatMap((place) => subjects.flatMap((subject) => domain.stockRows(estate, subject, place))));
}

export function stockChanges(estate: Estate, domain: AnyDomain, listed: readonly Row[]): StockChanges {
  const places = domain.stockPlaces(estate);
  if (places.length === 0) return { altered: [], withdrawn: [] };
  const keyOf = ({ subject, role, target }: Row): string =>
    `${subject.name}\0${role.label}\0${domain.placeKey(target)}`;
  const freshEstate = openEstate([], { ...estate.settings, existing: [] });
  const fresh = new Map(stockRowsOf(freshEstate, domain, places).map((row) => [keyOf(row), row]));
  const contentOf = memoized(({ outline }: BoundRole) =>
    outline.map(({ rights }) => unique(rights.map((right) => domain.rightKey(right) + right.doubt?.key)).sort()).join(),
  );
  const stock = stockRowsOf(estate, domain, places);
  const altered = stock.filter((row) => {
    const original = fresh.get(keyOf(row));
    return !original || contentOf(original.role) !== contentOf(row.role);
  });
  for (const row of [...stock, ...listed]) fresh.delete(keyOf(row));
  return { altered, withdrawn: [...fresh.values()] };
}
