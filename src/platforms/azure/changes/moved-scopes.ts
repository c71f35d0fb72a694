import { isDeepStrictEqual } from 'node:util';
import { unique, uniqueBy } from '../../../model/support/collections';
import type { MovedPlace } from '../../../model/access/domain';
import { derived, Estate } from '../../../model/objects/estate';
import type { Mechanism } from '../../../model/access/grant';
import { parseScope, Scope } from '../arm/scopes';

export const configuredGroups = derived(({ config: { azure } }): Scope[] => {
  const names = [
    ...Object.entries(azure?.managementGroups ?? {}).flatMap(([name, { parent }]) => [name, parent]),
    ...Object.values(azure?.subscriptions ?? {}).map(({ managementGroup }) => managementGroup),
  ];
  return unique(names).flatMap(
    (name) => (name && parseScope(`/providers/Microsoft.Management/managementGroups/${name}`)) || [],
  );
});

const IN_HIERARCHY: Mechanism = {
  key: 'hierarchy',
  text: 'the config puts it below that management group on one side only',
};

function configuredScopes(estate: Estate): Scope[] {
  const subscriptions = Object.values(estate.config.azure?.subscriptions ?? {});
  return [...configuredGroups(estate), ...subscriptions.flatMap(({ id }) => parseScope(`/subscriptions/${id}`) ?? [])];
}

/** The scopes of the config's hierarchy, if that differs between the estates. */
export function movedScopes(having: Estate, other: Estate): MovedPlace<Scope>[] {
  const isSameHierarchy = isDeepStrictEqual(having.config.azure, other.config.azure);
  const configured = isSameHierarchy ? [] : uniqueBy([having, other].flatMap(configuredScopes), ({ key }) => key);
  return configured.map((place) => ({ place, how: IN_HIERARCHY }));
}
