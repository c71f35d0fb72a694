import type { Estate } from '../../model/estate';
import type { JsonObject } from '../../model/json';
import { Stage } from '../../model/kind';
import { annotationOf, Manifest, Metadata } from '../../model/manifest';
import { compareText } from '../../model/collections';
import { PLATFORMS } from '../../platforms';
import { compareRanks, Rank, rankOf } from '../../platforms/apply-order';
import { objectPath } from './object-path';

export type Tool = 'argocd' | 'flux';

export const KUSTOMIZATION = 'kustomization.yaml';
export const SYNC_WAVE = 'argocd.argoproj.io/sync-wave';

/** By stage. All are always written: Flux prunes nothing from a folder that has vanished. */
export const STAGE_FOLDERS = [
  '1-foundations',
  '2-templates',
  '3-global-roles-and-projects',
  '4-bindings',
  '5-machine-configs',
];

/** Far apart, so that a new level of inheritance changes no other object's wave. */
const WAVES_PER_STAGE = 1000;

/** What Rancher must first make a CRD for comes after all else. */
const LAST: Rank = { stage: Stage.BINDINGS + 1, depth: 0 };

/** One file of a published folder. */
export interface PlannedFile {
  /** From the folder, with forward slashes. */
  readonly path: string;
  readonly content: JsonObject;
  /** Absent for a kustomization. */
  readonly manifest?: Manifest;
}

/** Undefined for objects of other kinds. */
function publishedRank(estate: Estate, manifest: Manifest): Rank | undefined {
  return rankOf(estate, manifest) ?? (PLATFORMS.some((platform) => platform.recognises?.(manifest)) ? LAST : undefined);
}

/** Objects of other kinds come first, as ours may live in their namespaces. */
function rankOfOther({ kind }: Manifest): Rank {
  return { stage: Stage.FOUNDATIONS, depth: kind === 'Namespace' || kind === 'CustomResourceDefinition' ? -2 : -1 };
}

export function waveOf(estate: Estate, manifest: Manifest): string | undefined {
  const rank = publishedRank(estate, manifest);
  return rank && String(rank.stage * WAVES_PER_STAGE + Math.min(rank.depth, WAVES_PER_STAGE - 1));
}

function withWave(estate: Estate, manifest: Manifest): JsonObject {
  const { json } = manifest.document;
  const wave = waveOf(estate, manifest);
  if (wave === undefined || annotationOf(manifest, SYNC_WAVE) !== undefined) return json;
  const metadata = json.metadata as Metadata;
  return { ...json, metadata: { ...metadata, annotations: { ...metadata.annotations, [SYNC_WAVE]: wave } } };
}

function kustomization(folder: string, resources: readonly string[]): PlannedFile {
  return {
    path: folder + KUSTOMIZATION,
    // Kustomize sorts by kind unless told not to.
    content: {
      apiVersion: 'kustomize.config.k8s.io/v1beta1',
      kind: 'Kustomization',
      sortOptions: { order: 'fifo' },
      resources,
    },
  };
}

/** The files of a published folder, each after those that it refers to. */
export function layOut(estate: Estate, manifests: readonly Manifest[], tool?: Tool): PlannedFile[] {
  const objects = manifests
    .map((manifest) => ({
      manifest,
      path: objectPath(manifest),
      rank: publishedRank(estate, manifest) ?? rankOfOther(manifest),
    }))
    .sort((left, right) => compareRanks(left.rank, right.rank) || compareText(left.path, right.path));
  const files = objects.map(({ manifest, path, rank }) => ({
    path: tool === 'flux' ? `${STAGE_FOLDERS[rank.stage]}/${path}` : path,
    content: tool === 'argocd' ? withWave(estate, manifest) : manifest.document.json,
    manifest,
  }));
  if (tool !== 'flux')
    return [
      ...files,
      kustomization(
        '',
        objects.map(({ path }) => path),
      ),
    ];
  const stages = STAGE_FOLDERS.map((folder, stage) =>
    kustomization(
      `${folder}/`,
      objects.flatMap(({ path, rank }) => (rank.stage === stage ? [path] : [])),
    ),
  );
  return [...files, ...stages, kustomization('', STAGE_FOLDERS)];
}
