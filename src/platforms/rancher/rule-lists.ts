import type { Estate } from '../../model/objects/estate';
import { pointer } from '../../model/support/json';
import type { RuleList } from '../../model/platform';
import { GLOBAL_ROLE, GlobalRole, ROLE_TEMPLATE, Template } from './kinds';

function listsOfTemplate(holder: Template): RuleList[] {
  const { rules = [], externalRules = [] } = holder.body;
  return [
    { holder, field: '/rules', rules, isLowerCased: true },
    { holder, field: '/externalRules', rules: externalRules },
  ];
}

function listsOfGlobalRole(holder: GlobalRole): RuleList[] {
  const { rules = [], inheritedFleetWorkspacePermissions: fleet } = holder.body;
  const byNamespace = (key: 'namespacedRules' | 'inheritedNamespacedRules'): RuleList[] =>
    Object.entries(holder.body[key] ?? {}).map(([namespace, list]) => ({
      holder,
      field: pointer(key, namespace),
      rules: list,
      isNamespaced: true,
      isValidatedLate: key === 'inheritedNamespacedRules',
    }));
  const fleetField = '/inheritedFleetWorkspacePermissions/resourceRules';
  return [
    { holder, field: '/rules', rules },
    ...byNamespace('namespacedRules'),
    ...byNamespace('inheritedNamespacedRules'),
    { holder, field: fleetField, rules: fleet?.resourceRules ?? [], isNamespaced: true },
  ];
}

/** Built-ins break some of the hints, so a manifest that only restates one is left out. */
export function rancherRuleLists(estate: Estate): RuleList[] {
  const isOwnWork = ({ body }: Template | GlobalRole): boolean => !body.builtin;
  return [
    ...estate.managed(ROLE_TEMPLATE).filter(isOwnWork).flatMap(listsOfTemplate),
    ...estate.managed(GLOBAL_ROLE).filter(isOwnWork).flatMap(listsOfGlobalRole),
  ];
}
