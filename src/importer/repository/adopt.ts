import { join } from 'node:path';
import type { App } from 'cdk8s';
import { listingOf } from '../../input/azure-listing';
import { CONFIG_FILE, readConfig } from '../../input/read-config';
import { groupBy } from '../../model/support/collections';
import type { RbacConfig } from '../../model/config/config';
import { InputError } from '../../model/support/errors';
import { Estate, NO_SETTINGS, Settings } from '../../model/objects/estate';
import type { Finding } from '../../model/findings/finding';
import { Document, keyOf, Manifest } from '../../model/objects/manifest';
import { ownershipOf } from '../../platforms/live-kinds';
import { openEstate } from '../../platforms/open-estate';
import type { PlacedExports } from '../../platforms/rancher/export-clusters';
import { analyse } from '../../review/analysis';
import { distinctExports } from '../../review/drift/sides';
import { Synthesis } from '../../synth/synthesis';
import { translateAll } from '../translate';
import { addAccessTests } from './access-tests';
import { configFiles, configShownBy } from './config-files';
import { adoptedJson, existingFiles } from './existing-files';
import type { Files } from './files';
import { RepositoryContext } from './layout';
import { Proof, prove } from './proof';
import { EXISTING_FILES, ExistingFile, Fate, selectFates } from './selection';
import { sourceFiles } from './source-files';
import { inScratchFolder, writeFiles } from './write-files';

export interface Adoption {
  /** The config, the app, its test and the files under `existing`. */
  readonly files: Files;
  readonly fates: ReadonlyMap<Manifest, Fate>;
  /** The adopted objects that no construct expresses, each with the reason. */
  readonly raw: ReadonlyMap<Manifest, string>;
  /** Objects that stay out of Git as they would fail its checks, each with the first error. */
  readonly refused: ReadonlyMap<Manifest, Finding>;
  /** The bindings under `existing` that only seem to be a platform's. */
  readonly unproven: readonly Manifest[];
  /** What synthesis will report. */
  readonly findings: readonly Finding[];
  readonly proof: Proof;
}

function isKept(fate: Fate): fate is ExistingFile {
  return Object.hasOwn(EXISTING_FILES, fate);
}

/** Reads the files back as the app will, so that what is proved is what is written. */
function settingsIn(files: Files): Settings {
  return inScratchFolder((folder) => {
    writeFiles(folder, files);
    return readConfig(join(folder, CONFIG_FILE));
  });
}

function configAndExisting(
  estate: Estate,
  config: RbacConfig,
  fates: ReadonlyMap<Manifest, Fate>,
  copied: ReadonlySet<Manifest>,
): Files {
  const kept: [Manifest, ExistingFile][] = [];
  for (const [manifest, fate] of fates) {
    if (isKept(fate)) kept.push([manifest, fate]);
    else if (copied.has(manifest)) kept.push([manifest, 'live-copies']);
  }
  const { files, entries } = existingFiles(estate, kept);
  return new Map([...configFiles({ ...config, existing: entries }), ...files]);
}

/** The adopted objects that have an error in an app's output, each with the first. */
function failuresAmong(adopted: readonly Manifest[], emitted: Estate): Map<Manifest, Finding> {
  const { reported } = analyse(emitted, [], ({ severity }) => severity === 'error');
  const errors = groupBy(reported, ({ manifest }) => manifest && keyOf(manifest));
  const failures = new Map<Manifest, Finding>();
  for (const manifest of adopted) {
    const [first] = errors.get(keyOf(manifest)) ?? [];
    if (first) failures.set(manifest, first.finding);
  }
  return failures;
}

function withoutPosition({ document: { json } }: Manifest): Document {
  return { json, locate: () => ({}) };
}

/** Azure knows nothing of the namespace that its objects will have in Kubernetes. */
function withAzureNamespace(document: Document, namespace: string): Document {
  if (!listingOf(document)) return document;
  const { json } = document;
  return { ...document, json: { ...json, metadata: { ...(json.metadata as object), namespace } } };
}

/** An app that has been written and run. It holds no construct, so that the proof can use their memory. */
interface WrittenApp extends Pick<Adoption, 'files' | 'raw' | 'findings'> {
  readonly output: readonly Document[];
}

/** Gives the first error on each object instead, if any fails a check. */
function writeApp(
  estate: Estate,
  adopted: readonly Manifest[],
  settings: Settings,
): WrittenApp | Map<Manifest, Finding> {
  const { context, raw } = translateAll(
    estate,
    adopted,
    (manifest) => adoptedJson(estate, manifest),
    () => new RepositoryContext(estate, settings),
  );
  const synthesis = Synthesis.of(context.app.value as App);
  return synthesis.withinPass(() => {
    const emitted = synthesis.estate();
    const failures = failuresAmong(adopted, emitted);
    if (failures.size > 0) return failures;

    addAccessTests(context, adopted);
    const written = emitted.manifests.filter(({ origin, source }) => !origin && source === 'input');
    return {
      findings: synthesis.findings(({ severity }) => severity !== 'note'),
      files: sourceFiles(context.program),
      raw,
      output: written.map(withoutPosition),
    };
  });
}

/** Turns exports into the files of a repository whose first sync changes nothing. */
export function adopt({ documents, clusterIds }: PlacedExports, azureNamespace: string): Adoption {
  const exports = distinctExports(documents).map((document) => withAzureNamespace(document, azureNamespace));
  const config = configShownBy(openEstate(exports), clusterIds);
  const estate = openEstate(exports, { ...NO_SETTINGS, config });
  const objects = estate.manifests.filter(({ origin }) => !origin);
  if (!objects.some(({ type }) => type))
    throw new InputError(
      'the exports hold no roles, projects, bindings or assignments; see docs/adopting.md for the commands',
    );
  const fates = selectFates(estate, objects);

  // A live object may fail a check. It then gets a copy that says that it exists, and if that is not enough it stays out.
  const copied = new Set<Manifest>();
  const refused = new Map<Manifest, Finding>();
  for (;;) {
    const files = configAndExisting(estate, config, fates, copied);
    const settings = settingsIn(files);
    const adopted = objects.filter((manifest) => fates.get(manifest) === 'adopted');
    const app = writeApp(estate, adopted, settings);
    if (app instanceof Map) {
      for (const [manifest, error] of app) {
        if (copied.has(manifest)) {
          fates.set(manifest, 'not-adopted');
          refused.set(manifest, error);
        }
        copied.add(manifest);
      }
      continue;
    }

    const stated = objects.filter((manifest) => !['implied', 'unused'].includes(fates.get(manifest) as Fate));
    return {
      files: new Map([...files, ...app.files]),
      fates,
      raw: app.raw,
      refused,
      unproven: objects.filter(
        (each) =>
          each.type?.category === 'binding' &&
          ['claimed', 'changed', 'undecided'].includes(ownershipOf(estate, each)?.verdict ?? ''),
      ),
      findings: app.findings,
      proof: prove(app.output, settings, exports, stated),
    };
  }
}
