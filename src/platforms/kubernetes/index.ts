import { explainRules } from '../../model/rules/effective-rules';
import type { Manifest } from '../../model/objects/manifest';
import type { Platform } from '../../model/platform';
import { isHeldClusterWide } from '../clusters/held-cluster-wide';
import { AGGREGATION_CHECKS } from './aggregation-checks';
import { KUBERNETES_CHANGE_CHECKS, kubernetesChangesNotAnalysed } from './changes';
import { BINDING_CHECKS } from './checks';
import { CLUSTER_ROLE, CORE_KINDS, RBAC_KINDS, ROLE, RoleFields } from './kinds';
import { ROLE_REFERENCE_CHECKS } from './role-reference-checks';
import { kubernetesRoles, resolveRole, stockClusterRoles } from './roles';
import { stockRoles } from './stock-roles';
import { SUBJECT_CHECKS } from './subject-checks';

export const kubernetes: Platform = {
  kinds: [...RBAC_KINDS, ...CORE_KINDS],
  checks: [...BINDING_CHECKS, ...ROLE_REFERENCE_CHECKS, ...SUBJECT_CHECKS, ...AGGREGATION_CHECKS],
  changeChecks: KUBERNETES_CHANGE_CHECKS,
  changesNotAnalysed: kubernetesChangesNotAnalysed,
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
        isHeldClusterWide: (rule) => isHeldClusterWide(estate, holder, rule),
      })),
  builtIns: (_, type) => [...stockClusterRoles().values(), ...stockRoles()].filter((role) => role.type === type),
  explain: (estate, manifest) =>
    manifest.type === ROLE || manifest.type === CLUSTER_ROLE
      ? explainRules(resolveRole(estate, manifest as Manifest<RoleFields>))
      : undefined,
};
