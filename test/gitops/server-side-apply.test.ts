import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';
import { toYaml } from '../support/files';
import { clusterRole, exported, globalBinding, globalRole, project, role, rule, template } from '../support/manifests';
import { commitAll, namespace, publishedRepository, refusal, withAnnotations } from '../support/published';

const rules = [rule('get', 'pods')];
const forFlux = (objects) => publishedRepository(objects, '--for', 'flux');
const objectsOf = (repo) => manifestsIn(join(repo.root, 'gitops')).filter(({ metadata }) => metadata);
const review = (repo) => cli(repo.root, 'diff', '--base', 'main', 'gitops', '--format', 'json').json();

test.each([
  [template, { rules }, { rules: [] }],
  [template, { roleTemplateNames: ['workloads-view'] }, { roleTemplateNames: [] }],
  [template, { projectCreatorDefault: true }, { projectCreatorDefault: false }],
  [
    globalRole,
    { inheritedClusterRoles: ['nodes-view'], newUserDefault: true },
    { inheritedClusterRoles: [], newUserDefault: false },
  ],
  [globalRole, { namespacedRules: { a: rules } }, { namespacedRules: { a: [] } }],
  [globalRole, { inheritedNamespacedRules: { a: rules } }, { inheritedNamespacedRules: { a: [] } }],
  [role, { rules }, { rules: [] }],
  [clusterRole, { rules }, { rules: [] }],
])('for Flux, a field that is taken away is written as empty: %#', (make, fields, emptied) => {
  const repo = forFlux([make('r', fields)]);
  commitAll(repo.root);
  expect(repo.publish([make('r')], '--strict').code).toBe(0);
  expect(objectsOf(repo)).toMatchObject([emptied]);
  expect(repo.publish(undefined, '--check').code).toBe(0);
  expect(cli(repo.root, 'check', 'gitops', '--strict').code).toBe(0);
  expect(review(repo).findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('the empty fields are no drift when Rancher has dropped them', () => {
  const repo = forFlux([template('t'), globalRole('g')]);
  repo.edit('live.yaml', () => toYaml([template('t'), globalRole('g')].map(exported)));
  expect(cli(repo.root, 'drift', 'gitops', '--live', 'live.yaml').code).toBe(0);
});

test('nothing is added to an aggregated role, to an adjusted built-in, or for a tool that applies client-side', () => {
  const aggregated = clusterRole('r', { aggregationRule: { clusterRoleSelectors: [{ matchLabels: { a: 'b' } }] } });
  const builtIn = globalRole('user', { builtin: true, newUserDefault: false });
  expect(objectsOf(forFlux([aggregated, builtIn]))).toEqual([aggregated, builtIn]);
  for (const tool of ['fleet', 'argocd', 'none'])
    expect(objectsOf(publishedRepository([template('t')], '--for', tool))[0]).not.toHaveProperty('rules');
  const serverSide = withAnnotations(template('t'), { 'argocd.argoproj.io/sync-options': 'ServerSideApply=true' });
  expect(objectsOf(publishedRepository([serverSide], '--for', 'argocd'))).toMatchObject([{ rules: [] }]);
});

test.each(
  [
    [template('t', { external: true, externalRules: rules }), template('t')],
    [globalRole('g', { inheritedFleetWorkspacePermissions: { workspaceVerbs: ['get'] } }), globalRole('g')],
    [
      clusterRole('r', { metadata: { labels: { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' } }, rules }),
      clusterRole('r', { rules }),
    ],
    [withAnnotations(namespace('pay'), { 'field.cattle.io/projectId': 'c-1:p-1' }), namespace('pay')],
  ].map((pair) =>
    pair.map((each) => (each.kind === 'Namespace' ? withAnnotations(each, { 'cdk8s-rbac/destination': 'c-1' }) : each)),
  ),
)('taking away what has no empty form needs consent for Flux alone: %#', (before, after) => {
  const repo = forFlux([before]);
  expect(repo.publish([after])).toMatchObject(refusal('field-survives-apply'));
  expect(repo.publish([after], '--allow-removal').code).toBe(0);
  expect(publishedRepository([before], '--for', 'fleet').publish([after]).code).toBe(0);
});

test('a field that a revert leaves out is not shown as a loss', () => {
  const binding = globalBinding('b', { globalRoleName: 'g' });
  const repo = forFlux([globalRole('g', { namespacedRules: { a: rules } }), binding]);
  commitAll(repo.root);
  rmSync(join(repo.root, 'gitops'), { recursive: true });
  repo.publish([globalRole('g'), binding], '--for', 'flux');
  expect(review(repo)).toMatchObject({
    lost: [],
    findings: expect.arrayContaining([expect.objectContaining({ check: 'field-survives-apply' })]),
  });
});

test("removing a project's quota is refused for Flux, and passes in the steps that the message gives", () => {
  const plain = project('p-1');
  const quota = { resourceQuota: { limit: { pods: '40' } }, namespaceDefaultResourceQuota: { limit: { pods: '10' } } };
  const limited = { ...plain, spec: { ...plain.spec, ...quota } };
  const repo = forFlux([limited]);
  expect(repo.publish([plain], '--allow-removal')).toMatchObject(
    refusal('IfNotPresent.*kubectl patch.*quota-removal-stalls'),
  );
  const emptied = { resourceQuota: { limit: {} }, namespaceDefaultResourceQuota: { limit: {} } };
  expect(repo.publish([{ ...plain, spec: { ...plain.spec, ...emptied } }])).toMatchObject(
    refusal('quota-removal-stalls'),
  );
  const skipped = withAnnotations(plain, { 'kustomize.toolkit.fluxcd.io/ssa': 'IfNotPresent' });
  expect([skipped, plain].map((each) => repo.publish([each], '--strict').code)).toEqual([0, 0]);
  expect(publishedRepository([limited], '--for', 'argocd').publish([plain]).code).toBe(0);
});
