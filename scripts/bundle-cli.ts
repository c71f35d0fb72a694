// Joins the CLI and its `check` into one file, since loading 150 modules takes longer than checking a small file.
import { chmodSync } from 'node:fs';
import { buildSync } from 'esbuild';

const outfile = 'lib/src/cli/main.js';
// These load the plain modules when they are called, so that `check` need not compile them.
const OTHER_COMMANDS = ['explain', 'can-i', 'who-can', 'diff', 'report', 'publish', 'import', 'schema'];

buildSync({
  entryPoints: ['lib/src/cli/bin.js'],
  outfile,
  bundle: true,
  platform: 'node',
  target: 'node20',
  packages: 'external',
  external: ['#*', ...OTHER_COMMANDS.map((command) => `./lib/src/cli/${command}.js`)],
  minifyWhitespace: true,
  logLevel: 'error',
});
chmodSync(outfile, 0o755);
