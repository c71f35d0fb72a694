import { getOrAdd, unique } from '../../model/support/collections';
import { derived } from '../../model/objects/estate';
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
  for (const { name, displayName, logins, groups, isDisabled, hasExportedRoles } of rancherUsersIn(estate)) {
    const person = personWith(name);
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

/** What people call them, if the input tells. */
export function nameOfPerson({ configuredName, displayName, login }: Readonly<Person>): string | undefined {
  return configuredName ?? displayName ?? login;
}
