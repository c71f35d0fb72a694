// Forty teams on twelve clusters and three subscriptions. A new team or cluster needs only an edit of rbac.yaml.
// access/ is the record that each team's leads approve, and CODEOWNERS makes the Git host ask them.
import { join } from 'node:path';
import { App, Chart } from 'cdk8s';
import { Rbac, Resource, Rules, azure, bundles, rancher } from 'cdk8s-rbac';

const { StandardRoles } = bundles;

export const app = new App();
Rbac.of(app).loadConfig(join(__dirname, 'rbac.yaml'));
const inventory = bundles.Inventory.of(app);

// The roles get a chart of their own, so that they do not come and go with a team.
const roles = new Chart(app, 'roles');
// Flux cannot create a template together with its parent.
StandardRoles.flatten(roles);
const [viewer, developer, operator] = [
  StandardRoles.viewer(roles),
  StandardRoles.developer(roles),
  StandardRoles.operator(roles),
];
const [auditor, deployer] = [StandardRoles.auditor(roles), StandardRoles.ciDeployer(roles)];

const investigator = new rancher.RoleTemplate(roles, 'investigator', {
  context: rancher.Context.PROJECT,
  description: "Looks at another team's workloads and reads their logs.",
  inherits: [rancher.BuiltInTemplate.WORKLOADS_VIEW, rancher.BuiltInTemplate.SERVICES_VIEW],
  rules: [Rules.read(Resource.EVENTS)],
});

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
      namespaces: [name, `${name}-jobs`],
      environments: ENVIRONMENTS.map(({ env, role, azureRole }) => ({
        clusters: inventory.clusters({ env, zone }),
        projectRoles: [role],
        azureRoles: [azureRole],
        azureScopes: [inventory.subscription(env).resourceGroupNamed(`rg-${name}`)],
      })),
    });

    // The team's own CI account deploys everywhere but in production. These objects go in a chart for each cluster.
    for (const cluster of ['dev', 'staging'].flatMap((env) => inventory.clusters({ env, zone }))) {
      const { namespaces } = team.projectIn(cluster);
      const ci = namespaces[0].addServiceAccount('ci');
      for (const namespace of namespaces) namespace.grant(deployer, ci.principal);
    }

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
      reason: 'Repairs production outside working hours.',
    });

    // Two other teams have access in the places of this one. Its leads approve that in access/orders.md.
    if (name !== 'orders') continue;
    team.projectIn(inventory.cluster('staging-eu')).grant(investigator, inventory.group('support'), {
      reason: 'Helps with the move to the new warehouse.',
      expires: '2035-03-31',
    });
    new azure.RoleAssignment(team, 'exports', {
      role: azure.BuiltInRole.STORAGE_BLOB_DATA_READER,
      principal: inventory.group('analytics'),
      target: inventory.subscription('prod').resourceGroupNamed('rg-orders'),
      condition: azure.Condition.containers('exports'),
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

// The tests import the app, and only ask it questions.
if (require.main === module) app.synth();
