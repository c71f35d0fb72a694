import { existsSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { ExportPath, parseExportPath, readExports } from '../input/read-exports';
import { displayName, STANDARD_INPUT } from '../input/read-text';
import { unique } from '../model/support/collections';
import { Annotation, LOCAL_CLUSTER } from '../model/objects/annotations';
import type { RbacConfig } from '../model/config/config';
import { pointer, valueAt } from '../model/support/json';
import { Document, isKubernetesObject } from '../model/objects/manifest';
import { abridged, printable } from '../model/support/text';
import { EmptyExport, PlacedExports, placeExports } from '../platforms/rancher/export-clusters';
import type { Terminal } from './command';
import { refuseUnreadable } from './options';

const DESTINATION_FIELD = pointer('metadata', 'annotations', Annotation.DESTINATION);

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

/** The files that gave no object, and the folders that hold no file. */
function emptyExports(
  paths: readonly ExportPath[],
  visited: ReadonlySet<string>,
  objects: readonly Document[],
): EmptyExport[] {
  const files = unique(objects.map(({ file = '' }) => file));
  const filled = new Set([...files.map(realPathOf), ...[...visited].map(dirname)]);
  if (files.includes(displayName(STANDARD_INPUT))) filled.add(STANDARD_INPUT);
  const named = paths.map(({ path, cluster }) => ({ start: realPathOf(path) + sep, cluster }));
  const innerFirst = named.sort((left, right) => right.start.length - left.start.length);
  return [...visited]
    .filter((path) => !filled.has(path))
    .map((path) => ({
      path: relative(process.cwd(), path),
      cluster: innerFirst.find(({ start }) => (path + sep).startsWith(start))?.cluster,
    }));
}

/** Reads the `[CLUSTER=]PATH` arguments of a command, and says where it had to work a cluster out. */
export function readLiveExports(entries: readonly string[], config: RbacConfig, { err }: Terminal): PlacedExports {
  const paths = entries.map((entry) => parseExportPath(entry));
  const { documents, visited, unreadable } = readExports(paths);
  refuseUnreadable(unreadable);

  // The reader marks the objects of every named cluster but this one.
  const localPaths = paths.filter(({ cluster }) => cluster === LOCAL_CLUSTER).map(({ path }) => resolve(path) + sep);
  const namedCluster = ({ json, file = '' }: Document): string | undefined => {
    const named = valueAt(json, DESTINATION_FIELD);
    if (typeof named === 'string' && named !== '') return named;
    return localPaths.some((path) => (resolve(file) + sep).startsWith(path)) ? LOCAL_CLUSTER : undefined;
  };
  const objects = documents.filter(isKubernetesObject);
  const placed = placeExports(objects, config, namedCluster, emptyExports(paths, visited, objects));
  for (const note of notesOn(placed)) err(printable(`${note}; write CLUSTER=PATH to say otherwise`));
  return placed;
}

function notesOn({ inferred }: PlacedExports): string[] {
  return [...inferred].map(([cluster, files]) => `note: taken to be from cluster ${cluster}: ${abridged(files, 2)}`);
}

/** Gives the exported objects among some manifests the clusters that their files show, unless they name their own. */
export function withClustersOfExports(
  documents: readonly Document[],
  config: RbacConfig,
  { err }: Terminal,
): Document[] {
  const unplaced = documents.filter(({ json }) => valueAt(json, '/metadata/uid') && !valueAt(json, DESTINATION_FIELD));
  const placed = placeExports(unplaced, config, () => undefined);
  for (const note of notesOn(placed)) err(printable(note));
  const replacements = new Map(unplaced.map((document, index) => [document, placed.documents[index]]));
  return documents.map((document) => replacements.get(document) ?? document);
}
