// Joins the modules that jsii compiled into one file, since Node spends longer on finding them than on running them.
import { readdirSync, rmSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { write } from './generate/output';

const FOLDER = 'lib/src';
/** One folder down, as call-site.ts is, which tells our stack frames by its own path. */
const BUNDLE = `${FOLDER}/bundle/modules.js`;
const LIBRARIES = ['index.js', 'pulumi/index.js'];
const COMMAND = 'cli/main.js';

// All entry points share the bundle, and so their classes. A module still runs only when it is first required.
const loaders = [...LIBRARIES, COMMAND].map((entry) => `exports['${entry}'] = () => require('./${entry}');`);
const { outputFiles } = buildSync({
  stdin: { contents: loaders.join('\n'), resolveDir: FOLDER },
  outfile: BUNDLE,
  bundle: true,
  platform: 'node',
  packages: 'external',
  external: ['#*', './lib/imports/*'],
  write: false,
  logLevel: 'error',
});

/** esbuild renames a class that refers to itself, which users would see. Its `keepNames` would slow down every closure. */
function withClassNames(code: string): string {
  const renamed = new Set([...code.matchAll(/\bvar (\w+) = class _\1\b/g)].map(([, name]) => name));
  return code.replace(/\b_([A-Z]\w*)/g, (whole, name) => (renamed.has(name) ? name : whole));
}

function load(entry: string): string {
  return `require('./${posix.relative(posix.dirname(`${FOLDER}/${entry}`), BUNDLE)}')['${entry}']()`;
}

/** Each name is written out, since that is how Node finds it for `import { … }`. */
function libraryText(entry: string): string {
  const names = Object.keys(require(resolve(FOLDER, entry)));
  const lines = names.map((name) => `exports.${name} = entry.${name};\n`);
  return `Object.defineProperty(exports, '__esModule', { value: true });\nconst entry = ${load(entry)};\n${lines.join('')}`;
}

const files = new Map([
  ...LIBRARIES.map((entry): [string, string] => [`${FOLDER}/${entry}`, libraryText(entry)]),
  [`${FOLDER}/${COMMAND}`, `#!/usr/bin/env node\n${load(COMMAND)};\n`],
  [BUNDLE, withClassNames(outputFiles[0].text)],
]);
for (const name of readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })) {
  const path = `${FOLDER}/${name}`;
  if (name.endsWith('.js') && !files.has(path)) rmSync(path);
}
for (const [path, text] of files) write(path, text);
