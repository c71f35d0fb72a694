import { isJsonObject, JsonObject, own, pointer, segmentsOf, valueAt } from '../../model/support/json';
import type { ManagedManifest, Parameters } from './kinds';

export const FOR_PROVIDER = '/spec/forProvider';
export const INIT_PROVIDER = '/spec/initProvider';
export const AT_PROVIDER = '/status/atProvider';

const link = (key: string): string[] => [key, `${key}Ref`, `${key}Selector`];
const COMMON = ['name', 'labels', 'annotations'];
const ROLE = [...COMMON, 'description', 'rules'];
const BINDING = [...COMMON, 'userId', 'groupPrincipalId'];
const TEMPLATE_BINDING = [...BINDING, 'userPrincipalId', 'groupId', ...link('roleTemplateId')];
const FIELDS: Readonly<Record<string, readonly string[]>> = {
  RoleTemplate: [
    ...ROLE,
    'context',
    'roleTemplateIds',
    'external',
    'externalRules',
    'locked',
    'hidden',
    'administrative',
    'defaultRole',
  ],
  GlobalRole: [...ROLE, 'inheritedClusterRoles', 'newUserDefault'],
  GlobalRoleBinding: [...BINDING, ...link('globalRoleId')],
  ClusterRoleTemplateBinding: [...TEMPLATE_BINDING, ...link('clusterId')],
  ProjectRoleTemplateBinding: [...TEMPLATE_BINDING, ...link('projectId')],
};

/** Without the fields of other kinds, which the server prunes and whose types nothing has checked. */
export function ownFields(kind: string, parameters: Parameters = {}): Parameters {
  return Object.fromEntries(Object.entries(parameters).filter(([key]) => FIELDS[kind].includes(key)));
}

/** The provider's merge cannot tell these from an absent value. */
export function isZero(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** Maps unite, lists keep the length of `wanted` and merge by position, and a zero value gives way. */
function merged(wanted: unknown, initial: unknown): unknown {
  if (initial === undefined) return wanted;
  if (isZero(wanted)) return initial;
  if (Array.isArray(wanted) && Array.isArray(initial)) {
    return wanted.map((item, index) => (isJsonObject(item) ? merged(item, initial[index]) : item));
  }
  if (!isJsonObject(wanted) || !isJsonObject(initial)) return wanted;
  const keys = Object.keys({ ...wanted, ...initial });
  return Object.fromEntries(keys.map((key) => [key, merged(own(wanted, key), own(initial, key))]));
}

/** What the provider hands to Terraform: `initProvider` merged under `forProvider`. */
export function mergedParameters({ kind, body: { spec } }: ManagedManifest): Parameters {
  return merged(ownFields(kind, spec?.forProvider), ownFields(kind, spec?.initProvider)) as Parameters;
}

/** Where a field of the merged parameters was written. One that is in neither place belongs in `forProvider`. */
export function parameterField({ body: { spec } }: ManagedManifest, field: string): string {
  let path = '';
  for (const segment of spec?.initProvider ? segmentsOf(field) : []) {
    path += pointer(segment);
    const wanted = valueAt(spec?.forProvider, path);
    // The core API group is an empty string in a list, which nothing replaces.
    if (!isZero(wanted) || (wanted === '' && /^\d+$/.test(segment))) continue;
    return (valueAt(spec?.initProvider, path) === undefined ? FOR_PROVIDER : INIT_PROVIDER) + field;
  }
  return FOR_PROVIDER + field;
}

/** A way in which the merge does not give what the two parts seem to say together. */
export interface MergeSurprise {
  /** A pointer below `initProvider`. */
  readonly field: string;
  /** The zero value of `forProvider` that it replaces. Undefined if it is a list entry that is lost. */
  readonly overrides?: false | '';
}

export function mergeSurprises(wanted: JsonObject, initial: JsonObject, path = ''): MergeSurprise[] {
  return Object.entries(initial).flatMap(([key, value]): MergeSurprise[] => {
    const field = path + pointer(key);
    const kept = own(wanted, key);
    if ((kept === false || kept === '') && !isZero(value)) return [{ field, overrides: kept }];
    if (isJsonObject(kept) && isJsonObject(value) && path === '') return mergeSurprises(kept, value, field);
    if (!Array.isArray(kept) || !Array.isArray(value) || kept.length === 0) return [];
    const entries = new Set(kept);
    return value.flatMap((item, index) => {
      if (isJsonObject(item) && isJsonObject(kept[index]))
        return mergeSurprises(kept[index], item, `${field}/${index}`);
      return entries.has(item) ? [] : [{ field: `${field}/${index}` }];
    });
  });
}
