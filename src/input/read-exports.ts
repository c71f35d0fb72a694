import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { Annotation } from '../model/objects/annotations';
import type { RbacConfig } from '../model/config/config';
import { clusterId } from '../model/objects/estate';
import { isJsonObject } from '../model/support/json';
import { Document, identityOf, isKubernetesObject } from '../model/objects/manifest';
import { withoutPimRepeats } from './azure-listing';
import type { SharedParses } from './parse-yaml';
import { Input, readManifests } from './read-manifests';
import { STANDARD_INPUT } from './read-text';

/** A file or folder of exported objects. */
export interface ExportPath {
  readonly path: string;
  /** The cluster that they came from. Without it, they are taken to be in Rancher's `local` cluster. */
  readonly cluster?: string;
}

/**
 * Reads `[CLUSTER=]PATH`. A path that exists may have `=` in its name.
 * @param folder What a relative path starts from. By default, the working folder, and `-` is standard input.
 */
export function parseExportPath(entry: string, folder?: string): ExportPath {
  const locate = (path: string): string => (folder === undefined || isAbsolute(path) ? path : join(folder, path));
  const [, cluster, path] = /^([^=/\\]+?)\s*=\s*(.+)$/.exec(entry) ?? [];
  if (cluster === undefined || existsSync(locate(entry))) return { path: locate(entry) };
  return { cluster, path: locate(path) };
}

/** The same path, with a cluster's configured name replaced by its ID. */
export function withClusterId(config: RbacConfig, { path, cluster }: ExportPath): ExportPath {
  return { path, cluster: cluster && clusterId(config, cluster) };
}

/** `kubectl get` does not name its cluster, so the object gets the annotation by which our own manifests do. */
function inCluster(document: Document, cluster: string): Document {
  const { json } = document;
  if (!isKubernetesObject(document) || identityOf(json).destination === cluster) return document;
  const metadata = isJsonObject(json.metadata) ? json.metadata : {};
  const annotations = { ...(isJsonObject(metadata.annotations) && metadata.annotations) };
  annotations[Annotation.DESTINATION] = cluster;
  return { ...document, json: { ...json, metadata: { ...metadata, annotations } } };
}

/**
 * Reads exports, and marks each object with its cluster. Where one path lies inside another, the inner one decides the
 * cluster. One path may be given for several clusters.
 */
export function readExports(exports: readonly ExportPath[], shared?: SharedParses): Input {
  const depthOf = ({ path }: ExportPath): number => (path === STANDARD_INPUT ? 0 : resolve(path).length);
  const innerFirst = [...exports].sort(
    (left, right) => depthOf(right) - depthOf(left) || Number(!left.cluster) - Number(!right.cluster),
  );
  const inputs = new Map<ExportPath, Input>();
  for (const entry of innerFirst) {
    const { path, cluster } = entry;
    const isForAnotherCluster = (other: ExportPath): boolean =>
      cluster !== undefined && other.cluster !== cluster && resolve(other.path) === resolve(path);
    const earlier = [...inputs].filter(([other]) => !isForAnotherCluster(other));
    const alreadyRead = new Set(earlier.flatMap(([, { visited }]) => [...visited]));
    const { documents, visited, unreadable } = readManifests([path], alreadyRead, undefined, shared);
    inputs.set(entry, {
      documents: cluster === undefined ? documents : documents.map((each) => inCluster(each, cluster)),
      visited: new Set([...visited].filter((each) => !alreadyRead.has(each))),
      unreadable,
    });
  }
  const inOrder = exports.flatMap((entry) => inputs.get(entry) ?? []);
  return {
    documents: withoutPimRepeats(inOrder.flatMap(({ documents }) => documents)),
    visited: new Set(inOrder.flatMap(({ visited }) => [...visited])),
    unreadable: inOrder.flatMap(({ unreadable }) => unreadable),
  };
}
