import { App, Chart } from 'cdk8s';
import { azure, Principal, Rbac } from '../../../src';
import { guid } from '../../support/azure';

test("objects get their subscription's credential from the config, unless they name one", () => {
  const app = new App();
  const subscriptions = { dev: { id: guid(1).toUpperCase(), credentialFrom: 'azure-dev' }, prod: { id: guid(2) } };
  Rbac.of(app).configure({ azure: { subscriptions } });
  const chart = new Chart(app, 'chart', { namespace: 'access' });
  const [dev, prod] = [1, 2].map((number) => azure.Scope.resourceGroup(guid(number), 'rg'));
  const grant = (id, target, credentialFrom?) =>
    new azure.RoleAssignment(chart, id, {
      name: id,
      role: azure.BuiltInRole.READER,
      principal: Principal.entraGroup(guid(id.length)),
      target,
      credentialFrom,
    });
  grant('dev', dev);
  grant('prod', prod);
  grant('stated', dev, 'mine');
  new azure.RoleDefinition(chart, 'role', { assignableScopes: [dev], actions: ['*/read'] });
  const issuer = azure.Issuer.fromUrl('https://id.example.com');
  new azure.WorkloadIdentity(chart, 'web', { resourceGroup: dev, location: 'westeurope', issuer });

  const credentials = chart
    .toJson()
    .map(({ kind, metadata }) => [
      `${kind}/${metadata.name}`,
      metadata.annotations?.['serviceoperator.azure.com/credential-from'],
    ]);
  expect(Object.fromEntries(credentials)).toEqual({
    'RoleAssignment/dev': 'azure-dev',
    'RoleAssignment/prod': undefined,
    'RoleAssignment/stated': 'mine',
    'RoleDefinition/role': 'azure-dev',
    'UserAssignedIdentity/web': 'azure-dev',
    'FederatedIdentityCredential/web': 'azure-dev',
    'ServiceAccount/web': undefined,
  });
});
