import type { Check, ReportHere } from '../../model/findings/check';
import { perObject, unique } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import type { Kind } from '../../model/objects/kind';
import { annotationOf, Manifest } from '../../model/objects/manifest';
import { GLOBAL_ROLE, ROLE_TEMPLATE } from '../rancher/kinds';
import { EXTERNAL_NAME, MANAGED_KINDS, ManagedKind, ManagedManifest, Parameters, PAUSED } from './kinds';
import { mergedParameters, ownFields } from './parameters';
import { areSeveral, nativeRancher } from '../rancher/installations';
import { ProviderConfigId, rancherBehind } from './provider-configs';

export type Action = 'Observe' | 'Create' | 'Update' | 'Delete' | 'LateInitialize';

/** A managed resource as the provider reads it. */
export interface ManagedResource {
  readonly manifest: ManagedManifest;
  readonly native: Kind;
  readonly isRole: boolean;
  readonly isNamespaced: boolean;
  readonly parameters: Parameters;
  readonly policies: readonly string[];
  readonly isPaused: boolean;
  /** The provider creates or updates the Rancher object from the spec. */
  readonly writes: boolean;
  /** The annotation as written. */
  readonly externalName?: string;
  /** The external name or the ID in the status, from this manifest or from its export. */
  readonly claimedId?: string;
  /** The Rancher object as the provider last saw it. */
  readonly observed?: Parameters & { readonly id: string; readonly builtin: boolean };
  readonly providerConfig: ProviderConfigId;
}

export function permits({ policies }: Pick<ManagedResource, 'policies'>, action: Action): boolean {
  return policies.includes('*') || policies.includes(action);
}

/** Names a provider config within one control plane, with the CRD's defaults applied. */
export function providerConfigName(
  isNamespaced: boolean,
  namespace: string | undefined,
  { kind = 'ClusterProviderConfig', name = 'default' }: { kind?: string; name?: string } = {},
): string {
  if (!isNamespaced) return `ProviderConfig/${name}`;
  return kind === 'ProviderConfig' ? `${kind}/${namespace ?? ''}/${name}` : `${kind}/${name}`;
}

function observedIn(manifest: ManagedManifest | undefined): ManagedResource['observed'] {
  const observed = manifest?.body.status?.atProvider;
  if (!manifest || typeof observed?.id !== 'string' || observed.id === '') return undefined;
  return { ...ownFields(manifest.kind, observed), id: observed.id, builtin: observed.builtin === true };
}

function read(manifest: ManagedManifest): ManagedResource {
  const { native, namespaced } = manifest.type as ManagedKind;
  const { spec } = manifest.body;
  const live = manifest.live as ManagedManifest | undefined;
  const policies = spec?.managementPolicies ?? ['*'];
  const isPaused = policies.length === 0 || annotationOf(manifest, PAUSED) === 'true';
  const externalName = annotationOf(manifest, EXTERNAL_NAME) || undefined;
  // An export says nothing of the object that a changed external name points to.
  const observed = [observedIn(manifest), observedIn(live)].find(
    (each) => each && (externalName === undefined || each.id === externalName),
  );
  return {
    manifest,
    native,
    isRole: native === ROLE_TEMPLATE || native === GLOBAL_ROLE,
    isNamespaced: namespaced,
    parameters: mergedParameters(manifest),
    policies,
    isPaused,
    writes: !isPaused && (permits({ policies }, 'Create') || permits({ policies }, 'Update')),
    externalName,
    claimedId: externalName ?? observed?.id ?? ((live && annotationOf(live, EXTERNAL_NAME)) || undefined),
    observed,
    providerConfig: {
      controlPlane: manifest.destination,
      namespace:
        namespaced && spec?.providerConfigRef?.kind === 'ProviderConfig' ? (manifest.namespace ?? '') : undefined,
      name: spec?.providerConfigRef?.name,
    },
  };
}

const readOnce = perObject(read);

/** Undefined for a manifest of any other kind. */
export function resourceOf(manifest: Manifest): ManagedResource | undefined {
  if (!MANAGED_KINDS.includes(manifest.type as ManagedKind)) return undefined;
  return readOnce(manifest as ManagedManifest);
}

export const resourcesIn = derived((estate): ManagedResource[] =>
  MANAGED_KINDS.flatMap((type) => estate.all(type).flatMap((manifest) => resourceOf(manifest) ?? [])),
);

export function rancherReachedBy({ config }: Estate, { providerConfig }: ManagedResource): string {
  return rancherBehind(config, providerConfig);
}

export const ranchersReached = derived((estate) =>
  unique(resourcesIn(estate).map((each) => rancherReachedBy(estate, each))),
);

const isOneOfSeveral = derived((estate) => ({ value: areSeveral(estate, ranchersReached(estate)) }));

/** What a resource's view has as its installation. With one Rancher, native objects are taken to be in it too. */
export function installationOf(estate: Estate, resource: ManagedResource): string | undefined {
  return isOneOfSeveral(estate).value ? rancherReachedBy(estate, resource) : undefined;
}

/** Whether native objects and their exports may be in the same Rancher as a resource. */
export function seesNativeObjects(estate: Estate, resource: ManagedResource): boolean {
  const native = nativeRancher(estate.config);
  return native === undefined || native === rancherReachedBy(estate, resource);
}

/** The `run` of a check that looks at each managed resource that the user wrote. */
export function forEachResource(
  visit: (resource: ManagedResource, report: ReportHere, estate: Estate) => void,
): Check['run'] {
  return (estate, report) => {
    for (const resource of resourcesIn(estate)) {
      const { manifest } = resource;
      if (manifest.isManaged)
        visit(resource, (field, text, severity) => report(manifest, field, text, severity), estate);
    }
  };
}
