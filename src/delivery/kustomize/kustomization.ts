import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { memoized } from '../../model/support/collections';
import { JsonObject, valueAt, walk } from '../../model/support/json';
import { HELM_ORDER_ANNOTATIONS } from '../fleet-bundles';
import type { SourceFile, SourceFiles } from '../source-files';

// The fields are those of kubernetes-sigs/kustomize 5, api/types/kustomization.go. We only find files. Kustomize applies them.

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];

/** Their entries are files of objects, or folders with a kustomization. */
const RESOURCE_LISTS = ['resources', 'bases', 'components'];

/** Their entries are the same, and the objects are instructions that can name further files. */
const INSTRUCTION_LISTS = ['transformers', 'generators', 'validators'];

/** Without any other field, the output is the listed objects as they are. */
const LISTING_FIELDS = ['apiVersion', 'kind', 'metadata', 'resources', 'sortOptions'];

const HELM_FIELDS = ['helmCharts', 'helmGlobals', 'helmChartInflationGenerator'];

const REMOTE = /^(\w+:\/\/|git::|git@|(github|gitlab)\.com[/:])|\.git(\/\/|$)|\?(ref|version)=/;

export function isKustomizationFile(path: string): boolean {
  return FILE_NAMES.includes(basename(path));
}

export interface Kustomization {
  readonly file: SourceFile;
  /** Its folder's absolute path. */
  readonly folder: string;
  /** Without what needs a network or Helm. */
  readonly offline: JsonObject;
  /** The entries and charts that were left out of that. */
  readonly remote: readonly unknown[];
  /** The files of objects that it lists. */
  readonly listedFiles: readonly SourceFile[];
  /** The folders with a kustomization that it lists. */
  readonly listedFolders: readonly string[];
  /** Every other file that it names, such as a patch. */
  readonly otherFiles: readonly string[];
  /** Why kustomize cannot build it, or must not try, if that is plain. */
  readonly fault?: string;
  /** It changes nothing in what it lists. */
  readonly onlyLists: boolean;
}

export class Kustomizations {
  private readonly byFolder = memoized((folder: string) => {
    const names = FILE_NAMES.map((name) => join(this.folderNames.get(folder) ?? folder, name));
    const present = names.filter((name) => this.files.typeAt(name) === 'file');
    return present.length > 0 ? this.read(this.files.at(present[0]), present.length) : undefined;
  });

  /** How each folder was first spelt, so that messages name its files as the user would. */
  private readonly folderNames = new Map<string, string>();

  constructor(private readonly files: SourceFiles) {}

  in(folder: string): Kustomization | undefined {
    const absolute = resolve(folder);
    if (!this.folderNames.has(absolute)) this.folderNames.set(absolute, folder);
    return this.byFolder(absolute);
  }

  /** It and all that it lists, to any depth, each once. */
  treeOf(top: Kustomization): Kustomization[] {
    const tree = new Set([top]);
    for (const { listedFolders } of tree) {
      for (const inner of listedFolders.flatMap((folder) => this.in(folder) ?? [])) tree.add(inner);
    }
    return [...tree];
  }

  private read(file: SourceFile, namesakes: number): Kustomization {
    const { files } = this;
    const json = file.documents?.[0]?.json ?? {};
    const pathOf = (entry: string): string => join(dirname(file.name), entry);
    const offline = Object.fromEntries(Object.entries(json).filter(([field]) => !HELM_FIELDS.includes(field)));
    const remote: unknown[] = HELM_FIELDS.flatMap((field) => json[field] ?? []);
    const listedFiles: SourceFile[] = [];
    const listedFolders: string[] = [];
    const faults = file.documents ? [] : ['it cannot be read'];
    if (namesakes > 1) faults.push('its folder has several kustomizations');

    for (const field of [...RESOURCE_LISTS, ...INSTRUCTION_LISTS].filter((each) => json[each])) {
      const local: unknown[] = [];
      for (const entry of [json[field]].flat()) {
        const path = pathOf(String(entry));
        const type = isAbsolute(String(entry)) ? undefined : files.typeAt(path);
        const isInline = String(entry).includes('\n');
        (type || isInline || !REMOTE.test(String(entry)) ? local : remote).push(entry);
        if (type === 'file' && RESOURCE_LISTS.includes(field)) listedFiles.push(files.at(path));
        if (type === 'folder' && FILE_NAMES.some((name) => files.typeAt(join(path, name)))) listedFolders.push(path);
        else if (type === 'folder') faults.push(`it lists ${path}, which has no kustomization`);
        else if (!type && !isInline && local.at(-1) === entry) faults.push(`it lists ${entry}, which is not here`);
      }
      offline[field] = local;
    }

    const { resources, ...settings } = json;
    const instructions = INSTRUCTION_LISTS.flatMap((field) => this.filesNamedIn([json[field]], pathOf))
      .flatMap((name) => files.at(name).documents ?? [])
      .map((document) => document.json);
    const named = [settings, ...instructions];
    walk(named, (value, path) => {
      const isPath = /^(paths?|files|envs?|patchesStrategicMerge|crds|configurations)$/.test(fieldOf(path));
      if (isPath && /(^|=)https?:\/\//.test(String(value))) faults.push(`it would download ${value}`);
    });
    const onlyLists = Object.entries(offline).every(([field, value]) => changesNothing(field, value));
    return {
      file,
      folder: dirname(file.absolute),
      offline,
      remote,
      listedFiles,
      listedFolders,
      otherFiles: this.filesNamedIn(named, pathOf),
      fault: faults[0],
      onlyLists: onlyLists && listedFiles.every(({ documents }) => documents),
    };
  }

  /** Each text that is the path of a file. Generators write `key=path`. */
  private filesNamedIn(values: unknown, pathOf: (entry: string) => string): string[] {
    const names: string[] = [];
    walk(values, (value) => {
      if (typeof value !== 'string' || value.includes('\n')) return;
      const name = pathOf(value.slice(value.indexOf('=') + 1));
      if (this.files.typeAt(name) === 'file') names.push(name);
    });
    return names;
  }
}

/** The key that holds a value, or the list that it is in. */
function fieldOf(path: readonly string[]): string {
  return path.filter((key) => !/^\d+$/.test(key)).at(-1) ?? '';
}

function changesNothing(field: string, value: unknown): boolean {
  if (field === 'kind') return value !== 'Component';
  const isEmpty = value === null || isDeepStrictEqual(value, []);
  const isOurOrder = field === 'commonAnnotations' && isDeepStrictEqual(value, HELM_ORDER_ANNOTATIONS);
  return LISTING_FIELDS.includes(field) || isEmpty || isOurOrder;
}

export function isComponent({ offline }: Kustomization): boolean {
  return offline.kind === 'Component';
}

/** `publish` keeps its order with this setting. */
export function isPublished({ offline, onlyLists }: Kustomization): boolean {
  return onlyLists && valueAt(offline, '/sortOptions/order') === 'fifo';
}
