import { Access, AccessTable } from '../../model/access/access';
import { uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import type { Subject } from '../../model/access/grant';
import type { SubjectSelector } from '../../model/config/guardrails';
import { entriesLabelled, entryNamed } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import { isGuid } from '../../model/objects/names';
import { objectIdsOf, withKnownGroups } from '../../platforms/common/askers';
import { peopleOf } from '../../platforms/common/people';
import { subjectGiven } from '../../platforms/common/subjects';

export function isPattern(name: string): boolean {
  return name.includes('*');
}

/** Whether a name fits a pattern in which each `*` stands for any text. */
function fits(pattern: string, name: string): boolean {
  const [start, ...middle] = pattern.split('*');
  const end = middle.pop() ?? '';
  let position = start.length;
  for (const part of middle) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.startsWith(start) && name.endsWith(end) && position <= name.length - end.length;
}

/** The subjects whose configured name, or whose name in a binding, fits one of some patterns. */
function subjectsFitting({ estate, parts }: AccessTable, kind: 'user' | 'group', patterns: string[]): Subject[][] {
  if (patterns.length === 0) return [];
  const isSelected = (name: string): boolean => patterns.some((pattern) => fits(pattern, name));
  const configured = Object.keys((kind === 'user' ? estate.config.users : estate.config.groups) ?? {});
  // A default role is for nobody by name, and an Azure principal of unstated type may be a group.
  const kinds: Subject['kind'][] = kind === 'user' ? ['user', 'servicePrincipal'] : ['group'];
  const bound = parts
    .flatMap(({ rows }) => rows.map(({ subject }) => subject))
    .filter((subject) => kinds.includes(subject.kind) && isSelected(subject.name));
  return [
    ...configured.filter(isSelected).map((name) => subjectGiven(estate, kind, name)),
    ...uniqueBy(bound, ({ name }) => name).map((subject) => [subject]),
  ];
}

/** Each selected subject, under every name by which a binding could mean it. A pattern may select nobody yet. */
export function subjectsSelected(table: AccessTable, selector: SubjectSelector): Subject[][] {
  const { estate, parts } = table;
  const { groupLabels, groups: givenGroups = [], users: givenUsers = [] } = selector;
  if (givenGroups.length + givenUsers.length === 0 && !groupLabels)
    throw new InputError('its subjects name no one; give groups, groupLabels or users');
  const [groups, users] = [givenGroups, givenUsers].map((names) => names.filter((name) => !isPattern(name)));
  const configured = estate.config.groups;
  for (const name of groups) {
    const isId = name.includes(':') || isGuid(name);
    const isBound = (access: Access): boolean =>
      access.rowsBySubject().has(access.keyOf({ kind: 'group', name }) ?? '');
    if (!isId && !own(configured, name) && !parts.some(isBound)) entryNamed('group', configured, name);
  }
  const labelled = groupLabels ? entriesLabelled('group', Object.entries(configured ?? {}), groupLabels) : [];
  return [
    ...[...groups, ...labelled.map(([name]) => name)].map((name) => subjectGiven(estate, 'group', name)),
    ...users.map((name) => subjectGiven(estate, 'user', name)).map((names) => [...objectIdsOf(parts, names), ...names]),
    ...subjectsFitting(table, 'group', givenGroups.filter(isPattern)),
    ...subjectsFitting(table, 'user', givenUsers.filter(isPattern)),
  ];
}

/** Everyone is in these, so a guardrail on one is about what the group itself is given. */
const UNIVERSAL_GROUP = /^system:(cattle:)?authenticated$/;

/** The subjects, the known members of the groups among them, and the known groups of all those people. */
export function withMembers({ estate, parts }: AccessTable, subjects: readonly Subject[]): Subject[] {
  const groups = new Set(
    subjects.filter(({ kind, name }) => kind === 'group' && !UNIVERSAL_GROUP.test(name)).map(({ name }) => name),
  );
  const people = peopleOf(estate).all.filter((person) => person.groups.some((group) => groups.has(group)));
  const byNature = parts.flatMap((access) =>
    [...access.rowsBySubject().values()]
      .map(([{ subject }]) => subject)
      .filter((subject) => access.domain.impliedGroups(subject).some(({ name }) => groups.has(name))),
  );
  return withKnownGroups(estate, [
    ...subjects,
    ...people.map(({ id }): Subject => ({ kind: 'user', name: id })),
    ...byNature,
  ]);
}
