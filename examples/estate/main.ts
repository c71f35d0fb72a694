// Forty teams on twelve clusters and three subscriptions. A new team or cluster is one line in rbac.yaml.
import { App, Chart } from 'cdk8s';
import { Rbac, azure, bundles, rancher } from 'cdk8s-rbac';

const { StandardRoles } = bundles;

const app = new App();
Rbac.of(app).loadConfig('rbac.yaml');
const inventory = bundles.Inventory.of(app);

// The roles get a chart of their own, so that they do not come and go with a team.
const roles = new Chart(app, 'roles');
const [viewer, developer, operator] = [
  StandardRoles.viewer(roles),
  StandardRoles.developer(roles),
  StandardRoles.operator(roles),
];
const [auditor, deployer] = [StandardRoles.auditor(roles), StandardRoles.ciDeployer(roles)];

const clusterOwner = new rancher.GlobalRole(roles, 'platform-engineer', {
  inheritedClusterRoles: [rancher.BuiltInTemplate.CLUSTER_OWNER],
});
Rbac.of(clusterOwner).acknowledge('risk-full-control', 'The platform team runs the clusters.');

// What a team may do falls from one environment to the next.
const ENVIRONMENTS = [
  { env: 'dev', role: operator, azureRole: azure.BuiltInRole.CONTRIBUTOR },
  { env: 'staging', role: developer, azureRole: azure.BuiltInRole.READER },
  { env: 'prod', role: viewer, azureRole: azure.BuiltInRole.READER },
];

const teams = new Chart(app, 'teams', { namespace: 'access' });
for (const zone of ['general', 'regulated']) {
  for (const name of inventory.groupNames({ kind: 'team', zone })) {
    const team = new bundles.Team(teams, name, {
      members: [inventory.group(name)],
      environments: ENVIRONMENTS.map(({ env, role, azureRole }) => ({
        clusters: inventory.clusters({ env, zone }),
        projectRoles: [role],
        azureRoles: [azureRole],
        azureScopes: [inventory.subscription(env).resourceGroupNamed(`rg-${name}`)],
      })),
    });

    const production = inventory.clusters({ env: 'prod', zone }).map((cluster) => team.projectIn(cluster));
    new bundles.Grants(team, 'releases', {
      principals: [inventory.group('pipelines')],
      projectRoles: [deployer],
      projects: production,
    });
    new bundles.Grants(team, 'incidents', {
      principals: [inventory.group('on-call')],
      projectRoles: [operator],
      projects: production,
      reason: 'Mends production outside working hours.',
    });
  }
}

const staff = new Chart(app, 'staff', { namespace: 'access' });
new bundles.Grants(staff, 'platform', { principals: [inventory.group('platform')], globalRoles: [clusterOwner] });
new bundles.Grants(staff, 'audit', {
  principals: [inventory.group('auditors')],
  clusterRoles: [auditor],
  clusters: inventory.clusters(),
  azureRoles: [azure.BuiltInRole.READER],
  azureScopes: inventory.subscriptions(),
  reason: 'The yearly audit.',
});

app.synth();
