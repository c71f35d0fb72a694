import { createHash } from 'node:crypto';
import type { Alias } from '@pulumi/pulumi';
import { LOCAL_CLUSTER } from '../model/objects/annotations';
import type { Manifest } from '../model/objects/manifest';
import { identityInCluster } from './references';
import { TracedObject, usesSecretInput } from './traced-object';

/** How the Kubernetes provider names a kind (pulumi-kubernetes, provider.go, gvkFromURN). */
export function resourceTypeOf({ group, kind }: Manifest, version: string): string {
  return `kubernetes:${group || 'core'}/${version}:${kind}`;
}

/**
 * Pulumi deletes the object of a resource whose name is gone. So the name holds no construct path, and no input's
 * value: a preview may not know that, and it may be secret. Users' stacks hold these names, so this never changes.
 */
export function resourceNameOf(component: string, object: TracedObject): string {
  if (object.outline) return nameFrom(component, object.outline);
  const name = nameFrom(component, object.manifest);
  return usesSecretInput(object)
    ? `${component}-${createHash('sha256').update(name).digest('hex').slice(0, 16)}`
    : name;
}

/** What the same object was called before a literal value became an input, or under another API version. */
export function aliasesOf(component: string, object: TracedObject): Alias[] {
  const { manifest } = object;
  const current = resourceNameOf(component, object);
  const names = new Set(usesSecretInput(object) ? [current] : [current, nameFrom(component, manifest)]);
  const aliases: Alias[] = [];
  for (const version of manifest.type?.versions.length ? manifest.type.versions : [manifest.version]) {
    for (const name of names) {
      if (name !== current || version !== manifest.version)
        aliases.push({ name, type: resourceTypeOf(manifest, version) });
    }
  }
  return aliases;
}

function nameFrom(component: string, manifest: Manifest): string {
  const { destination, namespace, name } = identityInCluster(manifest);
  const cluster = destination === LOCAL_CLUSTER ? '' : `${destination}:`;
  // Two colons separate the parts of a URN.
  return `${component}-${cluster}${namespace ? `${namespace}/` : ''}${name}`.replaceAll('::', ':%3A');
}
