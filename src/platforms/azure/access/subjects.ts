import { getOrAdd } from '../../../model/support/collections';
import type { SubjectRules } from '../../../model/access/domain';
import { derived, Estate } from '../../../model/objects/estate';
import type { Subject } from '../../../model/access/grant';
import { own } from '../../../model/support/json';
import { isGuid } from '../../../model/objects/names';
import { textAt } from '../objects/references';
import { credentialsOf } from '../objects/federation';
import { identitiesOf } from '../objects/identities';
import { listedPrincipalName } from '../live/listed';
import { AzurePrincipal, entryKey, keyOfIdentity } from '../objects/principals';

const SUBJECT_KINDS: Readonly<Record<string, Subject['kind']>> = {
  User: 'user',
  Group: 'group',
  ServicePrincipal: 'servicePrincipal',
};

/** A subject of an Azure row. */
interface AzureSubject extends Subject {
  /** The service accounts that can sign in as it, by their user names. */
  readonly accounts?: readonly string[];
}

/** The names that Azure's listings give to object IDs. */
const listedNames = derived((estate) => {
  const names = new Map<string, string>();
  for (const manifest of estate.manifests) {
    const name = listedPrincipalName(manifest);
    if (name) names.set(textAt(manifest, '/spec/principalId')?.toLowerCase() ?? '', name);
  }
  return names;
});

const accountsByPrincipal = derived((estate) => {
  const accounts = new Map<string, string[]>();
  for (const { principalKey, account, subject } of credentialsOf(estate)) {
    if (principalKey && account && subject) getOrAdd(accounts, principalKey, () => []).push(subject);
  }
  return accounts;
});

/** An Entra user or group has the name that Rancher gives it, so that reports show one subject for both. */
export function subjectOf(estate: Estate, { objectId, key, type = '', configMap, identity }: AzurePrincipal): Subject {
  const kind = own(SUBJECT_KINDS, type) ?? (identity ? 'servicePrincipal' : 'principal');
  const isPerson = objectId !== undefined && (kind === 'user' || kind === 'group');
  const subject: AzureSubject = {
    kind,
    name: isPerson ? `azuread_${kind}://${objectId}` : key,
    isSymbolic: objectId ? undefined : true,
    configMap,
    displayName: identity?.name ?? listedNames(estate).get(key) ?? objectId,
    noun: identity && 'managed identity',
    accounts: accountsByPrincipal(estate).get(key),
  };
  // With the GUID beside it, the name of an identity can be looked up in Azure.
  return identity && objectId ? { ...subject, displayName: `${identity.name} (${objectId})` } : subject;
}

function keyByName({ name, principal = name, isSymbolic }: Subject): string | undefined {
  if (isSymbolic || /^[^/]+:[^/]*\/ConfigMap\/.+\]$/.test(name)) return name;
  const objectId = principal.replace(/^azuread_(user|group):\/\//, '');
  return isGuid(objectId) ? objectId.toLowerCase() : undefined;
}

/** The other names by which users can give a principal, each with the keys of all that it could mean. */
const otherNames = derived((estate) => {
  const names = new Map<string, Set<string>>();
  const add = (name: string, key: string): unknown => getOrAdd(names, name, () => new Set<string>()).add(key);
  for (const identity of identitiesOf(estate)) {
    const { name, principalEntry, objectId } = identity;
    const key = keyOfIdentity(identity);
    if (!key) continue;
    add(name, key);
    add(`${name} (${objectId})`, key);
    if (!principalEntry) continue;
    add(`ConfigMap/${principalEntry.name}[${principalEntry.key}]`, key);
    add(entryKey(identity.manifest, principalEntry), key);
  }
  for (const [key, accounts] of accountsByPrincipal(estate)) for (const account of accounts) add(account, key);
  for (const [key, name] of listedNames(estate)) add(name, key);
  return names;
});

export const AZURE_SUBJECTS: SubjectRules = {
  subjectKeys: (estates) => (subject) => {
    const meant = subject.isSymbolic ? undefined : otherNames(estates[estates.length - 1]).get(subject.name);
    // A name that could mean two principals means neither, and an ID always means itself.
    const byName = keyByName(subject);
    return meant?.size === 1 && !isGuid(byName ?? '') ? [...meant][0] : byName;
  },
  impliedGroups: () => [],
  couldBe(bound: AzureSubject, asker) {
    if (bound.accounts?.includes(asker.name)) return true;
    if (!isGuid(keyByName(asker) ?? '')) return false;
    const isApplication = bound.kind === 'servicePrincipal' && isGuid(asker.name) && asker.kind === 'user';
    return bound.kind === 'principal' || bound.kind === asker.kind || isApplication;
  },
  bypassOf: () => undefined,
  suggestSubject({ name }, bound) {
    const identity = bound.find(({ noun, displayName }) => noun && displayName?.endsWith(`/${name}`));
    return identity && `did you mean the managed identity '${identity.displayName}'?`;
  },
};
