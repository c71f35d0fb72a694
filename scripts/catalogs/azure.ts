import { compareText } from '../../src/model/support/collections';
import type { Permission } from '../../src/platforms/azure/arm/actions';
import type { CatalogRole } from '../../src/platforms/azure/arm/catalog';

/** A role as `az role definition list` prints it. `id` is its GUID, or an ID that ends in the GUID. */
export interface ListedRole {
  readonly id: string;
  readonly roleName: string;
  readonly roleType?: string;
  readonly permissions: readonly Permission[];
}

const FIELDS = ['actions', 'notActions', 'dataActions', 'notDataActions', 'condition'] as const;
/** Names that splitting at capitals would mangle. */
const WHOLE_WORDS = /IoT|QnA|SaaS|SignalR|MySQL|PostgreSQL|VMware|DevOps|OpenShift|NetApp|DeID|VMs/g;

export function constantFor(roleName: string): string {
  const words = roleName
    .replace(WHOLE_WORDS, (word) => ` ${word.toUpperCase()} `)
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .replace(/([A-Z]+)([A-Z][a-z])/g, '$1 $2');
  return (words.match(/[A-Za-z0-9]+/g) ?? [])
    .join('_')
    .toUpperCase()
    .replace(/^(?![A-Z])/, 'ROLE_');
}

/** Takes names and permissions from a listing. No role is removed, and none changes its constant. */
export function mergeRoles(known: readonly CatalogRole[], listing: readonly ListedRole[]): CatalogRole[] {
  const roles = new Map(known.map((role) => [role.id, role]));
  const taken = new Set(known.map((role) => role.constant));
  for (const listed of listing) {
    if (listed.roleType === 'CustomRole') continue;
    const id = listed.id.slice(listed.id.lastIndexOf('/') + 1).toLowerCase();
    const plain = constantFor(listed.roleName);
    const constant = roles.get(id)?.constant ?? (taken.has(plain) ? `${plain}_${id.slice(0, 8).toUpperCase()}` : plain);
    const permissions = listed.permissions.map((block) =>
      Object.fromEntries(FIELDS.filter((field) => block[field]?.length).map((field) => [field, block[field]])),
    );
    taken.add(constant);
    roles.set(id, { id, constant, name: listed.roleName, permissions });
  }
  return [...roles.values()].sort((left, right) => compareText(left.constant, right.constant));
}
