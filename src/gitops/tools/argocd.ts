import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import type { JsonObject } from '../../model/support/json';
import { annotationOf, mention, Metadata } from '../../model/objects/manifest';
import {
  PRUNE_LAST,
  SKIP_DRY_RUN,
  SYNC_OPTIONS,
  SYNC_WAVE,
  syncOptionsOf,
  WAVES_PER_STAGE,
} from '../../platforms/common/sync-options';
import { Stage } from '../../model/objects/kind';
import { MACHINE_CONFIG } from '../../platforms/dynamic-schema/kinds';
import { flatLayout, OrderedObject } from '../publish/layout';
import { nameFromPath, nameOfTarget } from './names';
import type { Tool } from './tool';

// The rules are those of argoproj/argo-cd, gitops-engine/pkg/sync/sync_context.go.

function waveOf({ rank, isOtherKind }: OrderedObject): string | undefined {
  return isOtherKind ? undefined : String(rank.stage * WAVES_PER_STAGE + Math.min(rank.depth, WAVES_PER_STAGE - 1));
}

function neededOption({ manifest }: OrderedObject): string | undefined {
  // Otherwise a template is pruned in its own wave, before the roles that inherit it have changed.
  if (manifest.type?.stage === Stage.TEMPLATES) return PRUNE_LAST;
  // Every kind is resolved before the first wave, and Rancher makes this CRD only once the schema is applied.
  return manifest.type === MACHINE_CONFIG ? SKIP_DRY_RUN : undefined;
}

function annotated(json: JsonObject, key: string, value: string): JsonObject {
  const metadata = json.metadata as Metadata;
  return { ...json, metadata: { ...metadata, annotations: { ...metadata.annotations, [key]: value } } };
}

function withWave(object: OrderedObject): JsonObject {
  const { manifest, json } = object;
  const wave = annotationOf(manifest, SYNC_WAVE) === undefined ? waveOf(object) : undefined;
  return wave === undefined ? json : annotated(json, SYNC_WAVE, wave);
}

function withSyncOption(object: OrderedObject, json: JsonObject): JsonObject {
  const [given, needed] = [syncOptionsOf(object.manifest), neededOption(object)];
  if (needed === undefined || given.some((option) => option.split('=')[0] === needed.split('=')[0])) return json;
  return annotated(json, SYNC_OPTIONS, [...given, needed].join(','));
}

export const argocd: Tool = {
  name: 'argocd',
  defaultName: nameFromPath,

  layOut: ({ objects }) =>
    flatLayout(objects, (object) => {
      const earlier = withWave({ ...object, json: object.givenJson });
      return {
        contents: [withSyncOption(object, withWave(object))],
        acceptableContents: [[earlier], [withSyncOption(object, earlier)]],
      };
    }),

  warnings: ({ objects }) =>
    objects.flatMap((object) => {
      const [own, wave] = [annotationOf(object.manifest, SYNC_WAVE), waveOf(object)];
      if (own === undefined || wave === undefined || own === wave) return [];
      return `${mention(object.manifest)} keeps its own sync wave ${own}; by its place in the order it would be ${wave}`;
    }),

  syncKind: {
    group: 'argoproj.io',
    kind: 'Application',
    derivedKeys: ['source'],
    pathField: '/spec/source/path',
    urlField: '/spec/source/repoURL',
    branchField: '/spec/source/targetRevision',
  },

  syncObjects: (target, source) => [
    {
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Application',
      // It has no finalizer, so deleting it deletes nothing else.
      metadata: { name: nameOfTarget(target, 63), namespace: 'argocd' },
      spec: {
        project: 'default',
        source: { repoURL: source().url, targetRevision: source().branch, path: target.path || '.' },
        destination:
          target.clusterId === LOCAL_CLUSTER
            ? { server: 'https://kubernetes.default.svc' }
            : { name: target.clusterName },
        syncPolicy: {
          // Without allowEmpty, the last objects of a cluster would never be pruned.
          automated: { prune: true, selfHeal: true, allowEmpty: true },
          // Templates that are pruned together go in one wave, so each level of inheritance may take one more try.
          retry: { limit: 10 },
        },
      },
    },
  ],
};
