import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RbacConfig } from '../model/config/config';
import { InputError } from '../model/support/errors';
import { NO_SETTINGS, Settings } from '../model/objects/estate';
import type { Document } from '../model/objects/manifest';
import { printable } from '../model/support/text';
import { checkConfig, describeConfigProblem, holdsManifests, parseConfig } from './config-file';
import { exclusionOf, IsExcluded } from './exclusions';
import { ExtendedConfig, withExtended } from './extended-config';
import type { SharedParses } from './parse-yaml';
import { ExportPath, parseExportPath, readExports, withClusterId } from './read-exports';
import { Input, ManifestInput, readManifests } from './read-manifests';
import { readText } from './read-text';

export { parseConfig };

export const CONFIG_FILE = 'rbac.yaml';
export const CONFIG_FILES: readonly string[] = [CONFIG_FILE, 'rbac.yml'];

export interface LoadedSettings extends Settings {
  /** The files behind `existing`, which are not also input. */
  readonly existingFiles: ReadonlySet<string>;
  /** The real paths of the files that the config extends. */
  readonly extendedFiles?: readonly string[];
  readonly isExcluded?: IsExcluded;
}

/** How a command is told which config to use. */
export interface ConfigOptions {
  readonly config?: string;
  readonly strict?: boolean;
}

export function configFileOf({ config }: ConfigOptions): string | undefined {
  return config ?? configFileIn('.');
}

function configFileIn(folder: string): string | undefined {
  return configFilesIn(folder).at(0);
}

export function configFilesIn(folder: string): string[] {
  const isConfig = (file: string): boolean => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats !== undefined && stats.isFile() && !holdsManifests(file, readText(file));
  };
  return CONFIG_FILES.map((name) => join(folder, name)).filter(isConfig);
}

export function settingsOf(options: ConfigOptions, shared?: SharedParses): LoadedSettings {
  const file = configFileOf(options);
  const settings = file === undefined ? { ...NO_SETTINGS, existingFiles: new Set<string>() } : readConfig(file, shared);
  return options.strict ? { ...settings, config: { ...settings.config, strict: true } } : settings;
}

export function readConfig(file: string, shared?: SharedParses): LoadedSettings {
  return loadSettings(parseConfig(file, readText(file)), dirname(file), (exports) => readExports(exports, shared));
}

type ReadExports = (exports: ExportPath[]) => Input;

/** Validates a config, and reads the files that it names. Their paths are relative to `folder`. */
export function loadSettings(source: Document, folder: string, read: ReadExports = readExports): LoadedSettings {
  return loadExtendedSettings(withExtended(source, folder), folder, read);
}

export function loadExtendedSettings(
  { source, files }: ExtendedConfig,
  folder: string,
  read: ReadExports,
): LoadedSettings {
  const checked = checkConfig(source, folder);
  if (checked.problems.length > 0)
    throw new InputError(checked.problems.map((problem) => describeConfigProblem(source, problem)).join('\n'));
  const config: RbacConfig = checked.config;
  const existing = read((config.existing ?? []).map((entry) => withClusterId(config, parseExportPath(entry, folder))));
  if (existing.unreadable.length > 0) {
    const reasons = existing.unreadable.map(({ message }) => `${printable(message)} (listed under 'existing')`);
    throw new InputError(reasons.join('\n'));
  }
  return {
    config,
    source,
    existing: existing.documents,
    existingFiles: existing.visited,
    extendedFiles: files,
    isExcluded: exclusionOf(config.exclude ?? [], folder),
  };
}

/** Reads the manifests that are managed here: all but those under the config's `existing` and `exclude`. */
export function readInput(paths: readonly string[], settings: LoadedSettings): ManifestInput {
  return readManifests(paths, settings.existingFiles, settings.isExcluded);
}
