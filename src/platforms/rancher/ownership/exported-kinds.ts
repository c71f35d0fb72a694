import { derived, Estate } from '../../../model/objects/estate';
import type { Kind } from '../../../model/objects/kind';

const exportedKinds = derived(
  (estate) => new Set(estate.manifests.filter(({ body }) => body.metadata?.uid).map(({ type }) => type)),
);

/** Whether the estate holds an export of a kind. Only then does the absence of one such object show anything. */
export function isExported(estate: Estate, type: Kind): boolean {
  return exportedKinds(estate).has(type);
}
