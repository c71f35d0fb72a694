import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isIgnored } from '../../input/read-manifests';
import { compareText, groupBy, unique } from '../../model/support/collections';
import type { RbacConfig } from '../../model/config/config';
import { InputError } from '../../model/support/errors';
import { clusterId } from '../../model/objects/estate';
import { identityOf, Manifest, mention } from '../../model/objects/manifest';
import { hasPlaceholder, listed, quote } from '../../model/support/text';
import { isNamespace } from '../../platforms/kubernetes/kinds';
import { clusterOfNamespace } from '../../platforms/rancher/namespaces';
import type { Tool } from '../tools/tool';
import { clusterFolderName } from './object-path';
import { objectsIn, peekAt, PublishedFolder, readPublishedFolder } from './published-folder';
import { inTheWay } from './refusals';

/** The folder that holds, or is to hold, the objects of one cluster. */
export interface ClusterFolder {
  /** From the destination. Empty without `--split`. */
  readonly path: string;
  /** Undefined without `--split`, where the folder takes the objects of any one cluster. */
  readonly cluster?: string;
  readonly folder: PublishedFolder;
}

/** The DEST of `publish`, as it is now. */
export interface Destination {
  readonly root: string;
  readonly isSplit: boolean;
  readonly folders: readonly ClusterFolder[];
}

/** Which objects go to which folder. */
export interface Allocation {
  readonly folders: readonly (ClusterFolder & { readonly manifests: readonly Manifest[] })[];
  readonly refusals: readonly string[];
  readonly warnings: readonly string[];
}

export function clusterNameOf({ clusters = {} }: RbacConfig, id: string): string {
  return Object.keys(clusters).find((name) => clusters[name].id === id) ?? id;
}

function subfoldersOf(root: string): string[] {
  const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isDirectory() && !isIgnored(entry.name))
    .map(({ name }) => name)
    .sort();
}

/** A folder that was published by itself joins the split if it has the name that `--split` would give it. */
function clusterOfFolder(name: string, folder: PublishedFolder, config: RbacConfig): string | undefined {
  if (folder.method?.cluster !== undefined) return folder.method.cluster;
  const [object] = objectsIn(folder);
  const id = object && clusterId(config, identityOf(object.json).destination);
  return id && [id, clusterNameOf(config, id)].map(clusterFolderName).includes(name) ? id : undefined;
}

export function readDestination(root: string, asksForSplit: boolean, config: RbacConfig): Destination {
  const here = peekAt(root);
  if (here?.recorded?.cluster !== undefined) {
    const parent = join(root, '..');
    throw new InputError(`${root} is one cluster's folder of a publication with --split; publish to ${parent}`);
  }
  if (here && asksForSplit) {
    throw new InputError(
      `${root} was published without --split, and moving its objects could make your GitOps tool prune them; publish to a new folder, and switch pruning off before you point the tool there`,
    );
  }
  const names = here ? [] : subfoldersOf(root);
  const isSplit = asksForSplit || names.some((name) => peekAt(join(root, name))?.recorded?.cluster !== undefined);
  if (!isSplit) return { root, isSplit, folders: [{ path: '', folder: readPublishedFolder(root) }] };

  const folders = names.map((path) => {
    const folder = readPublishedFolder(join(root, path));
    return { path, folder, cluster: clusterOfFolder(path, folder, config) };
  });
  return { root, isSplit, folders };
}

/** The tool that the destination was published for. Undefined for a new one. */
export function rememberedTool({ root, folders, isSplit }: Destination): Tool['name'] | undefined {
  const ours = folders.filter(({ cluster }) => !isSplit || cluster !== undefined);
  const tools = unique(ours.flatMap(({ folder }) => folder.method?.tool ?? []));
  if (tools.length > 1) throw new InputError(`the folders in ${root} are for ${listed(tools)}; choose one with --for`);
  return tools[0];
}

function mixedDestinations(manifests: readonly Manifest[]): string[] {
  const groups = [...groupBy(manifests, ({ destination }) => destination)];
  if (groups.length < 2) return [];
  const examples = groups
    .slice(0, 3)
    .map(([destination, [first]]) => `${quote(destination)}, as for ${mention(first)}`);
  return [`the source has mixed destinations: ${examples.join('; ')}. Pass --split, for one folder for each cluster`];
}

/** As for the checks, a namespace that names no destination is in the cluster of its project. */
function clusterOf(manifest: Manifest): string {
  return isNamespace(manifest) ? clusterOfNamespace(manifest) : manifest.destination;
}

function partedFromNamespace(manifests: readonly Manifest[]): string[] {
  const place = (cluster: string, name?: string): string => `${cluster}/${name}`;
  const moved = manifests.filter((each) => clusterOf(each) !== each.destination);
  const byPlace = new Map(moved.map((namespace) => [place(namespace.destination, namespace.name), namespace]));
  return manifests.flatMap((object) => {
    const namespace = byPlace.get(place(object.destination, object.namespace));
    if (!namespace) return [];
    return `${mention(namespace)} goes to its project's cluster ${quote(clusterOf(namespace))}, but ${mention(object)} in it would go to ${quote(object.destination)}; give both a destination`;
  });
}

/** Why a cluster that has no folder yet cannot have the one at `path`. */
function whyNotFree(root: string, path: string, cluster: string, taken?: ClusterFolder): string | undefined {
  const folder = join(root, path);
  if (hasPlaceholder(cluster)) return `the destination ${quote(cluster)} is a placeholder; substitute it first`;
  if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) return inTheWay(folder);
  if (taken?.cluster === undefined && !taken?.folder.method) return undefined;
  const holder = taken.cluster === undefined ? 'another publication' : `cluster ${quote(taken.cluster)}`;
  return `cluster ${quote(cluster)} needs the folder ${folder}, which belongs to ${holder}; rename one in the config, or move that folder and update what applies it`;
}

export function allocate(destination: Destination, manifests: readonly Manifest[], config: RbacConfig): Allocation {
  const { root, isSplit } = destination;
  if (!isSplit)
    return {
      folders: [{ ...destination.folders[0], manifests }],
      refusals: mixedDestinations(manifests),
      warnings: [],
    };

  const refusals = partedFromNamespace(manifests);
  const warnings: string[] = [];
  const byCluster = groupBy(manifests, clusterOf);
  const folders = new Map<string, ClusterFolder>();
  for (const each of destination.folders) {
    const { cluster, path, folder } = each;
    if (cluster === undefined) {
      if (folder.method) warnings.push(`${folder.root} was published by itself, and is left alone`);
      continue;
    }
    const twin = folders.get(cluster);
    if (twin) refusals.push(`${twin.folder.root} and ${folder.root} are both for ${quote(cluster)}; remove one`);
    folders.set(cluster, each);
    const wanted = clusterFolderName(clusterNameOf(config, cluster));
    // A tool that finds its path gone applies no more changes, revocations included.
    if (path !== wanted && byCluster.has(cluster))
      warnings.push(`${folder.root} keeps its name; to call it ${wanted}, move it and update what applies it`);
  }

  // Some file systems ignore case.
  const byPath = new Map(destination.folders.map((each) => [each.path.toLowerCase(), each]));
  for (const cluster of byCluster.keys()) {
    if (folders.has(cluster)) continue;
    const path = clusterFolderName(clusterNameOf(config, cluster));
    const refusal = whyNotFree(root, path, cluster, byPath.get(path.toLowerCase()));
    if (refusal) refusals.push(refusal);
    const added = { path, cluster, folder: readPublishedFolder(join(root, path)) };
    folders.set(cluster, added);
    byPath.set(path.toLowerCase(), added);
  }
  const allocated = [...folders].map(([cluster, each]) => ({ ...each, manifests: byCluster.get(cluster) ?? [] }));
  return { folders: allocated.sort((left, right) => compareText(left.path, right.path)), refusals, warnings };
}
