import fc from 'fast-check';
import { constantFor, mergeRoles } from '../../../scripts/catalogs/azure';
import { coversActions, matchesAction, permits, uncoveredAction } from '../../../src/platforms/azure/arm/actions';
import { assignmentsOf } from '../../../src/platforms/azure/objects/assignments';
import { builtInRoleByName } from '../../../src/platforms/azure/arm/catalog';
import { compose } from '../../../src/platforms/azure/arm/compose';
import { shippedOperations } from '../../../src/platforms/azure/arm/operations';
import { scopeOf } from '../../../src/platforms/azure/objects/references';
import { parseScope, scopeContains } from '../../../src/platforms/azure/arm/scopes';
import { estateOf } from '../../support/analysis';
import { assignment, groupObject, guid, mg, RG, SUB } from '../../support/azure';

describe('actions', () => {
  const words = (length) =>
    length === 0 ? [''] : ['', ...words(length - 1).flatMap((word) => ['a', 'b', 'x'].map((c) => c + word))];
  const ALL = words(5).map((word) => `p/q/${word}`);
  const part = fc.string({ unit: fc.constantFrom('a', 'b'), maxLength: 2 });
  const pattern = fc.tuple(part, fc.constantFrom('', '*', '*'), part).map((parts) => `p/q/${parts.join('')}`);
  const role = fc.array(
    fc.record({ actions: fc.array(pattern, { maxLength: 3 }), notActions: fc.array(pattern, { maxLength: 2 }) }),
    { maxLength: 3 },
  );
  const grants = (blocks, action) => blocks.some((block) => permits(block, action, 'control'));
  const RUNS = { seed: 4, numRuns: 400 };

  test.each([
    ['*/read', 'Microsoft.Web/sites/READ', true],
    ['a/*/read', 'a/read', false],
    ['a*b*c', 'abc', true],
    ['a*bc*c', 'abc', false],
    ['a.b', 'axb', false],
  ])('%s on %s: %s', (text, action, expected) => expect(matchesAction(text, action)).toBe(expected));

  test('an uncovered action is found exactly when there is one', () => {
    const property = fc.property(role, role, (owners, wanted) => {
      const isUncovered = (action) => grants(wanted, action) && !grants(owners, action);
      const found = uncoveredAction(owners, wanted, 'control');
      return found === undefined ? !ALL.some(isUncovered) : isUncovered(found);
    });
    fc.assert(property, RUNS);
  });

  test('a composition is exact, or says so and grants less', () => {
    const property = fc.property(role, (blocks) => {
      const { permission, fault } = compose(blocks);
      return ALL.every((action) =>
        grants([permission], action) ? grants(blocks, action) : Boolean(fault) || !grants(blocks, action),
      );
    });
    fc.assert(property, RUNS);
  });

  test('the example is an action that the catalog knows', () => {
    const [owner, contributor] = ['Owner', 'Contributor'].map((name) => builtInRoleByName(name)!.permissions);
    expect(shippedOperations().planeOf(uncoveredAction(contributor, owner, 'control')!)).toBe('control');
    expect(uncoveredAction(owner, contributor, 'control')).toBeUndefined();
  });

  test('refuses input that is too intricate', () => {
    const notActions = Array.from({ length: 2000 }, (_, n) => [`a${n}/*`, `*/b${n}`]).flat();
    expect(() =>
      coversActions([{ actions: ['*'], notActions }, { actions: ['*'] }], [{ actions: ['*'] }], 'control'),
    ).toThrow('too many');
  });
});

describe('scopes', () => {
  test.each([
    '/',
    'subscriptions/a',
    `${RG}/`,
    `${SUB}//x`,
    `${RG}/providers/A/b`,
    `${SUB}/a/b`,
    '/providers/Microsoft.Capacity',
  ])('%s is no scope', (id) => expect(parseScope(id)).toBeUndefined());

  const object = (type, name, spec) => ({
    apiVersion: `${type.group}/v1`,
    kind: type.kind,
    metadata: { name, namespace: 'shop' },
    spec,
  });
  const vault = (name) => ({ group: 'keyvault.azure.com', kind: 'Vault', name });
  const estate = estateOf([
    object(groupObject(''), 'rg', { azureName: 'rg-shop' }),
    object(vault(''), 'by-name', { owner: { name: 'rg' } }),
    object(vault(''), 'by-id', { owner: { armId: RG } }),
  ]);
  const scope = (given) =>
    scopeOf(estate, { destination: 'local', namespace: 'shop' }, typeof given === 'string' ? { armId: given } : given);

  test.each([
    [SUB, RG, 'yes'],
    [RG, SUB, 'no'],
    [RG, `${RG}2`, 'no'],
    [mg('a'), RG, 'unknown'],
    [SUB, mg('a'), 'no'],
    ['/subscriptions/${A}', RG, 'unknown'],
    [groupObject('rg'), vault('by-name'), 'yes'],
    [groupObject('rg'), vault('unseen'), 'unknown'],
    [vault('by-name'), groupObject('rg'), 'no'],
    [SUB, vault('by-id'), 'yes'],
    [`${RG}2`, vault('by-id'), 'no'],
    [`${RG}2`, vault('by-name'), 'no'],
    [RG, vault('by-name'), 'unknown'],
    [`${RG}/providers/Microsoft.KeyVault/vaults/by-id`, vault('by-id'), 'yes'],
  ])('%j contains %j: %s', (outer, inner, expected) =>
    expect(scopeContains({}, scope(outer), scope(inner))).toBe(expected),
  );
});

test.each([
  [{ owner: groupObject('shop-rg') }, '1bfb430b-cc3f-5f28-a9ff-12b840957380'],
  [{ owner: { armId: SUB } }, '325d14ad-2e67-5932-ac58-01207f5a3c57'],
  [{ owner: { armId: SUB }, version: 'v20220401' }, '32db5001-b554-58fd-ae6b-cad86463f73b'],
  [{ operatorSpec: { namingConvention: 'random' } }, undefined],
])("ASO's default GUID for %j", (spec, expected) => {
  expect(assignmentsOf(estateOf([assignment('web-reader', spec)]))[0].azureName).toBe(expected);
});

test('a refresh keeps every role and its constant', () => {
  const known = [1, 2].map((n) => ({ id: guid(n), constant: `OLD_${n}`, name: `Old ${n}`, permissions: [] }));
  const listing = [
    { id: `/x/${guid(1)}`, roleName: 'New', permissions: [] },
    { id: guid(3), roleName: 'Old 2', permissions: [] },
  ];
  expect(mergeRoles(known, listing).map(({ constant, name }) => `${constant} ${name}`)).toEqual([
    'OLD_1 New',
    'OLD_2 Old 2',
    'OLD_2_AAAAAAAA Old 2',
  ]);
  expect(constantFor('IoT AcrPull (Preview)')).toBe('IOT_ACR_PULL_PREVIEW');
});
