// Writes the pages of docs/ that are derived from the source.
import { writeApiPage } from './docs/api';
import { writeChecksPage } from './docs/checks';
import { writeStandardRolesPage } from './docs/standard-roles';

writeApiPage();
writeChecksPage();
writeStandardRolesPage();
