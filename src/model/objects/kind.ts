import { JsonObject } from '../support/json';
import { pickFields } from '../support/json-paths';
import type { Manifest, ObjectId } from './manifest';

/** When an object is applied, relative to the others. It depends on the kind alone. */
export enum Stage {
  /** What depends on nothing of ours: Kubernetes roles, Azure role definitions, schemas, and other products' objects. */
  FOUNDATIONS,
  TEMPLATES,
  GLOBAL_ROLES_AND_PROJECTS,
  BINDINGS,
  /** Objects whose CRD a platform must first generate. */
  GENERATED_KINDS,
}

/** The part that a kind plays in access. A `credential` lets someone take up access, and `data` feeds other objects. */
export type Category = 'role' | 'binding' | 'place' | 'identity' | 'credential' | 'schema' | 'data';

/**
 * How a field may change once its object exists. `fixed` never changes, `once` may be filled in once, and `removable` may
 * only be removed. An edit of an `unsafe` field is admitted, but leaves the old grant in place.
 */
export type Mutability = 'fixed' | 'once' | 'removable' | 'unsafe';

/** An object that another one needs. */
export interface ReferredObject extends ObjectId {
  /** The field of it that is read. */
  readonly field?: string;
}

/** All that the commands know of one kind of object. `Fields` is what its body holds once its shape is checked. */
export interface Kind<Fields = unknown> {
  /** `*.example.com` stands for every group in that domain. */
  readonly group: string;
  /** `*` stands for every kind of the group that has no description of its own. */
  readonly kind: string;
  readonly category: Category;
  readonly namespaced: boolean;
  readonly stage: Stage;
  /** The versions whose schemas are in `crds/`. A kind without any is read in every version, and its shape is not checked. */
  readonly versions: readonly string[];
  /** The fields beside `metadata` that answers read. A `*` is any key. A kind with schemas is read whole. */
  readonly reads: 'whole' | readonly string[];
  /** The fields that give nobody access. Any that is neither read nor inert is a gap. */
  readonly inert: readonly string[];
  /** The fields that cannot simply be edited. */
  readonly frozen: Readonly<Record<string, Mutability>>;
  /** The objects that it names. Its own namespace and its CRD need no mention. */
  references(manifest: Manifest<Fields>): ReferredObject[];
  /** A live object's content, less what servers fill in where `wanted` leaves it out. */
  withoutFilledFields?(content: JsonObject, wanted: JsonObject): JsonObject;
  /** Whether an exported object was installed by the platform itself. */
  isBuiltIn?(manifest: Manifest<JsonObject>): boolean;
  /** It goes before the other objects of its stage, which may live in it or be of the kind that it defines. */
  readonly isAppliedFirst?: boolean;
  /** The fields that are not read can hold a credential. */
  readonly mayHoldSecrets?: boolean;
  /** Only the cluster that Rancher runs on serves it. */
  readonly isOnlyInLocal?: boolean;
  /** Deleting it deletes workloads. */
  readonly holdsWorkloads?: boolean;
  /** Checks of its own judge it, although it has no schema here. */
  readonly hasChecks?: boolean;
  /** Names are any URL path segment, as for Kubernetes' RBAC kinds, and not DNS subdomains. */
  readonly hasFreeNames?: boolean;
  /** Unrelated products use this kind name too, so the name alone suggests no mistake. */
  readonly hasCommonName?: boolean;
  /** The version in `crds/` that describes an object, where that is not the object's own. */
  schemaVersion?(version: string): string;
  /** Never set: it ties the kind to its type. */
  readonly fields?: Fields;
}

type Described = 'group' | 'kind' | 'category' | 'namespaced' | 'reads';

/** A kind of which only some fields are read, and whose shape is not checked. */
export function partlyReadKind(description: Pick<Kind, Described> & Partial<Kind>): Kind {
  return { stage: Stage.FOUNDATIONS, versions: [], inert: [], frozen: {}, references: () => [], ...description };
}

/** Whether objects of a kind are checked against a schema and read whole, as roles, projects and bindings are. */
export function isCheckedKind(type: Kind | undefined): boolean {
  return type?.reads === 'whole';
}

/** What answers read of an object's content. Any other field of a partly read kind may hold a secret. */
export function fieldsRead({ reads }: Kind, content: JsonObject): JsonObject {
  return reads === 'whole' ? content : pickFields(content, reads);
}

export function referenceTo({ group, kind }: Kind, destination: string, name = '', namespace?: string): ReferredObject {
  return { destination, group, kind, name, namespace };
}
