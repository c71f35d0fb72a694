import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseManifests } from '../../input/parse';
import { readText } from '../../input/read-text';
import { groupBy, once, uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { isJsonObject, JsonObject, valueAt } from '../../model/support/json';
import { Document, formatPosition, identityOf } from '../../model/objects/manifest';
import { TOOLS } from '../tools';
import type { GitSource, SyncKind, Target } from '../tools/tool';
import { yamlText } from '../yaml-text';
import { hasConflict, objectsOfBothSides } from './conflicts';
import { gitSourceOf, UNKNOWN_URL } from './git';
import type { Plan } from './plan';

export interface SyncOptions {
  readonly syncFile?: string;
  readonly repo?: string;
  readonly branch?: string;
}

/** The tool's own objects, with what the user has edited in those that were saved. */
export interface SyncObjects {
  readonly objects: readonly JsonObject[];
  /** The sync file holds them already. */
  readonly isSaved: boolean;
}

function isOfKind(json: JsonObject, wanted: SyncKind | undefined): boolean {
  const { group, kind } = identityOf(json);
  return group === wanted?.group && kind === wanted.kind;
}

/** People move these objects to another namespace, so that is no part of it. */
function idOf(json: JsonObject): string {
  const { group, kind, name } = identityOf(json);
  return `${group} ${kind} ${name}`;
}

function textAt(json: JsonObject | undefined, field: string | undefined): string | undefined {
  const value = field === undefined ? undefined : valueAt(json, field);
  return typeof value === 'string' ? value : undefined;
}

/** Whether it applies the folder of a cluster that has since been deleted from the destination. */
function isForDeletedFolder(json: JsonObject, dest: string, targets: readonly Target[]): boolean {
  const syncKind = Object.values(TOOLS).find((tool) => isOfKind(json, tool.syncKind))?.syncKind;
  const path = textAt(json, syncKind?.pathField);
  if (path === undefined || !targets[0]?.isSplit) return false;
  const [folder] = posix.relative(posix.dirname(targets[0].path), path).split('/');
  const isTarget = targets.some((target) => posix.basename(target.path) === folder);
  const name = identityOf(json).name;
  return name.startsWith(`${targets[0].name}-`) && folder !== '..' && !isTarget && !existsSync(join(dest, folder));
}

/** People add credentials, labels, paths and the like to a saved object. Only what locates the folder is always ours. */
function withSavedEdits(fresh: JsonObject, old: JsonObject | undefined, { derivedKeys }: SyncKind): JsonObject {
  if (!old || !isJsonObject(old.spec)) return fresh;
  const derived = fresh.spec as JsonObject;
  const spec = { ...derived, ...old.spec };
  for (const key of derivedKeys.filter((each) => each in derived)) {
    const [saved, ours] = [spec[key], derived[key]];
    if (Array.isArray(saved) && Array.isArray(ours))
      spec[key] = uniqueBy([...saved, ...ours], (item) => valueAt(item, '/name') ?? item);
    else spec[key] = isJsonObject(saved) && isJsonObject(ours) ? { ...saved, ...ours } : ours;
  }
  return { ...old, spec };
}

function refuse(document: Document, reason: string): never {
  throw new InputError(`${formatPosition(document.locate(''))}: ${reason}`);
}

/** It throws if saving them would lose something that the sync file holds. */
export function syncObjectsOf({ tool, targets }: Plan, dest: string, options: SyncOptions): SyncObjects {
  const { syncKind } = tool;
  if (!syncKind) return { objects: [], isSaved: true };
  const { syncFile = '' } = options;
  const text = existsSync(syncFile) ? readText(syncFile) : '';
  const documents = hasConflict(text) ? objectsOfBothSides(syncFile, text) : parseManifests(syncFile, text);
  const saved = groupBy(documents, ({ json }) => idOf(json));

  // The saved repository and branch stay, so that a run without flags does not change them.
  const first = documents.find(({ json }) => isOfKind(json, syncKind))?.json;
  const savedUrl = textAt(first, syncKind.urlField);
  const given: Partial<GitSource> = {
    url: options.repo ?? (savedUrl === UNKNOWN_URL ? undefined : savedUrl),
    branch: options.branch ?? textAt(first, syncKind.branchField),
  };
  const source = once(() => gitSourceOf(dest, given));
  const fresh = targets.flatMap((target) => tool.syncObjects?.(target, source) ?? []);

  const ours = new Set(fresh.map(idOf));
  for (const [id, [document, twin]] of saved) {
    if (!ours.has(id) && !isForDeletedFolder(document.json, dest, targets)) {
      refuse(
        document,
        '--sync-file would overwrite this, and it is none of the objects that publish writes for this folder; move it, delete it if it is obsolete, or name another file',
      );
    }
    if (twin) refuse(twin, 'the sync file holds two versions of this object; keep one');
  }
  const objects = fresh.map((each) => withSavedEdits(each, saved.get(idOf(each))?.[0].json, syncKind));
  const held = documents.map(({ json }) => json);
  return { objects, isSaved: !hasConflict(text) && isDeepStrictEqual(objects, held) };
}

/** Replaces the file in one step. */
export function writeSyncFile(file: string, objects: readonly JsonObject[]): void {
  const target = existsSync(file) ? realpathSync(file) : file;
  const temporary = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(temporary, yamlText(objects));
  renameSync(temporary, target);
}
