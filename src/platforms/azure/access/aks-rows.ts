import type { AccessTable } from '../../../model/access/access';
import type { AnyDomain } from '../../../model/access/domain';
import { getOrAdd, memoized } from '../../../model/support/collections';
import { Doubt, doubtOf } from '../../../model/access/doubt';
import { derived, Estate } from '../../../model/objects/estate';
import { EVERY_REQUEST, Grant, RuleRight, Subject } from '../../../model/access/grant';
import type { IdentityHome } from '../../../model/access/guard';
import { valueAt } from '../../../model/support/json';
import { labelOf } from '../../../model/objects/manifest';
import { BoundRole, roleAtTarget, rowOf } from '../../../model/access/row';
import { hasPlaceholder } from '../../../model/support/text';
import { ClusterBoundRole, ClusterRow, DOWNSTREAM, namespaceIn, wholeCluster } from '../../kubernetes/place';
import { inNamespace } from '../../kubernetes/namespaced';
import { AZURE } from '../domain';
import { AksCluster, aksClustersOf } from '../objects/aks-clusters';
import { mayActInClusters, rulesFor } from './aks-rules';
import { principalGiven } from '../objects/principals';
import { AzureRight, azureRows } from './rows';
import { Scope, scopeContains } from '../arm/scopes';
import { subjectOf } from './subjects';

const NAMESPACE_TYPES = ['namespaces', 'managednamespaces'];

/** AKS knows a user, a group or an application by its bare object ID. */
function subjectsInCluster(subject: Subject): Subject[] {
  const name = subject.isSymbolic ? (subject.displayName ?? subject.name) : subject.name.replace(/^.*:\/\//, '');
  if (subject.kind === 'group') return [{ ...subject, name }];
  const user: Subject = { ...subject, name, kind: 'user' };
  return subject.kind === 'principal' ? [user, { ...user, kind: 'group' }] : [user];
}

/** The namespace, if a scope is one below the cluster. */
function namespaceOf({ scope: cluster }: AksCluster, { key, segments = [] }: Scope): string | undefined {
  const [type, name, ...rest] = segments.slice(cluster.segments?.length);
  return key.startsWith(`${cluster.key}/`) && NAMESPACE_TYPES.includes(type) && rest.length === 0 ? name : undefined;
}

/** The forms that an Azure role takes in a cluster. Undefined if it has no data action there. */
function clusterRoles(estate: Estate, { label, outline }: BoundRole<Scope, AzureRight>): FormsInDoubt | undefined {
  const blocks = outline.flatMap(({ rights }) => rights).filter(mayActInClusters);
  if (blocks.length === 0) return undefined;
  const rights = blocks.flatMap((block) => rulesFor(estate, block));
  const forms = (doubt: Doubt | undefined): RoleForms => {
    const held = rights.map((right): RuleRight => (right.doubt || !doubt ? right : { ...right, doubt }));
    return {
      inCluster: roleAtTarget(label, wholeCluster(DOWNSTREAM), held),
      inNamespace: roleAtTarget(label, namespaceIn(DOWNSTREAM, ''), inNamespace(estate, held)),
    };
  };
  const byDoubt = new Map<string | undefined, RoleForms>();
  return (doubt) => getOrAdd(byDoubt, doubt?.key, () => forms(doubt));
}

interface RoleForms {
  readonly inCluster: ClusterBoundRole;
  readonly inNamespace: ClusterBoundRole;
}

/** The forms of one role, with all its rights in a doubt or in none. */
type FormsInDoubt = (doubt: Doubt | undefined) => RoleForms;

function doubtAboutScope({ text }: Scope): Doubt {
  return doubtOf('unknown-place', text, `the input does not tell whether the cluster lies in ${text}`);
}

/** The access that Azure gives in the clusters of the config that name their ID in Azure. */
export function aksRows(estate: Estate): ClusterRow[] {
  return [...dataRoleRows(estate), ...adminGroupRows(estate)];
}

const ADMIN_GROUPS_FIELD = '/spec/aadProfile/adminGroupObjectIDs';

/** AKS binds these groups to cluster-admin, in the ClusterRoleBinding `aks-cluster-admin-binding-aad`. */
function adminGroupRows(estate: Estate): ClusterRow[] {
  const rows: ClusterRow[] = [];
  for (const { id, objects } of aksClustersOf(estate)) {
    for (const { manifest, isObserved, doubt: mayBeOther } of objects) {
      const observed = `${labelOf(manifest)} is only observed, so Azure may hold other admin groups`;
      const doubt = isObserved ? doubtOf('will-not-apply', manifest, observed) : mayBeOther;
      const rights = EVERY_REQUEST.map((rule): RuleRight => ({ rule, doubt }));
      const role = roleAtTarget('AKS admin group', wholeCluster(DOWNSTREAM), rights);
      const groups = [valueAt(manifest.body, ADMIN_GROUPS_FIELD)].flat().filter((each) => typeof each === 'string');
      for (const group of groups) {
        const principal = { ...principalGiven(estate, manifest, group, undefined), type: 'Group' };
        const [subject] = subjectsInCluster(subjectOf(estate, principal));
        rows.push(rowOf(manifest, subject, role, wholeCluster(id)));
      }
    }
  }
  return rows;
}

/** What assignments of AKS's data roles allow. */
function dataRoleRows(estate: Estate): ClusterRow[] {
  const clusters = aksClustersOf(estate).filter(({ usesAzureRbac }) => usesAzureRbac);
  if (clusters.length === 0) return [];
  const formsOf = memoized((role: BoundRole<Scope, AzureRight>) => clusterRoles(estate, role));
  const rows: ClusterRow[] = [];
  for (const { binding, subject, role, target } of azureRows(estate)) {
    const forms = formsOf(role);
    if (!forms) continue;
    for (const cluster of clusters) {
      const namespace = namespaceOf(cluster, target);
      const contains = scopeContains(estate.config, target, cluster.scope);
      const mayBeNamespace = hasPlaceholder(target.key) && scopeContains(estate.config, cluster.scope, target) !== 'no';
      if (namespace === undefined && contains === 'no' && !mayBeNamespace) continue;
      const place = namespace === undefined ? wholeCluster(cluster.id) : namespaceIn(cluster.id, namespace);
      const isPlaced = namespace !== undefined || contains === 'yes';
      const { inCluster, inNamespace: namespaced } = forms(isPlaced ? cluster.doubt : doubtAboutScope(target));
      const bound = namespace === undefined ? inCluster : namespaced;
      rows.push(...subjectsInCluster(subject).map((each) => rowOf(binding, each, bound, place)));
    }
  }
  return rows;
}

const azureRowsByBinding = derived((estate) => new Map(azureRows(estate).map((row) => [row.binding, row])));

/** An identity with a role in a cluster is borrowed in the same ways as one with any other Azure role. */
export function aksHomes(table: AccessTable, grant: Grant): IdentityHome[] {
  const row = azureRowsByBinding(table.estate).get(grant.binding);
  return row ? (AZURE as AnyDomain).homesOf(table, { ...grant, subject: row.subject }) : [];
}
