import type { ChangeCheck } from '../../../model/objects/change';
import { groupBy } from '../../../model/support/collections';
import { mention } from '../../../model/objects/manifest';
import { abridged, quote } from '../../../model/support/text';
import { assignmentsOf } from '../objects/assignments';
import { ownedObjects } from '../checks/owners';
import { credentialsOf, trustOf } from '../objects/federation';
import { objectNamed } from '../objects/references';

/** Changes in the objects around assignments. */
export const NEIGHBOUR_CHANGE_CHECKS: readonly ChangeCheck[] = [
  {
    id: 'azure-owner-removed',
    effect: 'ineffective',
    summary: 'An owner is removed while an assignment, a role or a credential still names it.',
    remedy: 'Remove those too, or keep the owner.',
    compare({ before, after }, report) {
      for (const { manifest, owner } of ownedObjects(after)) {
        const removed = !objectNamed(after, manifest, owner) && objectNamed(before, manifest, owner);
        if (!removed || !removed.isManaged) continue;
        const fault = `its owner ${mention(removed)} is removed, which deletes this object too`;
        report(manifest, '/spec/owner', `${fault}; remove both, or keep the owner`);
      }
    },
  },
  {
    id: 'risk-azure-new-federation',
    effect: 'risk',
    severity: 'note',
    summary: "A new or changed federated credential gives its subject all of an identity's roles.",
    remedy: 'Check that whoever controls the subject may have those roles.',
    compare({ before, after }, report) {
      const trusted = new Set(credentialsOf(before).map(trustOf));
      const byPrincipal = groupBy(assignmentsOf(after), ({ principal }) => principal.key);
      for (const credential of credentialsOf(after)) {
        const { manifest, identity, principalKey = '', subject = 'its subject' } = credential;
        const assignments = byPrincipal.get(principalKey) ?? [];
        if (!identity || assignments.length === 0 || trusted.has(trustOf(credential))) continue;
        const roles = assignments.map(({ role, scope }) => `${quote(role.name)} at ${scope.text}`);
        report(
          manifest,
          '/spec/subject',
          `${subject} can now act as the managed identity ${identity.name}, which has ${abridged(roles)}`,
        );
      }
    },
  },
];
