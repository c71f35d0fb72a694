import { findingsOf } from '../../support/analysis';
import { assignment, guid, policy } from '../../support/azure';
import {
  account,
  credential,
  identity,
  podRunners,
  secretsUser,
  toIdentity,
  workload,
} from '../../support/azure-identities';
import { changeFindingsOf } from '../../support/changes';
import { testChecks, varying } from '../../support/check-table';

const trusting = (spec) => [identity(), credential(spec), account()];
const subject = (text) => trusting({ subject: text });
const audience = (text) => trusting({ audiences: [text] });
const reading = ([name, key]) => [identity(), secretsUser(toIdentity(name, key))];
const known = identity('web', { status: { principalId: guid(5), clientId: guid(6) } });
const annotated = (id) => [known, account({ annotations: { 'azure.workload.identity/client-id': id } })];
const many = (count) => [
  identity(),
  ...Array.from({ length: count }, (_, index) => credential({ subject: `repo:shop/${index}` }, `ci-${index}`)),
];
const RIGHT = 'system:serviceaccount:shop:web';

testChecks([
  ...['system:serviceaccounts:shop:web', 'system:serviceaccount:shop', 'system:serviceaccount:shop:*']
    .concat('system:serviceaccount:shop:wbe', 'system:serviceaccount:shpo:web', 'system:serviceaccount:Shop:web')
    .concat(`${RIGHT} `, 'serviceaccount:shop:web', 'system:serviceaccount:shop/web')
    .map((faulty) => varying('azure-federation-subject', subject, faulty, RIGHT)),
  varying('azure-federation-subject', subject, 'system:serviceacount:shop:web', 'repo:acme/shop:ref:refs/heads/main'),
  varying('azure-federation-subject', subject, 'system:serviceaccount::web', 'system:serviceaccount:${NAMESPACE}:web'),
  varying('azure-unseen-service-account', subject, 'system:serviceaccount:billing:export', RIGHT),
  varying('azure-federation-audience', audience, 'api://AzureADTokenExchang', 'api://AzureADTokenExchange'),
  varying('azure-federation-audience', audience, 'api://azureadtokenexchange', 'api://AzureADTokenExchangeChina'),
  varying('azure-invalid-federation', trusting, { audiences: [] }, {}),
  varying('azure-invalid-federation', trusting, { audiences: ['a', 'b'] }, {}),
  varying(
    'azure-invalid-federation',
    trusting,
    { issuer: undefined },
    { issuer: undefined, issuerFromConfig: { name: 'a', key: 'b' } },
  ),
  varying('azure-invalid-federation', trusting, { subjectFromConfig: { name: 'a', key: 'b' } }, {}),
  varying(
    'azure-invalid-federation',
    (spec) => [...trusting({}), credential(spec, 'again')],
    {},
    { issuer: 'https://other.example.com/' },
  ),
  varying('azure-invalid-federation', many, 21, 20),
  varying('azure-wrong-client-id', annotated, guid(5), guid(6)),
  varying('azure-wrong-client-id', annotated, 'web', '${CLIENT_ID}'),
  varying('azure-principal-not-exported', reading, ['web-id', 'object'], ['web-ids', 'object']),
  varying('azure-principal-not-exported', reading, ['web-ids', 'principalId'], ['made-by-terraform', 'principalId']),
  varying('azure-principal-is-other-id', reading, ['web-ids', 'app'], ['web-ids', 'object']),
  varying('azure-principal-is-other-id', (principalId) => [known, assignment('a', { principalId })], guid(6), guid(5)),
  varying(
    'azure-identity-type',
    (principalType) => [identity(), secretsUser({ ...toIdentity(), principalType })],
    'Group',
    'ServicePrincipal',
  ),
  varying('azure-owner-missing', (name) => trusting({ owner: { name } }), 'wbe', 'web'),
  varying(
    'azure-shared-resource',
    (spec) => [identity(), identity('web', { ...spec, metadata: { namespace: 'blog', ...spec.metadata } })],
    {},
    { azureName: 'blog-web' },
  ),
  varying(
    'azure-shared-resource',
    (metadata) => [identity(), identity('copy', { azureName: 'web', metadata })],
    {},
    policy('skip'),
  ),
]);

const found = (manifests) => findingsOf(manifests).map(({ check }) => check);

describe('wiring', () => {
  const WIRING = /^azure-(federation-subject|principal-not-exported|export-conflict)$/;
  const severities = (manifests) =>
    findingsOf(manifests).flatMap(({ check, severity }) => (WIRING.test(check) ? `${check} ${severity}` : []));
  const inBlog = { metadata: { namespace: 'blog' } };
  const otherNamespace = (metadata?) => credential({ subject: 'system:serviceaccount:billing:web', metadata });
  const tiedTo = (id) => account({ namespace: 'apps', annotations: { 'azure.workload.identity/client-id': id } });
  const silent = (name) => identity(name, { operatorSpec: undefined });
  const exporting = (name, spec?) => identity(name, { operatorSpec: identity().spec.operatorSpec, ...spec });
  const elsewhere = { annotations: { 'cdk8s-rbac/defined-elsewhere': 'ConfigMap/web-ids' } };
  const [SUBJECT, NOT_EXPORTED] = ['azure-federation-subject warning', 'azure-principal-not-exported'];

  test.each<any>([
    ["an untrusted account in the credential's namespace", [identity(), otherNamespace(), account()], [SUBJECT]],
    ["an untrusted account with the identity's client ID", [known, otherNamespace(), tiedTo(guid(6))], [SUBJECT]],
    ['an account with another client ID', [known, otherNamespace(), tiedTo(guid(7))], []],
    ['an account that another credential trusts', [identity(), otherNamespace(), credential({}, 'own'), account()], []],
    [
      'a credential for a cluster that is not in the input',
      [identity(), otherNamespace({ annotations: { 'cdk8s-rbac/issuer-cluster': 'c-9' } }), account()],
      [],
    ],
    [
      'an unused identity in another namespace',
      [identity(), secretsUser({ ...toIdentity(), ...inBlog })],
      [`${NOT_EXPORTED} warning`],
    ],
    [
      'a used identity in another namespace',
      [identity(), assignment('own', toIdentity()), secretsUser({ ...toIdentity(), ...inBlog })],
      [`${NOT_EXPORTED} note`],
    ],
    [
      'a ConfigMap that is declared to be made elsewhere',
      [identity('web', inBlog), secretsUser({ ...toIdentity(), metadata: elsewhere })],
      [],
    ],
    [
      'an identity of that name that exports nothing',
      [silent('web'), secretsUser(toIdentity())],
      [`${NOT_EXPORTED} warning`],
    ],
    ['an unrelated identity that exports nothing', [silent('batch'), secretsUser(toIdentity())], []],
    ['two exporters of one key', [identity(), exporting('batch')], ['azure-export-conflict warning']],
    [
      'two exporters of different keys of one ConfigMap',
      [
        identity(),
        identity('batch', { operatorSpec: { configMaps: { principalId: { name: 'web-ids', key: 'batch' } } } }),
      ],
      ['azure-export-conflict warning'],
    ],
    ['two exporters in different namespaces', [identity(), exporting('batch', inBlog)], []],
    ['two copies of one exporter', [identity(), identity()], []],
  ])('%s', (_, manifests, expected) => expect(severities(manifests)).toEqual(expected));
});

test('correct wiring has no finding but the risk of its role', () => {
  expect(found(workload())).toEqual(['risk-azure-vault-secrets']);
  expect(found([identity(), credential(), account()])).toEqual([]);
});

test('an export by expression counts as the ID that it holds', () => {
  const exporting = (value) =>
    identity('web', { operatorSpec: { configMapExpressions: [{ name: 'web-ids', key: 'object', value }] } });
  expect(found([exporting('self.status.clientId'), secretsUser(toIdentity())])).toContain(
    'azure-principal-is-other-id',
  );
  expect(found([exporting('self.status.principalId'), secretsUser(toIdentity())])).toEqual([
    'risk-azure-vault-secrets',
  ]);
});

test.each([[null], [5], ['text'], [[]], [[null]], [{ name: 5 }]])('%j in any field crashes no check', (value) => {
  const fields = ['owner', 'subject', 'subjectFromConfig', 'issuer', 'audiences', 'operatorSpec', 'azureName'];
  for (const field of fields) {
    const manifests = [identity('web', { [field]: value }), credential({ [field]: value }), secretsUser(toIdentity())];
    expect(found(manifests)).not.toContain('check-crashed');
  }
});

test('whoever runs pods beside the account is named, and nobody in another namespace', () => {
  const risks = (namespace) =>
    findingsOf([...workload(), ...podRunners(namespace)]).filter(
      ({ check }) => check === 'risk-federated-service-account',
    );
  expect(risks('shop')).toMatchObject([{ message: expect.stringMatching(/group devs .* managed identity shop\/web/) }]);
  expect(risks('blog')).toEqual([]);
});

test('a change of subject names the roles that the new one gets', () => {
  const moved = [identity(), credential({ subject: 'system:serviceaccount:blog:web' }), secretsUser(toIdentity())];
  expect(changeFindingsOf(workload(), moved)).toMatchObject([
    { check: 'risk-azure-new-federation', message: expect.stringMatching(/blog:web .* 'Key Vault Secrets User'/) },
  ]);
  expect(changeFindingsOf(workload(), workload())).toEqual([]);
});

test('findings on an assignment start with its role and its principal', () => {
  const LEAD = expect.stringMatching(/^'Key Vault Secrets User' for managed identity shop\/web: /);
  const first = secretsUser(toIdentity());
  const second = { ...first, metadata: { ...first.metadata, name: 'again' } };
  const duplicate = findingsOf([identity(), first, second]).find(({ check }) => check === 'azure-duplicate-assignment');
  expect(duplicate.message).toEqual(LEAD);
  const detached = secretsUser({ ...toIdentity(), metadata: policy('detach-on-delete') });
  expect(changeFindingsOf([identity(), detached], [])).toMatchObject([{ message: LEAD }]);
});
