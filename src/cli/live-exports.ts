import { resolve, sep } from 'node:path';
import { parseExportPath, readExports } from '../input/read-exports';
import { Annotation, LOCAL_CLUSTER } from '../model/objects/annotations';
import type { RbacConfig } from '../model/config/config';
import { pointer, valueAt } from '../model/support/json';
import { Document, isKubernetesObject } from '../model/objects/manifest';
import { abridged, printable } from '../model/support/text';
import { PlacedExports, placeExports } from '../platforms/rancher/export-clusters';
import type { Terminal } from './command';
import { refuseUnreadable } from './options';

/** Reads the `[CLUSTER=]PATH` arguments of a command, and says where it had to work a cluster out. */
export function readLiveExports(entries: readonly string[], config: RbacConfig, { err }: Terminal): PlacedExports {
  const paths = entries.map((entry) => parseExportPath(entry));
  const { documents, unreadable } = readExports(paths);
  refuseUnreadable(unreadable);

  // The reader marks the objects of every named cluster but this one.
  const localPaths = paths.filter(({ cluster }) => cluster === LOCAL_CLUSTER).map(({ path }) => resolve(path) + sep);
  const namedCluster = ({ json, file = '' }: Document): string | undefined => {
    const named = valueAt(json, pointer('metadata', 'annotations', Annotation.DESTINATION));
    if (typeof named === 'string' && named !== '') return named;
    return localPaths.some((path) => (resolve(file) + sep).startsWith(path)) ? LOCAL_CLUSTER : undefined;
  };
  const placed = placeExports(documents.filter(isKubernetesObject), config, namedCluster);
  for (const [cluster, files] of placed.inferred)
    err(
      printable(
        `note: taken to be from cluster ${cluster}: ${abridged(files, 2)}; write CLUSTER=PATH to say otherwise`,
      ),
    );
  return placed;
}
