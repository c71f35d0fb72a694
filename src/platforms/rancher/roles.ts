import { derived, Estate } from '../../model/estate';
import type { JsonObject } from '../../model/json';
import type { Kind } from '../../model/kind';
import type { Manifest } from '../../model/manifest';
import { builtInRoles } from './catalog';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from './kinds';

/** The only fields of a built-in role that an update may change. */
export const ADJUSTABLE_FIELDS = ['locked', 'clusterCreatorDefault', 'projectCreatorDefault', 'newUserDefault'];

/**
 * Every role of a kind by name. An export of a built-in wins over the catalog. Any other manifest with a built-in's
 * name can change only its adjustable fields.
 */
function rolesOf<Fields>(type: Kind<Fields>, estate: Estate): ReadonlyMap<string, Manifest<Fields>> {
  const catalogued = builtInRoles(type, estate.config);
  const roles = new Map(catalogued);
  for (const role of estate.all(type)) {
    const exported = role.live?.body.metadata?.uid ? (role.live as Manifest<Fields>) : undefined;
    const builtIn = catalogued.get(role.name) && (exported ?? roles.get(role.name));
    if (builtIn && (role.isManaged || role.origin)) {
      const adjusted = Object.entries(role.body as JsonObject).filter(([key]) => ADJUSTABLE_FIELDS.includes(key));
      roles.set(role.name, { ...builtIn, body: { ...builtIn.body, ...Object.fromEntries(adjusted) } });
    } else {
      roles.set(role.name, role);
    }
  }
  return roles;
}

export const templatesOf = derived((estate) => rolesOf(ROLE_TEMPLATE, estate));
export const globalRolesOf = derived((estate) => rolesOf(GLOBAL_ROLE, estate));
