import type { Choice } from '../../model/access/questions';
import { derived } from '../../model/objects/estate';
import { qualifiedResource } from '../../model/rules/rule';
import { compareText, getOrAdd, unique } from '../../model/support/collections';
import { accessOf } from '../access-table';
import { STANDARD_VERBS } from '../kubernetes/lint-verbs';
import { knownResources } from '../kubernetes/resources';
import { locationsOf } from '../rancher/locations';
import { clusterName, isVague } from '../rancher/places';
import { KUBERNETES } from './domain';
import { DOWNSTREAM, projectIn } from '../kubernetes/place';

export interface ClusterChoice extends Choice {
  readonly projects: Choice[];
  /** The ID of each namespace's project, or '' if it is in none or that is not known. */
  readonly namespaces: Map<string, string>;
}

function byLabel(left: Choice, right: Choice): number {
  return compareText(left.label, right.label);
}

/** The clusters that the estate mentions, each with its projects and namespaces. */
export const clusterChoices = derived((estate): ClusterChoice[] => {
  const { clusters, projects, namespaces } = locationsOf(estate);
  const choices = new Map<string, ClusterChoice>();
  const choiceOf = (value: string): ClusterChoice =>
    getOrAdd(choices, value, () => ({ value, label: clusterName(estate, value), projects: [], namespaces: new Map() }));

  for (const cluster of clusters.keys()) choiceOf(cluster);
  for (const [id, name] of projects) {
    const [cluster, value] = id.split(':');
    if (isVague(projectIn(cluster, value))) continue;
    choiceOf(cluster).projects.push({ value, label: name && name !== value ? `${name} (${value})` : value });
  }
  for (const { target } of accessOf(estate, KUBERNETES).rows) {
    if (target.kind === 'namespace' && target.name) choiceOf(target.cluster).namespaces.set(target.name, '');
  }
  for (const [id, project] of namespaces) {
    const [cluster, name] = id.split(':');
    choiceOf(cluster).namespaces.set(name, project);
  }
  for (const choice of choices.values()) choice.projects.sort(byLabel);
  return [...choices.values()]
    .filter(({ value }) => value !== DOWNSTREAM && !isVague({ kind: 'cluster', cluster: value }))
    .sort(byLabel);
});

/** Words to suggest for the parts of a request. Others can be asked too. */
export const requestWords = derived((estate) => {
  const rules = unique(accessOf(estate, KUBERNETES).rows.map(({ role }) => role)).flatMap(({ outline }) =>
    outline.flatMap(({ rights }) => rights.map(({ rule }) => rule)),
  );
  const resources = knownResources(estate).all;
  const sorted = (words: readonly string[]): string[] => unique(words.filter((word) => !word.includes('*'))).sort();
  return {
    verbs: unique([...STANDARD_VERBS, ...sorted(rules.flatMap(({ verbs }) => verbs ?? []))]),
    resources: sorted(resources.map(({ apiGroup, resource }) => qualifiedResource(apiGroup, resource.split('/')[0]))),
    subresources: sorted(resources.flatMap(({ resource }) => resource.split('/').slice(1))),
  };
});
