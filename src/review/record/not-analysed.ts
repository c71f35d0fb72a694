import { digestOf } from '../../model/support/digest';
import type { Estate } from '../../model/objects/estate';
import { labelOf, Manifest } from '../../model/objects/manifest';
import { faultyObjects } from '../../platforms/faulty-objects';
import { gapsOf } from '../../platforms/gaps';

/** A line for each thing whose effect on access is not known. Its digest changes whenever the thing does. */
export function unanalysedLines(estate: Estate): string[] {
  const faults = [...faultyObjects(estate)].map(
    ([manifest, { check }]) =>
      `${nameOf(manifest)} will not take effect as written (${check}): ${digestOf(manifest.document.json)}`,
  );
  // A reason can name a file and a line, which a refactor moves.
  const gaps = gapsOf(estate).map(
    ({ manifest, cause, content }) => `${nameOf(manifest)} (${cause}): ${digestOf(content)}`,
  );
  return [...faults, ...gaps];
}

function nameOf(manifest: Manifest): string {
  const { document, namespace, destination } = manifest;
  return document.gap?.path ?? [labelOf(manifest), namespace, destination].filter(Boolean).join(' in ');
}
