import { findingsOf } from '../../support/analysis';
import { assignment, BLOB_READER, BLOBS, CONTAINER_NAME, CONTRIBUTOR, guid, mg, roleId } from '../../support/azure';
import { inCluster, inShop, INVENTORY, kindsOf, verdicts } from '../../support/guardrails';
import {
  clusterRoleBinding,
  globalBinding,
  globalRole,
  projectBinding,
  role,
  roleBinding,
  rule,
  template,
} from '../../support/manifests';
import { diffOf } from '../../support/review';

const SECRETS = [rule(['get', 'list', 'watch'], 'secrets')];
const PROD = [{ clusterLabels: { env: 'prod' } }];
const forbid = (manifests, guardrail = {}) =>
  verdicts(manifests, { forbid: { secrets: { rules: SECRETS, places: PROD, ...guardrail } } });
const forbidActions = (manifests, guardrail) =>
  kindsOf(forbid(manifests, { rules: undefined, places: [{ azureScope: 'live' }], ...guardrail }));

test('a breach gives a request, its place and its path', () => {
  const base = template('base', { rules: [rule('list', '*')] });
  expect(
    forbid([
      base,
      template('own', { roleTemplateNames: ['base'] }),
      projectBinding('shop', { roleTemplateName: 'own' }),
    ]),
  ).toEqual([
    "forbid: guardrail 'secrets' is broken: group team can list secrets in project shop (p-1) of cluster prod: " +
      'ProjectRoleTemplateBinding/shop (input.yaml:3) -> RoleTemplate/own (input.yaml:2) -> RoleTemplate/base (input.yaml:1): list on * (input.yaml:1)',
  ]);
});

test.each<any>([
  ['another resource', inShop(rule('get', 'pods')), {}],
  ['another verb', inShop(rule('delete', 'secrets')), {}],
  ['another cluster', inCluster('c-2', rule('get', 'secrets')), {}],
  ['an exempt group', inShop(rule('get', 'secrets')), { exempt: { groups: ['team'] } }],
  ['a group exempt by its label', inShop(rule('get', 'secrets')), { exempt: { groupLabels: { tier: 'app' } } }],
  [
    'a namespace outside the project',
    inShop(rule('get', 'secrets')),
    { places: [{ cluster: 'prod', namespace: 'bank' }] },
  ],
  [
    'another name',
    inShop(rule('get', 'secrets', '', { resourceNames: ['a'] })),
    { rules: [rule('get', 'secrets', '', { resourceNames: ['b'] })] },
  ],
  [
    'a cluster-scoped resource under a project wildcard',
    inShop(rule('*', '*')),
    { rules: [rule('get', 'nodes/proxy'), rule('impersonate', 'users')] },
  ],
  ['an indirect route, unless asked', inShop(rule('create', 'deployments', 'apps')), {}],
])('%s is no breach', (_, manifests, guardrail) => {
  expect(forbid(manifests, guardrail)).toEqual([]);
});

test.each<any>([
  ['one named secret', inShop(rule('get', 'secrets', '', { resourceNames: ['a'] })), {}],
  ['a group that is not the exempt one', inShop(rule('get', 'secrets')), { exempt: { groups: ['ops'] } }],
  ['a whole cluster, for one namespace', inCluster('c-1', rule('get', 'secrets')), { places: [{ namespace: 'bank' }] }],
  ['a project, by its name alone', inShop(rule('get', 'secrets')), { places: [{ project: 'shop' }] }],
  ['an admin', [globalBinding('b', { globalRoleName: 'admin' })], {}],
  [
    'an inherited cluster role',
    [globalRole('g', { inheritedClusterRoles: ['cluster-owner'] }), globalBinding('b', { globalRoleName: 'g' })],
    {},
  ],
  ['a creator default', [template('t', { projectCreatorDefault: true, rules: SECRETS })], {}],
  ['a promoted resource', inShop(rule('delete', 'nodes')), { rules: [rule('delete', 'nodes')] }],
  ['any place, where none is given', inCluster('c-9', rule('get', 'secrets')), { places: undefined }],
])('%s is a breach', (_, manifests, guardrail) => {
  expect(kindsOf(forbid(manifests, guardrail))).toEqual(['forbid']);
});

test('a breach by an existing binding is reported on the guardrail, and nothing silences it', () => {
  const config = {
    ...INVENTORY,
    disabledChecks: ['guardrail-forbid'],
    guardrails: { forbid: { secrets: { rules: SECRETS } } },
  };
  const found = findingsOf([template('t')], config, inShop(rule('get', 'secrets'))).filter(
    ({ severity }) => severity === 'error',
  );
  expect(found).toMatchObject([{ check: 'guardrail-forbid', file: 'rbac.yaml', field: '/guardrails/forbid/secrets' }]);
});

test.each<any>([
  [[projectBinding('b', { roleTemplateName: 'unseen' })], {}, "role template 'unseen' is not in the input"],
  [
    [
      template('own', { rules: SECRETS }),
      projectBinding('b', { roleTemplateName: 'own', projectName: 'c-1:p-2', metadata: { namespace: 'c-1-p-2' } }),
    ],
    { places: [{ cluster: 'prod', namespace: 'bank' }] },
    'does not tell whether',
  ],
  [
    [template('own', { rules: SECRETS }), projectBinding('b', { roleTemplateName: 'own', projectName: '${PROJECT}' })],
    {},
    'does not tell whether',
  ],
  [[], { places: [{ cluster: 'prd' }] }, "did you mean 'prod'?"],
  [[], { places: [{ clusterLabels: { env: 'prd' } }] }, "did you mean 'env=prod'?"],
  [[], { places: [{ project: 'shopp' }] }, "did you mean 'shop'?"],
  [[], { places: [{}] }, 'places is empty'],
  [[], { places: [] }, "'places' are empty"],
  [[], { places: [{ namespace: 'kube-*' }] }, 'cannot be a namespace'],
  [[], { places: [{ azureScope: 'live' }] }, 'no cluster among its places'],
  [[], { exempt: { groups: ['teem'] } }, "did you mean 'team'?"],
  [[], { rules: [rule('get', 'secret')] }, "'secrets'"],
  [[], { rules: [rule('read', 'secrets')] }, "'read'"],
  [[], { rules: [rule('get', 'deployments')] }, 'apps'],
  [[], { rules: [rule('get', 'nodes')], places: [{ project: 'shop' }] }, 'cluster-scoped'],
  [[], { rules: [] }, 'names no access'],
  [[], { rules: [], places: undefined, actions: [`${BLOBS}/read`] }, 'belongs under dataActions'],
  [
    [
      {
        apiVersion: 'example.com/v1',
        kind: 'Wrapper',
        metadata: { name: 'w' },
        spec: { manifest: projectBinding('b') },
      },
    ],
    {},
    'holds nested access objects',
  ],
])('a guardrail that cannot be decided is an error (row %#)', (manifests, guardrail, words) => {
  const found = forbid(manifests, guardrail);
  expect(kindsOf(found)).toEqual(['undecided']);
  expect(found[0]).toContain(words);
});

describe('indirect routes', () => {
  const deployer = inShop(rule('create', 'deployments', 'apps'));
  const prod = { annotations: { 'cdk8s-rbac/destination': 'c-1' } };
  const account = (namespace) => [{ kind: 'ServiceAccount', name: 'robot', namespace }];
  const admin = (namespace) =>
    clusterRoleBinding('robot', {
      metadata: prod,
      roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
      subjects: account(namespace),
    });
  const nodes = (namespace) => ({
    rules: [rule('delete', 'nodes')],
    indirect: true,
    exempt: { users: [`system:serviceaccount:${namespace}:robot`] },
  });

  test('writing a Deployment reaches the secrets beside it, and no others', () => {
    expect(forbid(deployer, { indirect: true })).toEqual([
      expect.stringContaining(
        'can write pods or their controllers in project shop (p-1) of cluster prod, and so get secrets',
      ),
    ]);
    expect(forbid(deployer, { indirect: true, places: [{ cluster: 'prod', namespace: 'bank' }] })).toEqual([]);
  });

  test("it reaches the rights of the namespace's service accounts, even exempt ones", () => {
    expect(forbid([deployer, admin('shop')], nodes('shop'))).toEqual([
      expect.stringContaining('and so act as user system:serviceaccount:shop:robot, which can delete nodes'),
    ]);
    expect(forbid([deployer, admin('bank')], nodes('bank'))).toEqual([]);
  });

  test('a chain of service accounts is followed', () => {
    const metadata = { ...prod, namespace: 'bank' };
    const hop = [
      role('pods', { metadata, rules: [rule('create', 'pods')] }),
      roleBinding('hop', { metadata, roleRef: { kind: 'Role', name: 'pods' }, subjects: account('shop') }),
    ];
    expect(
      forbid([deployer, hop, admin('bank')], nodes('bank')).filter((each) => each.includes('group team')),
    ).toHaveLength(1);
  });

  test('workloads in a whole cluster reach everything in it, and in the local cluster every cluster', () => {
    const anyNodes = { rules: [rule('delete', 'nodes')], indirect: true };
    expect(kindsOf(forbid(inCluster('c-1', rule('create', 'pods')), anyNodes))).toEqual(['forbid']);
    expect(kindsOf(forbid(inCluster('local', rule('create', 'pods')), anyNodes))).toEqual(['forbid']);
    expect(forbid(inCluster('c-2', rule('create', 'pods')), anyNodes)).toEqual([]);
  });
});

describe('Azure', () => {
  const contributor = assignment('a', { roleDefinitionReference: roleId(CONTRIBUTOR) });
  const blobs = { dataActions: [`${BLOBS}/read`] };

  test('actions are judged less their exclusions, at overlapping scopes', () => {
    expect(forbidActions([contributor], { actions: ['Microsoft.Compute/*'] })).toEqual(['forbid']);
    expect(forbidActions([contributor], { actions: ['Microsoft.Authorization/roleAssignments/write'] })).toEqual([]);
    expect(
      forbidActions([contributor], { actions: ['Microsoft.Compute/*'], places: [{ azureScope: 'test' }] }),
    ).toEqual([]);
    expect(forbidActions([contributor], { actions: ['Microsoft.Compute/*'], exempt: { groups: ['ops'] } })).toEqual([]);
  });

  test('a condition, or a management group whose members are unknown, leaves it undecided', () => {
    const reader = { roleDefinitionReference: roleId(BLOB_READER) };
    expect(
      forbidActions(
        [assignment('a', { ...reader, condition: `${CONTAINER_NAME} StringEquals 'a'`, conditionVersion: '2.0' })],
        blobs,
      ),
    ).toEqual(['undecided']);
    expect(forbidActions([assignment('a', { ...reader, owner: { armId: mg('all') } })], blobs)).toEqual(['undecided']);
  });

  test('storage keys lead to blobs, and writing the operator’s objects leads to anything', () => {
    expect(forbidActions([contributor], blobs)).toEqual([]);
    expect(forbidActions([contributor], { ...blobs, indirect: true })).toEqual(['forbid']);
    const lender = [
      assignment('a', { principalId: guid(5) }),
      globalRole('g', { rules: [rule('create', 'roleassignments', 'authorization.azure.com')] }),
      globalBinding('b', { globalRoleName: 'g' }),
    ];
    expect(forbidActions(lender, blobs)).toEqual([]);
    expect(forbidActions(lender, { ...blobs, indirect: true })).toEqual(['forbid']);
  });
});

describe('a change is also judged by the old config', () => {
  const old = { ...INVENTORY, guardrails: { forbid: { secrets: { rules: SECRETS, places: PROD } } } };
  const relabelled = {
    ...old,
    clusters: { prod: { ...INVENTORY.clusters.prod, labels: {} }, dev: { id: 'c-2', labels: { env: 'prod' } } },
  };
  const errors = (after, config) =>
    diffOf(inShop(rule('get', 'pods')), after, old, config).findings.filter(({ severity }) => severity === 'error');

  test.each([
    ['removing the guardrail', INVENTORY],
    ['relabelling the cluster', relabelled],
  ])('%s is allowed, and using the gap at once is not', (_, config) => {
    expect(errors(inShop(rule('get', 'pods')), config)).toEqual([]);
    expect(errors(inShop(rule('get', 'secrets')), config)).toMatchObject([
      { check: 'guardrail-forbid', message: expect.stringMatching(/^under the old config/) },
    ]);
  });

  test('a breach of both configs is reported once', () => {
    expect(errors(inShop(rule('get', 'secrets')), { ...old, rancherVersion: '2.14' })).toHaveLength(1);
  });
});
