import type { Access } from '../model/access/access';
import { Check, CONFIG } from '../model/findings/check';
import { idsOfUser } from '../model/config/inventory';
import { own, pointer } from '../model/support/json';
import { isGuid } from '../model/objects/names';
import { didYouMean, quote } from '../model/support/text';
import { tableOf } from '../platforms/access-table';
import { peopleOf } from '../platforms/common/people';
import { describeSubject } from '../platforms/common/subjects';

export const PEOPLE_CHECKS: readonly Check[] = [
  {
    id: 'disabled-user',
    effect: 'advice',
    severity: 'warning',
    summary: 'A binding or assignment is for a user who is disabled in Rancher or in the config.',
    remedy: 'Remove it. If it stays, the access comes back when the user is enabled again.',
    run(estate, report) {
      const people = peopleOf(estate);
      if (!people.all.some(({ isDisabled }) => isDisabled)) return;
      for (const { rows, keyOf } of tableOf(estate).parts) {
        for (const { subject, binding } of rows) {
          const isUser = subject.kind === 'user' || subject.kind === 'principal';
          const person = isUser && binding.isManaged ? people.withId(subject.name) : undefined;
          if (!person?.isDisabled) continue;
          // Disabling a Rancher user closes only the places that are reached under the Rancher user name.
          const isClosed = keyOf({ kind: 'user', name: person.id }) === keyOf(subject);
          if (!isClosed && !own(estate.config.users, person.configuredName ?? '')?.disabled) continue;
          const message = `it grants access to ${describeSubject(estate, subject)}; remove the grant, or enable the user`;
          report(binding, '', message, undefined, { group: '', detail: subject.name });
        }
      }
    },
  },
  {
    id: 'user-config-mismatch',
    effect: 'advice',
    severity: 'warning',
    summary: 'An entry of `users` disagrees with the exports, or lists a group that nothing else names.',
    remedy: 'Correct the entry.',
    run(estate, report) {
      const { users = {}, groups = {} } = estate.config;
      for (const [name, user] of Object.entries(users)) {
        const people = peopleOf(estate);
        const [id, ...others] = idsOfUser(user);
        const person = people.withId(id);
        const warn = (field: string, detail: string, message: string): void =>
          report(CONFIG, pointer('users', name, field), message, undefined, { group: name, detail });
        if (person?.configuredName !== name)
          warn(
            'id',
            id,
            `the exports show that ${quote(name)} and ${quote(person?.configuredName ?? '')} are one user; keep one entry`,
          );
        for (const other of others.filter((each) => people.withId(each) !== person))
          warn(
            'principals',
            other,
            `the exports show that ${quote(other)} is not ${quote(id)}, so it does not count for ${quote(name)}`,
          );
        for (const group of user.groups ?? []) {
          const isBound = (access: Access): boolean =>
            access.rowsBySubject().has(access.keyOf({ kind: 'group', name: group }) ?? '');
          if (own(groups, group) || group.includes(':') || isGuid(group) || tableOf(estate).parts.some(isBound))
            continue;
          const advice = didYouMean(group, Object.keys(groups), "add it to 'groups', or give its ID");
          warn(
            'groups',
            group,
            `group ${quote(group)} of user ${quote(name)} is in neither the config nor a binding${advice}`,
          );
        }
      }
    },
  },
];
