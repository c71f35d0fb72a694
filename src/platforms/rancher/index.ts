import { LOCAL_CLUSTER } from '../../model/objects/annotations';
import { referenceTo } from '../../model/objects/kind';
import { explainRules } from '../../model/rules/effective-rules';
import { derived } from '../../model/objects/estate';
import type { Platform } from '../../model/platform';
import { clustersReached } from '../kubernetes/gaps';
import { isNamespace } from '../kubernetes/kinds';
import { CLUSTERS } from '../kubernetes/place';
import { builtInRoles } from './catalog';
import { RANCHER_CHANGE_CHECKS } from './changes';
import { BINDING_CHECKS } from './checks/bindings';
import { BUILT_IN_CHECKS } from './checks/built-ins';
import { GLOBAL_ROLE_CHECKS } from './checks/global-roles';
import { INHERITANCE_CHECKS } from './checks/inheritance';
import { PROJECT_CHECKS } from './checks/projects';
import { QUOTA_CHECKS } from './checks/quotas';
import { REFERENCE_CHECKS } from './checks/references';
import { SUBJECT_CHECKS } from './checks/subjects';
import { TARGET_CHECKS } from './checks/target';
import { TEMPLATE_CHECKS } from './checks/templates';
import { defaultRoleRows, projectCreatorRows } from './default-rows';
import { rancherGaps } from './gaps';
import { chainLengths } from './inheritance';
import { INVENTORY_KINDS, PROJECT, RANCHER_GROUP, RANCHER_KINDS, ROLE_TEMPLATE, Template } from './kinds';
import { annotatedProject, clustersOfExportedNamespaces } from './namespaces';
import { uncataloguedUpgrade } from './releases';
import { resolveRancherRole } from './resolve';
import { retiredAmong } from './retired';
import { REVOCATION_CHECKS } from './revocations';
import { rancherRoles } from './roles';
import { rancherRows } from './rows';
import { rancherRuleLists } from './rule-lists';
import { allParts, checkInEachRancher, compareInEachRancher, partHolding } from './installations';

const managedDepths = derived((estate) => chainLengths(estate, (parent) => parent.isManaged));

export const rancher: Platform = {
  kinds: [...RANCHER_KINDS, ...INVENTORY_KINDS],
  resolvedReferences(_estate, manifest) {
    const joined = isNamespace(manifest) ? annotatedProject(manifest) : undefined;
    return joined ? [referenceTo(PROJECT, LOCAL_CLUSTER, joined.project, joined.cluster)] : [];
  },
  lookalikes: [`${RANCHER_GROUP}/NodeTemplate`],
  checks: [
    ...TARGET_CHECKS,
    ...BUILT_IN_CHECKS,
    ...TEMPLATE_CHECKS,
    ...REFERENCE_CHECKS,
    ...INHERITANCE_CHECKS,
    ...GLOBAL_ROLE_CHECKS,
    ...SUBJECT_CHECKS,
    ...BINDING_CHECKS,
    ...PROJECT_CHECKS,
    ...QUOTA_CHECKS,
  ].map(checkInEachRancher),
  changeChecks: [...RANCHER_CHANGE_CHECKS, ...REVOCATION_CHECKS].map(compareInEachRancher),
  rows: {
    [CLUSTERS.name]: (estate) => [
      ...rancherRows(estate),
      ...projectCreatorRows(estate),
      ...defaultRoleRows(estate).filter(({ origin }) => origin !== 'stock'),
    ],
  },
  retiredAmong,
  roles: (estate) =>
    allParts(estate).flatMap((part) => rancherRoles(part).filter(({ role }) => partHolding(estate, role) === part)),
  gaps: (_estate, manifest) => rancherGaps(manifest),
  reach: () => clustersReached(),
  exportedFrom: clustersOfExportedNamespaces,
  settingsNotAnalysed: uncataloguedUpgrade,
  ruleLists: rancherRuleLists,
  builtIns: (estate, type) => [...builtInRoles(type, estate.config).values()],
  depth: (estate, manifest) =>
    (manifest.type === ROLE_TEMPLATE && managedDepths(estate).get(manifest as Template)) || 0,
  explain(estate, manifest) {
    const resolution = resolveRancherRole(partHolding(estate, manifest), manifest);
    return resolution && explainRules(resolution);
  },
};
