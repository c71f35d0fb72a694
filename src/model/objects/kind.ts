import type { JsonObject } from '../support/json';
import type { Manifest } from './manifest';

/** When an object is applied, relative to the others. It depends on the kind alone. */
export enum Stage {
  /** Kubernetes roles, Azure role definitions and schemas, which depend on nothing of ours. */
  FOUNDATIONS,
  TEMPLATES,
  GLOBAL_ROLES_AND_PROJECTS,
  BINDINGS,
}

/** A kind of object that we check. `Fields` is what its body holds beside `metadata` once its shape is checked. */
export interface Kind<Fields = unknown> {
  readonly group: string;
  readonly kind: string;
  readonly versions: readonly string[];
  readonly namespaced: boolean;
  readonly stage: Stage;
  /** Names are any URL path segment, as for Kubernetes' RBAC kinds, and not DNS subdomains. */
  readonly hasFreeNames?: boolean;
  /** Unrelated products use this kind name too, so the name alone suggests no mistake. */
  readonly hasCommonName?: boolean;
  /** The version in `crds/` that describes an object, where that is not the object's own. */
  schemaVersion?(version: string): string;
  /** Whether an exported object was installed by the platform itself. */
  isBuiltIn?(manifest: Manifest<JsonObject>): boolean;
  /** Never set: it ties the kind to its type. */
  readonly fields?: Fields;
}
