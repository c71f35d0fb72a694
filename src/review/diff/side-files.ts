import { posix } from 'node:path';
import { FileTree, isKustomizationFile, SEARCHED_BYTES } from '../../input/file-tree';
import { parseManifests } from '../../input/parse';
import { UnreadableError } from '../../input/unreadable';
import { getOrAdd, groupBy, memoized, once } from '../../model/support/collections';
import type { JsonObject } from '../../model/support/json';
import { Document, isKubernetesObject, Manifest } from '../../model/objects/manifest';
import { openEstate } from '../../platforms/open-estate';
import { bearsOnAccess, isWorkloadKind } from '../../platforms/unanalysed-objects';
import type { Side } from './side';

/** One side's files, with the documents that were read from each. */
export class SideFiles {
  readonly tree: FileTree;
  /** The keys of all kustomizations. */
  readonly kustomizations = once(() =>
    [...this.tree.keys()].filter((key) => key.includes('ustomization') && this.kustomizationAt(key)),
  );

  /** The documents of a file, even of one that is no input. Undefined if it is missing or does not parse. */
  readonly contentOf = memoized((key: string): readonly Document[] | undefined => {
    const file = this.tree.get(key);
    if (!file?.unread) return file && this.documentsOf(key);
    if (Buffer.byteLength(file.unread.text) >= SEARCHED_BYTES) return undefined;
    try {
      return parseManifests(file.name, file.unread.text);
    } catch (error) {
      if (error instanceof UnreadableError) return undefined;
      throw error;
    }
  });

  private readonly keysByName = once(() => {
    const keys = new Map<string | undefined, string>();
    for (const [key, { name }] of this.tree) keys.set(name, key);
    return keys;
  });
  private readonly byFile = once(() => groupBy(this.side.documents, ({ file }) => file));
  private readonly byName = once(() => groupBy(this.tree.keys(), (key) => posix.basename(key)));
  private readonly byFolder = once(() => {
    const keys = new Map<string, string[]>();
    for (const key of this.tree.keys()) {
      for (let path = key; !['.', '..', '/'].includes(posix.basename(path) || '/'); path = posix.dirname(path))
        getOrAdd(keys, path, () => []).push(key);
    }
    return keys;
  });

  constructor(private readonly side: Side) {
    this.tree = side.files ?? new Map();
  }

  documentsOf(key: string): readonly Document[] {
    const file = this.tree.get(key);
    return (file && this.byFile().get(file.name)) ?? [];
  }

  /** The file with this key, or all files below the folder with it. */
  keysAt(key: string): readonly string[] {
    return this.byFolder().get(key.replace(/\/$/, '')) ?? [];
  }

  /** The files with this name, in any folder. */
  keysNamed(name: string): readonly string[] {
    return this.byName().get(name) ?? [];
  }

  /** The key of the file that a document is in. */
  keyOf({ file }: Document): string | undefined {
    return this.keysByName().get(file);
  }

  kustomizationAt(key: string): JsonObject | undefined {
    return isKustomizationFile(key) ? this.contentOf(key)?.[0]?.json : undefined;
  }

  /** The key of a folder's kustomization. */
  kustomizationIn(folder: string): string | undefined {
    return ['kustomization.yaml', 'kustomization.yml', 'Kustomization']
      .map((name) => posix.join(folder, name))
      .find((key) => this.kustomizationAt(key));
  }

  /** The Kubernetes objects of a file, without regard to other files. */
  objectsIn(key: string): readonly Manifest[] {
    return openEstate((this.contentOf(key) ?? []).filter(isKubernetesObject)).manifests.filter(({ origin }) => !origin);
  }

  /** Whether a file holds workloads and the like, and nothing else. */
  holdsOnlyWorkloads(key: string): boolean {
    const content = this.contentOf(key) ?? [];
    return (
      content.length > 0 &&
      content.every(isKubernetesObject) &&
      this.objectsIn(key).every((each) => isWorkloadKind(each.kind) && !bearsOnAccess(each))
    );
  }
}
