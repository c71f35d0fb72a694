import { listingOf } from '../../../input/azure-listing';
import { getOrAdd } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { walk } from '../../../model/support/json';
import { isMalformed } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { hasPlaceholder } from '../../../model/support/text';
import type { Permission } from '../arm/actions';
import { builtInRoleById, builtInRoleByName, CatalogRole } from '../arm/catalog';
import { AssignmentManifest, AZURE_GROUP, DefinitionManifest, ROLE_DEFINITION } from '../kinds';
import { azureNameOf, reconcilePolicyOf } from './operator';
import { isObjectReference, objectKey, scopeOf } from './references';
import type { Scope } from '../arm/scopes';

/** A built-in or custom role, as far as it is known. */
export interface AzureRole {
  /** Equal for two roles that are known to be the same: the GUID where there is one. */
  readonly key: string;
  readonly guid?: string;
  /** Its display name, or else however it was referred to. */
  readonly name: string;
  /** Undefined when they are not known. */
  readonly permissions?: readonly Permission[];
  /** The manifest that defines it. */
  readonly definition?: DefinitionManifest;
  /** True only where the role is known to be a custom one. */
  readonly isCustom: boolean;
}

export const ROLE_ID_PREFIX = '/providers/Microsoft.Authorization/roleDefinitions/';

/** Cosmos DB keeps its data roles apart from Azure RBAC. The built-in reader and contributor have these GUIDs. */
export function isCosmosDataRole({ guid = '', definition }: AzureRole): boolean {
  return !definition && /^0{8}-0{4}-0{4}-0{4}-0{11}[12]$/.test(guid);
}

/** The last part of a role's ID, whatever scope precedes it. Undefined for the ID of anything else. */
export function roleIdTail(armId: string): string | undefined {
  const start = armId.lastIndexOf('/') + 1;
  return armId.slice(0, start).toLowerCase().endsWith(ROLE_ID_PREFIX.toLowerCase()) ? armId.slice(start) : undefined;
}

function fromCatalog({ id, name, permissions }: CatalogRole): AzureRole {
  return { key: id, guid: id, name: name.trim(), permissions, isCustom: false };
}

function unknownRole(key: string, name = key): AzureRole {
  return { key, name, isCustom: false };
}

/** Unknown where the manifest may say more or less than Azure holds. */
function permissionsOf(estate: Estate, definition: DefinitionManifest): readonly Permission[] | undefined {
  const permissions = listingOf(definition.document)?.permissions ?? definition.body.spec?.permissions;
  if (isMalformed(definition)) return undefined;
  if (definition.isManaged && reconcilePolicyOf(estate, definition) === 'skip') return undefined;
  let hasVariables = false;
  walk(permissions, (value) => (hasVariables ||= hasPlaceholder(value)));
  return hasVariables ? undefined : (permissions ?? (definition.isManaged ? [] : undefined));
}

const definedRoles = derived((estate) => {
  const byDefinition = new Map<DefinitionManifest, AzureRole>();
  const byGuid = new Map<string, AzureRole>();
  const builtInByName = new Map<string, AzureRole>();
  for (const definition of estate.all(ROLE_DEFINITION)) {
    const { roleName, type } = definition.body.spec ?? {};
    const azureName = azureNameOf(estate.config, definition);
    const guid = azureName && isGuid(azureName) ? azureName : undefined;
    const builtIn = guid === undefined ? undefined : builtInRoleById(guid);
    // Nobody can rewrite a built-in role, but an export of one is newer than the catalog.
    const permissions = builtIn && definition.isManaged ? undefined : permissionsOf(estate, definition);
    const role: AzureRole = {
      key: guid ?? objectKey(definition, definition),
      guid,
      name: roleName || builtIn?.name || definition.name,
      permissions: permissions ?? builtIn?.permissions,
      definition,
      isCustom: !builtIn && (definition.isManaged || type?.toLowerCase() !== 'builtinrole'),
    };
    byDefinition.set(definition, role);
    if (guid) byGuid.set(guid, role);
    if (roleName && !role.isCustom && !definition.isManaged) builtInByName.set(roleName.toLowerCase(), role);
  }
  return { byDefinition, byGuid, builtInByName };
});

/** The role that a definition makes. A built-in role's stand-in from `builtIns` is looked up in the catalog. */
export function roleDefinedBy(estate: Estate, definition: DefinitionManifest): AzureRole {
  return (
    definedRoles(estate).byDefinition.get(definition) ?? roleWithGuid(estate, definition.body.spec?.azureName ?? '')
  );
}

export function roleWithGuid(estate: Estate, text: string): AzureRole {
  const guid = text.toLowerCase();
  return getOrAdd(definedRoles(estate).byGuid, guid, () => {
    const builtIn = builtInRoleById(guid);
    return builtIn ? fromCatalog(builtIn) : { ...unknownRole(guid), guid };
  });
}

/** The built-in role with a display name, among the existing definitions or in the catalog. */
export function wellKnownRole(estate: Estate, name: string): AzureRole | undefined {
  const builtIn = builtInRoleByName(name);
  return definedRoles(estate).builtInByName.get(name.toLowerCase()) ?? (builtIn && roleWithGuid(estate, builtIn.id));
}

/** The role that ASO will assign. A well-known name beats any other reference beside it. */
export function roleOf(estate: Estate, assignment: AssignmentManifest): AzureRole {
  const { wellKnownName, ...reference } = assignment.body.spec?.roleDefinitionReference ?? {};
  if (wellKnownName) return wellKnownRole(estate, wellKnownName) ?? unknownRole(wellKnownName);
  if (isObjectReference(reference)) {
    const { group, kind, name } = reference;
    const isDefinition = group === AZURE_GROUP && kind === ROLE_DEFINITION.kind;
    const definition = isDefinition && estate.find(ROLE_DEFINITION, name, assignment.namespace, assignment.destination);
    return definition
      ? roleDefinedBy(estate, definition)
      : unknownRole(objectKey(assignment, reference), `${kind}/${name}`);
  }
  const tail = roleIdTail(reference.armId ?? '');
  return tail && isGuid(tail)
    ? roleWithGuid(estate, tail)
    : unknownRole(tail ?? reference.armId ?? reference.name ?? '');
}

const assignableScopes = derived(() => new Map<DefinitionManifest, Scope[]>());

export function assignableScopesOf(estate: Estate, definition: DefinitionManifest): Scope[] {
  return getOrAdd(assignableScopes(estate), definition, () =>
    (definition.body.spec?.assignableScopesReferences ?? []).map((each) => scopeOf(estate, definition, each)),
  );
}
