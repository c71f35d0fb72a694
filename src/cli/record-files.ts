import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { HOST_PATHS, OwnedPath, PROJECT_PATHS, withOwnersBlock } from '../gitops/codeowners';
import type { LoadedSettings } from '../input/read-config';
import { parseExportPath } from '../input/read-exports';
import { fileSystemError, readText } from '../input/read-text';
import { pathFrom } from '../input/repository';
import { InputError } from '../model/support/errors';
import { printable } from '../model/support/text';
import { RECORD_MARK } from '../report/record-markdown';

/** A file that differs from what `record` would write. A text is absent where there is no file, or is to be none. */
export interface StaleFile {
  readonly path: string;
  readonly found?: string;
  readonly wanted?: string;
}

/** A link is never current: its target could be edited without the approval of the link's owner. */
function contentOf(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (stats.isSymbolicLink()) return `${RECORD_MARK}\n(a symbolic link)`;
  return readFileSync(path, 'utf8')
    .replace(/^\ufeff/, '')
    .replaceAll('\r\n', '\n');
}

/** @param texts By owner. */
export function staleRecordFiles(folder: string, texts: ReadonlyMap<string, string>): StaleFile[] {
  const found = new Map<string, string | undefined>();
  try {
    for (const name of existsSync(folder) ? readdirSync(folder) : [])
      if (name.endsWith('.md')) found.set(name.slice(0, -3), contentOf(join(folder, name)));
  } catch (error) {
    throw fileSystemError(folder, error);
  }
  const pathOf = (owner: string): string => join(folder, `${owner}.md`);
  const isRecordFile = (owner: string): boolean => found.get(owner)?.includes(RECORD_MARK) ?? false;
  const foreign = [...texts.keys()].find((owner) => found.get(owner));
  if (foreign && ![...found.keys()].some(isRecordFile))
    throw new InputError(printable(`${pathOf(foreign)} is not part of a record; remove it, or choose another folder`));
  const former = [...found.keys()].filter((owner) => !texts.has(owner) && found.get(owner)?.startsWith(RECORD_MARK));
  return [...texts.keys(), ...former]
    .map((owner) => ({ path: pathOf(owner), found: found.get(owner), wanted: texts.get(owner) }))
    .filter((file) => file.found !== file.wanted);
}

/** A host reads CODEOWNERS only at the top of a repository, or in one of three folders there. */
function topFolderOf(codeowners: string): string {
  const folder = dirname(resolve(codeowners));
  return ['.github', '.gitlab', 'docs'].includes(basename(folder)) ? dirname(folder) : folder;
}

function ownedPaths(codeowners: string, folder: string, configFile: string, settings: LoadedSettings): OwnedPath[] {
  const top = topFolderOf(codeowners);
  const isInside = (path: string): boolean => !path.startsWith('../') && path !== '..';
  const record = pathFrom(top, folder);
  if (!isInside(record) || record === '')
    throw new InputError(
      printable(`${folder} is not a folder below ${relative('.', top) || '.'}, so ${codeowners} cannot name it`),
    );
  const configFolder = dirname(configFile);
  const named = [
    configFile,
    ...(settings.config.existing ?? []).map((each) => parseExportPath(each, configFolder).path),
  ];
  const realTop = existsSync(top) ? realpathSync.native(top) : top;
  const guarded = [
    ...HOST_PATHS,
    pathFrom(top, codeowners),
    ...PROJECT_PATHS.map((path) => pathFrom(top, join(configFolder, path)) + (path.endsWith('/') ? '/' : '')),
    ...named.map((path) => pathFrom(top, path) + (existsSync(path) && statSync(path).isDirectory() ? '/' : '')),
    // Where a package lies differs from one installation to another, and the package files decide what it holds.
    ...(settings.extendedFiles ?? [])
      .map((path) => pathFrom(realTop, path))
      .filter((path) => !path.includes('node_modules/')),
    `${record}/`,
  ].filter(isInside);
  const owners = Object.entries(settings.config.owners ?? {}).sort(([left], [right]) => (left < right ? -1 : 1));
  return [
    ...owners
      .filter(([, owner]) => owner.default)
      .flatMap(([, { reviewers }]) => guarded.map((path) => ({ path, reviewers }))),
    ...owners.map(([name, { reviewers }]) => ({ path: `${record}/${name}.md`, reviewers })),
  ];
}

export function staleCodeowners(
  path: string,
  folder: string,
  configFile: string | undefined,
  settings: LoadedSettings,
): StaleFile[] {
  if (configFile === undefined || Object.keys(settings.config.owners ?? {}).length === 0)
    throw new InputError("--codeowners needs reviewers; add 'owners' to the config");
  const found = existsSync(path) ? readText(path) : undefined;
  const wanted = withOwnersBlock(path, found ?? '', ownedPaths(path, folder, configFile, settings));
  return found?.trimEnd() === wanted.trimEnd() ? [] : [{ path, found, wanted }];
}

export function update({ path, wanted }: StaleFile): void {
  try {
    if (wanted === undefined || lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path);
    if (wanted === undefined) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, wanted);
  } catch (error) {
    throw fileSystemError(path, error);
  }
}
