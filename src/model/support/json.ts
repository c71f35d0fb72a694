import { memoized } from './collections';

/** A JSON object whose shape has not been checked. */
export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that came from the user, which may be `constructor` or `__proto__`. */
export function own<T>(map: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Builds a JSON Pointer. Pointers join with `+`. */
export function pointer(...segments: (string | number)[]): string {
  return segments.map((segment) => `/${String(segment).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function segmentsOf(field: string): string[] {
  const segments = field.split('/').slice(1);
  return field.includes('~') ? segments.map((each) => each.replaceAll('~1', '/').replaceAll('~0', '~')) : segments;
}

/** The same pointer for every item of a list. */
export function withoutIndexes(field: string): string {
  return field.replace(/\/\d+(?=\/|$)/g, '/-');
}

/** The checks ask every object for the same few fields. */
const keysOf = memoized(segmentsOf);

export function valueAt(root: unknown, field: string): unknown {
  let value = root;
  for (const key of keysOf(field)) {
    if (typeof value !== 'object' || value === null) return undefined;
    value = own(value as JsonObject, key);
  }
  return value;
}

/** Whether the pointer `field` is `ancestor` or lies below it. */
export function isWithin(field: string, ancestor: string): boolean {
  return field === ancestor || field.startsWith(`${ancestor}/`);
}

/** Calls `visit` with every value below `root`. The path is reused between calls, so copy it to keep it. */
export function walk(
  root: unknown,
  visit: (value: unknown, path: readonly string[]) => void,
  path: string[] = [],
): void {
  if (typeof root !== 'object' || root === null) return;
  for (const key of Object.keys(root)) {
    const value = (root as JsonObject)[key];
    path.push(key);
    visit(value, path);
    walk(value, visit, path);
    path.pop();
  }
}

/** Equal for equal values, in whatever order their keys are written. */
export function sortedJson(json: unknown): string {
  return JSON.stringify(json ?? null, (_, value) =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}
