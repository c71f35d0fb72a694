// Updates catalogs/azure-roles.json from a file that `az role definition list` wrote.
import { readFileSync } from 'node:fs';
import { azureCatalog } from '../src/platforms/azure/catalog';
import { formatCatalog, mergeRoles } from './generate/azure-catalog';
import { write } from './generate/output';

const [file, date, source] = process.argv.slice(2);
if (!source) {
  console.error('usage: tsx scripts/refresh-azure-roles.ts LISTING.json YYYY-MM-DD "where the listing came from"');
  process.exit(2);
}
const listing = JSON.parse(readFileSync(file, 'utf8'));
const roles = mergeRoles(azureCatalog().roles, listing.roles ?? listing);
write('catalogs/azure-roles.json', formatCatalog({ source, date, roles }));
