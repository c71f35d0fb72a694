import { LOCAL_CLUSTER } from './annotations';
import { getOrAdd, groupBy, perObject } from '../support/collections';
import type { RbacConfig } from '../config/config';
import type { ToolName } from '../config/gitops-tool';
import { JsonObject, own } from '../support/json';
import type { Kind } from './kind';
import { Document, Manifest, written } from './manifest';
import { ManifestMap } from './manifest-map';

/** A config with its positions, and the manifests of its `existing` folders. */
export interface Settings {
  readonly config: RbacConfig;
  readonly source: Document;
  readonly existing: readonly Document[];
  /** On the new side of a comparison: the config of the old side. */
  readonly previousConfig?: RbacConfig;
  /** When a change is held to the old guardrails: the old estate, by whose names they select. */
  readonly base?: Estate;
  /** In a comparison: the installations of both sides, so that a move from one to another shows. */
  readonly comparedInstallations?: readonly string[];
  /** The GitOps tool that applies every manifest, if that is known. Otherwise the marks of each tool count. */
  readonly tool?: ToolName;
  /** When comparing with a published folder: whether `publish` has written the new side, or is still to. */
  readonly publication?: 'written' | 'planned';
}

export const NO_SETTINGS: Settings = { config: {}, source: { json: {}, locate: () => ({}) }, existing: [] };

/** The ID of a cluster given by its configured name or by its ID. */
export function clusterId(config: RbacConfig, nameOrId: string): string {
  return own(config.clusters, nameOrId)?.id ?? nameOrId;
}

/** Everything known at once: the manifests, indexed, and the config. It never changes. */
export class Estate {
  readonly config: RbacConfig;
  private readonly byType: Map<Kind | undefined, Manifest[]>;
  private readonly byId = new Map<Kind, ManifestMap<Manifest>>();
  private byJson?: Map<JsonObject, Manifest>;

  constructor(
    /** In the order given, existing ones first. Views of other manifests come last. */
    readonly manifests: readonly Manifest[],
    readonly settings: Settings,
    /** What `publish` keeps of removed objects. They grant nothing, and are not among the manifests. */
    readonly retired: readonly Manifest[] = [],
  ) {
    this.config = settings.config;
    this.byType = groupBy(manifests, (manifest) => manifest.type);
  }

  /** Every object of a kind, managed or not. */
  all<Fields>(type: Kind<Fields>): readonly Manifest<Fields>[] {
    return (this.byType.get(type) ?? []) as Manifest<Fields>[];
  }

  /** The objects of a kind that findings can be about. */
  managed<Fields>(type: Kind<Fields>): Manifest<Fields>[] {
    return this.all(type).filter((manifest) => manifest.isManaged);
  }

  /** Objects of kinds that no platform describes. */
  get undescribed(): readonly Manifest[] {
    return this.byType.get(undefined) ?? [];
  }

  /** The manifest made from this very JSON, or its view if it has one. */
  manifestOf(json: JsonObject): Manifest | undefined {
    this.byJson ??= new Map(this.manifests.map((manifest) => [written(manifest).manifest.document.json, manifest]));
    return this.byJson.get(json);
  }

  /** The last object with this identity, which is the one that applying them all would leave. */
  find<Fields>(
    type: Kind<Fields>,
    name: string,
    namespace?: string,
    destination: string = LOCAL_CLUSTER,
  ): Manifest<Fields> | undefined {
    const index = getOrAdd(this.byId, type, () => ManifestMap.of(this.all(type)));
    return index.get({ destination, group: type.group, kind: type.kind, namespace, name }) as
      Manifest<Fields> | undefined;
  }
}

/** Makes a function that computes something once for each estate. */
export function derived<T extends object | string>(compute: (estate: Estate) => T): (estate: Estate) => T {
  return perObject(compute);
}
