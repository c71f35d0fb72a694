import { Testing } from 'cdk8s';
import { bundles, rancher } from '../../src';
import { rulesAllow } from '../../src/model/rules/rule';
import { STANDARD_VERBS } from '../../src/platforms/kubernetes/lint-verbs';
import { servedResources } from '../../src/platforms/kubernetes/resources';
import { outputOf } from '../support/examples';
import { eventually, useApiServer } from './server';

const server = useApiServer();

/** With no groups, so that the stock bindings of all service accounts stay out of it. */
async function isAllowed(account, namespace, { verb, apiGroup, resource: path }) {
  const [resource, subresource] = path.split('/');
  const resourceAttributes = { verb, group: apiGroup, resource, subresource, namespace };
  const spec = { user: `system:serviceaccount:${account}`, resourceAttributes };
  return (await server.send('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', { spec })).body.status
    .allowed;
}

const requestsFor = (resources) =>
  resources.flatMap(({ apiGroup, resource }) =>
    [...STANDARD_VERBS, 'escalate'].map((verb) => ({ verb, apiGroup, resource })),
  );

async function allowedOf(requests, account, namespace) {
  const answers = await Promise.all(requests.map((request) => isAllowed(account, namespace, request)));
  return requests.filter((_, index) => answers[index]);
}

test("the second program's service account may do exactly what its template allows, in its namespace only", async () => {
  const downstream = outputOf('second-program').filter(
    ({ metadata }) => metadata.annotations?.['cdk8s-rbac/destination'],
  );
  expect(downstream.map(({ kind }) => kind)).toEqual(['Namespace', 'ServiceAccount', 'Role', 'RoleBinding']);
  for (const manifest of downstream) await server.create(manifest);

  const { rules } = bundles.StandardRoles.ciDeployer(Testing.chart()).effectiveRules;
  const requests = requestsFor(servedResources());
  const expected = requests.filter((request) => rulesAllow(rules, request));
  await eventually('the authorizer', () => isAllowed('payments-api:ci', 'payments-api', expected[0]));
  process.stdout.write(`${requests.length} requests in each place, ${expected.length} allowed\n`);

  expect(await allowedOf(requests, 'payments-api:ci', 'payments-api')).toEqual(expected);
  for (const elsewhere of ['default', '']) expect(await allowedOf(requests, 'payments-api:ci', elsewhere)).toEqual([]);
  expect(await allowedOf(expected, 'default:ci', 'payments-api')).toEqual([]);
});

test('the namespaced part of a built-in template is admitted, and allows what the template does there', async () => {
  const chart = Testing.chart();
  const shop = new rancher.Project(chart, 'shop', { cluster: rancher.Cluster.LOCAL }).addNamespace('shop');
  const template = rancher.BuiltInTemplate.PROJECT_MEMBER;
  const account = shop.addServiceAccount('ci', { automountToken: false });
  const binding = shop.grant(template, account.principal, { namespacedOnly: true });
  for (const { apiObject } of [shop, account, binding.role, binding]) await server.create(apiObject.toJson());

  const { policyRules } = template.rules();
  const requests = requestsFor(servedResources().filter(({ namespaced }) => namespaced));
  const expected = requests.filter((request) => rulesAllow(policyRules, request));
  await eventually('the authorizer', () => isAllowed('shop:ci', 'shop', expected[0]));
  expect(await allowedOf(requests, 'shop:ci', 'shop')).toEqual(expected);
});
