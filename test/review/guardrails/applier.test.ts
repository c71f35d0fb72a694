import { findingsOf } from '../../support/analysis';
import { managedTemplate } from '../../support/crossplane';
import { INVENTORY, kindsOf, verdicts } from '../../support/guardrails';
import {
  clusterBinding,
  clusterRole,
  clusterRoleBinding,
  globalBinding,
  globalRole,
  projectBinding,
  rule,
  template,
} from '../../support/manifests';

const RANCHER = 'management.cattle.io';
const PODS = [rule(['get', 'delete'], 'pods')];
const asUser = { groupPrincipalName: undefined, userName: 'u-git' };
const holding = (...rules) => [
  clusterRole('git', { rules: [rule('create', '*', RANCHER), ...rules] }),
  clusterRoleBinding('git', {
    roleRef: { kind: 'ClusterRole', name: 'git' },
    subjects: [{ kind: 'User', name: 'u-git' }],
  }),
];
const applied = (manifests, existing) => verdicts(manifests, { applier: { user: 'u-git' } }, existing.flat());
const pods = template('pods', { rules: PODS });
const clusterPods = template('cluster-pods', { context: 'cluster', rules: PODS });

test('the missing rules are listed', () => {
  expect(applied([pods], holding(rule('get', 'pods')))).toEqual([
    "applier: guardrail 'applier' is broken: Rancher will refuse this as an escalation: in cluster local, u-git lacks [delete on pods]",
  ]);
});

const escalate = (resource, more?) => rule('escalate', resource, RANCHER, more);
const inheriting = globalRole('g', { inheritedClusterRoles: ['cluster-pods'] });
const bindsCluster = clusterBinding('b', { roleTemplateName: 'cluster-pods' });
const ownCluster = (cluster) =>
  clusterBinding('git', {
    ...asUser,
    roleTemplateName: 'cluster-pods',
    clusterName: cluster,
    metadata: { namespace: cluster },
  });
const ownProject = (project) =>
  projectBinding('git', {
    ...asUser,
    roleTemplateName: 'pods',
    projectName: `c-1:${project}`,
    metadata: { namespace: `c-1-${project}` },
  });

test.each<any>([
  ['a template', [pods], [holding(...PODS)], [holding()]],
  [
    'a template, with escalate',
    [pods],
    [holding(escalate('roletemplates'))],
    [holding(escalate('roletemplates', { resourceNames: ['pods'] }))],
  ],
  ['inherited rules', [template('t', { roleTemplateNames: ['pods'] })], [pods, holding(...PODS)], [pods, holding()]],
  [
    'externalRules',
    [template('t', { external: true, externalRules: PODS })],
    [holding(escalate('roletemplates'))],
    [holding(...PODS)],
  ],
  [
    'a global role',
    [globalRole('g', { rules: PODS })],
    [holding(escalate('globalroles', { resourceNames: ['g'] }))],
    [holding(escalate('globalroles', { resourceNames: ['h'] }))],
  ],
  [
    'inheritedClusterRoles',
    [inheriting],
    [
      clusterPods,
      holding(),
      globalRole('mine', { inheritedClusterRoles: ['cluster-pods'] }),
      globalBinding('git', { ...asUser, globalRoleName: 'mine' }),
    ],
    [clusterPods, holding(...PODS)],
  ],
  [
    'a global binding',
    [globalBinding('b', { globalRoleName: 'g' })],
    [clusterPods, inheriting, holding(rule('bind', 'globalroles', RANCHER))],
    [clusterPods, inheriting, holding(escalate('globalroles'))],
  ],
  [
    'a cluster binding',
    [bindsCluster],
    [clusterPods, holding(), ownCluster('c-1')],
    [clusterPods, holding(rule('bind', '*', RANCHER)), ownCluster('c-2')],
  ],
  [
    'a binding in the local cluster',
    [clusterBinding('b', { roleTemplateName: 'cluster-pods', clusterName: 'local', metadata: { namespace: 'local' } })],
    [clusterPods, holding(), ownCluster('local')],
    [clusterPods, holding(), ownCluster('c-1')],
  ],
  [
    'a project binding',
    [projectBinding('b', { roleTemplateName: 'pods' })],
    [pods, holding(), ownProject('p-1')],
    [pods, holding(), ownProject('p-2')],
  ],
  [
    'a project binding, by a cluster right',
    [projectBinding('b', { roleTemplateName: 'pods' })],
    [pods, clusterPods, holding(), ownCluster('c-1')],
    [pods, holding()],
  ],
  [
    'the binding that would give the applier its rights',
    [ownCluster('c-1')],
    [clusterPods, holding(...PODS)],
    [clusterPods, holding()],
  ],
])('%s passes with the right access, and not without', (_, manifests, enough, tooLittle) => {
  expect(applied(manifests, enough)).toEqual([]);
  expect(kindsOf(applied(manifests, tooLittle))).toEqual(['applier']);
});

describe.each([false, true])('an external template, with aggregation %s', (isOn) => {
  const config = { ...INVENTORY, rancherFeatures: { 'aggregated-roletemplates': isOn } };
  const refusals = (manifests, existing) =>
    findingsOf(manifests, { ...config, guardrails: { applier: { user: 'u-git' } } }, existing.flat())
      .filter(({ effect }) => effect === 'forbidden')
      .map(({ message }) => message.replace(/.*u-git/, ''));
  const external = (fields) =>
    template('external', { context: 'cluster', external: true, externalRules: [rule('get', 'nodes')], ...fields });
  const own = (roleTemplateName) => ({ ...ownCluster('c-1'), roleTemplateName });
  const bindsExternal = clusterBinding('b', { roleTemplateName: 'external' });

  test.each([{ roleTemplateNames: ['cluster-pods'] }, { rules: PODS }])('lends the applier its %j', (fields) => {
    expect(refusals([bindsCluster], [clusterPods, external(fields), holding(), own('external')])).toEqual([]);
    expect(refusals([bindsCluster], [clusterPods, external({}), holding(), own('external')])).toHaveLength(1);
  });

  test('needs its own rules, although they grant nothing', () => {
    expect(refusals([bindsExternal], [external({ rules: PODS }), holding(rule('get', 'nodes'))])).toEqual([
      ' lacks [delete, get on pods]',
    ]);
  });

  test('needs its externalRules, and not the rules of its ClusterRole', () => {
    const existing = [external({}), clusterRole('external', { rules: PODS })];
    expect(refusals([bindsExternal], [...existing, holding(rule('get', 'nodes'))])).toEqual([]);
    expect(refusals([bindsExternal], [...existing, holding(...PODS)])).toEqual([' lacks [get on nodes]']);
  });
});

test('an admin of the local cluster passes everything', () => {
  const admin = clusterRoleBinding('git', {
    roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
    subjects: [{ kind: 'User', name: 'u-git' }],
  });
  expect(applied([pods, clusterPods, inheriting, bindsCluster], [admin])).toEqual([]);
});

test('an applier of whom nothing is known, or an unseen role, leaves it undecided', () => {
  expect(applied([pods], [])).toEqual([expect.stringMatching(/^undecided: .*nothing in the input grants 'u-git'/)]);
  expect(kindsOf(applied([clusterBinding('b', { roleTemplateName: 'unseen' })], [holding()]))).toEqual(['undecided']);
});

test("Crossplane's objects are judged by the provider's identity", () => {
  const both = { applier: { user: 'u-other' }, crossplaneApplier: { user: 'u-git' } };
  expect(applied([managedTemplate('t')], holding())).toEqual([expect.stringContaining('crossplaneApplier')]);
  expect(kindsOf(verdicts([managedTemplate('t')], both, holding()))).toEqual(['applier']);
  expect(verdicts([managedTemplate('t')], both, holding(...PODS))).toEqual([]);
});
