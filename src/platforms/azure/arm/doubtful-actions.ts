import { once } from '../../../model/support/collections';
import { closest, hasPlaceholder, quote } from '../../../model/support/text';
import { matchesPattern, toPattern } from './action-patterns';
import { LISTS, otherPlane, Plane, PLANES } from './actions';
import { azureCatalog } from './catalog';
import { operationCatalog, OperationTable, providerOf } from './operations';

/** An action or a pattern, and the list that it stands in. */
export interface ListedAction {
  readonly action: string;
  readonly plane: Plane;
  readonly role: 'granted' | 'excluded';
}

const LIST_NEWER = "if it is new, list the output of 'az provider operation list' under 'existing'";
/** Cosmos DB's own data actions, which are not among Azure's operations. */
export const COSMOS_DATA =
  /^Microsoft\.DocumentDB\/databaseAccounts\/(readMetadata|.*\/(items\/.*|executeQuery|executeStoredProcedure|readChangeFeed|manageConflicts))$/i;
/** Two edits turn many a short name into that of another provider, so they count only in a long one. */
const SHORTEST_FOR_TWO_EDITS = 'Microsoft.Compute'.length - 1;

const inBuiltInRoles = once(() => {
  const entries = new Set<string>();
  for (const permission of azureCatalog().roles.flatMap(({ permissions }) => permissions)) {
    for (const plane of PLANES) {
      const actions = Object.values(LISTS[plane]).flatMap((list) => permission[list] ?? []);
      for (const action of actions) entries.add(`${plane} ${action.toLowerCase()}`);
    }
  }
  return entries;
});

const providerNames = once(() => new Map(operationCatalog().providers.map((name) => [name.toLowerCase(), name])));

function doubtAboutProvider(table: OperationTable, action: string): string | undefined {
  const [provider] = action.split('/');
  if (provider.includes('*') || providerNames().has(providerOf(action)) || table.isCompleteFor(action))
    return undefined;
  const meant = closest(provider, providerNames().values(), provider.length < SHORTEST_FOR_TWO_EDITS ? 1 : 2);
  return meant && `names no known provider; did you mean ${quote(meant)}?`;
}

function doubtAboutLiteral(table: OperationTable, action: string): string | undefined {
  // Monitoring actions below another provider's resource are listed for only some resources.
  if (table.find(action) || !table.isCompleteFor(action) || /\/providers\//i.test(action)) return undefined;
  const names = table.besides(action).map(({ name }) => name);
  const meant = closest(action, names, 3);
  return `is not among Azure's operations; ${meant ? `did you mean ${quote(meant)}?` : `correct it or, ${LIST_NEWER}`}`;
}

/** Of a provider that is known only from built-in roles, being absent says nothing. One wrong letter does. */
function nearMiss(table: OperationTable, action: string): string | undefined {
  if (table.find(action) || table.isCompleteFor(action)) return undefined;
  const names = table.besides(action).map(({ name }) => name);
  const meant = closest(action, names, 1);
  return meant && `is in no built-in role; did you mean ${quote(meant)}?`;
}

function doubtAboutPattern(table: OperationTable, { action, plane, role }: ListedAction): string | undefined {
  const pattern = toPattern(action);
  const matched = table.besides(action).filter(({ name }) => matchesPattern(pattern, name.toLowerCase()));
  if (matched.some(({ planes }) => planes.length === 0 || planes.includes(plane))) return undefined;
  const other = otherPlane(plane);
  if (!table.isCompleteFor(action)) {
    return matched.length > 0
      ? `matches only ${other} actions of those that built-in roles list; it may belong under ${LISTS[other][role]}`
      : undefined;
  }
  if (matched.length > 0) return `matches only ${other} actions; move it to ${LISTS[other][role]}`;
  return /\/providers\//i.test(action) ? undefined : `matches none of Azure's operations; correct it or, ${LIST_NEWER}`;
}

/** Why an action is probably a mistake, to follow its name. A literal on the wrong plane is the caller's to report. */
export function doubtAboutAction(table: OperationTable, listed: ListedAction): string | undefined {
  const { action, plane } = listed;
  if (action !== action.trim()) return 'has a stray space; remove it';
  if (inBuiltInRoles().has(`${plane} ${action.toLowerCase()}`) || table.find(action)) return undefined;
  if (hasPlaceholder(action)) return undefined;
  if (COSMOS_DATA.test(action))
    return "belongs to Cosmos DB's own roles, and not to Azure RBAC; use a SqlRoleAssignment";
  if (!/^\*|^[^/\s]+[./]\S*$/.test(action) || !/(\*|[/*](read|write|delete|action))$/i.test(action)) {
    return "is not of the form 'Company.Provider/type/read', 'write', 'delete' or 'action'; correct it";
  }
  if (action.includes('*')) return doubtAboutProvider(table, action) ?? doubtAboutPattern(table, listed);
  return doubtAboutProvider(table, action) ?? doubtAboutLiteral(table, action) ?? nearMiss(table, action);
}
