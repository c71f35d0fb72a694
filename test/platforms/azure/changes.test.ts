import { azure } from '../../../src/platforms/azure';
import { changeFindingsOf } from '../../support/changes';
import {
  assignment,
  CONTRIBUTOR,
  definition,
  groupObject,
  guid,
  policy,
  RG,
  roleId,
  roleObject,
} from '../../support/azure';
import { asoObject, credential, identity, vault } from '../../support/azure-identities';
import { exported } from '../../support/manifests';
import { diffJsonOf } from '../../support/review';

const a = (spec?) => [assignment('a', spec)];
const b = (spec?) => [assignment('b', spec)];
const PINNED = { azureName: guid(9) };
const DETACHED = { ...PINNED, metadata: policy('detach-on-delete') };
const USER = a({ roleDefinitionReference: roleObject('d') });
const RANDOM = { operatorSpec: { namingConvention: 'random' } };
const KEPT = { metadata: policy('detach-on-delete') };
const POLICIES = { accessPolicies: [{ objectId: guid(1), permissions: { secrets: ['get'] } }] };
const storage = (spec?) => [
  asoObject('storage.azure.com/v1api20230101', 'StorageAccount', 'data', { owner: { name: 'rg' }, ...spec }),
];

test.each(
  [
    ['a new description', a(), a({ description: 'x' })],
    ['the same role spelt anew', a(), a({ roleDefinitionReference: { wellKnownName: 'reader' } })],
    ['another role', a(), a({ roleDefinitionReference: roleId(CONTRIBUTOR) }), 'old-grant-stays'],
    ['another principal', a(), a({ principalId: guid(2) }), 'old-grant-stays'],
    [
      'another owner kind',
      a({ owner: groupObject('x') }),
      a({ owner: { ...groupObject('x'), kind: 'Other' } }),
      'old-grant-stays',
    ],
    [
      'a principal moved to a ConfigMap',
      a(),
      a({ principalId: undefined, principalIdFromConfig: { name: 'c', key: 'k' } }),
      'edit-unclear',
    ],
    ['an owner in other case', a(), a({ owner: { armId: RG.toUpperCase() } }), 'immutable-field'],
    ['a new GUID', a(), a(PINNED), 'immutable-field'],
    [
      'the default GUID written out',
      [assignment('web-reader')],
      [assignment('web-reader', { azureName: '325d14ad-2e67-5932-ac58-01207f5a3c57' })],
    ],
    ["an export's GUID left out", a(PINNED).map(exported), a()],
    ['a replacement', a(), b({ principalId: guid(2) })],
    ['a move that keeps the GUID', a(PINNED), b(PINNED), 'grant-interrupted'],
    ['the same after detaching', a(DETACHED), b(PINNED)],
    ['a renaming', a(), b(), 'grant-interrupted'],
    ['a renaming after detaching', a(DETACHED), b(), 'successor-refused'],
    ['a GUID taken for another grant', a(PINNED), b({ ...PINNED, principalId: guid(2) }), 'successor-refused'],
    ['a removed condition', a({ condition: 'x' }), a(), 'condition-removed'],
    ['a removal', a(), []],
    ['a removal after detaching', a(DETACHED), [], 'removal-keeps-grant'],
    ['a removal under skip', a({ metadata: policy('skip') }), [], 'removal-keeps-grant'],
    ['a GUID dropped for a random one', a({ ...PINNED, ...RANDOM }), a(RANDOM), 'immutable-field'],
    ['a random GUID left alone', a(RANDOM), a(RANDOM)],
    ['a random GUID written out', a(RANDOM), a({ ...PINNED, ...RANDOM }), 'edit-unclear'],
    ["an identity's default name written out", [identity()], [identity('web', { azureName: 'web' })]],
    ["an identity's name dropped", [identity('web', { azureName: 'Web' })], [identity()], 'immutable-field'],
    ['a credential for another identity', [credential()], [credential({ owner: { name: 'api' } })], 'immutable-field'],
    ['a storage account with another name', storage(), storage({ azureName: 'stdata' }), 'immutable-field'],
    ['a storage account with another tag', storage(), storage({ tags: { team: 'shop' } })],
    ['a detached credential removed', [identity(), credential(KEPT)], [identity()], 'removal-keeps-grant'],
    ['a detached credential removed with its identity', [identity(), credential(KEPT)], []],
    ['the same with a detached identity', [identity('web', KEPT), credential(KEPT)], [], 'removal-keeps-grant'],
    ['a detached credential renamed', [credential(KEPT)], [credential({ azureName: 'web' }, 'other')]],
    ['a detached vault with policies removed', [vault(POLICIES, KEPT)], [], 'removal-keeps-grant'],
    ['a detached vault without any removed', [vault({}, KEPT)], []],
    ['a role removed alone', [definition('d'), ...USER], USER, 'removed-role-in-use'],
    ['a role removed with its assignment', [definition('d'), ...USER], []],
  ].map(([name, before, after, id]) => ({ name, before, after, id })),
)('$name', ({ before, after, id }) => {
  const found = changeFindingsOf(before, after, {}, azure.changeChecks).map(({ check }) => check);
  expect(found).toEqual(id ? [`azure-${id}`] : []);
});

test.each([
  ['manage', 1],
  ['detach-on-delete', 0],
])('removing a vault with an access policy under %s shows %i losses', (value, losses) =>
  expect(diffJsonOf([vault(POLICIES, { metadata: policy(value) })], []).lost).toHaveLength(losses),
);

test('each step from v1beta20200801preview to v1api20220401 changes nothing', () => {
  const steps = [
    ['2.0.0-beta.3', { version: 'v1beta20200801preview', location: 'westeurope' }],
    ['2.0.0-beta.4', { version: 'v1beta20200801preview' }],
    ['2.3.0', { version: 'v1api20200801preview' }],
    ['2.4.0', { version: 'v1api20220401' }],
    ['2.23.0', { version: 'v20220401' }],
  ].map(([asoVersion, spec]: any) => ({
    config: { asoVersion },
    manifests: a({ ...PINNED, owner: groupObject('rg'), ...spec }),
  }));
  for (const [index, after] of steps.slice(1).entries()) {
    const { gained, lost, findings } = diffJsonOf(
      steps[index].manifests,
      after.manifests,
      steps[index].config,
      after.config,
    );
    expect([gained, lost, findings.filter(({ severity }) => severity !== 'note')]).toEqual([[], [], []]);
  }
});
