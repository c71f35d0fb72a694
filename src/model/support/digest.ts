import { createHash } from 'node:crypto';
import { compareText } from './collections';
import { isJsonObject } from './json';

/** Equal for equal JSON, in whatever order its keys are written. */
export function digestOf(content: unknown): string {
  const text = JSON.stringify(content ?? null, (_, value) =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}
