import { groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { principalOf } from '../../model/config/inventory';
import { quote } from '../../model/support/text';
import { tableOf } from '../../platforms/access-table';
import { peopleOf } from '../../platforms/common/people';
import { serviceAccountUser } from '../../platforms/kubernetes/rows';
import { namespaceFault } from './known-names';
import { nearestName, nearestOutsideSeries } from './misspelling';

/** Rancher and Azure write the same Entra ID in two ways. */
function plainName(name: string): string {
  return name.replace(/^azuread_(user|group):\/\//, '');
}

/** The part that a person types: without the provider, or the prefix of a service account. */
function typedPart(name: string): string {
  return name.replace(/^\w+:\/\/|^system:serviceaccount:/, '');
}

/** Everyone whom a binding, the config, an export or a ServiceAccount names, by plain name. */
const knownSubjects = derived((estate): ReadonlyMap<string, readonly Subject[]> => {
  const group = (name: string): Subject => ({ kind: 'group', name });
  const user = (name: string): Subject => ({ kind: 'user', name });
  const bound = tableOf(estate).parts.flatMap(({ rows }) => rows.map(({ subject }) => subject));
  const all = [
    ...bound,
    ...bound.flatMap(({ principal }) => (principal ? [user(principal)] : [])),
    ...Object.values(estate.config.groups ?? {}).map((each) => group(principalOf(each))),
    ...peopleOf(estate).all.flatMap(({ id, principals, groups }) => [
      ...[id, ...principals].map(user),
      ...groups.map(group),
    ]),
    ...estate.manifests
      .filter(({ group: apiGroup, kind }) => apiGroup === '' && kind === 'ServiceAccount')
      .map(({ namespace = '', name }) => user(serviceAccountUser(namespace, name))),
  ];
  return groupBy(all, ({ name }) => plainName(name));
});

const STOCK_SUBJECT = /^system:((un|cattle:)?authenticated|anonymous|masters|nodes|serviceaccounts)$/;

/** The group of a namespace's service accounts, and its default account. Both exist in every namespace. */
const SUBJECT_OF_NAMESPACE = /^system:serviceaccount(?:s:([^:]+)|:([^:]+):default)$/;

function isKnown(estate: Estate, { kind, name }: Subject): boolean {
  const namesakes = knownSubjects(estate).get(plainName(name)) ?? [];
  return STOCK_SUBJECT.test(name) || namesakes.some((each) => each.kind === kind || each.kind === 'principal');
}

/**
 * What is wrong with the principal of a question, if the app does not know it.
 * @param subjects The names of that one principal.
 * @param mustBeKnown Without it, only a near miss of a known name is a fault.
 */
export function subjectFault(
  estate: Estate,
  id: string,
  subjects: readonly Subject[],
  mustBeKnown: boolean,
): string | undefined {
  if (subjects.some((subject) => isKnown(estate, subject))) return undefined;
  const [, ofGroup, ofAccount] = SUBJECT_OF_NAMESPACE.exec(subjects.at(0)?.name ?? '') ?? [];
  if (ofGroup ?? ofAccount) return namespaceFault(estate, ofGroup ?? ofAccount);
  const fault = `nothing in the app or its config names ${quote(id)}`;
  const known = knownSubjects(estate);
  const typed = typedPart(subjects.at(0)?.name ?? id);
  const byTypedPart = groupBy(known.keys(), typedPart);
  const [namesake] = known.get(byTypedPart.get(typed)?.[0] ?? '') ?? [];
  if (namesake && mustBeKnown) return `${fault}; did you mean the ${namesake.kind} ${quote(namesake.name)}?`;
  const near = namesake ? undefined : (mustBeKnown ? nearestName : nearestOutsideSeries)(typed, byTypedPart.keys());
  if (near !== undefined) return `${fault}; did you mean ${quote(byTypedPart.get(near)?.[0] ?? near)}?`;
  return mustBeKnown ? `${fault}; list it under 'groups' or 'users' in the config.` : undefined;
}
