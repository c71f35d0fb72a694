import { App, Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { Rbac, Resource, Rules, Verb, bundles, rancher } from 'cdk8s-rbac';

/** What every environment has. Each is a Rancher of its own, which Crossplane reaches by its provider config. */
class Environment extends Chart {
  constructor(scope: Construct, env: string) {
    super(scope, env, { namespace: `access-${env}` });
    rancher.Crossplane.enable(this, { providerConfigRef: { name: `rancher-${env}` } });
    const inventory = bundles.Inventory.of(this);
    new bundles.Grants(this, 'audit', {
      principals: [inventory.group('audit')],
      clusterRoles: [bundles.StandardRoles.auditor(this)],
      clusters: inventory.clusters({ env }),
    });
  }
}

const app = new App();
const rbac = Rbac.of(app);
rbac.loadConfig('rbac.yaml');
const stage = new Environment(app, 'stage');
new Environment(app, 'prod');

// The guardrail forbids this in production. A role of staging does not reach that far.
const inventory = bundles.Inventory.of(app);
const testers = inventory.group('testers');
const restarter = new rancher.RoleTemplate(stage, 'pod-restarter', {
  context: rancher.Context.CLUSTER,
  rules: [Rules.allow([Verb.LIST, Verb.DELETE], Resource.PODS)],
});
inventory.cluster('stage-eu').grant(stage, restarter, testers);

const deletePods = { principal: testers, verb: Verb.DELETE, resource: Resource.PODS };
rbac.assertCan({ ...deletePods, cluster: 'stage-eu' });
rbac.assertCannot({ ...deletePods, rancher: 'prod' });

app.synth();
