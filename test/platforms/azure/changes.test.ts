import { AZURE_CHANGE_CHECKS } from '../../../src/platforms/azure/changes/changes';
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
import { exported } from '../../support/manifests';

const a = (spec?) => [assignment('a', spec)];
const b = (spec?) => [assignment('b', spec)];
const PINNED = { azureName: guid(9) };
const DETACHED = { ...PINNED, metadata: policy('detach-on-delete') };
const USER = a({ roleDefinitionReference: roleObject('d') });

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
    ['a role removed alone', [definition('d'), ...USER], USER, 'removed-role-in-use'],
    ['a role removed with its assignment', [definition('d'), ...USER], []],
  ].map(([name, before, after, id]) => ({ name, before, after, id })),
)('$name', ({ before, after, id }) => {
  const found = changeFindingsOf(before, after, {}, AZURE_CHANGE_CHECKS).map(({ check }) => check);
  expect(found).toEqual(id ? [`azure-${id}`] : []);
});
