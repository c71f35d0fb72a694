import { assignment, groupObject, guid, roleId, SUB } from '../support/azure';
import { adopting, managedGlobalBinding, managedTemplate } from '../support/crossplane';
import { binds, fails, gate, group } from '../support/gate';
import { clusterRole, exported, projectBinding, roleBinding, rule } from '../support/manifests';

const [A, B, K, CONFIG] = ['deploy/a.yaml', 'deploy/b.yaml', 'deploy/kustomization.yaml', 'rbac.yaml'];
const bindsIn = (namespace, name = 'a') =>
  roleBinding(name, {
    metadata: { namespace },
    roleRef: { kind: 'ClusterRole', name: 'edit' },
    subjects: [group('devs')],
  });
const reads = (resources, metadata = {}) => clusterRole('reader', { metadata, rules: [rule('get', resources)] });
const object = (apiVersion, kind, fields = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'x', ...metadata },
  ...fields,
});
const web = (replicas = 1, name = 'web') => object('apps/v1', 'Deployment', { spec: { replicas } }, { name });
const release = (spec) => object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', { spec });
const configMap = (data) => object('v1', 'ConfigMap', { data });
const namespace = (metadata = {}) => object('v1', 'Namespace', {}, metadata);
const marked = (key, value) => ({ annotations: { [key]: value } });
const IN_PROJECT = marked('field.cattle.io/projectId', 'c-1:p-1');

/** A folder with a kustomization that lists its one file. */
const overlay = (name, fields, ...objects) => ({
  [`deploy/${name}/kustomization.yaml`]: `resources: [a.yaml]\n${fields}`,
  [`deploy/${name}/a.yaml`]: [web(1, name), ...objects],
});

const ELSEWHERE = /is no longer applied in the same way/;
const NOT_COVERED = /gains[^]*not applied in the same way, gave this before/;
const provider = (name) =>
  managedGlobalBinding('a', {}, { providerConfigRef: { kind: 'ClusterProviderConfig', name } });

test.each<any>([
  [
    'moves to another overlay',
    { ...overlay('dev', '', binds('a', 'edit')), ...overlay('prod', '') },
    { ...overlay('dev', ''), ...overlay('prod', '', binds('a', 'edit')) },
    ELSEWHERE,
  ],
  [
    'is copied to another overlay',
    { ...overlay('dev', '', binds('a', 'edit')), ...overlay('prod', '') },
    overlay('prod', '', binds('b', 'edit')),
    NOT_COVERED,
  ],
  [
    'has no namespace and moves to another folder',
    { 'deploy/dev/a.yaml': bindsIn(undefined) },
    { 'deploy/dev': null, 'deploy/prod/a.yaml': bindsIn(undefined) },
    ELSEWHERE,
  ],
  [
    'moves to another Fleet bundle',
    {
      'deploy/dev/fleet.yaml': 'name: dev',
      'deploy/prod/fleet.yaml': 'name: prod',
      'deploy/dev/a.yaml': binds('a', 'edit'),
    },
    { 'deploy/dev/a.yaml': null, 'deploy/prod/a.yaml': binds('a', 'edit') },
    ELSEWHERE,
  ],
  [
    'moves out of an ignored folder',
    { 'deploy/.sourceignore': 'off/', 'deploy/off/a.yaml': binds('a', 'edit') },
    { 'deploy/off': null, [A]: binds('a', 'edit') },
    ELSEWHERE,
  ],
  [
    'moves out of an unlisted file',
    { [K]: 'resources: [a.yaml]', [A]: binds('a', 'reader'), [B]: reads('secrets') },
    { [A]: [binds('a', 'reader'), reads('secrets')], [B]: null },
    /gains/,
  ],
  [
    'loses a mark that made a tool skip it',
    { [A]: binds('a', 'edit', marked('argocd.argoproj.io/hook', 'Skip')) },
    { [A]: binds('a', 'edit') },
    ELSEWHERE,
  ],
  ['names another provider config', { [A]: provider('dev') }, { [A]: provider('prod') }, /gains/],
  [
    'is one of two copies',
    { [A]: [reads('pods'), binds('a', 'reader')], [B]: reads('secrets') },
    { [A]: [reads('secrets'), binds('a', 'reader')] },
    /only one of its copies/,
  ],
  [
    'is replicated',
    { [A]: bindsIn('dev') },
    {
      [A]: {
        ...bindsIn('dev'),
        metadata: { name: 'a', namespace: 'dev', ...marked('replicator.v1.mittwald.de/replicate-to', '.*') },
      },
    },
    /makes a controller grant more/,
  ],
  [
    'may adopt a bound role',
    {
      [A]: projectBinding('a', {
        roleTemplateName: 'rt-1',
        metadata: marked('cdk8s-rbac/defined-elsewhere', 'RoleTemplate/rt-1'),
      }),
    },
    { [B]: managedTemplate('t', {}, {}, adopting('rt-1')) },
    /may take over the role 'rt-1'/,
  ],
  [
    'moves from a plain folder into a Fleet bundle',
    { 'deploy/dev/fleet.yaml': 'name: dev', [A]: binds('a', 'edit') },
    { [A]: null, 'deploy/dev/a.yaml': binds('a', 'edit') },
    ELSEWHERE,
  ],
])('the gate fails on an access object that %s', fails);

const EXCLUDED = { [CONFIG]: 'exclude: [deploy/x]' };

test.each<any>([
  [
    'a listed file that is named like a document',
    { [K]: 'resources: []' },
    { [K]: 'resources: [a.md]', 'deploy/a.md': binds('a', 'edit') },
    /gains/,
  ],
  ['a hidden Namespace', {}, { 'deploy/.a.yaml': namespace(IN_PROJECT) }, /not read as a manifest/],
  ['an excluded release', EXCLUDED, { 'deploy/x/a.yaml': release({}) }, /not read as a manifest/],
  [
    "an excluded chart's values",
    { ...EXCLUDED, 'deploy/x/Chart.yaml': 'name: x', 'deploy/x/templates/a.yaml': binds('a', '{{ .Values.role }}') },
    { 'deploy/x/values.yaml': 'role: admin' },
    /part of a Helm chart/,
  ],
  ['Terraform', {}, { 'deploy/a.tf': 'resource "rancher2_global_role_binding" "a" {}' }, /may describe roles/],
  [
    'a link to an export',
    { [CONFIG]: 'existing: [exports]', 'exports/a.yaml': binds('a', 'edit') },
    { [A]: { linkTo: '../exports/a.yaml' } },
    /the link .* under 'existing'/,
  ],
  ['a second link to a folder', {}, { 'deploy/prod': { linkTo: 'base' } }, /a second time/],
  ['a link to nothing', {}, { 'deploy/more': { linkTo: '../vendor' } }, /is missing here/],
  [
    'a submodule',
    { 'deploy/more': { submoduleAt: '1' } },
    { 'deploy/more': { submoduleAt: '2' } },
    /submodule deploy\/more changed/,
  ],
  [
    'a manifest in node_modules',
    {},
    { 'deploy/node_modules/a.yaml': binds('a', 'edit') },
    /deploy\/node_modules, which is not read/,
  ],
  [
    'a grant that is written among exports in the applied folder',
    { [CONFIG]: 'existing: [deploy/x]', 'deploy/x/a.yaml': '' },
    { 'deploy/x/a.yaml': binds('a', 'edit') },
    /lies among the manifests/,
  ],
  [
    'a user who joins a group',
    { [CONFIG]: 'groups: { devs: { id: devs } }\nusers: { ana: { id: u-1 } }' },
    { [CONFIG]: 'groups: { devs: { id: devs } }\nusers: { ana: { id: u-1, groups: [devs] } }' },
    /'ana' is now in group 'devs'/,
  ],
])('the gate fails on %s', fails);

const teamAccess = (team) => object('example.com/v1', 'Onboarding', { spec: { clusterRole: 'admin', team } });
const resourceGroup = (from) =>
  object(
    'resources.azure.com/v1api20200601',
    'ResourceGroup',
    {},
    marked('serviceoperator.azure.com/credential-from', from),
  );
const selecting = object('rbacmanager.reactiveops.io/v1beta1', 'RBACDefinition', { spec: { namespaceSelector: {} } });

test.each<any>([
  ['a copy of a release', { 'deploy/dev/a.yaml': release({}) }, release({}), /HelmRelease.* is new/],
  [
    'values of a release',
    { [B]: release({ valuesFrom: [{ kind: 'ConfigMap', name: 'x' }] }) },
    configMap({ a: 'b' }),
    /HelmRelease.* depends on/,
  ],
  [
    'a label that an operator selects',
    { [B]: selecting },
    namespace({ labels: { team: 'a' } }),
    /RBACDefinition.* depends on/,
  ],
  [
    'a sealed variable',
    { [B]: binds('a', '${ROLE}') },
    object('bitnami.com/v1alpha1', 'SealedSecret', { spec: { encryptedData: { ROLE: 'a' } } }),
    /sets 'ROLE'/,
  ],
  ['another holder of a role', { [A]: teamAccess('a') }, teamAccess('b'), /of a kind that is not analysed/],
  [
    'a wrapped Namespace',
    {},
    object('kubernetes.crossplane.io/v1alpha2', 'Object', { spec: { manifest: namespace(IN_PROJECT) } }),
    /of a kind that is not analysed/,
  ],
  [
    'a policy that clones bindings',
    {},
    object('kyverno.io/v1', 'ClusterPolicy', { spec: { rules: [{ generate: { kind: 'RoleBinding' } }] } }),
    /makes a controller write/,
  ],
  [
    'a job that binds a role',
    {},
    object('batch/v1', 'Job', { spec: { command: ['kubectl', 'create', 'rolebinding', 'a'] } }),
    /has a command/,
  ],
  ['a token', {}, object('v1', 'Secret', { type: 'kubernetes.io/service-account-token' }), /is a token/],
  [
    'a cloud identity',
    {},
    object('v1', 'ServiceAccount', {}, marked('eks.amazonaws.com/role-arn', 'a')),
    /cloud identity/,
  ],
  ["Argo CD's default role", {}, configMap({ 'policy.default': 'role:admin' }), /in Argo CD/],
  [
    "the provider's Namespace",
    {},
    object('k8s.rancher2.m.contrib.crossplane.io/v1alpha1', 'Namespace'),
    /of a kind that is not analysed/,
  ],
  [
    'a resource group in another subscription',
    { [A]: resourceGroup('dev') },
    resourceGroup('prod'),
    /another Azure resource/,
  ],
])('the gate fails on %s', (name, before, added, says) => fails(name, before, { [A]: added }, says));

const vault = (...holders) =>
  object(
    'keyvault.azure.com/v1api20230701',
    'Vault',
    {
      spec: {
        owner: groupObject('rg'),
        properties: {
          accessPolicies: holders.map((each) => ({ objectId: guid(each), permissions: { secrets: ['get'] } })),
        },
      },
    },
    { namespace: 'shop' },
  );
const NO_CHANGE = /No change in access/;

test.each<any>([
  [
    'a move between folders of one kustomization',
    { [K]: 'resources: [a, b]', ...overlay('a', '', binds('a', 'edit')), ...overlay('b', '') },
    { ...overlay('a', ''), ...overlay('b', '', binds('a', 'edit')) },
    NO_CHANGE,
  ],
  [
    'a move between plain folders',
    { [A]: bindsIn('shop') },
    { [A]: null, 'deploy/shop/a.yaml': bindsIn('shop') },
    NO_CHANGE,
  ],
  ['listing a workload', { [K]: 'resources: []', [A]: web() }, { [K]: 'resources: [a.yaml]' }, NO_CHANGE],
  [
    'renaming a kustomization',
    { [K]: 'resources: [a.yaml]', [A]: binds('a', 'edit') },
    { [K]: null, 'deploy/kustomization.yml': 'resources: [a.yaml]' },
    NO_CHANGE,
  ],
  [
    'a workload outside the folder',
    { [K]: 'resources: [../lib/a.yaml]', 'lib/a.yaml': web() },
    { 'lib/a.yaml': web(2) },
    NO_CHANGE,
  ],
  [
    'a code owners file in a listed folder',
    { [K]: 'resources: [a]', ...overlay('a', '') },
    { 'deploy/a/CODEOWNERS': '* @ops' },
    NO_CHANGE,
  ],
  [
    'removing a file that was never applied',
    { [K]: 'resources: []', [A]: binds('a', 'edit') },
    { [A]: null },
    NO_CHANGE,
  ],
  [
    'refreshed exports in the applied folder',
    { [CONFIG]: 'existing: [deploy/x]', 'deploy/x/a.yaml': '' },
    { 'deploy/x/a.yaml': exported(binds('a', 'edit')) },
    NO_CHANGE,
  ],
  [
    "the roles of Kafka's nodes",
    {},
    { [A]: object('kafka.strimzi.io/v1beta2', 'KafkaNodePool', { spec: { roles: ['broker'] } }) },
    NO_CHANGE,
  ],
  [
    'untying a service account',
    { [A]: object('v1', 'ServiceAccount', {}, marked('azure.workload.identity/client-id', guid(1))) },
    { [A]: null },
    NO_CHANGE,
  ],
  [
    'a revocation beside a placeholder',
    { [A]: binds('a', 'edit', {}, [group('${A}'), group('b')]) },
    { [A]: binds('a', 'edit', {}, [group('${A}')]) },
    /loses/,
  ],
  ['a revoked access policy', { [A]: vault(1, 2) }, { [A]: vault(1) }, /loses/],
])('the gate passes %s', (_, before, after, says) => {
  expect(gate(before, after)).toMatchObject({ code: 0, stdout: expect.stringMatching(says) });
});

test('revoking a role that is not in the input passes, and every format says so', () => {
  const run = (format) => gate({ [A]: binds('a', 'by-helm') }, { [A]: null }, '--format', format);
  const sentence = "ClusterRole 'by-helm' is not in the input, so it is not known what is taken from group devs";
  for (const format of ['text', 'markdown']) {
    expect(run(format)).toMatchObject({ code: 0, stdout: expect.stringContaining(sentence) });
    expect(run(format).stdout).toMatch(/no known change in access/i);
  }
  expect(run('json').json()).toMatchObject({ unknown: [], unknownLosses: [sentence] });
});

test('defining a role that was missing is no revocation', () => {
  const result = gate({ [A]: binds('a', 'reader') }, { [B]: reads('pods') }, '--format', 'json');
  expect(result.json()).toMatchObject({ gained: [{ role: 'ClusterRole/reader' }], unknownLosses: [] });
});

test('a removed file that was never applied is named', () => {
  const result = gate({ [K]: 'resources: []', [A]: binds('a', 'edit') }, { [A]: null }, '--format', 'json');
  expect(result.json()).toMatchObject({ lost: [], otherFiles: ['main:deploy/a.yaml'] });
});

const PAUSED = marked('kustomize.toolkit.fluxcd.io/reconcile', 'disabled');
const KEPT = marked('helm.sh/resource-policy', 'keep');
const AKS = `${SUB}/resourceGroups/rg/providers/Microsoft.ContainerService/managedClusters/prod`;
const AKS_ADMIN = assignment('a', {
  owner: { armId: AKS },
  roleDefinitionReference: roleId('b1ff04bb-8a4e-4dc4-8eb5-8693973ce19b'),
});

test.each<any>([
  [
    'a role that is not reconciled narrows',
    { [A]: reads(['pods', 'secrets'], PAUSED), [B]: binds('a', 'reader') },
    { [A]: reads('pods', PAUSED) },
    /not to apply the edit/,
  ],
  [
    'a role that is not pruned goes',
    { [A]: reads('secrets', { ...KEPT, labels: { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' } }) },
    { [A]: null },
    /not to prune/,
  ],
  [
    'a cluster loses its armId',
    { [A]: AKS_ADMIN, [CONFIG]: `clusters: { prod: { id: c-1, armId: ${AKS} } }` },
    { [CONFIG]: 'clusters: { prod: { id: c-1 } }' },
    /loses its armId/,
  ],
])('no loss is shown when %s', (_, before, after, says) => {
  expect(gate(before, after, '--format', 'json').json()).toMatchObject({
    lost: [],
    unknown: [expect.stringMatching(says)],
  });
});

test('a kept role does not hide the loss of its binding', () => {
  const { lost, unknown } = gate(
    { [A]: [reads('secrets', KEPT), binds('a', 'reader')] },
    { [A]: null },
    '--format',
    'json',
  ).json();
  expect([lost.length, unknown]).toEqual([1, []]);
});
