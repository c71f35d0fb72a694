import { isDeepStrictEqual } from 'node:util';
import { DeliveryComparison, skippedBy } from '../../delivery/applied-alike';
import type { Gap } from '../../model/access/gap';
import { Annotation } from '../../model/objects/annotations';
import type { Change } from '../../model/objects/change';
import { rootsOf, sharedRoots } from '../../model/objects/delivery';
import type { Estate } from '../../model/objects/estate';
import { endOf } from '../../model/objects/expiry';
import { isCheckedKind } from '../../model/objects/kind';
import { annotationOf, Document, isChecked, isKubernetesObject, Manifest, mention } from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { getOrAdd } from '../../model/support/collections';
import { abridged, quote } from '../../model/support/text';
import { keepMarkOf } from '../../platforms/common/pruning';
import { copiesOf } from '../../platforms/common/variants';
import { bearsOnAccess, gapsIn, isDeclaredInert } from '../../platforms/gaps';
import { changedGaps } from './changed-gaps';

/** The objects that differ between two estates, as far as comparing the access tables does not account for them. */
export interface ChangedObjects {
  readonly gaps: Gap[];
  /** Objects of other kinds in which nothing bears on access. */
  readonly others: Manifest[];
  /** The documents of the objects that are new, edited or applied in another way. */
  readonly newDocuments: Set<Document>;
  /** The old objects of our kinds that are edited or removed, each with why a tool may not apply that, if it may not. */
  readonly replaced: Map<Document, string | undefined>;
}

function inputObjects({ manifests }: Estate): Manifest[] {
  return manifests.filter(
    ({ source, origin, document }) => source === 'input' && !origin && isKubernetesObject(document),
  );
}

function isEqual(one: Manifest, other: Manifest): boolean {
  return isDeepStrictEqual(one.document.json, other.document.json);
}

function isDeliveredAlike({ document: one }: Manifest, { document: other }: Manifest): boolean {
  return isDeepStrictEqual(one.delivery, other.delivery);
}

/** An object that several overlays now agree on has a past in each. One that has moved has the past that is most like it. */
function pastsOf(manifest: Manifest, candidates: readonly Manifest[]): Manifest[] {
  const inSameRoots = candidates.filter((each) => sharedRoots(each, manifest).length > 0);
  const inSameFolder = inSameRoots.filter(
    ({ document }) => document.delivery?.folder === manifest.document.delivery?.folder,
  );
  if (inSameFolder.length > 0) return inSameFolder;
  const nearest = inSameRoots.length > 0 ? inSameRoots : candidates;
  return [nearest.find((each) => isEqual(each, manifest)) ?? nearest.at(-1) ?? []].flat();
}

/** Pairs each object with its past. Overlays and folders for several clusters hold copies, and each has a past of its own. */
function pairObjects({ before, after }: Change): { pairs: [Manifest | undefined, Manifest][]; removed: Manifest[] } {
  const earlier = inputObjects(before);
  const copies = new ManifestMap<Manifest[]>();
  for (const manifest of earlier) getOrAdd(copies, manifest, () => []).push(manifest);
  const paired = new Set<Manifest>();
  const changed = inputObjects(after).filter((manifest) => {
    const same = copies
      .get(manifest)
      ?.find((each) => !paired.has(each) && isEqual(each, manifest) && isDeliveredAlike(each, manifest));
    if (same) paired.add(same);
    return !same;
  });
  const unchanged = new Set(paired);
  const pairs = changed.flatMap((manifest): [Manifest | undefined, Manifest][] => {
    const candidates = (copies.get(manifest) ?? []).filter((each) => !unchanged.has(each));
    const pasts = pastsOf(manifest, candidates);
    for (const each of pasts) paired.add(each);
    return pasts.length > 0 ? pasts.map((previous) => [previous, manifest]) : [[undefined, manifest]];
  });
  return { pairs, removed: earlier.filter((each) => !paired.has(each)) };
}

export function changedObjects(change: Change, deliveries: DeliveryComparison): ChangedObjects {
  const { before, after } = change;
  const { pairs, removed } = pairObjects(change);
  const result: ChangedObjects = { gaps: [], others: [], newDocuments: new Set(), replaced: new Map() };

  for (const [previous, manifest] of pairs) {
    result.newDocuments.add(manifest.document);
    const isEdited = !previous || !isEqual(previous, manifest);
    const gaps = isEdited ? changedGaps(change, previous, manifest) : [];
    if (previous && gaps.length === 0)
      gaps.push(...outlastsItsPast(previous, manifest), ...movedObject(change, deliveries, previous, manifest));
    result.gaps.push(...gaps);
    if (!isEdited) continue;
    if (!isChecked(manifest) && gaps.length === 0) result.others.push(manifest);
    if (!isChecked(manifest) || !previous) continue;
    const [mark] = skippedBy(after, manifest);
    const why = mark && `${quote(mark)} tells a GitOps tool not to apply the edit of ${mention(manifest)}`;
    result.replaced.set(previous.document, why);
  }

  for (const manifest of removed) {
    const gaps = changedGaps(change, manifest, undefined);
    result.gaps.push(...gaps);
    if (!isChecked(manifest) && gaps.length === 0) result.others.push(manifest);
    if (!isChecked(manifest)) continue;
    // A check reports the bindings that are kept.
    const mark = manifest.type?.category === 'binding' ? undefined : keepMarkOf(before, manifest);
    const why = mark && `${quote(mark.key)} tells a GitOps tool not to prune ${mention(manifest)}`;
    result.replaced.set(manifest.document, why);
  }
  return result;
}

/** The table has the expiry of bindings only. */
function outlastsItsPast(was: Manifest, is: Manifest): Gap[] {
  const [earlier, later] = [was, is].map((each) => endOf(annotationOf(each, Annotation.EXPIRES)));
  const isLater = isChecked(is) && is.type?.category !== 'binding' && later > earlier;
  return isLater ? [{ cause: 'latent', text: `${mention(is)} changed, and now expires later, or never` }] : [];
}

function movedObject({ before, after }: Change, deliveries: DeliveryComparison, was: Manifest, is: Manifest): Gap[] {
  // Its other roots have pasts of their own.
  const roots = rootsOf(is).filter(
    (root) => !copiesOf(before, was).some((each) => each !== was && rootsOf(each).includes(root)),
  );
  if (deliveries.isAppliedAlike({ manifest: was }, { manifest: is, roots }) || !bearsOnAccess(after, is)) return [];
  const gaps = gapsIn(after)(is);
  if (!isChecked(is) && gaps.length > 0 && gaps.every((gap) => isDeclaredInert(gap, [before.config, after.config])))
    return [];
  const added = roots.filter((root) => root !== '' && !rootsOf(was).includes(root));
  const where = added.length > 0 ? ` (it is new in ${abridged(added)})` : '';
  const text = `${mention(is)} is no longer applied in the same way${where}, so it may reach another cluster or namespace, or take effect only now`;
  return [{ cause: 'delivery', text, inertEntry: gaps.at(0)?.inertEntry }];
}

/** Objects that enter Git and that an export holds too. The export may be older than their removal. */
export function adoptedObjects({ before, after }: Change): Manifest[] {
  const exported = ManifestMap.of(
    before.manifests.filter(({ type, source, origin }) => isCheckedKind(type) && source === 'existing' && !origin),
  );
  return inputObjects(after).filter((manifest) => exported.get(manifest));
}
