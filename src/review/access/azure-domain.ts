import { unique } from '../../model/collections';
import { derived } from '../../model/estate';
import { Answer, both } from '../../model/grant';
import { isGuid } from '../../model/names';
import { abridged } from '../../model/text';
import { coversActions, LISTS, Permission, permits, PLANES, uncoveredAction } from '../../platforms/azure/actions';
import { canonicalCondition, guardedActions, judgeCondition } from '../../platforms/azure/conditions/reach';
import { azureGrants, AzureRequest, AzureRight } from '../../platforms/azure/grants';
import { parseScope, Scope, scopeContains, subscriptionOf } from '../../platforms/azure/scopes';
import type { Domain, Excess } from './domain';

const NONE: readonly never[] = [];

const configuredGroups = derived(({ config: { azure } }): Scope[] => {
  const names = [
    ...Object.entries(azure?.managementGroups ?? {}).flatMap(([name, { parent }]) => [name, parent]),
    ...Object.values(azure?.subscriptions ?? {}).map(({ managementGroup }) => managementGroup),
  ];
  return unique(names).flatMap(
    (name) => (name && parseScope(`/providers/Microsoft.Management/managementGroups/${name}`)) || [],
  );
});

const subscriptionNames = derived(
  ({ config }) =>
    new Map(Object.entries(config.azure?.subscriptions ?? {}).map(([name, { id }]) => [id.toLowerCase(), name])),
);

/** What a right allows whatever those of its conditions say that are not among `shared`. */
export function beyondConditions({ permission, conditions }: AzureRight, shared: readonly string[]): Permission {
  const guarded = conditions
    .filter((each) => !shared.includes(canonicalCondition(each)))
    .flatMap((each) => guardedActions(each) ?? ['*']);
  if (guarded.length === 0) return permission;
  const { notActions = [], notDataActions = [] } = permission;
  return { ...permission, notActions: [...notActions, ...guarded], notDataActions: [...notDataActions, ...guarded] };
}

function excessOf(owners: readonly AzureRight[], wanted: AzureRight): Excess<AzureRight, AzureRequest>[] {
  const certain = owners.map((owner) => beyondConditions(owner, wanted.conditions.map(canonicalCondition)));
  const possible = owners.map(({ permission }) => permission);
  const unconditional = beyondConditions(wanted, []);
  return PLANES.flatMap((plane) => {
    const { granted, excluded } = LISTS[plane];
    const only = (patterns: readonly string[]): Permission => ({
      [granted]: patterns,
      [excluded]: wanted.permission[excluded],
    });
    const patterns = (wanted.permission[granted] ?? []).filter(
      (pattern) => !coversActions(certain, [only([pattern])], plane),
    );
    if (patterns.length === 0) return [];
    // The best example holds on no condition. Where both sides have different conditions, either may be the wider.
    const clear =
      uncoveredAction(possible, [unconditional], plane) ??
      uncoveredAction(certain, [unconditional], plane) ??
      uncoveredAction(possible, [only(patterns)], plane);
    const action = clear ?? uncoveredAction(certain, [only(patterns)], plane) ?? patterns[0];
    const doubt = wanted.doubt ?? (clear ? undefined : 'two different conditions cannot be compared');
    return [{ right: { ...wanted, permission: only(patterns), doubt }, example: { action, plane } }];
  });
}

export const AZURE: Domain<Scope, AzureRight, AzureRequest> = {
  name: 'azure',
  grants: azureGrants,
  ambientGrants: () => NONE,

  subjectKey({ name, principal = name, isSymbolic }) {
    const objectId = principal.replace(/^azuread_(user|group):\/\//, '');
    return isSymbolic ? name : isGuid(objectId) ? objectId.toLowerCase() : undefined;
  },
  impliedGroups: () => [],
  couldBe: (symbolic, subject) =>
    AZURE.subjectKey(subject) !== undefined &&
    (symbolic.kind === 'principal' ||
      symbolic.kind === subject.kind ||
      (symbolic.kind === 'servicePrincipal' && isGuid(subject.name) && subject.kind === 'user')),

  placeKey: ({ key }) => key,
  describePlace(estate, scope) {
    const name = scope.segments && subscriptionNames(estate).get(subscriptionOf(scope) ?? '');
    return name
      ? `Azure subscription ${[name, ...scope.text.split('/').slice(3)].join('/')}`
      : `Azure scope ${scope.text}`;
  },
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

  rightKey: ({ permission: { condition, ...lists }, conditions }) =>
    JSON.stringify([lists, conditions.map(canonicalCondition)]),
  describeRight({ permission, conditions }) {
    const planes = PLANES.flatMap((plane) => {
      const [granted = [], excluded = []] = [permission[LISTS[plane].granted], permission[LISTS[plane].excluded]];
      const exceptions = excluded.length > 0 ? ` except ${abridged(excluded)}` : '';
      return granted.length > 0 ? [`${plane === 'data' ? 'data ' : ''}actions ${abridged(granted)}${exceptions}`] : [];
    });
    return `${planes.join('; ')}${conditions.length > 0 ? ', under a condition' : ''}`;
  },
  isUsable: () => true,
  allows: ({ permission, conditions }, { action, plane }, scope) =>
    permits(permission, action, plane)
      ? conditions.reduce<Answer>((answer, condition) => both(answer, judgeCondition(condition, action, scope)), 'yes')
      : 'no',
  isNear({ permission }, { action }) {
    const reading = action.replace(/(\/[^/]+\/action|\/[^/]+)$/, '/read');
    const { actions, dataActions } = permission;
    return PLANES.some((plane) => [action, reading].some((each) => permits({ actions, dataActions }, each, plane)));
  },
  excess: (owners, wanted) => wanted.flatMap((right) => excessOf(owners, right)),

  samples: (_, request, place) => [{ request, place }],

  describeRequest: ({ action, plane }) => `${plane === 'data' ? 'use data action' : 'perform'} ${action}`,
  rightsToJson: (rights) => ({
    permissions: rights.map(({ permission: { condition, ...lists }, conditions }) => ({
      ...lists,
      ...(conditions.length > 0 && { conditions }),
    })),
  }),
  placeToJson: ({ text }) => ({ azureScope: text }),
};
