import { getOrAdd } from '../../model/collections';
import { derived } from '../../model/estate';
import type { Grant, RuleRight, Subject } from '../../model/grant';
import { hostOf, Place, placeKey } from '../../model/place';
import { completeRule, coversValue, describeRequest, describeRule, Request, Rule, ruleAllows } from '../../model/rule';
import { uncovered } from '../../model/rule-cover';
import { mergeRules } from '../../model/rule-merge';
import { exampleRequest } from '../../model/rule-overlap';
import { couldBecome } from '../../model/text';
import { PLATFORMS } from '../../platforms';
import { stockGrants } from '../../platforms/kubernetes/grants';
import { builtInResources } from '../../platforms/kubernetes/resources';
import { EVERY_NEW_USER } from '../../platforms/rancher/grants';
import { describePlace, enclosingPlaces, placeContains, placesOverlap } from '../../platforms/rancher/places';
import { samplesOf } from '../../platforms/rancher/sample-places';
import type { Domain } from './domain';

const group = (name: string): Subject => ({ kind: 'group', name });
const stockByCluster = derived(() => new Map<string, Grant[]>());

/** A rule that crosses groups with resources names many pairs that do not exist. This keeps one that does, if any. */
export function mostReal(rule: Rule): Rule {
  for (const resource of rule.resources ?? []) {
    const known = builtInResources()
      .named(resource)
      .find(({ apiGroup }) => rule.apiGroups?.includes(apiGroup));
    if (known) return { ...rule, apiGroups: [known.apiGroup], resources: [resource] };
  }
  return rule;
}

export const KUBERNETES: Domain<Place, RuleRight, Request> = {
  name: 'kubernetes',
  grants: (estate) => PLATFORMS.flatMap((platform) => platform.grants?.(estate) ?? []),
  ambientGrants: (estate, place) =>
    getOrAdd(stockByCluster(estate), hostOf(place), () => stockGrants(estate, hostOf(place))),

  subjectKey: ({ kind, name }) => `${kind} ${name}`,
  impliedGroups({ kind, name }) {
    if (name === 'system:unauthenticated') return [];
    if (kind === 'user' && name === 'system:anonymous') return [group('system:unauthenticated')];
    const namespace = /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1];
    return [
      group('system:authenticated'),
      ...(namespace ? [group('system:serviceaccounts'), group(`system:serviceaccounts:${namespace}`)] : []),
      // Rancher adds this group to each of its logins.
      ...(/^(u-|user-)|:\/\//.test(name) || kind === 'default' ? [group('system:cattle:authenticated')] : []),
    ].filter((implied) => kind !== 'group' || implied.name !== name);
  },
  couldBe: (symbolic, { kind, name }) =>
    symbolic === EVERY_NEW_USER
      ? kind === 'user' && !name.startsWith('system:')
      : symbolic.kind === kind && couldBecome(symbolic.name, name),

  placeKey,
  describePlace,
  enclosingKeys: (estate, place) => enclosingPlaces(estate, place).map(placeKey),
  contains: placeContains,
  overlaps: placesOverlap,

  rightKey: ({ rule, isInert }) =>
    JSON.stringify([rule.verbs, rule.apiGroups, rule.resources, rule.resourceNames, rule.nonResourceURLs, isInert]),
  describeRight: ({ rule }) => describeRule(rule),
  isUsable: ({ isInert }) => !isInert,
  allows: ({ rule }, request) => (ruleAllows(rule, request) ? 'yes' : 'no'),
  isNear: ({ rule }, request) =>
    request.nonResourceURL === undefined
      ? coversValue(rule.apiGroups, request.apiGroup ?? '') &&
        (rule.resources ?? []).some(
          (resource) => resource === '*' || resource.split('/')[0] === request.resource?.split('/')[0],
        )
      : ruleAllows({ ...rule, verbs: ['*'] }, request),
  excess(owners, wanted) {
    const held = owners.map(({ rule }) => rule);
    return wanted.flatMap((right) =>
      uncovered(held, [right.rule]).map((rule) => ({
        right: { ...right, rule },
        example: exampleRequest(mostReal(rule), held),
      })),
    );
  },

  samples: (estate, request, within) =>
    samplesOf(estate, within).map(({ place, objectName }) => ({
      place,
      request: objectName && !request.resourceName ? { ...request, resourceName: objectName } : request,
    })),

  describeRequest,
  rightsToJson: (rights) => ({ rules: mergeRules(rights.map(({ rule }) => rule)).map(completeRule) }),
  placeToJson: (place) => ({
    cluster: hostOf(place),
    ...(place.kind === 'namespace' && { namespace: place.name }),
    ...(place.kind === 'project' && { project: place.name }),
  }),
};
