import type { Estate } from '../../model/objects/estate';
import { JsonObject, valueAt } from '../../model/support/json';
import { Manifest } from '../../model/objects/manifest';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from './kinds';
import { ADJUSTABLE_FIELDS, globalRolesOf, templatesOf } from './roles';

/** The fields of a built-in role that people can change. Rancher rewrites the others when it starts. */
export function adjustableFieldsOf({ body }: Manifest): JsonObject {
  return Object.fromEntries(ADJUSTABLE_FIELDS.map((field) => [field, valueAt(body, `/${field}`)]));
}

/** What an estate takes a live built-in role to be: the catalog's role, with any adjustments. */
export function expectedBuiltIn(estate: Estate, { type, name }: Manifest): Manifest | undefined {
  if (type === ROLE_TEMPLATE) return templatesOf(estate).get(name);
  return type === GLOBAL_ROLE ? globalRolesOf(estate).get(name) : undefined;
}
