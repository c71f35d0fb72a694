import { Annotation } from '../../model/objects/annotations';
import { annotationOf, contentOf, isChecked, keyOf, Manifest } from '../../model/objects/manifest';
import { groupBy } from '../../model/support/collections';
import { isJsonObject } from '../../model/support/json';
import { Binding, GLOBAL_BINDING, GLOBAL_ROLE, ROLE_TEMPLATE } from './kinds';

/** The group of a retired binding. No identity provider has this prefix. */
export const NOBODY = 'cdk8s-rbac://retired';

const HARMLESS_FIELDS = ['apiVersion', 'kind', 'displayName', 'description', 'context', 'locked'];

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isJsonObject(value) ? Object.values(value).every(isEmpty) : !value;
}

function hasOnly(manifest: Manifest, fields: readonly string[]): boolean {
  return Object.entries(contentOf(manifest)).every(([key, value]) => fields.includes(key) || isEmpty(value));
}

/** The objects that are marked as retired, and whose content shows that they grant nothing. The mark alone hides nothing. */
export function retiredAmong(manifests: readonly Manifest[]): Set<Manifest> {
  const marked = manifests.filter((each) => isChecked(each) && annotationOf(each, Annotation.RETIRED) !== undefined);
  if (marked.length === 0) return new Set();
  const byKey = groupBy(manifests, keyOf);
  const candidates = marked.filter((each) => each.shapeProblems.length === 0 && byKey.get(keyOf(each))?.length === 1);
  const roles = candidates.filter(
    (each) => (each.type === ROLE_TEMPLATE || each.type === GLOBAL_ROLE) && hasOnly(each, HARMLESS_FIELDS),
  );
  const emptyGlobalRoles = new Set(roles.filter(({ type }) => type === GLOBAL_ROLE).map(({ name }) => name));
  const bindings = (candidates.filter(({ type }) => type === GLOBAL_BINDING) as Binding[]).filter(
    (each) =>
      each.body.groupPrincipalName === NOBODY &&
      emptyGlobalRoles.has(each.body.globalRoleName ?? '') &&
      hasOnly(each, ['apiVersion', 'kind', 'globalRoleName', 'groupPrincipalName']),
  );
  return new Set([...roles, ...bindings]);
}
