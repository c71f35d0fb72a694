import { statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { SharedParses } from '../input/parse-yaml';
import { ManifestInput, readManifests } from '../input/read-manifests';
import { displayName } from '../input/read-text';
import type { Document } from '../model/objects/manifest';
import { getOrAdd, groupBy, memoized } from '../model/support/collections';

export interface SourceFile {
  /** How messages name it. It is also its path from the working folder. */
  readonly name: string;
  readonly absolute: string;
  /** Undefined if it cannot be parsed. */
  readonly documents?: readonly Document[];
}

/** The files of one input, and those that its kustomizations name. Each is parsed once. */
export class SourceFiles {
  /** The files that were read as manifests, in order. */
  readonly given: readonly SourceFile[];
  private readonly byPath: Map<string, SourceFile>;

  /** Each file is named several times, and working out a path is slow. */
  readonly absoluteOf = memoized((name: string): string => resolve(name));

  /** A path that is the same on both sides of a comparison. */
  readonly keyOf = memoized((path: string): string => {
    const [absolute, start] = [this.absoluteOf(path), this.absoluteOf(this.base) + sep];
    const fromBase = absolute.startsWith(start) ? absolute.slice(start.length) : relative(this.base, path);
    return fromBase.replaceAll(sep, '/') || '.';
  });

  /** @param base The folder from which keys start. */
  constructor(
    input: ManifestInput,
    private readonly base: string,
    private readonly shared?: SharedParses,
  ) {
    const documents = groupBy(input.documents, ({ file }) => file);
    const broken = new Set(input.unreadable.map(({ file }) => file));
    this.given = input.files.map(displayName).map((name) => ({
      name,
      absolute: this.absoluteOf(name),
      documents: broken.has(name) ? undefined : (documents.get(name) ?? []),
    }));
    this.byPath = new Map(this.given.map((file) => [file.absolute, file]));
  }

  /** What is at a path on disk. */
  typeAt(name: string): 'file' | 'folder' | undefined {
    if (this.byPath.has(this.absoluteOf(name))) return 'file';
    try {
      const stats = statSync(name);
      if (stats.isDirectory()) return 'folder';
      return stats.isFile() ? 'file' : undefined;
    } catch {
      // Any text of a kustomization is tried as a path.
      return undefined;
    }
  }

  at(name: string): SourceFile {
    const absolute = this.absoluteOf(name);
    return getOrAdd(this.byPath, absolute, () => {
      const { documents, unreadable } = readManifests([name], undefined, undefined, this.shared);
      return { name, absolute, documents: unreadable.length > 0 ? undefined : documents };
    });
  }
}
