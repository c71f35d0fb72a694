import type { Manifest } from '../model/objects/manifest';
import { BINDING_KINDS } from '../platforms/rancher/kinds';

export function isRancherBinding({ type }: Manifest): boolean {
  return BINDING_KINDS.some((kind) => kind === type);
}

/** The fields whose edit makes Pulumi replace the object. No edit of metadata, or of a role's flags, is worth a deletion. */
export function fixedFieldsOf({ type }: Manifest): readonly string[] {
  return Object.keys(type?.frozen ?? {}).filter((field) => !field.startsWith('/metadata/') && field !== '/builtin');
}
