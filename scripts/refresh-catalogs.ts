// Rebuilds catalogs/ from exports. See docs/catalogs.md.
import { parseArgs } from 'node:util';
import { readWhole } from '../src/cli/options';
import { messageOf } from '../src/model/errors';
import { refreshedCatalogs } from './catalogs/refresh';
import { write } from './generate/output';

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rancher: { type: 'string' }, kubernetes: { type: 'string' } },
  });
  const catalogs = refreshedCatalogs(
    readWhole(positionals).map(({ json }) => json),
    values,
  );
  if (catalogs.size === 0) throw new Error('give files that hold built-in roles or API resource lists');
  for (const [name, text] of catalogs) {
    write(`catalogs/${name}.json`, text);
    console.error(`Wrote catalogs/${name}.json.`);
  }
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 2;
}
