import type { Estate } from '../../model/objects/estate';
import { isJsonObject, JsonObject, valueAt } from '../../model/support/json';
import { contentOf, Manifest } from '../../model/objects/manifest';
import { BINDING_KINDS, GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from './kinds';
import { ADJUSTABLE_FIELDS, globalRolesOf, templatesOf } from './roles';

/** A live object's content, less what Rancher fills in where the manifest leaves it out (observed on 2.15.0). */
export function withoutFilledFields(live: Manifest, wanted: JsonObject): JsonObject {
  const content = structuredClone(contentOf(live));
  if (BINDING_KINDS.some((kind) => kind === live.type)) {
    if (wanted.userName && !wanted.userPrincipalName) delete content.userPrincipalName;
    if (wanted.userPrincipalName && !wanted.userName) delete content.userName;
  }
  const quota = live.type === PROJECT && valueAt(content, '/spec/resourceQuota');
  if (isJsonObject(quota)) quota.usedLimit = valueAt(wanted, '/spec/resourceQuota/usedLimit');
  return content;
}

/** The fields of a built-in role that people can change. Rancher rewrites the others when it starts. */
export function adjustableFieldsOf({ body }: Manifest): JsonObject {
  return Object.fromEntries(ADJUSTABLE_FIELDS.map((field) => [field, valueAt(body, `/${field}`)]));
}

/** What an estate takes a live built-in role to be: the catalog's role, with any adjustments. */
export function expectedBuiltIn(estate: Estate, { type, name }: Manifest): Manifest | undefined {
  if (type === ROLE_TEMPLATE) return templatesOf(estate).get(name);
  return type === GLOBAL_ROLE ? globalRolesOf(estate).get(name) : undefined;
}
