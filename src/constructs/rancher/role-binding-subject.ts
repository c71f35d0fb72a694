import { quote } from '../../model/support/text';
import { RBAC_GROUP } from '../../platforms/kubernetes/kinds';
import { refuseArgument } from '../arguments';
import type { Principal } from '../principal';

/** One entry of a RoleBinding's `subjects`. */
export interface BoundSubject {
  readonly apiGroup?: string;
  readonly kind: string;
  readonly name: string;
  readonly namespace?: string;
}

/** The cluster of each service account that a construct made. */
const homes = new WeakMap<Principal, string>();

export function rememberHome(account: Principal, cluster: string): void {
  homes.set(account, cluster);
}

export function roleBindingSubject(principal: Principal, cluster: string): BoundSubject {
  const { serviceAccount, groupPrincipalName, groupName, userName } = principal?._rancher ?? {};
  if (serviceAccount) {
    const home = homes.get(principal) ?? cluster;
    if (home !== cluster) {
      throw new Error(
        `the service account ${quote(serviceAccount)} is in cluster ${quote(home)}, so a binding in cluster ${quote(cluster)} cannot reach it; add one there`,
      );
    }
    const [namespace, name] = serviceAccount.split(':');
    return { kind: 'ServiceAccount', name, namespace };
  }
  // Rancher impersonates a user by the name of the User object, and groups by their principal IDs:
  // rancher/rancher, pkg/auth/requests/authenticate.go.
  const group = groupPrincipalName ?? groupName;
  if (group) return { apiGroup: RBAC_GROUP, kind: 'Group', name: group };
  if (userName) return { apiGroup: RBAC_GROUP, kind: 'User', name: userName };
  return refuseArgument(
    'the principal of a grant in a namespace',
    principal?.id ?? principal,
    "a service account's principal, a group or Principal.rancherUser(…)",
  );
}
