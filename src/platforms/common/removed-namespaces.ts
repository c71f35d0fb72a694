import type { Change, ChangeCheck } from '../../model/objects/change';
import { groupBy } from '../../model/support/collections';
import { keyOf, Manifest, mention } from '../../model/objects/manifest';
import { NAMESPACE } from '../kubernetes/kinds';
import { keepMarkOf } from './pruning';

export function removedNamespaces({ before, after }: Change): Manifest[] {
  const remaining = new Set(after.all(NAMESPACE).map(keyOf));
  return before.managed(NAMESPACE).filter((each) => !remaining.has(keyOf(each)));
}

export const NAMESPACE_PRUNED: ChangeCheck = {
  id: 'namespace-pruned',
  effect: 'risk',
  summary: 'Pruning a Namespace deletes everything in it.',
  remedy: 'Make sure that this is meant. To stop managing a namespace, switch pruning off for it first.',
  compare(change, report) {
    for (const namespace of removedNamespaces(change))
      report(namespace, '', 'pruning it deletes everything in it, workloads and volume claims included');
  },
};

export const REMOVED_NAMESPACE_IN_USE: ChangeCheck = {
  id: 'removed-namespace-in-use',
  effect: 'refused',
  summary:
    'A Namespace was removed while objects in it remain. They are deleted with it, and refused at the next sync.',
  remedy: 'Remove those objects too, or switch pruning off for the namespace first.',
  compare(change, report) {
    // An export lists namespaces that were never in Git, and those are not pruned.
    const removed = removedNamespaces(change).filter(
      (each) => !each.body.metadata?.uid && !keepMarkOf(change.before, each),
    );
    if (removed.length === 0) return;
    const contents = groupBy(
      change.after.manifests.filter(({ isManaged, origin }) => isManaged && !origin),
      ({ destination, namespace }) => `${destination}/${namespace}`,
    );
    for (const namespace of removed) {
      const [object] = contents.get(`${namespace.destination}/${namespace.name}`) ?? [];
      if (!object) continue;
      report(namespace, '', `it is removed, but ${mention(object)} is in it and could not sync again; remove that too`);
    }
  },
};
