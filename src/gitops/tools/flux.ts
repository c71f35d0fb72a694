import { posix } from 'node:path';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { JsonObject } from '../../model/support/json';
import { abridged, quote } from '../../model/support/text';
import { flatLayout, inFolder, kustomization, STAGE_FOLDERS, Stage, stagesOf } from '../publish/layout';
import { rewrittenTextWarnings, variablesOf } from './flux-variables';
import { labelFrom, nameOfTarget } from './names';
import type { Target, Tool } from './tool';

// The rules are those of fluxcd/kustomize-controller, internal/controller/kustomization_controller.go.

/** Leaves room for the longest stage in a name of 63 characters. */
const prefixOf = (target: Target): string => nameOfTarget(target, 37);

function fluxKustomization(target: Target, stage: Stage, previous: Stage | undefined): JsonObject {
  const prefix = prefixOf(target);
  const isRemote = target.isSplit && target.clusterId !== LOCAL_CLUSTER;
  return {
    apiVersion: 'kustomize.toolkit.fluxcd.io/v1',
    kind: 'Kustomization',
    metadata: { name: `${prefix}-${stage.name}`, namespace: 'flux-system' },
    spec: {
      path: `./${posix.join(target.path, stage.folder)}`,
      ...(previous && { dependsOn: [{ name: `${prefix}-${previous.name}` }] }),
      prune: true,
      // Otherwise deleting this object deletes all that it applied.
      deletionPolicy: 'Orphan',
      interval: '10m',
      // Rancher creates a project's backing namespace a moment after the project.
      retryInterval: '30s',
      sourceRef: { kind: 'GitRepository', name: 'flux-system' },
      ...(isRemote && { kubeConfig: { secretRef: { name: `${labelFrom(target.clusterName, 52)}-kubeconfig` } } }),
      ...(variablesOf(stage).length > 0 && {
        postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: `${prefix}-variables` }] },
      }),
    },
  };
}

export const flux: Tool = {
  name: 'flux',
  // fluxcd/pkg, sourceignore/sourceignore.go. Its other patterns start with a dot or end in .yml, as none of ours does.
  reservedNames: /^cloudbuild\.yaml$|\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)$/,

  // Saved Kustomizations hold this name, so it never changes.
  defaultName: (_path, folderName) =>
    (
      folderName
        .toLowerCase()
        .slice(0, 30)
        .match(/[a-z0-9]+/g) ?? ['access']
    ).join('-'),

  layOut: ({ objects }) => [
    ...stagesOf(objects).flatMap((stage) => inFolder(stage.folder, flatLayout(stage.objects))),
    kustomization(STAGE_FOLDERS),
  ],

  warnings(target) {
    const placeholders = variablesOf(target).map(quote);
    if (placeholders.length === 0) return [];
    return [
      `Flux substitutes ${abridged(placeholders)} only for a Kustomization with postBuild; use the printed ones, and put the values in the ConfigMap ${quote(`${prefixOf(target)}-variables`)}`,
      ...stagesOf(target.objects).flatMap(rewrittenTextWarnings),
    ];
  },

  syncKind: {
    group: 'kustomize.toolkit.fluxcd.io',
    kind: 'Kustomization',
    derivedKeys: ['path', 'dependsOn'],
    pathField: '/spec/path',
  },

  syncObjects: (target) =>
    stagesOf(target.objects).map((stage, index, stages) => fluxKustomization(target, stage, stages[index - 1])),
};
