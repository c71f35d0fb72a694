import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { NO_SETTINGS } from '../model/objects/estate';
import { isJsonObject, JsonObject, valueAt } from '../model/support/json';
import type { Document } from '../model/objects/manifest';
import { removeField } from '../model/objects/shape';
import { checkConfig, describeConfigProblem, parseConfig } from './config-file';
import { realFolderOf, withExtended } from './extended-config';
import type { Revision } from './git-revision';
import { oldFileFinder } from './old-extended-files';
import type { SharedParses } from './parse-yaml';
import { LoadedSettings, loadExtendedSettings } from './read-config';
import { ExportPath, readExports } from './read-exports';
import { Input, isManifestFile, readManifests } from './read-manifests';
import { readText } from './read-text';
import { UnreadableError } from './unreadable';

/** Something that had to be left out to read the old side of a comparison. */
export interface SideFault {
  readonly text: string;
  /** What was left out may have held a guardrail. */
  readonly mayHideGuardrails: boolean;
  /** The old guardrails are not known because of a file that the config extends, so no gain can be held to them. */
  readonly isPolicyUnknown?: boolean;
}

export interface OldSettings {
  readonly settings: LoadedSettings;
  readonly faults: readonly SideFault[];
}

export const NO_OLD_SETTINGS: OldSettings = { settings: { ...NO_SETTINGS, existingFiles: new Set() }, faults: [] };

/** Leaves out each faulty field, and then whatever is incomplete without it. */
function withoutFaults(source: Document, folder: string): { json: JsonObject; faults: SideFault[] } {
  const faults: SideFault[] = [];
  let { config, problems } = checkConfig(source, folder);
  for (const problem of problems) {
    const text = `the old config was read without a faulty part: ${describeConfigProblem(source, problem)}`;
    faults.push({ text, mayHideGuardrails: !problem.isUnknownField && source.json.guardrails !== undefined });
  }
  while (problems.length > 0) {
    const [{ field }] = problems;
    removeField(config, valueAt(config, field) === undefined ? field.slice(0, field.lastIndexOf('/')) : field);
    ({ config, problems } = checkConfig({ ...source, json: config }, folder));
  }
  return { json: config, faults };
}

/** Reads the config of an old revision. A fault there cannot be fixed any more, so it must not stop the review. */
export function readOldConfig(file: string, revision: Revision, shared?: SharedParses): OldSettings {
  let source: Document;
  try {
    source = parseConfig(file, readText(file));
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    return {
      ...NO_OLD_SETTINGS,
      faults: [{ text: `the old config cannot be read: ${error.message}`, mayHideGuardrails: true }],
    };
  }
  const folder = dirname(file);
  const { inWorkingTree } = revision;
  const policyFaults: SideFault[] = [];
  const doubt = (reason: string): void => {
    const text = `the old guardrails may not all be known: ${reason}`;
    policyFaults.push({ text, mayHideGuardrails: true, isPolicyUnknown: true });
  };
  const extended = withExtended(source, folder, {
    find: oldFileFinder(revision, folder, doubt),
    // The real path of a shared file is in the working tree, where its neighbours may have changed.
    folderOf: (each) => (revision.isShared(each) ? dirname(each) : realFolderOf(each)),
    fail: ({ message }) => doubt(message),
    inWorkingTree,
  });
  const { json, faults } = withoutFaults(extended.source, folder);
  // Git does not hold the exports that a pipeline fetches.
  const readExisting = (exports: ExportPath[]): Input => {
    const found = exports.map((each) => (existsSync(each.path) ? each : { ...each, path: inWorkingTree(each.path) }));
    const input = readExports(
      found.filter(({ path }) => existsSync(path)),
      shared,
    );
    for (const { message } of input.unreadable)
      faults.push({ text: `an old export was left out: ${message}`, mayHideGuardrails: false });
    return { ...input, unreadable: [] };
  };
  const settings = loadExtendedSettings({ ...extended, source: { ...extended.source, json } }, folder, readExisting);
  return { settings, faults: [...policyFaults, ...faults] };
}

function isConfigWithGuardrails(json: JsonObject): boolean {
  if (json.kind !== undefined) return false;
  // The settings of many other tools have an `extends` too.
  const extendsYaml = [json.extends].flat().some((entry) => typeof entry === 'string' && !/\.(json|js)$|:/.test(entry));
  return (
    isJsonObject(json.guardrails) ||
    (extendsYaml && checkConfig({ json, locate: () => ({}) }, '.').problems.length === 0)
  );
}

/** Whether a file is a config with guardrails of its own or of another file, under whatever name. */
export function holdsGuardrails(file: string): boolean {
  return isManifestFile(file) && readManifests([file]).documents.some(({ json }) => isConfigWithGuardrails(json));
}
