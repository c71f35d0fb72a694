import { assignment, CONTRIBUTOR, guid, roleId, SUBSCRIPTION_ID } from '../../support/azure';
import { findingsOf } from '../../support/analysis';
import { inCluster, inShop, INVENTORY, kindsOf, verdicts } from '../../support/guardrails';
import { clusterRole, clusterRoleBinding, exported, projectBinding, roleBinding, rule } from '../../support/manifests';

const SECRETS = rule('get', 'secrets');
const forbid = (exemptions, more = {}) => ({ forbid: { it: { rules: [SECRETS], exemptions, ...more } } });
const inProd = { annotations: { 'cdk8s-rbac/destination': 'c-1' } };
const reader = clusterRole('reader', { rules: [SECRETS], metadata: inProd });
const toAccount = (namespace, name) => ({
  roleRef: { kind: 'ClusterRole', name: 'reader' },
  subjects: [{ kind: 'ServiceAccount', name, namespace }],
});
const account = (namespace, name) =>
  roleBinding(name, { metadata: { ...inProd, namespace }, ...toAccount(namespace, name) });
const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();

describe('an exemption with places', () => {
  const inItsProject = [{ groups: ['team'], places: [{ project: 'shop' }] }];

  test('holds there, and for nobody else', () => {
    expect(verdicts(inShop(SECRETS), forbid(inItsProject))).toEqual([]);
    expect(kindsOf(verdicts(inShop(SECRETS), forbid([{ ...inItsProject[0], groups: ['ops'] }])))).toEqual(['forbid']);
  });

  test('does not hold for a wider grant, and the message gives the limit', () => {
    expect(verdicts(inCluster('c-1', SECRETS), forbid(inItsProject))).toEqual([
      expect.stringContaining('in cluster prod, and is exempt only in project shop (p-1) of cluster prod'),
    ]);
  });

  test('holds for a wider grant if no other guarded place is reached', () => {
    const exemptions = [{ groups: ['team'], places: [{ cluster: 'prod', namespace: 'a' }] }];
    const guarding = (...names) =>
      forbid(exemptions, { places: names.map((namespace) => ({ namespace, cluster: 'prod' })) });
    expect(verdicts(inCluster('c-1', SECRETS), guarding('a'))).toEqual([]);
    expect(kindsOf(verdicts(inCluster('c-1', SECRETS), guarding('a', 'b')))).toEqual(['forbid']);
  });

  test('does not hold for a route that leaves the places', () => {
    const deploys = inShop(rule('create', 'pods'));
    const guardrails = forbid([...inItsProject, { users: ['system:serviceaccount:*:ci'] }], { indirect: true });
    const everywhere = clusterRoleBinding('ci', { metadata: inProd, ...toAccount('shop', 'ci') });
    expect(verdicts([deploys, reader, account('shop', 'ci')], guardrails)).toEqual([]);
    expect(verdicts([deploys, reader, account('shop', 'ci'), everywhere], guardrails)).toEqual([
      expect.stringMatching(/group team can .* act as .*shop:ci, which can get secrets in cluster prod/),
    ]);
  });

  test('works for Azure scopes', () => {
    const at = (group) =>
      assignment('it', {
        owner: { armId: `/subscriptions/${SUBSCRIPTION_ID}/resourceGroups/${group}` },
        roleDefinitionReference: roleId(CONTRIBUTOR),
        principalId: guid(1),
      });
    const exemptions = [{ groups: ['ops'], places: [{ azureScope: 'live/resourceGroups/ops' }] }];
    const guardrails = { forbid: { it: { actions: ['Microsoft.Storage/storageAccounts/write'], exemptions } } };
    expect(verdicts([at('ops')], guardrails)).toEqual([]);
    expect(kindsOf(verdicts([at('other')], guardrails))).toEqual(['forbid']);
  });

  test.each([[[]], [[{ project: 'shpo' }]]])('is undecided with the places %j', (places) => {
    expect(kindsOf(verdicts(inShop(SECRETS), forbid([{ groups: ['team'], places }])))).toEqual(['undecided']);
  });
});

describe('a pattern', () => {
  test.each([
    ['system:serviceaccount:*:ci', 'ci', []],
    ['system:serviceaccount:*:ci', 'ci-2', ['forbid']],
    ['system:serviceaccount:*:ci', 'not-ci', ['forbid']],
    ['system:*:sh*p:*', 'any', []],
    ['system:serviceaccount:shop:c*ci', 'ci', ['forbid']],
    ['system.serviceaccount.*', 'ci', ['forbid']],
  ])('%s, for the account %s', (pattern, name, expected) => {
    expect(kindsOf(verdicts([reader, account('shop', name)], forbid([{ users: [pattern] }])))).toEqual(expected);
  });

  test('fits configured names, and may fit nobody yet', () => {
    expect(verdicts(inShop(SECRETS), forbid([{ groups: ['te*'] }, { users: ['nobody-*'] }]))).toEqual([]);
    expect(kindsOf(verdicts(inShop(SECRETS), forbid([{ users: ['*'] }])))).toEqual(['forbid']);
  });

  test('selects for a boundary, and is refused by require', () => {
    const subjects = { users: ['system:serviceaccount:*:ci'] };
    const judge = (kind) =>
      verdicts([reader, account('shop', 'ci')], { [kind]: { it: { subjects, rules: [rule('get', 'pods')] } } });
    expect(kindsOf(judge('boundary'))).toEqual(['boundary']);
    expect(judge('require')).toEqual([expect.stringContaining('is a pattern')]);
  });
});

describe('an exemption with a time limit', () => {
  const guardrails = forbid([{ groups: ['team'], expiresWithin: '4h' }]);
  const [role] = inShop(SECRETS);
  const grant = (expires, more = {}) =>
    projectBinding('shop', {
      roleTemplateName: 'own',
      metadata: { annotations: { ...(expires && { 'cdk8s-rbac/expires': expires }), ...more } },
    });

  test('holds for a grant that ends in time', () => {
    expect(verdicts([role, grant(inHours(3.9))], guardrails)).toEqual([]);
  });

  test.each([
    ['ends later', grant(inHours(4.1))],
    ['never ends', grant(undefined)],
    ['survives pruning', grant(inHours(1), { 'helm.sh/resource-policy': 'keep' })],
  ])('does not hold for a grant that %s', (_, binding) => {
    expect(verdicts([role, binding], guardrails)).toEqual([
      expect.stringContaining('exempt only for a grant that expires within 4h'),
    ]);
  });

  test('does not hold for an export of a grant that has expired', () => {
    expect(kindsOf(verdicts([role], guardrails, [exported(grant(inHours(-1)))]))).toEqual(['forbid']);
  });

  test('needs a unit', () => {
    const config = { ...INVENTORY, guardrails: forbid([{ groups: ['team'], expiresWithin: '4' }]) };
    expect(() => findingsOf([role], config)).toThrow(/expiresWithin/);
  });
});
