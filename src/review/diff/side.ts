import { isDeepStrictEqual } from 'node:util';
import type { Delivered } from '../../delivery/read-delivered';
import type { SideFault } from '../../input/old-config';
import type { Gap } from '../../model/access/gap';
import { Change } from '../../model/objects/change';
import { once, unique } from '../../model/support/collections';
import { Estate, Settings } from '../../model/objects/estate';
import { Document, identityOf, keyOf } from '../../model/objects/manifest';
import { ManifestMap } from '../../model/objects/manifest-map';
import { openEstate } from '../../platforms/open-estate';
import { installationsIn } from '../../platforms';
import { withoutRelaxations } from './relaxations';

/** One side of a comparison. */
export interface Side {
  readonly documents: readonly Document[];
  readonly settings: Settings;
  /** How the documents were read. Absent where there are no files. */
  readonly delivered?: Delivered;
  /** On the new side: its documents as the old config's `destinations` place them, where that differs. */
  readonly documentsAsBefore?: readonly Document[];
  /** On the new side: objects in the compared folders that only the new config lists under `existing`. */
  readonly newlyExisting?: readonly Document[];
  /** On the new side: changed files that were not compared, or will no longer be. */
  readonly gaps?: readonly Gap[];
  /** On the old side: what had to be left out to read it, a sentence each. */
  readonly faults?: readonly SideFault[];
}

const keyOfDocument = ({ json }: Document): string => keyOf(identityOf(json));

/** An export still holds what the change is about to prune. An object that moves under `existing` is not pruned. */
function prunedExports(before: Estate, after: Estate, oldExports: readonly Document[]): Set<Document> {
  const exported = after.manifests.filter(({ source, origin }) => source === 'existing' && !origin);
  const wasInGit = once(() => ManifestMap.of(before.manifests.filter(({ isManaged, origin }) => isManaged && !origin)));
  const wasExported = once(() => new Set(oldExports.map(keyOfDocument)));
  const pruned = exported.filter((each) => wasInGit().get(each) && wasExported().has(keyOfDocument(each.document)));
  return new Set(pruned.map(({ document }) => document));
}

/**
 * The old side is taken to be applied, so checks made only at creation skip what it holds.
 * @param exports Stands for `existing` on both sides, in place of each side's own.
 */
export function openChange(old: Side, current: Side, exports?: readonly Document[]): Change {
  const change = openSides(old, current, exports);
  const [before, after] = [change.before, change.after].map(installationsIn);
  const comparedInstallations = unique([...before, ...after]);
  if (comparedInstallations.length < 2 || Math.min(before.length, after.length) > 1) return change;
  // A side with one Rancher does not name it, and then a move to another would not show.
  const named = (side: Side): Side => ({ ...side, settings: { ...side.settings, comparedInstallations } });
  return openSides(named(old), named(current), exports);
}

function openSides(old: Side, current: Side, exports?: readonly Document[]): Change {
  const before = openEstate(old.documents, { ...old.settings, existing: exports ?? old.settings.existing }, 'all');
  const config = withoutRelaxations(old.settings.config, current.settings.config);
  const open = (existing: readonly Document[]): Estate =>
    openEstate(
      current.documents,
      { ...current.settings, config, existing, previousConfig: old.settings.config },
      before,
    );
  const existing = exports ?? current.settings.existing;
  const after = open(existing);
  const pruned = prunedExports(before, after, old.settings.existing);
  return new Change(before, pruned.size > 0 ? open(existing.filter((each) => !pruned.has(each))) : after);
}

export function haveSameExports({ settings: one }: Side, { settings: other }: Side): boolean {
  return (
    one.existing.length === other.existing.length &&
    one.existing.every(({ json }, index) => isDeepStrictEqual(json, other.existing[index].json))
  );
}
