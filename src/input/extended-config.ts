import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../model/support/errors';
import { isJsonObject, JsonObject, own, pointer, segmentsOf, valueAt } from '../model/support/json';
import { Document, formatPosition } from '../model/objects/manifest';
import { quote } from '../model/support/text';
import { describeConfigProblem, parseConfig } from './config-file';
import { parseExportPath } from './read-exports';
import { readText } from './read-text';

/** How the files under `extends` are found, and what happens to one that cannot be used. */
export interface ExtendedFiles {
  /** @param folder That of the file which names it. */
  find(entry: string, folder: string): string | undefined;
  /** The folder from which the paths in a file start. */
  folderOf(file: string): string;
  fail(error: InputError): void;
  /** Where a path is in the working tree, so that both sides of a comparison spell it alike. */
  inWorkingTree(path: string): string;
}

export interface ExtendedConfig {
  /** All files as one config. Each field is located in the file that set it. */
  readonly source: Document;
  /** The real paths of the extended files. */
  readonly files: readonly string[];
}

/** Where an entry of `extends` may be, in order: beside the config, and then in each `node_modules` above it. */
export function candidatesFor(entry: string, folder: string): string[] {
  if (isAbsolute(entry)) return [entry];
  const paths = [join(folder, entry)];
  if (/^\.\.?[/\\]/.test(entry)) return paths;
  for (let above = folder; ; above = join(above, '..')) {
    paths.push(join(above, 'node_modules', entry));
    if (dirname(resolve(above)) === resolve(above)) return paths;
  }
}

/** A folder, such as a package, stands for its `rbac.yaml`. */
export function configFileAt(path: string): string | undefined {
  const file = existsSync(path) && statSync(path).isDirectory() ? join(path, 'rbac.yaml') : path;
  return existsSync(file) ? file : undefined;
}

/** A package's own dependencies are beside its real path. */
export function realFolderOf(file: string): string {
  return dirname(realpathSync.native(file));
}

const ON_DISK: ExtendedFiles = {
  folderOf: realFolderOf,
  find: (entry, folder) => candidatesFor(entry, folder).map(configFileAt).find(Boolean),
  fail(error) {
    throw error;
  },
  inWorkingTree: (path) => path,
};

/** Maps are merged, lists are joined, and any other value of the later file wins. */
function mergeValues(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (!isJsonObject(earlier) || !isJsonObject(later)) return later ?? earlier ?? later;
  const keys = Object.keys({ ...earlier, ...later });
  return Object.fromEntries(keys.map((key) => [key, mergeValues(own(earlier, key), own(later, key))]));
}

function merge(earlier: Document, later: Document): Document {
  return {
    json: mergeValues(earlier.json, later.json) as JsonObject,
    locate(field) {
      const segments = segmentsOf(field);
      for (let count = 1; count <= segments.length; count++) {
        const start = pointer(...segments.slice(0, count));
        const [was, is] = [earlier, later].map(({ json }) => valueAt(json, start) ?? undefined);
        if (was === undefined) break;
        if (is === undefined) return earlier.locate(field);
        if (!Array.isArray(was) || !Array.isArray(is) || count === segments.length) continue;
        const index = Number(segments[count]) - was.length;
        return index < 0 ? earlier.locate(field) : later.locate(start + pointer(index, ...segments.slice(count + 1)));
      }
      return later.locate(field);
    },
  };
}

const ADJUSTABLE = ['exempt', 'exemptions', 'reportOnly'];

/** Merging two guardrails that only share a name could weaken both: `places` in one would narrow the other. */
function redefinedGuardrails(earlier: Document, later: Document): InputError[] {
  const errors: InputError[] = [];
  for (const kind of ['forbid', 'require', 'boundary']) {
    for (const [name, guardrail] of Object.entries(valueAt(later.json, pointer('guardrails', kind)) ?? {})) {
      const field = pointer('guardrails', kind, name);
      const isRedefined = Object.keys(guardrail ?? {}).some((key) => !ADJUSTABLE.includes(key));
      if (!isRedefined || valueAt(earlier.json, field) === undefined) continue;
      const message = `guardrail ${quote(name)} is also defined in ${formatPosition(earlier.locate(field))}; choose another name, or set only 'exempt', 'exemptions' and 'reportOnly' here`;
      errors.push(new InputError(describeConfigProblem(later, { field, message })));
    }
  }
  return errors;
}

/** The same config, with its `existing` paths relative to another folder. */
function rebased(source: Document, from: string, to: string): Document {
  const { existing } = source.json;
  if (!Array.isArray(existing)) return source;
  const entries = existing.map((entry) => {
    if (typeof entry !== 'string') return entry;
    const { cluster, path } = parseExportPath(entry, from);
    return `${cluster === undefined ? '' : `${cluster}=`}${relative(to, path) || '.'}`;
  });
  return { ...source, json: { ...source.json, existing: entries } };
}

/** A config together with all that it extends. A file that is reached twice counts once. */
export function withExtended(
  root: Document,
  rootFolder: string,
  { find, folderOf, fail, inWorkingTree }: ExtendedFiles = ON_DISK,
): ExtendedConfig {
  const layers: Document[] = [];
  const files = new Set<string>();

  const addLayers = (source: Document, folder: string, chain: readonly string[]): void => {
    for (const [index, entry] of [source.json.extends ?? []].flat().entries()) {
      const refusal = (message: string): InputError =>
        new InputError(describeConfigProblem(source, { field: pointer('extends', index), message }));
      try {
        if (typeof entry !== 'string') throw refusal("'extends' takes a path, or a list of paths");
        const file = find(entry, folder);
        if (file === undefined)
          throw refusal(`${quote(entry)} is neither a file beside this one nor one of an installed package`);
        const real = realpathSync.native(file);
        if (chain.includes(real)) throw refusal(`${quote(entry)} extends this file in turn; remove one of the two`);
        if (files.has(real)) continue;
        files.add(real);
        const extended = parseConfig(file, readText(file));
        addLayers(extended, folderOf(file), [...chain, real]);
        const [from, to] = [folderOf(file), rootFolder].map((each) => inWorkingTree(join(each, sep)));
        const { extends: _, ...json } = rebased(extended, from, to).json;
        layers.push({ ...extended, json });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        fail(error);
      }
    }
  };

  if (root.json.extends === undefined) return { source: root, files: [] };
  addLayers(root, rootFolder, root.file !== undefined && existsSync(root.file) ? [realpathSync.native(root.file)] : []);
  const source = [...layers, root].reduce((earlier, later) => {
    redefinedGuardrails(earlier, later).forEach(fail);
    return merge(earlier, later);
  });
  return { source, files: [...files] };
}
