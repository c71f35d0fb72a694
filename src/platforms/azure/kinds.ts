import { listingOf } from '../../input/azure-listing';
import { isJsonObject, pointer, valueAt, walk } from '../../model/support/json';
import { Kind, referenceTo, ReferredObject, Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { CONFIG_MAP } from '../kubernetes/kinds';
import type { Permission } from './arm/actions';
import { API_VERSIONS } from './objects/releases';

export const AZURE_GROUP = 'authorization.azure.com';

/** An Azure resource: `armId` alone, or the other three for an ASO object in the same namespace. */
export interface Reference {
  readonly armId?: string;
  readonly group?: string;
  readonly kind?: string;
  readonly name?: string;
}

interface CommonSpec {
  readonly owner?: Reference;
  readonly azureName?: string;
  readonly description?: string;
  readonly operatorSpec?: {
    readonly namingConvention?: string;
    readonly configMapExpressions?: readonly object[];
    readonly secretExpressions?: readonly object[];
  };
}

export interface AssignmentSpec extends CommonSpec {
  readonly roleDefinitionReference?: Reference & { readonly wellKnownName?: string };
  readonly principalId?: string;
  readonly principalIdFromConfig?: { readonly name?: string; readonly key?: string };
  readonly principalType?: string;
  readonly condition?: string;
  readonly conditionVersion?: string;
  readonly delegatedManagedIdentityResourceId?: string;
  readonly delegatedManagedIdentityResourceReference?: Reference;
  readonly location?: string;
  readonly tags?: Readonly<Record<string, string>>;
}

export interface DefinitionSpec extends CommonSpec {
  readonly roleName?: string;
  readonly type?: string;
  readonly assignableScopesReferences?: readonly Reference[];
  readonly permissions?: readonly Permission[];
}

export interface AssignmentFields {
  readonly spec?: AssignmentSpec;
}

export interface DefinitionFields {
  readonly spec?: DefinitionSpec;
}

export type AssignmentManifest = Manifest<AssignmentFields>;
export type DefinitionManifest = Manifest<DefinitionFields>;
/** What both kinds have. */
export type AzureManifest = Manifest<{ readonly spec?: CommonSpec }>;

export const OWNER_AND_NAME: Kind['frozen'] = { '/spec/owner': 'fixed', '/spec/azureName': 'fixed' };

/** The objects that a spec names with their kind. */
function objectsInSpec({ destination, namespace, body }: Manifest): ReferredObject[] {
  const references: ReferredObject[] = [];
  walk(valueAt(body, '/spec'), (value) => {
    if (!isJsonObject(value) || typeof value.kind !== 'string') return;
    references.push({ destination, namespace, group: String(value.group), kind: value.kind, name: String(value.name) });
  });
  return references;
}

function azureKind<Fields>(kind: string): Omit<Kind<Fields>, 'category' | 'stage'> {
  return {
    group: AZURE_GROUP,
    kind,
    versions: Object.keys(API_VERSIONS[kind]),
    namespaced: true,
    reads: 'whole',
    inert: [],
    frozen: OWNER_AND_NAME,
    references: objectsInSpec,
    hasCommonName: true,
    schemaVersion: () => 'v1api20220401',
    isBuiltIn: ({ body, document }) =>
      listingOf(document) !== undefined && valueAt(body, '/spec/type') === 'BuiltInRole',
  };
}

export const ROLE_ASSIGNMENT: Kind<AssignmentFields> = {
  ...azureKind('RoleAssignment'),
  category: 'binding',
  stage: Stage.BINDINGS,
  frozen: {
    ...OWNER_AND_NAME,
    '/spec/roleDefinitionReference': 'fixed',
    '/spec/principalId': 'fixed',
    '/spec/principalIdFromConfig': 'fixed',
  },
  references(manifest) {
    const { name, key = '' } = manifest.body.spec?.principalIdFromConfig ?? {};
    const configMap = referenceTo(CONFIG_MAP, manifest.destination, name, manifest.namespace);
    return [...objectsInSpec(manifest), ...(name ? [{ ...configMap, field: pointer('data', key) }] : [])];
  },
};

export const ROLE_DEFINITION: Kind<DefinitionFields> = {
  ...azureKind('RoleDefinition'),
  category: 'role',
  stage: Stage.FOUNDATIONS,
};

export const AZURE_KINDS: readonly Kind<{ readonly spec?: CommonSpec }>[] = [ROLE_DEFINITION, ROLE_ASSIGNMENT];
