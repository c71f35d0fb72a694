import { createHash } from 'node:crypto';
import { sortedJson } from './json';

/** Equal for equal JSON, in whatever order its keys are written. */
export function digestOf(content: unknown): string {
  return createHash('sha256').update(sortedJson(content)).digest('hex').slice(0, 32);
}
