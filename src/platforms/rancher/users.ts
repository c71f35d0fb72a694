import { derived, Estate } from '../../model/objects/estate';
import { idsOfUser } from '../../model/config/inventory';
import { isJsonObject, valueAt } from '../../model/support/json';
import type { Manifest } from '../../model/objects/manifest';
import { Binding, BINDING_KINDS, GLOBAL_BINDING, SubjectFields, USER, USER_ATTRIBUTE } from './kinds';

function isExport({ body }: Manifest): boolean {
  return Boolean(body.metadata?.uid);
}

const usersByName = derived((estate) => new Map(estate.all(USER).map((user) => [user.name, user])));

function textsAt(value: unknown, field: string): string[] {
  return [valueAt(value, field)].flat().filter((each): each is string => typeof each === 'string' && each !== '');
}

function valuesAt(value: unknown, field: string): unknown[] {
  const map = valueAt(value, field);
  return isJsonObject(map) ? Object.values(map) : [];
}

export function principalsOf({ body }: Manifest): string[] {
  return textsAt(body, '/principalIds');
}

/** What a User and the UserAttribute of the same name tell of one Rancher user. */
export interface RancherUser {
  readonly name: string;
  readonly displayName?: string;
  readonly logins: string[];
  readonly groups: { readonly name: string; readonly displayName?: string }[];
  readonly isDisabled: boolean;
  /** In milliseconds since 1970. */
  readonly lastLogin?: number;
  /** Rancher has given them its default roles already, and the exports show which of those they still have. */
  readonly hasExportedRoles: boolean;
}

/** Rancher writes it to the UserAttribute, and copies it to a label of the User in seconds: pkg/auth/userretention. */
function lastLoginOf(user: Manifest | undefined, attribute: unknown): number | undefined {
  const label = user?.body.metadata?.labels?.['cattle.io/last-login'];
  const times = [new Date(textsAt(attribute, '/lastLogin')[0]), new Date(Number(label) * 1000)];
  const valid = times.map((time) => time.getTime()).filter((time) => time > 0);
  return valid.length > 0 ? Math.max(...valid) : undefined;
}

/**
 * A request carries the groups of every provider, without `local://`, and is refused if `enabled` is false:
 * pkg/auth/requests/authenticate.go.
 */
export function rancherUsersIn(estate: Estate): RancherUser[] {
  const users = usersByName(estate);
  const attributes = new Map(estate.all(USER_ATTRIBUTE).map(({ name, body }) => [name, body]));
  const hasExportedBindings = users.size > 0 && estate.all(GLOBAL_BINDING).some(isExport);
  return [...new Set([...users.keys(), ...attributes.keys()])].filter(Boolean).map((name) => {
    const [user, attribute] = [users.get(name), attributes.get(name)];
    const groups = valuesAt(attribute, '/GroupPrincipals').flatMap((provider) => valueAt(provider, '/Items') ?? []);
    return {
      name,
      displayName: textsAt(user?.body, '/displayName').at(0),
      logins: [
        ...textsAt(user?.body, '/username'),
        ...valuesAt(attribute, '/ExtraByProvider').flatMap((provider) => textsAt(provider, '/username')),
      ],
      groups: groups.flatMap((group) =>
        textsAt(group, '/metadata/name').map((id) => ({
          name: id.replace(/^local:\/\//, ''),
          displayName: textsAt(group, '/displayName').at(0),
        })),
      ),
      isDisabled: valueAt(user?.body, '/enabled') === false,
      lastLogin: lastLoginOf(user, attribute),
      hasExportedRoles: hasExportedBindings && user !== undefined && isExport(user),
    };
  });
}

/**
 * Rancher fills in the second user field of a binding, so an export shows which user a principal belongs to. Anyone can
 * write both fields by hand, and that links nothing. So a `uid` is not believed among bindings that have none.
 */
function exportedBindings(estate: Estate): Binding[] {
  const bindings = BINDING_KINDS.flatMap((type) => estate.all(type));
  const isInputAnExport = bindings.every((each) => each.source !== 'input' || isExport(each));
  return [
    ...bindings.filter((each) => each.source === 'existing' || isInputAnExport),
    ...bindings.flatMap(({ live }) => (live?.source === 'existing' ? [live as Binding] : [])),
  ];
}

/** The Rancher user name behind each principal ID. A principal that is seen with two names gets neither. */
function exportedLinks(estates: readonly Estate[]): ReadonlyMap<string, string> {
  const names = new Map<string, string>();
  const link = (principal: string | undefined, name: string | undefined): void => {
    if (principal && name) names.set(principal, (names.get(principal) ?? name) === name ? name : '');
  };
  for (const estate of estates) {
    for (const { body } of exportedBindings(estate)) link(body.userPrincipalName, body.userName);
    for (const user of estate.all(USER)) for (const principal of principalsOf(user)) link(principal, user.name);
  }
  return names;
}

const ownUserNames = derived((estate) => exportedLinks([estate]));

/** For each ID that `users` gives, the ID that stands for that person. What Rancher's own objects say comes first. */
function configuredLinks({ config }: Estate, exported: ReadonlyMap<string, string>): Map<string, string> {
  const links = new Map<string, string>();
  const rancherNames = new Set(exported.values());
  for (const user of Object.values(config.users ?? {})) {
    const ids = idsOfUser(user);
    const rancherName = ids.map((id) => (rancherNames.has(id) ? id : exported.get(id))).find(Boolean);
    for (const id of ids) if (!exported.has(id) && !rancherNames.has(id)) links.set(id, rancherName ?? ids[0]);
  }
  return links;
}

/**
 * The ID that stands for the person behind each other ID. A link that only `users` makes counts if every config makes it,
 * so that a change cannot pass a new grant off as one to somebody who holds it already.
 */
export function userNamesIn(estates: readonly Estate[]): ReadonlyMap<string, string> {
  const names = estates.length === 1 ? ownUserNames(estates[0]) : exportedLinks(estates);
  const [first = [], ...others] = estates.map((estate) => configuredLinks(estate, names));
  const agreed = [...first].filter(([id, name]) => others.every((links) => links.get(id) === name));
  return agreed.length > 0 ? new Map([...names, ...agreed]) : names;
}

/**
 * A live binding's user fields after Rancher has filled in the one that was left out (observed on 2.15.0):
 * pkg/controllers/management/auth/crtb_handler.go and prtb_handler.go. A value that the input does not tell stays absent.
 */
export function filledUserFields(
  estate: Estate,
  { body }: Binding,
): Pick<SubjectFields, 'userName' | 'userPrincipalName'> {
  const { userName, userPrincipalName } = body;
  if (userPrincipalName && !userName) {
    const local = /^local:\/\/(.+)/.exec(userPrincipalName)?.[1];
    return { userName: local ?? (ownUserNames(estate).get(userPrincipalName) || undefined), userPrincipalName };
  }
  return { userName, userPrincipalName: userPrincipalName || (userName && `local://${userName}`) };
}

/** Whether the input shows that a principal does not belong to a user. */
export function lacksPrincipal(estate: Estate, userName: string, principal: string): boolean {
  const user = usersByName(estate).get(userName);
  return user !== undefined && !principalsOf(user).includes(principal);
}
