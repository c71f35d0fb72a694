import { LOCAL_CLUSTER } from '../../model/annotations';
import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import type { Subject } from '../../model/grant';
import type { PlaceSelector, SubjectSelector } from '../../model/guardrails';
import { entriesLabelled, entryNamed } from '../../model/inventory';
import { own } from '../../model/json';
import { isDnsLabel, isGuid } from '../../model/names';
import { DOWNSTREAM, namespaceIn, Place, projectIn, wholeCluster } from '../../model/place';
import { didYouMean, quote } from '../../model/text';
import type { Scope } from '../../platforms/azure/scopes';
import { geographyOf } from '../../platforms/rancher/geography';
import { accessOf } from '../access/access';
import { KUBERNETES } from '../access/kubernetes-domain';
import { scopeNamed } from '../access/place-asked';
import { subjectGiven } from '../access/subjects';

/** Each selected subject, under every name by which a binding could mean it. */
export function subjectsSelected(
  estate: Estate,
  { groups = [], groupLabels, users = [] }: SubjectSelector,
): Subject[][] {
  const configured = estate.config.groups;
  for (const name of groups) {
    const isId = name.includes(':') || isGuid(name);
    if (!isId && !accessOf(estate, KUBERNETES).bySubject.has(KUBERNETES.subjectKey({ kind: 'group', name })))
      entryNamed('group', configured, name);
  }
  const labelled = groupLabels ? entriesLabelled('group', Object.entries(configured ?? {}), groupLabels) : [];
  const subjects = [
    ...[...groups, ...labelled.map(([name]) => name)].map((name) => subjectGiven(estate, 'group', name)),
    ...users.map((name) => subjectGiven(estate, 'user', name)),
  ];
  if (subjects.length === 0) throw new InputError('its subjects name no one; give groups, groupLabels or users');
  return subjects;
}

const isAzure = ({ azureScope, subscriptionLabels }: PlaceSelector): boolean =>
  Boolean(azureScope ?? subscriptionLabels);

export function scopesSelected(estate: Estate, selectors: readonly PlaceSelector[]): Scope[] {
  return selectors.filter(isAzure).flatMap(({ azureScope, subscriptionLabels, ...others }) => {
    if (Object.keys(others).length > 0 || (azureScope && subscriptionLabels)) {
      throw new InputError(
        'a place with azureScope or subscriptionLabels can hold nothing else; list each place by itself',
      );
    }
    const subscriptions = Object.entries(estate.config.azure?.subscriptions ?? {});
    const names = azureScope
      ? [azureScope]
      : entriesLabelled('subscription', subscriptions, subscriptionLabels ?? {}).map(([name]) => name);
    return names.map((name) => scopeNamed(estate, name));
  });
}

export function placesSelected(estate: Estate, selectors: readonly PlaceSelector[]): Place[] {
  return selectors
    .filter((selector) => !isAzure(selector))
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
  const isId = !own(clusters, cluster) && (cluster === DOWNSTREAM || geographyOf(estate).clusters.has(cluster));
  return [isId ? cluster : entryNamed('cluster', clusters, cluster).id];
}

function projectsNamed(estate: Estate, wanted: string, clusters: readonly string[]): Place[] {
  const known = [...geographyOf(estate).projects]
    .map(([id, label]) => ({ place: projectIn(...(id.split(':') as [string, string])), id, label }))
    .filter(
      ({ place: { cluster } }) =>
        clusters.includes(cluster) || (clusters.includes(DOWNSTREAM) && cluster !== LOCAL_CLUSTER),
    );
  const found = known.filter(({ place, id, label }) => [place.name, id, label].includes(wanted));
  if (found.length > 0) return found.map(({ place }) => place);
  const names = known.flatMap(({ place, label }) => [place.name ?? '', label ?? '']);
  throw new InputError(
    `none of these clusters has a project ${quote(wanted)}${didYouMean(wanted, names, 'list it in the config')}`,
  );
}
