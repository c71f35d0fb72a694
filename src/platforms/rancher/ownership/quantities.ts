import { Difference, differences } from '../../../model/objects/differences';
import { isJsonObject } from '../../../model/support/json';
import { parseQuantity } from '../quantity';

/** The limits of a project, their annotations on a namespace, and those of a ResourceQuota or a LimitRange. */
const QUANTITY_FIELD = /^\/spec\/(hard|limits)\b|(\/|~1)(resourceQuota|(namespace|container)DefaultResource\w+)\b/;

function parsedIfJson(text: string): unknown {
  try {
    return text.startsWith('{') ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function byValue(given: unknown): unknown {
  const value = typeof given === 'string' ? parsedIfJson(given) : given;
  if (Array.isArray(value)) return value.map(byValue);
  if (isJsonObject(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, byValue(each)]));
  return parseQuantity(String(value))?.toString() ?? value;
}

/** Whether two limits differ only in how their quantities are written, as `1000m` and `1` do. */
export function isSameQuantity({ field, wanted, live }: Difference): boolean {
  if (!QUANTITY_FIELD.test(field)) return false;
  // The API server fills defaults into the list of a LimitRange.
  return differences(byValue(wanted), byValue(live), Array.isArray(wanted)).length === 0;
}
