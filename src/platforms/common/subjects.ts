import { derived, Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { idsOfUser, principalOf } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import { isGuid } from '../../model/objects/names';
import { membersOf, nameOfPerson, peopleOf } from './people';

/** A subject as the user names it: by configured name, principal ID, user name or bare Entra object ID. */
export function subjectGiven(estate: Estate, kind: 'user' | 'group', given: string): Subject[] {
  const user = kind === 'user' ? own(estate.config.users, given) : undefined;
  if (user) return idsOfUser(user).map((name) => ({ kind, name }));
  const group = kind === 'group' ? own(estate.config.groups, given) : undefined;
  const name = group ? principalOf(group) : given;
  // A cluster that trusts Entra directly knows the same people by their bare object ID.
  const objectId = group ? name.replace(/^azuread_group:\/\//, '') : name;
  if (isGuid(objectId)) {
    const names = [objectId, `azuread_${kind}://${objectId.toLowerCase()}`];
    return (group ? names.reverse() : names).map((each) => ({ kind, name: each }));
  }
  return [{ kind, name: kind === 'user' ? name.replace(/^local:\/\//, '') : name }];
}

const groupNames = derived(
  (estate) => new Map(Object.entries(estate.config.groups ?? {}).map(([name, group]) => [principalOf(group), name])),
);

/** Anyone can choose a display name, so a user's ID is always shown beside it. */
function displayNameOfUser(estate: Estate, { name, principal, displayName }: Subject): string {
  const people = peopleOf(estate);
  const person = people.withId(name);
  const known = (person && nameOfPerson(person)) ?? displayName;
  if (!known) return principal ? `${name} (${principal})` : name;
  if (!person) return known;
  // A review shows the ID that the binding gives, since the same change may have linked it to this person.
  const id = estate.settings.previousConfig ? name : person.id;
  const details = [
    ...(id === known ? [] : [id]),
    ...(principal && people.withId(principal) !== person ? [principal] : []),
    ...(person.isDisabled ? ['disabled'] : []),
  ];
  return details.length > 0 ? `${known} (${details.join(', ')})` : known;
}

/** The name that people know a subject by, from the config or from exports, or else the name that manifests use. */
export function displayNameOf(estate: Estate, subject: Subject): string {
  const { kind, name } = subject;
  if (kind === 'user' || (kind === 'principal' && peopleOf(estate).withId(name)))
    return displayNameOfUser(estate, subject);
  const configured = groupNames(estate).get(name) ?? groupNames(estate).get(`azuread_group://${name}`);
  const known = configured ?? subject.displayName;
  if (known !== undefined) return known;
  if (kind === 'group' && own(estate.config.groups, name))
    return `${name} (a Kubernetes group, not the configured one)`;
  const exported = peopleOf(estate).groupNames.get(name);
  return exported === undefined || name.endsWith(`://${exported}`) ? name : `${exported} (${name})`;
}

const KIND_WORDS: Readonly<Record<Subject['kind'], string>> = {
  user: 'user ',
  group: 'group ',
  servicePrincipal: 'service principal ',
  principal: 'principal ',
  default: '',
};

export function describeSubject(estate: Estate, subject: Subject): string {
  return (subject.noun ? `${subject.noun} ` : KIND_WORDS[subject.kind]) + displayNameOf(estate, subject);
}

/** As `describeSubject`, and always with an ID, so that no two subjects read the same. */
export function identifySubject(estate: Estate, subject: Subject): string {
  const { name } = subject;
  const [words, shown] = [describeSubject(estate, subject), displayNameOf(estate, subject)];
  const isPerson = ['user', 'principal'].includes(subject.kind) && peopleOf(estate).withId(name);
  if (isPerson || shown === name || shown.startsWith(`${name} (`) || shown.endsWith(`(${name})`)) return words;
  const isBareId = name.endsWith(`://${shown}`) && isGuid(shown);
  return isBareId ? words.slice(0, -shown.length) + name : `${words} (${name})`;
}

/** A subject in JSON output. */
export interface SubjectJson {
  /** The name that manifests and requests use. */
  readonly subject: string;
  readonly subjectKind: string;
  /** The same in words, by its configured name. */
  readonly who: string;
}

export function subjectToJson(estate: Estate, subject: Subject): SubjectJson {
  return { subject: subject.name, subjectKind: subject.kind, who: describeSubject(estate, subject) };
}

/** The known members of a holder that is a group, by name. */
export function memberNames(estate: Estate, { subject, subjectKind }: SubjectJson): string[] {
  const members = membersOf(estate, { kind: subjectKind as Subject['kind'], name: subject });
  return members.map(({ id }) => displayNameOf(estate, { kind: 'user', name: id })).sort();
}
