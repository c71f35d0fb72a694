import { placeholderFor } from '../../model/access/doubt';
import { Estate } from '../../model/objects/estate';
import { JsonObject, own, pointer, segmentsOf } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import { Manifest, syntheticManifest } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { ROLE_TEMPLATE } from '../rancher/kinds';
import { adoptedIdOf, counterpartOf, modelIdOf, roleIdOf } from './identity';
import { Parameters, toNativeRule } from './kinds';
import { AT_PROVIDER, INIT_PROVIDER, isZero, parameterField } from './parameters';
import { installationOf, ManagedResource, permits } from './resource';

/** Native fields that the provider names differently. */
const RENAMED: Readonly<Record<string, string>> = {
  displayName: 'name',
  roleTemplateNames: 'roleTemplateIds',
  clusterCreatorDefault: 'defaultRole',
  projectCreatorDefault: 'defaultRole',
  nonResourceURLs: 'nonResourceUrls',
};

/** Left unset, these return to Terraform's default, unless late initialisation fills them in first. */
const DEFAULTED = [
  'context',
  'administrative',
  'external',
  'hidden',
  'locked',
  'clusterCreatorDefault',
  'projectCreatorDefault',
  'newUserDefault',
  'inheritedClusterRoles',
];

const UNKNOWN_CONTEXT = placeholderFor({ field: 'its context in Rancher' });

export function providerFieldOf(nativeField: string): string {
  return pointer(...segmentsOf(nativeField).map((segment) => own(RENAMED, segment) ?? segment));
}

/** The native fields that the parameters state. An empty list states nothing, as Terraform never sees it. */
export function nativeRoleFields(
  parameters: Parameters,
  context: unknown = parameters.context,
  toId: (id: string) => string = (id) => id,
): JsonObject {
  const { name, description, administrative, external, hidden, locked, newUserDefault, defaultRole } = parameters;
  const fields = {
    displayName: name,
    context: parameters.context,
    ...{ description, administrative, external, hidden, locked, newUserDefault },
    rules: parameters.rules?.map(toNativeRule),
    externalRules: parameters.externalRules?.map(toNativeRule),
    roleTemplateNames: parameters.roleTemplateIds?.map(toId),
    inheritedClusterRoles: parameters.inheritedClusterRoles?.map(toId),
    [context === 'project' ? 'projectCreatorDefault' : 'clusterCreatorDefault']: defaultRole,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value === false || !isZero(value)));
}

/** Whether Rancher's role is what the spec says. Otherwise the provider only watches it, or created it once. */
function followsSpec(estate: Estate, resource: ManagedResource): boolean {
  return resource.writes && (permits(resource, 'Update') || adoptedIdOf(estate, resource) === undefined);
}

/** The role's fields in Rancher before this spec is applied, if the input tells. */
export function liveFieldsOf(estate: Estate, resource: ManagedResource): JsonObject | undefined {
  const { observed } = resource;
  if (observed) return { ...nativeRoleFields(observed), builtin: observed.builtin };
  const counterpart = counterpartOf(estate, resource);
  if (!counterpart) return undefined;
  const { apiVersion, kind, metadata, status, ...fields } = counterpart.body;
  return fields;
}

/** Why the input does not tell what the role grants, to follow its name in a sentence. */
export function whyRulesAreUnknown(estate: Estate, resource: ManagedResource): string | undefined {
  if (liveFieldsOf(estate, resource)) return undefined;
  if (resource.isPaused) return 'is paused, so its spec does not tell what Rancher holds';
  if (!followsSpec(estate, resource)) return 'may not update its role, so its spec does not tell what Rancher holds';
  const { rules, externalRules, roleTemplateIds, inheritedClusterRoles } = resource.parameters;
  const statesNothing = [rules, externalRules, roleTemplateIds, inheritedClusterRoles].every(isZero);
  return statesNothing && adoptedIdOf(estate, resource) !== undefined
    ? 'adopts a role and states no rules, so it keeps those that Rancher holds'
    : undefined;
}

function statedFieldsOf(estate: Estate, resource: ManagedResource, live: JsonObject | undefined): JsonObject {
  const { manifest, parameters } = resource;
  const context = live?.builtin ? live.context : (parameters.context ?? live?.context);
  const stated = nativeRoleFields(parameters, context, (id) => modelIdOf(estate, manifest, id));
  // What only initProvider states is not corrected once the role exists.
  const applies = (key: string): boolean =>
    !live || !parameterField(manifest, providerFieldOf(`/${key}`)).startsWith(INIT_PROVIDER);
  const isAdjustable = (key: string): boolean => key === 'locked' || key.endsWith('Default');
  return Object.fromEntries(
    Object.entries(stated).filter(([key]) => applies(key) && (!live?.builtin || isAdjustable(key))),
  );
}

/** The role as Rancher will hold it. Undefined where the resource only watches a role that the model has already. */
export function roleView(estate: Estate, resource: ManagedResource): Manifest | undefined {
  const { manifest, native, parameters } = resource;
  const isWritten = followsSpec(estate, resource);
  if (!isWritten && counterpartOf(estate, resource)) return undefined;

  const live = liveFieldsOf(estate, resource);
  const stated = isWritten ? statedFieldsOf(estate, resource, live) : {};
  const keepsAll = !isWritten || permits(resource, 'LateInitialize') || live?.builtin;
  const isInitial = (key: string): boolean =>
    parameterField(manifest, providerFieldOf(`/${key}`)).startsWith(INIT_PROVIDER);
  const kept = Object.entries(live ?? {}).filter(([key]) => keepsAll || !DEFAULTED.includes(key) || isInitial(key));
  const isNew = isWritten && adoptedIdOf(estate, resource) === undefined;
  const body: JsonObject = {
    ...(native === ROLE_TEMPLATE && { context: isNew || !keepsAll ? 'cluster' : live ? '' : UNKNOWN_CONTEXT }),
    ...Object.fromEntries(kept),
    ...stated,
  };
  // With its context unknown, there is no telling which creator the flag is for.
  if (hasPlaceholder(body.context)) delete body.clusterCreatorDefault;

  const { labels, annotations } = isWritten ? parameters : (resource.observed ?? {});
  const field = (viewField: string): string => {
    const [key, ...rest] = segmentsOf(viewField);
    if (key === undefined) return '';
    if (key === 'metadata')
      return ['labels', 'annotations'].includes(rest[0]) ? parameterField(manifest, pointer(...rest)) : viewField;
    const isObserved = resource.observed && !Object.hasOwn(stated, key) && Object.hasOwn(body, key);
    return isObserved ? AT_PROVIDER + providerFieldOf(viewField) : parameterField(manifest, providerFieldOf(viewField));
  };
  const view = syntheticManifest(
    native as Kind<JsonObject>,
    { ...body, metadata: { name: roleIdOf(estate, resource), labels, annotations } },
    {
      manifest,
      field,
      unknownRules: whyRulesAreUnknown(estate, resource),
      installation: installationOf(estate, resource),
    },
  );
  const before = live && syntheticManifest(native as Kind<JsonObject>, { ...live, metadata: { name: view.name } });
  const isUpdate = manifest.live !== undefined || !manifest.exists;
  return { ...view, isManaged: view.isManaged && isWritten && !live?.builtin, live: isUpdate ? before : undefined };
}
