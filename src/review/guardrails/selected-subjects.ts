import { Access, AccessTable } from '../../model/access/access';
import { uniqueBy } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import type { Subject } from '../../model/access/grant';
import type { SubjectSelector } from '../../model/config/guardrails';
import { entriesLabelled, entryNamed } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import { isGuid } from '../../model/objects/names';
import { quote } from '../../model/support/text';
import { objectIdsOf } from '../../platforms/common/askers';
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

/** A subject that no binding names, beside one that differs only by case, is a mistake that would bound nobody. */
export function requireExactCase({ parts }: AccessTable, names: readonly Subject[]): void {
  const isBound = parts.some((access) => names.some((each) => access.rowsBySubject().has(access.keyOf(each) ?? '')));
  if (isBound) return;
  const wanted = new Map(names.map(({ kind, name }) => [`${kind} ${name.toLowerCase()}`, name]));
  for (const [{ subject }] of parts.flatMap((access) => [...access.rowsBySubject().values()])) {
    const given = wanted.get(`${subject.kind} ${subject.name.toLowerCase()}`);
    if (given) throw new InputError(`no binding names ${quote(given)}; did you mean ${quote(subject.name)}?`);
  }
}
