import { getOrAdd, groupBy, unique } from '../model/support/collections';
import { derived, Estate } from '../model/objects/estate';
import { isBuiltIn, labelOf, Manifest } from '../model/objects/manifest';
import { counted, printable } from '../model/support/text';
import { rolesIn } from '../platforms';
import { tableOf } from '../platforms/access-table';
import { describeRole } from '../platforms/common/role-names';

export interface RoleNode {
  /** As `Kind/name`, or an Azure role's display name. */
  readonly role: string;
  /** Which of several Ranchers defines it. */
  readonly rancher?: string;
  /** False for a role that is built in or defined elsewhere. */
  readonly isManaged: boolean;
  readonly bindings: number;
  /** The roles whose rules it grants too, by inheritance or aggregation. */
  readonly inherits: readonly string[];
}

/** The roles that are managed or bound, and all that they inherit. Roles with one label share a node. */
export const roleGraphOf = derived((estate) => roleNodes(estate, () => undefined));

/** The same, with a node for each Rancher that defines a role. */
export function roleGraphByRancher(estate: Estate): RoleNode[] {
  return roleNodes(estate, ({ origin }) => origin?.installation);
}

type NodeId = Pick<RoleNode, 'role' | 'rancher'>;

const keyOf = ({ role, rancher }: NodeId): string => (rancher === undefined ? role : `${role}\0${rancher}`);

function roleNodes(estate: Estate, rancherOf: (manifest: Manifest) => string | undefined): RoleNode[] {
  const parents = new Map<string, string[]>();
  const shown = new Map<string, NodeId>();
  for (const { role, inherits } of rolesIn(estate)) {
    const id = { role: labelOf(role), rancher: rancherOf(role) };
    getOrAdd(parents, keyOf(id), (): string[] => []).push(...inherits());
    if (role.isManaged && !isBuiltIn(role)) shown.set(keyOf(id), id);
  }
  const managed = new Set(shown.keys());
  const show = (wanted: NodeId): string => {
    const id = parents.has(keyOf(wanted)) ? wanted : { role: wanted.role };
    if (!shown.has(keyOf(id))) shown.set(keyOf(id), id);
    return keyOf(id);
  };

  const rows = tableOf(estate).parts.flatMap((part) => part.rows);
  const bound = groupBy(rows, ({ role, binding }) => show({ role: role.label, rancher: rancherOf(binding) }));
  for (const [key, { rancher }] of shown) for (const role of parents.get(key) ?? []) show({ role, rancher });
  return [...shown].map(([key, { role, rancher }]) => ({
    role,
    ...(rancher !== undefined && { rancher }),
    isManaged: managed.has(key),
    bindings: new Set(bound.get(key)?.map(({ binding }) => binding)).size,
    inherits: unique(parents.get(key) ?? []),
  }));
}

export function roleGraphToMermaid(estate: Estate): string {
  const nodes = roleGraphByRancher(estate);
  const ids = new Map(nodes.map((node, index) => [keyOf(node), `r${index}`]));
  const idOf = (role: string, rancher?: string): string | undefined =>
    ids.get(keyOf({ role, rancher })) ?? ids.get(role);
  const text = (label: string): string =>
    printable(label).replace(/[^\p{L}\p{N} ./-]/gu, (character) => `#${character.codePointAt(0)};`);
  return [
    'flowchart LR',
    '  classDef given stroke-dasharray: 4 3',
    ...nodes.map(
      ({ role, rancher, bindings, isManaged }) =>
        `  ${idOf(role, rancher)}["${text(describeRole(estate, role) + (rancher ? ` in Rancher ${rancher}` : ''))}${bindings > 0 ? `<br>${counted(bindings, 'binding')}` : ''}"]${isManaged ? '' : ':::given'}`,
    ),
    ...nodes.flatMap(({ role, rancher, inherits }) =>
      inherits.map((parent) => `  ${idOf(role, rancher)} --> ${idOf(parent, rancher)}`),
    ),
  ].join('\n');
}
