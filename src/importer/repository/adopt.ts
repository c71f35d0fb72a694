import { join } from 'node:path';
import { listingOf } from '../../input/azure-listing';
import { CONFIG_FILE, readConfig } from '../../input/read-config';
import { groupBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { Estate, NO_SETTINGS, Settings } from '../../model/objects/estate';
import type { Finding } from '../../model/findings/finding';
import { Document, isChecked, keyOf, Manifest, Position } from '../../model/objects/manifest';
import { credentialsToCreate } from '../../platforms/azure/live/listed-credentials';
import { ownershipOf } from '../../platforms/live-kinds';
import { openEstate } from '../../platforms/open-estate';
import type { PlacedExports } from '../../platforms/rancher/export-clusters';
import { analyse, Analysis } from '../../review/analysis';
import { findDrift } from '../../review/drift';
import { distinctExports } from '../../review/drift/sides';
import { misreadTextCheck } from '../../synth/misread-text';
import { translateAll } from '../translate';
import { accessTests } from './access-tests';
import { configFiles, configShownBy } from './config-files';
import { adoptedJson, existingFiles } from './existing-files';
import type { Files } from './files';
import { RepositoryContext } from './layout';
import { compareAccess, Proof } from './proof';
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
  /** What must be set up before the first sync, a sentence each. */
  readonly preparations: readonly string[];
  /** The objects under `existing` that grant something, and only seem to be a platform's. */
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

function configAndExisting(estate: Estate, fates: ReadonlyMap<Manifest, Fate>, copied: ReadonlySet<Manifest>): Files {
  const kept: [Manifest, ExistingFile][] = [];
  for (const [manifest, fate] of fates) {
    if (isKept(fate)) kept.push([manifest, fate]);
    else if (copied.has(manifest)) kept.push([manifest, 'live-copies']);
  }
  const { files, entries } = existingFiles(estate, kept);
  return new Map([...configFiles({ ...estate.config, existing: entries }), ...files]);
}

/** Azure knows nothing of the namespace that its objects will have in Kubernetes. */
function withAzureNamespace(document: Document, namespace: string): Document {
  if (!listingOf(document)) return document;
  const { json } = document;
  return { ...document, json: { ...json, metadata: { ...(json.metadata as object), namespace } } };
}

/** An app that has been written and run. It holds no construct, so that what follows can use their memory. */
interface WrittenApp extends Pick<Adoption, 'files' | 'raw'> {
  readonly output: readonly Document[];
}

const nowhere = (): Position => ({});

function writeApp(estate: Estate, adopted: readonly Manifest[], settings: Settings): WrittenApp {
  const { context, raw, output } = translateAll(
    estate,
    adopted,
    (manifest) => adoptedJson(estate, manifest),
    () => new RepositoryContext(estate, settings),
  );
  return { files: sourceFiles(context.program), raw, output: output.map((json) => ({ json, locate: nowhere })) };
}

/** The adopted objects that have an error in an app's output, each with the first. */
function failuresAmong(adopted: readonly Manifest[], { reported }: Analysis): Map<Manifest, Finding> {
  const errors = groupBy(
    reported.filter(({ finding }) => finding.severity === 'error'),
    ({ manifest }) => manifest && keyOf(manifest),
  );
  const failures = new Map<Manifest, Finding>();
  for (const manifest of adopted) {
    const [first] = errors.get(keyOf(manifest)) ?? [];
    if (first) failures.set(manifest, first.finding);
  }
  return failures;
}

/** A role that only looks like a platform's grants nothing by itself, so its bindings speak for it. */
function isUnproven(estate: Estate, manifest: Manifest): boolean {
  const verdict = ownershipOf(estate, manifest)?.verdict;
  return (
    verdict === 'changed' ||
    (manifest.type?.category === 'binding' && (verdict === 'claimed' || verdict === 'undecided'))
  );
}

/**
 * Writes and proves the repository, or gives the objects that fail a check. Its three steps need about as much memory
 * each, so none keeps its constructs or its estates for the next.
 */
function attempt(
  estate: Estate,
  fates: ReadonlyMap<Manifest, Fate>,
  copied: ReadonlySet<Manifest>,
): Pick<Adoption, 'files' | 'raw' | 'findings' | 'proof'> | Map<Manifest, Finding> {
  const objects = [...fates.keys()];
  const files = configAndExisting(estate, fates, copied);
  const settings = settingsIn(files);
  const adopted = objects.filter((manifest) => fates.get(manifest) === 'adopted');
  const app = writeApp(estate, adopted, settings);

  const stated = objects.filter((manifest) => !['implied', 'unused'].includes(fates.get(manifest) as Fate));
  const access = compareAccess(
    app.output,
    settings,
    stated.map(({ document }) => document),
  );

  const emitted = openEstate(app.output, settings);
  const analysis = analyse(emitted, [misreadTextCheck()], ({ severity }) => severity !== 'note');
  const failures = failuresAmong(adopted, analysis);
  if (failures.size > 0) return failures;
  const tests = accessTests(new RepositoryContext(estate, settings), emitted);
  const drift = findDrift(emitted, { documents: objects.map(({ document }) => document), empty: [] });
  return {
    files: new Map([...files, ...app.files, ...tests]),
    raw: app.raw,
    findings: analysis.findings,
    proof: { ...access, drift },
  };
}

function openExports({ documents, clusterIds }: PlacedExports, azureNamespace: string): Estate {
  const exports = distinctExports(documents).map((document) => withAzureNamespace(document, azureNamespace));
  return openEstate(exports, { ...NO_SETTINGS, config: configShownBy(openEstate(exports), clusterIds) });
}

/** Turns exports into the files of a repository whose first sync changes nothing. */
export function adopt(exports: PlacedExports, azureNamespace: string): Adoption {
  const estate = openExports(exports, azureNamespace);
  const objects = estate.manifests.filter(({ origin }) => !origin);
  if (!objects.some(isChecked))
    throw new InputError(
      'the exports hold no roles, projects, bindings or assignments; see docs/adopting.md for the commands',
    );
  const fates = selectFates(estate, objects);
  const unproven = objects.filter((manifest) => isUnproven(estate, manifest));

  // A live object may fail a check. It then gets a copy that says that it exists, and if that is not enough it stays out.
  const copied = new Set<Manifest>();
  const refused = new Map<Manifest, Finding>();
  for (;;) {
    const result = attempt(estate, fates, copied);
    if (!(result instanceof Map))
      return { ...result, fates, refused, unproven, preparations: credentialsToCreate(estate) };
    for (const [manifest, error] of result) {
      if (copied.has(manifest)) {
        fates.set(manifest, 'not-adopted');
        refused.set(manifest, error);
      }
      copied.add(manifest);
    }
  }
}
