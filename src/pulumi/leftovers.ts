import * as pulumi from '@pulumi/pulumi';
import { fieldsLeftOut, quotaRemovalCommand } from '../delivery/server-side-apply';
import type { Estate } from '../model/objects/estate';
import { labelOf, Manifest } from '../model/objects/manifest';
import { JsonObject, segmentsOf, valueAt } from '../model/support/json';
import { quote } from '../model/support/text';
import { CLUSTER_ROLE } from '../platforms/kubernetes/kinds';
import { GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from '../platforms/rancher/kinds';

// A program does not know its earlier version. But a resource's outputs are the live object, or in a preview the result
// of a dry run, so they show what server-side apply leaves behind.

/** The fields of the live object to ask for. Those that are always written as empty cannot be left behind. */
export function watchedFieldsOf({ type }: Manifest): string[] {
  if (type === ROLE_TEMPLATE) return ['externalRules'];
  if (type === GLOBAL_ROLE)
    return ['namespacedRules', 'inheritedNamespacedRules', 'inheritedFleetWorkspacePermissions'];
  if (type === CLUSTER_ROLE) return ['aggregationRule'];
  return type === PROJECT ? ['metadata', 'spec'] : [];
}

/** Pulumi is told to leave these alone. Its attempt to remove them would fail with no word of what to do. */
export function unremovableFieldsOf({ type, body }: Manifest): string[] {
  const hasNoQuota = type === PROJECT && !valueAt(body, '/spec/resourceQuota');
  return hasNoQuota ? ['/spec/resourceQuota', '/spec/namespaceDefaultResourceQuota'] : [];
}

/** A quota that was set in Rancher is not the program's to remove. */
function hasPulumisQuota(live: JsonObject): boolean {
  const managers = [valueAt(live, '/metadata/managedFields') ?? []].flat();
  return managers.some(
    (each) =>
      String(valueAt(each, '/manager')).startsWith('pulumi') && valueAt(each, '/fieldsV1/f:spec/f:resourceQuota'),
  );
}

function leftoversIn(estate: Estate, manifest: Manifest, live: JsonObject): string[] {
  if (manifest.type === PROJECT) {
    if (unremovableFieldsOf(manifest).length === 0 || !hasPulumisQuota(live)) return [];
    return [
      `server-side apply cannot remove the quota of ${labelOf(manifest)}, since Rancher keeps usedLimit there. Run: ${quotaRemovalCommand(manifest)}`,
    ];
  }
  return fieldsLeftOut(estate, { ...manifest, body: live }, manifest.document.json).map(
    (field) =>
      `${labelOf(manifest)} keeps ${quote(segmentsOf(field).join('.'))} in the cluster, with the access that it gives, since another manager owns that field. Remove it there, or add it to the program`,
  );
}

/** Fails the preview or the update if the live object keeps something that the program does not have. */
export function refuseLeftovers(
  estate: Estate,
  manifest: Manifest,
  resource: pulumi.Resource,
  redact: (text: string) => string,
): void {
  const watched = watchedFieldsOf(manifest);
  // In a preview, a field that the object lacks is unknown, and so is all that is read with it.
  for (const fields of manifest.type === PROJECT ? [watched] : watched.map((field) => [field])) {
    const outputs = Object.fromEntries(fields.map((field) => [field, Reflect.get(resource, field)]));
    pulumi.output(outputs).apply(async (live) => {
      for (const text of leftoversIn(estate, manifest, live))
        await pulumi.log.error(redact(`${text}. Then run \`pulumi refresh\`, and update again`), resource);
    });
  }
}
