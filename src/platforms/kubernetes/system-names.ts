import { closest, hasPlaceholder, quote } from '../../model/support/text';

const ACCOUNT_USER = 'system:serviceaccount';
const ACCOUNT_GROUP = 'system:serviceaccounts';

/**
 * The groups and users that authentication gives: k8s.io/apiserver, pkg/authentication/user/user.go, with kubeadm's
 * group for joining nodes and Rancher's group from pkg/auth/requests/authenticate.go.
 */
const SYSTEM_GROUPS = [
  'system:authenticated',
  'system:unauthenticated',
  'system:masters',
  'system:nodes',
  'system:monitoring',
  'system:bootstrappers',
  'system:cattle:authenticated',
  ACCOUNT_GROUP,
];
const SYSTEM_USERS = [
  'system:anonymous',
  'system:apiserver',
  'system:kube-proxy',
  'system:kube-controller-manager',
  'system:kube-scheduler',
];

function startsLikeAccount(name: string): boolean {
  const prefix = name.split(':', 2).join(':');
  const prefixes = [ACCOUNT_USER, ACCOUNT_GROUP];
  return prefixes.includes(prefix) || closest(prefix, prefixes, 2) !== undefined;
}

/** What is wrong with a name that starts like those of service accounts. */
function accountNameFault(isGroup: boolean, name: string): string | undefined {
  const [namespace, account] = name.split(':').slice(2);
  if (!namespace || namespace.includes('*')) return `all service accounts are in the group ${quote(ACCOUNT_GROUP)}`;
  if (!account || account.includes('*')) {
    const group = `${ACCOUNT_GROUP}:${namespace}`;
    return isGroup && name === group ? undefined : `a namespace's service accounts are in the group ${quote(group)}`;
  }
  const user = `${ACCOUNT_USER}:${namespace}:${account}`;
  return !isGroup && name === user ? undefined : `that service account is the user ${quote(user)}`;
}

function faultIn(isGroup: boolean, name: string): string | undefined {
  const [sameKind, otherKind] = isGroup ? [SYSTEM_GROUPS, SYSTEM_USERS] : [SYSTEM_USERS, SYSTEM_GROUPS];
  if (sameKind.includes(name)) return undefined;
  if (otherKind.includes(name)) return `it is a ${isGroup ? 'user' : 'group'}, so bind it as one`;
  if (startsLikeAccount(name)) return accountNameFault(isGroup, name);
  const meant = closest(name, sameKind, 2);
  return meant && `did you mean ${quote(meant)}?`;
}

/** Why no request can come from a user or group whose name is almost one that Kubernetes gives. */
export function systemNameFault(isGroup: boolean, name: string): string | undefined {
  const subject = `${isGroup ? 'group' : 'user'} ${quote(name)}`;
  if (name === '*') return `${subject} matches no one; names are not patterns, so bind a group`;
  if (!/^s[a-z]{4,6}:/i.test(name) || hasPlaceholder(name)) return undefined;
  const fault = faultIn(isGroup, name);
  return fault && `${subject} matches no one; ${fault}`;
}
