import { shippedOperations } from '../../../src/platforms/azure/arm/operations';
import { RISKY_ACTIONS } from '../../../src/platforms/azure/risks/hazards';
import { checksOf, findingsOf } from '../../support/analysis';
import { assignment, CONTRIBUTOR, definition, guid, RG, roleId, roleObject } from '../../support/azure';
import { project } from '../../support/azure-identities';

const role = (permission) => definition('d', { permissions: [permission] });

test.each([
  ['actions', 'Microsoft.Compute/virtualMachines/reboot/action', 'azure-doubtful-action'],
  ['actions', 'Microsoft.Stroage/storageAccounts/read', 'azure-doubtful-action'],
  ['actions', 'Microsoft.Compte/*', 'azure-doubtful-action'],
  ['actions', 'Microsoft.Storage/storageAccount/*', 'azure-doubtful-action'],
  ['actions', 'Microsoft.ContainerRegistry/registries/pull/action', 'azure-doubtful-action'],
  ['actions', 'Microsoft.ManagedIdentity/identities/assign/action', 'azure-doubtful-action'],
  ['actions', 'Microsoft.Authorization/roleAssignments/create/action', 'azure-doubtful-action'],
  ['dataActions', 'Microsoft.KeyVault/vaults/secrets/get/action', 'azure-doubtful-action'],
  ['dataActions', 'Microsoft.Compute/disks/snapshots/*', 'azure-doubtful-action'],
  ['dataActions', 'Microsoft.DocumentDB/databaseAccounts/delete', 'azure-invalid-action'],
  ['dataActions', 'Microsoft.KeyVault/vaults/secrets/write', 'azure-invalid-action'],
  ['actions', 'Microsoft.ContainerService/managedClusters/nodes/write', 'azure-invalid-action'],
  ['actions', 'Microsoft.EventHub/namespaces/messages/receive/action', 'azure-invalid-action'],
  ['dataActions', 'Microsoft.ServiceBus/namespaces/messages/sent/action', 'azure-doubtful-action'],
])('%s: %s is reported', (list, action, check) => expect(checksOf([role({ [list]: [action] })])).toEqual([check]));

test.each([
  ['actions', 'Microsoft.Compute/virtualMachines/reapply/action'],
  ['actions', 'MICROSOFT.STORAGE/STORAGEACCOUNTS/FAILOVER/ACTION'],
  ['actions', 'Microsoft.Network/widgets/polish/action'],
  ['dataActions', 'Contoso.Widgets/widgets/read'],
  ['dataActions', 'Microsoft.ContainerService/managedClusters/users/impersonate/action'],
])('%s: %s is not reported', (list, action) => expect(checksOf([role({ [list]: [action] })])).toEqual([]));

describe('a provider that is not in the table', () => {
  const [READ, PEEK] = ['Contoso.Widgets/widgets/read', 'Contoso.Widgets/widgets/peek/action'];
  const contributor = [assignment('a', { roleDefinitionReference: roleId(CONTRIBUTOR) })];
  const operations = [
    { name: READ, isDataAction: false },
    { name: PEEK, isDataAction: true },
  ];
  const listed = {
    'exports/operations.json': [{ name: 'Contoso.Widgets', operations: [], resourceTypes: [{ operations }] }],
  };

  test('has unknown answers where the plane matters, unless the plane is given', () => {
    const { answer } = project(contributor);
    const on = (plane) => answer(PEEK, RG, '--as-group', guid(1), '--plane', plane);
    expect([answer(PEEK, RG), on('control'), on('data')]).toEqual(['unknown', 'yes', 'no']);
  });

  test('has certain answers where the plane does not matter', () => {
    const holding = (permission) =>
      project([role(permission), assignment('a', { roleDefinitionReference: roleObject('d') })]);
    expect(holding({ actions: [PEEK], dataActions: [PEEK] }).answer(PEEK, RG)).toBe('yes');
    expect(holding({ actions: [READ] }).answer(PEEK, RG)).toBe('no');
  });

  test('is known once its operations are listed under existing', () => {
    const wrong = role({ actions: [PEEK, 'Contoso.Widgets/gadgets/read'] });
    const { answer, run } = project([...contributor, wrong], { existing: ['exports'] }, listed);
    expect([answer(READ, RG), answer(PEEK, RG)]).toEqual(['yes', 'no']);
    expect(run('check', 'in.yaml').stdout).toMatch(/move it to dataActions[^]*not among Azure's operations/);
  });
});

test('a question about a misspelt action points to the right one', () => {
  const { stderr } = project([assignment('a')]).ask(
    'who-can',
    'Microsoft.KeyVault/vaults/secrets/getSecrets/action',
    '--azure-scope',
    RG,
  );
  expect(stderr).toContain("did you mean 'Microsoft.KeyVault/vaults/secrets/getSecret/action'");
});

test('each action of a risk is an operation on that plane, where all of its provider are known', () => {
  const operations = shippedOperations();
  const absent = RISKY_ACTIONS.filter(
    ({ action, plane }) => operations.isCompleteFor(action) && !operations.find(action)?.planes.includes(plane),
  );
  expect(absent.map(({ action }) => action)).toEqual([]);
});

describe('whoever lists the keys of a Service Bus namespace', () => {
  const keys = role({ actions: ['Microsoft.ServiceBus/namespaces/authorizationRules/listkeys/action'] });
  const manifests = [keys, assignment('a', { roleDefinitionReference: roleObject('d') })];

  test('gets a note', () =>
    expect(findingsOf(manifests)).toMatchObject([{ check: 'risk-azure-service-keys', severity: 'note' }]));

  test('has a route to its messages, and not to those of Event Hubs', () => {
    const { ask } = project(manifests);
    const routesTo = (provider) =>
      ask('who-can', `Microsoft.${provider}/namespaces/messages/receive/action`, '--indirect', '--azure-scope', RG);
    expect(routesTo('ServiceBus').stdout).toContain(guid(1));
    expect(routesTo('EventHub').stdout).not.toContain(guid(1));
  });
});
