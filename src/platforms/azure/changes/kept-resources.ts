import type { Change, ChangeCheck } from '../../../model/objects/change';
import type { Estate } from '../../../model/objects/estate';
import type { Manifest } from '../../../model/objects/manifest';
import { quote } from '../../../model/support/text';
import { aksRows } from '../access/aks-rows';
import { azureRows } from '../access/rows';
import { Scope, scopeContains } from '../arm/scopes';
import { ROLE_ASSIGNMENT } from '../kinds';
import { assignmentsOf } from '../objects/assignments';
import { credentialsOf, trustOf } from '../objects/federation';
import { reconcilePolicyOf } from '../objects/operator';
import { ownerScopeOf, scopeOfObject } from '../objects/references';
import { CREDENTIAL, RESOURCE_KINDS, resourceObjectsIn } from '../resource-kinds';

/** For each object, keys that another has too if it stands for the same thing in Azure. */
function keysByObject(estate: Estate): Map<Manifest, string[]> {
  const keys = new Map<Manifest, string[]>(
    resourceObjectsIn(estate).map((each) => [each, [scopeOfObject(estate, each).key]]),
  );
  for (const each of credentialsOf(estate)) keys.get(each.manifest)?.push(`${trustOf(each)} ${each.issuer?.value}`);
  for (const { manifest, grantKey, azureName } of assignmentsOf(estate))
    keys.set(
      manifest,
      [grantKey, azureName].filter((key) => key !== undefined),
    );
  return keys;
}

/** The removed objects that give access, and that ASO leaves in Azure. */
function keptInAzure({ before, after }: Change, removed: readonly Manifest[]): Manifest[] {
  const isDeleted = (manifest: Manifest): boolean => reconcilePolicyOf(before, manifest) === 'manage';
  if (removed.every(isDeleted)) return [];
  const granting = new Set([...azureRows(before), ...aksRows(before)].map(({ binding }) => binding));
  const keys = keysByObject(before);
  const remaining = new Set([...keysByObject(after).values()].flat());
  // Azure deletes all that lies in a resource with it.
  const deleted: Scope[] = removed
    .filter((each) => each.type !== ROLE_ASSIGNMENT && isDeleted(each))
    .map((each) => scopeOfObject(before, each));
  return removed.filter((manifest) => {
    if (isDeleted(manifest) || !(manifest.type === CREDENTIAL || granting.has(manifest))) return false;
    if (keys.get(manifest)?.some((key) => remaining.has(key))) return false;
    const owner = ownerScopeOf(before, manifest);
    return !owner || deleted.every((scope) => scopeContains(before.config, scope, owner) !== 'yes');
  });
}

export const REMOVAL_KEEPS_GRANT: ChangeCheck = {
  id: 'azure-removal-keeps-grant',
  effect: 'ineffective',
  severity: 'error',
  summary:
    'An assignment, a credential or another object that grants is removed under `skip` or `detach-on-delete`, so it stays in Azure.',
  remedy: 'To revoke it, first sync it with `manage`. To hand it over, move its manifest to an `existing` folder.',
  keeps: () => true,
  compare(change, report) {
    for (const manifest of keptInAzure(change, change.removed<unknown>(ROLE_ASSIGNMENT, ...RESOURCE_KINDS))) {
      const fault = `under ${quote(reconcilePolicyOf(change.before, manifest))}, removing it leaves`;
      const handOver = "list it under 'existing'";
      // Nobody should be told to delete a vault or a cluster, and to hand one over is a common change.
      if (manifest.type?.category === 'place') {
        const advice = `to revoke that, first remove it from the object and sync; otherwise ${handOver}`;
        report(
          manifest,
          '/metadata/annotations',
          `${fault} it in Azure with the access that it gives; ${advice}`,
          'warning',
        );
        continue;
      }
      const what =
        manifest.type === CREDENTIAL ? 'it in Azure, so its subject can still sign in' : 'the grant in Azure';
      report(
        manifest,
        '/metadata/annotations',
        `${fault} ${what}; first sync it with 'manage', or ${handOver} if it is meant to stay`,
      );
    }
  },
};
