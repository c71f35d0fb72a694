import { getOrAdd } from '../../model/collections';
import type { Right, RuleRight } from '../../model/grant';
import type { Place } from '../../model/place';
import { overlap } from '../../model/rule-overlap';
import { LISTS } from '../../platforms/azure/actions';
import type { AzureRight } from '../../platforms/azure/grants';
import type { Scope } from '../../platforms/azure/scopes';
import type { AccessChange } from '../diff/access-changes';
import { actionHazards, reachOf, reachOfScope, ruleHazards } from './hazards';
import { Hazard, scoreOf, worstOf } from './risk';
import type { RuleRisk } from './rule-risk';

/** A change whose most dangerous part, and an example of that danger, come first in `excess`. */
export interface RankedChange extends AccessChange {
  readonly hazard?: Hazard;
  /** Higher is worse. Access without a hazard is ranked by its reach alone. */
  readonly score: number;
}

/** A hazard in one part of a change, and just that much of the part. */
interface Narrowed extends Hazard {
  readonly part: AccessChange['excess'][number];
  narrowed(): Right[];
}

function hazardsIn({ domain, estate, grant: { place }, excess }: AccessChange): Narrowed[] {
  return excess.flatMap((part): Narrowed[] => {
    if (domain.name === 'azure') {
      const right = part.right as AzureRight;
      return actionHazards(right, place as Scope).map((hazard) => ({
        ...hazard,
        part,
        narrowed: () => [
          { ...right, permission: { [LISTS[hazard.risk.plane ?? 'control'].granted]: [hazard.action] } },
        ],
      }));
    }
    const right = part.right as RuleRight;
    return ruleHazards(estate, right, place as Place).map((hazard) => ({
      ...hazard,
      part,
      narrowed: () =>
        ((hazard.risk as Partial<RuleRisk>).rules ?? [])
          .flatMap((each) => overlap(right.rule, each))
          .map((rule) => ({ ...right, rule })),
    }));
  });
}

/** Most dangerous first, by the ranking of the risk checks. */
export function ranked(changes: readonly AccessChange[]): RankedChange[] {
  const known = new Map<unknown, Map<string, Pick<RankedChange, 'excess' | 'hazard' | 'score'>>>();
  return changes
    .map((change) => {
      const { domain, estate, other, grant, excess } = change;
      const place = grant.place as Place & Scope;
      const reach = domain.name === 'azure' ? reachOfScope(place) : reachOf(estate, place);
      const byPlace = getOrAdd(known, excess, () => new Map());
      const danger = getOrAdd(byPlace, `${reach} ${place.kind} ${place.cluster}`, () => {
        const hazard = worstOf(hazardsIn(change));
        if (!hazard) return { excess, score: reach };
        const held = other
          .grantsThroughout(grant.subject, place)
          .flatMap(({ rights }) => rights.filter((right) => !right.doubt && domain.isUsable(right)));
        const { example } = domain.excess(held, hazard.narrowed()).find(({ right }) => !right.doubt) ?? hazard.part;
        return {
          hazard,
          score: scoreOf(hazard),
          excess: [{ ...hazard.part, example }, ...excess.filter((part) => part !== hazard.part)],
        };
      });
      return { ...change, ...danger, ...(grant.isMembership && { score: -1 }) };
    })
    .sort((left, right) => right.score - left.score);
}
