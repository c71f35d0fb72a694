import type { Request } from '../../model/rules/rule';
import type { Subject } from '../../model/access/grant';
import type { NameDoubt } from '../../model/access/questions';
import { nearMiss } from '../../model/access/questions';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { derived, Estate } from '../../model/objects/estate';
import { isDnsLabel } from '../../model/objects/names';
import { ANY } from '../../model/rules/rule';
import { groupBy, unique } from '../../model/support/collections';
import { nearestName, nearestOutsideSeries } from '../../model/support/misspelling';
import { abridged, closest, hasPlaceholder, quote } from '../../model/support/text';
import { accessOf } from '../access-table';
import { NAMESPACE } from '../kubernetes/kinds';
import { groupFaults, resourceFaults, urlFaults } from '../kubernetes/lint-resources';
import { verbFaults } from '../kubernetes/lint-verbs';
import { knownResources } from '../kubernetes/resources';
import { locationsOf } from '../rancher/locations';
import { KUBERNETES } from './domain';
import type { Place } from '../kubernetes/place';
import { DOWNSTREAM, namespaceIn } from '../kubernetes/place';

/** The resources that the rules of bound roles name, by API group. */
const resourcesInRules = derived((estate) => {
  const byGroup = new Map<string, Set<string>>();
  const roles = unique(accessOf(estate, KUBERNETES).rows.map(({ role }) => role));
  for (const rights of unique(roles.flatMap(({ outline }) => outline.map((part) => part.rights)))) {
    for (const { rule } of rights) {
      for (const group of rule.apiGroups ?? []) {
        const resources = byGroup.get(group) ?? new Set();
        for (const resource of rule.resources ?? []) resources.add(resource);
        byGroup.set(group, resources);
      }
    }
  }
  return byGroup;
});

export function doubtAboutRequest(estate: Estate, request: Request): NameDoubt | undefined {
  const { verb, apiGroup = '', resource = '', nonResourceURL } = request;
  const catalog = knownResources(estate);
  if (nonResourceURL !== undefined) {
    const onUrl = { verbs: [verb], nonResourceURLs: [nonResourceURL] };
    const [[inUrl], [inVerb]] = [urlFaults(onUrl), verbFaults(onUrl, catalog)];
    return inUrl ? { level: 'wrong', text: inUrl.message } : inVerb && { level: 'misspelt', text: inVerb.message };
  }
  const rule = { verbs: [verb], apiGroups: [apiGroup], resources: [resource] };
  const inRules = resourcesInRules(estate);
  const isInRules = inRules.get(apiGroup)?.has(resource) ?? false;
  const ofResource = [...groupFaults(rule, catalog), ...resourceFaults(rule, catalog)];
  const ofVerb = verbFaults(rule, catalog);
  const certain = [...ofResource, ...ofVerb.filter(({ isNearMiss }) => isNearMiss)].find(({ isGuess }) => !isGuess);
  if (certain) return { level: 'wrong', text: certain.message };
  const nearRule = isInRules ? undefined : nearRuleFor(estate, apiGroup, resource);
  if (nearRule) return { ...nearRule, level: 'wrong' };
  const likely = [...ofResource, ...ofVerb].find(({ isGuess, isNearMiss }) => !isGuess || isNearMiss || !isInRules);
  return likely && { level: 'misspelt', text: likely.message };
}

/** A custom resource has no catalog, so the input's own rules are the best evidence of its spelling. */
function nearRuleFor(estate: Estate, apiGroup: string, resource: string): NameDoubt | undefined {
  const inRules = resourcesInRules(estate);
  const [base] = resource.split('/');
  if (base === ANY || apiGroup === ANY || knownResources(estate).find(apiGroup, base)) return undefined;
  const meant = nearestResource(resource, [...(inRules.get(apiGroup) ?? [])]);
  if (meant !== undefined) return nearMiss('rule for', resource, meant);
  const groups = [...inRules]
    .filter(([, resources]) => resources.has(resource) || nearestResource(resource, [...resources]) !== undefined)
    .map(([group]) => group);
  return nearMiss(`rule for ${resource} in the group`, apiGroup, closest(apiGroup, groups, 2));
}

/** A typing error, or the singular. */
function nearestResource(given: string, resources: readonly string[]): string | undefined {
  return (
    nearestName(given, resources) ?? resources.find((each) => each.startsWith(given) && each.length <= given.length + 2)
  );
}

/** The clusters in which each namespace is known. */
export const knownNamespaces = derived((estate) => {
  const { namespaces, clusters, backed } = locationsOf(estate);
  const pairs = unique([
    ...namespaces.keys(),
    ...estate.all(NAMESPACE).map(({ destination, name }) => `${destination}:${name}`),
    ...[...clusters.keys(), ...backed.keys()].map((name) => `${LOCAL_CLUSTER}:${name}`),
    ...estate.manifests.flatMap(({ destination, namespace }) => (namespace ? `${destination}:${namespace}` : [])),
    ...unique(accessOf(estate, KUBERNETES).rows.map(({ role }) => role))
      .flatMap(({ outline }) => outline.map(({ place }) => place))
      .flatMap(({ kind, cluster, name }) => (kind === 'namespace' && name ? `${cluster}:${name}` : [])),
  ]).map((pair) => pair.split(':'));
  const byName = groupBy(pairs, ([, name]) => name);
  return new Map([...byName].map(([name, found]) => [name, found.map(([cluster]) => cluster)]));
});

export const STOCK_NAMESPACES = ['default', 'kube-system', 'kube-public', 'kube-node-lease', 'cattle-system'];

function doubtAboutNamespace(estate: Estate, name: string): NameDoubt | undefined {
  const names = [...knownNamespaces(estate).keys(), ...STOCK_NAMESPACES];
  if (names.includes(name)) return undefined;
  if (!isDnsLabel(name))
    return { level: 'misspelt', text: `${quote(name)} cannot be a namespace; give one exact name, or none for all` };
  const text = `the input has no namespace ${quote(name)}, so only grants to its whole cluster or project count there`;
  return nearMiss('namespace', name, nearestOutsideSeries(name, names)) ?? { level: 'unknown', text };
}

/** An ID is not made up, so one that the input lacks is a mistake, or is of a place that the input says nothing about. */
function unknownId(noun: string, id: string, known: readonly string[]): NameDoubt | undefined {
  // A placeholder may stand for it, and makes the answer unknown.
  if (known.some(hasPlaceholder)) return undefined;
  const others = known.length > 0 ? `it has ${abridged(known)}` : 'list it in the config';
  const text = `the input has no ${noun} ${quote(id)}; ${others}`;
  return nearMiss(noun, id, nearestName(id, known)) ?? { level: 'misspelt', text };
}

export function doubtAboutPlace(estate: Estate, place: Place): NameDoubt | undefined {
  const { clusters, projects } = locationsOf(estate);
  const { kind, cluster, name = '' } = place;
  if (cluster !== DOWNSTREAM && !clusters.has(cluster)) return unknownId('cluster', cluster, [...clusters.keys()]);
  const project = kind === 'project' ? name : place.project;
  if (project !== undefined && !projects.has(`${cluster}:${project}`)) {
    const here = [...projects.keys()].filter((id) => id.startsWith(`${cluster}:`)).map((id) => id.split(':')[1]);
    return unknownId('project', project, here);
  }
  return kind === 'namespace' ? doubtAboutNamespace(estate, name) : undefined;
}

/** The group of a namespace's service accounts, and its default account. Both exist in every namespace. */
const SUBJECT_OF_NAMESPACE = /^system:serviceaccount(?:s:([^:]+)|:([^:]+):default)$/;

export function namespaceOfSubject({ name }: Subject): Place | undefined {
  const [, ofGroup, ofAccount] = SUBJECT_OF_NAMESPACE.exec(name) ?? [];
  return (ofGroup ?? ofAccount) ? namespaceIn(DOWNSTREAM, ofGroup ?? ofAccount) : undefined;
}
