import { groupBy } from '../../../model/support/collections';
import { derived, Estate } from '../../../model/objects/estate';
import { valueAt } from '../../../model/support/json';
import { annotationOf, isChecked, Manifest } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { CONFIG_MAP } from '../../kubernetes/kinds';
import { ownerReferenceOf, resourceObjectsIn } from '../resource-kinds';
import { asoKindOf, RESOURCE_GROUP_KIND } from './aso-kinds';
import type { AzureManifest, Reference } from '../kinds';
import { AsoAnnotation } from './operator';
import { typePathOf } from '../arm/resource-types';
import { foldCase, opaqueScope, parseScope, Scope, subscriptionOf } from '../arm/scopes';

/** Where a Kubernetes reference is resolved. */
export type ReferencePlace = Pick<Manifest, 'destination' | 'namespace'>;
export type ObjectReference = Required<Omit<Reference, 'armId'>>;

/** Their objects stand for something above a resource group. */
const TENANT_GROUPS = ['subscription.azure.com', 'management.azure.com'];

const objectsByName = derived((estate) =>
  groupBy(
    [...resourceObjectsIn(estate), ...estate.all(CONFIG_MAP)],
    ({ destination, namespace, name }) => `${destination}\0${namespace}\0${name}`,
  ),
);

/** The resources and ConfigMaps that have a name in a namespace. */
export function objectsNamed(
  estate: Estate,
  { destination, namespace }: ReferencePlace,
  name: string,
): readonly Manifest[] {
  return objectsByName(estate).get(`${destination}\0${namespace}\0${name}`) ?? [];
}

/** The object that a reference finds. Of two with one identity, it is the last. */
export function objectNamed(estate: Estate, place: ReferencePlace, wanted: ObjectReference): Manifest | undefined {
  return objectsNamed(estate, place, wanted.name)
    .filter(({ group, kind }) => group === wanted.group && kind === wanted.kind)
    .at(-1);
}

export function textAt(manifest: Manifest | undefined, field: string): string | undefined {
  const value = valueAt(manifest?.body, field);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function isObjectReference(reference: Reference | undefined): reference is ObjectReference {
  return Boolean(reference?.group && reference.kind && reference.name && !reference.armId);
}

/** Identifies an object that is known only by reference. */
export function objectKey(
  { destination, namespace = '' }: ReferencePlace,
  { group, kind, name }: ObjectReference,
): string {
  return `${destination}:${namespace}/${kind}.${group}/${name}`;
}

/** The scope that a reference in `holder` stands for, with all that the estate tells of it. */
export function scopeOf(estate: Estate, holder: ReferencePlace, reference: Reference | undefined): Scope {
  if (!isObjectReference(reference)) {
    const text = reference?.armId ?? reference?.name ?? '';
    return (!reference?.name && parseScope(text)) || opaqueScope(text);
  }
  const object = objectNamed(estate, holder, reference);
  return object ? scopeOfObject(estate, object) : symbolicScope(holder, reference);
}

function symbolicScope(place: ReferencePlace, reference: ObjectReference): Scope {
  const { group, kind, name } = reference;
  const scope = {
    key: objectKey(place, reference),
    text: `${kind}/${name}${place.namespace ? ` in ${place.namespace}` : ''}`,
  };
  if (`${kind}.${group}` === RESOURCE_GROUP_KIND) return { ...scope, level: 'resourceGroup' };
  return TENANT_GROUPS.includes(group) ? scope : { ...scope, level: 'resource', type: asoKindOf(reference)?.type };
}

/** The resource that an ASO object stands for: by its ID where that is recorded, or follows from its owner's. */
export function scopeOfObject(estate: Estate, object: Manifest): Scope {
  const recorded = parseScope(idOf(object) ?? idOf(object.live) ?? '');
  if (recorded) return recorded;
  const scope = symbolicScope(object, object);
  const name = asoKindOf(object)?.fixedName ?? textAt(object, '/spec/azureName') ?? object.name;
  const parent = scope.level === 'resourceGroup' ? undefined : ownerScopeOf(estate, object);
  const derivedScope = parent && scope.type && resourceBelow(parent, scope.type, name);
  return derivedScope || { ...scope, azureName: foldCase(name), parent };
}

/** ASO records the ID on an object once the resource exists. */
function idOf(object: Manifest | undefined): string | undefined {
  return object && (textAt(object, '/status/id') ?? annotationOf(object, AsoAnnotation.RESOURCE_ID));
}

/** Undefined unless the parent's ID is known, and the type lies directly below it. */
function resourceBelow(parent: Scope, type: string, name: string): Scope | undefined {
  if (!parent.segments || name.includes('/')) return undefined;
  const path = type.split('/');
  if (parent.level === 'resourceGroup') {
    return path.length === 2 ? parseScope(`${parent.text}/providers/${type}/${name}`) : undefined;
  }
  const isChild = typePathOf(parent)?.join('/') === path.slice(0, -1).join('/').toLowerCase();
  return isChild ? parseScope(`${parent.text}/${path.at(-1)}/${name}`) : undefined;
}

/** The resource that an ASO object's own lies in, or is attached to. */
export function ownerScopeOf(estate: Estate, object: Manifest): Scope | undefined {
  if (isChecked(object)) return scopeOf(estate, object, (object as AzureManifest).body.spec?.owner);
  const armId = textAt(object, '/spec/owner/armId');
  if (armId) return parseScope(armId);
  const reference = ownerReferenceOf(object);
  return reference && scopeOf(estate, object, reference);
}

/** The ID of the subscription that an ASO object's resource is in, where the input tells. */
export function subscriptionOfObject(estate: Estate, object: Manifest): string | undefined {
  const subscription = subscriptionOf(ownerScopeOf(estate, object) ?? scopeOfObject(estate, object));
  return isGuid(subscription ?? '') ? subscription : undefined;
}
