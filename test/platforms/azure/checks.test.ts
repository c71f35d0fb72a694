import { azureCatalog } from '../../../src/platforms/azure/arm/catalog';
import { explain } from '../../../src/review/explain';
import { checksOf, estateOf, findingsOf } from '../../support/analysis';
import {
  assignment,
  CONTRIBUTOR,
  definition,
  groupObject,
  guid,
  mg,
  policy,
  READER,
  RG,
  roleId,
  roleObject,
  SUB,
  SUBSCRIPTION_ID,
} from '../../support/azure';

const a = (spec?) => [assignment('a', spec)];
const two = (one, other) => [assignment('a', one), assignment('b', other)];
const d = (spec?) => [definition('d', spec)];
const block = (permission) => d({ permissions: [permission] });
const assigned = (spec, role?) => [...d(role), ...a({ roleDefinitionReference: roleObject('d'), ...spec })];
const named = (wellKnownName, spec?) => a({ roleDefinitionReference: { wellKnownName }, ...spec });
const at = (armId) => ({ owner: { armId } });
const within = (...ids) => ({ ...at(ids[0]), assignableScopesReferences: ids.map((armId) => ({ armId })) });
const annotated = (key, value) => a({ metadata: { annotations: { [`serviceoperator.azure.com/${key}`]: value } } });
const fromConfig = (key) => ({ principalId: undefined, principalIdFromConfig: { name: 'id', key } });
const configMap = (id) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'id', namespace: 'shop' },
  data: { id },
});
const deployedTo = (cluster, spec?) =>
  assignment('a', { metadata: { annotations: { 'cdk8s-rbac/destination': cluster } }, ...spec });
const aso = (asoVersion) => ({ asoVersion });
const OLD = { version: 'v1beta20200801preview', owner: groupObject('rg'), azureName: guid(9) };
const PREVIEW = { version: 'v1api20200801preview' };
const BLOB_READ = 'Microsoft.Storage/storageAccounts/blobServices/containers/blobs/read';
const ACCOUNT = `${RG}/providers/Microsoft.Storage/storageAccounts/st`;
const NO_DELETE = {
  permissions: [{ actions: ['Microsoft.Compute/*'], notActions: ['Microsoft.Compute/virtualMachines/delete'] }],
};
const contributor = (armId) => assignment('b', { ...at(armId), roleDefinitionReference: roleId(CONTRIBUTOR) });
const HIERARCHY = {
  azure: {
    managementGroups: { top: {}, retail: { parent: 'top' }, other: {} },
    subscriptions: { shop: { id: SUBSCRIPTION_ID, managementGroup: 'retail' } },
  },
};

// Each row: the check, input that it alone reports, the nearest input that draws nothing, and the config of both.
test.each(
  [
    ['version-not-served', a(OLD), a({ ...OLD, ...PREVIEW }), aso('2.4.0')],
    ['version-not-served', a({ version: 'v20220401' }), a(), aso('2.20')],
    ['version-not-served', d(), a(), aso('2.7.0')],
    ['field-not-served', a({ ...OLD, location: 'westeurope' }), a(OLD)],
    ['field-not-served', a({ ...OLD, ...fromConfig('id') }), a({ ...OLD, tags: { a: 'b' } }), aso('v2.0.0-beta.2')],
    ['field-not-served', a({ ...OLD, ...at(RG) }), a(OLD), aso('2.2.0')],
    [
      'field-not-served',
      a(OLD),
      a({ ...OLD, roleDefinitionReference: { armId: SUB + roleId(READER).armId } }),
      aso('2.0.0-beta.0'),
    ],
    ['field-not-served', named('Reader'), a(), aso('2.15.1')],
    [
      'field-not-served',
      a({ delegatedManagedIdentityResourceReference: { armId: ACCOUNT } }),
      a({ delegatedManagedIdentityResourceId: ACCOUNT }),
      aso('2.8.0'),
    ],
    ['field-not-served', a({ ...PREVIEW, principalType: 'Device' }), a({ principalType: 'Device' })],
    ['invalid-azure-name', d({ azureName: 'd' }), d({ azureName: guid(2).toUpperCase() })],
    [
      'invalid-azure-name',
      a({ ...OLD, azureName: undefined }),
      [assignment(guid(2), { ...OLD, azureName: undefined })],
      aso('2.1.0'),
    ],
    ['naming-convention-missing', a({ operatorSpec: {} }), a({ operatorSpec: {}, azureName: guid(2) }), aso('2.20.0')],
    [
      'naming-convention-ignored',
      a({ ...PREVIEW, operatorSpec: { namingConvention: 'random' } }),
      a({ operatorSpec: { namingConvention: 'random' } }),
      aso('2.20.0'),
    ],
    ['invalid-credential', annotated('credential-from', 'a/b'), annotated('credential-from', 'b')],
    ['annotation-ignored', a({ metadata: policy('Skip') }), a({ metadata: policy('skip') })],
    ['annotation-ignored', annotated('reconcile_policy', 'skip'), annotated('poller-resume-id', 'x')],
    [
      'invalid-reference',
      a({ owner: { ...groupObject('rg'), group: 'resources.azure.com/v1' } }),
      a({ owner: groupObject('rg') }),
    ],
    ['invalid-reference', a({ owner: { armId: RG, name: 'rg' } }), a()],
    ['invalid-reference', a({ roleDefinitionReference: {} }), named('READER')],
    [
      'invalid-reference',
      d({ assignableScopesReferences: [{ armId: SUB }, { name: 'rg' }] }),
      d({ assignableScopesReferences: [{ armId: SUB }, groupObject('rg')] }),
    ],
    ['invalid-scope', d(within(SUB, `${SUB}/resourceGroups/rg-*`)), d(within(SUB, RG))],
    ['invalid-scope', a(at('/subscriptions/production')), a(at(SUB))],
    ['doubtful-scope', a(at(`${ACCOUNT}/containers/c`)), a(at(`${ACCOUNT}/blobServices/default/containers/c`))],
    ['principal-given-twice', a({ ...fromConfig('id'), principalId: guid(1) }), a(fromConfig('id'))],
    ['invalid-principal', a({ principalId: undefined }), a({ principalId: undefined, metadata: policy('skip') })],
    ['invalid-principal', [...a(fromConfig('id')), configMap('web')], [...a(fromConfig('id')), configMap(guid(1))]],
    ['doubtful-principal', a({ principalId: '00000000-0000-0000-0000-000000000000' }), a()],
    ['doubtful-principal', a(fromConfig('clientId')), a(fromConfig('principalId'))],
    ['principal-type-missing', a({ principalType: undefined }), a()],
    ['principal-type-conflict', two({}, { ...at(SUB), principalType: 'User' }), two({}, at(SUB))],
    [
      'not-a-role',
      a({ roleDefinitionReference: roleId('Reader') }),
      a({ roleDefinitionReference: { armId: RG + roleId(READER).armId } }),
    ],
    ['not-a-role', a({ roleDefinitionReference: groupObject('rg') }), assigned({})],
    ['unknown-role-name', named('Reader '), named('reader')],
    ['unknown-role-name', [...d(), ...named('Custom d')], assigned({})],
    [
      'role-reference-ignored',
      a({ roleDefinitionReference: { ...roleObject('d'), wellKnownName: 'Reader' } }),
      a({ roleDefinitionReference: { ...roleId(READER), wellKnownName: 'Reader' } }),
    ],
    ['role-name-at-management-group', named('Reader', at(mg('top'))), a(at(mg('top')))],
    [
      'unseen-role',
      a({ roleDefinitionReference: roleId(guid(5)) }),
      assigned({ roleDefinitionReference: roleId(guid(5)) }, { azureName: guid(5) }),
    ],
    [
      'role-not-assignable',
      assigned(at(`${RG}2`), within(RG)),
      assigned(at(`${RG}/providers/Microsoft.Compute/disks/d`.toUpperCase()), within(RG)),
    ],
    ['role-not-assignable', assigned({}, within(mg('other'))), assigned({}, within(mg('top'))), HIERARCHY],
    ['assignability-unknown', assigned({}, within(mg('top'))), assigned(at(mg('top')), within(mg('top')))],
    [
      'data-role-at-management-group',
      assigned(at(mg('top')), { ...within(mg('top')), permissions: [{ dataActions: [BLOB_READ] }] }),
      assigned(at(mg('top')), within(mg('top'))),
    ],
    [
      'duplicate-assignment',
      two({}, { ...at(RG.toUpperCase()), metadata: { namespace: 'other' } }),
      two({}, { metadata: policy('skip') }),
    ],
    [
      'duplicate-assignment',
      [...two({}, fromConfig('id')), configMap(guid(1))],
      [...two({}, fromConfig('id')), configMap(guid(2))],
    ],
    [
      'duplicate-assignment',
      two({}, { metadata: policy('skip'), azureName: guid(2) }),
      two({ azureName: guid(2) }, { metadata: policy('skip'), azureName: guid(2) }),
    ],
    [
      'name-reused',
      [deployedTo('dev', { owner: groupObject('rg') }), deployedTo('prod', { owner: groupObject('rg') })],
      [deployedTo('dev', { version: 'v20220401' }), deployedTo('prod', { version: 'v20220401', ...at(SUB) })],
    ],
    [
      'shared-resource',
      two({ azureName: guid(2) }, { azureName: guid(2) }),
      two({ azureName: guid(2) }, { azureName: guid(2), metadata: policy('skip') }),
    ],
    ['duplicate-role-name', [...d(), definition('e', { roleName: 'Custom d' })], [...d(), definition('e')]],
    ['similar-role-name', [...d(), definition('e', { roleName: 'CUSTOM D' })], d()],
    ['similar-role-name', d({ roleName: 'Reader' }), d({ roleName: 'Shop Reader' })],
    ['too-large', a({ description: 'x'.repeat(2049) }), a({ description: 'x'.repeat(2048) })],
    ['too-large', d({ roleName: 'x'.repeat(513) }), d({ roleName: 'x'.repeat(512) })],
    [
      'too-many',
      two({}, at(SUB)),
      two({}, { ...at(`/subscriptions/${guid(3)}`), metadata: { namespace: 'other' } }),
      { azure: { maxAssignmentsPerSubscription: 1 } },
    ],
    ['too-many', [...d(), definition('e')], d(), { azure: { maxCustomRoles: 1 } }],
    [
      'too-many',
      ...[501, 500].map((length) =>
        Array.from({ length }, (_, n) => assignment(`a${n}`, { ...at(mg('top')), principalId: guid(n) })),
      ),
    ],
    ['incomplete-role', d({ roleName: undefined }), d()],
    [
      'incomplete-role',
      d({ assignableScopesReferences: [] }),
      d({ assignableScopesReferences: undefined, metadata: policy('skip') }),
    ],
    ['several-management-groups', d(within(mg('a'), mg('b'))), d(within(mg('a'), mg('A'), SUB))],
    ['owner-not-assignable', d({ ...within(RG), ...at(SUB) }), d(within(RG))],
    [
      'several-permission-blocks',
      d({ permissions: [{ actions: ['*/read'] }, { dataActions: [BLOB_READ] }] }),
      block({ actions: ['*/read'], dataActions: [BLOB_READ] }),
    ],
    ['invalid-action', block({ actions: ['Microsoft.Sql/*/*'] }), block({ actions: ['Microsoft.Sql/*'] })],
    [
      'invalid-action',
      block({ actions: [BLOB_READ] }),
      block({ actions: ['Microsoft.KeyVault/vaults/keys/read', 'Contoso.New/things/read'] }),
    ],
    [
      'doubtful-action',
      block({ actions: ['Microsoft.Compute/virtualMachine/read'] }),
      block({ actions: ['Microsoft.Compute/virtualMachines/read'] }),
    ],
    ['doubtful-action', block({ actions: ['Microsoft.Compute/virtualMachines/restart'] }), block({ actions: ['*'] })],
    [
      'doubtful-action',
      block({ dataActions: ['Microsoft.Network/virtualNetworks/*'] }),
      block({ actions: ['Microsoft.Network/virtualNetworks/*'] }),
    ],
    ['role-grants-nothing', block({ actions: ['Microsoft.Compute/*'], notActions: ['*'] }), d(NO_DELETE)],
    [
      'idle-exclusion',
      block({ actions: ['*'], notDataActions: [BLOB_READ] }),
      block({ actions: ['Microsoft.Compute/*'], notActions: ['*/delete'] }),
    ],
    [
      'exclusion-undone',
      [...assigned({}, NO_DELETE), contributor(SUB)],
      [...assigned({}, NO_DELETE), contributor(ACCOUNT), assignment('c')],
    ],
    [
      'exclusion-undone',
      [...assigned({}, NO_DELETE), contributor(mg('top'))],
      [...assigned({}, NO_DELETE), contributor(mg('other'))],
      HIERARCHY,
    ],
  ].map(([id, bad, good, config]) => ({ id: `azure-${id}`, bad, good, config })),
)('$id (%#)', ({ id, bad, good, config }) => {
  const found = (manifests) => checksOf(manifests, config).filter((each) => each !== 'azure-unseen-owner');
  expect(found(bad)).toEqual([id]);
  expect(found(good)).toEqual([]);
});

test('a placeholder is unknown, not malformed', () => {
  const spec = {
    ...at('/subscriptions/${SUB}'),
    principalId: '${WHO}',
    azureName: '${NAME}',
    roleDefinitionReference: { armId: '${ROLE}' },
  };
  expect(checksOf(a(spec))).toEqual(['placeholder']);
});

test('no built-in role would be refused as a custom one', () => {
  const copies = azureCatalog().roles.map(({ permissions }, n) =>
    definition(`d${n}`, { permissions: permissions.map(({ condition, ...lists }) => lists) }),
  );
  expect(findingsOf(copies).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('an existing definition wins over the catalog, and can add a well-known name', () => {
  const existing = [
    definition('reader', { azureName: READER, roleName: 'Reader', permissions: [{ actions: ['New.Thing/*'] }] }),
    definition('new', { azureName: guid(7), roleName: 'Brand New', type: 'BuiltInRole' }),
  ];
  expect(explain(estateOf(a(), {}, existing), 'RoleAssignment/a').data).toMatchObject({
    rules: [{ actions: ['New.Thing/*'] }],
  });
  expect(checksOf(named('brand new'), {}, existing)).toEqual([]);
});

test.each(['Reader', READER])('explains the built-in role %s', (name) => {
  const { data, unknown } = explain(estateOf([]), `RoleDefinition/${name}`);
  expect([data.rules, unknown]).toMatchObject([[{ actions: ['*/read'], from: 'RoleDefinition/Reader' }], []]);
});

test('explains an unknown role as unknown', () => {
  expect(explain(estateOf(a({ roleDefinitionReference: roleId(guid(5)) })), 'RoleAssignment/a').unknown).toHaveLength(
    1,
  );
});
