import { createHash } from 'node:crypto';
import type { RbacConfig } from '../../../model/config/config';
import { derived, Estate } from '../../../model/objects/estate';
import { annotationOf, isChecked, Manifest } from '../../../model/objects/manifest';
import { isGuid } from '../../../model/objects/names';
import { hasPlaceholder } from '../../../model/support/text';
import { NAMESPACE } from '../../kubernetes/kinds';
import { AZURE_GROUP, AzureManifest } from '../kinds';
import { isWithinSpan, releaseFor } from './releases';
import { foldCase } from '../arm/scopes';

export const AsoAnnotation = {
  RECONCILE_POLICY: 'serviceoperator.azure.com/reconcile-policy',
  CREDENTIAL_FROM: 'serviceoperator.azure.com/credential-from',
  RESOURCE_ID: 'serviceoperator.azure.com/resource-id',
} as const;

/** The Secret of a namespace that its objects use unless they name another: credential_provider.go in ASO. */
export const NAMESPACE_CREDENTIAL = 'aso-credential';

export const RECONCILE_POLICIES = ['manage', 'skip', 'detach-on-delete'] as const;
export type ReconcilePolicy = (typeof RECONCILE_POLICIES)[number];

function ownPolicy(manifest: Manifest): ReconcilePolicy | undefined {
  const value = annotationOf(manifest, AsoAnnotation.RECONCILE_POLICY);
  return RECONCILE_POLICIES.find((policy) => policy === value);
}

const namespacePolicies = derived((estate) => {
  const namespaces = estate.all(NAMESPACE);
  return new Map(namespaces.map((each) => [`${each.destination}\0${each.name}`, ownPolicy(each)]));
});

/** The object's policy, or else its Namespace's. The operator's own default is taken to be `manage`. */
export function reconcilePolicyOf(estate: Estate, manifest: Manifest): ReconcilePolicy {
  const inherited = namespacePolicies(estate).get(`${manifest.destination}\0${manifest.namespace}`);
  const inherits = inherited && isWithinSpan(releaseFor(estate.config, manifest), { from: '2.15.0' });
  // A policy that does not parse falls back to the operator's, and not to the Namespace's: reconcile_policy.go in ASO.
  const isStated = Boolean(annotationOf(manifest, AsoAnnotation.RECONCILE_POLICY));
  return ownPolicy(manifest) ?? (inherits && !isStated ? inherited : 'manage');
}

/** The Secret that the config names for a subscription, given by its ID in lower case. */
export function configuredCredential({ azure }: RbacConfig, subscription: string | undefined): string | undefined {
  const subscriptions = Object.values(azure?.subscriptions ?? {});
  return subscriptions.find(({ id, credentialFrom }) => credentialFrom && foldCase(id) === subscription)
    ?.credentialFrom;
}

/** A name-based UUID, as in RFC 9562. */
export function uuidV5(namespace: string, name: string): string {
  const bytes = createHash('sha1').update(namespace.replaceAll('-', ''), 'hex').update(name).digest();
  bytes[6] = (bytes[6] & 0x0f) | 0x50;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return bytes.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const ASO_UUID_NAMESPACE = '9a329043-7ad7-4b1c-812f-9c7a93d6392a';

/** The name that an object has in Azure, in lower case. Undefined when it is random or depends on something unknown. */
export function azureNameOf(config: RbacConfig, manifest: AzureManifest): string | undefined {
  const given = manifest.body.spec?.azureName || (manifest.live as AzureManifest | undefined)?.body.spec?.azureName;
  const name = given || defaultAzureName(config, manifest);
  return name ? foldCase(name) : undefined;
}

export function hasRandomName(config: RbacConfig, manifest: Manifest): boolean {
  const isIgnored =
    manifest.version === 'v1api20200801preview' && isWithinSpan(releaseFor(config, manifest), { to: '2.20.0' });
  return (manifest as AzureManifest).body.spec?.operatorSpec?.namingConvention === 'random' && !isIgnored;
}

/** Beside assignments and definitions, ASO makes up a GUID for these. */
const OTHER_KINDS_NAMED_BY_GUID = ['SqlRoleAssignment', 'RoleEligibilityScheduleRequest'];

/** The `azureName` that ASO's webhook fills in. Undefined when it is random or depends on something unknown. */
export function defaultAzureName(config: RbacConfig, manifest: Manifest): string | undefined {
  const { kind, version, namespace, name, body } = manifest as AzureManifest;
  if (!isChecked(manifest)) return OTHER_KINDS_NAMED_BY_GUID.includes(kind) ? undefined : name;
  const release = releaseFor(config, manifest);
  if (isWithinSpan(release, { to: '2.1.0' })) return name;
  if (hasRandomName(config, manifest)) return undefined;
  // Go's parser also takes a UUID without hyphens.
  if (isGuid(name) || /^[0-9a-f]{32}$/.test(name)) return name;

  const { owner = {} } = body.spec ?? {};
  const isBeforeRenaming = isWithinSpan(release, { to: '2.20.0' });
  const hashesId = version.startsWith('v2') || (kind === 'RoleDefinition' && isBeforeRenaming);
  const ownerPart =
    (hashesId && owner.armId) || `${owner.group ?? ''}/${owner.kind ?? ''}:${namespace}/${owner.name ?? ''}`;
  const seed = `${ownerPart}:${kind}/${AZURE_GROUP}:${namespace}/${name}`;
  return namespace && name && !hasPlaceholder(seed) ? uuidV5(ASO_UUID_NAMESPACE, seed) : undefined;
}
