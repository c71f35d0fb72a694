import { ApiObject, App } from 'cdk8s';
import type { Construct } from 'constructs';
import { Annotation } from '../model/annotations';
import { groupBy } from '../model/collections';
import { InputError, messageOf } from '../model/errors';
import type { Estate } from '../model/estate';
import type { Finding } from '../model/finding';
import type { Kind } from '../model/kind';
import { isMalformed, keyOf, Manifest, mention } from '../model/manifest';
import { printable } from '../model/text';
import { inApplyOrder, rankOf } from '../platforms/apply-order';
import { ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../platforms/azure/kinds';
import { MANAGED_KINDS } from '../platforms/crossplane/kinds';
import { DYNAMIC_SCHEMA } from '../platforms/dynamic-schema/kinds';
import { BINDING_KINDS, GLOBAL_ROLE, PROJECT, ROLE_TEMPLATE } from '../platforms/rancher/kinds';
import { Synthesis } from '../synth/synthesis';
import { translateAssignment, translateDefinition } from './azure';
import { cleaned, reasonToLeaveOut } from './clean';
import { call, construct } from './code';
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

export interface Imported {
  readonly text: string;
  readonly constructs: number;
  /** The objects that no construct expresses, each with the reason. */
  readonly raw: ReadonlyMap<Manifest, string>;
  readonly leftOut: ReadonlyMap<Manifest, string>;
  /** References that the app declares to exist elsewhere, as `Kind/name`. */
  readonly elsewhere: readonly string[];
  /** What will fail its synthesis. */
  readonly errors: readonly Finding[];
}

/**
 * Writes an app that emits the given objects. Each construct is run as it is written. One that throws, or emits
 * anything but its original, gives way to a raw object, and the app is written again since others may refer to it.
 */
export function importApp(estate: Estate, configFile?: string): Imported {
  const existing = new Set(estate.settings.existing);
  const written = distinct(
    estate,
    estate.manifests.filter(({ origin, document }) => !origin && !existing.has(document)),
  );
  const leftOut = new Map(
    written.flatMap((manifest) => {
      const reason = reasonToLeaveOut(manifest);
      return reason ? [[manifest, reason] as const] : [];
    }),
  );
  const sources = inApplyOrder(
    written.filter((manifest) => !leftOut.has(manifest)),
    (manifest) => rankOf(estate, manifest),
  ).map((manifest) => {
    const json = cleaned(estate, manifest);
    return { manifest, json, body: json } as Source<never>;
  });
  if (sources.length === 0) throw new InputError('nothing to import: the input holds no objects but built-in ones');

  const raw = new Map<Manifest, string>();
  for (const { manifest } of sources) {
    if (!TRANSLATORS.has(manifest.type)) raw.set(manifest, 'its kind has no construct');
    else if (isMalformed(manifest))
      raw.set(manifest, `it does not match its schema: ${manifest.shapeProblems[0].message}`);
    else if (!manifest.name) raw.set(manifest, 'it has no name');
  }
  for (;;) {
    const context = new Context(estate, configFile, raw.size > 0);
    const failures = writeAll(context, sources, raw);
    for (const [manifest, reason] of failures) {
      if (raw.has(manifest))
        throw new InputError(printable(`cdk8s cannot emit ${mention(manifest)} even as a raw object, as ${reason}`));
      raw.set(manifest, reason);
    }
    if (failures.size > 0) continue;
    const errors = Synthesis.of(context.app.value as App).findings(({ severity }) => severity === 'error');
    const text = context.program.toText('app.synth();');
    return { text, constructs: sources.length - raw.size, raw, leftOut, elsewhere: [...context.elsewhere], errors };
  }
}

/** Overlapping exports repeat objects. Two versions of one would leave it to chance which is kept. */
function distinct(estate: Estate, manifests: readonly Manifest[]): Manifest[] {
  for (const manifest of manifests) {
    if (!manifest.apiVersion || !manifest.kind)
      throw new InputError(printable(`${mention(manifest)} has no apiVersion or no kind, so it is not a manifest`));
  }
  return [...groupBy(manifests, (manifest) => (manifest.name ? keyOf(manifest) : manifest)).values()].map((copies) => {
    const last = copies[copies.length - 1];
    const rival = copies.slice(0, -1).find((copy) => firstDifference(cleaned(estate, copy), cleaned(estate, last)));
    if (rival)
      throw new InputError(
        printable(`${mention(rival)} and ${mention(last)} are two versions of one object; pass only one`),
      );
    return last;
  });
}

/** Gives the objects that did not come out as they went in, each with the reason. */
function writeAll(
  context: Context,
  sources: readonly Source<never>[],
  raw: ReadonlyMap<Manifest, string>,
): Map<Manifest, string> {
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
  for (const { construct: path, message } of synthesis.faults.flatMap((fault) => fault() ?? [])) {
    const source = byPath.get(path)?.source;
    if (source)
      failures.set(
        source.manifest,
        message.includes('the same grant') ? 'another object makes the same grant' : message,
      );
  }
  if (failures.size > 0) return failures;
  synthesis.withinPass(() => {
    for (const { source, made } of byPath.values()) {
      const field = attempt(source.manifest, () => firstDifference(source.json, ApiObject.of(made).toJson()));
      if (field) failures.set(source.manifest, `the construct would change ${field}`);
    }
  });
  return failures;
}

function idFor({ ids }: Context, { name, kind }: Manifest): string {
  return ids.claim((name || kind).replace(/[/\n]/g, '-'), '-');
}

function writeConstruct(context: Context, source: Source<never>): Construct {
  const { manifest } = source;
  const {
    type,
    props,
    hint,
    isGrant,
    spelt = [],
    chart = context.chart(),
  } = (TRANSLATORS.get(manifest.type) as Translator)(context, source);
  const { labels, annotations = {} } = (source as Source).body.metadata;
  const asProps = isGrant ? { reason: annotations[Annotation.REASON], expires: annotations[Annotation.EXPIRES] } : {};
  const known = [...spelt, ...(isGrant ? [Annotation.REASON, Annotation.EXPIRES] : [])];
  const others = Object.fromEntries(Object.entries(annotations).filter(([key]) => !known.includes(key)));
  const id = idFor(context, manifest);
  const name = isGrant || id !== manifest.name ? manifest.name : undefined;
  const code = construct(type, chart, id, { name, ...props, ...asProps, labels, annotations: given(others) });
  context.made.set(manifest, context.program.add('objects', code, hint));
  return code.value as Construct;
}

function writeRaw(context: Context, { manifest, json }: Source<never>, reason: string): Construct {
  const code = construct('ApiObject', context.chart(), idFor(context, manifest), json);
  const statement = context.program.add('objects', code, 'unnamed object', `Kept as a raw object: ${reason}.`);
  // cdk8s would make up a name.
  if (!manifest.name)
    context.program.add(
      'objects',
      call(statement.reference, 'addJsonPatch', call('JsonPatch', 'remove', '/metadata/name')),
    );
  return code.value as Construct;
}
