import type { Estate } from '../model/objects/estate';
import { isJsonObject, JsonObject, valueAt } from '../model/support/json';
import { annotationOf, isMalformed, Manifest } from '../model/objects/manifest';
import { isGuid } from '../model/objects/names';
import { AZURE_KINDS, AzureManifest } from '../platforms/azure/kinds';
import { whyNotAdoptable } from '../platforms/azure/live/listed';
import { AsoAnnotation, azureNameOf } from '../platforms/azure/objects/operator';
import { isAddedByServer } from '../platforms/common/added-metadata';
import { BINDING_KINDS, GENERATED_BY_LABEL, PROJECT } from '../platforms/rancher/kinds';

/** Why an object does not belong in Git, if it does not. */
export function reasonToLeaveOut(manifest: Manifest): string | undefined {
  const { metadata } = manifest.body;
  const unadoptable = whyNotAdoptable(manifest);
  if (unadoptable) return unadoptable;
  if (!manifest.isManaged) return 'built in';
  if (metadata?.uid && metadata.labels?.[GENERATED_BY_LABEL]) return 'made by Rancher for a global binding';
  return metadata?.deletionTimestamp ? 'being deleted' : undefined;
}

/** An object as it belongs in Git: without what a server added, and with its Azure GUID stated. */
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
    const kept = entries.filter((entry) => !isAddedByServer(String(keyOf(entry))));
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
