import { basename, dirname, extname, resolve } from 'node:path';
import { Annotation, LOCAL_CLUSTER } from '../../model/objects/annotations';
import { groupBy, unique } from '../../model/support/collections';
import type { RbacConfig } from '../../model/config/config';
import { InputError } from '../../model/support/errors';
import { isJsonObject, JsonObject, pointer, valueAt } from '../../model/support/json';
import { Document, identityOf } from '../../model/objects/manifest';
import { abridged, didYouMean, printable, quote } from '../../model/support/text';
import { RBAC_GROUP } from '../kubernetes/kinds';
import { RANCHER_GROUP } from './kinds';
import { PROJECT_ANNOTATION } from './namespaces';
import { ownersNamedBy } from './ownership/marks';

/** Exports in which every object has the ID of its cluster. */
export interface PlacedExports {
  readonly documents: readonly Document[];
  /** The ID behind each name of a cluster: from the config, from exported Clusters, or as the user named an export. */
  readonly clusterIds: ReadonlyMap<string, string>;
  /** The files whose cluster is named neither by the user nor by their path, by the ID that their content shows. */
  readonly inferred: ReadonlyMap<string, readonly string[]>;
  /** The files and folders that hold no object, each with the ID of its cluster if the user or its path names one. */
  readonly empty: readonly EmptyExport[];
}

export interface EmptyExport {
  readonly path: string;
  readonly cluster?: string;
}

const CLUSTER_ID = /^c-(m-)?[a-z0-9]+$/;

function textAt({ json }: Document, field: string): string | undefined {
  const value = valueAt(json, field);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function isRanchers({ json }: Document): boolean {
  return identityOf(json).group === RANCHER_GROUP;
}

/** The cluster that a Rancher object is about. */
function clusterMentionedBy(document: Document): string | undefined {
  if (document.json.kind === 'Cluster') return textAt(document, '/metadata/name');
  const cluster = textAt(document, '/clusterName') ?? textAt(document, '/spec/clusterName');
  return cluster ?? textAt(document, '/projectName')?.split(':')[0];
}

function inCluster(document: Document, cluster: string): Document {
  const { json } = document;
  if (identityOf(json).destination === cluster) return document;
  const metadata: JsonObject = isJsonObject(json.metadata) ? json.metadata : {};
  const annotations: JsonObject = { ...(isJsonObject(metadata.annotations) && metadata.annotations) };
  if (cluster === LOCAL_CLUSTER) delete annotations[Annotation.DESTINATION];
  else annotations[Annotation.DESTINATION] = cluster;
  return { ...document, json: { ...json, metadata: { ...metadata, annotations } } };
}

class ClusterFinder {
  readonly clusterIds = new Map<string, string>();
  private readonly knownIds = new Set([LOCAL_CLUSTER]);
  /** The cluster of each Rancher binding, by `namespace_name`. */
  private readonly bindingClusters = new Map<string, string>();

  constructor(rancherObjects: readonly Document[], config: RbacConfig) {
    for (const document of rancherObjects) {
      const cluster = clusterMentionedBy(document);
      if (cluster === undefined) continue;
      const { kind, namespace, name } = identityOf(document.json);
      this.knownIds.add(cluster);
      if (kind === 'Cluster') this.clusterIds.set(textAt(document, '/spec/displayName') ?? cluster, cluster);
      else this.bindingClusters.set(`${namespace}_${name}`, cluster);
    }
    for (const [name, { id }] of Object.entries(config.clusters ?? {})) {
      this.clusterIds.set(name, id);
      this.knownIds.add(id);
    }
  }

  /** The ID for what the user wrote before `=`. A name that nothing else knows takes the ID that its objects show. */
  idOfNamed(name: string, documents: readonly Document[]): string {
    const known = this.lookUp(name) ?? (CLUSTER_ID.test(name) ? name : undefined);
    const shown = this.shownBy(documents);
    if (known !== undefined && shown !== undefined && known !== shown && known !== LOCAL_CLUSTER) {
      const file = documents[0].file ?? 'it';
      throw new InputError(
        printable(`${file} is given for cluster ${quote(name)}, but its objects are from ${quote(shown)}`),
      );
    }
    if (known !== undefined) return known;
    if (shown !== undefined) {
      this.clusterIds.set(name, shown);
      return shown;
    }
    if (this.knownIds.size === 1) return name;
    const names = unique([...this.clusterIds.keys(), ...this.knownIds]);
    throw new InputError(
      printable(`the cluster ${quote(name)} is not known${didYouMean(name, names, `use one of ${abridged(names)}`)}`),
    );
  }

  /** The one cluster that these objects show themselves to be in, by their projects and their Rancher bindings. */
  shownBy(documents: readonly Document[]): string | undefined {
    const clusters = new Set<string>();
    for (const document of documents) {
      const project = textAt(document, pointer('metadata', 'annotations', PROJECT_ANNOTATION));
      if (document.json.kind === 'Namespace' && project?.includes(':')) clusters.add(project.split(':')[0]);
      const labels = valueAt(document.json, '/metadata/labels');
      for (const owner of isJsonObject(labels) ? ownersNamedBy(labels) : []) {
        const cluster = this.bindingClusters.get(owner);
        if (cluster !== undefined) clusters.add(cluster);
      }
    }
    return clusters.size === 1 ? [...clusters][0] : undefined;
  }

  namedByPath(file: string): string | undefined {
    return this.lookUp(basename(file, extname(file))) ?? this.lookUp(basename(dirname(resolve(file))));
  }

  lookUp(name: string): string | undefined {
    return this.clusterIds.get(name) ?? (this.knownIds.has(name) ? name : undefined);
  }
}

/**
 * `kubectl get` does not name its cluster. Rancher's own kinds are always in `local`. For the others the user's word
 * counts, and else what the file, its name or its folder shows.
 * @param namedCluster The cluster that the user gave for a file, as they wrote it.
 * @param empty With the cluster as the user wrote it, if they did.
 */
export function placeExports(
  documents: readonly Document[],
  config: RbacConfig,
  namedCluster: (document: Document) => string | undefined,
  empty: readonly EmptyExport[] = [],
): PlacedExports {
  const finder = new ClusterFinder(documents.filter(isRanchers), config);
  const clusters = new Map<Document, string>();
  const inferred = new Map<string, string[]>();
  const byName = groupBy(
    documents.filter((document) => !isRanchers(document)),
    namedCluster,
  );
  for (const [name, named] of byName) {
    if (name === undefined) continue;
    const id = finder.idOfNamed(name, named);
    for (const document of named) clusters.set(document, id);
  }

  const unnamed = (byName.get(undefined) ?? []).filter(({ json }) => ['', RBAC_GROUP].includes(identityOf(json).group));
  for (const folder of groupBy(unnamed, ({ file = '' }) => dirname(file)).values()) {
    const ofFolder = finder.shownBy(folder);
    for (const [file, own] of groupBy(folder, ({ file = '' }) => file)) {
      const id = finder.shownBy(own) ?? finder.namedByPath(file) ?? ofFolder ?? LOCAL_CLUSTER;
      if (id === LOCAL_CLUSTER) continue;
      for (const document of own) clusters.set(document, id);
      if (id !== finder.namedByPath(file)) inferred.set(id, [...(inferred.get(id) ?? []), file]);
    }
  }
  return {
    documents: documents.map((document) => {
      const cluster = isRanchers(document) ? LOCAL_CLUSTER : clusters.get(document);
      return cluster === undefined ? document : inCluster(document, cluster);
    }),
    clusterIds: finder.clusterIds,
    inferred,
    empty: empty.map(({ path, cluster }) => ({
      path,
      cluster: cluster === undefined ? finder.namedByPath(path) : (finder.lookUp(cluster) ?? cluster),
    })),
  };
}
