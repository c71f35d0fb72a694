import type { NameDoubt } from '../../../model/access/questions';
import { nearMiss } from '../../../model/access/questions';
import { derived, Estate } from '../../../model/objects/estate';
import { ANY } from '../../../model/rules/rule';
import { unique } from '../../../model/support/collections';
import { nearestOutsideSeries } from '../../../model/support/misspelling';
import { closest, quote } from '../../../model/support/text';
import { knownActions } from '../arm/catalog';
import { operationsIn } from '../arm/operations';
import type { Scope } from '../arm/scopes';
import { parseScope } from '../arm/scopes';
import { configuredGroups } from '../changes/moved-scopes';
import { scopeOfObject } from '../objects/references';
import { resourceObjectsIn } from '../resource-kinds';
import type { AzureRequest } from './rows';
import { azureRows } from './rows';

const GLOBAL_NAME = /microsoft\.(keyvault\/vaults|storage\/storageaccounts|containerregistry\/registries)\/[^/]+/;

/** Azure has more actions than any list here, so only a near miss of a known one is in doubt. */
export function misspeltAction(estate: Estate, { action }: AzureRequest): NameDoubt | undefined {
  const actions = [...knownActions('control').values(), ...knownActions('data').values(), ...actionsInRoles(estate)];
  if (operationsIn(estate).find(action) || actions.some((each) => each.toLowerCase() === action.toLowerCase()))
    return undefined;
  const meant = closest(
    action,
    actions.filter((each) => !each.includes(ANY)),
    2,
  );
  if (meant === undefined) return undefined;
  return { level: 'misspelt', text: `no role names the action ${quote(action)}; did you mean ${quote(meant)}?` };
}

export const actionsInRoles = derived((estate): string[] =>
  unique(azureRows(estate).map(({ role }) => role))
    .flatMap(({ outline }) => outline.flatMap(({ rights }) => rights))
    .flatMap(({ permission }) => [...(permission.actions ?? []), ...(permission.dataActions ?? [])]),
);

/** Those of the assignments, of the operator's other objects, and of the config. */
const knownScopes = derived((estate): Scope[] => {
  const subscriptions = Object.values(estate.config.azure?.subscriptions ?? {}).map(({ id }) => `/subscriptions/${id}`);
  const armIds = Object.values(estate.config.clusters ?? {}).flatMap(({ armId }) => armId ?? []);
  return [
    ...unique(azureRows(estate).map(({ target }) => target)),
    ...resourceObjectsIn(estate).map((each) => scopeOfObject(estate, each)),
    ...configuredGroups(estate),
    ...[...subscriptions, ...armIds].flatMap((id) => parseScope(id) ?? []),
  ];
});

export function doubtAboutScope(estate: Estate, { text, segments: asked = [] }: Scope): NameDoubt | undefined {
  if (text.includes(ANY))
    return {
      level: 'misspelt',
      text: `${quote(text)} is not a scope, as a scope has no wildcard; give the one above it`,
    };
  const known = knownScopes(estate);
  // The name of a vault, a storage account or a registry is unique in all of Azure.
  const uniqueNameIn = (segments: readonly string[] = []): string | undefined =>
    GLOBAL_NAME.exec(segments.join('/'))?.[0];
  const uniqueName = uniqueNameIn(asked);
  const namesake = uniqueName && known.find(({ segments }) => uniqueNameIn(segments) === uniqueName);
  if (namesake && namesake.segments?.slice(0, 4).join() !== asked.slice(0, 4).join())
    return nearMiss('assignment at', text, namesake.text);

  let siblings = known.map(({ segments = [] }) => segments);
  for (const [index, segment] of asked.entries()) {
    const names = unique(siblings.flatMap((segments) => segments.at(index) ?? []));
    // An object does not name its subscription, so it may be this one.
    if (!names.includes(segment) && known.some(({ azureName }) => azureName === segment)) return undefined;
    if (!names.includes(segment)) {
      const unknown = `the input has nothing at ${text}, so only assignments above it count there`;
      return (
        nearMiss('assignment at', segment, nearestOutsideSeries(segment, names)) ?? { level: 'unknown', text: unknown }
      );
    }
    siblings = siblings.filter((segments) => segments[index] === segment);
  }
  return undefined;
}
