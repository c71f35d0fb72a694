import type { RuleRight } from '../../model/grant';
import type { Place } from '../../model/place';
import type { AzureRight } from '../../platforms/azure/grants';
import type { Scope } from '../../platforms/azure/scopes';
import type { AccessChange } from '../diff/access-changes';
import { actionHazards, reachOf, reachOfScope, ruleHazards } from './hazards';
import { Hazard, scoreOf, worstOf } from './risk';

/** How dangerous the access in a change is. */
export interface Danger {
  /** Higher is worse. Access without a hazard is ranked by its reach alone. */
  readonly score: number;
  readonly hazard?: Hazard;
  /** The index of the part of `excess` that holds the hazard. */
  readonly part: number;
}

export function dangerOf({ domain, estate, grant: { place }, excess }: AccessChange): Danger {
  const isAzure = domain.name === 'azure';
  const hazard = worstOf(
    excess.flatMap(({ right }, part) =>
      (isAzure
        ? actionHazards(right as AzureRight, place as Scope)
        : ruleHazards(estate, right as RuleRight, place as Place)
      ).map((each: Hazard) => ({ ...each, part })),
    ),
  );
  if (hazard) return { score: scoreOf(hazard), hazard, part: hazard.part };
  return { score: isAzure ? reachOfScope(place as Scope) : reachOf(estate, place as Place), part: 0 };
}
