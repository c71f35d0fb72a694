import { Access } from '../../model/access/access';
import { groupBy, once } from '../../model/support/collections';
import { doubtOf } from '../../model/access/doubt';
import type { Grant } from '../../model/access/grant';

/**
 * The grants of `having` that reach a place there, and not as surely in `other`, each narrowed to that place.
 * @param wanted `certain` keeps only moves from yes to no. `possible` keeps every move away from yes.
 */
export function grantsInMovedPlaces(having: Access, other: Access, wanted: 'certain' | 'possible'): Grant[] {
  const { estate, domain } = having;
  const rowsByTarget = once(() => groupBy(having.rows, ({ target }) => domain.placeKey(target)));
  const grants: Grant[] = [];
  for (const { place, between, how } of domain.movedPlaces(estate, other.estate)) {
    const rows = between ? [...between].flatMap((key) => rowsByTarget().get(key) ?? []) : having.rows;
    for (const grant of rows.flatMap(having.grantsOf)) {
      const here = domain.contains(estate, grant.place, place);
      const there = domain.contains(other.estate, grant.place, place);
      if (here === 'yes' && (there === 'no' || (there === 'unknown' && wanted === 'possible'))) {
        grants.push({ ...grant, place, how });
      } else if (here === 'unknown' && there === 'no' && wanted === 'possible') {
        const text = `the input no longer tells where ${domain.describePlace(estate, place)} belongs`;
        const doubt = doubtOf('unknown-place', domain.placeKey(place), text);
        grants.push({ ...grant, place, how, rights: grant.rights.map((right) => ({ ...right, doubt })) });
      }
    }
  }
  return grants;
}
