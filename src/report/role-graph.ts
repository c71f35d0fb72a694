import { getOrAdd, groupBy, unique } from '../model/support/collections';
import { derived, Estate } from '../model/objects/estate';
import { isBuiltIn, labelOf } from '../model/objects/manifest';
import { counted, printable } from '../model/support/text';
import { rolesIn } from '../platforms';
import { tableOf } from '../platforms/access-table';
import { describeRole } from '../platforms/common/role-names';

export interface RoleNode {
  /** As `Kind/name`, or an Azure role's display name. */
  readonly role: string;
  /** False for a role that is built in or defined elsewhere. */
  readonly isManaged: boolean;
  readonly bindings: number;
  /** The roles whose rules it grants too, by inheritance or aggregation. */
  readonly inherits: readonly string[];
}

/** The roles that are managed or bound, and all that they inherit. */
export const roleGraphOf = derived((estate): readonly RoleNode[] => {
  const parents = new Map<string, string[]>();
  const managed = new Set<string>();
  for (const { role, inherits } of rolesIn(estate)) {
    getOrAdd(parents, labelOf(role), (): string[] => []).push(...inherits());
    if (role.isManaged && !isBuiltIn(role)) managed.add(labelOf(role));
  }

  const rows = tableOf(estate).parts.flatMap((part) => part.rows);
  const bound = groupBy(rows, ({ role }) => role.label);
  const shown = new Set([...managed, ...bound.keys()]);
  for (const role of shown) for (const parent of parents.get(role) ?? []) shown.add(parent);
  return [...shown].map((role) => ({
    role,
    isManaged: managed.has(role),
    bindings: new Set(bound.get(role)?.map(({ binding }) => binding)).size,
    inherits: unique(parents.get(role) ?? []),
  }));
});

export function roleGraphToMermaid(estate: Estate): string {
  const nodes = roleGraphOf(estate);
  const ids = new Map(nodes.map(({ role }, index) => [role, `r${index}`]));
  const text = (label: string): string =>
    printable(label).replace(/[^\p{L}\p{N} ./-]/gu, (character) => `#${character.codePointAt(0)};`);
  return [
    'flowchart LR',
    '  classDef given stroke-dasharray: 4 3',
    ...nodes.map(
      ({ role, bindings, isManaged }) =>
        `  ${ids.get(role)}["${text(describeRole(estate, role))}${bindings > 0 ? `<br>${counted(bindings, 'binding')}` : ''}"]${isManaged ? '' : ':::given'}`,
    ),
    ...nodes.flatMap(({ role, inherits }) => inherits.map((parent) => `  ${ids.get(role)} --> ${ids.get(parent)}`)),
  ].join('\n');
}
