import { createHash } from 'node:crypto';
import type { Manifest } from '../../model/manifest';

const PLAIN = /^[a-z0-9]([a-z0-9.-]{0,118}[a-z0-9])?$/;
/** Device names on Windows, and names that a tool would take for something else. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|kustomization)(\.|$)|\.yaml$/;

/** Safe on every file system, and distinct for distinct text even where case is ignored: no plain name holds `_`. */
function segment(text: string): string {
  if (PLAIN.test(text) && !RESERVED.test(text)) return text;
  const slug = (text.match(/[a-zA-Z0-9]+/g) ?? ['x']).join('-').toLowerCase().slice(0, 60);
  return `${slug}_${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
}

/** `kind.group/[namespace/]name.yaml`. Published folders hold these paths, so they never change. */
export function objectPath({ kind, group, namespace, name }: Manifest): string {
  const type = [kind.toLowerCase(), group].filter(Boolean).join('.');
  return `${[type, ...(namespace === undefined ? [] : [namespace]), name].map(segment).join('/')}.yaml`;
}
