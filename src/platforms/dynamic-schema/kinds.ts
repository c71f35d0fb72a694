import { pointer } from '../../model/support/json';
import { Kind, partlyReadKind, Stage } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import { RANCHER_GROUP } from '../rancher/kinds';

export const MACHINE_CONFIG_GROUP = 'rke-machine-config.cattle.io';
export const MACHINE_CONFIG_VERSION = 'v1';
export const NODE_DRIVER_LABEL = 'io.cattle.node_driver.name';

export interface Slots {
  readonly stringValue?: string;
  readonly intValue?: number;
  readonly boolValue?: boolean;
  readonly stringSliceValue?: readonly string[] | null;
}

export interface FieldSpec {
  readonly type?: string;
  readonly description?: string;
  readonly default?: Slots;
  readonly required?: boolean;
  readonly nullable?: boolean;
  readonly create?: boolean;
  readonly update?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly options?: readonly string[];
  readonly validChars?: string;
  readonly invalidChars?: string;
  readonly unique?: boolean;
  readonly dynamicField?: boolean;
}

export interface SchemaFields {
  readonly spec?: {
    readonly resourceFields?: Readonly<Record<string, FieldSpec>>;
    readonly schemaName?: string;
    readonly pluralName?: string;
    readonly embed?: boolean;
    readonly embedType?: string;
  };
}

export type Schema = Manifest<SchemaFields>;

/** The schemas in which Rancher keeps one key for each driver, and the type that each is embedded in. */
export const SHARED_SCHEMAS: ReadonlyMap<string, string> = new Map([
  ['nodetemplateconfig', 'nodeTemplate'],
  ['nodeconfig', 'node'],
  ['credentialconfig', 'cloudCredential'],
  ['cluster', 'cluster'],
]);

/** Tell Argo CD, Flux and Helm (so Fleet) to merge into an object and never to delete it. */
export const KEEP_ANNOTATIONS: Readonly<Record<string, string>> = {
  'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false,ServerSideApply=true',
  'kustomize.toolkit.fluxcd.io/prune': 'disabled',
  'kustomize.toolkit.fluxcd.io/ssa': 'merge',
  'helm.sh/resource-policy': 'keep',
};

export const DYNAMIC_SCHEMA: Kind<SchemaFields> = {
  group: RANCHER_GROUP,
  kind: 'DynamicSchema',
  versions: ['v3'],
  namespaced: false,
  category: 'schema',
  stage: Stage.FOUNDATIONS,
  reads: 'whole',
  inert: [],
  frozen: {},
  references: () => [],
  isBuiltIn: (manifest) => SHARED_SCHEMAS.has(manifest.name) || ownerKindOf(manifest) !== undefined,
};

export const NODE_DRIVER = partlyReadKind({
  group: RANCHER_GROUP,
  kind: 'NodeDriver',
  category: 'schema',
  namespaced: false,
  reads: ['active', 'addCloudCredential', 'builtin', 'checksum', 'displayName', 'uiUrl', 'url', 'whitelistDomains'].map(
    (key) => `/spec/${key}`,
  ),
  inert: ['/spec/description', '/spec/externalId'],
});

/** Each driver has a kind of its own, which is judged by the driver's schema. */
export const MACHINE_CONFIG = partlyReadKind({
  group: MACHINE_CONFIG_GROUP,
  kind: '*',
  category: 'data',
  namespaced: true,
  stage: Stage.GENERATED_KINDS,
  reads: [],
  inert: ['/*'],
  hasChecks: true,
});

/** The kind of driver for which Rancher wrote this schema. */
export function ownerKindOf({ body }: Manifest): string | undefined {
  const kinds = (body.metadata?.ownerReferences ?? []).map((owner) => owner.kind);
  return kinds.find((kind) => kind === 'NodeDriver' || kind === 'KontainerDriver');
}

export function fieldsOf(schema: Schema): [string, FieldSpec][] {
  return Object.entries(schema.body.spec?.resourceFields ?? {});
}

export function fieldPointer(name: string, ...attribute: string[]): string {
  return pointer('spec', 'resourceFields', name, ...attribute);
}

/** The ID in Rancher's own API. */
export function schemaIdOf(schema: Schema): string {
  return schema.body.spec?.schemaName || schema.name;
}
