import { getOrAdd } from '../../model/support/collections';
import { Hazard, hazardsToName, scoreOf } from '../../model/access/risk';
import type { AccessChange } from './access-comparison';

/** A change whose most dangerous part, and an example of that danger, come first in `excess`. */
export interface RankedChange extends AccessChange {
  /** Each risk that the other side does not give as well, worst first. */
  readonly hazards: readonly Hazard[];
  /** Higher is worse. Access without a hazard is ranked by its reach alone. */
  readonly score: number;
}

type Ranking = Pick<RankedChange, 'excess' | 'hazards' | 'score'>;

function rankingOf({ domain, estate, grant: { place }, excess, heldAt }: AccessChange): Ranking {
  const held = heldAt(place).flatMap(({ rights }) => rights.filter((right) => !right.doubt && domain.isUsable(right)));
  const found = excess.flatMap((part) =>
    domain.hazardsOf(estate, part.right, place).flatMap((hazard) => {
      // A wildcard that is partly covered is in excess as a whole, so some of its risks may be old.
      const uncovered = domain.excess(held, hazard.narrowed());
      if (uncovered.length === 0) return [];
      const { example } = uncovered.find(({ right }) => !right.doubt) ?? part;
      return [{ ...hazard, part, example }];
    }),
  );
  const hazards = hazardsToName(found);
  if (hazards.length === 0) return { excess, hazards, score: domain.reachOf(estate, place) };
  const [worst] = hazards;
  const others = excess.filter((part) => part !== worst.part);
  return { hazards, score: scoreOf(worst), excess: [{ ...worst.part, example: worst.example }, ...others] };
}

/** Most dangerous first, by the ranking of the risk checks. */
export function ranked(changes: readonly AccessChange[]): RankedChange[] {
  const known = new Map<unknown, Map<string, Ranking>>();
  return changes
    .map((change) => {
      const { domain, estate, grant, excess } = change;
      const byPlace = getOrAdd(known, excess, () => new Map<string, Ranking>());
      const ranking = getOrAdd(byPlace, domain.hazardKey(estate, grant.place), () => rankingOf(change));
      return { ...change, ...ranking, ...(grant.isMembership && { score: -1 }) };
    })
    .sort((left, right) => right.score - left.score);
}
