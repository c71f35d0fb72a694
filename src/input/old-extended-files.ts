import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { pointer, valueAt } from '../model/support/json';
import { quote } from '../model/support/text';
import { candidatesFor, configFileAt } from './extended-config';
import type { Revision } from './git-revision';

const PACKAGES = 'node_modules';
const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
/** Fields of package.json that can replace or edit any installed package. */
const INSTALL_FIELDS = [
  '/overrides',
  '/resolutions',
  '/pnpm',
  '/workspaces',
  ...['preinstall', 'install', 'postinstall', 'prepare'].map((script) => `/scripts/${script}`),
];
const NPM_LOCKS = ['package-lock.json', 'npm-shrinkwrap.json'];
/** We do not read these, so any edit of one may change any package. */
const OTHER_INSTALL_FILES = [
  'yarn.lock',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'bun.lock',
  'bun.lockb',
  '.npmrc',
  '.yarnrc.yml',
];

function textOf(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'latin1').replaceAll('\r\n', '\n') : undefined;
}

/** Some fields of a JSON file. If it does not parse, its whole text. */
function fieldsOf(file: string, fields: readonly string[]): unknown[] {
  const text = textOf(file) ?? '{}';
  try {
    const json: unknown = JSON.parse(text);
    return fields.map((field) => valueAt(json, field));
  } catch {
    return [text];
  }
}

/** Why the installed package that holds a file may not be the one that the old revision would install. */
function whyPackageMayDiffer(
  { pathOf, isTrackedNow }: Revision,
  file: string,
  configFolder: string,
): string | undefined {
  const segments = resolve(file).split(sep);
  const [first, last] = [segments.indexOf(PACKAGES), segments.lastIndexOf(PACKAGES)];
  const end = last + (segments[last + 1].startsWith('@') ? 3 : 2);
  const name = segments.slice(last + 1, end).join('/');
  const project = segments.slice(0, first).join(sep) + sep;
  const lockEntry = pointer('packages', segments.slice(first, end).join('/'));
  if (isTrackedNow(join(project, PACKAGES))) return `Git now holds files in ${PACKAGES}`;

  const packageFields = [...DEPENDENCY_FIELDS.map((field) => pointer(field, name)), ...INSTALL_FIELDS];
  const readers: [string, (path: string) => unknown][] = [
    ...[project, configFolder].map((folder): [string, (path: string) => unknown] => [
      join(folder, 'package.json'),
      (path) => fieldsOf(path, packageFields),
    ]),
    ...NPM_LOCKS.map((lock): [string, (path: string) => unknown] => [
      join(project, lock),
      (path) => fieldsOf(path, [lockEntry, pointer('dependencies', name)]),
    ]),
    ...OTHER_INSTALL_FILES.map((other): [string, (path: string) => unknown] => [join(project, other), textOf]),
  ];
  for (const [path, read] of readers) {
    // A pipeline may write a file that Git does not hold, such as an .npmrc with its token.
    const isInGit = existsSync(pathOf(path)) || isTrackedNow(path);
    if (isInGit && !isDeepStrictEqual(read(pathOf(path)), read(path)))
      return `${relative('.', path)} changes how ${quote(name)} is installed`;
  }
  const [locked] = fieldsOf(pathOf(join(project, NPM_LOCKS[0])), [`${lockEntry}/version`]);
  const [installed] = fieldsOf([...segments.slice(0, end), 'package.json'].join(sep), ['/version']);
  return locked === undefined || locked === installed
    ? undefined
    : `${quote(name)} was locked at ${locked}, and ${installed} is installed`;
}

/**
 * Finds what the config of an old revision extends. A checkout has no packages, so the installed ones stand in for them.
 * @param doubt Hears why a file that stands in may differ from the old one.
 */
export function oldFileFinder(
  revision: Revision,
  configFolder: string,
  doubt: (reason: string) => void,
): (entry: string, folder: string) => string | undefined {
  const { pathOf, inWorkingTree } = revision;
  return (entry, folder) => {
    const candidates = candidatesFor(entry, inWorkingTree(join(folder, sep)));
    const isInPackage = (path: string): boolean => relative('.', path).split(sep).includes(PACKAGES);
    for (const candidate of candidates) {
      const old = configFileAt(pathOf(candidate));
      const isOutsideRepository = pathOf(candidate) === candidate;
      if (old && !(isOutsideRepository && isInPackage(candidate))) return old;
      const installed = isInPackage(candidate) ? configFileAt(candidate) : undefined;
      if (!installed) continue;
      const why = whyPackageMayDiffer(revision, installed, inWorkingTree(join(configFolder, sep)));
      if (why) doubt(`${quote(entry)} was read as it is installed now, but ${why}`);
      // A workspace package is a link to a folder of the repository, whose old content Git holds.
      const real = realpathSync.native(installed);
      return isInPackage(real) ? installed : configFileAt(pathOf(real));
    }
    const current = candidates.map(configFileAt).find(Boolean);
    if (current) doubt(`${quote(entry)} is not in that revision, and was read as it is now`);
    return current;
  };
}
