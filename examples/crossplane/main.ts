// Roles and bindings for a team that reaches Rancher only through Crossplane.
import { App, Chart } from 'cdk8s';
import { Principal, Resource, Rules, Verb, rancher } from 'cdk8s-rbac';

const app = new App();
const chart = new Chart(app, 'access', { namespace: 'platform' });
rancher.Crossplane.enable(chart, { providerConfigRef: { name: 'rancher-prod' } });

const viewer = new rancher.RoleTemplate(chart, 'app-viewer', {
  displayName: 'App viewer',
  context: rancher.Context.PROJECT,
  inherits: [rancher.BuiltInTemplate.WORKLOADS_VIEW],
});
viewer.allowRead(Resource.CONFIG_MAPS, Resource.custom('cert-manager.io', 'certificates'));

// The viewer has no ID until Rancher picks one, so its rules are copied in. Its built-in parent stays an ID.
const developer = new rancher.RoleTemplate(chart, 'app-developer', {
  displayName: 'App developer',
  context: rancher.Context.PROJECT,
  inherits: [viewer],
});
developer.allowReadWrite(Resource.DEPLOYMENTS, Resource.JOBS);

// This one was made in the UI. Adopted, it has an ID that a global role can list.
const capacityViewer = new rancher.RoleTemplate(chart, 'capacity-viewer', {
  displayName: 'Capacity viewer',
  context: rancher.Context.CLUSTER,
  rules: [Rules.read(Resource.NODES), Rules.allow([Verb.GET], Resource.url('/metrics'))],
  crossplane: { externalName: 'rt-8x2kq' },
});

const platformViewer = new rancher.GlobalRole(chart, 'platform-viewer', {
  displayName: 'Platform viewer',
  inheritedClusterRoles: [capacityViewer],
});

const payments = Principal.entraGroup('3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14');
const sre = Principal.entraGroup('9b2e7c40-15d3-4a6f-8e09-71c4d2a5b3f8');
const cluster = rancher.Cluster.fromId('c-m-7k2qx9fd');
const project = rancher.Project.fromId(cluster, 'p-x5t2w', 'c-m-7k2qx9fd-p-x5t2w');

new rancher.ProjectRoleTemplateBinding(chart, 'develop', { role: developer, principal: payments, project });
new rancher.ClusterRoleTemplateBinding(chart, 'capacity', { role: capacityViewer, principal: payments, cluster });
new rancher.GlobalRoleBinding(chart, 'sre', { role: platformViewer, principal: sre });

app.synth();
