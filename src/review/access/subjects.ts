import { derived, Estate } from '../../model/estate';
import type { Subject } from '../../model/grant';
import { principalOf } from '../../model/inventory';
import { own, valueAt } from '../../model/json';
import { isGuid } from '../../model/names';
import { BINDING_KINDS, RANCHER_GROUP } from '../../platforms/rancher/kinds';

/** The Rancher user name behind each principal ID. */
export type UserNames = ReadonlyMap<string, string>;

/** Learnt from User objects, and from bindings that give both. A principal seen with two names gets neither. */
export function userNamesIn(estates: readonly Estate[]): UserNames {
  const names = new Map<string, string>();
  const link = (principal: unknown, name: string | undefined): void => {
    if (typeof principal === 'string' && name)
      names.set(principal, (names.get(principal) ?? name) === name ? name : '');
  };
  for (const estate of estates) {
    for (const type of BINDING_KINDS)
      for (const { body } of estate.all(type)) link(body.userPrincipalName, body.userName);
    for (const { group, kind, name, body } of estate.others) {
      if (group !== RANCHER_GROUP || kind !== 'User') continue;
      for (const principal of [valueAt(body, '/principalIds')].flat()) link(principal, name);
    }
  }
  return names;
}

/** A subject as the user names it: by configured group name, principal ID, user name or bare Entra object ID. */
export function subjectGiven(estate: Estate, kind: 'user' | 'group', given: string): Subject[] {
  const group = kind === 'group' ? own(estate.config.groups, given) : undefined;
  const name = group ? principalOf(group) : given;
  if (isGuid(name)) return [name, `azuread_${kind}://${name.toLowerCase()}`].map((each) => ({ kind, name: each }));
  return [{ kind, name: kind === 'user' ? name.replace(/^local:\/\//, '') : name }];
}

const groupNames = derived(
  (estate) => new Map(Object.entries(estate.config.groups ?? {}).map(([name, group]) => [principalOf(group), name])),
);

/** The configured name of a group, or else the name that manifests use. */
export function displayNameOf(estate: Estate, { kind, name, principal }: Subject): string {
  if (kind === 'user') return principal ? `${name} (${principal})` : name;
  return groupNames(estate).get(name) ?? groupNames(estate).get(`azuread_group://${name}`) ?? name;
}

const KIND_WORDS: Readonly<Record<Subject['kind'], string>> = {
  user: 'user ',
  group: 'group ',
  servicePrincipal: 'service principal ',
  principal: 'principal ',
  default: '',
};

export function describeSubject(estate: Estate, subject: Subject): string {
  return KIND_WORDS[subject.kind] + displayNameOf(estate, subject);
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
