import { ApiObject, App } from 'cdk8s';
import type { Construct } from 'constructs';
import { Annotation } from '../model/objects/annotations';
import { InputError, messageOf } from '../model/support/errors';
import type { Estate } from '../model/objects/estate';
import type { JsonObject } from '../model/support/json';
import type { Kind } from '../model/objects/kind';
import { isMalformed, Manifest, mention } from '../model/objects/manifest';
import { printable } from '../model/support/text';
import { inApplyOrder, rankIfChecked } from '../platforms/apply-order';
import { ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../platforms/azure/kinds';
import { MANAGED_KINDS } from '../platforms/crossplane/kinds';
import { DYNAMIC_SCHEMA } from '../platforms/dynamic-schema/kinds';
import { BINDING_KINDS, GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from '../platforms/rancher/kinds';
import { CONFLICTING_GRANT } from '../review/checks';
import { CallSite } from '../synth/call-site';
import { Synthesis } from '../synth/synthesis';
import { translateAssignment, translateDefinition } from './azure';
import { call, construct, printed } from './code';
import { firstDifference } from './compare';
import { Context, given, Source, Translation } from './context';
import { translateManaged } from './crossplane';
import { translateBinding, translateProject, translateRole } from './rancher';
import { translateSchema } from './schemas';

type Translator = (context: Context, source: Source<never>) => Translation;

const TRANSLATORS = new Map<Kind | undefined, Translator>([
  [ROLE_TEMPLATE, translateRole],
  [GLOBAL_ROLE, translateRole],
  [PROJECT, translateProject],
  [ROLE_DEFINITION, translateDefinition],
  [ROLE_ASSIGNMENT, translateAssignment],
  [DYNAMIC_SCHEMA, translateSchema],
  ...BINDING_KINDS.map((kind): [Kind, Translator] => [kind, translateBinding]),
  ...MANAGED_KINDS.map((kind): [Kind, Translator] => [kind, translateManaged]),
]);

const NO_CONSTRUCT = 'its kind has no construct';

export interface Translated<C extends Context> {
  /** It holds the program, and the app that running it has built. */
  readonly context: C;
  /** The objects that no construct expresses, each with the reason. */
  readonly raw: ReadonlyMap<Manifest, string>;
  /** What the app emits. */
  readonly output: readonly JsonObject[];
}

/**
 * Writes a program that emits the given objects. Each construct is run as it is written. One that throws, or emits
 * anything but its original, is replaced by a raw object, and the program is written again since others may refer to it.
 * @param jsonOf What is to be emitted for an object.
 */
export function translateAll<C extends Context>(
  estate: Estate,
  manifests: readonly Manifest[],
  jsonOf: (manifest: Manifest) => JsonObject,
  newContext: (hasRawObjects: boolean) => C,
): Translated<C> {
  const sources = inApplyOrder(manifests, (manifest) => rankIfChecked(estate, manifest)).map((manifest) => {
    const json = jsonOf(manifest);
    return { manifest, json, body: json } as Source<never>;
  });
  const raw = new Map<Manifest, string>();
  for (const { manifest } of sources) {
    if (!TRANSLATORS.has(manifest.type)) raw.set(manifest, NO_CONSTRUCT);
    else if (isMalformed(manifest))
      raw.set(manifest, `it does not match its schema: ${manifest.shapeProblems[0].message}`);
    else if (!manifest.name) raw.set(manifest, 'it has no name');
  }
  for (;;) {
    const context = newContext(raw.size > 0);
    const { failures, output } = CallSite.withoutTraces(() => writeAll(context, sources, raw));
    if (failures.size === 0) return { context, raw, output };
    for (const [manifest, reason] of failures) {
      if (raw.has(manifest))
        throw new InputError(printable(`cdk8s cannot emit ${mention(manifest)} even as a raw object, as ${reason}`));
      raw.set(manifest, reason);
    }
  }
}

/** Gives the output, and the objects that did not come out as they went in, each with the reason. */
function writeAll(
  context: Context,
  sources: readonly Source<never>[],
  raw: ReadonlyMap<Manifest, string>,
): { failures: Map<Manifest, string>; output: JsonObject[] } {
  const failures = new Map<Manifest, string>();
  const attempt = <T>(manifest: Manifest, work: () => T): T | undefined => {
    try {
      return work();
    } catch (error) {
      failures.set(manifest, messageOf(error));
      return undefined;
    }
  };
  const byPath = new Map<string | undefined, { source: Source; made: Construct }>();
  for (const source of sources) {
    const reason = raw.get(source.manifest);
    const made = attempt(source.manifest, () =>
      reason ? writeRaw(context, source, reason) : writeConstruct(context, source),
    );
    if (made) byPath.set(made.node.path, { source, made });
  }
  const synthesis = Synthesis.of(context.app.value as App);
  for (const { construct: path, check, message } of synthesis.faults.flatMap((fault) => fault() ?? [])) {
    const source = byPath.get(path)?.source;
    if (source)
      failures.set(source.manifest, check === CONFLICTING_GRANT.id ? 'another object makes the same grant' : message);
  }
  if (failures.size > 0) return { failures, output: [] };
  return synthesis.withinPass(() => {
    // This gives each object the destination of its chart.
    const emitted = synthesis.estate().manifests.filter(({ origin, source }) => !origin && source === 'input');
    for (const { source, made } of byPath.values()) {
      const field = attempt(source.manifest, () => firstDifference(source.json, ApiObject.of(made).toJson()));
      if (field) failures.set(source.manifest, `the construct would change ${field}`);
    }
    return { failures, output: emitted.map(({ document }) => document.json) };
  });
}

function without(annotations: Readonly<Record<string, string>> = {}, keys: readonly string[]): object | undefined {
  return given(Object.fromEntries(Object.entries(annotations).filter(([key]) => !keys.includes(key))));
}

function writeConstruct(context: Context, source: Source<never>): Construct {
  const { manifest } = source;
  const placement = context.place(manifest);
  const translation = (TRANSLATORS.get(manifest.type) as Translator)(context, source);
  const { type, props, isGrant, spelt = [], chart = placement.chart() } = translation;
  const { labels, annotations = {} } = (source as Source).body.metadata;
  const asProps = isGrant ? { reason: annotations[Annotation.REASON], expires: annotations[Annotation.EXPIRES] } : {};
  const stated = [
    ...spelt,
    ...(isGrant ? [Annotation.REASON, Annotation.EXPIRES] : []),
    ...(placement.chartNamesDestination && !translation.chart ? [Annotation.DESTINATION] : []),
  ];
  const name = isGrant || placement.id !== manifest.name ? manifest.name : undefined;
  const rest = { ...asProps, labels, annotations: without(annotations, stated) };
  const grantCall = placement.prefersGrantCall ? translation.asGrantCall?.(chart, { name, ...rest }) : undefined;
  const namespace = placement.chartNamespace === undefined ? {} : { namespace: undefined };
  const code = grantCall ?? construct(type, chart, placement.id, { name, ...props, ...namespace, ...rest });
  // Nothing refers to a grant, so it gets no constant, and its text is final.
  if (isGrant) context.program.add('objects', printed(code, 1));
  else context.made.set(manifest, context.program.add('objects', code, placement.hint ?? translation.hint));
  return code.value as Construct;
}

function writeRaw(context: Context, { manifest, json, body }: Source, reason: string): Construct {
  const { chart, id, chartNamesDestination } = context.place(manifest);
  const annotations = without(body.metadata.annotations, chartNamesDestination ? [Annotation.DESTINATION] : []);
  const code = construct('ApiObject', chart(), id, { ...json, metadata: { ...body.metadata, annotations } });
  const statement = context.program.add('objects', code, 'unnamed object', `Kept as a raw object: ${reason}.`);
  // cdk8s would make up a name.
  if (!manifest.name)
    context.program.add(
      'objects',
      call(statement.reference, 'addJsonPatch', call('JsonPatch', 'remove', '/metadata/name')),
    );
  return code.value as Construct;
}
