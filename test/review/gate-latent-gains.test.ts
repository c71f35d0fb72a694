import { assignment, policy } from '../support/azure';
import { managedGlobalBinding, policies } from '../support/crossplane';
import { binds, fails, gate, group } from '../support/gate';
import { clusterRole, exported, projectBinding, rule, template } from '../support/manifests';

const [A, B] = ['deploy/a.yaml', 'deploy/b.yaml'];
const object = (apiVersion, kind, fields = {}) => ({ apiVersion, kind, metadata: { name: 'x' }, ...fields });
const job = (script) => object('batch/v1', 'Job', { spec: { command: ['sh', '-c', script] } });
const EXPIRES = { 'cdk8s-rbac/expires': '2099-01-31' };
const expiring = (annotations = {}) => ({ annotations: { ...EXPIRES, ...annotations } });
const NO_REPAIR = { annotations: { 'rbac.authorization.kubernetes.io/autoupdate': 'false' } };
const ops = (locked) => template('ops', { locked, rules: [rule('get', 'secrets')] });
const holder = projectBinding('a', { roleTemplateName: 'ops' });
const aggregating = (...keys) =>
  clusterRole('all', {
    aggregationRule: { clusterRoleSelectors: keys.map((key) => ({ matchLabels: { [key]: 'true' } })) },
  });
const part = clusterRole('part', { metadata: { labels: { known: 'true' } }, rules: [rule('get', 'pods')] });
const narrowView = (metadata = {}) => clusterRole('system:aggregate-to-view', { metadata, rules: [] });
const narrowBinding = (metadata = {}) => binds('system:discovery', 'system:discovery', metadata, [group('ops')]);
const inProvider = (namespace) =>
  managedGlobalBinding('a', {}, { providerConfigRef: { kind: 'ProviderConfig', name: 'default' } }, { namespace });

test.each<any>([
  [
    'an unlocked template with a waiting binding',
    [ops(true), holder],
    [ops(false), holder],
    /may take effect only now/,
  ],
  [
    'a selector of roles that are not in the input',
    [part, aggregating('known'), binds('a', 'all')],
    [part, aggregating('known', 'by-helm'), binds('a', 'all')],
    /matches no ClusterRole/,
  ],
  ['a stock role that is repaired again', narrowView(NO_REPAIR), narrowView(), /gives back what it lacks/],
  ['a stock binding that is repaired again', narrowBinding(NO_REPAIR), narrowBinding(), /gives back what it lacks/],
  [
    'an expiring binding that is no longer pruned',
    binds('a', 'edit', expiring()),
    binds('a', 'edit', expiring({ 'helm.sh/resource-policy': 'keep' })),
    /will outlast its expiry/,
  ],
  [
    'an expiring assignment that is to be detached',
    assignment('a', { metadata: expiring() }),
    assignment('a', { metadata: expiring(policy('detach-on-delete').annotations) }),
    /will outlast its expiry/,
  ],
  [
    'an expiring managed binding that may not be deleted',
    managedGlobalBinding('a', {}, {}, expiring()),
    managedGlobalBinding('a', {}, policies('Observe', 'Create', 'Update'), expiring()),
    /will outlast its expiry/,
  ],
  [
    'a move to a namespace with its own provider config',
    inProvider('dev'),
    inProvider('prod'),
    /gains in cluster local in Rancher prod/,
  ],
  ['a patch of a binding', [], job('kubectl patch clusterrolebinding a --patch-file a.json'), /has a command/],
  ['a command on a later line', [], job('kubectl version\nkubectl -n a create\trolebinding a'), /has a command/],
  ['an Azure assignment by command', [], job('az role assignment create --role Owner'), /has a command/],
  [
    'another role in a command',
    job('kubectl create rolebinding a --clusterrole=view'),
    job('kubectl create rolebinding a --clusterrole=admin'),
    /has a command/,
  ],
  [
    'a script in a ConfigMap',
    [],
    object('v1', 'ConfigMap', { data: { 'run.sh': 'kubectl create clusterrolebinding a' } }),
    /has a command/,
  ],
  ['a Fleet cluster group', [], object('fleet.cattle.io/v1alpha1', 'ClusterGroup'), /kind that is not analysed/],
])('the gate fails on %s', (name, before, after, says) => fails(name, { [A]: before }, { [A]: after }, says));

test.each<any>([
  ['unlocking a template that nothing binds', { [A]: ops(true) }, ops(false)],
  [
    'unlocking a template whose binding is live',
    { [A]: ops(true), [B]: holder, 'live.yaml': exported(holder), 'rbac.yaml': 'existing: [live.yaml]' },
    ops(false),
  ],
  ['a selector of a known role', { [A]: aggregating(), [B]: part }, aggregating('known')],
  ['a command that labels a node', {}, job('kubectl label node a role=worker')],
  ['a selector with the label role', {}, object('v1', 'Service', { spec: { selector: { role: 'primary' } } })],
  ['a ConfigMap with an object for a value', {}, object('v1', 'ConfigMap', { data: { a: { toString: 1 } } })],
])('the gate passes %s', (_, before, after) => {
  expect(gate(before, { [A]: after })).toMatchObject({ code: 0, stdout: expect.stringMatching(/No change in access/) });
});

describe.each([
  ['role', narrowView],
  ['binding', narrowBinding],
])('narrowing a stock %s', (_, narrowed) => {
  const review = (metadata?) => gate({}, { [A]: narrowed(metadata) }, '--format', 'json').json();

  test('revokes nothing while the API server repairs it', () => {
    const { lost, unrevoked, findings } = review();
    expect(lost).toEqual([]);
    expect(unrevoked).not.toEqual([]);
    expect(findings).toContainEqual(expect.objectContaining({ check: 'kubernetes-stock-object-repaired' }));
  });

  test('revokes once it opts out', () => {
    const { lost, unrevoked } = review(NO_REPAIR);
    expect([lost.length > 0, unrevoked]).toEqual([true, []]);
  });
});
