import { findingsOf } from '../../support/analysis';
import { testChecks, varying } from '../../support/check-table';
import {
  clusterBinding,
  clusterRole,
  exported,
  globalBinding,
  globalRole,
  project,
  projectBinding,
  rule,
  template,
} from '../../support/manifests';

const rt = (fields) => template('a', fields);
const gr = (fields) => globalRole('a', fields);
const crtb = (fields) => clusterBinding('b', fields);
const prtb = (fields) => projectBinding('b', fields);
const grb = (fields) => globalBinding('b', fields);
const child = (...roleTemplateNames) => template('child', { roleTemplateNames });
const annotated = (annotations) => ({ metadata: { annotations } });
const spec = (fields) => project('p-1', { spec: { clusterName: 'c-1', displayName: 'P', ...fields } });
const quotas = (whole, each) =>
  spec({ resourceQuota: { limit: whole }, namespaceDefaultResourceQuota: { limit: each } });
const fleet = (inheritedFleetWorkspacePermissions) => gr({ inheritedFleetWorkspacePermissions });
const onVersion =
  (...manifests) =>
  (rancherVersion) => ({ manifests, config: { rancherVersion } });
const besideLive = (metadata) => ({ manifests: [prtb({})], existing: [exported(projectBinding('old', { metadata }))] });
const inheriting = (name, inherited) => [
  globalRole(name, { inheritedClusterRoles: [inherited] }),
  globalBinding(name, { globalRoleName: name }),
];
const twoGlobalRoles = (second) => [...inheriting('a', 'nodes-view'), ...inheriting('b', second)];
const besideClusterBinding = (clusterName) => ({
  manifests: inheriting('a', 'nodes-view'),
  existing: [exported(crtb({ roleTemplateName: 'nodes-view', clusterName, metadata: { namespace: clusterName } }))],
});
const chain = (length) =>
  Array.from({ length }, (_, n) => template(`t${n}`, { roleTemplateNames: n ? [`t${n - 1}`] : [] }));
const namespace = (name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
const reading = (resource) => rt({ rules: [rule('get', resource)] });
const PODS = [rule('get', 'pods')];
const ELSEWHERE = annotated({ 'cdk8s-rbac/defined-elsewhere': 'RoleTemplate/x' });
const CREATOR = { 'field.cattle.io/creatorId': 'u-1' };

testChecks(
  [
    varying('uncatalogued-version', onVersion(rt({})), '2.20', 'v2.14.3'),
    varying('field-too-new', onVersion(gr({ inheritedNamespacedRules: { a: PODS } })), '2.14', '2.15'),
    varying('wrong-destination', (to) => rt(annotated({ 'cdk8s-rbac/destination': to })), 'c-1', 'local'),
    varying('redefines-built-in', (make) => make('user', { rules: PODS }), globalRole, template),
    ['redefines-built-in', rt({ builtin: true }), exported(rt({ builtin: true }))],
    varying('adjusts-built-in', (name) => template(name, { locked: true }), 'read-only', 'mine'),
    varying(
      'bootstrapping-label',
      (value) => rt({ metadata: { labels: { 'authz.management.cattle.io/bootstrapping': value } } }),
      'default-roletemplate',
      'mine',
    ),
    varying('role-needs-feature', grb, { globalRoleName: 'manage-oidc-clients' }, {}),
    varying('flag-needs-context', rt, { administrative: true }, { projectCreatorDefault: true }),
    varying('creator-default-unused', (locked) => rt({ projectCreatorDefault: true, locked }), true, false),
    varying('external-rules-not-external', (external) => rt({ external, externalRules: [] }), false, true),
    ['external-without-role', rt({ external: true }), [rt({ external: true }), clusterRole('a')]],
    varying(
      'unseen-cluster-role',
      (name) => [rt({ external: true, externalRules: PODS }), clusterRole(name)],
      'b',
      'a',
    ),
    varying('external-rules-ignored', (external) => rt({ external, rules: PODS }), true, false),
    varying('overwrites-cluster-role', (external) => [rt({ external }), clusterRole('a')], false, true),
    varying('project-rule-out-of-reach', reading, 'nodes/proxy', 'nodes'),
    varying(
      'manage-namespaces-in-project',
      (context) => rt({ context, rules: [rule('manage-namespaces', '*')] }),
      'project',
      'cluster',
    ),
    varying('differs-under-aggregation', reading, 'Pods', 'pods'),
    varying('missing-role', (more) => rt({ roleTemplateNames: ['x'], ...more }), {}, ELSEWHERE),
    varying('missing-role', onVersion(grb({ globalRoleName: 'proxy-endpoints-manage' })), '2.13', '2.14'),
    ['unseen-role', exported(child('x')), child('view')],
    varying('inheritance-cycle', (name) => [child('a'), rt({ roleTemplateNames: [name] })], 'child', 'view'),
    varying('broken-ancestor', (fields) => [child('a'), rt(fields)], { roleTemplateNames: ['x'] }, { locked: true }),
    varying('inheritance-too-deep', chain, 502, 400),
    varying('project-inherits-cluster', child, 'nodes-view', 'workloads-view'),
    varying('unfit-inherited-role', (name) => gr({ inheritedClusterRoles: [name] }), 'read-only', 'nodes-view'),
    varying(
      'unbindable-global-role',
      (locked) => [
        rt({ context: 'cluster', locked }),
        gr({ inheritedClusterRoles: ['a'] }),
        grb({ globalRoleName: 'a' }),
      ],
      true,
      false,
    ),
    varying('empty-workspace-verbs', fleet, { workspaceVerbs: [] }, { resourceRules: PODS }),
    varying(
      'workspace-verbs-unused',
      (resourceRules) => fleet({ workspaceVerbs: ['get'], resourceRules }),
      undefined,
      PODS,
    ),
    varying('impossible-namespace', (key) => gr({ namespacedRules: { [key]: PODS } }), 'team-*', 'team'),
    varying('name-too-long', onVersion(globalRole('a'.repeat(64))), '2.13', '2.12'),
    varying(
      'not-one-subject',
      crtb,
      { userName: 'u-1' },
      { groupPrincipalName: '', userName: 'u-1', userPrincipalName: 'local://u-1' },
    ),
    varying(
      'subject-matches-no-one',
      (groupPrincipalName) => crtb({ groupPrincipalName }),
      'github_group://1',
      'github_team://1',
    ),
    varying('subject-matches-no-one', onVersion(crtb({ groupPrincipalName: 'githubapp_org://1' })), '2.12', '2.13'),
    varying(
      'global-binding-without-user',
      (userName) => grb({ groupPrincipalName: '', userPrincipalName: 'okta_user://a', userName }),
      '',
      'u-1',
    ),
    varying('wrong-cluster-namespace', crtb, { clusterName: 'c-2' }, { clusterName: '${ID}' }),
    varying('unknown-cluster', (id) => crtb({ clusterName: id, metadata: { namespace: id } }), 'production', 'local'),
    varying(
      'unbindable-template',
      (make) => [rt({ locked: true }), make(prtb({ roleTemplateName: 'a' }))],
      (each) => each,
      exported,
    ),
    varying('unbindable-template', (make) => make({ roleTemplateName: 'read-only' }), crtb, prtb),
    varying('invalid-project-name', prtb, { projectName: 'p-1' }, {}),
    [
      'binding-misses-project',
      [spec({}), prtb({ metadata: { namespace: 'p-1' } })],
      prtb({ metadata: { namespace: 'p-1' } }),
    ],
    varying('duplicate-binding', onVersion(prtb({}), projectBinding('c')), '2.15', '2.14'),
    varying('duplicate-binding', besideLive, {}, { deletionTimestamp: '2026-01-01T00:00:00Z' }),
    varying('duplicate-binding', besideLive, {}, { namespace: 'default' }),
    varying('redundant-binding', onVersion(crtb({}), clusterBinding('c')), '2.13', '2.14'),
    varying('redundant-binding', besideClusterBinding, 'c-1', 'local'),
    varying('redundant-binding', twoGlobalRoles, 'nodes-view', 'storage-manage'),
    ['project-without-spec', project('a', { spec: undefined }), project('a')],
    varying('backing-namespace-taken', (name) => [spec({}), namespace(name)], 'c-1-p-1', 'p-1'),
    varying(
      'creator-annotations',
      (all) => project('a', annotated(all)),
      { ...CREATOR, 'field.cattle.io/no-creator-rbac': 'true' },
      CREATOR,
    ),
    varying('project-name-has-dot', project, 'a.b', 'a-b'),
    varying('long-project-name', project, 'a'.repeat(50), 'a'.repeat(49)),
    varying('quotas-unpaired', (each) => quotas({ pods: '2' }, each), { secrets: '1' }, { pods: '1' }),
    varying(
      'invalid-quantity',
      (limitsMemory) => quotas({ limitsMemory: '1Gi' }, { limitsMemory }),
      '1025Mi',
      '1024Mi',
    ),
    varying(
      'invalid-quantity',
      (requestsCpu) => spec({ containerDefaultResourceLimit: { requestsCpu, limitsCpu: '1' } }),
      '1001m',
      '1000m',
    ),
  ].map(([check, ...inputs]) => [`rancher-${check}`, ...inputs]),
);

test.each([
  [[child('a'), rt({ roleTemplateNames: ['child'] })], 'child -> a -> child'],
  [[child('workload-view')], "did you mean 'workloads-view'?"],
  [[grb({ globalRoleName: 'restricted-admin' })], 'Rancher 2.11 removed it'],
])('message %#', (manifests, text) => expect(findingsOf(manifests)[0].message).toContain(text));
