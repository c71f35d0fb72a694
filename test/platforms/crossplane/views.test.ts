import { hasPlaceholder } from '../../../src/model/support/text';
import { CLUSTER_BINDING, PROJECT_BINDING } from '../../../src/platforms/rancher/kinds';
import { explain } from '../../../src/review/explain';
import { checksOf, estateOf } from '../../support/analysis';
import {
  adopting,
  byRef,
  managedClusterBinding,
  managedProjectBinding,
  managedTemplate as rt,
  policies,
  synced,
} from '../../support/crossplane';
import { exported, rule, template } from '../../support/manifests';

function grantsOf(manifests, existing = []) {
  const { data, unknown } = explain(estateOf(manifests, {}, existing), 'RoleTemplate/a');
  return { rules: (data.rules as any[]).map((each) => `${each.from}: ${each.verbs} ${each.resources}`), unknown };
}
const known = (...rules) => ({ rules, unknown: [] });
const secrets = { rules: [rule('get', 'secrets')] };

describe('a managed template', () => {
  test('grants its rules and those of its parents', () => {
    const manifests = [
      rt('a', { roleTemplateIds: ['base', 'rt-abcde'] }),
      template('base', secrets),
      synced(rt('p'), 'rt-abcde'),
    ];
    expect(grantsOf(manifests)).toEqual(
      known('RoleTemplate/a: get pods', 'RoleTemplate/base: get secrets', 'RoleTemplate/p: get pods'),
    );
  });

  test('merges the rules of initProvider by position', () => {
    const initProvider = { rules: [rule('list', 'secrets'), rule('get', 'nodes')] };
    expect(grantsOf([rt('a', { rules: [{ verbs: ['get'] }] }, { initProvider })])).toEqual(
      known('RoleTemplate/a: get secrets'),
    );
  });

  test.each([
    ['observes', rt('a', {}, policies('Observe'), adopting('rt-abcde'))],
    ['may not update', rt('a', {}, policies('Observe', 'Create'), adopting('rt-abcde'))],
    ['has no policies', rt('a', {}, policies())],
    ['is paused', rt('a', { roleTemplateIds: ['read-only'] }, {}, { annotations: { 'crossplane.io/paused': 'true' } })],
    ['adopts without rules', rt('a', { rules: undefined }, {}, adopting('rt-abcde'))],
  ])('that %s grants what its export shows, and otherwise is unknown', (_, resource) => {
    expect(grantsOf([resource])).toEqual({ rules: [], unknown: [expect.stringContaining('RoleTemplate/a')] });
    expect(grantsOf([resource], [synced(rt('a'), 'rt-abcde', secrets)])).toEqual(known('RoleTemplate/a: get secrets'));
  });

  test('that observes a native role grants what that does', () => {
    const resource = rt('a', {}, policies('Observe'), adopting('rt-abcde'));
    expect(grantsOf([resource], [exported(template('rt-abcde', secrets))])).toEqual(
      known('RoleTemplate/rt-abcde: get secrets'),
    );
  });

  test('replaces the live rules, unless its list is empty', () => {
    const live = [synced(rt('a', secrets), 'rt-abcde')];
    expect(grantsOf([rt('a')], live)).toEqual(known('RoleTemplate/a: get pods'));
    expect(grantsOf([rt('a', { rules: [] })], live)).toEqual(known('RoleTemplate/a: get secrets'));
  });

  test('cannot add rules to a built-in, but can lock it', () => {
    const resource = rt('a', { name: 'View Nodes', context: 'cluster', locked: true }, {}, adopting('nodes-view'));
    expect(grantsOf([resource]).rules).not.toContainEqual(expect.stringContaining('pods'));
    expect(checksOf([resource, managedClusterBinding('b')])).toContain('rancher-unbindable-template');
  });

  test('of unknown context can be bound anywhere', () => {
    const resource = rt('a', { context: undefined }, policies('Observe'), adopting('rt-abcde'));
    expect(checksOf([resource, managedProjectBinding('b', byRef('a'))])).toEqual(['crossplane-unseen-state']);
  });
});

describe('a managed binding', () => {
  const bodyOf = (manifests, type = PROJECT_BINDING) => estateOf(manifests).all(type)[0].body;

  test('gets the ID in the status of the role that it refers to', () => {
    const role = { ...rt('a'), status: { atProvider: { id: 'rt-abcde' } } };
    expect(bodyOf([role, managedProjectBinding('b', byRef('a'))])).toMatchObject({
      roleTemplateName: 'rt-abcde',
      projectName: 'c-1:p-1',
    });
  });

  test.each([
    ['roleTemplateName', managedProjectBinding('b', byRef('gone'))],
    ['roleTemplateName', managedProjectBinding('b', {}, policies())],
    ['projectName', managedProjectBinding('b', { projectId: undefined, projectIdRef: { name: 'p' } })],
    [
      'groupPrincipalName',
      managedProjectBinding('b', { groupPrincipalId: undefined }, policies('Observe'), adopting('p-1:b')),
    ],
  ])('has an unknown %s where the input does not tell', (field, binding) => {
    expect(hasPlaceholder(bodyOf([binding])[field])).toBe(true);
  });

  test('grants what was observed, not what was edited', () => {
    const binding = synced(managedClusterBinding('b'), 'c-1:b', { roleTemplateId: 'cluster-owner' });
    expect(bodyOf([binding], CLUSTER_BINDING).roleTemplateName).toBe('cluster-owner');
  });
});
