import { derived, Estate } from '../../model/objects/estate';
import type { ReferredObject } from '../../model/objects/kind';
import { referenceTo } from '../../model/objects/kind';
import { explainRules } from '../../model/rules/effective-rules';
import type { Manifest } from '../../model/objects/manifest';
import type { Platform } from '../../model/platform';
import { groupBy } from '../../model/support/collections';
import { valueAt } from '../../model/support/json';
import { AGGREGATION_CHECKS } from './aggregation-checks';
import { KUBERNETES_CHANGE_CHECKS, kubernetesChangesNotAnalysed } from './changes';
import { BINDING_CHECKS } from './checks';
import { clustersReached, kubernetesGaps, variantsHideRules } from './gaps';
import { CLUSTER_ROLE, CORE_KINDS, CRD, NAMESPACE, RBAC_KINDS, ROLE, RoleFields } from './kinds';
import { CLUSTERS } from './place';
import { ROLE_REFERENCE_CHECKS } from './role-reference-checks';
import { kubernetesRoles, resolveRole, stockClusterRoles } from './roles';
import { kubernetesRows } from './rows';
import { editedStockRows } from './stock-bindings';
import { stockRoles } from './stock-roles';
import { SUBJECT_CHECKS } from './subject-checks';

const crdsByKind = derived((estate) =>
  groupBy(
    estate.all(CRD),
    ({ destination, body }) => `${destination} ${valueAt(body, '/spec/group')} ${valueAt(body, '/spec/names/kind')}`,
  ),
);

/** Any object needs the namespace that it is in, and the CRD of its kind. */
function namespaceAndCrdOf(estate: Estate, { type, destination, namespace, group, kind }: Manifest): ReferredObject[] {
  const crds = crdsByKind(estate).get(`${destination} ${group} ${kind}`) ?? [];
  return namespace && type !== NAMESPACE ? [...crds, referenceTo(NAMESPACE, destination, namespace)] : crds;
}

export const kubernetes: Platform = {
  kinds: [...RBAC_KINDS, ...CORE_KINDS],
  resolvedReferences: namespaceAndCrdOf,
  rows: { [CLUSTERS.name]: (estate) => [...kubernetesRows(estate), ...editedStockRows(estate)] },
  checks: [...BINDING_CHECKS, ...ROLE_REFERENCE_CHECKS, ...SUBJECT_CHECKS, ...AGGREGATION_CHECKS],
  changeChecks: KUBERNETES_CHANGE_CHECKS,
  changesNotAnalysed: kubernetesChangesNotAnalysed,
  gaps: kubernetesGaps,
  reach: (_estate, cluster) => clustersReached(cluster),
  variantsHideRules: (estate, copies) => variantsHideRules(estate, copies as Manifest<RoleFields>[]),
  roles: kubernetesRoles,
  ruleLists: (estate) =>
    [...estate.managed(ROLE), ...estate.managed(CLUSTER_ROLE)]
      // The rules of an exported aggregate are copies that the controller made.
      .filter(({ exists, body }) => !(exists && body.aggregationRule))
      .map((holder) => ({
        holder,
        field: '/rules',
        rules: holder.body.rules ?? [],
        isNamespaced: holder.type === ROLE,
      })),
  builtIns: (_, type) => [...stockClusterRoles().values(), ...stockRoles()].filter((role) => role.type === type),
  explain: (estate, manifest) =>
    manifest.type === ROLE || manifest.type === CLUSTER_ROLE
      ? explainRules(resolveRole(estate, manifest as Manifest<RoleFields>))
      : undefined,
};
