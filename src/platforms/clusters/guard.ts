import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { getOrAdd, uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { derived, Estate } from '../../model/objects/estate';
import type { RuleRight } from '../../model/access/grant';
import type { Guard } from '../../model/access/guard';
import type { GuardedAccess, PlaceSelector } from '../../model/config/guardrails';
import { entriesLabelled, entryNamed } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import { isDnsLabel } from '../../model/objects/names';
import { describeRule, Rule } from '../../model/rules/rule';
import { didYouMean, quote } from '../../model/support/text';
import { resolveAnyRancherRole } from '../crossplane';
import { CLUSTER_ROLE, ROLE, RoleFields } from '../kubernetes/kinds';
import { groupFaults, resourceFaults, urlFaults } from '../kubernetes/lint-resources';
import { verbFaults } from '../kubernetes/lint-verbs';
import { inNamespace } from '../kubernetes/namespaced';
import { knownResources } from '../kubernetes/resources';
import { resolveRole } from '../kubernetes/roles';
import { rightsOf } from '../kubernetes/rows';
import { malformations } from '../kubernetes/rule-checks';
import { PROMOTION } from '../rancher/binding-rights';
import { CLUSTER_BINDING } from '../rancher/kinds';
import { locationsOf } from '../rancher/locations';
import {
  ClusterGrant,
  DOWNSTREAM,
  EVERY_CLUSTER,
  isClusterWide,
  namespaceIn,
  Place,
  PlacedRules,
  placeKey,
  projectIn,
  wholeCluster,
} from '../kubernetes/place';
import { READ } from '../kubernetes/rule-risk';

export function clusterGuard(estate: Estate, { rules = [], places = [] }: GuardedAccess): Guard<Place, RuleRight> {
  for (const rule of rules) requireSound(estate, rule);
  return { rights: rules.map((rule) => ({ rule })), places: placesSelected(estate, places) };
}

export function clusterDemands(estate: Estate, guard: Guard<Place, RuleRight>): PlacedRules[] {
  const usableInNamespace = (rights: readonly RuleRight[]): RuleRight[] =>
    inNamespace(estate, rights).filter(({ isInert }) => !isInert);
  const places = guard.places.length > 0 ? guard.places : EVERY_CLUSTER;
  if (!places.every(isClusterWide) && guard.rights.some((right) => usableInNamespace([right]).length === 0)) {
    throw new InputError(
      'one of its rules is for cluster-scoped resources or URLs, so its places must be whole clusters',
    );
  }
  return places.map((place) => ({
    place,
    rights: isClusterWide(place) ? guard.rights : usableInNamespace(guard.rights),
  }));
}

/**
 * What Rancher adds for the members of a project or cluster belongs to that project or cluster, except the right to
 * change a resource that it promotes to the whole cluster.
 */
export function boundedPart({ binding, row, place, rights, how }: ClusterGrant): PlacedRules {
  if (how === PROMOTION)
    return { place, rights: rights.filter(({ rule }) => !rule.verbs?.every((verb) => READ.includes(verb))) };
  if (binding.type === CLUSTER_BINDING || row.target.kind === 'project') return { place: row.target, rights };
  return {
    place: ['cluster', 'namespace', 'project'].includes(place.kind) ? place : wholeCluster(place.cluster),
    rights,
  };
}

export function rulesOfRole(estate: Estate, role: Manifest): RuleRight[] | undefined {
  const isPlain = role.type === ROLE || role.type === CLUSTER_ROLE;
  const resolution = isPlain ? resolveRole(estate, role as Manifest<RoleFields>) : resolveAnyRancherRole(estate, role);
  return resolution && rightsOf(resolution, (holder) => [holder]);
}

/** A guardrail selects a project by its name, so a new name can take the project out of it. */
export function renamedProjects(before: Estate, after: Estate): string[] {
  const current = locationsOf(after).projects;
  const renamed = [...locationsOf(before).projects].filter(
    ([id, name]) => name && current.has(id) && current.get(id) !== name,
  );
  return renamed.map(([id, name = '']) => `project ${id} is no longer named ${quote(name)}`);
}

function requireSound(estate: Estate, rule: Rule): void {
  const catalog = knownResources(estate);
  const faults = [
    ...malformations(rule),
    ...verbFaults(rule, catalog),
    ...groupFaults(rule, catalog),
    ...resourceFaults(rule, catalog),
    ...urlFaults(rule),
  ];
  const message = rule.resourceNames?.some((name) => name.includes('*'))
    ? 'resourceNames are exact names, not patterns'
    : faults.find((fault) => !fault.isGuess || fault.isNearMiss)?.message;
  if (message) throw new InputError(`in its rule ${quote(describeRule(rule))}, ${message}`);
}

function placesSelected(estate: Estate, selectors: readonly PlaceSelector[]): Place[] {
  return selectors
    .filter((selector) => !(selector.azureScope ?? selector.subscriptionLabels))
    .flatMap((selector) => {
      const { project, namespace } = selector;
      if (Object.values(selector).length === 0 || Object.values(selector).includes(''))
        throw new InputError('one of its places is empty; fill it in');
      if (namespace !== undefined && !isDnsLabel(namespace))
        throw new InputError(`${quote(namespace)} cannot be a namespace; give one exact name for each place`);
      const clusters = clustersSelected(estate, selector);
      const places = project === undefined ? clusters.map(wholeCluster) : projectsNamed(estate, project, clusters);
      return namespace === undefined
        ? places
        : places.map(({ cluster, name }) => ({ ...namespaceIn(cluster, namespace), project: name }));
    });
}

function clustersSelected(estate: Estate, { cluster, clusterLabels }: PlaceSelector): string[] {
  const { clusters } = estate.config;
  if (cluster !== undefined && clusterLabels)
    throw new InputError('a place has both cluster and clusterLabels; keep one');
  if (clusterLabels)
    return entriesLabelled('cluster', Object.entries(clusters ?? {}), clusterLabels).map(([, { id }]) => id);
  if (cluster === undefined) return [LOCAL_CLUSTER, DOWNSTREAM];
  const isId = !own(clusters, cluster) && (cluster === DOWNSTREAM || locationsOf(estate).clusters.has(cluster));
  return [isId ? cluster : entryNamed('cluster', clusters, cluster).id];
}

/** Each project under each name that selects it. Every owner may select one, so a lookup must not scan them all. */
const projectsByName = derived((estate) => {
  // Under the old guardrails, a project is selected by the name that it had as well.
  const { base } = estate.settings;
  const byName = new Map<string, Place[]>();
  for (const [id, label] of [...locationsOf(estate).projects, ...(base ? locationsOf(base).projects : [])]) {
    const [cluster, name] = id.split(':');
    for (const each of [name, id, ...(label ? [label] : [])])
      getOrAdd(byName, each, () => []).push(projectIn(cluster, name));
  }
  return byName;
});

function projectsNamed(estate: Estate, wanted: string, clusters: readonly string[]): Place[] {
  const isSelected = ({ cluster }: Place): boolean =>
    clusters.includes(cluster) || (clusters.includes(DOWNSTREAM) && cluster !== LOCAL_CLUSTER);
  const found = (projectsByName(estate).get(wanted) ?? []).filter(isSelected);
  if (found.length > 0) return uniqueBy(found, placeKey);
  const names = [...projectsByName(estate)].filter(([, places]) => places.some(isSelected)).map(([name]) => name);
  throw new InputError(
    `none of these clusters has a project ${quote(wanted)}${didYouMean(wanted, names, 'list it in the config')}`,
  );
}
