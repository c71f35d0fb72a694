import { posix } from 'node:path';
import { isKustomizationFile } from '../../input/file-tree';
import { getOrAdd, memoized, once } from '../../model/support/collections';
import { FLEET_FILE } from './fleet-files';
import { listedIn } from './kustomize-fields';
import { SideFiles } from './side-files';

/** One way in which a file is applied. */
export interface Route {
  /** The folder that a tool applies as a whole, perhaps to a cluster of its own. Undefined if no file marks one. */
  readonly root?: string;
  /** The keys of the kustomizations that the file passes through, the nearest first. */
  readonly kustomizations: readonly string[];
}

const DIRECT: readonly Route[] = [{ kustomizations: [] }];

/** Overlays that share bases can have very many routes. Past this number, the rest count as one. */
const MOST_ROUTES = 1000;

/** The folder of a file, or the one above it for a stage of a published folder. */
export function rootFolderOf(key: string): string {
  const folder = posix.dirname(key);
  return /^[1-5]-[a-z-]+$/.test(posix.basename(folder)) ? posix.dirname(folder) : folder;
}

/** How the files of one side reach a cluster, as far as kustomizations, Fleet bundles and charts tell. */
export class FileRoutes {
  /** The kustomizations that list each file or folder. */
  private readonly listers = once(() => {
    const listers = new Map<string, string[]>();
    for (const key of this.files.kustomizations()) {
      for (const field of ['resources', 'bases', 'components'])
        for (const each of listedIn(this.files, key, field)) getOrAdd(listers, each, () => []).push(key);
    }
    return listers;
  });

  private readonly kustomizationsByFolder = once(
    () => new Map(this.files.kustomizations().map((key) => [posix.dirname(key), key])),
  );

  private readonly throughKustomization = new Map<string, readonly Route[]>();

  /** A file that nothing lists is applied as it is, unless its folder or one above has a kustomization. */
  private readonly ofUnlistedIn: (folder: string) => readonly Route[] = memoized((folder: string) => {
    if (this.kustomizationsByFolder().has(folder)) return [];
    const above = posix.dirname(folder) === folder ? DIRECT : this.ofUnlistedIn(posix.dirname(folder));
    const marker = [FLEET_FILE, 'Chart.yaml']
      .map((name) => posix.join(folder, name))
      .find((key) => this.files.tree.has(key));
    return marker ? [{ root: rootFolderOf(marker), kustomizations: [] }] : above;
  });

  /** The names of the files that the kustomization of their own folder, or of the nearest above, does not list. */
  readonly unlisted = once((): ReadonlySet<string> => {
    const names = new Set<string>();
    if (this.files.kustomizations().length === 0) return names;
    for (const [key, { name }] of this.files.tree) {
      if (!this.isListed(key) && !isKustomizationFile(key) && this.of(key).length === 0) names.add(name);
    }
    return names;
  });

  readonly roots = once((): ReadonlySet<string | undefined> => {
    return new Set([...this.files.tree.keys()].flatMap((key) => this.of(key).map(({ root }) => root)));
  });

  constructor(readonly files: SideFiles) {}

  isListed(key: string): boolean {
    return this.listers().has(key);
  }

  /** Empty for a file that is not applied. */
  of(key: string | undefined): readonly Route[] {
    if (key === undefined) return DIRECT;
    return (
      this.listers()
        .get(key)
        ?.flatMap((each) => this.through(each)) ?? this.ofUnlistedIn(posix.dirname(key))
    );
  }

  /** A component acts on the objects of the kustomization that lists it, and may list further components. */
  private withComponents(key: string): Set<string> {
    const keys = new Set([key]);
    for (const each of keys) {
      for (const folder of listedIn(this.files, each, 'components'))
        keys.add(this.kustomizationsByFolder().get(folder) ?? each);
    }
    return keys;
  }

  private through(key: string): readonly Route[] {
    const known = this.throughKustomization.get(key);
    if (known) return known;
    const own = { root: rootFolderOf(key), kustomizations: [] };
    // This is what a cycle of kustomizations gets.
    this.throughKustomization.set(key, [own]);
    const above = this.listers()
      .get(posix.dirname(key))
      ?.flatMap((each) => this.through(each)) ?? [own];
    const rest: Route[] = above.slice(MOST_ROUTES);
    const merged = { kustomizations: [...new Set(rest.flatMap(({ kustomizations }) => kustomizations))] };
    const acting = this.withComponents(key);
    const routes = [...above.slice(0, MOST_ROUTES), ...(rest.length > 0 ? [merged] : [])].map((route) => ({
      ...route,
      kustomizations: [...acting, ...route.kustomizations],
    }));
    this.throughKustomization.set(key, routes);
    return routes;
  }
}
