import { Estate } from '../../model/objects/estate';
import type { ReferredObject } from '../../model/objects/kind';
import type { Manifest } from '../../model/objects/manifest';
import type { Platform } from '../../model/platform';
import { quote } from '../../model/support/text';
import { CLUSTERS } from '../kubernetes/place';
import { aksHomes, aksRows } from './access/aks-rows';
import { azureRows } from './access/rows';
import { REMOVAL_KEEPS_GRANT } from './changes/kept-resources';
import { CREDENTIAL_CHECKS } from './checks/credentials';
import { EXPORT_CHECK } from './checks/exports';
import { ISSUER_CHECK } from './checks/issuers';
import { POD_SIGN_IN_CHECKS } from './checks/pod-sign-in';
import { AZURE } from './domain';
import { azureGaps, azureReach } from './objects/gaps';
import { exportsIn } from './objects/identities';
import { roleOf } from './objects/roles';
import { OPERATION_LIST, RESOURCE_KINDS } from './resource-kinds';
import { BORROWING_CHECKS } from './risks/borrowed-identities';
import { AZURE_CHANGE_CHECKS } from './changes/changes';
import { ASSIGNED_ROLE_CHECKS } from './checks/assigned-roles';
import { CONDITION_REACH_CHECKS } from './checks/condition-reach';
import { CONDITION_TEXT_CHECKS } from './checks/condition-text';
import { DEFINITION_CHECKS } from './checks/definitions';
import { DUPLICATE_CHECKS } from './checks/duplicates';
import { ELIGIBILITY_CHECKS } from './checks/eligibility';
import { EXPORTED_ID_CHECKS } from './checks/exported-ids';
import { FEDERATION_CHECKS } from './checks/federation';
import { LIMIT_CHECKS } from './checks/limits';
import { OPERATOR_CHECKS } from './checks/operator';
import { OWNER_CHECKS } from './checks/owners';
import { PERMISSION_CHECKS } from './checks/permissions';
import { PLACEHOLDER_CHECKS } from './checks/placeholders';
import { PRINCIPAL_CHECKS } from './checks/principals';
import { REFERENCE_CHECKS } from './checks/references';
import { ROLE_AT_SCOPE_CHECKS } from './checks/role-at-scope';
import { UNREAD_LISTING_CHECKS } from './checks/unread-listings';
import { INEXACT_COMPOSITION } from './arm/compose';
import { builtInDefinitions, explainAzure } from './access/explain';
import { hiddenVaults } from './access/hidden-vaults';
import { AssignmentManifest, AZURE_KINDS, ROLE_ASSIGNMENT, ROLE_DEFINITION } from './kinds';
import {
  accessCheckLeadingWithGrant,
  changeCheckLeadingWithGrant,
  checkLeadingWithGrant,
} from './checks/lead-with-grant';
import { NEIGHBOUR_CHANGE_CHECKS } from './changes/neighbour-changes';
import { reconcilePolicyOf } from './objects/operator';

/** An assignment can name its role by ID or by name, and its principal by the ConfigMap that an identity writes. */
function roleAndIdentityOf(estate: Estate, manifest: Manifest): ReferredObject[] {
  if (manifest.type !== ROLE_ASSIGNMENT) return [];
  const assignment = manifest as AssignmentManifest;
  const { definition } = roleOf(estate, assignment);
  const configMap = assignment.body.spec?.principalIdFromConfig?.name;
  const writers = configMap ? exportsIn(estate, manifest, configMap).map(({ identity }) => identity.manifest) : [];
  return definition ? [definition, ...writers] : writers;
}

export const azure: Platform = {
  kinds: [...AZURE_KINDS, ...RESOURCE_KINDS, OPERATION_LIST],
  resolvedReferences: roleAndIdentityOf,
  rows: { [AZURE.name]: azureRows, [CLUSTERS.name]: aksRows },
  homesOf: (table, { name }, grant) => (name === CLUSTERS.name ? aksHomes(table, grant) : []),
  checks: [
    ...OPERATOR_CHECKS,
    ...REFERENCE_CHECKS,
    ...PRINCIPAL_CHECKS,
    ...ASSIGNED_ROLE_CHECKS,
    ...DEFINITION_CHECKS,
    ...PERMISSION_CHECKS,
    ...CONDITION_TEXT_CHECKS,
    ...CONDITION_REACH_CHECKS,
    ...DUPLICATE_CHECKS,
    ...LIMIT_CHECKS,
    ...OWNER_CHECKS,
    ...ROLE_AT_SCOPE_CHECKS,
    ...PLACEHOLDER_CHECKS,
    ...FEDERATION_CHECKS,
    ISSUER_CHECK,
    ...POD_SIGN_IN_CHECKS,
    ...CREDENTIAL_CHECKS,
    EXPORT_CHECK,
    ...EXPORTED_ID_CHECKS,
    ...ELIGIBILITY_CHECKS,
    ...UNREAD_LISTING_CHECKS,
  ].map(checkLeadingWithGrant),
  changeChecks: [...AZURE_CHANGE_CHECKS, REMOVAL_KEEPS_GRANT, ...NEIGHBOUR_CHANGE_CHECKS].map(
    changeCheckLeadingWithGrant,
  ),
  accessChecks: BORROWING_CHECKS.map(accessCheckLeadingWithGrant),
  otherChecks: [INEXACT_COMPOSITION],
  roles: (estate) => estate.all(ROLE_DEFINITION).map((role) => ({ role, inherits: () => [] })),
  gaps: (_estate, manifest) => azureGaps(manifest),
  reach: azureReach,
  changesNotAnalysed: hiddenVaults,
  whyGrantStays(estate, manifest) {
    const policy = reconcilePolicyOf(estate, manifest);
    const reason = `its reconcile policy ${quote(policy)} leaves it in Azure when it is removed`;
    return policy === 'manage' ? undefined : { field: '/metadata/annotations', reason };
  },
  builtIns: (_estate, type) => (type === ROLE_DEFINITION ? builtInDefinitions() : []),
  explain: explainAzure,
};
