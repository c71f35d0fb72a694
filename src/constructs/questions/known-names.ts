import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { groupBy, unique } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { isDnsLabel } from '../../model/objects/names';
import { ANY, Request } from '../../model/rules/rule';
import { abridged, closest, quote } from '../../model/support/text';
import { accessOf } from '../../platforms/access-table';
import { knownActions } from '../../platforms/azure/arm/catalog';
import { AZURE } from '../../platforms/azure/domain';
import { operationsIn } from '../../platforms/azure/arm/operations';
import type { AzureRequest } from '../../platforms/azure/access/rows';
import type { Scope } from '../../platforms/azure/arm/scopes';
import { KUBERNETES } from '../../platforms/clusters/domain';
import type { Place } from '../../platforms/clusters/place';
import { groupFaults, resourceFaults, urlFaults } from '../../platforms/kubernetes/lint-resources';
import { verbFaults } from '../../platforms/kubernetes/lint-verbs';
import { knownResources } from '../../platforms/kubernetes/resources';
import { locationsOf } from '../../platforms/rancher/locations';
import { nearestName, nearestOutsideSeries } from './misspelling';

/** Ends a message with a full stop, unless it is a question. */
export function asSentence(message: string): string {
  return message.endsWith('?') ? message : `${message}.`;
}

function suggestion(noun: string, given: string, meant: string | undefined): string | undefined {
  if (meant === undefined) return undefined;
  return `the app has no ${noun} ${quote(given)}; did you mean ${quote(meant)}?`;
}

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

/** @param isStrict Whether a request that is only probably misspelt is a fault too. */
export function requestFault(estate: Estate, request: Request, isStrict: boolean): string | undefined {
  const { verb, apiGroup = '', resource = '', nonResourceURL } = request;
  const catalog = knownResources(estate);
  if (nonResourceURL !== undefined) {
    const onUrl = { verbs: [verb], nonResourceURLs: [nonResourceURL] };
    return [...urlFaults(onUrl), ...(isStrict ? verbFaults(onUrl, catalog) : [])].at(0)?.message.concat('.');
  }
  const rule = { verbs: [verb], apiGroups: [apiGroup], resources: [resource] };
  const inRules = resourcesInRules(estate);
  const isInRules = inRules.get(apiGroup)?.has(resource) ?? false;
  const faults = [
    ...groupFaults(rule, catalog),
    ...resourceFaults(rule, catalog),
    ...verbFaults(rule, catalog).filter((each) => isStrict || each.isNearMiss),
  ];
  const fault = faults.find(({ isGuess, isNearMiss }) => !isGuess || (isStrict && (isNearMiss || !isInRules)));
  if (fault) return asSentence(fault.message);

  // A custom resource has no catalog, so the app's own rules are the best evidence of its spelling.
  const [base] = resource.split('/');
  if (isInRules || base === ANY || apiGroup === ANY || catalog.find(apiGroup, base)) return undefined;
  const meant = nearestResource(resource, [...(inRules.get(apiGroup) ?? [])]);
  if (meant !== undefined) return suggestion('rule for', resource, meant);
  const homes = [...inRules]
    .filter(([, resources]) => resources.has(resource) || nearestResource(resource, [...resources]) !== undefined)
    .map(([group]) => group);
  return suggestion(`rule for ${resource} in the group`, apiGroup, closest(apiGroup, homes, 2));
}

/** A typing error, or the singular. */
function nearestResource(given: string, resources: readonly string[]): string | undefined {
  return (
    nearestName(given, resources) ?? resources.find((each) => each.startsWith(given) && each.length <= given.length + 2)
  );
}

/** The clusters in which each namespace is known. */
const knownNamespaces = derived((estate) => {
  const { namespaces, clusters, backed } = locationsOf(estate);
  const pairs = unique([
    ...namespaces.keys(),
    ...[...clusters.keys(), ...backed.keys()].map((name) => `${LOCAL_CLUSTER}:${name}`),
    ...estate.manifests.flatMap(({ destination, namespace }) => (namespace ? `${destination}:${namespace}` : [])),
    ...unique(accessOf(estate, KUBERNETES).rows.map(({ role }) => role))
      .flatMap(({ outline }) => outline.map(({ place }) => place))
      .flatMap(({ kind, cluster, name }) => (kind === 'namespace' && name ? `${cluster}:${name}` : [])),
  ]).map((pair) => pair.split(':'));
  const byName = groupBy(pairs, ([, name]) => name);
  return new Map([...byName].map(([name, found]) => [name, found.map(([cluster]) => cluster)]));
});

const STOCK_NAMESPACES = ['default', 'kube-system', 'kube-public', 'kube-node-lease', 'cattle-system'];

/** A namespace that the app does not name may exist anyway, so only a near miss is a fault. */
export function namespaceFault(estate: Estate, name: string): string | undefined {
  const names = [...knownNamespaces(estate).keys(), ...STOCK_NAMESPACES];
  return names.includes(name) ? undefined : suggestion('namespace', name, nearestOutsideSeries(name, names));
}

/** Why a place is probably not the one meant. Nobody has access in a place that does not exist. */
export function placeFault(estate: Estate, place: Place, isClusterNamed: boolean): string | undefined {
  const { clusters, projects } = locationsOf(estate);
  const { kind, cluster, name = '' } = place;
  if (!clusters.has(cluster)) {
    const meant = nearestName(cluster, clusters.keys());
    if (meant !== undefined || cluster.startsWith('c-')) return suggestion('cluster', cluster, meant);
    return `${quote(cluster)} is neither a cluster ID nor a name from the config; the app has ${abridged([...clusters.keys()])}.`;
  }
  const project = kind === 'project' ? name : place.project;
  if (project !== undefined && !projects.has(`${cluster}:${project}`)) {
    const here = [...projects.keys()].filter((id) => id.startsWith(`${cluster}:`)).map((id) => id.split(':')[1]);
    const fault = suggestion('project', project, nearestName(project, here));
    if (fault) return fault;
  }
  if (kind !== 'namespace' || STOCK_NAMESPACES.includes(name)) return undefined;
  const homes = knownNamespaces(estate).get(name);
  if (!homes && !isDnsLabel(name)) return `${quote(name)} cannot be a namespace; give one exact name, or none for all.`;
  if (!homes) return namespaceFault(estate, name);
  if (isClusterNamed || homes.includes(cluster)) return undefined;
  return `the namespace ${quote(name)} is in cluster ${abridged(homes)}, and a question with no cluster is about ${LOCAL_CLUSTER}; give the cluster.`;
}

const GLOBAL_NAME = /microsoft\.(keyvault\/vaults|storage\/storageaccounts|containerregistry\/registries)\/[^/]+/;

/** Azure has more actions than any list here, so only a near miss of a known action or an assigned scope is a fault. */
export function azureFault(estate: Estate, { action }: AzureRequest, scope: Scope): string | undefined {
  const { rows } = accessOf(estate, AZURE);
  const inRoles = unique(rows.map(({ role }) => role))
    .flatMap(({ outline }) => outline.flatMap(({ rights }) => rights))
    .flatMap(({ permission }) => [...(permission.actions ?? []), ...(permission.dataActions ?? [])]);
  const actions = [...knownActions('control').values(), ...knownActions('data').values(), ...inRoles];
  if (!operationsIn(estate).find(action) && !actions.some((each) => each.toLowerCase() === action.toLowerCase())) {
    const meant = closest(
      action,
      actions.filter((each) => !each.includes(ANY)),
      2,
    );
    if (meant !== undefined) return `no role names the action ${quote(action)}; did you mean ${quote(meant)}?`;
  }

  return scopeFault(scope, unique(rows.map(({ target }) => target)));
}

function scopeFault({ text, segments: asked = [] }: Scope, assigned: readonly Scope[]): string | undefined {
  if (text.includes(ANY)) return `${quote(text)} is not a scope, as a scope has no wildcard; give the one above it.`;
  // The name of a vault, a storage account or a registry is unique in all of Azure.
  const uniqueNameIn = (segments: readonly string[] = []): string | undefined =>
    GLOBAL_NAME.exec(segments.join('/'))?.[0];
  const uniqueName = uniqueNameIn(asked);
  const namesake = uniqueName && assigned.find(({ segments }) => uniqueNameIn(segments) === uniqueName);
  if (namesake && namesake.segments?.slice(0, 4).join() !== asked.slice(0, 4).join())
    return suggestion('assignment at', text, namesake.text);

  let siblings = assigned.map(({ segments = [] }) => segments);
  for (const [index, segment] of asked.entries()) {
    const names = unique(siblings.flatMap((segments) => segments.at(index) ?? []));
    if (!names.includes(segment)) return suggestion('assignment at', segment, nearestOutsideSeries(segment, names));
    siblings = siblings.filter((segments) => segments[index] === segment);
  }
  return undefined;
}
