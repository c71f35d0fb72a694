import { derived, Estate } from '../../../model/objects/estate';
import type { Kind } from '../../../model/objects/kind';

const exportedKinds = derived((estate) => {
  const live = estate.manifests.filter(
    ({ source, body, origin }) => !origin && (source === 'existing' || body.metadata?.uid),
  );
  return new Set(live.filter(({ document }) => !document.isAssumed).map(({ type }) => type));
});

/** Whether the estate holds an export of a kind. Only then does the absence of one such object show anything. */
export function isExported(estate: Estate, type: Kind): boolean {
  return exportedKinds(estate).has(type);
}
