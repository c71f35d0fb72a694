import { once } from '../../../model/support/collections';
import type { Permission, Plane } from './actions';

/** One built-in role. */
export interface CatalogRole {
  readonly id: string;
  /** Its name in the API, which never changes. */
  readonly constant: string;
  /** Its display name, which Microsoft may change. */
  readonly name: string;
  readonly permissions: readonly Permission[];
}

export interface AzureCatalog {
  readonly source: string;
  readonly date: string;
  readonly roles: readonly CatalogRole[];
}

export function azureCatalog(): AzureCatalog {
  return require('#catalogs/azure-roles');
}

const byId = once(() => new Map(azureCatalog().roles.map((role) => [role.id, role])));
const byName = once(() => new Map(azureCatalog().roles.map((role) => [role.name.toLowerCase(), role])));

export function builtInRoleById(guid: string): CatalogRole | undefined {
  return byId().get(guid.toLowerCase());
}

/** As ASO looks a name up: ignoring case, but not spaces. */
export function builtInRoleByName(name: string): CatalogRole | undefined {
  return byName().get(name.toLowerCase());
}

/** Whether the text ends as an action does and holds no wildcard. */
function isLiteralAction(text: string): boolean {
  return /\/(read|write|delete|action)$/i.test(text) && !/[*{\s]/.test(text);
}

function literalsIn(lists: (permission: Permission) => (readonly string[] | undefined)[]): Map<string, string> {
  const literals = new Map<string, string>();
  for (const list of azureCatalog().roles.flatMap((role) => role.permissions.flatMap(lists))) {
    for (const action of list ?? []) {
      const key = action.toLowerCase();
      if (!literals.has(key) && isLiteralAction(action)) literals.set(key, action);
    }
  }
  return literals;
}

const KNOWN_ACTIONS = {
  control: once(() => literalsIn(({ actions, notActions }) => [actions, notActions])),
  data: once(() => literalsIn(({ dataActions, notDataActions }) => [dataActions, notDataActions])),
};

/** The literal actions that built-in roles list on a plane, by their lower-case spelling. Azure has many more. */
export function knownActions(plane: Plane): ReadonlyMap<string, string> {
  return KNOWN_ACTIONS[plane]();
}
