import { unique } from '../../model/support/collections';
import type { AnyDomain, Domain } from '../../model/access/domain';
import { LISTS, permits, PLANES } from './arm/actions';
import { ASSIGN } from './conditions/operations';
import { canonicalCondition } from './conditions/reach';
import { aksControllers, operatorControllers } from './objects/controllers';
import { delegationToJson } from './access/delegation';
import { azureDemands, azureGuard, azureMatcher, permissionsOfRole } from './access/guard';
import { actionHazards, reachOfScope } from './risks/hazards';
import { identityHomes } from './risks/identity-homes';
import { configuredGroups, movedScopes } from './changes/moved-scopes';
import { describeRight, excessOf, planeDoubt, rightAllows, whyUnknown } from './access/rights';
import { addActionCauses } from './risks/risk-causes';
import { AZURE_RISKS } from './risks/risks';
import { azureRoutes, mayOpenAzureRoutes } from './risks/routes';
import { AzureRequest, AzureRight } from './access/rows';
import { describeScope } from './access/scope-asked';
import { Scope, scopeContains } from './arm/scopes';
import { AZURE_RECORD } from './access/record';
import { AZURE_SUBJECTS } from './access/subjects';

const NONE: readonly never[] = [];

/** Azure permissions, at management groups, subscriptions and what lies in them. */
export const AZURE: Domain<Scope, AzureRight, AzureRequest> = {
  name: 'azure',
  ...AZURE_SUBJECTS,
  ...AZURE_RECORD,

  stockSubjects: () => [],
  stockRows: () => NONE,
  stockPlaces: () => [],

  risks: AZURE_RISKS,
  reachOf: (_, scope) => reachOfScope(scope),
  hazardKey: (_, { key }) => key,
  hazardsOf: (_, right, scope) =>
    actionHazards(right, scope).map((hazard) => ({
      ...hazard,
      narrowed: () => [{ ...right, permission: { [LISTS[hazard.plane].granted]: [hazard.action] } }],
    })),
  addRiskCauses: addActionCauses,

  nouns: { rights: 'actions', place: 'Azure scope' },
  guardOf: azureGuard,
  guardFor: ({ action, plane, isPlaneGuessed }, place) => ({
    rights: (isPlaneGuessed ? PLANES : [plane]).map((each) => ({
      permission: { [LISTS[each].granted]: [action] },
      conditions: [],
      doubt: isPlaneGuessed ? planeDoubt(action, each) : undefined,
    })),
    places: [place],
  }),
  demandsOf: (_, guard) => azureDemands(guard),
  matcherFor: (estate, guard) => azureMatcher(estate, AZURE, guard),
  mayLeadFurther: mayOpenAzureRoutes,
  routesOf: (_, grant) => azureRoutes(grant),
  homesOf: (table, grant) => identityHomes(table, AZURE, grant),
  controllersOf: (estate, guarded, guard) =>
    guarded === (AZURE as AnyDomain)
      ? operatorControllers(estate, guarded, guard)
      : aksControllers(estate, AZURE as AnyDomain, guard),
  boundedPart: (grant) => grant,
  rightsOfRole: permissionsOfRole,
  renamedPlaces: () => [],

  targetKey: ({ key }) => key,
  areaOf: () => undefined,
  movedPlaces: movedScopes,
  equivalentsOf: () => [],
  placeKey: ({ key }) => key,
  describePlace: describeScope,
  enclosingKeys(estate, scope) {
    const keys = configuredGroups(estate).flatMap((group) =>
      scopeContains(estate.config, group, scope) === 'yes' ? [group.key] : [],
    );
    for (let each: Scope | undefined = scope; each; each = each.parent) {
      const { key, segments = [] } = each;
      keys.push(key, ...segments.map((_, end) => `/${segments.slice(0, end).join('/')}`));
    }
    return unique(keys);
  },
  contains: ({ config }, outer, inner) => scopeContains(config, outer, inner),
  overlaps({ config }, one, other) {
    const answers = [scopeContains(config, one, other), scopeContains(config, other, one)];
    return answers.includes('yes') ? 'yes' : answers.includes('unknown') ? 'unknown' : 'no';
  },

  rightKey: ({ permission: { condition, ...lists }, conditions, isAccessPolicy }) =>
    JSON.stringify([lists, conditions.map(canonicalCondition), isAccessPolicy]),
  describeRight,
  isUsable: () => true,
  allows: rightAllows,
  whyUnknown,
  mayAllow: ({ permission }, { action, plane, isPlaneGuessed }) =>
    (isPlaneGuessed ? PLANES : [plane]).some((each) => permits(permission, action, each)),
  isNear({ permission }, { action }) {
    const reading = action.replace(/(\/[^/]+\/action|\/[^/]+)$/, '/read');
    const { actions, dataActions } = permission;
    return PLANES.some((plane) => [action, reading].some((each) => permits({ actions, dataActions }, each, plane)));
  },
  excess: (owners, wanted) => wanted.flatMap((right) => excessOf(owners, right)),

  samples: (_, request, place) => [{ request, place }],

  describeRequest({ action, plane, isPlaneGuessed, assigning }) {
    if (assigning) return `${action === ASSIGN.action ? 'assign' : 'remove assignments of'} ${assigning.text}`;
    return `${plane === 'data' && !isPlaneGuessed ? 'use data action' : 'perform'} ${action}`;
  },
  rightsToJson: (rights) => ({
    permissions: rights.map(({ permission: { condition, ...lists }, conditions, delegation }) => ({
      ...lists,
      ...(delegation && delegationToJson(delegation)),
      ...(conditions.length > 0 && { conditions }),
    })),
  }),
  placeToJson: ({ text }) => ({ azureScope: text }),
};
