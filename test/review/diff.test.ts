import { managedProjectBinding, managedTemplate, byRef } from '../support/crossplane';
import { assignment, CONTRIBUTOR, roleId } from '../support/azure';
import {
  clusterBinding,
  clusterRole,
  clusterRoleBinding,
  exported,
  globalBinding,
  globalRole,
  project,
  projectBinding,
  rule,
  template,
} from '../support/manifests';
import { ask, diffJsonOf } from '../support/review';

const checksOf = (before, after) => diffJsonOf(before, after).findings.map(({ check }) => check);
const binds = (name) =>
  clusterRoleBinding('b', { roleRef: { kind: 'ClusterRole', name }, subjects: [{ kind: 'User', name: 'ann' }] });
const asUser = (userPrincipalName) => globalBinding('b', { groupPrincipalName: undefined, userPrincipalName });
const child = template('child', { roleTemplateNames: ['parent'] });
const own = projectBinding('b', { roleTemplateName: 'parent' });

// The check, the old side, a new side that trips it and one that does not.
test.each<any>([
  ['kubernetes-role-ref-edited', [binds('view')], [binds('edit')], [{ ...binds('edit'), metadata: { name: 'new' } }]],
  ['kubernetes-removed-role-still-bound', [clusterRole('r'), binds('r')], [binds('r')], [clusterRole('other')]],
  [
    'rancher-immutable-field-edited',
    [projectBinding('b')],
    [projectBinding('b', { roleTemplateName: 'read-only' })],
    [projectBinding('c', { roleTemplateName: 'read-only' })],
  ],
  [
    'rancher-global-principal-edited',
    [asUser('okta_user://a')],
    [asUser('okta_user://b')],
    [exported(asUser('okta_user://a'))],
  ],
  [
    'rancher-binding-renamed',
    [clusterBinding('a')],
    [clusterBinding('b')],
    [clusterBinding('b', { roleTemplateName: 'projects-view' })],
  ],
  ['rancher-removed-role-in-use', [template('parent'), child], [child], [template('child')]],
  ['rancher-removed-role-in-use', [template('parent'), own], [own], [template('other')]],
  ['rancher-destructive-prune', [project('p'), template('t')], [template('t')], [project('p')]],
  [
    'rancher-destructive-prune',
    [template('t', { external: true }), globalRole('g')],
    [globalRole('g')],
    [template('t', { external: true })],
  ],
])('%s (row %#)', (check, before, faulty, sound) => {
  expect(checksOf(before, faulty)).toContain(check);
  expect(checksOf(before, sound)).not.toContain(check);
});

const pods = (...verbs) => [template('parent', { rules: verbs.map((verb) => rule(verb, 'pods')) }), own];

test.each<any>([
  ['splitting and reordering rules', pods(['get', 'list']), pods('list', 'get')],
  ['an export of the same objects', pods('get'), pods('get').map(exported)],
  [
    'flattening',
    [...pods('get').slice(0, 1), child, projectBinding('b', { roleTemplateName: 'child' })],
    [template('child', { rules: [rule('get', 'pods')] }), projectBinding('b', { roleTemplateName: 'child' })],
  ],
  [
    'losing a grant that another covers',
    [...pods('get'), projectBinding('c')],
    [template('parent'), projectBinding('c')],
  ],
])('%s changes no access', (_, before, after) => {
  expect(diffJsonOf(before, after)).toMatchObject({ gained: [], lost: [], unknown: [] });
});

test('the most dangerous gain comes first, with an example of its danger', () => {
  const after = [
    template('parent', { rules: [rule('get', ['pods', 'configmaps', 'secrets'])] }),
    own,
    assignment('a', { roleDefinitionReference: roleId(CONTRIBUTOR) }),
  ];
  const { gained } = diffJsonOf(pods('get'), after);
  expect(gained.slice(0, 2)).toMatchObject([
    { risk: 'risk-azure-identities', example: { action: expect.stringContaining('federatedIdentityCredentials') } },
    { risk: 'risk-secret-read', example: { verb: 'get', resource: 'secrets' } },
  ]);
});

describe('through Crossplane', () => {
  const managed = (verb) => [
    managedTemplate('t', { rules: [rule(verb, 'pods')] }),
    managedProjectBinding('b', byRef('t')),
  ];

  test('a question is answered with the managed resources as its path', () => {
    const { answer, because } = ask(managed('get'), 'get pods', { project: 'c-1:p-1' });
    expect([answer, because[0]]).toEqual([
      'yes',
      expect.stringMatching(/ProjectRoleTemplateBinding\/b .* RoleTemplate\/t /),
    ]);
    expect(ask(managed('get'), 'delete pods', { project: 'c-1:p-1' }).answer).toBe('no');
  });

  test('an edit is a gain and a loss, and the same access in native objects is no change', () => {
    expect(diffJsonOf(managed('get'), managed('delete'))).toMatchObject({
      gained: [{ example: { verb: 'delete' } }],
      lost: [{ example: { verb: 'get' } }],
    });
    expect(diffJsonOf(managed('get'), pods('get'))).toMatchObject({ gained: [], lost: [] });
  });
});
