import fc from 'fast-check';
import { findingsOf } from '../support/analysis';
import { clusterRole, clusterRoleBinding, role, roleBinding, template } from '../support/manifests';
import { upstreamCrds } from '../support/upstream';
import { useApiServer } from './server';

const server = useApiServer();
beforeAll(() => server.install(upstreamCrds('rancher')));

/** Mostly the usual value, so that an object seldom has two faults of which one could hide the other. */
const mostly = (usual, ...odd) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...odd) });
const TEXTS = [
  '',
  'A',
  'a.b',
  'a..b',
  'a:b',
  'a_b',
  'a b',
  'a/b',
  'A/b',
  'a/b/c',
  '/a',
  'a%',
  '.',
  '..',
  '-a',
  'a-',
  'é',
  ...[63, 64, 253, 254].map((n) => 'a'.repeat(n)),
];
const text = mostly('a', ...TEXTS);
const few = (item) => fc.array(item, { minLength: 1, maxLength: 2 });
const GROUP = 'rbac.authorization.k8s.io';
const owner = { apiVersion: 'v1', kind: 'Node', name: 'n', uid: '1', controller: true };

const metadata = fc.record({
  name: text,
  labels: fc.dictionary(text, mostly('a', ...TEXTS, 1), { maxKeys: 1, noNullPrototype: true }),
  annotations: fc.dictionary(text, text, { maxKeys: 1, noNullPrototype: true }),
  finalizers: mostly(undefined, ['a'], ['a.io/b'], ['a b'], ['orphan'], ['orphan', 'foregroundDeletion']),
  ownerReferences: mostly(
    undefined,
    [owner],
    [owner, { ...owner, uid: '2' }],
    [{ ...owner, uid: '' }],
    [{ name: 'n' }],
  ),
});
const rules = few(
  fc.record({
    verbs: mostly(['get'], [], [''], undefined, 'get'),
    apiGroups: mostly([''], [], null, ['*']),
    resources: mostly(['pods'], [], undefined, ['']),
    resourceNames: mostly(undefined, [], ['a']),
    nonResourceURLs: mostly(undefined, [], ['/a']),
  }),
);
const expression = fc.record({
  key: text,
  operator: mostly('In', 'Exists', 'NotIn', 'in'),
  values: mostly(['a'], [], undefined, ['a b']),
});
const aggregationRule = fc.record({
  clusterRoleSelectors: fc.array(fc.record({ matchExpressions: few(expression) }), { maxLength: 2 }),
});
const binding = fc.record({
  roleRef: fc.record({
    apiGroup: mostly(GROUP, '', undefined, 'a'),
    kind: mostly('ClusterRole', 'Role', 'role', ''),
    name: text,
  }),
  subjects: few(
    fc.record({
      kind: fc.constantFrom('User', 'Group', 'ServiceAccount', 'ServiceAccount', 'user'),
      name: text,
      apiGroup: mostly(undefined, '', GROUP, 'a'),
      namespace: mostly('a', undefined, '', 'A'),
    }),
  ),
});

test.each<any>([
  ['metadata', [clusterRole, template], fc.record({ metadata })],
  ['rules', [role, clusterRole], fc.record({ rules })],
  ['aggregation', [clusterRole], fc.record({ aggregationRule })],
  ['bindings', [roleBinding, clusterRoleBinding], binding],
])('we refuse exactly the %s that the server refuses', async (_, makers, fields) => {
  const disagreements = [];
  const verdicts = new Set();
  for (const each of fc.sample(fields, { seed: 20, numRuns: 200 })) {
    for (const make of makers) {
      const manifest = JSON.parse(JSON.stringify(make('a', each)));
      const ours = findingsOf([manifest]).find(({ effect }) => effect === 'refused')?.message;
      const theirs = await server.refusalOf(manifest);
      verdicts.add(!theirs);
      if (!ours !== !theirs) disagreements.push(JSON.stringify({ ours, theirs, manifest }));
    }
  }
  expect(disagreements).toEqual([]);
  expect(verdicts.size).toBe(2);
});
