import fc from 'fast-check';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { clusterRoleBinding } from '../support/manifests';
import { NAMESPACES, randomEstate } from '../support/random-rbac';
import { eventually, useApiServer } from './server';

const [ESTATES, REVIEWS_EACH] = [60, 200];
const server = useApiServer();

function randomReview(tag) {
  const resourceAttributes = fc.record(
    {
      verb: fc.constantFrom('get', 'get', 'list', 'list', 'create', 'delete', 'patch', '*'),
      group: fc.constantFrom('', '', '', 'apps', 'apps', 'batch', '*'),
      resource: fc.constantFrom('pods', 'secrets', 'deployments', 'nodes', 'selfsubjectreviews', '*'),
      subresource: fc.constantFrom('', '', '', '', '', '', 'log', 'scale', '*'),
      name: fc.constantFrom('', 'a', 'b', 'c', '*'),
      namespace: fc.constantFrom('', ...NAMESPACES, ...NAMESPACES, 'green'),
    },
    { noNullPrototype: true },
  );
  const nonResourceAttributes = fc.record(
    {
      verb: fc.constantFrom('get', 'post'),
      path: fc.constantFrom('/metrics', '/metrics/x', '/mx', '/logs', '/logs/x', '/healthz', '/apis/x'),
    },
    { noNullPrototype: true },
  );
  return fc
    .tuple(
      fc.constantFrom(
        `ann${tag}`,
        `bob${tag}`,
        ...NAMESPACES.map((namespace) => `system:serviceaccount:${namespace}:ci${tag}`),
      ),
      fc.subarray([`devs${tag}`, `ann${tag}`, 'system:authenticated']),
      fc.oneof(
        { weight: 6, arbitrary: resourceAttributes.map((each) => ({ resourceAttributes: each })) },
        { weight: 1, arbitrary: nonResourceAttributes.map((each) => ({ nonResourceAttributes: each })) },
      ),
    )
    .map(([user, groups, attributes]) => ({
      apiVersion: 'authorization.k8s.io/v1',
      kind: 'SubjectAccessReview',
      spec: { user, groups, ...attributes },
    }));
}

const isAllowed = async (review) =>
  (await server.send('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', review)).body.status.allowed;

test('seeded SubjectAccessReviews get the same answer from the server and from can-i', async () => {
  const tags = Array.from({ length: ESTATES }, (_, index) => `-${index}`);
  const manifests = tags.flatMap((tag, seed) => fc.sample(randomEstate(tag, 10), { seed, numRuns: 1 })[0]);
  const reviews = tags.flatMap((tag, seed) => fc.sample(randomReview(tag), { seed, numRuns: REVIEWS_EACH }));
  for (const manifest of manifests) await server.create(manifest);
  // The authorizer reads a cache, which is current once it has seen the last object.
  await server.create(
    clusterRoleBinding('last', {
      subjects: [{ kind: 'User', name: 'last' }],
      roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
    }),
  );
  await eventually('the authorizer', () =>
    isAllowed({ spec: { user: 'last', nonResourceAttributes: { verb: 'get', path: '/x' } } }),
  );

  const expected = await Promise.all(reviews.map(isAllowed));
  const folder = folderWith({ 'rbac-objects.yaml': manifests, 'reviews.json': JSON.stringify(reviews) });
  const run = cli(folder, 'can-i', '--reviews', 'reviews.json', '-f', 'rbac-objects.yaml', '--format', 'json');
  const answers = run.json();
  const allowed = expected.filter(Boolean).length;
  process.stdout.write(`${reviews.length} reviews, ${allowed} allowed\n`);

  expect([run.code, answers.length]).toEqual([0, ESTATES * REVIEWS_EACH]);
  expect(answers.filter(({ status }, index) => status.allowed !== expected[index])).toEqual([]);
  expect(allowed / reviews.length).toBeGreaterThan(0.1);
});
