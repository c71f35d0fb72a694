import { App, Chart } from 'cdk8s';
import { azure, Principal, Rbac } from '../../src';
import { servedVersions } from '../../src/platforms/azure/objects/releases';
import { findingsOf } from '../support/analysis';
import { assignment, groupObject, guid, RG } from '../support/azure';
import { upstreamCrds } from '../support/upstream';
import { useApiServer } from './server';

const target = azure.Scope.fromReference('resources.azure.com', 'ResourceGroup', 'rg');
const delegatedManagedIdentity = azure.Scope.fromId(RG).resource(
  'Microsoft.ManagedIdentity/userAssignedIdentities',
  'id',
);
const operatorSpec = { configMapExpressions: [{ name: 'out', key: 'id', value: 'self.status.id' }] };

describe.each([
  ['2.0.0-beta.2', ['roleassignments-v2.0.0-beta.2'], { location: 'westeurope', tags: { team: 'shop' } }],
  [
    '2.21.0',
    ['roleassignments-v2.21-pre', 'roledefinitions-v2.21-pre'],
    { operatorSpec, principal: Principal.fromConfigMap('a', 'b') },
  ],
])('ASO %s', (asoVersion, files, props) => {
  const server = useApiServer();
  beforeAll(() => server.install(files.flatMap((file) => upstreamCrds(`aso/${file}.yaml`))));

  describe.each(servedVersions({ asoVersion }, 'RoleAssignment'))('%s', (version) => {
    test('admits what the constructs emit', async () => {
      const app = new App();
      Rbac.of(app).configure({ asoVersion });
      const chart = new Chart(app, 'chart', { namespace: 'shop' });
      const common = { apiVersion: version as azure.ApiVersion, environment: 'prod', description: 'For a test.' };
      const role = servedVersions({ asoVersion }, 'RoleDefinition').includes(version)
        ? new azure.RoleDefinition(chart, 'viewer', {
            ...common,
            assignableScopes: [target],
            actions: ['*/read'],
            operatorSpec,
          })
        : azure.BuiltInRole.READER;
      new azure.RoleAssignment(chart, 'a', {
        ...common,
        role,
        target,
        principal: Principal.entraUser(guid(1)),
        delegatedManagedIdentity,
        ...props,
      });
      expect(await server.refusalsOf(chart.toJson())).toEqual([]);
    });

    test.each([
      { location: 'westeurope' },
      { owner: { armId: RG } },
      { owner: { armId: `${RG}/` } },
      { principalType: 'Device' },
      { delegatedManagedIdentityResourceId: RG },
      { roleDefinitionReference: { wellKnownName: 'Reader' } },
      { principalId: undefined, principalIdFromConfig: { name: 'a', key: 'b' } },
      { operatorSpec },
    ])('agrees with the checks on %j', async (spec) => {
      const manifest = assignment('a', { version, owner: groupObject('rg'), azureName: guid(2), ...spec });
      const isRefused = findingsOf([manifest], { asoVersion }).some(({ effect }) => effect === 'refused');
      expect(Boolean(await server.refusalOf(manifest))).toBe(isRefused);
    });
  });
});
