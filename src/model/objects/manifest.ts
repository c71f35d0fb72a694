import type { FileGap } from '../access/gap';
import { Annotation, LOCAL_CLUSTER } from './annotations';
import type { Delivery } from './delivery';
import { withDisplayName } from './display-names';
import { isJsonObject, isWithin, JsonObject, own, valueAt } from '../support/json';
import type { Kind } from './kind';
import { hasPlaceholder } from '../support/text';
import { isCheckedKind } from './kind';

/** Where the user wrote something. */
export interface Position {
  readonly file?: string;
  readonly line?: number;
  /** Path in the construct tree, at synthesis. */
  readonly construct?: string;
}

/** Final JSON, from a file or a construct. */
export interface Document {
  readonly json: JsonObject;
  /** The file that it was read from. */
  readonly file?: string;
  /** The YAML that it was read from. For an item of a list, that is the whole list. */
  readonly text?: string;
  /** It stands in for an export that is missing, and so does not show what is absent today. */
  readonly isAssumed?: boolean;
  /** Absent where no file tells how it reaches a cluster. */
  readonly delivery?: Delivery;
  /** Set on the empty stand-in for a file that is not analysed. */
  readonly gap?: FileGap;
  /** The position of a field, given as a JSON Pointer, or of its nearest ancestor. Slow; call it only to report. */
  locate(field: string): Position;
}

export interface Metadata {
  readonly name?: string;
  readonly generateName?: string;
  readonly namespace?: string;
  readonly uid?: string;
  readonly deletionTimestamp?: string;
  readonly labels?: Readonly<Record<string, string>>;
  readonly annotations?: Readonly<Record<string, string>>;
  readonly finalizers?: readonly string[];
  readonly ownerReferences?: readonly { readonly kind?: string; readonly name?: string; controller?: boolean }[];
}

/** A way in which an object departs from its schema. */
export interface ShapeProblem {
  readonly field: string;
  readonly message: string;
  readonly isUnknownField: boolean;
}

/** For an object that we derived from another, such as the native view of a Crossplane resource. */
export interface Origin {
  readonly manifest: Manifest;
  /** The field of the original that a field of the view came from. */
  field(viewField: string): string;
  /** Why the view's rules are not known, if they are not. A single unknown value is a `${…}` in the view's body. */
  readonly unknownRules?: string;
  /** The installation that the view is in. It is set only where there are several. */
  readonly installation?: string;
}

/** Where an object comes from: the manifests given, the config's `existing`, or a platform's own catalog. */
export type Source = 'input' | 'existing' | 'stock';

/** An object with its identity. Values of the wrong type are gone from `body`, so checks can trust its type. */
export interface Manifest<Fields = unknown> {
  /** Undefined for a kind that no platform describes. The body is unchecked unless `isChecked` says so. */
  readonly type?: Kind;
  readonly apiVersion: string;
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  /** Empty when absent. */
  readonly name: string;
  /** Undefined when absent or when the kind is cluster-scoped. */
  readonly namespace?: string;
  readonly destination: string;
  readonly body: Fields & { readonly metadata?: Metadata };
  readonly document: Document;
  readonly shapeProblems: readonly ShapeProblem[];
  readonly source: Source;
  /** False for built-ins and for `existing` folders, which are resolved against but not reported on. */
  readonly isManaged: boolean;
  /** It is in a cluster already, so checks made only at creation skip it. */
  readonly exists: boolean;
  /** The version that it updates: one in the `existing` folders, or on the old side of a comparison. */
  readonly live?: Manifest;
  readonly origin?: Origin;
}

type Identity = Pick<Manifest, 'apiVersion' | 'group' | 'version' | 'kind' | 'name' | 'namespace' | 'destination'>;

/** Reads an object's identity from JSON of any shape. */
export function identityOf(json: JsonObject): Identity {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  const metadata = isJsonObject(json.metadata) ? json.metadata : {};
  const annotations = isJsonObject(metadata.annotations) ? metadata.annotations : {};
  const apiVersion = text(json.apiVersion);
  const slash = apiVersion.lastIndexOf('/');
  return {
    apiVersion,
    group: slash < 0 ? '' : apiVersion.slice(0, slash),
    version: apiVersion.slice(slash + 1),
    kind: text(json.kind),
    name: text(metadata.name),
    namespace: text(metadata.namespace) || undefined,
    destination: text(annotations[Annotation.DESTINATION]) || LOCAL_CLUSTER,
  };
}

/** What tells one object in one cluster from all others. */
export type ObjectId = Pick<Identity, 'destination' | 'group' | 'kind' | 'namespace' | 'name'>;

/** Equal for two manifests exactly when they are the same object in the same cluster. */
export function keyOf(identity: ObjectId): string {
  return `${identity.destination}\0${identity.group}\0${identity.kind}\0${identity.namespace ?? ''}\0${identity.name}`;
}

/** The object that the user wrote, and the field in it, behind a manifest that may be a view. */
export function written(manifest: Manifest, field = ''): { manifest: Manifest; field: string } {
  return manifest.origin
    ? { manifest: manifest.origin.manifest, field: manifest.origin.field(field) }
    : { manifest, field };
}

/** "Kind/name" of the object that the user wrote. */
export function labelOf(manifest: Manifest): string {
  const { kind, name, body } = written(manifest).manifest;
  return `${kind}/${name || (body.metadata?.generateName ?? '')}`;
}

export function positionOf(manifest: Manifest, field = ''): Position {
  const source = written(manifest, field);
  return source.manifest.document.locate(source.field);
}

/** "file:line", or the construct path where no file is known. */
export function formatPosition({ file, line, construct }: Position): string {
  if (file === undefined) return construct ?? '';
  return line === undefined ? file : `${file}:${line}`;
}

/** "Kind/name (file:line)", to name a second object in a message. */
export function mention(manifest: Manifest): string {
  const position = formatPosition(positionOf(manifest));
  const title = withDisplayName(labelOf(manifest), manifest);
  return position ? `${title} (${position})` : title;
}

export function annotationOf(manifest: Manifest, key: string): string | undefined {
  const value = own(manifest.body.metadata?.annotations ?? undefined, key);
  return typeof value === 'string' ? value : undefined;
}

/** Whether the object declares that `kind/name` exists somewhere we cannot see. */
export function declaresElsewhere(manifest: Manifest, kind: string, name: string): boolean {
  const declared = annotationOf(written(manifest).manifest, Annotation.DEFINED_ELSEWHERE) ?? '';
  return declared.split(',').some((reference) => reference.trim() === `${kind}/${name}`);
}

/** Whether a field's value cannot be judged, being malformed or holding a placeholder. */
export function isUnknown(manifest: Manifest, field: string): boolean {
  const source = written(manifest, field);
  return (
    source.manifest.shapeProblems.some((problem) => !problem.isUnknownField && isWithin(source.field, problem.field)) ||
    hasPlaceholder(valueAt(source.manifest.document.json, source.field)) ||
    (manifest.origin !== undefined && hasPlaceholder(valueAt(manifest.body, field)))
  );
}

/** Whether the object departs from its schema, in which case `body` may say more or less than the author meant. */
export function isMalformed(manifest: Manifest): boolean {
  return written(manifest).manifest.shapeProblems.length > 0;
}

/** Whether the object has been checked against its schema and is read whole, as a role, a project or a binding is. */
export function isChecked({ type }: Manifest): boolean {
  return isCheckedKind(type);
}

/** Whether the platform ships the object, as an export may show. */
export function isBuiltIn(manifest: Manifest): boolean {
  return manifest.type?.isBuiltIn?.(manifest as Manifest<JsonObject>) ?? false;
}

/** A manifest for JSON that we made ourselves: a catalog entry, or a view of the user's object. */
export function syntheticManifest<Fields>(
  type: Kind<Fields>,
  body: Fields & { readonly metadata: Metadata },
  origin?: Origin,
): Manifest<Fields> {
  const json = { apiVersion: `${type.group}/${type.versions[0]}`, kind: type.kind, ...body };
  return {
    ...identityOf(json),
    type,
    body,
    document: { json, locate: () => ({}) },
    shapeProblems: [],
    source: origin?.manifest.source ?? 'stock',
    isManaged: origin?.manifest.isManaged ?? false,
    exists: origin?.manifest.exists ?? true,
    origin,
  };
}

/** An object without its metadata and status, which servers and tools fill in. */
export function contentOf({ document }: Manifest): JsonObject {
  const { metadata, status, ...content } = document.json;
  return content;
}

/** False for other YAML, such as a kustomization, a patch or a chart's values. */
export function isKubernetesObject({ json }: Document): boolean {
  return (
    typeof json.apiVersion === 'string' &&
    typeof json.kind === 'string' &&
    !json.apiVersion.startsWith('kustomize.config.k8s.io/')
  );
}
