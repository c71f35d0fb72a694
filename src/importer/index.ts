import type { App } from 'cdk8s';
import { groupBy, unique } from '../model/support/collections';
import { InputError } from '../model/support/errors';
import type { Estate } from '../model/objects/estate';
import type { Finding } from '../model/findings/finding';
import { keyOf, Manifest, mention } from '../model/objects/manifest';
import { printable } from '../model/support/text';
import { credentialsToCreate } from '../platforms/azure/live/listed-credentials';
import { Synthesis } from '../synth/synthesis';
import { cleaned } from './clean';
import { firstDifference } from './compare';
import { Context } from './context';
import { hasUnreadSecrets, leftOutOf } from './left-out';
import { translateAll } from './translate';

export interface Imported {
  readonly text: string;
  readonly constructs: number;
  /** The objects that no construct expresses, each with the reason. */
  readonly raw: ReadonlyMap<Manifest, string>;
  readonly leftOut: ReadonlyMap<Manifest, string>;
  /** The objects that are written without some fields, which may be secret. */
  readonly trimmed: readonly Manifest[];
  /** References that the app declares to exist elsewhere, as `Kind/name`. */
  readonly elsewhere: readonly string[];
  /** What must be set up before the first sync, a sentence each. */
  readonly preparations: readonly string[];
  /** What will fail its synthesis. */
  readonly errors: readonly Finding[];
}

/** Writes one file that emits the given objects. */
export function importApp(estate: Estate, configFile?: string): Imported {
  const existing = new Set(estate.settings.existing);
  const written = distinct(
    estate,
    estate.manifests.filter(({ origin, document }) => !origin && !existing.has(document)),
  );
  const leftOut = leftOutOf(estate, written);
  const wanted = written.filter((manifest) => !leftOut.has(manifest));
  if (wanted.length === 0) {
    const reasons = unique(leftOut.values()).map((reason) => `\n  left out as ${reason}`);
    throw new InputError(`nothing to import: the input holds no object that belongs in Git${reasons.join('')}`);
  }

  const config = configFile === undefined ? undefined : { file: configFile };
  const { context, raw } = translateAll(
    estate,
    wanted,
    (manifest) => cleaned(estate, manifest),
    (hasRawObjects) => new Context(estate, config, hasRawObjects),
  );
  const errors = Synthesis.of(context.app.value as App).findings(({ severity }) => severity === 'error');
  const text = context.program.toText('app.synth();');
  return {
    text,
    constructs: wanted.length - raw.size,
    raw,
    leftOut,
    trimmed: wanted.filter(hasUnreadSecrets),
    elsewhere: [...context.elsewhere],
    preparations: credentialsToCreate(estate),
    errors,
  };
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
