import { memoized } from '../../model/support/collections';
import type { SubjectRules } from '../../model/access/domain';
import type { Subject } from '../../model/access/grant';
import { couldBecome, quote } from '../../model/support/text';
import { EVERY_NEW_USER } from '../rancher/default-rows';
import { userNamesIn } from '../rancher/users';

const SUPERUSERS = 'system:masters';

const group = (name: string): Subject => ({ kind: 'group', name });

/** The namespace of a service account, or of the group of a namespace's service accounts. */
export function serviceAccountNamespace({ name }: Subject): string | undefined {
  return /^system:serviceaccounts?:([^:]+)/.exec(name)?.[1];
}

export const CLUSTER_SUBJECTS: SubjectRules = {
  subjectKeys(estates) {
    const userNames = userNamesIn(estates);
    // A key that is made once is hashed once.
    const keys = memoized((kind: Subject['kind']) =>
      memoized((name: string) => `${kind} ${(kind === 'user' && userNames.get(name)) || name}`),
    );
    return ({ kind, name }) => keys(kind)(name);
  },

  impliedGroups(subject) {
    const { kind, name } = subject;
    if (name === 'system:unauthenticated') return [];
    if (kind === 'user' && name === 'system:anonymous') return [group('system:unauthenticated')];
    const namespace = serviceAccountNamespace(subject);
    return [
      group('system:authenticated'),
      ...(namespace ? [group('system:serviceaccounts'), group(`system:serviceaccounts:${namespace}`)] : []),
      // Rancher adds this group to each of its logins: pkg/auth/requests/authenticate.go.
      ...(/^(u-|user-)|:\/\//.test(name) || kind === 'default' ? [group('system:cattle:authenticated')] : []),
    ].filter((implied) => kind !== 'group' || implied.name !== name);
  },

  couldBe(bound, { kind, name }) {
    if (bound === EVERY_NEW_USER) return kind === 'user' && !name.startsWith('system:');
    // A binding that gives both user fields binds the name. Whether the principal is that user is not known.
    return bound.kind === kind && (bound.principal === name || couldBecome(bound.name, name));
  },

  bypassOf: ({ kind, name }) =>
    kind === 'group' && name === SUPERUSERS ? `the group ${SUPERUSERS} bypasses authorization` : undefined,

  suggestSubject(asker, bound) {
    const account = bound.find(
      ({ name }) => name.startsWith('system:serviceaccount:') && name.endsWith(`:${asker.name}`),
    );
    if (account) return `did you mean the service account ${quote(account.name)}?`;
    const bareName = `://${asker.name.toLowerCase()}`;
    const principal = bound.find(({ kind, name }) => kind === asker.kind && name.toLowerCase().endsWith(bareName));
    return principal && `did you mean ${quote(principal.name)}?`;
  },
};
