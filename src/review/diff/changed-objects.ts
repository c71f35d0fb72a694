import { isDeepStrictEqual } from 'node:util';
import { Annotation } from '../../model/objects/annotations';
import { Change } from '../../model/objects/change';
import { getOrAdd, once } from '../../model/support/collections';
import { Estate } from '../../model/objects/estate';
import { endOf } from '../../model/objects/expiry';
import { isCheckedKind, Stage } from '../../model/objects/kind';
import {
  annotationOf,
  contentOf,
  Document,
  isChecked,
  isKubernetesObject,
  isMalformed,
  Manifest,
  mention,
} from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { hasPlaceholder, quote } from '../../model/support/text';
import { keepMarkOf } from '../../platforms/common/pruning';
import { whyAdoptionIsNotAnalysed, whyAnnotationsAreNotAnalysed } from '../../platforms/steering-metadata';
import { bearsOnAccess, whyNotAnalysed, whyRemovalIsNotAnalysed } from '../../platforms/unanalysed-objects';
import { Deliveries, isAppliedAlike, Rewrite } from './deliveries';
import { contentOnlyNarrows, onlyNarrows } from './narrowing';
import { UsedObjects } from './used-objects';

/** The objects that differ between two estates, as far as comparing the access tables does not account for them. */
export interface ChangedObjects {
  /** A sentence for each object that may bear on access and is not analysed. */
  readonly notAnalysed: string[];
  /** Objects of other kinds in which nothing bears on access. */
  readonly others: Manifest[];
  /** The documents of the objects that are new, edited or in another file. */
  readonly newDocuments: ReadonlySet<Document>;
  /** The old objects of our kinds that are edited or removed, each with why a tool may not apply that, if it may not. */
  readonly replaced: ReadonlyMap<Document, string | undefined>;
}

const PROSE = ['description', 'displayName'];

function inputObjects({ manifests }: Estate): Manifest[] {
  return manifests.filter(
    ({ source, origin, document }) => source === 'input' && !origin && isKubernetesObject(document),
  );
}

/** The parts of one of our objects that decide what it grants, and which object it is. */
function decisiveParts(manifest: Manifest): string {
  const { name, namespace, destination } = manifest;
  return JSON.stringify([name, namespace, destination, contentOf(manifest)], (key, value) =>
    PROSE.includes(key) ? undefined : value,
  );
}

/** An object that cannot be read gives the same unknown on both sides, so only its text shows that it changed. */
function whyUnread(manifest: Manifest, before: Manifest | undefined): string | undefined {
  if (before && endOf(expiryOf(manifest)) > endOf(expiryOf(before)) && manifest.type?.stage !== Stage.BINDINGS)
    return 'now expires later, or never';
  const parts = decisiveParts(manifest);
  if (before && decisiveParts(before) === parts) return undefined;
  if (hasPlaceholder(parts) && !(before && onlyNarrows(before, manifest))) return 'holds a placeholder';
  return isMalformed(manifest) ? 'is malformed' : undefined;
}

function expiryOf(manifest: Manifest): string | undefined {
  return annotationOf(manifest, Annotation.EXPIRES);
}

const REWRITE_WORDS: Readonly<Record<Rewrite['part'], string>> = {
  patches: 'patches access objects of its kind',
  namespace: 'gives it another namespace',
  name: 'gives it another name',
  metadata: 'gives it labels or annotations that bear on access',
};

function whyRewritten(manifest: Manifest, before: Manifest | undefined, deliveries: Deliveries): string | undefined {
  // A patch can name a rule or a subject by its position, so dropping one can make it hit another.
  const isNarrowed = before !== undefined && contentOnlyNarrows(before, manifest);
  const rewrite = deliveries
    .of(manifest)
    .flatMap(({ rewrites }) => rewrites)
    .find(({ part }) => part === 'patches' || !isNarrowed);
  return rewrite && `${rewrite.file} ${REWRITE_WORDS[rewrite.part]}; compare the output of \`kustomize build\``;
}

/** Giving a Namespace another name matters only if it joins a project. */
function whyNamespaceIsRewritten(namespace: Manifest, deliveries: Deliveries): string | undefined {
  const isOnlyRenamed = deliveries
    .of(namespace)
    .every(({ rewrites }) => rewrites.every(({ part }) => part === 'namespace'));
  return isOnlyRenamed && !bearsOnAccess(namespace) ? undefined : whyRewritten(namespace, undefined, deliveries);
}

/** The copies of each object: to look up, and as a list. */
function byIdentity(objects: readonly Manifest[]): [ManifestMap<Manifest[]>, Manifest[][]] {
  const copies = new ManifestMap<Manifest[]>();
  const all: Manifest[][] = [];
  for (const manifest of objects) {
    const own = getOrAdd(copies, manifest, () => []);
    if (own.length === 0) all.push(own);
    own.push(manifest);
  }
  return [copies, all];
}

export function changedObjects({ before, after }: Change, oldSide: Deliveries, newSide: Deliveries): ChangedObjects {
  const current = inputObjects(after);
  const [old, allVersions] = byIdentity(inputObjects(before));
  const currentCopies = once(() => byIdentity(current)[0]);
  const used = new UsedObjects(current, newSide);
  const staying = new Set<readonly Manifest[]>();
  const notAnalysed: string[] = [];
  const others: Manifest[] = [];
  const newDocuments = new Set<Document>();
  const replaced = new Map<Document, string | undefined>();

  const whyEdited = (manifest: Manifest, previous: Manifest | undefined, copies: number): string | undefined => {
    if (!isChecked(manifest)) {
      const why = whyNotAnalysed(manifest, previous) ?? used.whyItMatters(manifest, previous);
      return why ?? (manifest.kind === 'Namespace' ? whyNamespaceIsRewritten(manifest, newSide) : undefined);
    }
    if (copies > 1 && manifest.name !== '' && previous && !onlyNarrows(previous, manifest))
      return 'only one of its copies is compared; review each folder by itself';
    return (
      whyUnread(manifest, previous) ??
      whyAnnotationsAreNotAnalysed(manifest, previous) ??
      whyAdoptionIsNotAnalysed(after, manifest) ??
      whyRewritten(manifest, previous, newSide)
    );
  };

  for (const manifest of current) {
    const earlier = old.get(manifest) ?? [];
    staying.add(earlier);
    const key = newSide.files.keyOf(manifest.document);
    const isInSameFile = ({ document }: Manifest): boolean => oldSide.files.keyOf(document) === key;
    const isEqual = ({ document }: Manifest): boolean => isDeepStrictEqual(document.json, manifest.document.json);
    if (earlier.some((each) => isInSameFile(each) && isEqual(each))) continue;
    newDocuments.add(manifest.document);

    // Folders for several clusters hold copies of one object, and each copy has a past of its own.
    const copies = currentCopies().get(manifest) ?? [];
    const hasLeftItsFile = ({ document }: Manifest): boolean =>
      copies.every((copy) => newSide.files.keyOf(copy.document) !== oldSide.files.keyOf(document));
    const [inSameFile, moved] = [earlier.filter(isInSameFile), earlier.filter(hasLeftItsFile)];
    const previous = inSameFile.at(-1) ?? moved.find(isEqual) ?? moved.at(-1);
    const isEdited = !previous || !isEqual(previous);
    let why = isEdited ? whyEdited(manifest, previous, copies.length) : undefined;
    if (!why && previous && bearsOnAccess(manifest) && !isAppliedAlike(oldSide, previous, newSide, manifest))
      why =
        'is no longer applied in the same way, so it may reach another cluster or namespace, or take effect only now';
    const whatHappened = isEdited ? 'changed' : 'moved';
    if (why) notAnalysed.push(`${mention(manifest)} ${previous ? whatHappened : 'is new'}, and ${why}`);
    else if (!isChecked(manifest) && isEdited) others.push(manifest);
    if (isChecked(manifest) && previous && isEdited) {
      const [mark] = newSide.skippedBy(manifest);
      replaced.set(
        previous.document,
        mark && `${quote(mark)} tells a GitOps tool not to apply the edit of ${mention(manifest)}`,
      );
    }
  }

  for (const versions of allVersions.filter((each) => !staying.has(each))) {
    const [removed] = versions;
    if (isChecked(removed)) {
      // A check reports the bindings that are kept.
      const mark = removed.type?.stage === Stage.BINDINGS ? undefined : keepMarkOf(before, removed);
      replaced.set(removed.document, mark && `${quote(mark.key)} tells a GitOps tool not to prune ${mention(removed)}`);
      continue;
    }
    const why = whyRemovalIsNotAnalysed(removed) ?? used.whyItMatters(removed, undefined);
    if (why) notAnalysed.push(`${mention(removed)} is removed, and ${why}`);
    else others.push(removed);
  }
  return { notAnalysed, others, newDocuments, replaced };
}

/** Objects that enter Git and that an export holds too. The export may be older than their removal. */
export function adoptedObjects({ before, after }: Change): Manifest[] {
  const exported = ManifestMap.of(
    before.manifests.filter(({ type, source, origin }) => isCheckedKind(type) && source === 'existing' && !origin),
  );
  return inputObjects(after).filter((manifest) => exported.get(manifest));
}
