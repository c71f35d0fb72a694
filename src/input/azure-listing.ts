import { createHash } from 'node:crypto';
import { isJsonObject, JsonObject, valueAt } from '../model/support/json';
import type { Document } from '../model/objects/manifest';
import { isGuid } from '../model/objects/names';
import { PimEntry, pimEntryOf } from './azure-pim';
import { UnreadableError } from './unreadable';

/** The namespace of the objects that stand for what Azure lists, and so of those that are imported from a listing. */
export const LISTED_NAMESPACE = 'azure-access';

/** The kind of the document that stands for one provider of `az provider operation list`. */
export const PROVIDER_OPERATIONS = 'AzureProviderOperations';

/** What a listing says and a manifest cannot hold. */
export interface Listing {
  /** The entry as Azure printed it. Of a vault, only what decides access. */
  readonly entry?: JsonObject;
  readonly principalName?: string;
  readonly roleName?: string;
  /** The scope, if it is one that ASO takes as no owner. The manifest then has a stand-in. */
  readonly unownableScope?: string;
  /** A role's blocks, with any built-in conditions. */
  readonly permissions?: readonly JsonObject[];
  readonly pim?: PimEntry;
}

interface ListedDocument extends Document {
  readonly listing?: Listing;
}

interface Converted {
  readonly json: JsonObject;
  readonly listing: Listing;
}

const API_VERSION = 'authorization.azure.com/v1api20220401';
const ROLE_ID_PREFIX = '/providers/Microsoft.Authorization/roleDefinitions/';
const ROOT_STAND_IN = '/providers/Microsoft.Management/managementGroups/root';
/** The root, and a provider with no resource after it, such as `/providers/Microsoft.Capacity` for reservations. */
const UNOWNABLE_SCOPE = /^(\/|(\/subscriptions\/[^/]+(\/resourceGroups\/[^/]+)?)?\/providers\/[^/]+)$/i;
const LISTS = ['actions', 'notActions', 'dataActions', 'notDataActions'];
const PRINCIPAL_TYPES = ['User', 'Group', 'ServicePrincipal', 'ForeignGroup', 'Device'];
const IDENTITY_ID =
  /^(.*\/providers\/Microsoft\.ManagedIdentity\/userAssignedIdentities\/[^/]+)(\/federatedIdentityCredentials\/[^/]+)?$/i;
const VAULT_ID = /^\/subscriptions\/.*\/providers\/Microsoft\.KeyVault\/vaults\/[^/]+$/i;
const LONGEST_SLUG = 50;

/** Defined only for a document that stands for a resource in Azure, and not for an object in a cluster. */
export function listingOf(document: Document): Listing | undefined {
  return (document as ListedDocument).listing;
}

/** Whether this is one entry of what `az role definition list` prints. */
export function isListedRole({ kind, id, roleName, permissions }: JsonObject): boolean {
  return kind === undefined && typeof id === 'string' && typeof roleName === 'string' && Array.isArray(permissions);
}

/** Whether this is one provider of what `az provider operation list` prints. */
export function isListedProvider({ kind, name, operations, resourceTypes }: JsonObject): boolean {
  return kind === undefined && typeof name === 'string' && Array.isArray(operations) && Array.isArray(resourceTypes);
}

/**
 * Turns the entries of Azure's listings into the ASO objects that would describe them. It reads what `az` prints, and
 * what the REST API returns. Any other document stays as it is.
 */
export function fromAzureListings(documents: readonly Document[]): Document[] {
  return documents.flatMap((document) => {
    const { kind, value } = document.json;
    const page = kind === undefined && Array.isArray(value) ? value.filter(isJsonObject) : [];
    const isRead = page.some(convert);
    // Azure can send an empty page before a full one.
    if (document.json.nextLink && Array.isArray(value) && (isRead || value.length === 0))
      throw furtherPageError(document);
    if (!isRead) return fromAzureListing(document);
    return page.map((json, index) =>
      fromAzureListing({ json, file: document.file, locate: () => document.locate(`/value/${index}`) }),
    );
  });
}

function furtherPageError(document: Document): UnreadableError {
  const { file = '', line } = document.locate('/nextLink');
  const advice = "save the next page too, with 'az rest --url' and that link, and then remove nextLink from this file";
  return new UnreadableError(file, `this listing is incomplete, since it has a nextLink; ${advice}`, line);
}

/** Keeps one entry for an assignment that both PIM and a plain listing show: PIM's if it is temporary, else the other. */
export function withoutPimRepeats(documents: Document[]): Document[] {
  const pimOf = (document: Document): PimEntry | undefined => listingOf(document)?.pim;
  if (!documents.some(pimOf)) return documents;
  const plainGuidOf = (document: Document): unknown =>
    listingOf(document) && !pimOf(document) ? valueAt(document.json, '/metadata/uid') : undefined;
  const plain = new Set<unknown>(documents.flatMap((document) => plainGuidOf(document) ?? []));
  const temporary = new Set<unknown>(
    documents.map(pimOf).flatMap((pim) => (pim?.whyTemporary && pim.assignmentGuid) || []),
  );
  return documents.filter((document) => {
    const pim = pimOf(document);
    return pim ? pim.whyTemporary || !plain.has(pim.assignmentGuid) : !temporary.has(plainGuidOf(document));
  });
}

function fromAzureListing(document: Document): Document {
  const converted = convert(document.json);
  if (!converted) {
    if (isPartialAssignment(document.json)) throw partialAssignmentError(document);
    return document;
  }
  const listed: ListedDocument = {
    json: converted.json,
    listing: { entry: document.json, ...converted.listing },
    file: document.file,
    locate: () => document.locate(''),
  };
  return listed;
}

/** What is left of an assignment after `--query` or in PowerShell's form. To skip it would hide a grant. */
function isPartialAssignment(json: JsonObject): boolean {
  const keys = Object.keys(json).map((key) => key.toLowerCase());
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key));
  if (json.kind !== undefined) return false;
  return has(/^roledefinition(id|name)$/) && has(/^(principal(id|name)|objectid)$/);
}

function partialAssignmentError(document: Document): UnreadableError {
  const { file = '', line } = document.locate('');
  const advice = "give the whole output of 'az role assignment list --output json'";
  return new UnreadableError(
    file,
    `this role assignment lacks principalId, roleDefinitionId or scope; ${advice}`,
    line,
  );
}

function convert(json: JsonObject): Converted | undefined {
  if (json.kind !== undefined) return undefined;
  const entry = isJsonObject(json.properties) ? { ...json, ...json.properties } : json;
  if (isListedRole(entry)) return convertRole(entry);
  if (isListedProvider(entry)) return convertProvider(entry);
  if (IDENTITY_ID.test(String(entry.id))) return convertIdentity(entry);
  if (VAULT_ID.test(String(entry.id))) return convertVault(entry);
  if (!textOf(entry.principalId) || !textOf(entry.roleDefinitionId) || !textOf(entry.scope)) return undefined;
  return convertAssignment(entry);
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function lastSegment(id: unknown): string | undefined {
  return textOf(id)?.split('/').at(-1);
}

/** Readable words, and a hash of what is unique. The `uid` marks the object as one that exists. */
function metadataOf(words: readonly (string | undefined)[], identity: string): JsonObject {
  const uid = identity.toLowerCase();
  const slug = words
    .join(' ')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, LONGEST_SLUG);
  const hash = createHash('sha256').update(uid).digest('hex').slice(0, 10);
  return { name: `${slug}-${hash}`.replace(/-+/g, '-').replace(/^-/, ''), namespace: LISTED_NAMESPACE, uid };
}

function withoutAbsent(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

function convertRole(entry: JsonObject): Converted {
  const azureName = lastSegment(entry.id) ?? '';
  const roleName = textOf(entry.roleName);
  const blocks = (entry.permissions as unknown[]).filter(isJsonObject);
  const listsOf = (block: JsonObject): JsonObject => Object.fromEntries(LISTS.map((list) => [list, block[list] ?? []]));
  const scopes = [entry.assignableScopes ?? []].flat().filter((scope) => scope !== '/');
  const spec = withoutAbsent({
    azureName,
    roleName,
    description: textOf(entry.description),
    // The REST API calls this `type`.
    type: [entry.roleType, entry.type].find((type) => type === 'CustomRole' || type === 'BuiltInRole'),
    owner: { armId: scopes[0] ?? ROOT_STAND_IN },
    assignableScopesReferences: scopes.map((armId) => ({ armId })),
    permissions: blocks.map(listsOf),
  });
  return {
    json: { apiVersion: API_VERSION, kind: 'RoleDefinition', metadata: metadataOf([roleName], azureName), spec },
    listing: {
      permissions: blocks.map((block) => withoutAbsent({ ...listsOf(block), condition: textOf(block.condition) })),
    },
  };
}

function convertAssignment(entry: JsonObject): Converted {
  const { principalId, principalType, scope } = entry;
  const pim = pimEntryOf(entry);
  const azureName = pim?.assignmentGuid ?? lastSegment(entry.id) ?? textOf(entry.name);
  const roleGuid = lastSegment(entry.roleDefinitionId)?.toLowerCase();
  const condition = textOf(entry.condition);
  const delegatedIdentity = textOf(entry.delegatedManagedIdentityResourceId);
  const name = textOf(entry.principalName ?? valueAt(entry, '/expandedProperties/principal/displayName'));
  const listing = {
    pim,
    // For an application, `az` prints its client ID here, which a reader would take for the object ID.
    principalName: isGuid(name ?? '') ? undefined : name,
    roleName: textOf(entry.roleDefinitionName ?? valueAt(entry, '/expandedProperties/roleDefinition/displayName')),
    unownableScope: UNOWNABLE_SCOPE.exec(String(scope))?.[0],
  };
  const spec = withoutAbsent({
    azureName,
    owner: { armId: listing.unownableScope ? ROOT_STAND_IN : scope },
    // Azure prints a role's ID below the subscription that was asked about. Only the GUID identifies the role.
    roleDefinitionReference: { armId: ROLE_ID_PREFIX + roleGuid },
    principalId,
    principalType: PRINCIPAL_TYPES.find((type) => type === principalType),
    description: textOf(entry.description),
    condition,
    conditionVersion: condition && (textOf(entry.conditionVersion) ?? '2.0'),
    delegatedManagedIdentityResourceReference: delegatedIdentity && { armId: delegatedIdentity },
  });
  const metadata = metadataOf(
    [listing.roleName ?? 'role', listing.principalName?.split('@')[0]],
    azureName ?? `${scope} ${roleGuid} ${principalId}`,
  );
  const header = pim?.isEligibility
    ? { apiVersion: 'authorization.azure.com/v20201001', kind: 'RoleEligibilityScheduleRequest' }
    : { apiVersion: API_VERSION, kind: 'RoleAssignment' };
  if (pim?.isEligibility && entry.requestType !== undefined) spec.requestType = entry.requestType;
  return { json: { ...header, metadata, spec }, listing };
}

/** An entry of `az identity list`, or of `az identity federated-credential list`. */
function convertIdentity({ id, principalId, clientId, issuer, subject, audiences }: JsonObject): Converted {
  const [, identityId, credential] = IDENTITY_ID.exec(String(id)) ?? [];
  const header = {
    apiVersion: 'managedidentity.azure.com/v1api20230131',
    metadata: metadataOf([lastSegment(id)], String(id)),
  };
  const fields = credential
    ? {
        kind: 'FederatedIdentityCredential',
        spec: withoutAbsent({ owner: { armId: identityId }, issuer, subject, audiences }),
        status: { id },
      }
    : { kind: 'UserAssignedIdentity', status: withoutAbsent({ id, principalId, clientId }) };
  return { json: { ...header, ...fields }, listing: {} };
}

/** What `az keyvault show` prints. Undefined without the fields that decide access, which `az keyvault list` lacks. */
function convertVault({ id, enableRbacAuthorization, accessPolicies }: JsonObject): Converted | undefined {
  const usesRoles = enableRbacAuthorization === true;
  if (!usesRoles && !Array.isArray(accessPolicies)) return undefined;
  const properties = { enableRbacAuthorization: usesRoles, accessPolicies: accessPolicies ?? [] };
  const header = { apiVersion: 'keyvault.azure.com/v1api20230701', kind: 'Vault' };
  return {
    json: { ...header, metadata: metadataOf([lastSegment(id)], String(id)), spec: { properties }, status: { id } },
    listing: { entry: { id, properties } },
  };
}

/** The names of a listed provider's operations on each plane. */
export function operationsListedBy(provider: JsonObject): Record<'actions' | 'dataActions', string[]> {
  const operations = [provider, ...(provider.resourceTypes as unknown[])]
    .flatMap((holder) => valueAt(holder, '/operations') ?? [])
    .filter(isJsonObject);
  const namesOf = (isData: boolean): string[] =>
    operations.filter(({ isDataAction }) => Boolean(isDataAction) === isData).flatMap(({ name }) => textOf(name) ?? []);
  return { actions: namesOf(false), dataActions: namesOf(true) };
}

function convertProvider(entry: JsonObject): Converted {
  const provider = String(entry.name);
  const metadata = metadataOf([provider], provider);
  const spec = { provider, ...operationsListedBy(entry) };
  return { json: { apiVersion: 'cdk8s-rbac/v1', kind: PROVIDER_OPERATIONS, metadata, spec }, listing: {} };
}
