import { usesServerSideApply, withEmptyFields } from '../../delivery/server-side-apply';
import { compareText } from '../../model/support/collections';
import type { Estate } from '../../model/objects/estate';
import type { JsonObject } from '../../model/support/json';
import type { Manifest, Metadata } from '../../model/objects/manifest';
import { compareRanks, Rank, rankOf } from '../../platforms/apply-order';
import { yamlText } from '../yaml-text';
import { markerFor } from './marker';

export const KUSTOMIZATION = 'kustomization.yaml';

/** By stage. All are always written: no tool prunes from a folder that has vanished. */
export const STAGE_FOLDERS: readonly string[] = [
  '1-foundations',
  '2-templates',
  '3-global-roles-and-projects',
  '4-bindings',
  '5-machine-configs',
];

/** An object with its place in the apply order. */
export interface OrderedObject {
  readonly manifest: Manifest;
  readonly json: JsonObject;
  /** The same, without the empty fields that are added for server-side apply. */
  readonly givenJson: JsonObject;
  /** From the folder of its kustomization. */
  readonly path: string;
  readonly rank: Rank;
  /** No check knows its kind. */
  readonly isOtherKind: boolean;
}

/** The objects that one Flux Kustomization or Fleet bundle applies. */
export interface Stage {
  readonly folder: string;
  readonly name: string;
  readonly objects: readonly OrderedObject[];
}

/** One file of a published folder. */
export interface PlannedFile {
  /** From the folder, with forward slashes. */
  readonly path: string;
  readonly contents: readonly JsonObject[];
  /** What earlier releases wrote. `--check` accepts each, so that an upgrade fails no pipeline. */
  readonly acceptableContents?: readonly (readonly JsonObject[])[];
  /** A comment for the second line. */
  readonly comment?: string;
}

/** The config's `defaultNamespace` is written out, so that every tool puts the object where the checks took it to be. */
function withNamespace({ document: { json }, namespace }: Manifest): JsonObject {
  const metadata = json.metadata as Metadata;
  return namespace === undefined || metadata.namespace ? json : { ...json, metadata: { ...metadata, namespace } };
}

export function inOrder(
  estate: Estate,
  manifests: readonly Manifest[],
  pathOf: (manifest: Manifest) => string,
  publishedVersionOf: (manifest: Manifest) => Manifest | undefined,
): OrderedObject[] {
  const objects = manifests.map((manifest) => {
    const rank = rankOf(estate, manifest);
    const givenJson = withNamespace(manifest);
    return {
      manifest,
      json: usesServerSideApply(estate, manifest)
        ? withEmptyFields(estate, manifest, givenJson, publishedVersionOf(manifest))
        : givenJson,
      givenJson,
      path: pathOf(manifest),
      rank,
      isOtherKind: rank.depth < 0,
    };
  });
  return objects.sort((left, right) => compareRanks(left.rank, right.rank) || compareText(left.path, right.path));
}

export function stagesOf(objects: readonly OrderedObject[]): Stage[] {
  return STAGE_FOLDERS.map((folder, index) => ({
    folder,
    name: folder.replace(/^\d-/, ''),
    objects: objects.filter(({ rank }) => rank.stage === index),
  }));
}

export function kustomization(resources: readonly string[], fields: JsonObject = {}): PlannedFile {
  const content = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    // Kustomize sorts by kind unless told not to.
    sortOptions: { order: 'fifo' },
    ...fields,
    resources,
  };
  return { path: KUSTOMIZATION, contents: [content] };
}

/** One file for each object, and a kustomization that lists them. */
export function flatLayout(
  objects: readonly OrderedObject[],
  contentsOf = (object: OrderedObject): Omit<PlannedFile, 'path'> => ({
    contents: [object.json],
    acceptableContents: [[object.givenJson]],
  }),
): PlannedFile[] {
  return [
    ...objects.map((object) => ({ path: object.path, ...contentsOf(object) })),
    kustomization(objects.map(({ path }) => path)),
  ];
}

export function inFolder(folder: string, files: readonly PlannedFile[]): PlannedFile[] {
  return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

/** Puts a comment before the files of each namespace, so that the additions of two teams never touch and Git merges them. */
function withFolderHeadings(text: string): string {
  let current = '';
  return text.replace(/^ {2}- ([\w.-]+\/([\w.-]+))\/.*$/gm, (line, folder: string, namespace: string) => {
    if (folder === current) return line;
    current = folder;
    return `  # ${namespace}\n${line}`;
  });
}

export function textOf({ path, contents, comment }: PlannedFile): string {
  const text = path.endsWith(KUSTOMIZATION) ? withFolderHeadings(yamlText(contents)) : yamlText(contents);
  return [markerFor(path), ...(comment === undefined ? [] : [comment]), text].join('\n');
}
