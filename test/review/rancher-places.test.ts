import {
  clusterBinding,
  clusterRole,
  globalBinding,
  globalRole,
  project,
  projectBinding,
  rule,
  template,
} from '../support/manifests';
import { ask } from '../support/review';

const RANCHER = 'management.cattle.io';
const namespace = (name, projectId?) => ({
  apiVersion: 'v1',
  kind: 'Namespace',
  metadata: {
    name,
    annotations: { 'cdk8s-rbac/destination': 'c-1', ...(projectId && { 'field.cattle.io/projectId': projectId }) },
  },
});
const WORLD = [
  project('p-1'),
  project('p-2'),
  project('p-9', { metadata: { namespace: 'c-2' }, spec: { clusterName: 'c-2', displayName: 'Other' } }),
  namespace('inside', 'c-1:p-1'),
  namespace('outside', 'c-1:p-2'),
  namespace('loose'),
];

const inCluster = (fields, ...more) => [
  template('t', { context: 'cluster', ...fields }),
  clusterBinding('b', { roleTemplateName: 't' }),
  ...more,
];
const inProject = (fields, ...more) => [template('t', fields), projectBinding('b', { roleTemplateName: 't' }), ...more];
const globally = (fields, ...more) => [globalRole('g', fields), globalBinding('b', { globalRoleName: 'g' }), ...more];
const rules = (...list) => ({ rules: list });
const [C1, C2, P1] = [{ cluster: 'c-1' }, { cluster: 'c-2' }, { project: 'c-1:p-1' }];
const local = (name) => ({ namespace: name });
const readPods = rule('get', 'pods');
const everything = rule('*', '*', '*');
const urls = { verbs: ['*'], nonResourceURLs: ['*'] };

// Each row: what is bound, then questions with their answers.
const PLACES: [string, object[], ...[string, object, string][]][] = [
  [
    'a cluster binding applies in the whole target cluster, URLs included',
    inCluster(rules(readPods, { verbs: ['get'], nonResourceURLs: ['/metrics'] })),
    ['get pods', C1, 'yes'],
    ['get pods', { ...C1, namespace: 'any' }, 'yes'],
    ['get /metrics', C1, 'yes'],
    ['get pods', C2, 'no'],
    ['get pods', {}, 'no'],
  ],
  [
    'a member sees the Cluster object',
    inCluster({}),
    ['get clusters/c-1', {}, 'yes'],
    ['get clusters/c-2', {}, 'no'],
    ['delete clusters/c-1', {}, 'no'],
    ['get clusters', {}, 'no'],
  ],
  [
    'an owner may change the Cluster object',
    inCluster(rules(rule('own', 'projects', 'any'))),
    ['delete clusters/c-1', {}, 'yes'],
    ['delete clusters/c-2', {}, 'no'],
  ],
  ['a wildcard makes no owner', inCluster(rules(everything)), ['delete clusters/c-1', {}, 'no']],
  [
    'the search for an owner stops at another context',
    inCluster({ roleTemplateNames: ['parent'] }, template('parent', rules(rule('own', 'clusters', RANCHER)))),
    ['delete clusters/c-1', {}, 'no'],
  ],
  [
    "management rules reach the cluster's namespace",
    inCluster(
      rules(
        rule('create', ['projects', 'settings'], RANCHER),
        rule('get', 'nodepools', RANCHER, { resourceNames: ['a'] }),
      ),
    ),
    ['create projects', local('c-1'), 'yes'],
    ['create projects', local('c-2'), 'no'],
    ['create settings', {}, 'no'],
    ['get nodepools/a', local('c-1'), 'no'],
  ],
  [
    "secrets reach the backing namespace of each of the cluster's projects",
    inCluster(rules(rule('list', ['secrets', 'pods']))),
    ['list secrets', local('c-1-p-2'), 'yes'],
    ['list secrets', local('c-1-unseen'), 'unknown'],
    ['list secrets', local('c-2-p-9'), 'no'],
    ['list secrets', local('c-1'), 'no'],
    ['list pods', local('c-1-p-2'), 'no'],
  ],
  [
    "provisioning rules reach the cluster's own objects",
    inCluster(
      rules(rule('get', 'clusters', 'provisioning.cattle.io')),
      ...[
        ['mine', 'c-1'],
        ['theirs', 'c-2'],
      ].map(([name, clusterName]) => ({
        apiVersion: 'provisioning.cattle.io/v1',
        kind: 'Cluster',
        metadata: { name, namespace: 'fleet-default' },
        status: { clusterName },
      })),
    ),
    ['get clusters.provisioning.cattle.io/mine', local('fleet-default'), 'yes'],
    ['get clusters.provisioning.cattle.io/theirs', local('fleet-default'), 'no'],
    ['get clusters.provisioning.cattle.io/unseen', local('fleet-default'), 'unknown'],
    ['get clusters.provisioning.cattle.io', local('fleet-default'), 'no'],
  ],
  [
    'registration tokens bring their secrets, even when named',
    inCluster(rules(rule('list', 'clusterregistrationtokens', RANCHER, { resourceNames: ['a'] }))),
    ['get secrets/token', local('c-1'), 'unknown'],
    ['get secrets/token', local('c-2'), 'no'],
  ],
  [
    'deleting tokens brings no secrets',
    inCluster(rules(rule('delete', 'clusterregistrationtokens', RANCHER))),
    ['get secrets/token', local('c-1'), 'no'],
  ],
  [
    "a project binding applies in the project's namespaces",
    inProject(rules(readPods, urls)),
    ['get pods', P1, 'yes'],
    ['get pods', { ...C1, namespace: 'inside' }, 'yes'],
    ['get pods', { ...P1, namespace: 'unseen' }, 'yes'],
    ['get pods', { ...C1, namespace: 'unseen' }, 'unknown'],
    ['get pods', { ...C1, namespace: 'outside' }, 'no'],
    ['get pods', { ...C1, namespace: 'loose' }, 'no'],
    ['get pods', C1, 'no'],
    ['get /metrics', P1, 'no'],
  ],
  [
    'a wildcard is promoted for a few resources only',
    inProject(rules(everything)),
    ['delete nodes', C1, 'yes'],
    ['create storageclasses', C1, 'yes'],
    ['get clusters/local', C1, 'yes'],
    ['get clusters/other', C1, 'no'],
    ['get nodes', { ...P1, subresource: 'proxy' }, 'no'],
    ['get crds', P1, 'no'],
    ['delete nodes', C2, 'no'],
  ],
  [
    'promotion keeps verbs and names',
    inProject(
      rules(
        rule('get', 'nodes', '', { resourceNames: ['a'] }),
        rule('get', 'clusters', RANCHER, { resourceNames: ['b'] }),
      ),
    ),
    ['get nodes/a', C1, 'yes'],
    ['get nodes/b', C1, 'no'],
    ['delete nodes/a', C1, 'no'],
    ['get clusters/local', C1, 'no'],
  ],
  [
    'a member sees the project, its cluster and its namespaces',
    inProject({}),
    ['get namespaces/inside', C1, 'yes'],
    ['get namespaces/outside', C1, 'no'],
    ['delete namespaces/inside', C1, 'no'],
    ['create namespaces', C1, 'no'],
    ['get clusters/c-1', {}, 'yes'],
    ['get projects/p-1', local('c-1'), 'yes'],
    ['get projects/p-2', local('c-1'), 'no'],
    ['delete projects/p-1', local('c-1'), 'no'],
  ],
  [
    "creating namespaces brings every verb on the project's own",
    inProject(rules(rule('create', 'namespaces'))),
    ['create namespaces', C1, 'yes'],
    ['delete namespaces/inside', C1, 'yes'],
    ['delete namespaces/outside', C1, 'no'],
    ['list namespaces', P1, 'no'],
    ['manage-namespaces projects/p-1', C1, 'yes'],
    ['manage-namespaces projects/p-2', C1, 'no'],
    ['updatepsa projects/p-1', C1, 'no'],
  ],
  [
    'updatepsa is lifted for one project',
    inProject(rules(rule('updatepsa', 'projects', RANCHER))),
    ['updatepsa projects/p-1', C1, 'yes'],
    ['updatepsa projects/p-2', C1, 'no'],
  ],
  [
    'a project owner may change the project',
    inProject({ roleTemplateNames: ['project-owner'] }),
    ['delete projects/p-1', local('c-1'), 'yes'],
    ['delete clusters/c-1', {}, 'no'],
  ],
  [
    "secrets reach the project's own backing namespace",
    inProject(rules(rule('list', 'secrets'))),
    ['list secrets', local('c-1-p-1'), 'yes'],
    ['list secrets', local('c-1-p-2'), 'no'],
  ],
  [
    'global rules apply in the local cluster only',
    globally(rules(everything)),
    ['get secrets', {}, 'yes'],
    ['get secrets', C1, 'no'],
  ],
  [
    'namespacedRules apply in those local namespaces',
    globally({ namespacedRules: { a: [readPods] } }),
    ['get pods', local('a'), 'yes'],
    ['get pods', local('b'), 'no'],
    ['get pods', { ...C1, namespace: 'a' }, 'no'],
  ],
  [
    'inheritedClusterRoles apply in every cluster but local',
    globally(
      { inheritedClusterRoles: ['t'] },
      template('t', { context: 'cluster', ...rules(readPods, rule('list', 'projects', RANCHER)) }),
    ),
    ['get pods', C1, 'yes'],
    ['get pods', { cluster: 'c-future' }, 'yes'],
    ['get pods', {}, 'no'],
    ['list projects', local('c-2'), 'yes'],
    ['list projects', local('local'), 'no'],
    ['get clusters/c-2', {}, 'yes'],
    ['get clusters/local', {}, 'no'],
  ],
  [
    'inheritedNamespacedRules apply in those namespaces of every cluster but local',
    globally({ inheritedNamespacedRules: { a: [readPods] } }),
    ['get pods', { ...C2, namespace: 'a' }, 'yes'],
    ['get pods', { ...C2, namespace: 'b' }, 'no'],
    ['get pods', local('a'), 'no'],
  ],
  [
    'Fleet permissions apply in every workspace but fleet-local',
    globally({ inheritedFleetWorkspacePermissions: { resourceRules: [readPods], workspaceVerbs: ['get'] } }),
    ['get pods', local('fleet-default'), 'yes'],
    ['get pods', local('fleet-local'), 'no'],
    ['get pods', local('unseen'), 'unknown'],
    ['get fleetworkspaces/fleet-default', {}, 'yes'],
    ['get fleetworkspaces/fleet-local', {}, 'no'],
  ],
  [
    'workspace verbs alone grant nothing',
    globally({ inheritedFleetWorkspacePermissions: { workspaceVerbs: ['get'] } }),
    ['get fleetworkspaces/fleet-default', {}, 'no'],
  ],
  ['both wildcards make an admin of every cluster', globally(rules(everything, urls)), ['delete secrets', C2, 'yes']],
  ['the built-in admin is one', [globalBinding('b', { globalRoleName: 'admin' })], ['delete secrets', C2, 'yes']],
  [
    "an external template takes the target cluster's ClusterRole, and not its own rules",
    inCluster(
      { external: true, rules: [rule('get', 'configmaps')] },
      clusterRole('t', rules(rule('get', 'services'))),
      clusterRole('t', { metadata: { annotations: { 'cdk8s-rbac/destination': 'c-1' } }, ...rules(readPods) }),
    ),
    ['get pods', C1, 'yes'],
    ['get services', C1, 'no'],
    ['get configmaps', C1, 'no'],
  ],
  [
    'an unseen parent is unknown wherever it could apply',
    inProject({ roleTemplateNames: ['unseen'], ...rules(readPods) }),
    ['get pods', P1, 'yes'],
    ['get secrets', P1, 'unknown'],
    ['delete nodes', C1, 'unknown'],
    ['get secrets', C1, 'no'],
    ['get secrets', C2, 'no'],
  ],
  [
    'a binding that Rancher refuses is no yes',
    [template('t', rules(readPods)), clusterBinding('b', { roleTemplateName: 't' })],
    ['get pods', C1, 'unknown'],
  ],
  [
    'a misspelt field never widens a rule',
    inCluster(rules({ ...readPods, resourceName: ['a'] })),
    ['get pods', C1, 'unknown'],
  ],
  ['two group fields bind no one', [clusterBinding('b', { groupName: 'x' })], ['get nodes', C1, 'no']],
  [
    'a placeholder may become any fitting value',
    [clusterBinding('b', { metadata: { namespace: 'c-${ID}' }, clusterName: 'c-${ID}' })],
    ['get nodes', C1, 'unknown'],
    ['get nodes', {}, 'no'],
  ],
  [
    'a default for new users may apply to any user',
    [globalRole('g', { newUserDefault: true, ...rules(readPods) })],
    ['get pods', { as: 'u-1' }, 'unknown'],
    ['get secrets', { as: 'u-1' }, 'no'],
  ],
];

describe.each(PLACES.map(([name, manifests, ...questions]) => ({ name, manifests, questions })))(
  '$name',
  ({ manifests, questions }) => {
    test.each(questions)('%s %j: %s', (question, place, answer) => {
      expect(ask([...WORLD, ...manifests], question, place).answer).toBe(answer);
    });
  },
);

test('Rancher 2.14 does not copy the operations that 2.15 added', () => {
  const manifests = inCluster(rules(rule('create', 'etcdsnapshotsaves', 'operation.cattle.io')));
  const answerIn = (rancherVersion) =>
    ask(manifests, 'create etcdsnapshotsaves', { ...local('c-1'), config: { rancherVersion } }).answer;
  expect([answerIn('2.14'), answerIn('2.15')]).toEqual(['no', 'yes']);
});
