import { compareText, groupBy, memoized } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { labelOf, Manifest, mention, written } from '../../model/objects/manifest';
import type { Explanation } from '../../model/platform';
import type { BoundRole, Row } from '../../model/access/row';
import { valueAt } from '../../model/support/json';
import { KINDS, platformOf, rolesIn } from '../../platforms';
import { tableOf } from '../../platforms/access-table';
import { unknownsOf } from '../matrix';
import { roleGraphOf } from '../role-graph';
import { BINDING_COLUMNS, bindingCells, roleLink, subjectLink } from './cells';
import type { Address, DrawnRole, Table, View } from './view';

const childrenOf = derived((estate) => {
  const links = roleGraphOf(estate).flatMap(({ role, inherits }) => inherits.map((parent) => ({ role, parent })));
  const byParent = groupBy(links, ({ parent }) => parent);
  return (parent: string): string[] => byParent.get(parent)?.map(({ role }) => role) ?? [];
});

export function rolesView(estate: Estate, { find = '' }: Address): View {
  const roles = roleGraphOf(estate)
    .filter(({ role }) => roleLink(estate, role).text.toLowerCase().includes(find.toLowerCase()))
    .sort((left, right) => compareText(left.role, right.role));
  const table: Table = {
    heading: 'Roles',
    columns: ['Role', 'Defined', 'Bindings', 'Inherits', 'Inherited by'],
    rows: roles.map(({ role, isManaged, bindings, inherits }) => [
      roleLink(estate, role),
      isManaged ? 'here' : 'built in or elsewhere',
      String(bindings),
      inherits.map((each) => roleLink(estate, each)),
      childrenOf(estate)(role).map((each) => roleLink(estate, each)),
    ]),
    ifEmpty: 'No role has that in its name.',
  };
  const names = roles.map(({ role }) => role);
  return {
    title: find ? `Roles with "${find}" in their name` : 'Roles',
    tables: [table],
    graph: { roles: relativesOf(estate, names) },
  };
}

/** The roles with all that they inherit and all that inherit them. */
function relativesOf(estate: Estate, roles: readonly string[]): DrawnRole[] {
  const nodes = new Map(roleGraphOf(estate).map((node) => [node.role, node]));
  const ancestors = new Set(roles);
  for (const each of ancestors) for (const parent of nodes.get(each)?.inherits ?? []) ancestors.add(parent);
  const descendants = new Set(roles);
  for (const each of descendants) for (const child of childrenOf(estate)(each)) descendants.add(child);
  return [...nodes.values()]
    .filter(({ role }) => ancestors.has(role) || descendants.has(role))
    .map((node) => ({ ...node, link: roleLink(estate, node.role) }));
}

export function roleView(estate: Estate, { name = '' }: Address): View {
  const explained = explanationsOf(estate, name);
  return {
    title: roleLink(estate, name).text,
    warnings:
      explained.length === 0
        ? [`${name} is not in the input, so what it allows is not known.`]
        : explained.flatMap(({ explanation }) => explanation.unknown.map((reason) => `Unknown: ${reason}`)),
    tables: [
      ...explained.map(({ heading, explanation, description }) => ({
        ...rulesTable(heading, explanation),
        note: description,
      })),
      relativesTable(estate, name),
      holdersTable(estate, name),
    ],
    graph: { roles: relativesOf(estate, [name]), current: name },
  };
}

/** Roles of different namespaces or clusters can share a label. Each is explained on its own. */
function explanationsOf(
  estate: Estate,
  label: string,
): { heading: string; explanation: Explanation; description?: string }[] {
  const defined = rolesIn(estate)
    .filter(({ role }) => labelOf(role) === label)
    .map(({ role }) => written(role).manifest);
  const roles = defined.length > 0 ? defined : builtInsNamed(estate, label);
  return roles.flatMap((role) => {
    const explanation = platformOf(role.type)?.explain?.(estate, role);
    const heading = roles.length > 1 ? headingAmongTwins(role) : 'What it allows';
    return explanation ? [{ heading, explanation, description: descriptionOf(role) }] : [];
  });
}

const DESCRIPTION_FIELDS = ['/description', '/spec/description', '/spec/forProvider/description'];

function descriptionOf({ body }: Manifest): string | undefined {
  return DESCRIPTION_FIELDS.map((field) => valueAt(body, field)).find((value) => typeof value === 'string');
}

function relativesTable(estate: Estate, label: string): Table {
  const heirs = new Set(childrenOf(estate)(label));
  const direct = new Set(heirs);
  for (const each of heirs) for (const child of childrenOf(estate)(each)) heirs.add(child);
  return {
    heading: 'Roles that inherit it',
    note: 'An edit of this role changes them too.',
    columns: ['Role', 'Inherits it'],
    rows: [...heirs]
      .sort(compareText)
      .map((role) => [roleLink(estate, role), direct.has(role) ? 'directly' : 'through another role']),
  };
}

function headingAmongTwins(role: Manifest): string {
  if (role.source === 'stock') return `What the built-in ${labelOf(role)} allows`;
  const namespace = role.namespace ? `namespace ${role.namespace} of ` : '';
  return `What ${mention(role)} allows, in ${namespace}cluster ${role.destination}`;
}

/** A built-in Azure role is labelled by its name alone. */
function builtInsNamed(estate: Estate, label: string): Manifest[] {
  const builtIns = KINDS.flatMap((type) => platformOf(type)?.builtIns?.(estate, type) ?? []);
  return builtIns.filter((role) => labelOf(role) === label || role.name === label.trim());
}

function rulesTable(heading: string, { table: [headings = [], ...rows] }: Explanation): Table {
  return {
    heading,
    columns: headings.map((each) => each.slice(0, 1) + each.slice(1).toLowerCase()),
    rows,
    ifEmpty: 'Nothing is known to be in it.',
  };
}

/** The condition that a binding adds to its role, as `explain` gives it for an Azure assignment. */
function conditionOf(estate: Estate, { binding }: Row): string {
  const condition = platformOf(binding.type)?.explain?.(estate, binding)?.data.condition;
  return typeof condition === 'string' ? condition.replace(/\s*\n\s*/g, ' ').trim() : '';
}

function holdersTable(estate: Estate, label: string): Table {
  const givesRole = memoized((role: BoundRole): boolean => {
    const rights = role.outline.flatMap((part) => part.rights);
    return role.label === label || rights.some(({ trail }) => trail?.().some((step) => labelOf(step) === label));
  });
  const holders = tableOf(estate).parts.flatMap(({ domain, rows }) =>
    rows.filter(({ role }) => givesRole(role)).map((row) => ({ domain, row, who: subjectLink(estate, row.subject) })),
  );
  return {
    heading: 'Who holds it',
    note: 'Directly, or through a role that inherits it. Choose a subject to see every place that its roles reach.',
    columns: ['Subject', 'Role bound', 'Bound in', 'Condition', 'Unknown', ...BINDING_COLUMNS],
    rows: holders
      .sort((left, right) => compareText(left.who.text, right.who.text))
      .map(({ domain, row, who }) => [
        who,
        roleLink(estate, row.role.label),
        domain.describePlace(estate, row.target),
        conditionOf(estate, row),
        unknownsOf(domain, row),
        ...bindingCells(row),
      ]),
    ifEmpty: 'No binding in this report gives it.',
  };
}
