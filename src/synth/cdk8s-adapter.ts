/**
 * Everything that depends on how cdk8s works inside. test/synth/cdk8s-adapter.test.ts tests each assumption against
 * the installed cdk8s.
 *
 * 1. `synth`, `synthYaml` and a chart's `toJson` run every validator of the app before they render an object.
 * 2. `synth` and `synthYaml` get each chart's objects from its `toJson`, except with one folder for each chart.
 * 3. With no dependency and no nested chart, a chart's objects come out in the order of the tree.
 * 4. An `ApiObject` keeps the props object that it was given, and reads it again in each `toJson`.
 * 5. The stock resolvers leave plain data as it is. Keys are then sorted, and null values are dropped.
 * 6. Metadata is kept in the fields of `MetadataFields`, and is rendered without its empty maps and lists.
 * 7. A `Lazy` namespace that produces nothing keeps the chart's namespace off an object.
 * 8. A validation error starts with the `node.path` of the construct that reports it.
 */
import {
  ApiObject,
  ApiObjectMetadataDefinition,
  App,
  Chart,
  ImplicitTokenResolver,
  Lazy,
  LazyResolver,
  NumberStringUnionResolver,
} from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import type { JsonObject } from '../model/support/json';
import { sortedCopy } from './plain-json';
import { apiObjectsAmong, isFlat } from './tree';

const STOCK_RESOLVERS: readonly unknown[] = [LazyResolver, ImplicitTokenResolver, NumberStringUnionResolver];

/** The namespace of a cluster-scoped object. */
export const NO_NAMESPACE: string = Lazy.any({ produce: () => undefined });

/** Adds a validator whose errors start with `[cdk8s-rbac]`. Its id is another, so that a chart can have that one. */
export function addValidator(root: IConstruct, validate: () => string[]): Construct {
  const validator = new Construct(root, '@cdk8s-rbac validator');
  // cdk8s tells constructs apart by their paths, so the short one is used only while it is free.
  const path = (): string => (root.node.tryFindChild('cdk8s-rbac') ? validator.node.id : 'cdk8s-rbac');
  Object.defineProperty(validator.node, 'path', { get: path });
  validator.node.addValidation({ validate });
  return validator;
}

export type SynthMethod = 'synth' | 'synthYaml';

/** Runs `around` in place of `synth` and `synthYaml` of this one app. cdk8s has no hook for the start of synthesis. */
export function wrapSynth(root: IConstruct, around: (method: SynthMethod, original: () => unknown) => unknown): void {
  const app = root as Partial<Record<SynthMethod, () => unknown>>;
  for (const method of ['synth', 'synthYaml'] as const) {
    const original = app[method]?.bind(root);
    if (original) app[method] = () => around(method, original);
  }
}

/** Runs `around` in place of `toJson` of this one chart. */
export function wrapChartOutput(chart: Chart, around: (original: () => JsonObject[]) => JsonObject[]): void {
  const original = chart.toJson.bind(chart);
  chart.toJson = () => around(original);
}

/** A chart's objects in the order of its output. Undefined where only cdk8s, or the chart's own class, can tell. */
export function plainContentOf(chart: Chart): ApiObject[] | undefined {
  const constructs = chart.node.findAll();
  const hasStockOutput = Object.getPrototypeOf(chart).toJson === Chart.prototype.toJson;
  return hasStockOutput && isFlat(constructs) ? apiObjectsAmong(constructs) : undefined;
}

/** Whether cdk8s would leave plain data as it is, except that it sorts the keys. */
export function hasStockRendering(root: IConstruct): boolean {
  const resolvers = (root as Partial<App>).resolvers;
  if (!resolvers || process.env.CDK8S_DISABLE_SORT) return false;
  return resolvers.every((resolver) => STOCK_RESOLVERS.includes(resolver.constructor));
}

/** Replaces all but the header in the props object that an `ApiObject` was made with. */
export function replaceFields(props: JsonObject, fields: JsonObject): void {
  for (const key of Object.keys(props)) if (key !== 'apiVersion' && key !== 'kind') props[key] = undefined;
  Object.assign(props, fields);
}

interface MetadataFields {
  readonly name?: string;
  readonly namespace?: string;
  readonly labels: JsonObject;
  readonly annotations: JsonObject;
  readonly finalizers?: readonly string[];
  readonly ownerReferences?: readonly object[];
  readonly _additionalAttributes?: object;
}

const BASIC_METADATA = ['name', 'namespace', 'labels', 'annotations'];

/** Undefined if the metadata holds more than a name, a namespace, labels and annotations. */
function basicFields(metadata: ApiObjectMetadataDefinition): MetadataFields | undefined {
  const fields = metadata as unknown as MetadataFields;
  const { finalizers, ownerReferences, _additionalAttributes: attributes } = fields;
  if (finalizers?.length !== 0 || ownerReferences?.length !== 0 || !attributes) return undefined;
  for (const key in attributes) if (!BASIC_METADATA.includes(key)) return undefined;
  return fields;
}

/** What `metadata.toJson()` gives with stock rendering, at a fraction of the cost. Undefined unless it is all text. */
export function plainMetadata(metadata: ApiObjectMetadataDefinition): JsonObject | undefined {
  const fields = basicFields(metadata);
  if (!fields) return undefined;
  const json: JsonObject = {};
  for (const key of ['annotations', 'labels'] as const) {
    const values = Object.values(fields[key]);
    if (values.length === 0) continue;
    json[key] = values.every((value) => typeof value === 'string') && sortedCopy(fields[key]);
    if (!json[key]) return undefined;
  }
  for (const key of ['name', 'namespace'] as const) {
    const value = fields[key];
    if (typeof value === 'string') json[key] = value;
    else if (value !== NO_NAMESPACE) return undefined;
  }
  return json;
}

/** Whether the metadata still gives the JSON that `plainMetadata` once gave for it. */
export function isMetadataUnchanged(metadata: ApiObjectMetadataDefinition, json: JsonObject): boolean {
  const fields = basicFields(metadata);
  return (
    fields !== undefined &&
    fields.name === json.name &&
    fields.namespace === (json.namespace ?? NO_NAMESPACE) &&
    hasSameEntries(fields.labels, json.labels as JsonObject | undefined) &&
    hasSameEntries(fields.annotations, json.annotations as JsonObject | undefined)
  );
}

function hasSameEntries(one: JsonObject, other: JsonObject = {}): boolean {
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => one[key] === other[key]);
}
