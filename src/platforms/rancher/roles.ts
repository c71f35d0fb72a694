import { derived, Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import { labelOf, Manifest } from '../../model/objects/manifest';
import type { RoleEntry } from '../../model/platform';
import { builtInRoles, targetRelease } from './catalog';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from './kinds';

/** The only fields of a built-in role that an update may change. */
export const ADJUSTABLE_FIELDS = ['locked', 'clusterCreatorDefault', 'projectCreatorDefault', 'newUserDefault'];

/** Rancher rewrites its built-in roles when it starts, so after an upgrade an export no longer tells their rules. */
function isUpgrade({ config, settings: { previousConfig } }: Estate): boolean {
  return previousConfig !== undefined && targetRelease(previousConfig) !== targetRelease(config);
}

function withAdjustments<Fields>(builtIn: Manifest<Fields>, adjuster: Manifest<Fields>): Manifest<Fields> {
  const adjusted = Object.entries(adjuster.body as JsonObject).filter(([key]) => ADJUSTABLE_FIELDS.includes(key));
  return { ...builtIn, body: { ...builtIn.body, ...Object.fromEntries(adjusted) } };
}

/**
 * Every role of a kind by name. An export of a built-in wins over the catalog. Any other manifest with a built-in's
 * name can change only its adjustable fields: the webhook's roletemplate/validator.go and globalrole/validator.go.
 */
function rolesOf<Fields>(type: Kind<Fields>, estate: Estate): ReadonlyMap<string, Manifest<Fields>> {
  const catalogued = builtInRoles(type, estate.config);
  const roles = new Map(catalogued);
  for (const role of estate.all(type)) {
    const fresh = catalogued.get(role.name);
    if (!fresh) roles.set(role.name, role);
    else if (role.isManaged || role.origin) {
      const isExportCurrent = role.live?.body.metadata?.uid && !isUpgrade(estate);
      roles.set(
        role.name,
        withAdjustments(isExportCurrent ? (role.live as Manifest<Fields>) : (roles.get(role.name) ?? fresh), role),
      );
    } else if (isUpgrade(estate)) {
      // An export leaves a false flag out.
      const unflagged = Object.entries(fresh.body as JsonObject).filter(([key]) => !ADJUSTABLE_FIELDS.includes(key));
      roles.set(
        role.name,
        withAdjustments({ ...fresh, body: Object.fromEntries(unflagged) as typeof fresh.body }, role),
      );
    } else roles.set(role.name, role);
  }
  return roles;
}

export const templatesOf = derived((estate) => rolesOf(ROLE_TEMPLATE, estate));
export const globalRolesOf = derived((estate) => rolesOf(GLOBAL_ROLE, estate));

export function rancherRoles(estate: Estate): RoleEntry[] {
  const templates = templatesOf(estate);
  const labelled = (names: readonly string[] = []): string[] =>
    names.map((name) => {
      const known = templates.get(name);
      return known ? labelOf(known) : `${ROLE_TEMPLATE.kind}/${name}`;
    });
  return [
    ...[...templates.values()].map((role) => ({ role, inherits: () => labelled(role.body.roleTemplateNames) })),
    ...[...globalRolesOf(estate).values()].map((role) => ({
      role,
      inherits: () => labelled(role.body.inheritedClusterRoles),
    })),
  ];
}
