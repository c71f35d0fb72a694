import { Access, AccessTable } from '../../model/access/access';
import { InputError } from '../../model/support/errors';
import type { Subject } from '../../model/access/grant';
import type { SubjectSelector } from '../../model/config/guardrails';
import { entriesLabelled, entryNamed } from '../../model/config/inventory';
import { own } from '../../model/support/json';
import { isGuid } from '../../model/objects/names';
import { quote } from '../../model/support/text';
import { objectIdsOf } from '../../platforms/common/askers';
import { subjectGiven } from '../../platforms/common/subjects';

/** Each selected subject, under every name by which a binding could mean it. */
export function subjectsSelected(
  { estate, parts }: AccessTable,
  { groups = [], groupLabels, users = [] }: SubjectSelector,
): Subject[][] {
  const configured = estate.config.groups;
  for (const name of groups) {
    const isId = name.includes(':') || isGuid(name);
    const isBound = (access: Access): boolean =>
      access.rowsBySubject().has(access.keyOf({ kind: 'group', name }) ?? '');
    if (!isId && !own(configured, name) && !parts.some(isBound)) entryNamed('group', configured, name);
  }
  const labelled = groupLabels ? entriesLabelled('group', Object.entries(configured ?? {}), groupLabels) : [];
  const subjects = [
    ...[...groups, ...labelled.map(([name]) => name)].map((name) => subjectGiven(estate, 'group', name)),
    ...users.map((name) => subjectGiven(estate, 'user', name)).map((names) => [...objectIdsOf(parts, names), ...names]),
  ];
  if (subjects.length === 0) throw new InputError('its subjects name no one; give groups, groupLabels or users');
  return subjects;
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
