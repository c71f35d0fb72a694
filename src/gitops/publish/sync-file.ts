import { existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseManifests } from '../../input/parse';
import { readText } from '../../input/read-text';
import { InputError } from '../../model/support/errors';
import { isJsonObject, JsonObject, valueAt } from '../../model/support/json';
import { formatPosition, identityOf } from '../../model/objects/manifest';
import { TOOLS } from '../tools';
import type { GitSource, SyncKind } from '../tools/tool';
import { yamlText } from '../yaml-text';

function isOfKind(json: JsonObject, wanted: SyncKind | undefined): boolean {
  const { group, kind } = identityOf(json);
  return group === wanted?.group && kind === wanted.kind;
}

/** The objects in the file of `--sync-file`. Anything else in it would be lost, so that is refused. */
export function readSyncFile(file: string): JsonObject[] {
  const documents = existsSync(file) ? parseManifests(file, readText(file)) : [];
  const other = documents.find(({ json }) => !Object.values(TOOLS).some(({ syncKind }) => isOfKind(json, syncKind)));
  if (other) {
    throw new InputError(
      `${formatPosition(other.locate(''))}: --sync-file would overwrite this, and publish did not write it; move it, or name another file`,
    );
  }
  return documents.map(({ json }) => json);
}

/** The repository and branch that were saved, so that a run without flags does not change them. */
export function savedSource(saved: readonly JsonObject[], syncKind: SyncKind): Partial<GitSource> {
  const first = saved.find((json) => isOfKind(json, syncKind));
  const textAt = (field: string | undefined): string | undefined => {
    const value = field === undefined ? undefined : valueAt(first, field);
    return typeof value === 'string' ? value : undefined;
  };
  return { url: textAt(syncKind.urlField), branch: textAt(syncKind.branchField) };
}

/** People add credentials, labels and the like to a saved object. Only what locates the folder is always ours. */
export function withSavedEdits(fresh: JsonObject, saved: readonly JsonObject[], syncKind: SyncKind): JsonObject {
  const old = saved.find((json) => isOfKind(json, syncKind) && identityOf(json).name === identityOf(fresh).name);
  if (!old || !isJsonObject(old.spec)) return fresh;
  const spec = fresh.spec as JsonObject;
  const derived = Object.entries(spec).filter(([key]) => syncKind.derivedKeys.includes(key));
  return { ...old, spec: { ...spec, ...old.spec, ...Object.fromEntries(derived) } };
}

/** Replaces the file in one step. If it holds these objects already, it keeps its comments. */
export function writeSyncFile(file: string, objects: readonly JsonObject[], saved: readonly JsonObject[]): void {
  if (isDeepStrictEqual(objects, saved)) return;
  const target = existsSync(file) ? realpathSync(file) : file;
  const temporary = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(temporary, yamlText(objects));
  renameSync(temporary, target);
}
