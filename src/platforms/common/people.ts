import { getOrAdd, unique } from '../../model/support/collections';
import type { Subject } from '../../model/access/grant';
import { derived, Estate } from '../../model/objects/estate';
import { idsOfUser, principalOf, userNamesOf } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import { rancherUsersIn, userNamesIn } from '../rancher/users';

/** One user, as exported Users, UserAttributes and bindings and the config's `users` tell of them. */
export interface Person {
  /** The Rancher user name if it is known, or else the first ID that the config gives. */
  id: string;
  configuredName?: string;
  displayName?: string;
  login?: string;
  /** Their logins at all providers. */
  logins: string[];
  /** The other names under which bindings know them. */
  principals: string[];
  /** As bindings name them. */
  groups: string[];
  /** In Rancher, or in the config. */
  isDisabled: boolean;
  /** In milliseconds since 1970. It is 0 for an exported user without a login, where the exports show those of others. */
  lastLogin?: number;
  /** The exports show which default roles they have. */
  hasExportedRoles: boolean;
}

export interface People {
  readonly all: readonly Readonly<Person>[];
  /** The display names that exports give to groups, by principal ID. */
  readonly groupNames: ReadonlyMap<string, string>;
  /** The person whom a binding to this user name, principal ID or Entra object ID is for. */
  withId(id: string): Readonly<Person> | undefined;
}

export const peopleOf = derived((estate): People => {
  const links = userNamesIn([estate]);
  const mainId = (id: string): string => links.get(id) || id;
  const people = new Map<string, Person>();
  const personWith = (id: string): Person =>
    getOrAdd(people, id, () => ({
      id,
      logins: [],
      principals: [],
      groups: [],
      isDisabled: false,
      hasExportedRoles: false,
    }));

  const groupNames = new Map<string, string>();
  const users = rancherUsersIn(estate);
  const showsLogins = users.some(({ lastLogin }) => lastLogin !== undefined);
  for (const { name, displayName, logins, groups, isDisabled, lastLogin, hasExportedRoles } of users) {
    const person = personWith(name);
    if (showsLogins) person.lastLogin = lastLogin ?? 0;
    Object.assign(person, { displayName, login: logins.at(0), logins: unique(logins), isDisabled, hasExportedRoles });
    person.groups = unique(groups.map((group) => group.name));
    for (const group of groups) if (group.displayName) groupNames.set(group.name, group.displayName);
  }
  for (const [principal, id] of links) {
    if (id && principal !== id && !principal.startsWith('local://')) personWith(id).principals.push(principal);
  }
  for (const [name, user] of Object.entries(estate.config.users ?? {})) {
    const person = personWith(mainId(idsOfUser(user)[0]));
    const groups = (user.groups ?? []).map((id) => principalOf(own(estate.config.groups, id) ?? { id }));
    person.configuredName ??= name;
    person.groups = unique([...person.groups, ...groups]);
    person.isDisabled ||= user.disabled === true;
  }

  return {
    all: [...people.values()],
    groupNames,
    withId: (id) =>
      people.size === 0 ? undefined : (people.get(mainId(id)) ?? people.get(mainId(userNamesOf(id)[0]))),
  };
});

/** Rancher and Azure write the same Entra group in two ways. */
const plainGroup = (name: string): string => name.replace(/^azuread_group:\/\//, '');

const membersByGroup = derived((estate) => {
  const members = new Map<string, Readonly<Person>[]>();
  for (const person of peopleOf(estate).all)
    for (const group of unique(person.groups.map(plainGroup))) getOrAdd(members, group, () => []).push(person);
  return members;
});

/** The people whom the exports or the config put in a group. It may have others. */
export function membersOf(estate: Estate, { kind, name }: Subject): readonly Readonly<Person>[] {
  return (kind === 'group' || kind === 'principal' ? membersByGroup(estate).get(plainGroup(name)) : undefined) ?? [];
}

/** What people call them, if the input tells. */
export function nameOfPerson({ configuredName, displayName, login }: Readonly<Person>): string | undefined {
  return configuredName ?? displayName ?? login;
}
