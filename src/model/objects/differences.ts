import { compareText, unique } from '../support/collections';
import { isJsonObject, own, pointer } from '../support/json';
import { couldBecome } from '../support/text';

/** A field in which a live object says something else than its manifest. An absent value is undefined. */
export interface Difference {
  /** A JSON Pointer. */
  readonly field: string;
  readonly wanted: unknown;
  readonly live: unknown;
}

/** Servers and controllers write these in place of an absent field, or drop them. */
function isUnset(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isJsonObject(value) ? Object.values(value).every(isUnset) : !value;
}

/** Equal for values that differ only in unset fields, and in the order or the repeats of list items. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${unique(value.map(canonical)).sort(compareText).join()}]`;
  if (!isJsonObject(value)) return JSON.stringify(String(value));
  const entries = Object.entries(value).filter(([, each]) => !isUnset(each));
  const texts = entries.map(([key, each]) => `${JSON.stringify(key)}:${canonical(each)}`);
  return `{${texts.sort(compareText).join()}}`;
}

/**
 * Every field in which two values differ. Lists are sets. A placeholder equals any text that it could become.
 * @param onlyWanted Ignores the fields that `wanted` does not set, for kinds whose defaults we do not know.
 */
export function differences(wanted: unknown, live: unknown, onlyWanted = false, field = ''): Difference[] {
  if (isUnset(wanted) && (isUnset(live) || (onlyWanted && wanted === undefined))) return [];
  if (isJsonObject(wanted ?? {}) && isJsonObject(live ?? {})) {
    const [one, other] = [wanted ?? {}, live ?? {}] as Record<string, unknown>[];
    return unique([...Object.keys(one), ...Object.keys(other)]).flatMap((key) =>
      differences(own(one, key), own(other, key), onlyWanted, field + pointer(key)),
    );
  }
  if (canonical(wanted) === canonical(live)) return [];
  if (typeof wanted === 'string' && typeof live === 'string' && couldBecome(wanted, live)) return [];
  if (!Array.isArray(wanted) || !Array.isArray(live)) return [{ field, wanted, live }];

  const matchesInOrder =
    wanted.length === live.length &&
    wanted.every((item, index) => differences(item, live[index], onlyWanted).length === 0);
  return matchesInOrder ? [] : [{ field, wanted, live }];
}

/** The items of a list that another list lacks. */
export function itemsNotIn(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  const known = new Set(others.map(canonical));
  return items.filter((item) => !known.has(canonical(item)));
}
