import type { Manifest } from '../../model/objects/manifest';
import { valueAt } from '../../model/support/json';

/** Whether a pod, a pipeline step or a script in a ConfigMap runs a program with such arguments. */
export function runsCommand({ kind, body }: Manifest, program: RegExp, args: RegExp): boolean {
  // The schemas of CRDs quote commands in their descriptions.
  if (kind === 'CustomResourceDefinition') return false;
  // In JSON, an escaped line break would join the word that follows it.
  const text = JSON.stringify(valueAt(body, kind === 'ConfigMap' ? '/data' : '/spec') ?? '').replace(/\\[nt]/g, ' ');
  return program.test(text) && args.test(text);
}
