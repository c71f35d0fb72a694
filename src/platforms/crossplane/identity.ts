import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { groupBy } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import { annotationOf, declaresElsewhere, Manifest } from '../../model/objects/manifest';
import { hasPlaceholder } from '../../model/support/text';
import { builtInRoles } from '../rancher/catalog';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from '../rancher/kinds';
import { isGeneratedId, isUnassignedId, unassignedId } from '../rancher/role-ids';
import { EXTERNAL_NAME } from './kinds';
import { ManagedResource, permits, resourcesIn, seesNativeObjects } from './resource';

/** What constructs write for a role whose ID is not known. Flattening or a Ref replaces it, or else synthesis fails. */
export function standInFor(kind: string, isNamespaced: boolean, namespace: string | undefined, name: string): string {
  return unassignedId(isNamespaced ? `${kind} ${namespace ?? ''}/${name}` : `${kind} ${name}`);
}

function standInOf({ manifest, isNamespaced }: ManagedResource): string {
  return standInFor(manifest.kind, isNamespaced, manifest.namespace, manifest.name);
}

/** Unique in the estate, where two control planes can hold resources of the same name. */
export function syntheticIdOf(resource: ManagedResource): string {
  const { destination } = resource.manifest;
  return standInOf(resource) + (destination === LOCAL_CLUSTER ? '' : ` in ${destination}`);
}

const byStandIn = derived((estate) => groupBy(resourcesIn(estate), standInOf));

/** The role that an ID written in `from` stands in for, if it is a stand-in. */
export function roleBehind(estate: Estate, from: Manifest, id: string): ManagedResource | undefined {
  const roles = isUnassignedId(id) ? byStandIn(estate).get(id) : undefined;
  return roles?.find(({ manifest }) => manifest.destination === from.destination) ?? roles?.[0];
}

const nativeRoles = derived(
  (estate) =>
    new Map(
      [...estate.all(ROLE_TEMPLATE), ...estate.all(GLOBAL_ROLE)]
        .filter((role) => !role.origin)
        .map((role) => [`${role.kind}/${role.name}`, role as Manifest as Manifest<JsonObject>]),
    ),
);

/** The native manifest or the built-in role whose ID the resource claims. */
export function counterpartOf(estate: Estate, resource: ManagedResource): Manifest<JsonObject> | undefined {
  const { native, claimedId } = resource;
  if (claimedId === undefined) return undefined;
  const given = seesNativeObjects(estate, resource)
    ? nativeRoles(estate).get(`${native.kind}/${claimedId}`)
    : undefined;
  const builtIn = builtInRoles(native, estate.config).get(claimedId) as Manifest<JsonObject> | undefined;
  return given?.exists ? given : (builtIn ?? given);
}

/**
 * The ID of the role in Rancher, if it has one already. An external name does not choose the ID of a new role, so it
 * counts only with some sign that the role exists.
 */
export function adoptedIdOf(estate: Estate, resource: ManagedResource): string | undefined {
  const { manifest, claimedId: id } = resource;
  if (id === undefined) return undefined;
  const exported = manifest.live ?? (manifest.exists ? manifest : undefined);
  const exists =
    resource.observed ||
    (exported && annotationOf(exported, EXTERNAL_NAME) === id) ||
    !permits(resource, 'Create') ||
    isGeneratedId(id) ||
    hasPlaceholder(id) ||
    declaresElsewhere(manifest, manifest.kind, id) ||
    counterpartOf(estate, resource);
  return exists ? id : undefined;
}

/** The name under which the Rancher model knows the role. */
export function roleIdOf(estate: Estate, resource: ManagedResource): string {
  return adoptedIdOf(estate, resource) ?? syntheticIdOf(resource);
}

/** An ID as written in `from`, as the Rancher model knows it. */
export function modelIdOf(estate: Estate, from: Manifest, id: string): string {
  const role = roleBehind(estate, from, id);
  return role ? roleIdOf(estate, role) : id;
}
