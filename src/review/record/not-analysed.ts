import { createHash } from 'node:crypto';
import type { Estate } from '../../model/objects/estate';
import { labelOf, Manifest } from '../../model/objects/manifest';
import { compareText } from '../../model/support/collections';
import { isJsonObject } from '../../model/support/json';
import { faultyObjects } from '../../platforms/faulty-objects';

/** Equal for equal JSON, in whatever order its keys are written. */
function digestOf({ document }: Manifest): string {
  const text = JSON.stringify(document.json, (_, value) =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value,
  );
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** A line for each thing whose effect on access is not known. Its digest changes whenever the thing does. */
export function unanalysedLines(estate: Estate): string[] {
  return [...faultyObjects(estate)].map(
    ([manifest, { check }]) => `${labelOf(manifest)} will not take effect as written (${check}): ${digestOf(manifest)}`,
  );
}
