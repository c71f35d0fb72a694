import { getOrAdd } from '../support/collections';
import type { ObjectId } from './manifest';

interface Entry<T> {
  readonly id: ObjectId;
  value: T;
}

const newMap = <T>(): Map<string, T> => new Map();

/** A map from objects, told apart as by `keyOf`. It builds no key, which makes it much faster on a whole estate. */
export class ManifestMap<T> {
  private readonly byDestination = new Map<string, Map<string, Map<string, Entry<T>[]>>>();

  /** Each object under its own identity. Of two with the same, the last is kept. */
  static of<T extends ObjectId>(objects: Iterable<T>): ManifestMap<T> {
    const map = new ManifestMap<T>();
    for (const object of objects) map.set(object, object);
    return map;
  }

  get(id: ObjectId): T | undefined {
    const sameName = this.byDestination
      .get(id.destination)
      ?.get(id.namespace ?? '')
      ?.get(id.name);
    return sameName && entryFor(id, sameName)?.value;
  }

  set(id: ObjectId, value: T): void {
    const byNamespace = getOrAdd(this.byDestination, id.destination, newMap<Map<string, Entry<T>[]>>);
    const byName = getOrAdd(byNamespace, id.namespace ?? '', newMap<Entry<T>[]>);
    const sameName = byName.get(id.name);
    const entry = sameName && entryFor(id, sameName);
    if (entry) entry.value = value;
    else if (sameName) sameName.push({ id, value });
    else byName.set(id.name, [{ id, value }]);
  }
}

function entryFor<T>({ group, kind }: ObjectId, sameName: readonly Entry<T>[]): Entry<T> | undefined {
  return sameName.find(({ id }) => id.kind === kind && id.group === group);
}
