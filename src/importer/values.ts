import type { Resource } from '../constructs/resource';
import type { Verb } from '../constructs/verb';
import type { Principal } from '../constructs/principal';
import { once } from '../model/support/collections';
import { compactRule, Rule } from '../model/rules/rule';
import type { SubjectFields } from '../platforms/rancher/kinds';
import { parsePrincipal } from '../platforms/rancher/principals';
import { api, call, Code, constantOf } from './code';

export function verbCode(verb: string): Code {
  return constantOf<Verb>('Verb', ({ name }) => name === verb) ?? call('Verb', 'custom', verb);
}

export function resourceCode(group: string, resource: string, names: readonly string[]): Code {
  const [base, ...rest] = resource.split('/');
  const constant = (type: string): Code | undefined =>
    constantOf<Resource>('Resource', ({ apiGroup, resourceType }) => apiGroup === group && resourceType === type);
  const parent = rest.length === 1 && rest[0] ? constant(base) : undefined;
  const code =
    constant(resource) ?? (parent ? call(parent, 'subresource', rest[0]) : call('Resource', 'custom', group, resource));
  return names.length > 0 ? call(code, 'named', ...names) : code;
}

const SHORTHANDS: Readonly<Record<string, string>> = {
  'get list watch': 'read',
  'create delete get list patch update watch': 'readWrite',
};

function ruleCode(rule: Rule): Code {
  const { verbs, apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [] } = compactRule(rule);
  const isOnUrls = nonResourceURLs.length > 0 && apiGroups.length + resources.length + resourceNames.length === 0;
  const isInOneGroup =
    nonResourceURLs.length === 0 && apiGroups.length === 1 && apiGroups[0] !== 'core' && resources.length > 0;
  if (
    verbs.length === 0 ||
    !(isOnUrls || isInOneGroup) ||
    [...verbs, ...resources, ...resourceNames, ...nonResourceURLs].includes('')
  )
    return call('Rules', 'of', compactRule(rule));
  const targets = isOnUrls
    ? nonResourceURLs.map((url) => call('Resource', 'url', url))
    : resources.map((resource) => resourceCode(apiGroups[0], resource, resourceNames));
  const shorthand = Object.entries(SHORTHANDS).find(([list]) => list === [...verbs].sort().join(' '))?.[1];
  return shorthand ? call('Rules', shorthand, ...targets) : call('Rules', 'allow', verbs.map(verbCode), ...targets);
}

/** Undefined for no rules, so that the prop is left out. */
export function rulesCode(rules: readonly Rule[] | undefined): Code[] | undefined {
  return rules?.length ? rules.map(ruleCode) : undefined;
}

/** The factories of `Principal` that take one ID, found by what they return. */
const factories = once(() =>
  Object.getOwnPropertyNames(api('Principal').value).filter(
    (name) => /[a-z](User|Group|Team|Org)$/.test(name) && !name.startsWith('rancher'),
  ),
);

/** The factory that last fitted each scheme. It is tried first, since a wrong one throws, which is slow. */
const factoryByScheme = new Map<string, string>();

function principalIdCode(principalId: string): Code {
  const { scheme = '', id = '' } = parsePrincipal(principalId) ?? {};
  const likely = factoryByScheme.get(scheme);
  for (const factory of likely ? [likely, ...factories()] : factories()) {
    try {
      const code = call('Principal', factory, scheme.startsWith('github') ? Number(id) : id);
      if ((code.value as Principal).id !== principalId) continue;
      factoryByScheme.set(scheme, factory);
      return code;
    } catch {
      // It is for another provider, whose IDs have another form.
    }
  }
  return call('Principal', 'fromId', principalId);
}

/** The principal of a Rancher binding, and words to name it by. */
export function subjectCode({
  userName,
  userPrincipalName,
  groupName,
  groupPrincipalName,
  serviceAccount,
}: SubjectFields): [Code, string] {
  const words = (principal: string): string =>
    (parsePrincipal(principal)?.id ?? principal).replace(/^(\w{8})-[\w-]{27}$|^cn=([^,]*).*/i, '$1$2');
  const group = groupPrincipalName || groupName;
  if (group)
    return [
      groupPrincipalName?.includes('://') ? principalIdCode(group) : call('Principal', 'rancherGroup', group),
      `${words(group)} group`,
    ];
  if (serviceAccount)
    return [call('Principal', 'serviceAccount', ...serviceAccount.split(':')), `${serviceAccount} account`];
  if (userName) return [call('Principal', 'rancherUser', userName, userPrincipalName || undefined), `${userName} user`];
  return [principalIdCode(userPrincipalName ?? ''), `${words(userPrincipalName ?? '')} user`];
}
