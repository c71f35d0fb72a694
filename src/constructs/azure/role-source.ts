import type { Chart } from 'cdk8s';
import type { IConstruct } from 'constructs';
import { getOrAdd } from '../../model/support/collections';
import type { Estate, Settings } from '../../model/objects/estate';
import { isGuid } from '../../model/objects/names';
import type { Permission as Block } from '../../platforms/azure/arm/actions';
import { builtInRoleById, CatalogRole } from '../../platforms/azure/arm/catalog';
import { AssignmentSpec, ROLE_ASSIGNMENT } from '../../platforms/azure/kinds';
import { ROLE_ID_PREFIX, roleOf } from '../../platforms/azure/objects/roles';
import { syntheticManifest } from '../../model/objects/manifest';
import { openEstate } from '../../platforms/open-estate';
import { Synthesis } from '../../synth/synthesis';
import { refuseArgument } from '../arguments';
import type { IRole, Permission } from './role';

export type RoleReference = NonNullable<AssignmentSpec['roleDefinitionReference']>;

/** What a role other than a plain GUID tells those that use it. */
interface RoleSource {
  reference(chart: Chart, namespace?: string): RoleReference;
  permissions?(): readonly Block[] | undefined;
}

const SOURCE = Symbol.for('cdk8s-rbac.azure.RoleSource');

export function withSource<T extends IRole>(role: T, source: RoleSource): T {
  return Object.assign(role, { [SOURCE]: source });
}

function sourceOf(role: IRole): RoleSource {
  const source = (role as { [SOURCE]?: RoleSource } | undefined)?.[SOURCE];
  if (source) return source;
  if (!isGuid(role?.roleId)) refuseArgument('the role', role, 'an azure.BuiltInRole or an azure.RoleDefinition');
  return { reference: () => ({ armId: ROLE_ID_PREFIX + role.roleId.toLowerCase() }) };
}

/** How an object in a chart and namespace refers to a role. */
export function roleReference(role: IRole, chart: Chart, namespace?: string): RoleReference {
  return sourceOf(role).reference(chart, namespace);
}

const existingEstates = new WeakMap<Settings, Estate>();

/** What a role grants: as this app defines it, or else as the `existing` manifests or the catalog do. */
export function permissionsOf(
  role: IRole,
  user: IConstruct,
  chart: Chart,
  namespace?: string,
): readonly Block[] | undefined {
  const source = sourceOf(role);
  const synthesis = Synthesis.of(user);
  if (source.permissions) return synthesis.withinPass(source.permissions);
  const estate = getOrAdd(existingEstates, synthesis.settings, () => openEstate([], synthesis.settings));
  const spec = { roleDefinitionReference: source.reference(chart, namespace) };
  return roleOf(estate, syntheticManifest(ROLE_ASSIGNMENT, { metadata: { namespace }, spec })).permissions;
}

export function catalogRole(guid: string): CatalogRole {
  return builtInRoleById(guid) ?? refuseArgument('a built-in role', guid, 'in the catalog');
}

export function toPermission({
  actions = [],
  notActions = [],
  dataActions = [],
  notDataActions = [],
  condition,
}: Block): Permission {
  return {
    actions: [...actions],
    notActions: [...notActions],
    dataActions: [...dataActions],
    notDataActions: [...notDataActions],
    ...(condition && { condition }),
  };
}
