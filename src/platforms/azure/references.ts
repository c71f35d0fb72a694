import { groupBy } from '../../model/collections';
import { derived, Estate } from '../../model/estate';
import { valueAt } from '../../model/json';
import { annotationOf, Manifest } from '../../model/manifest';
import type { Reference } from './kinds';
import { AsoAnnotation } from './operator';
import { foldCase, opaqueScope, parseScope, Scope } from './scopes';

/** Where a Kubernetes reference is resolved. */
type Place = Pick<Manifest, 'destination' | 'namespace'>;
type ObjectReference = Required<Omit<Reference, 'armId'>>;

const RESOURCE_GROUP = { group: 'resources.azure.com', kind: 'ResourceGroup' };
/** Their objects stand for something above a resource group. */
const TENANT_GROUPS = ['subscription.azure.com', 'management.azure.com'];

const othersByName = derived((estate) =>
  groupBy(estate.others, ({ destination, namespace, name }) => `${destination}\0${namespace}\0${name}`),
);

/** The objects of any kind but ours that have a name in a namespace. */
export function objectsNamed(estate: Estate, { destination, namespace }: Place, name: string): readonly Manifest[] {
  return othersByName(estate).get(`${destination}\0${namespace}\0${name}`) ?? [];
}

export function textAt(manifest: Manifest | undefined, field: string): string | undefined {
  const value = valueAt(manifest?.body, field);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function isObjectReference(reference: Reference | undefined): reference is ObjectReference {
  return Boolean(reference?.group && reference.kind && reference.name && !reference.armId);
}

/** Identifies an object that is known only by reference. */
export function objectKey({ destination, namespace = '' }: Place, { group, kind, name }: ObjectReference): string {
  return `${destination}:${namespace}/${kind}.${group}/${name}`;
}

/** The scope that a reference in `holder` stands for, with all that the estate tells of it. */
export function scopeOf(estate: Estate, holder: Place, reference: Reference | undefined): Scope {
  if (!isObjectReference(reference)) {
    const text = reference?.armId ?? reference?.name ?? '';
    return (!reference?.name && parseScope(text)) || opaqueScope(text);
  }
  const { group, kind, name } = reference;
  const object = objectsNamed(estate, holder, name)
    .filter((each) => each.group === group && each.kind === kind)
    .at(-1);
  const known = parseScope(idOf(object) ?? idOf(object?.live) ?? '');
  if (known) return known;
  const isResourceGroup = group === RESOURCE_GROUP.group && kind === RESOURCE_GROUP.kind;
  return {
    key: objectKey(holder, reference),
    text: `${kind}/${name}${holder.namespace ? ` in ${holder.namespace}` : ''}`,
    level: isResourceGroup ? 'resourceGroup' : TENANT_GROUPS.includes(group) ? undefined : 'resource',
    azureName: object && foldCase(textAt(object, '/spec/azureName') ?? name),
    parent: object && !isResourceGroup ? parentOf(estate, object) : undefined,
  };
}

/** ASO records the ID on an object once the resource exists. */
function idOf(object: Manifest | undefined): string | undefined {
  return object && (textAt(object, '/status/id') ?? annotationOf(object, AsoAnnotation.RESOURCE_ID));
}

/**
 * An owner is given by name alone. ASO names most child kinds after their parents, as in `VirtualNetworksSubnet`, so
 * each step up has a shorter kind, or is the resource group.
 */
function parentOf(estate: Estate, object: Manifest): Scope | undefined {
  const armId = textAt(object, '/spec/owner/armId');
  if (armId) return parseScope(armId);
  const namesakes = objectsNamed(estate, object, textAt(object, '/spec/owner/name') ?? '').filter(
    (each) => each !== object,
  );
  const [parent] = namesakes
    .filter(({ group, kind }) => group === object.group && object.kind.startsWith(`${kind}s`))
    .sort((left, right) => right.kind.length - left.kind.length);
  const mayBeChild = /s[A-Z]/.test(object.kind) || namesakes.some(({ group }) => group === object.group);
  const resourceGroup = namesakes.find(
    ({ group, kind }) => group === RESOURCE_GROUP.group && kind === RESOURCE_GROUP.kind,
  );
  const owner = parent ?? (mayBeChild ? undefined : resourceGroup);
  return owner && scopeOf(estate, object, { group: owner.group, kind: owner.kind, name: owner.name });
}
