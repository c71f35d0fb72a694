import { derived, Estate } from '../../model/objects/estate';
import type { Subject } from '../../model/access/grant';
import { principalOf } from '../../model/config/inventory';
import { mention } from '../../model/objects/manifest';
import type { Row } from '../../model/access/row';
import { peopleOf } from '../../platforms/common/people';
import { describeRole } from '../../platforms/common/role-names';
import { describeSubject } from '../../platforms/common/subjects';
import type { Link } from './view';

const configuredGroupNames = derived(
  ({ config }) => new Map(Object.entries(config.groups ?? {}).map(([name, group]) => [principalOf(group), name])),
);

/** All IDs of one person, and both forms of a configured group's Entra ID, lead to the same address. */
export function subjectLink(estate: Estate, subject: Subject): Link {
  const { kind, name } = subject;
  const groups = configuredGroupNames(estate);
  const configured = kind === 'group' ? (groups.get(name) ?? groups.get(`azuread_group://${name}`)) : undefined;
  const person = kind === 'user' ? peopleOf(estate).withId(name) : undefined;
  return {
    text: describeSubject(estate, subject),
    to: { view: 'subject', kind, name: configured ?? person?.id ?? name },
  };
}

export function roleLink(estate: Estate, role: string): Link {
  return { text: describeRole(estate, role), to: { view: 'role', name: role } };
}

export const BINDING_COLUMNS = ['Binding', 'Reason', 'Expires'];

export function bindingCells({ binding, reason = '', expires = '' }: Row): string[] {
  return [mention(binding), reason, expires];
}
