import { basename, dirname, resolve } from 'node:path';
import { exclusionOf } from '../input/exclusions';
import type { RbacConfig } from '../model/config/config';
import { clusterId } from '../model/objects/estate';
import { getOrAdd, memoized, unique } from '../model/support/collections';
import { InputError } from '../model/support/errors';
import { closest, quote } from '../model/support/text';
import { AppliedFolder, foldersAppliedBy, OWN_CLUSTER, SOME_CLUSTER } from './appliers';
import { FLEET_FILE } from './fleet-bundles';
import type { SourceFiles } from './source-files';

/** A folder with one of these is applied as a whole. */
const MARKERS = [FLEET_FILE, 'Chart.yaml'];

/** The config's `destinations`, by the keys of the folders. */
export type Destinations = ReadonlyMap<string, readonly string[]>;

/** Where the objects of a folder go. */
export interface Route {
  /** Undefined where nothing tells. */
  readonly cluster?: string;
  /** The config says so. Otherwise a GitOps object does, whose word counts for less than an object's own. */
  readonly isConfigured?: boolean;
}

/** Which folders a tool applies as a whole, and to which clusters. All paths are absolute. */
export class Routes {
  private readonly marked = new Set<string>();
  private readonly configured = new Map<string, readonly string[]>();
  private readonly appliers = new Map<string, AppliedFolder[]>();

  /** @param tops The folders from which the paths in GitOps objects may start. */
  constructor(
    private readonly files: SourceFiles,
    config: RbacConfig,
    destinations: Destinations,
    tops: readonly string[],
  ) {
    const folders = new Set<string>();
    for (const { absolute } of files.given) {
      if (MARKERS.includes(basename(absolute))) this.marked.add(dirname(absolute));
      for (let folder = dirname(absolute); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
    }
    const byKey = new Map([...folders].map((folder) => [files.keyOf(folder), folder]));
    for (const [key, clusters] of destinations) {
      const folder = byKey.get(key);
      if (folder === undefined)
        refuseMisspeltFolder(
          key,
          [...byKey.keys()].filter((each) => !destinations.has(each)),
        );
      else
        this.configured.set(
          folder,
          clusters.map((cluster) => clusterId(config, cluster)),
        );
    }
    for (const applied of files.given
      .flatMap(({ documents = [] }) => documents)
      .flatMap((each) => foldersAppliedBy(config, each))) {
      for (const folder of unique(tops.flatMap((top) => foldersMatching(folders, top, applied.path))))
        getOrAdd(this.appliers, folder, () => []).push(applied);
    }
  }

  /** Whether the config or a GitOps object names this very folder. */
  isNamed(folder: string): boolean {
    return this.configured.has(folder) || this.appliers.has(folder);
  }

  isAppliedAsWhole(folder: string): boolean {
    return this.marked.has(folder) || this.isNamed(folder);
  }

  /** One for each cluster. The config comes first, and then the nearest folder that a GitOps object names. */
  readonly of = memoized((folder: string): Route[] => this.routesOf(folder, new Set()));

  private routesOf(start: string, followed: Set<AppliedFolder>): Route[] {
    const nearest = (named: ReadonlyMap<string, unknown>): string | undefined => {
      let folder = start;
      while (!named.has(folder) && dirname(folder) !== folder) folder = dirname(folder);
      return named.has(folder) ? folder : undefined;
    };
    const clusters = this.configured.get(nearest(this.configured) ?? '');
    if (clusters) return clusters.map((cluster) => ({ cluster, isConfigured: true }));

    const folder = nearest(this.appliers) ?? '';
    const found: (string | undefined)[] = [];
    for (const applied of (this.appliers.get(folder) ?? []).filter((each) => !followed.has(each))) {
      followed.add(applied);
      for (const target of applied.targets) {
        if (target === SOME_CLUSTER) found.push(`\${cluster of ${this.files.keyOf(folder)}}`);
        else if (target !== OWN_CLUSTER) found.push(target);
        else
          found.push(
            ...this.routesOf(dirname(resolve(applied.applier.file ?? '')), followed).map(({ cluster }) => cluster),
          );
      }
    }
    return found.length > 0 ? unique(found).map((cluster) => ({ cluster })) : [{}];
  }
}

function foldersMatching(folders: ReadonlySet<string>, top: string, path: string): string[] {
  if (!path.includes('*')) return [resolve(top, path)].filter((folder) => folders.has(folder));
  const matches = exclusionOf([`/${path}`], top);
  return [...folders].filter((folder) => matches?.(folder, true) && !matches(dirname(folder), true));
}

/** The folder may lie outside the paths that were given. One that is almost there is a mistake, which would map nothing. */
function refuseMisspeltFolder(key: string, keys: readonly string[]): void {
  const withoutNumbers = (text: string): string => text.replace(/\d+/g, '');
  const siblings = keys.filter(
    (each) => dirname(each) === dirname(key) && withoutNumbers(each) !== withoutNumbers(key),
  );
  const meant = closest(key, siblings, basename(key).length > 3 ? 2 : 1);
  if (meant !== undefined)
    throw new InputError(
      `'destinations' names the folder ${quote(key)}, which holds no manifests; did you mean ${quote(meant)}?`,
    );
}
