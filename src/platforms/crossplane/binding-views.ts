import { placeholderFor } from '../../model/access/doubt';
import { derived, Estate } from '../../model/objects/estate';
import { own, pointer, segmentsOf } from '../../model/support/json';
import type { Kind } from '../../model/objects/kind';
import { labelOf, syntheticManifest } from '../../model/objects/manifest';
import { Binding, BINDING_KINDS, BindingFields } from '../rancher/kinds';
import { backingNamespaces, newBackingNamespace } from '../rancher/projects';
import { modelIdOf, roleIdOf, syntheticIdOf } from './identity';
import { BINDING_FIELDS, LinkKey, Parameters } from './kinds';
import { linkKeysOf, linkOf, roleKeyOf, roleLookupOf } from './links';
import { AT_PROVIDER, parameterField } from './parameters';
import { installationOf, ManagedResource, permits, rancherReachedBy, seesNativeObjects } from './resource';

const SUBJECT_KEYS = ['userId', 'userPrincipalId', 'groupId', 'groupPrincipalId'] as const;

/** A value that the input does not tell. It is a placeholder, which every check and query takes as unknown. */
function unknownValue({ manifest }: ManagedResource, what: string): string {
  return placeholderFor({
    field: what,
    owner: labelOf(manifest) + (manifest.namespace ? ` in ${manifest.namespace}` : ''),
  });
}

function linkedId(estate: Estate, binding: ManagedResource, key: LinkKey): string {
  const { literal, field } = linkOf(binding, key);
  if (key !== roleKeyOf(binding.native)) return literal ?? unknownValue(binding, segmentsOf(field)[2]);
  if (!binding.writes) return unknownValue(binding, key);
  if (literal !== undefined) return modelIdOf(estate, binding.manifest, literal);
  const matches = roleLookupOf(estate, binding)?.matches ?? [];
  const isFound = matches.length === 1 && rancherReachedBy(estate, matches[0]) === rancherReachedBy(estate, binding);
  return isFound ? roleIdOf(estate, matches[0]) : unknownValue(binding, segmentsOf(field)[2]);
}

/** What the spec asks for, with every lookup resolved. */
export function wantedBinding(estate: Estate, binding: ManagedResource): Parameters {
  const { parameters, writes } = binding;
  const hasSubject = writes || SUBJECT_KEYS.some((key) => parameters[key]);
  return {
    ...parameters,
    ...(!hasSubject && { groupPrincipalId: unknownValue(binding, 'subject') }),
    ...Object.fromEntries(linkKeysOf(binding).map((key) => [key, linkedId(estate, binding, key)])),
  };
}

function placeOf({ kind, name, body }: Binding): string {
  return JSON.stringify([kind, body.clusterName ?? body.projectName, name]);
}

const exportedBindings = derived((estate) => {
  const exported = BINDING_KINDS.flatMap((type) => estate.all(type)).filter(({ exists }) => exists);
  return new Map(exported.map((binding) => [placeOf(binding), binding]));
});

function namespaceOf(estate: Estate, { clusterName, projectName }: BindingFields): string | undefined {
  if (projectName === undefined) return clusterName;
  const [cluster, project = ''] = projectName.split(':');
  return backingNamespaces(estate).get(projectName) ?? newBackingNamespace(cluster, project);
}

/** The binding as Rancher will hold it. A binding never changes, so what was observed wins over the spec. */
export function bindingView(estate: Estate, binding: ManagedResource): Binding {
  const { manifest, native } = binding;
  const keys = linkKeysOf(binding);
  const isWhole = keys.every((key) => binding.observed?.[key]) && SUBJECT_KEYS.some((key) => binding.observed?.[key]);
  const observed = isWhole ? binding.observed : undefined;
  const values: Parameters = observed ?? wantedBinding(estate, binding);
  const fields: BindingFields = Object.fromEntries(
    Object.entries(BINDING_FIELDS).flatMap(([name, key]) => (values[key] ? [[name, values[key]]] : [])),
  );
  const field = (viewField: string): string => {
    const [name, ...rest] = segmentsOf(viewField);
    const key = name === undefined ? undefined : own<string>(BINDING_FIELDS, name);
    if (name === 'metadata' && ['labels', 'annotations'].includes(rest[0]))
      return parameterField(manifest, pointer(...rest));
    if (key === undefined) return viewField;
    if (observed) return `${AT_PROVIDER}/${key}`;
    return keys.includes(key as LinkKey) ? linkOf(binding, key as LinkKey).field : parameterField(manifest, `/${key}`);
  };
  const { name, labels, annotations } = values;
  const view = syntheticManifest(
    native as Kind<BindingFields>,
    {
      ...fields,
      metadata: { name: name || syntheticIdOf(binding), namespace: namespaceOf(estate, fields), labels, annotations },
    },
    { manifest, field, installation: installationOf(estate, binding) },
  );
  const exported = seesNativeObjects(estate, binding) ? exportedBindings(estate).get(placeOf(view)) : undefined;
  const live = exported ?? (manifest.live && view);
  return {
    ...view,
    live,
    exists: view.exists || live !== undefined || observed !== undefined || !permits(binding, 'Create'),
  };
}
