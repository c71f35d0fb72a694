import { once } from '../../../model/support/collections';
import type { Estate } from '../../../model/objects/estate';
import { labelOf, Manifest, positionOf, syntheticManifest } from '../../../model/objects/manifest';
import type { Explanation } from '../../../model/platform';
import { quote } from '../../../model/support/text';
import { LISTS, PLANES } from '../arm/actions';
import { toAssignment } from '../objects/assignments';
import { azureCatalog } from '../arm/catalog';
import { AssignmentManifest, DefinitionManifest, ROLE_ASSIGNMENT, ROLE_DEFINITION } from '../kinds';
import { roleDefinedBy } from '../objects/roles';

/** Stand-ins through which `explain` finds a built-in role by its display name or its GUID. */
export const builtInDefinitions = once((): Manifest[] =>
  azureCatalog().roles.flatMap(({ id, name }) =>
    [name.trim(), id].map((each) =>
      syntheticManifest(ROLE_DEFINITION, { metadata: { name: each }, spec: { azureName: id } }),
    ),
  ),
);

/** Scripts that read any role's rules find these keys too. */
const NO_KUBERNETES_RULE = { verbs: [], apiGroups: [], resources: [], resourceNames: [], nonResourceURLs: [] };

/** The permissions of a role, or of the role that an assignment gives. */
export function explainAzure(estate: Estate, manifest: Manifest): Explanation {
  const assignment =
    manifest.type === ROLE_ASSIGNMENT ? toAssignment(estate, manifest as AssignmentManifest) : undefined;
  const { definition, name, guid, permissions } =
    assignment?.role ?? roleDefinedBy(estate, manifest as DefinitionManifest);
  const from = definition ? labelOf(definition) : `${ROLE_DEFINITION.kind}/${name}`;
  const { file, line } = definition ? positionOf(definition, '/spec/permissions') : {};
  const rules = (permissions ?? []).map(
    ({ actions = [], notActions = [], dataActions = [], notDataActions = [], condition }) => ({
      ...NO_KUBERNETES_RULE,
      ...{ actions, notActions, dataActions, notDataActions, condition, from, file, line },
    }),
  );

  const rows = rules.flatMap((rule, index) => {
    const origin = `${from} (${file ? `${file}:${line}` : 'built in'})${rules.length > 1 ? `, block ${index + 1}` : ''}`;
    const lists = PLANES.flatMap((plane) => Object.values(LISTS[plane]));
    const entries = lists.flatMap((list) => rule[list].map((action) => [origin, list, action]));
    return rule.condition ? [...entries, [origin, 'condition', rule.condition.replace(/\s+/g, ' ')]] : entries;
  });
  const grant = assignment && {
    principal: assignment.principal.text,
    scope: assignment.scope.text,
    condition: assignment.condition,
  };
  const grantRows = Object.entries(grant ?? {}).flatMap(([field, value]) =>
    value ? [[labelOf(manifest), field, value.replace(/\s+/g, ' ')]] : [],
  );
  return {
    data: { roleName: name, roleId: guid, ...grant, rules },
    table: [['FROM', 'FIELD', 'VALUE'], ...grantRows, ...rows],
    unknown: permissions ? [] : [`the permissions of the role ${quote(name)} are not known`],
  };
}
