// node parse.js FOLDER…: a bare js-yaml parse of every file, with the release that the product reads with.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { loadAll } = require('js-yaml-4');

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.yaml'));
files.map((file) => loadAll(readFileSync(file, 'utf8')));
