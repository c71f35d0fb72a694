import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { transformSync } from '@swc/core';
import { cli } from './cli';
import { manifestsIn } from './examples';
import { folderWith } from './files';

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

/** Runs a file of a repository in this process, with the modules that it imports and with its own `test`. */
function runIn(folder, entry, test?) {
  const modules = new Map();
  const load = (path) => {
    const file = [`${path}.ts`, join(path, 'index.ts')].find(existsSync) as string;
    if (modules.has(file)) return modules.get(file);
    const { code } = transformSync(readFileSync(file, 'utf8'), {
      jsc: { parser: { syntax: 'typescript' }, target: 'es2022' },
      module: { type: 'commonjs' },
    });
    const exports = {};
    modules.set(file, exports);
    const requireHere = (name) => (name.startsWith('.') ? load(join(dirname(file), name)) : require(name));
    new Function('require', 'exports', 'test', 'expect', code)(requireHere, exports, test, expect);
    return exports;
  };
  const before = process.cwd();
  const warnings = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  process.chdir(folder);
  try {
    load(join(folder, entry));
  } finally {
    process.chdir(before);
    warnings.mockRestore();
  }
}

/** Runs `init repo` in a new folder that holds these files. */
export function initWith(files = {}, ...args) {
  const parent = folderWith(files);
  const folder = join(parent, 'repo');
  return {
    ...cli(parent, 'init', 'repo', '--package', 'file:cdk8s-rbac.tgz', ...args),
    parent,
    folder,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    /** Gives the emitted objects. */
    synth() {
      runIn(folder, 'main');
      return manifestsIn(join(folder, 'dist'));
    },
    /** Runs the repository's own tests, and gives their titles. */
    runTests() {
      const titles: string[] = [];
      runIn(folder, 'test/access.test', (title, body) => {
        body();
        titles.push(title);
      });
      return titles;
    },
  };
}

/** The objects of each section of `drift --format json`. */
export const driftedIn = ({ unmanaged, modified, missing, leftover, undecided }) =>
  Object.fromEntries(
    Object.entries({ unmanaged, modified, missing, leftover, undecided })
      .filter(([, items]) => items.length > 0)
      .map(([section, items]) => [section, items.map(({ object }) => object).sort()]),
  );
