import { crossplane } from '../../../src/platforms/crossplane';
import { checksOf, findingsOf } from '../../support/analysis';
import {
  adopting,
  byRef,
  bySelector,
  clusterScoped,
  managedClusterBinding as crtb,
  managedGlobalBinding as grb,
  managedGlobalRole as gr,
  managedProjectBinding as prtb,
  managedTemplate as rt,
  policies,
  synced,
} from '../../support/crossplane';
import { clusterBinding, exported, GROUP, projectBinding, rule, template } from '../../support/manifests';

const FOR = '/spec/forProvider';
const EXTERNAL_NAME = '/metadata/annotations/crossplane.io~1external-name';
const labelled = (name, metadata = {}) => rt(name, {}, {}, { labels: { team: 'a' }, ...metadata });
const selecting = bySelector({ matchLabels: { team: 'a' } });
const owned = { ownerReferences: [{ apiVersion: 'x.io/v1', kind: 'X', name: 'x', uid: '1', controller: true }] };
const config = (name, kind = 'ClusterProviderConfig') => ({ providerConfigRef: { kind, name } });
const bare = { name: undefined, context: undefined, rules: undefined };
const external = { external: true, rules: undefined };
const externalRules = [rule('get', 'pods')];
const declared = { annotations: { 'cdk8s-rbac/defined-elsewhere': 'RoleTemplate/a' } };

/** The check, its field, manifests that draw only that finding, and similar ones that draw none. */
const ROWS: [string, string, any[], any[]][] = [
  [
    'unknown-field',
    '/spec/deletionPolicy',
    [rt('a', {}, { deletionPolicy: 'Orphan' })],
    [clusterScoped(rt('a', {}, { deletionPolicy: 'Orphan' }))],
  ],
  ['invalid-field', `${FOR}/locked`, [rt('a', { locked: 'yes' })], [rt('a', { locked: true })]],
  ['invalid-field', FOR, [{ ...rt('a'), spec: {} }], [rt('a', bare, policies('Observe'), adopting('read-only'))]],
  ['invalid-field', '/spec/managementPolicies/0', [rt('a', {}, policies('Watch'))], [rt('a', {}, policies('*', '*'))]],
  ['crossplane-name-required', `${FOR}/name`, [crtb('b', { name: undefined })], [grb('b', { name: undefined })]],
  [
    'crossplane-wrong-provider-config-kind',
    '/spec/providerConfigRef/kind',
    [rt('a', {}, config('x', 'Config'))],
    [rt('a', {}, config('x', 'ProviderConfig'))],
  ],
  [
    'crossplane-unsupported-policies',
    '/spec/managementPolicies',
    [rt('a', {}, policies('*', 'Observe'))],
    [rt('a', {}, policies('Create', 'Observe'))],
  ],
  [
    'crossplane-nothing-to-observe',
    '/metadata/annotations',
    [rt('a', {}, policies('Observe', 'Update'))],
    [rt('a', {}, policies('Observe', 'Update'), adopting('legacy'))],
  ],
  ['crossplane-invalid-name', '/metadata/name', [rt('1st')], [rt('first-1')]],
  [
    'crossplane-unsupported-verb',
    `${FOR}/rules/0/verbs/0`,
    [gr('g', { rules: [rule('sign', 'signers', 'certificates.k8s.io')] })],
    [gr('g', { rules: [rule('get', 'pods')] })],
  ],
  [
    'crossplane-unsupported-verb',
    '/spec/initProvider/rules/0/verbs/0',
    [gr('g', {}, { initProvider: { rules: [rule('proxy', 'nodes')] } })],
    [gr('g', {}, { initProvider: { rules: [rule('get', 'nodes')] } })],
  ],
  [
    'rancher-differs-under-aggregation',
    `${FOR}/rules/0/verbs/0`,
    [rt('a', { rules: [rule('GET', 'pods')] })],
    [rt('a')],
  ],
  [
    'crossplane-invalid-context',
    `${FOR}/context`,
    [rt('a', { context: 'Project' })],
    [rt('a', { context: undefined })],
  ],
  ['crossplane-invalid-context', `${FOR}/context`, [rt('a', { context: '' })], [rt('a', { context: 'cluster' })]],
  [
    'rancher-flag-needs-context',
    `${FOR}/administrative`,
    [rt('a', { administrative: true })],
    [rt('a', { administrative: true, context: undefined })],
  ],
  [
    'rancher-creator-default-unused',
    `${FOR}/defaultRole`,
    [rt('a', { defaultRole: true, locked: true })],
    [rt('a', { defaultRole: true })],
  ],
  [
    'rule-invalid',
    `${FOR}/rules/0/verbs`,
    [rt('a', { rules: [rule([], 'pods')] })],
    [rt('a', { rules: [rule([], 'pods')] }, { initProvider: { rules: [{ verbs: ['get'] }] } })],
  ],
  [
    'rule-invalid',
    `${FOR}/rules/0/nonResourceUrls`,
    [gr('g', { rules: [rule('get', 'pods', '', { nonResourceUrls: ['/x'] })] })],
    [gr('g', { rules: [{ verbs: ['get'], nonResourceUrls: ['/x'] }] })],
  ],
  [
    'rancher-external-rules-not-external',
    `${FOR}/externalRules`,
    [rt('a', { externalRules })],
    [rt('a', { externalRules: [] })],
  ],
  [
    'crossplane-external-without-rules',
    `${FOR}/externalRules`,
    [rt('a', { ...external, externalRules: [] })],
    [rt('a', { external: false })],
  ],
  ['crossplane-new-external-template', `${FOR}/external`, [rt('a', { ...external, externalRules })], [rt('a')]],
  [
    'rancher-unseen-cluster-role',
    `${FOR}/external`,
    [rt('a', { ...external, externalRules }, {}, adopting('rt-abcde'))],
    [rt('a', {}, {}, adopting('rt-abcde'))],
  ],
  [
    'rancher-missing-role',
    `${FOR}/roleTemplateId`,
    [rt('a', { name: 'Reader' }), prtb('b', { roleTemplateId: 'Reader' })],
    [rt('a'), template('a'), prtb('b', { roleTemplateId: 'a' })],
  ],
  [
    'rancher-missing-role',
    '/roleTemplateName',
    [rt('a'), projectBinding('b', { roleTemplateName: 'a' })],
    [synced(rt('a'), 'rt-abcde'), projectBinding('b', { roleTemplateName: 'rt-abcde' })],
  ],
  [
    'rancher-unseen-role',
    `${FOR}/roleTemplateIds/0`,
    [rt('a', { roleTemplateIds: ['rt-abcde'] })],
    [rt('a', { roleTemplateIds: ['rt-abcde'] }), rt('p', {}, {}, adopting('rt-abcde'))],
  ],
  [
    'crossplane-external-name-not-chosen',
    EXTERNAL_NAME,
    [gr('g', {}, {}, adopting('mine'))],
    [exported(template('mine')), rt('a', {}, {}, adopting('mine'))],
  ],
  [
    'crossplane-changes-built-in',
    `${FOR}/rules`,
    [rt('a', { name: 'Read-only' }, {}, adopting('read-only'))],
    [rt('a', { ...bare, name: 'Read-only', locked: true, hidden: false }, {}, adopting('read-only'))],
  ],
  [
    'crossplane-changes-built-in',
    `${FOR}/name`,
    [gr('g', {}, {}, adopting('user-base'))],
    [gr('g', { name: 'User Base', newUserDefault: true }, {}, adopting('user-base'))],
  ],
  [
    'rancher-unfit-inherited-role',
    `${FOR}/inheritedClusterRoles/0`,
    [gr('g', { inheritedClusterRoles: ['read-only'] })],
    [gr('g', { inheritedClusterRoles: ['nodes-view'] })],
  ],
  [
    'crossplane-id-required',
    `${FOR}/projectId`,
    [prtb('b', { projectId: '' })],
    [prtb('b', { projectId: undefined }, { initProvider: { projectId: 'c-1:p-1' } })],
  ],
  [
    'crossplane-directory-user',
    `${FOR}/userPrincipalId`,
    [crtb('b', { groupPrincipalId: undefined, userPrincipalId: 'okta_user://lee' })],
    [crtb('b', { groupPrincipalId: undefined, userPrincipalId: 'local://u-1' })],
  ],
  ['crossplane-invalid-binding-name', `${FOR}/name`, [grb('b', { name: 'a.b' })], [grb('b', { name: 'a'.repeat(63) })]],
  [
    'rancher-not-one-subject',
    `${FOR}/groupPrincipalId`,
    [crtb('b', { userId: 'u-1' })],
    [crtb('b', { groupPrincipalId: undefined, userId: 'u-1', userPrincipalId: 'local://u-1' })],
  ],
  ['rancher-not-one-subject', `${FOR}/userId`, [grb('b', { groupPrincipalId: undefined })], [grb('b')]],
  ['rancher-subject-matches-no-one', `${FOR}/groupId`, [crtb('b', { groupId: 'g' })], [crtb('b')]],
  [
    'rancher-unbindable-template',
    `${FOR}/roleTemplateIdRef`,
    [rt('a', { locked: true }), prtb('b', byRef('a'))],
    [rt('a'), prtb('b', byRef('a'))],
  ],
  [
    'rancher-unbindable-template',
    '/spec/initProvider/roleTemplateIdRef',
    [rt('a'), crtb('b', { roleTemplateId: undefined }, { initProvider: byRef('a') })],
    [rt('a'), prtb('b', { roleTemplateId: undefined }, { initProvider: byRef('a') })],
  ],
  [
    'rancher-duplicate-binding',
    `${FOR}/groupPrincipalId`,
    [crtb('b'), crtb('c')],
    [crtb('b', { clusterId: 'local' }), crtb('c', { clusterId: 'local' }, config('other'))],
  ],
  [
    'crossplane-unclear-rancher',
    '',
    [crtb('b'), crtb('c', {}, config('other'))],
    [crtb('b'), crtb('c', { clusterId: 'c-2' }, config('other'))],
  ],
  [
    'rancher-duplicate-binding',
    `${FOR}/groupPrincipalId`,
    [clusterBinding('c'), crtb('b')],
    [exported(clusterBinding('b')), crtb('b')],
  ],
  [
    'crossplane-missing-reference',
    `${FOR}/roleTemplateIdRef`,
    [rt('a', {}, {}, { namespace: 'x' }), prtb('b', byRef('a'))],
    [rt('a', {}, {}, { namespace: 'x' }), prtb('b', byRef('a', { namespace: 'x' }))],
  ],
  [
    'crossplane-missing-reference',
    `${FOR}/roleTemplateIdRef`,
    [clusterScoped(rt('a')), prtb('b', byRef('a'))],
    [rt('a'), prtb('b', byRef('a'))].map(clusterScoped),
  ],
  [
    'crossplane-missing-reference',
    `${FOR}/roleTemplateIdSelector`,
    [rt('a'), prtb('b', selecting)],
    [labelled('a'), rt('c'), prtb('b', selecting)],
  ],
  [
    'crossplane-missing-reference',
    `${FOR}/roleTemplateIdSelector`,
    [rt('a'), prtb('b', bySelector({ matchControllerRef: true }))],
    [labelled('a', owned), rt('c'), prtb('b', bySelector({ matchControllerRef: true }), {}, owned)],
  ],
  [
    'crossplane-unseen-reference',
    `${FOR}/roleTemplateIdRef`,
    [prtb('b', byRef('a'), {}, declared)],
    [rt('a'), prtb('b', byRef('a'), {}, declared)],
  ],
  [
    'crossplane-ambiguous-selector',
    `${FOR}/roleTemplateIdSelector`,
    [labelled('a'), labelled('c'), prtb('b', selecting)],
    [labelled('a'), labelled('c', { namespace: 'x' }), prtb('b', selecting)],
  ],
  [
    'crossplane-other-provider-config',
    `${FOR}/roleTemplateIdRef`,
    [rt('a'), prtb('b', byRef('a'), config('other'))],
    [rt('a'), prtb('b', byRef('a'), config('default'))],
  ],
  [
    'crossplane-cluster-reference',
    `${FOR}/clusterIdSelector`,
    [crtb('b', { clusterId: undefined, clusterIdSelector: {} })],
    [crtb('b')],
  ],
  [
    'crossplane-project-reference',
    `${FOR}/projectIdRef`,
    [prtb('b', { projectId: undefined, projectIdRef: { name: 'p' } })],
    [prtb('b')],
  ],
  [
    'crossplane-reference-ignored',
    `${FOR}/clusterIdRef`,
    [crtb('b', { clusterIdRef: { name: 'c' } })],
    [rt('a'), prtb('b', { roleTemplateIdRef: { name: 'a', policy: { resolve: 'Always' } } })],
  ],
  [
    'crossplane-reference-ignored',
    `${FOR}/roleTemplateIdRef`,
    [prtb('b', { roleTemplateIdRef: { name: 'a' } })],
    [synced(prtb('b', { roleTemplateIdRef: { name: 'a' } }), 'p-1:b')],
  ],
  [
    'crossplane-init-provider-conflict',
    '/spec/initProvider/locked',
    [rt('a', { locked: false }, { initProvider: { locked: true } })],
    [rt('a', {}, { initProvider: { locked: true, name: 'other' } })],
  ],
  [
    'crossplane-init-provider-conflict',
    '/spec/initProvider/roleTemplateIds/0',
    [rt('a', { roleTemplateIds: ['read-only'] }, { initProvider: { roleTemplateIds: ['create-ns'] } })],
    [rt('a', { roleTemplateIds: [] }, { initProvider: { roleTemplateIds: ['create-ns'] } })],
  ],
  [
    'crossplane-empty-connection-secret',
    '/spec/writeConnectionSecretToRef',
    [grb('b', {}, { writeConnectionSecretToRef: { name: 's' } })],
    [grb('b')],
  ],
  [
    'crossplane-invalid-metadata',
    `${FOR}/labels/a`,
    [rt('a', { labels: { a: 'x y' } })],
    [rt('a', { annotations: { a: 'x y' } })],
  ],
  [
    'crossplane-managed-twice',
    `${FOR}/name`,
    [crtb('b'), crtb('c', { name: 'b', roleTemplateId: 'projects-view' })],
    [crtb('b'), crtb('c', { name: 'b', clusterId: 'c-2' })],
  ],
  [
    'crossplane-managed-twice',
    EXTERNAL_NAME,
    [template('mine'), rt('a', {}, {}, adopting('mine'))],
    [template('mine'), rt('a', bare, policies('Observe'), adopting('mine'))],
  ],
  [
    'crossplane-binding-differs',
    `${FOR}/groupPrincipalId`,
    [synced(crtb('b'), 'c-1:b', { groupPrincipalId: 'okta_group://old' })],
    [synced(crtb('b'), 'c-1:b', { groupPrincipalId: GROUP })],
  ],
  ['crossplane-unseen-state', '/spec', [rt('a', {}, policies())], [synced(rt('a', {}, policies()), 'rt-abcde')]],
  [
    'crossplane-unseen-state',
    '/spec',
    [crtb('b', {}, policies('Observe'), adopting('c-1:b'))],
    [synced(crtb('b', {}, policies('Observe')), 'c-1:b')],
  ],
  [
    'crossplane-role-has-no-id',
    `${FOR}/roleTemplateIds/0`,
    [rt('a', { roleTemplateIds: ['(ID of RoleTemplate platform/p)'] }), rt('p')],
    [rt('a'), rt('p')],
  ],
];

describe.each(ROWS)('%s at %s', (check, field, faulty, sound) => {
  const found = () => findingsOf(faulty).filter(({ effect }) => effect !== 'risk');
  test('is found', () => expect(found()).toMatchObject([{ check, field }]));
  test('shows no stand-in', () => expect(found()[0].message).not.toMatch(/\(ID of|\$\{/));
  test('is not found in its converse', () => expect(checksOf(sound)).toEqual([]));
});

test('every check has a row', () => {
  expect(crossplane.checks.map(({ id }) => id).filter((id) => !ROWS.some(([check]) => check === id))).toEqual([]);
});

test('exactly 15 sets of policies are supported', () => {
  const all = ['Observe', 'Create', 'Update', 'Delete', 'LateInitialize', '*'];
  const supported = Array.from({ length: 64 }, (_, bits) => all.filter((_, index) => bits & (1 << index)))
    .filter((set) => !checksOf([rt('a', {}, policies(...set))]).includes('crossplane-unsupported-policies'))
    .map((set) => set.map((policy) => policy[0]).join(''));
  expect(supported.sort()).toEqual(',*,O,OD,OU,OL,OUL,OC,OCD,OCL,OCDL,OCU,OCUD,OCUL,OCUDL'.split(',').sort());
});

test('an external name does not give a new template an ID to be inherited by', () => {
  const [missing] = findingsOf([rt('p', {}, {}, adopting('chosen')), rt('a', { roleTemplateIds: ['chosen'] })]);
  expect(missing).toMatchObject({
    check: 'rancher-missing-role',
    message: expect.stringContaining('RoleTemplate/p under an ID'),
  });
});

test("the provider's own Project is not taken for a mistake", () => {
  const project = {
    apiVersion: 'k8s.rancher2.m.contrib.crossplane.io/v1alpha1',
    kind: 'Project',
    metadata: { name: 'p' },
  };
  expect(checksOf([project, rt('a')])).toEqual([]);
});

test("a binding in the provider's other group is pointed to the right one only", () => {
  const [{ message }] = findingsOf([{ ...prtb('b'), apiVersion: rt('a').apiVersion }]);
  expect(message).toMatch(/; use 'rbac\.rancher2\.m\.[^']+' or 'rbac\.rancher2\.m\.[^']+'$/);
});

test('placeholders are unknown, not wrong', () => {
  const checks = checksOf([
    rt('a', { context: '${C}', rules: [rule('${V}', 'pods')] }),
    prtb('b', { ...byRef('${R}'), name: '${N}' }),
  ]);
  expect(new Set(checks)).toEqual(new Set(['placeholder', 'crossplane-unseen-reference']));
});

test('no check crashes on a value of the wrong type', () => {
  const fields = [
    'rules',
    'inheritedClusterRoles',
    'projectId',
    'globalRoleId',
    'clusterIdRef',
    'roleTemplateIds',
    'labels',
    'name',
    'roleTemplateIdRef',
    'roleTemplateIdSelector',
  ];
  for (const value of [7, 'text', [null], [{ verbs: 7 }], { constructor: 7 }, null]) {
    const parts = fields.map((field) => ({ [field]: value }));
    const manifests = [rt, gr, prtb, grb].flatMap((make) => [
      ...parts.flatMap((part) => [
        make('a', part),
        make('a', {}, { initProvider: part }),
        synced(make('a'), 'x', part),
      ]),
      { ...make('a'), spec: value, status: value },
      make('a', {}, { managementPolicies: value, providerConfigRef: value }),
    ]);
    expect(checksOf(manifests)).not.toContain('check-crashed');
  }
});
