import { Check, forEach } from '../../model/findings/check';
import { groupBy, memoized, once } from '../../model/support/collections';
import { derived, Estate } from '../../model/objects/estate';
import { declaresElsewhere, Manifest, mention } from '../../model/objects/manifest';
import { hasPlaceholder, quote } from '../../model/support/text';
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING, RoleBindingFields } from './kinds';
import { boundRole, clusterRolesIn } from './roles';
import { stockRoles } from './stock-roles';
import { NameFinder, similarNameFinder, typoFinder } from './typos';

type Binding = Manifest<RoleBindingFields>;

const BINDING_KINDS = [ROLE_BINDING, CLUSTER_ROLE_BINDING];

/** The roles that some binding names correctly. */
const boundRoles = derived((estate) => {
  const bindings = BINDING_KINDS.flatMap((kind) => estate.all(kind));
  return new Set<Manifest | undefined>(bindings.map((binding) => boundRole(estate, binding)));
});

/** Whether a binding that names something similar was probably meant for this role. */
function isLikelyTarget(estate: Estate, role: Manifest): boolean {
  return role.source === 'stock' || (role.isManaged && !boundRoles(estate).has(role));
}

interface NameSearch {
  /** Sure enough for a warning. */
  readonly findTypo: NameFinder;
  /** Only for a hint. */
  readonly findSimilar: NameFinder;
}

function nameSearch(estate: Estate, roles: readonly Manifest[]): NameSearch {
  const namesOf = (some: readonly Manifest[]): string[] => some.map(({ name }) => name);
  return {
    findTypo: typoFinder(namesOf(roles.filter((role) => isLikelyTarget(estate, role)))),
    findSimilar: similarNameFinder(namesOf(roles)),
  };
}

/** The roles of each cluster, indexed for the search for what a binding meant. */
const roleIndexes = derived((estate) => {
  const rolesByCluster = groupBy(estate.all(ROLE), ({ destination }) => destination);
  return memoized((cluster: string) => {
    const roles = [...(rolesByCluster.get(cluster) ?? []), ...stockRoles()];
    const byNamespace = groupBy(roles, ({ namespace }) => namespace);
    // A Role with no namespace gets one when it is applied, which may be that of the binding.
    const placed = roles.filter(({ namespace }) => namespace !== undefined && !hasPlaceholder(namespace));
    const likelyTargets = placed.filter((role) => isLikelyTarget(estate, role));
    return {
      names: new Set(roles.map(({ name }) => name)),
      likelyTargetsByName: groupBy(likelyTargets, ({ name }) => name),
      amongRoles: memoized((namespace: string | undefined) => nameSearch(estate, byNamespace.get(namespace) ?? [])),
      amongClusterRoles: once(() => nameSearch(estate, [...clusterRolesIn(estate, cluster).values()])),
    };
  });
});

function searchFor(estate: Estate, { body, destination, namespace }: Binding): NameSearch {
  const index = roleIndexes(estate)(destination);
  return body.roleRef?.kind === ROLE.kind ? index.amongRoles(namespace) : index.amongClusterRoles();
}

/** What the input shows to be wrong with a reference to a role that it does not have. */
function mistakeIn(estate: Estate, binding: Binding, kind: string, name: string): string | undefined {
  const { destination, namespace, body } = binding;
  // An export is often partial, and Rancher gives Roles and ClusterRoles the same names.
  if (body.metadata?.uid || declaresElsewhere(binding, kind, name)) return undefined;
  const index = roleIndexes(estate)(destination);
  const likelyRole = index.likelyTargetsByName.get(name)?.[0];

  if (kind === ROLE.kind) {
    const isPlaced = namespace !== undefined && !hasPlaceholder(namespace);
    if (likelyRole && isPlaced) {
      const where = `${mention(likelyRole)} is in namespace ${quote(likelyRole.namespace ?? '')}`;
      return `${where}, and a RoleBinding finds only the Roles of its own namespace; put them in the same one`;
    }
    const clusterRole = clusterRolesIn(estate, destination).get(name);
    if (clusterRole && !index.names.has(name)) {
      return `${mention(clusterRole)} has that name; set roleRef.kind to ClusterRole`;
    }
  } else if (binding.type === ROLE_BINDING) {
    const role = estate.find(ROLE, name, namespace, destination) ?? likelyRole;
    if (role && role.namespace === namespace) return `${mention(role)} has that name; set roleRef.kind to Role`;
  } else {
    const role = likelyRole ?? estate.find(ROLE, name, undefined, destination);
    if (role) return `${mention(role)} has that name; bind it with a RoleBinding, or make it a ClusterRole`;
  }
  const meant = searchFor(estate, binding).findTypo(name);
  return meant && `did you mean ${quote(meant)}?`;
}

/** The API server admits a binding to a role that does not exist, and the binding then grants nothing. */
export const ROLE_REFERENCE_CHECKS: readonly Check[] = [
  {
    id: 'kubernetes-unseen-role',
    effect: 'unanalysed',
    summary:
      'A binding names a Role or ClusterRole that is neither stock nor in the input. A warning if the input has that ' +
      'role under the other kind, in another namespace, or with almost that name.',
    remedy: 'Correct `roleRef`, add the manifest of the role, or list an export of it under `existing`.',
    run: forEach(BINDING_KINDS, (binding, report, estate) => {
      const { kind = '', name } = binding.body.roleRef ?? {};
      if (!name || boundRole(estate, binding)) return;
      const isValidKind = kind === CLUSTER_ROLE.kind || (kind === ROLE.kind && binding.type === ROLE_BINDING);
      const mistake = isValidKind ? mistakeIn(estate, binding, kind, name) : undefined;
      const missing = `${kind} ${quote(name)} is not in the input`;
      if (mistake) return report('/roleRef/name', `${missing}, so this probably grants nothing; ${mistake}`, 'warning');
      const similar = searchFor(estate, binding).findSimilar(name);
      const hint = similar ? `; did you mean ${quote(similar)}?` : '';
      report('/roleRef/name', `${missing}, so what this grants is not known${hint}`);
    }),
  },
];
