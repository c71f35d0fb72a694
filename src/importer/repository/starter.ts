import { EXAMPLE_ORGANISATION } from '../../gitops/codeowners';
import { CONFIG_FILE } from '../../input/read-config';
import { targetRelease } from '../../platforms/rancher/catalog';
import { DROP_EXPIRED, OWNERS_SECTION, SCHEMA_COMMENT } from './config-files';
import type { Files } from './files';
import { indexFile, TEST_FILE } from './source-files';

const CONFIG = `${SCHEMA_COMMENT}
rancherVersion: '${targetRelease({})}'
strict: true
${DROP_EXPIRED}
# These IDs are examples. Replace them before the first sync: kubectl get clusters.management.cattle.io
clusters:
  prod: { id: c-m-example1, labels: { env: prod } }

groups:
  platform: { id: 'okta_group://Platform' }
  on-call: { id: 'okta_group://On-call' }
  payments: { id: 'okta_group://Payments' }

${OWNERS_SECTION}  payments: { reviewers: ['${EXAMPLE_ORGANISATION}payments-leads'], places: [{ project: payments }] }

guardrails:
  forbid:
    production-secrets:
      rules: [{ verbs: [get, list, watch], apiGroups: [''], resources: [secrets] }]
      places: [{ clusterLabels: { env: prod } }]
      exempt: { groups: [platform] }
      exemptions:
        - { users: ['system:serviceaccount:*:ci'] }
        # Break-glass access: a grant to on-call that ends within four hours.
        - { groups: [on-call], expiresWithin: 4h }
`;

const APP = `import { App } from 'cdk8s';
import { Rbac, bundles } from 'cdk8s-rbac';

export const app = new App();
Rbac.of(app).loadConfig('rbac.yaml');
export const inventory = bundles.Inventory.of(app);
`;

const ROLES = `import { Chart } from 'cdk8s';
import { Resource, Rules, Verb, rancher } from 'cdk8s-rbac';
import { app } from './app';

const chart = new Chart(app, 'roles');

export const appViewerRole = new rancher.RoleTemplate(chart, 'app-viewer', {
  context: rancher.Context.PROJECT,
  displayName: 'App Viewer',
  inherits: [rancher.BuiltInTemplate.WORKLOADS_VIEW],
  rules: [Rules.read(Resource.SERVICES), Rules.allow([Verb.GET], Resource.PODS.subresource('log'))],
});
`;

const PROJECT = `import { Chart } from 'cdk8s';
import { rancher } from 'cdk8s-rbac';
import { app, inventory } from '../app';
import { appViewerRole } from '../roles';

const chart = new Chart(app, 'payments');

const project = new rancher.Project(chart, 'payments', { cluster: inventory.cluster('prod'), displayName: 'Payments' });
project.grant(appViewerRole, inventory.group('payments'));
`;

const TEST = `import { Rbac, Resource, Verb } from 'cdk8s-rbac';
import '../src';
import { app, inventory } from '../src/app';

const rbac = Rbac.of(app);
const payments = { principal: inventory.group('payments'), cluster: 'prod' };

test('no check and no guardrail fails', () => {
  expect(rbac.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('the payments team sees its pods', () => {
  rbac.assertCan({ ...payments, verb: Verb.LIST, resource: Resource.PODS, project: 'payments' });
});

test('the payments team reads no secret in production', () => {
  rbac.assertCannot({ ...payments, verb: Verb.GET, resource: Resource.SECRETS });
});
`;

/** The config, app and test of a repository that starts from nothing. */
export const STARTER_FILES: Files = new Map([
  [CONFIG_FILE, CONFIG],
  ['src/app.ts', APP],
  ['src/index.ts', indexFile(['./projects/payments', './roles'])],
  ['src/roles.ts', ROLES],
  ['src/projects/payments.ts', PROJECT],
  [`${TEST_FILE}.ts`, TEST],
]);
