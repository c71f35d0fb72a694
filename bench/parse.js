// node parse.js FOLDER: a bare js-yaml parse of every file.
const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { loadAll } = require('js-yaml');

const folder = process.argv[2];
readdirSync(folder).map((name) => loadAll(readFileSync(join(folder, name), 'utf8')));
