import type { AccessTable } from '../../../model/access/access';
import { getOrAdd } from '../../../model/support/collections';
import type { Domain } from '../../../model/access/domain';
import { DEPENDS_ON_CONDITION, Doubt, mostCertain } from '../../../model/access/doubt';
import { derived } from '../../../model/objects/estate';
import type { Grant } from '../../../model/access/grant';
import { actionHazards } from './hazards';
import type { ActionRisk } from './risks';
import { azureRoutes, mayOpenAzureRoutes } from './routes';
import type { AzureRequest, AzureRight } from '../access/rows';
import { opaqueScope, Scope } from '../arm/scopes';

export type AzureDomain = Domain<Scope, AzureRight, AzureRequest>;

/** A grant that has a risk at its scope, or lets its subject give themselves that risk. */
export interface RiskHolder {
  readonly grant: Grant<Scope, AzureRight>;
  readonly right: AzureRight;
  /** To follow "can". Call it only to report. */
  ability(): string;
  readonly doubt?: Doubt;
}

/** Those of some rights that have a risk at a scope. */
function rightsWith(
  risk: ActionRisk,
  rights: readonly AzureRight[],
  scope: Scope,
): Pick<RiskHolder, 'right' | 'doubt'>[] {
  const found: Pick<RiskHolder, 'right' | 'doubt'>[] = [];
  for (const right of rights) {
    const hazards = actionHazards({ ...right, doubt: undefined }, scope).filter((hazard) => hazard.risk === risk);
    if (hazards.length === 0) continue;
    const isLimited = hazards.every((hazard) => hazard.isLimited);
    found.push({ right, doubt: right.doubt ?? (isLimited ? DEPENDS_ON_CONDITION : undefined) });
  }
  return found;
}

function holderOf(risk: ActionRisk, grant: Grant<Scope, AzureRight>): RiskHolder | undefined {
  const ways = rightsWith(risk, grant.rights, grant.place).map((held): RiskHolder => ({
    ...held,
    grant,
    ability: () => risk.ability,
  }));
  if (ways.some(({ doubt }) => doubt === undefined)) return mostCertain(ways);
  for (const { right, ability, gives, place } of azureRoutes(grant)) {
    const given = mostCertain(rightsWith(risk, gives, place));
    if (!given) continue;
    ways.push({
      grant,
      right,
      ability: () => `${ability()}, and so ${risk.ability}`,
      doubt: right.doubt ?? given.doubt,
    });
  }
  return mostCertain(ways);
}

/** It has every risk that some scope has. */
const ANY_SCOPE: Scope = { ...opaqueScope(''), holdsAksWithoutEntra: true };

const holdersByRisk = derived(() => new Map<ActionRisk, RiskHolder[]>());

/** Every grant that has a risk or a route to it, at any scope. */
export function holdersOf(table: AccessTable, domain: AzureDomain, risk: ActionRisk): readonly RiskHolder[] {
  const mayHold = (rights: readonly AzureRight[]): boolean =>
    rightsWith(risk, rights, ANY_SCOPE).length > 0 || mayOpenAzureRoutes(rights);
  return getOrAdd(holdersByRisk(table.estate), risk, () =>
    table
      .in(domain)
      .grantsOfRoles(mayHold)
      .flatMap((grant) => holderOf(risk, grant) ?? []),
  );
}
