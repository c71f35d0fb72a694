import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUNDLE_OBJECTS, bundleOptions, FLEET_FILE, HELM_ORDER_ANNOTATIONS } from '../../delivery/fleet-bundles';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { JsonObject } from '../../model/support/json';
import { Stage as KindStage } from '../../model/objects/kind';
import { inFolder, kustomization, PlannedFile, Stage, STAGE_FOLDERS, stagesOf, textOf } from '../publish/layout';
import { nameFromPath, nameOfTarget } from './names';
import type { Target, Tool } from './tool';

// The rules are those of rancher/fleet 0.16. Each stage is a bundle, which Fleet installs as one Helm release.

/** A bundle is one object in etcd. From this size Fleet compresses each file: internal/bundlereader/read.go. */
const MOST_BYTES = 1_000_000;

/** Small files do not compress, so a stage whose files come near the limit becomes one file. */
const MOST_BYTES_IN_SMALL_FILES = 900_000;
const PACKED_FILE = 'objects.yaml';

/** Leaves room for the longest stage in a Helm release name, which has at most 53 characters. */
const bundleName = (target: Target, stage: Stage): string => `${nameOfTarget(target, 27)}-${stage.name}`;

/** The size of the bundle's JSON, which holds each file's name and content. */
function bundleBytes(files: readonly PlannedFile[], encode: (text: string) => string): number {
  const entries = files.map((file) => ({ name: file.path, content: encode(textOf(file)) }));
  return Buffer.byteLength(JSON.stringify(entries));
}

const asItIs = (text: string): string => text;
const compressed = (text: string): string => gzipSync(text).toString('base64');

/** Helm 4 orders the documents of one kind by their position as text, so the eleventh comes before the third. */
function needsOrderAnnotation({ objects }: Stage): boolean {
  return objects.length > 10 && objects.some(({ rank }) => rank.stage === KindStage.TEMPLATES && rank.depth > 0);
}

function bundleFiles(target: Target, stage: Stage, previous: Stage | undefined): PlannedFile[] {
  const options = bundleOptions(bundleName(target, stage), previous && bundleName(target, previous));
  const fields = needsOrderAnnotation(stage) ? { commonAnnotations: HELM_ORDER_ANNOTATIONS } : {};
  const bundleOf = (files: readonly PlannedFile[]): PlannedFile[] =>
    inFolder(stage.folder, [
      // First, so that an interrupted run leaves no manifest outside a bundle.
      { path: FLEET_FILE, contents: [options] },
      ...inFolder(BUNDLE_OBJECTS, [
        ...files,
        kustomization(
          files.map(({ path }) => path),
          fields,
        ),
      ]),
    ]);
  const files = stage.objects.map(({ path, json }) => ({ path, contents: [json] }));
  const bundle = bundleOf(files);
  if (bundleBytes(bundle, asItIs) <= MOST_BYTES_IN_SMALL_FILES) return bundle;
  return bundleOf([{ path: PACKED_FILE, contents: files.flatMap(({ contents }) => contents) }]);
}

function sizeRefusals(files: readonly PlannedFile[], target: Target): string[] {
  return files
    .filter(({ path }) => STAGE_FOLDERS.some((folder) => path === `${folder}/${BUNDLE_OBJECTS}/${PACKED_FILE}`))
    .flatMap((file) => {
      const bytes = bundleBytes([file], compressed);
      if (bytes <= MOST_BYTES) return [];
      return `the bundle ${posix.join(target.path, file.path.split('/')[0])} would take ${bytes} bytes after compression, and Fleet's limit is ${MOST_BYTES}; publish its ${file.contents.length} objects from several programs, each to a folder of its own`;
    });
}

function clusterTarget({ clusterId }: Target): JsonObject {
  // Rancher names the Fleet cluster of a provisioned cluster after that, and labels it with the ID.
  if (clusterId.startsWith('c-'))
    return { clusterSelector: { matchLabels: { 'management.cattle.io/cluster-name': clusterId } } };
  return { clusterName: clusterId };
}

export const fleet: Tool = {
  name: 'fleet',
  // internal/cmd/cli/apply/apply.go, shouldCreateBundleForThisPath. The same function makes a bundle of loose files.
  reservedNames: /^fleet\.yaml$/,
  appliesUnlisted: (path) => !STAGE_FOLDERS.includes(path.split('/')[0]),
  defaultName: nameFromPath,

  layOut: (target) =>
    stagesOf(target.objects).flatMap((stage, index, stages) => bundleFiles(target, stage, stages[index - 1])),

  refusals: sizeRefusals,

  syncKind: {
    group: 'fleet.cattle.io',
    kind: 'GitRepo',
    derivedKeys: ['repo', 'branch', 'paths'],
    pathField: '/spec/paths/0',
    urlField: '/spec/repo',
    branchField: '/spec/branch',
  },

  syncObjects: (target, source) => [
    {
      apiVersion: 'fleet.cattle.io/v1alpha1',
      kind: 'GitRepo',
      metadata: {
        name: nameOfTarget(target, 63),
        namespace: target.clusterId === LOCAL_CLUSTER ? 'fleet-local' : 'fleet-default',
      },
      spec: {
        repo: source().url,
        branch: source().branch,
        paths: [target.path || '.'],
        keepResources: true,
        targets: [clusterTarget(target)],
      },
    },
  ],
};
