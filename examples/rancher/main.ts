// Roles for one product team on two clusters, and for the people who run the platform.
import { App, Chart } from 'cdk8s';
import { Principal, Rbac, Resource, Rules, Verb, rancher } from 'cdk8s-rbac';

const app = new App();
Rbac.of(app).loadConfig(`${__dirname}/rbac.yaml`);

const roles = new Chart(app, 'roles');

const viewer = new rancher.RoleTemplate(roles, 'app-viewer', {
  displayName: 'App viewer',
  context: rancher.Context.PROJECT,
  inherits: [rancher.BuiltInTemplate.WORKLOADS_VIEW, rancher.BuiltInTemplate.SERVICES_VIEW],
});
viewer.allowRead(Resource.CONFIG_MAPS, Resource.EVENTS, Resource.custom('cert-manager.io', 'certificates'));

const developer = new rancher.RoleTemplate(roles, 'app-developer', {
  displayName: 'App developer',
  context: rancher.Context.PROJECT,
  inherits: [viewer],
});
developer.allowReadWrite(Resource.DEPLOYMENTS, Resource.CONFIG_MAPS, Resource.JOBS);
developer.allow([Verb.GET], Resource.SECRETS.named('app-config'));

// Flattened: it carries the viewer's rules itself, and names only the built-in parents.
const onCall = new rancher.RoleTemplate(roles, 'app-on-call', {
  displayName: 'App on-call',
  context: rancher.Context.PROJECT,
  inherits: [viewer],
  flatten: true,
});
onCall.allow([Verb.PATCH], Resource.DEPLOYMENTS.subresource('scale'));

const capacityViewer = new rancher.RoleTemplate(roles, 'capacity-viewer', {
  displayName: 'Capacity viewer',
  context: rancher.Context.CLUSTER,
  rules: [Rules.read(Resource.NODES, Resource.STORAGE_CLASSES), Rules.allow([Verb.GET], Resource.url('/metrics'))],
});

const platformViewer = new rancher.GlobalRole(roles, 'platform-viewer', {
  displayName: 'Platform viewer',
  inheritedClusterRoles: [capacityViewer],
  namespacedRules: { 'fleet-default': [Rules.read(Resource.custom('fleet.cattle.io', 'gitrepos'))] },
});

const teams = new Chart(app, 'teams');
const payments = Principal.entraGroup('3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14');
const sre = Principal.entraGroup('9b2e7c40-15d3-4a6f-8e09-71c4d2a5b3f8');
const staging = rancher.Cluster.fromId('c-m-4hv8nb2t');
const production = rancher.Cluster.fromId('c-m-7k2qx9fd');

const inStaging = new rancher.Project(teams, 'payments', {
  cluster: staging,
  displayName: 'Payments',
  resourceQuota: { limitsCpu: '16', limitsMemory: '32Gi' },
  namespaceDefaultResourceQuota: { limitsCpu: '4', limitsMemory: '8Gi' },
});
// This one was made in the UI long ago, so it has to state its backing namespace.
const inProduction = rancher.Project.fromId(production, 'p-x5t2w', 'p-x5t2w');

new rancher.ProjectRoleTemplateBinding(teams, 'develop', { role: developer, principal: payments, project: inStaging });
new rancher.ProjectRoleTemplateBinding(teams, 'on-call', { role: onCall, principal: payments, project: inProduction });
new rancher.ClusterRoleTemplateBinding(teams, 'capacity', {
  role: capacityViewer,
  principal: payments,
  cluster: staging,
});
new rancher.GlobalRoleBinding(teams, 'sre', { role: platformViewer, principal: sre });

app.synth();
