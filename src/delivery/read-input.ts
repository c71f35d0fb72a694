import { dirname, relative, resolve, sep } from 'node:path';
import type { LoadedSettings } from '../input/read-config';
import { readInput } from '../input/read-config';
import { repositoryOf } from '../input/repository';
import { Delivered, deliver } from './read-delivered';
import type { Destinations } from './routes';

/** What the config's paths are relative to. */
export function folderOfConfig({ source }: Pick<LoadedSettings, 'source'>): string {
  return dirname(source.file ?? '.');
}

/** @param base The folder from which keys start. */
export function destinationsOf(settings: Pick<LoadedSettings, 'config' | 'source'>, base: string): Destinations {
  const keyOf = (folder: string): string =>
    relative(base, resolve(folderOfConfig(settings), folder)).replaceAll(sep, '/') || '.';
  return new Map(
    Object.entries(settings.config.destinations ?? {}).map(([folder, clusters]) => [keyOf(folder), clusters]),
  );
}

/** The paths in GitOps objects start at the top of a repository. A folder outside any may be a copy of one. */
export function topsOf(paths: readonly string[]): string[] {
  return paths.flatMap((path) => repositoryOf(path) ?? [resolve('.'), resolve(path)]);
}

/** Reads the manifests that are managed here, as the GitOps tools would apply them. */
export function readDelivered(paths: readonly string[], settings: LoadedSettings): Delivered {
  const base = folderOfConfig(settings);
  const destinations = destinationsOf(settings, base);
  return deliver(readInput(paths, settings), {
    config: settings.config,
    destinations,
    base,
    tops: topsOf(paths),
    paths,
  });
}
