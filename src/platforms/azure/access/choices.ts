import type { Choice } from '../../../model/access/questions';
import { derived, Estate } from '../../../model/objects/estate';
import { compareText, unique, uniqueBy } from '../../../model/support/collections';
import { accessOf } from '../../access-table';
import { keysAbove, parseScope } from '../arm/scopes';
import { configuredGroups } from '../changes/moved-scopes';
import { AZURE } from '../domain';
import { actionsInRoles } from './known-names';

/** The scopes of the config and of the assignments, with all that are known to lie above them. */
export const scopeChoices = derived((estate): Choice[] => {
  const assigned = accessOf(estate, AZURE).rows.map(({ target }) => target);
  const subscriptions = Object.values(estate.config.azure?.subscriptions ?? {}).map(({ id }) => `/subscriptions/${id}`);
  const above = unique([...subscriptions, ...assigned.flatMap(keysAbove)]).flatMap((id) => parseScope(id) ?? []);
  return uniqueBy([...configuredGroups(estate), ...assigned, ...above], ({ key }) => key)
    .filter(({ segments }) => segments)
    .map((scope) => ({ value: scope.text, label: AZURE.describePlace(estate, scope) }))
    .sort((left, right) => compareText(left.label, right.label));
});

/** Actions to suggest. Others can be asked too. */
export function actionWords(estate: Estate): string[] {
  return unique(actionsInRoles(estate).filter((action) => !action.includes('*'))).sort();
}
