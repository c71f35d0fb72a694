import { once } from '../../../model/support/collections';

/** A kind of Azure Service Operator, and the Azure resource that its objects stand for. */
export interface AsoKind {
  /** As `Kind.group`. */
  readonly name: string;
  /** Such as `Microsoft.KeyVault/vaults`. */
  readonly type: string;
  /** The kind that `spec.owner.name` refers to, as `Kind.group`. Absent where any kind or none can own it. */
  readonly owner?: string;
  /** Its name in Azure, where there can be only one, such as `default`. */
  readonly fixedName?: string;
}

export const RESOURCE_GROUP_KIND = 'ResourceGroup.resources.azure.com';

export const allAsoKinds = (): readonly AsoKind[] => require('#catalogs/azure-kinds').kinds;
const byName = once(() => new Map(allAsoKinds().map((kind) => [kind.name, kind])));

export function asoKindOf({ group, kind }: { readonly group: string; readonly kind: string }): AsoKind | undefined {
  return byName().get(`${kind}.${group}`);
}

/** The types, in lower case, that lie directly in a resource group, and so never below another resource. */
export const topLevelTypes = once(
  () =>
    new Set(
      allAsoKinds()
        .filter(({ owner }) => owner === RESOURCE_GROUP_KIND)
        .map(({ type }) => type.toLowerCase()),
    ),
);
