import { yaml } from '@pulumi/kubernetes';
import { App, Chart } from 'cdk8s';
import { Principal, Resource, rancher } from 'cdk8s-rbac';

/** Charts in the order in which they must be applied. */
export function defineAccess(): Chart[] {
  const app = new App();
  const [roles, bindings] = [new Chart(app, 'roles'), new Chart(app, 'bindings')];

  const role = new rancher.RoleTemplate(roles, 'log-reader', { context: rancher.Context.CLUSTER });
  role.allowRead(Resource.PODS, Resource.PODS.subresource('log'));
  new rancher.ClusterRoleTemplateBinding(bindings, 'support', {
    role,
    principal: Principal.oktaGroup('Support'),
    cluster: rancher.Cluster.fromId('c-m-7k2qx9fd'),
  });
  return [roles, bindings];
}

/** Pulumi applies the objects of one group side by side, so each chart is a group that waits for the one before. */
export function deploy(charts: Chart[]): yaml.v2.ConfigGroup[] {
  // toJson validates the whole app, so an error stops the program before Pulumi hears of any object.
  const rendered = charts.map((chart) => ({ name: chart.node.id, objs: chart.toJson() }));
  const groups: yaml.v2.ConfigGroup[] = [];
  for (const { name, objs } of rendered)
    groups.push(new yaml.v2.ConfigGroup(name, { objs }, { dependsOn: groups.slice(-1) }));
  return groups;
}
