import type { CheckInfo, Report } from '../findings/check';
import { Estate } from './estate';
import type { Grant, Right } from '../access/grant';
import type { Kind } from './kind';
import type { Manifest } from './manifest';
import { isChecked } from './manifest';
import { ManifestMap } from './manifest-map';

/** One object in both estates, whether or not it differs. */
export interface Kept<Fields = unknown> {
  readonly before: Manifest<Fields>;
  readonly after: Manifest<Fields>;
}

/** What applying one estate over another does to the managed objects of the described kinds. Views are left out. */
export class Change {
  private readonly pairs: Kept[] = [];
  private readonly additions: Manifest[] = [];
  private readonly removals: Manifest[];

  constructor(
    readonly before: Estate,
    readonly after: Estate,
  ) {
    const isWritten = (each: Manifest): boolean => each.type !== undefined && each.isManaged && !each.origin;
    const written = before.manifests.filter(isWritten);
    const old = ManifestMap.of(written);
    const staying = new Set<Manifest>();
    for (const manifest of after.manifests) {
      if (!manifest.type || manifest.origin) continue;
      const earlier = old.get(manifest);
      // An object that moved to the `existing` folders is not removed.
      if (earlier) staying.add(earlier);
      if (!manifest.isManaged) continue;
      if (earlier) this.pairs.push({ before: earlier, after: manifest });
      else this.additions.push(manifest);
    }
    this.removals = written.filter((each) => !staying.has(each) && old.get(each) === each);
  }

  /** Each of these takes the kinds wanted, or none for all that are checked whole. */
  kept<Fields>(...kinds: Kind<Fields>[]): Kept<Fields>[] {
    return this.pairs.filter(({ after }) => isOf(after, kinds)) as Kept<Fields>[];
  }

  /** As `kept`, without most of the objects whose text is the same on both sides. */
  edited<Fields>(...kinds: Kind<Fields>[]): Kept<Fields>[] {
    return this.kept(...kinds).filter(({ before, after }) => before.document.json !== after.document.json);
  }

  added<Fields>(...kinds: Kind<Fields>[]): Manifest<Fields>[] {
    return this.additions.filter((manifest) => isOf(manifest, kinds)) as Manifest<Fields>[];
  }

  /** Objects of `before`, which the GitOps tool will prune. */
  removed<Fields>(...kinds: Kind<Fields>[]): Manifest<Fields>[] {
    return this.removals.filter((manifest) => isOf(manifest, kinds)) as Manifest<Fields>[];
  }
}

function isOf(manifest: Manifest, kinds: readonly Kind[]): boolean {
  return kinds.length === 0 ? isChecked(manifest) : kinds.includes(manifest.type as Kind);
}

/**
 * Finds what will not sync (`refused`), will not revoke (`ineffective`, as an error where the old grant stays live) or
 * destroys something (`risk`). It may report on objects of either estate, and must allow for `before` being an export
 * with server-filled fields.
 */
export interface ChangeCheck extends CheckInfo {
  compare(change: Change, report: Report): void;
  /**
   * Whether a right of an old grant that passes through a reported object stays in effect. By default all of them do after a
   * refusal or an `ineffective` error, and none otherwise.
   */
  keeps?(grant: Grant, right: Right, reported: Manifest): boolean;
}

/** An edit that a reviewer should see, although it changes nobody's access. */
export interface ObjectChange {
  readonly object: Manifest;
  readonly field: string;
  /** A stable word for the kind of edit, such as `removed`. */
  readonly kind: string;
  /** A clause for people. */
  readonly text: string;
}
