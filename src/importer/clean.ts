import type { Estate } from '../model/objects/estate';
import { isJsonObject, JsonObject, valueAt } from '../model/support/json';
import { annotationOf, isMalformed, Manifest } from '../model/objects/manifest';
import { fieldsRead } from '../model/objects/kind';
import { isGuid } from '../model/objects/names';
import { AZURE_KINDS, AzureManifest } from '../platforms/azure/kinds';
import { credentialOfListed } from '../platforms/azure/live/listed-credentials';
import { AsoAnnotation, azureNameOf } from '../platforms/azure/objects/operator';
import { isAddedByServer } from '../platforms/common/added-metadata';
import { MANAGED_KINDS } from '../platforms/crossplane/kinds';
import { BINDING_KINDS, PROJECT } from '../platforms/rancher/kinds';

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
  const credential = credentialOfListed(estate, manifest);
  const metadata = {
    ...(name ? { name } : { generateName }),
    namespace: manifest.namespace && namespace,
    labels: ownMap(labels),
    annotations: ownMap(
      credential ? { ...(annotations as object), [AsoAnnotation.CREDENTIAL_FROM]: credential } : annotations,
    ),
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
  // Crossplane writes the ID that a reference resolves to beside it, and does so again if it is left out.
  const parameters = manifest.body.metadata?.uid && isOfKind(MANAGED_KINDS) && valueAt(fields, '/spec/forProvider');
  if (isJsonObject(parameters))
    for (const key of ['roleTemplateId', 'globalRoleId'])
      if (parameters[`${key}Ref`] && !parameters[`${key}Selector`]) delete parameters[key];
  const { apiVersion, kind, ...rest } = fields;
  return { apiVersion, kind, metadata, ...(manifest.type?.mayHoldSecrets ? fieldsRead(manifest.type, rest) : rest) };
}
