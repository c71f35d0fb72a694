import { groupBy, memoized } from '../../model/support/collections';
import { derived } from '../../model/objects/estate';
import { clusterName } from '../../platforms/rancher/places';
import { Names, wordsOf } from '../program';

const LONGEST_SLUG = 50;

/** A name for a file or a construct, such as `payments-devs`. It is empty for a name with no Latin letters or digits. */
export function slugOf(name: string): string {
  return wordsOf(name).join('-').slice(0, LONGEST_SLUG).replace(/-$/, '');
}

/** The name of each cluster's folder and files, by the cluster's ID. */
export const folderNamesOf = derived((estate) => {
  const names = new Names();
  names.claim('azure-listings');
  return memoized((cluster: string): string =>
    names.claim(slugOf(clusterName(estate, cluster)) || slugOf(cluster), '-'),
  );
});

/**
 * Gives each item the first of its candidate names that no other item has at that rank. Where all are shared, the last
 * gets a number.
 */
export function distinctNames<T>(items: readonly T[], candidatesOf: (item: T) => readonly string[]): Map<T, string> {
  const chosen = new Map<T, string>();
  const names = new Names();
  let undecided = items.map((item) => ({ item, candidates: candidatesOf(item) }));
  for (let rank = 0; undecided.length > 0; rank++) {
    const nameOf = ({ candidates }: (typeof undecided)[number]): string => candidates[rank];
    const next: typeof undecided = [];
    for (const sharing of groupBy(undecided, (each) => nameOf(each).toLowerCase()).values()) {
      for (const each of sharing) {
        if (sharing.length > 1 && rank < each.candidates.length - 1) next.push(each);
        else chosen.set(each.item, names.claim(nameOf(each), '-'));
      }
    }
    undecided = next;
  }
  return new Map(items.map((item) => [item, chosen.get(item) as string]));
}
