import { posix } from 'node:path';
import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { Change } from '../../model/objects/change';
import type { Check } from '../../model/findings/check';
import type { JsonObject } from '../../model/support/json';
import { labelOf } from '../../model/objects/manifest';
import { abridged, quote } from '../../model/support/text';
import { closureOf } from '../../platforms/rancher/inheritance';
import { ROLE_TEMPLATE } from '../../platforms/rancher/kinds';
import { templatesOf } from '../../platforms/rancher/roles';
import { FLUX_INHERITANCE_REVERSED, FLUX_NEW_PARENT } from '../../review/publish-checks';
import { flatLayout, inFolder, kustomization, STAGE_FOLDERS, Stage, stagesOf } from '../publish/layout';
import { fluxPlaceholderCheck, rewrittenTextWarnings, variablesOf } from './flux-variables';
import { labelFrom, nameOfTarget } from './names';
import { earlyPruneCheck, isPrunedFirstInStages, lateNamespaceCheck } from './shared-checks';
import type { Target, Tool } from './tool';

// The rules are those of fluxcd/kustomize-controller, internal/controller/kustomization_controller.go. It dry-runs
// each object of a stage against the cluster as it is, and applies nothing if one fails.

/** Templates share a stage whatever their depth, since an object that changed stage could be pruned by its old one. */
function newParentCheck(change: Change, isFirst: boolean): Check {
  return {
    ...FLUX_NEW_PARENT,
    run(estate, report) {
      const added = change.added(ROLE_TEMPLATE).filter((each) => !each.exists);
      const newByName = new Map(added.map((each) => [each.name, each]));
      for (const child of estate.managed(ROLE_TEMPLATE)) {
        child.body.roleTemplateNames?.forEach((name, index) => {
          const parent = newByName.get(name);
          // A manifest with the name of a built-in template only adjusts that.
          if (!parent || child.origin || templatesOf(change.before).has(name)) return;
          const problem = `its parent ${labelOf(parent)} is new${isFirst ? ' here. Unless that is in Rancher already,' : ', so'} Flux's dry run fails and applies neither`;
          report(
            child,
            `/roleTemplateNames/${index}`,
            `${problem}; set flatten on this template (for standard roles, call StandardRoles.flatten), or publish the parent first`,
            isFirst ? 'warning' : 'error',
          );
        });
      }
    },
  };
}

function reversedInheritanceCheck(change: Change): Check {
  return {
    ...FLUX_INHERITANCE_REVERSED,
    run(_, report) {
      for (const { before, after } of change.kept(ROLE_TEMPLATE)) {
        after.body.roleTemplateNames?.forEach((name, index) => {
          const parent = before.body.roleTemplateNames?.includes(name)
            ? undefined
            : templatesOf(change.before).get(name);
          if (!parent || !closureOf(change.before, parent).includes(before)) return;
          report(
            after,
            `/roleTemplateNames/${index}`,
            `its new parent ${labelOf(parent)} still inherits it in the cluster, so Flux's dry run fails on a cycle; first publish only the removal of that inheritance, and sync`,
          );
        });
      }
    },
  };
}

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

  checks: (change, isFirst) => [
    fluxPlaceholderCheck(),
    newParentCheck(change, isFirst),
    reversedInheritanceCheck(change),
    lateNamespaceCheck(change, isFirst),
    earlyPruneCheck(change, 'flux', isPrunedFirstInStages),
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
