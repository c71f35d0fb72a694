import type { Platform } from '../../model/platform';
import { AZURE_CHANGE_CHECKS } from './changes';
import { ASSIGNED_ROLE_CHECKS } from './checks/assigned-roles';
import { CONDITION_REACH_CHECKS } from './checks/condition-reach';
import { CONDITION_TEXT_CHECKS } from './checks/condition-text';
import { DEFINITION_CHECKS } from './checks/definitions';
import { DUPLICATE_CHECKS } from './checks/duplicates';
import { LIMIT_CHECKS } from './checks/limits';
import { OPERATOR_CHECKS } from './checks/operator';
import { PERMISSION_CHECKS } from './checks/permissions';
import { PRINCIPAL_CHECKS } from './checks/principals';
import { REFERENCE_CHECKS } from './checks/references';
import { builtInDefinitions, explainAzure } from './explain';
import { AZURE_KINDS, ROLE_DEFINITION } from './kinds';

export const azure: Platform = {
  kinds: AZURE_KINDS,
  checks: [
    ...OPERATOR_CHECKS,
    ...REFERENCE_CHECKS,
    ...PRINCIPAL_CHECKS,
    ...ASSIGNED_ROLE_CHECKS,
    ...DEFINITION_CHECKS,
    ...PERMISSION_CHECKS,
    ...CONDITION_TEXT_CHECKS,
    ...CONDITION_REACH_CHECKS,
    ...DUPLICATE_CHECKS,
    ...LIMIT_CHECKS,
  ],
  changeChecks: AZURE_CHANGE_CHECKS,
  builtIns: (_estate, type) => (type === ROLE_DEFINITION ? builtInDefinitions() : []),
  explain: explainAzure,
};
