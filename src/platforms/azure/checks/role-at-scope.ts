import type { Check } from '../../../model/findings/check';
import { mention } from '../../../model/objects/manifest';
import { permittedAction } from '../arm/actions';
import type { Assignment } from '../objects/assignments';
import { providerOf } from '../arm/operations';
import { actsOnlyOutside, typePathOf } from '../arm/resource-types';
import { isCosmosDataRole } from '../objects/roles';
import { vaultAt } from '../objects/vault-models';
import { forEachAssignment } from './each';
import { ROLE_FIELD } from './references';

/** What most built-in data roles carry beside their purpose. */
const INCIDENTAL = /^Microsoft\.(Authorization\/.*\/read$|(Resources|Insights|ResourceHealth|Support)\/)/i;

/** One of the role's actions, if none of them can act at the scope or below it. */
function actionOutsideScope({ role: { permissions = [] }, scope }: Assignment): string | undefined {
  const dataActions = permissions.flatMap((block) => block.dataActions ?? []);
  const isIncidental = (action: string): boolean =>
    dataActions.length > 0 && INCIDENTAL.test(action) && providerOf(action) !== typePathOf(scope)?.[0];
  const actions = permissions.flatMap((block) => block.actions ?? []).filter((action) => !isIncidental(action));
  const all = [...dataActions, ...actions];
  return all.every((action) => actsOnlyOutside(action, scope)) ? all[0] : undefined;
}

export const ROLE_AT_SCOPE_CHECKS: readonly Check[] = [
  {
    id: 'azure-role-idle-at-scope',
    effect: 'ineffective',
    summary: "The role is for resources of a type that cannot be at the assignment's scope or below it.",
    remedy: 'Correct the role or the scope.',
    run: forEachAssignment((assignment, report) => {
      const action = typePathOf(assignment.scope) && actionOutsideScope(assignment);
      if (!action) return;
      const fault = `the role is for other resources (${action}), and none can lie in ${assignment.scope.text}`;
      report('/spec/owner', `${fault}; correct the role or the scope`);
    }),
  },
  {
    id: 'azure-vault-ignores-role',
    effect: 'ineffective',
    summary: 'A data role is assigned on a key vault that uses access policies, and so ignores it.',
    remedy: 'Set `enableRbacAuthorization: true` on the vault, or write an access policy.',
    run: forEachAssignment(({ role: { permissions = [] }, scope }, report, estate) => {
      const vault = vaultAt(estate, scope);
      if (vault?.model !== 'policies' || !permittedAction(permissions, ['Microsoft.KeyVault/vaults/*'], 'data')) return;
      const fault = `${mention(vault.manifest)} uses access policies, so the role's data actions do nothing there`;
      report(ROLE_FIELD, `${fault}; set its enableRbacAuthorization to true, or write an access policy`);
    }),
  },
  {
    id: 'azure-cosmos-data-role',
    effect: 'refused',
    summary: "The role is one of Cosmos DB's own data roles, which Azure RBAC does not know.",
    remedy: 'Use a `SqlRoleAssignment` of `documentdb.azure.com`.',
    run: forEachAssignment(({ role }, report) => {
      if (!isCosmosDataRole(role)) return;
      const fault = "this is one of Cosmos DB's own data roles, which Azure RBAC does not know";
      report(ROLE_FIELD, `${fault}; use a SqlRoleAssignment of documentdb.azure.com`);
    }),
  },
];
