import * as pulumi from '@pulumi/pulumi';
import { withEmptyFields } from '../delivery/server-side-apply';
import type { Estate } from '../model/objects/estate';
import { isJsonObject, JsonObject, pointer, segmentsOf } from '../model/support/json';
import { DYNAMIC_SCHEMA, SHARED_SCHEMAS } from '../platforms/dynamic-schema/kinds';
import { fixedFieldsOf, isRancherBinding } from './lifecycle';
import { unremovableFieldsOf, watchedFieldsOf } from './leftovers';
import { aliasesOf, resourceNameOf, resourceTypeOf } from './resource-names';
import { hasDerivedName, inputsAt, TracedObject, usesSecretInput, usesUnknownInput } from './traced-object';

/** The default provider is the release that matches the user's SDK, as for that SDK's own classes. */
const { version: PROVIDER_VERSION } = require('@pulumi/kubernetes/package.json');

/**
 * Names the resource that manages the object. A second resource for the same object would take it over, and Pulumi
 * would then delete it along with the first. With this annotation, server-side apply refuses the second.
 */
const MANAGED_BY = 'cdk8s-rbac/pulumi-resource';

/** Rancher makes a project's backing namespace a moment after the project, and then sets this condition. */
const WAIT_FOR_BACKING_NAMESPACE = { 'pulumi.com/waitFor': 'condition=BackingNamespaceCreated' };

/** What the component decides for one object. */
export interface Placement {
  readonly parent: pulumi.Resource;
  readonly componentName: string;
  readonly provider?: pulumi.ProviderResource;
  readonly dependsOn: pulumi.Resource[];
  /** Unknown in a preview while something that the object needs does not exist. */
  readonly prerequisites: pulumi.Input<unknown>[];
  readonly needsBackingNamespace: boolean;
  /** The component's own option. */
  readonly protect?: boolean;
}

/** One Kubernetes object. The SDK's `apiextensions.CustomResource` cannot make the kinds of the core group. */
export class ObjectResource extends pulumi.CustomResource {
  constructor(estate: Estate, object: TracedObject, placement: Placement) {
    const { manifest } = object;
    const name = resourceNameOf(placement.componentName, object);
    super(
      resourceTypeOf(manifest, manifest.version),
      name,
      propertiesOf(estate, object, annotationsFor(object, name, placement)),
      optionsFor(object, placement),
    );
  }
}

function propertiesOf(
  estate: Estate,
  object: TracedObject,
  added: Record<string, pulumi.Input<string>>,
): pulumi.Inputs {
  const withInputs = (value: unknown, field: string): unknown => {
    const inputs = object.inputsByField.get(field);
    // This makes the field unknown or secret whenever one of its inputs is.
    if (inputs) return pulumi.all(inputs.map(({ output }) => output)).apply(() => value);
    if (!isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, withInputs(each, field + pointer(key))]),
    );
  };
  const { manifest } = object;
  const properties = withInputs(withEmptyFields(estate, manifest, manifest.document.json), '') as JsonObject;
  // A resource has an output for each of its properties, even an undefined one.
  for (const field of watchedFieldsOf(manifest)) properties[field] ??= undefined;
  const metadata = properties.metadata as JsonObject;
  const merge = (given: unknown): object => ({ ...added, ...(given as object) });
  const isOutput = object.inputsByField.has('/metadata/annotations');
  metadata.annotations = isOutput
    ? (metadata.annotations as pulumi.OutputInstance<unknown>).apply(merge)
    : merge(metadata.annotations);
  if (skipsDryRun(object)) properties.status = pulumi.output(pulumi.unknown);
  return properties;
}

function annotationsFor(
  object: TracedObject,
  name: string,
  placement: Placement,
): Record<string, pulumi.Input<string>> {
  if (isShared(object)) return {};
  // A preview sends each object whose fields are all known to the API server as a dry run, and Rancher's webhook refuses
  // a reference to what does not exist yet. One unknown field prevents that, and this one is the safest to leave open.
  const resource = `${pulumi.getProject()}/${pulumi.getStack()}/${name}`;
  const managedBy = pulumi.all(placement.prerequisites).apply(() => resource);
  return { [MANAGED_BY]: managedBy, ...(placement.needsBackingNamespace && WAIT_FOR_BACKING_NAMESPACE) };
}

/**
 * The dry run of a replacement meets the old binding, and Rancher refuses it as an edit or as a duplicate. An unknown
 * `status` prevents the dry run. It is ignored when Pulumi compares, and an update never sends it.
 */
function skipsDryRun(object: TracedObject): boolean {
  const { manifest } = object;
  const mayKeepNameOrGrant = !hasDerivedName(manifest) || usesSecretInput(object);
  return pulumi.runtime.isDryRun() && isRancherBinding(manifest) && mayKeepNameOrGrant;
}

/** A schema of Rancher's own, to which we only add a key. */
function isShared({ manifest }: TracedObject): boolean {
  return manifest.type === DYNAMIC_SCHEMA && SHARED_SCHEMAS.has(manifest.name);
}

function optionsFor(object: TracedObject, placement: Placement): pulumi.CustomResourceOptions {
  const { manifest } = object;
  const { parent, componentName, provider, dependsOn, protect } = placement;
  const fixedFields = fixedFieldsOf(manifest);
  // Pulumi takes an unknown value for a change, and a change to one of these for a reason to delete the live object.
  const unknownFields = ['/metadata/name', '/metadata/namespace', ...fixedFields].filter((field) =>
    usesUnknownInput(inputsAt(object, field)),
  );
  if (skipsDryRun(object)) unknownFields.push('/status');
  return {
    parent,
    provider,
    dependsOn,
    version: PROVIDER_VERSION,
    aliases: aliasesOf(componentName, object),
    protect: manifest.type?.holdsWorkloads ? (protect ?? true) : undefined,
    retainOnDelete: isShared(object) || undefined,
    replaceOnChanges: fixedFields.map(propertyPath),
    // The new object may have the name or the grant of the old one, and the two cannot exist side by side.
    deleteBeforeReplace: fixedFields.length > 0 || undefined,
    ignoreChanges: [...unknownFields, ...unremovableFieldsOf(manifest)].map(propertyPath),
  };
}

/** A JSON Pointer in Pulumi's notation. */
function propertyPath(field: string): string {
  const segments = segmentsOf(field).map((key) => (/^\w+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`));
  return segments.join('').slice(1);
}
