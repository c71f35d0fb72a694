import { findingsOf } from '../support/analysis';
import { assignment, guid, policy, RG } from '../support/azure';
import { asoObject, identity, project, workload, GET_SECRET, VAULT } from '../support/azure-identities';
import { diffJsonOf } from '../support/review';

describe('a Cosmos DB role assignment', () => {
  const ACCOUNT = `${RG}/providers/Microsoft.DocumentDB/databaseAccounts/orders`;
  const ITEMS = 'Microsoft.DocumentDB/databaseAccounts/sqlDatabases/containers/items';
  const cosmos = (spec?) =>
    asoObject('documentdb.azure.com/v1api20210515', 'SqlRoleAssignment', 'orders', {
      owner: { armId: ACCOUNT },
      principalId: guid(3),
      roleDefinitionId: 'reader',
      ...spec,
    });

  test.each([
    [`${ITEMS}/read`, ACCOUNT, guid(3), 'unknown'],
    [`${ITEMS}/create`, `${ACCOUNT}/sqlDatabases/shop`, guid(3), 'unknown'],
    [`${ITEMS}/read`, ACCOUNT, guid(4), 'no'],
    [`${ITEMS}/read`, `${ACCOUNT}2`, guid(3), 'no'],
    ['Microsoft.DocumentDB/databaseAccounts/delete', ACCOUNT, guid(3), 'no'],
  ])('%s at %s for %s is %s', (action, scope, principal, answer) =>
    expect(project([cosmos()]).answer(action, scope, '--as', principal)).toBe(answer),
  );

  test('is named by who-can, for an identity too, with no advice to write one', () => {
    const forIdentity = cosmos({ principalId: undefined, principalIdFromConfig: { name: 'web-ids', key: 'object' } });
    const { stdout, stderr } = project([identity(), forIdentity]).ask(
      'who-can',
      `${ITEMS}/read`,
      '--azure-scope',
      ACCOUNT,
    );
    expect(stdout).toMatch(/shop\/web[^]*SqlRoleAssignment\/orders/);
    expect(stderr).not.toContain('use a SqlRoleAssignment');
  });

  test('leaves a guardrail on its data undecided, and no other', () => {
    const forbidding = (action) =>
      findingsOf([identity(), cosmos()], { guardrails: { forbid: { closed: { dataActions: [action] } } } });
    expect(forbidding('Microsoft.DocumentDB/*')).toMatchObject([{ effect: 'forbidden' }]);
    expect(forbidding(GET_SECRET)).toEqual([]);
  });

  test.each([
    ['added', []],
    ['given another role', [cosmos({ roleDefinitionId: 'writer' })]],
  ])('is not analysed when it is %s', (_, before) =>
    expect(JSON.stringify(diffJsonOf(before, [cosmos()]))).toMatch(
      /SqlRoleAssignment\/orders[^"]*outside of role assignments/,
    ),
  );
});

describe('the user credential of an AKS cluster', () => {
  const AKS = `${RG}/providers/Microsoft.ContainerService/managedClusters/aks`;
  const clusters = { local: { id: 'local', armId: AKS } };
  const cluster = (spec?, name = 'aks') =>
    asoObject('containerservice.azure.com/v1api20240901', 'ManagedCluster', name, { owner: { armId: RG }, ...spec });
  const user = assignment('user', {
    roleDefinitionReference: { wellKnownName: 'Azure Kubernetes Service Cluster User Role' },
  });
  const ENTRA = { aadProfile: { managed: true } };

  describe.each([
    ['without Entra ID', [cluster()], true],
    ['with it switched off', [cluster({ aadProfile: { managed: false } })], true],
    ['with Entra ID', [cluster(ENTRA)], false],
    ['of AKS Automatic', [cluster({ sku: { name: 'Automatic' } })], false],
    ['that ASO only reads', [cluster({ metadata: policy('skip') })], false],
    ['that is not in the input', [], false],
  ])('%s', (_, objects, isAdmin) => {
    test(`is ${isAdmin ? 'a' : 'no'} risk`, () =>
      expect(findingsOf([user, ...objects]).some(({ check }) => check === 'risk-azure-aks-user-credential')).toBe(
        isAdmin,
      ));

    test(`is ${isAdmin ? 'a' : 'no'} route to secrets`, () => {
      const rules = [{ verbs: ['get'], apiGroups: [''], resources: ['secrets'] }];
      const config = { clusters, guardrails: { forbid: { closed: { rules, indirect: true } } } };
      const broken = findingsOf([user, ...objects], config).filter(({ effect }) => effect === 'forbidden');
      expect(broken.some(({ object }) => object === 'RoleAssignment/user')).toBe(isAdmin);
    });
  });

  test.each([
    [{}, true],
    [ENTRA, false],
  ])("leads to its pods' identities only without Entra ID, whatever other clusters do (%j)", (spec, isRoute) => {
    const { ask } = project([user, cluster(spec), cluster({}, 'other'), ...workload()], { clusters });
    expect(ask('who-can', GET_SECRET, '--azure-scope', VAULT, '--indirect').stdout.includes(guid(1))).toBe(isRoute);
  });

  test('a switch of Entra ID is not analysed', () =>
    expect(JSON.stringify(diffJsonOf([user, cluster(ENTRA)], [user, cluster()]))).toContain('switches Entra ID'));
});
