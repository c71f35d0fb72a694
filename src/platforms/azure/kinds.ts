import { listingOf } from '../../input/azure-listing';
import { valueAt } from '../../model/support/json';
import { Kind, Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import type { Permission } from './arm/actions';
import { API_VERSIONS } from './objects/releases';

export const AZURE_GROUP = 'authorization.azure.com';

/** Makes a principal eligible for a role through PIM. It is read for its access, and its shape is not checked. */
export const ELIGIBILITY_KIND = 'RoleEligibilityScheduleRequest';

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

function azureKind<Fields>(kind: string, stage: Stage): Kind<Fields> {
  return {
    group: AZURE_GROUP,
    kind,
    versions: Object.keys(API_VERSIONS[kind]),
    namespaced: true,
    stage,
    hasCommonName: true,
    schemaVersion: () => 'v1api20220401',
    isBuiltIn: ({ body, document }) =>
      listingOf(document) !== undefined && valueAt(body, '/spec/type') === 'BuiltInRole',
  };
}

export const ROLE_ASSIGNMENT = azureKind<AssignmentFields>('RoleAssignment', Stage.BINDINGS);
export const ROLE_DEFINITION = azureKind<DefinitionFields>('RoleDefinition', Stage.FOUNDATIONS);

export const AZURE_KINDS: readonly Kind<{ readonly spec?: CommonSpec }>[] = [ROLE_DEFINITION, ROLE_ASSIGNMENT];
