// Writes the pages of docs/ that are derived from the source.
import { writeChecksPage } from './docs/checks';
import { writeStandardRolesPage } from './docs/standard-roles';

writeChecksPage();
writeStandardRolesPage();
