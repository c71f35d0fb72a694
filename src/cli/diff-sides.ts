import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Delivered, DeliveryOptions } from '../delivery/read-delivered';
import { deliver } from '../delivery/read-delivered';
import { destinationsOf, folderOfConfig, topsOf } from '../delivery/read-input';
import { deliveryOfChange } from '../gitops/publish/published-tool';
import type { IsExcluded } from '../input/exclusions';
import { atRevision, linkPackages, Revision } from '../input/git-revision';
import { holdsGuardrails, NO_OLD_SETTINGS, readOldConfig, SideFault } from '../input/old-config';
import { SharedParses } from '../input/parse-yaml';
import { CONFIG_FILES, configFileOf, ConfigOptions, LoadedSettings, settingsOf } from '../input/read-config';
import { parseExportPath } from '../input/read-exports';
import { ManifestInput, readManifests } from '../input/read-manifests';
import { STANDARD_INPUT } from '../input/read-text';
import { UnreadableError } from '../input/unreadable';
import type { Gap } from '../model/access/gap';
import { memoized, once, unique } from '../model/support/collections';
import { InputError } from '../model/support/errors';
import type { Settings } from '../model/objects/estate';
import { valueAt } from '../model/support/json';
import { Document, isKubernetesObject } from '../model/objects/manifest';
import { quote } from '../model/support/text';
import { KINDS } from '../platforms';
import { mayHoldAccess } from '../platforms/common/broken-files';
import type { Side } from '../review/diff/side';
import { changedLinks, isUnder } from './diff-links';
import { blocksAnswers, refuseUnreadable } from './options';

interface ReadSide extends Side {
  readonly delivered: Delivered;
  readonly unreadable: readonly UnreadableError[];
  readonly input: ManifestInput;
}

const realPathsOf = (paths: readonly string[]): string[] =>
  paths.filter(existsSync).map((path) => realpathSync.native(path));

/** What the two sides share, so that equal files are parsed and built once. */
function sharedWork(): Pick<DeliveryOptions, 'builds'> & { parses: SharedParses } {
  return { parses: new SharedParses(), builds: new Map() };
}

function readSide(
  options: DeliveryOptions,
  settings: LoadedSettings,
  configFile: string | undefined,
  isExcluded: IsExcluded | undefined,
): ReadSide {
  const { paths, parses } = options;
  // An export that the config lists under `existing` may itself be one side.
  const isExport = realPathsOf(paths).some((path) => settings.existingFiles.has(path));
  const skipped = new Set([
    ...(isExport ? [] : settings.existingFiles),
    ...realPathsOf(configFile ? [configFile] : []),
    ...(settings.extendedFiles ?? []),
  ]);
  const input = readManifests(paths, skipped, isExcluded, parses);
  const delivered = deliver(input, options);
  parses?.startSecondSide();
  return { documents: delivered.documents, unreadable: delivered.unreadable, settings, input, delivered };
}

/**
 * Refuses the unreadable files of a side that may hold access objects. The others are left out of both sides.
 * @param isExcluded Files that this side's config excludes, and that were read only because the other's does not.
 */
function refuseBlockingFiles(side: ReadSide, isExcluded?: IsExcluded): void {
  refuseUnreadable(side.unreadable.filter((error) => blocksAnswers(error, side) && !isExcluded?.(error.file, false)));
}

function withDelivery([old, current]: [Side, Side], delivery: Partial<Settings>): [Side, Side] {
  return [
    { ...old, settings: { ...old.settings, ...delivery } },
    { ...current, settings: { ...current.settings, ...delivery } },
  ];
}

export function twoPaths(paths: readonly string[], options: ConfigOptions): [Side, Side] {
  if (paths.length !== 2) throw new InputError('give two paths, OLD and NEW, or --base GIT_REF and one');
  if (paths.every((path) => path === STANDARD_INPUT)) throw new InputError('only one side can be standard input');
  const settings = settingsOf(options);
  const [configFile, shared] = [configFileOf(options), sharedWork()];
  // A folder that `destinations` names on one side stands for the same folder on the other.
  const destinations = new Map(paths.flatMap((path) => [...destinationsOf(settings, path)]));
  const read = (path: string, knownRoots?: ReadonlySet<string>): ReadSide => {
    const where = { paths: [path], base: path, tops: [...topsOf([path]), resolve(path)] };
    const delivery = { ...shared, ...where, config: settings.config, destinations, knownRoots };
    return readSide(delivery, settings, configFile, settings.isExcluded);
  };
  const old = read(paths[0]);
  const current = read(paths[1], old.delivered.roots);
  for (const side of [old, current]) refuseBlockingFiles(side);
  return withDelivery([old, current], deliveryOfChange(old.documents, current.documents));
}

/** Moving or renaming the config must not free a change from its guardrails. */
function oldConfigFile({ pathOf, removedFiles }: Revision, { config }: ConfigOptions): string | undefined {
  if (config !== undefined && existsSync(pathOf(config))) return pathOf(config);
  const candidates = CONFIG_FILES.map((name) => pathOf(name)).filter(existsSync);
  const isConfig = (file: string): boolean => !readManifests([file]).documents.some(isKubernetesObject);
  return candidates.find(isConfig) ?? removedFiles().find(holdsGuardrails);
}

/** The old side, with its files named as Git names them. */
function labelled(
  { label, relabel }: Revision,
  side: ReadSide,
  faults: readonly SideFault[],
  options: ConfigOptions,
): Side {
  const { documents, delivered, settings } = side;
  const files = once(
    () => new Map([...delivered.files()].map(([key, file]) => [key, { ...file, name: label(file.name) }])),
  );
  return {
    documents: documents.map(relabel),
    delivered: { ...delivered, files },
    faults: faults.map((fault) => ({ ...fault, text: label(fault.text) })),
    settings: {
      config: options.strict ? { ...settings.config, strict: true } : settings.config,
      source: relabel(settings.source),
      existing: settings.existing.map(relabel),
    },
  };
}

/** Whatever an old file that cannot be read has granted then counts as gained. */
function brokenOldFiles({ unreadable }: ReadSide): SideFault[] {
  return unreadable
    .filter(({ text }) => text === undefined || mayHoldAccess(text, KINDS))
    .map(({ message }) => ({ text: `an old file was left out: ${message}`, mayHideGuardrails: false }));
}

/** These files are still compared this time, but no check or guardrail will see them afterwards. */
function newlyExcludedFiles({ input }: ReadSide, isExcluded: IsExcluded): Gap[] {
  const files = unique(input.documents.filter(isKubernetesObject).map(({ file }) => file ?? ''));
  return files
    .filter((file) => isExcluded(file, false))
    .map((file) => ({
      cause: 'setting',
      text: `${file} is newly listed under 'exclude', so checks and guardrails will no longer see its objects`,
    }));
}

/** What is really skipped when these paths are given. One that is itself excluded is read in full. */
function exclusionBelow(paths: readonly string[], isExcluded: IsExcluded | undefined): IsExcluded {
  if (!isExcluded) return () => false;
  const readInFull = paths.filter((path) => isExcluded(path, true)).map((path) => resolve(path));
  return (path, isFolder) => isExcluded(path, isFolder) && !isUnder(resolve(path), readInFull);
}

/** The objects under the compared paths that the new config takes for exports, and that may be applied anyway. */
function newlyExisting(
  paths: readonly string[],
  current: LoadedSettings,
  wasExisting: readonly string[],
  old: Side,
  configFile: string | undefined,
): Document[] {
  const [compared, earlier] = [realPathsOf(paths), realPathsOf(wasExisting)];
  // A folder that holds the config is a whole repository, of which a GitOps tool applies only parts.
  const isWholeRepository = configFile !== undefined && isUnder(realpathSync.native(configFile), compared);
  const isExport = compared.some((path) => current.existingFiles.has(path));
  const realPathOf = memoized((file: string | undefined) =>
    realPathsOf(file ? [file] : []).find((real) => isUnder(real, compared)),
  );
  const oldTexts = once(
    () => new Set([...old.documents, ...old.settings.existing].map(({ json }) => JSON.stringify(json))),
  );
  return current.existing.filter(({ file, json }) => {
    const real = realPathOf(file);
    if (real === undefined || isExport) return false;
    const isFromServer = Boolean(valueAt(json, '/metadata/uid'));
    if (!isUnder(real, earlier)) return !(isWholeRepository && isFromServer);
    // The folder was listed already. What a server exports is a refresh, but what a person writes there may be a grant.
    return !isWholeRepository && !isFromServer && !oldTexts().has(JSON.stringify(json));
  });
}

export function againstBase(
  ref: string,
  paths: readonly string[],
  options: ConfigOptions & { readonly basePackages?: string },
): [Side, Side] {
  return atRevision(ref, (revision) => {
    if (options.basePackages !== undefined) linkPackages(revision, options.basePackages);
    const { pathOf, inWorkingTree } = revision;
    for (const path of paths) {
      if (pathOf(path) === path || path === STANDARD_INPUT)
        throw new InputError(`${quote(path)} is not in this repository`);
      if (!existsSync(path) && !existsSync(pathOf(path)))
        throw new InputError(`${quote(path)} exists neither here nor at ${ref}`);
    }
    const exports = new SharedParses();
    const settings = settingsOf(options, exports);
    exports.startSecondSide();
    const configFile = oldConfigFile(revision, options);
    const { settings: oldSettings, faults } = configFile
      ? readOldConfig(configFile, revision, exports)
      : NO_OLD_SETTINGS;
    const [shared, base] = [sharedWork(), folderOfConfig(settings)];
    const deliveryAt = (locate: (path: string) => string, used: LoadedSettings): DeliveryOptions => ({
      ...shared,
      config: used.config,
      destinations: destinationsOf(used, locate(base)),
      base: locate(base),
      tops: topsOf(paths).map(locate),
      paths: paths.map(locate).filter(existsSync),
    });
    const oldDelivery = { ...deliveryAt(pathOf, oldSettings), isShared: revision.isShared };
    const old = readSide(oldDelivery, oldSettings, configFile, oldSettings.isExcluded);
    const excludesNow = exclusionBelow(paths, settings.isExcluded);
    const excludedBefore = exclusionBelow(paths.map(pathOf), oldSettings.isExcluded);
    // A change cannot hide a file by excluding it: both configs must.
    const isExcluded: IsExcluded = (path, isFolder) =>
      excludesNow(path, isFolder) && excludedBefore(pathOf(path), isFolder);
    // A change cannot hide what a folder applies by wrapping it in an overlay.
    const delivery = { ...deliveryAt((path) => path, settings), knownRoots: old.delivered.roots };
    const current = readSide(delivery, settings, configFileOf(options), isExcluded);
    const isRerouted = !isDeepStrictEqual(delivery.destinations, oldDelivery.destinations);
    refuseBlockingFiles(current, excludesNow);
    const wasExisting = (old.settings.config.existing ?? []).map((path) =>
      inWorkingTree(resolve(parseExportPath(path, dirname(configFile ?? '.')).path)),
    );
    const sides: [Side, Side] = [
      labelled(revision, old, [...faults, ...brokenOldFiles(old)], options),
      {
        ...current,
        newlyExisting: newlyExisting(paths, settings, wasExisting, old, configFileOf(options)),
        documentsAsBefore: isRerouted
          ? deliver(current.input, { ...delivery, destinations: oldDelivery.destinations }).documents
          : undefined,
        gaps: [...newlyExcludedFiles(current, excludesNow), ...changedLinks(revision, paths, settings.existingFiles)],
      },
    ];
    return withDelivery(sides, deliveryOfChange(old.documents, current.documents));
  });
}
