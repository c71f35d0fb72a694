import type { Estate } from '../model/estate';
import { isJsonObject, JsonObject, valueAt } from '../model/json';
import { annotationOf, isMalformed, Manifest } from '../model/manifest';
import { isGuid } from '../model/names';
import { AZURE_KINDS, AzureManifest } from '../platforms/azure/kinds';
import { AsoAnnotation, azureNameOf } from '../platforms/azure/operator';
import { GENERATED_BY_LABEL } from '../platforms/rancher/duplicates';
import { BINDING_KINDS, PROJECT } from '../platforms/rancher/kinds';

/** Labels, annotations and finalizers that servers, controllers and appliers add. */
const ADDED = new RegExp(
  [
    'kubectl.kubernetes.io/last-applied-configuration',
    'argocd.argoproj.io/tracking-id',
    'kustomize.toolkit.fluxcd.io/(name|namespace)',
    '(lifecycle|cleanup|wrangler|objectset.rio|(clusterscoped.)?controller|auth.management|authz.cluster).cattle.io/.*',
    'authz.management.cattle.io/(cr-name|crb-name|creator-role-bindings)',
    'field.cattle.io/(creatorId|creator-principal-name)',
    'cattle.io/creator',
    'serviceoperator.azure.com/(finalizer|resource-id|operator-namespace|(last|latest)-reconciled-.*|owner-.*|poller-.*)',
    'crossplane.io/external-create-.*',
    'upjet.crossplane.io/.*',
    'finalizer.managedresource.crossplane.io',
  ]
    .map((pattern) => `^${pattern.replace(/\.(?!\*)/g, '\\.')}$`)
    .join('|'),
);

/** Why an object does not belong in Git, if it does not. */
export function reasonToLeaveOut({ isManaged, body: { metadata } }: Manifest): string | undefined {
  if (!isManaged) return 'built in';
  if (metadata?.uid && metadata.labels?.[GENERATED_BY_LABEL]) return 'made by Rancher for a global binding';
  return metadata?.deletionTimestamp ? 'being deleted' : undefined;
}

/** An object as it belongs in Git: without what a server added, and with its Azure GUID spelt out. */
export function cleaned(estate: Estate, manifest: Manifest): JsonObject {
  const {
    status,
    metadata: given,
    ...fields
  } = structuredClone(isMalformed(manifest) ? manifest.document.json : (manifest.body as JsonObject));
  const { name, generateName, namespace, labels, annotations, finalizers } = isJsonObject(given)
    ? given
    : ({} as JsonObject);
  const own = <T>(entries: T[], keyOf: (entry: T) => unknown): T[] | undefined => {
    const kept = entries.filter((entry) => !ADDED.test(String(keyOf(entry))));
    return kept.length > 0 ? kept : undefined;
  };
  const ownMap = (map: unknown): JsonObject | undefined => {
    const kept = own(Object.entries(map ?? {}), ([key]) => key);
    return kept && Object.fromEntries(kept);
  };
  const metadata = {
    ...(name ? { name } : { generateName }),
    namespace: manifest.namespace && namespace,
    labels: ownMap(labels),
    annotations: ownMap(annotations),
    finalizers: own([finalizers ?? []].flat(), String),
  };

  const isOfKind = (kinds: readonly unknown[]): boolean => kinds.includes(manifest.type);
  if (isOfKind(BINDING_KINDS) && fields.userPrincipalName === `local://${fields.userName}`)
    delete fields.userPrincipalName;
  const quota = manifest.type === PROJECT && valueAt(fields, '/spec/resourceQuota');
  if (isJsonObject(quota)) delete quota.usedLimit;
  if (isOfKind(AZURE_KINDS) && isJsonObject(fields.spec)) {
    const id =
      String(valueAt(status, '/id') ?? annotationOf(manifest, AsoAnnotation.RESOURCE_ID))
        .split('/')
        .at(-1) ?? '';
    fields.spec.azureName ||= isGuid(id) ? id : azureNameOf(estate.config, manifest as AzureManifest);
  }
  const { apiVersion, kind, ...rest } = fields;
  return { apiVersion, kind, metadata, ...rest };
}
