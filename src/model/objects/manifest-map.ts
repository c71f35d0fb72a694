import { keyOf, ObjectId } from './manifest';

/** A map from objects, told apart as by `keyOf`. It builds that key only where two share a name, since doing so is slow. */
export class ManifestMap<T> {
  private readonly firstByName = new Map<string, { readonly id: ObjectId; value: T }>();
  private readonly othersByKey = new Map<string, T>();

  /** Each object under its own identity. Of two with the same, the last is kept. */
  static of<T extends ObjectId>(objects: Iterable<T>): ManifestMap<T> {
    const map = new ManifestMap<T>();
    for (const object of objects) map.set(object, object);
    return map;
  }

  get(id: ObjectId): T | undefined {
    const first = this.firstByName.get(id.name);
    if (!first) return undefined;
    return isSameApartFromName(first.id, id) ? first.value : this.othersByKey.get(keyOf(id));
  }

  set(id: ObjectId, value: T): void {
    const first = this.firstByName.get(id.name);
    if (!first) this.firstByName.set(id.name, { id, value });
    else if (isSameApartFromName(first.id, id)) first.value = value;
    else this.othersByKey.set(keyOf(id), value);
  }
}

function isSameApartFromName(one: ObjectId, other: ObjectId): boolean {
  return (
    one.kind === other.kind &&
    one.group === other.group &&
    one.destination === other.destination &&
    (one.namespace ?? '') === (other.namespace ?? '')
  );
}
