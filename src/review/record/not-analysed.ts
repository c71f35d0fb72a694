import { skippedBy } from '../../delivery/applied-alike';
import { Annotation } from '../../model/objects/annotations';
import { rootsOf } from '../../model/objects/delivery';
import type { Estate } from '../../model/objects/estate';
import { annotationOf, isChecked, keyOf, labelOf, Manifest } from '../../model/objects/manifest';
import { groupBy, unique } from '../../model/support/collections';
import { digestOf } from '../../model/support/digest';
import { counted, hasPlaceholder, listed, quote } from '../../model/support/text';
import { faultyObjects } from '../../platforms/faulty-objects';
import { bearsOnAccess, gapsOf } from '../../platforms/gaps';
import { grantsOutlastingExpiry } from '../expiry';

/** A line that changes whenever its content does. */
export function digestLine(what: string, ...content: unknown[]): string {
  return `${what}: ${digestOf(content)}`;
}

/** What is not analysed is known only by its name and text, so a new name is no refactor here. */
function nameOf(manifest: Manifest): string {
  const { document, namespace, destination } = manifest;
  return document.gap?.path ?? [labelOf(manifest), namespace, destination].filter(Boolean).join(' in ');
}

function lineOn(manifest: Manifest, clause: string, ...content: unknown[]): string {
  return digestLine(`${nameOf(manifest)} ${clause}`, keyOf(manifest), ...content);
}

/** A gap's reason can name a file and a line, which a refactor moves, so the line has its cause. */
function gapLines(estate: Estate): string[] {
  const lines = gapsOf(estate).map(({ manifest, key, cause, content }) =>
    digestLine(`${nameOf(manifest)} (${cause})`, key, content),
  );
  // A second copy may be applied somewhere else.
  return [...groupBy(lines, (line) => line)].map(([line, { length }]) =>
    length > 1 ? `${line}, ${length} times` : line,
  );
}

/** What decides whether an object takes effect, and for how long. */
function markLines(estate: Estate, objects: readonly Manifest[]): string[] {
  const lines = [...faultyObjects(estate)]
    .filter(([{ source }]) => source === 'input')
    .map(([manifest, { check }]) =>
      lineOn(manifest, `will not take effect as written (${check})`, manifest.document.json),
    );
  const outlasting = new Set(grantsOutlastingExpiry(estate).map(({ manifest }) => manifest));
  for (const manifest of objects) {
    const marks = skippedBy(estate, manifest);
    if (marks.length > 0) lines.push(lineOn(manifest, `may be skipped, because of ${listed(marks.map(quote))}`));
    // The line of a grant has the expiry of its binding.
    const isNoBinding = isChecked(manifest) && manifest.type?.category !== 'binding';
    const expiry = isNoBinding ? annotationOf(manifest, Annotation.EXPIRES) : undefined;
    if (expiry)
      lines.push(lineOn(manifest, `expires on ${expiry}${outlasting.has(manifest) ? ', and is kept after that' : ''}`));
  }
  return lines;
}

/**
 * Where nothing tells which cluster or namespace a folder is applied to, the same text may grant something else in another
 * folder. The folder then counts as part of the meaning. Folders that `publish` wrote, and `destinations`, do tell.
 */
function deliveryLines(estate: Estate, objects: readonly Manifest[]): string[] {
  const isInUnknownCluster = ({ document: { delivery } }: Manifest): boolean =>
    delivery?.form !== 'published' && (delivery?.cluster === undefined || hasPlaceholder(delivery.cluster));
  const given = estate.manifests.filter(({ source, origin }) => source === 'input' && !origin);
  const hasSeveralRoots = unique(given.flatMap(rootsOf)).length > 1;
  const placed = (hasSeveralRoots ? objects.filter(isInUnknownCluster) : []).flatMap((manifest) =>
    rootsOf(manifest).map((root) => ({ root, key: keyOf(manifest) })),
  );
  const byRoot = [...groupBy(placed, ({ root }) => root)].map(([root, own]) =>
    digestLine(
      `A folder with ${counted(own.length, 'access object')} is applied to a cluster that 'destinations' does not name`,
      root,
      own.map(({ key }) => key).sort(),
    ),
  );
  const withoutNamespace = objects.filter(
    (each) => isChecked(each) && each.type?.namespaced && each.namespace === undefined,
  );
  const byFolder = withoutNamespace.map((each) =>
    lineOn(each, 'takes its namespace from how its folder is applied', each.document.delivery?.folder),
  );
  return [...byRoot, ...byFolder];
}

/** A line for each thing whose effect on access is not known. `diff` calls a change of any of them not analysed. */
export function unanalysedLines(estate: Estate): string[] {
  const objects = estate.manifests.filter(
    (each) => each.source === 'input' && !each.origin && bearsOnAccess(estate, each),
  );
  return [...gapLines(estate), ...markLines(estate, objects), ...deliveryLines(estate, objects)];
}
