import type { Estate } from '../model/objects/estate';
import { fieldsRead } from '../model/objects/kind';
import { contentOf, isChecked, Manifest } from '../model/objects/manifest';
import { whyNotAdoptable } from '../platforms/azure/live/listed';
import { NAMESPACE, SERVICE_ACCOUNT } from '../platforms/kubernetes/kinds';
import { ownershipOf, resourceKeeping } from '../platforms/live-kinds';
import { USER } from '../platforms/rancher/kinds';
import { firstDifference } from './compare';

/** Rancher keeps tokens, and the passwords of its identity providers, in ordinary objects of these groups. */
const GROUP_WITH_SECRETS = /^(management|ext|cluster|project)\.cattle\.io$/;

const SECRETS = 'able to hold credentials';

function isExported({ body }: Manifest): boolean {
  return Boolean(body.metadata?.uid);
}

/** Whether an object has fields that may be secret, and that are therefore never written. */
export function hasUnreadSecrets(manifest: Manifest): boolean {
  const { type } = manifest;
  const { apiVersion, kind, ...content } = contentOf(manifest);
  return Boolean(type?.mayHoldSecrets && firstDifference(content, fieldsRead(type, content)));
}

function reasonForOtherKind(manifest: Manifest, isWholeExport: boolean): string | undefined {
  const { type, group } = manifest;
  if (isExported(manifest)) {
    const isPlain = type === NAMESPACE || type === SERVICE_ACCOUNT || (type?.hasChecks && type.category !== 'data');
    if (!isPlain) return 'exports of other kinds, which may hold credentials';
    return isWholeExport ? "part of a cluster's export, and no role, project or binding" : undefined;
  }
  if (!type) return GROUP_WITH_SECRETS.test(group) ? SECRETS : undefined;
  // A User is whole without its password. Any other object would lose its meaning.
  return type !== USER && hasUnreadSecrets(manifest) ? SECRETS : undefined;
}

function reasonFor(estate: Estate, manifest: Manifest, isWholeExport: boolean): string | undefined {
  const unadoptable = whyNotAdoptable(manifest);
  if (unadoptable) return unadoptable;
  if (!isChecked(manifest)) return reasonForOtherKind(manifest, isWholeExport);
  if (!manifest.isManaged) return 'built in';
  if (isExported(manifest)) {
    const ownership = ownershipOf(estate, manifest);
    if (ownership?.verdict === 'derived') return ownership.description;
    if (ownership?.verdict === 'leftover') return 'left over by Rancher';
    if (ownership) return `what looks like ${ownership.description}`;
    if (resourceKeeping(estate, manifest)) return 'made by a Crossplane resource';
  }
  return manifest.body.metadata?.deletionTimestamp ? 'being deleted' : undefined;
}

/**
 * The objects that do not belong in Git, each with the reason. Of an export, that is all that `init` would not adopt. A
 * manifest that someone wrote is kept, unless it may hold a credential.
 */
export function leftOutOf(estate: Estate, objects: readonly Manifest[]): Map<Manifest, string> {
  const isWholeExport = objects.some((each) => isExported(each) && ownershipOf(estate, each));
  const leftOut = new Map<Manifest, string>();
  for (const manifest of objects) {
    const reason = reasonFor(estate, manifest, isWholeExport);
    if (reason) leftOut.set(manifest, reason);
  }
  return leftOut;
}
