// Rebuilds catalogs/ from exports. See docs/development.md.
import { parseArgs } from 'node:util';
import { parseManifests } from '../src/input/parse';
import { readText } from '../src/input/read-text';
import { messageOf } from '../src/model/support/errors';
import { refreshedCatalogs } from './catalogs/refresh';
import { write } from './generate/output';

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rancher: { type: 'string' }, kubernetes: { type: 'string' }, aso: { type: 'string' } },
  });
  // Each file is parsed by itself, since the commands' reader would turn Azure's listings into manifests.
  const objects = positionals.flatMap((file) => parseManifests(file, readText(file))).map(({ json }) => json);
  const catalogs = refreshedCatalogs(objects, values);
  if (catalogs.size === 0) throw new Error('give files that hold built-in roles or API resource lists');
  for (const [name, text] of catalogs) {
    write(`catalogs/${name}.json`, text);
    console.error(`Wrote catalogs/${name}.json.`);
  }
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 2;
}
