import { checksOf, findingsOf } from '../../support/analysis';
import { guid } from '../../support/azure';
import { account, credential, identity } from '../../support/azure-identities';
import { testChecks, varying } from '../../support/check-table';

const USE = 'azure.workload.identity/use';
const CLIENT_ID = 'azure.workload.identity/client-id';
const AKS = `https://westeurope.oic.prod-aks.azure.com/${guid(8)}/${guid(9)}`;
const GITHUB = 'https://token.actions.githubusercontent.com';
const LABELLED = { labels: { [USE]: 'true' } };
const WITH_ID = { annotations: { [CLIENT_ID]: guid(4) } };

const issuing = (issuer) => [credential({ issuer })];
const stored = (url) => [
  credential({ issuer: undefined, issuerFromConfig: { name: 'oidc', key: 'url' } }),
  { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'oidc', namespace: 'shop' }, data: { url } },
];

const pod = (metadata, container?) => ({
  metadata,
  spec: { serviceAccountName: 'web', containers: [{ name: 'app', ...container }] },
});
const object = (apiVersion, kind, metadata, spec) => ({
  apiVersion,
  kind,
  metadata: { name: 'web', namespace: 'shop', ...metadata },
  spec,
});
const deployment = (outer, inner, container?) =>
  object('apps/v1', 'Deployment', outer, { template: pod(inner, container) });
const cronJob = (job, inner) =>
  object('batch/v1', 'CronJob', {}, { jobTemplate: { metadata: job, spec: { template: pod(inner) } } });
const withPods = (metadata) => deployment({}, metadata);
const setting = (name) => ({ env: [{ name, value: 'set' }] });
const trusted = (clientId) => [
  identity('web', { status: { clientId: guid(4) } }),
  credential({ issuer: `${AKS}/` }),
  account({ annotations: { [CLIENT_ID]: clientId } }),
];

testChecks([
  varying('azure-federation-issuer', issuing, AKS, `${AKS}/`),
  varying('azure-federation-issuer', issuing, `${AKS}//`, 'https://westeurope.oic.prod-aks.azure.com/${PATH}'),
  varying('azure-federation-issuer', issuing, `${GITHUB}/`, GITHUB),
  varying(
    'azure-federation-issuer',
    issuing,
    'https://oidc.eks.eu-west-1.amazonaws.com/id/A1/',
    'https://id.example.com/a/',
  ),
  varying(
    'azure-federation-issuer',
    issuing,
    'https://id.example.com/.well-known/openid-configuration',
    'https://id.example.com',
  ),
  varying(
    'azure-federation-issuer',
    issuing,
    'https://kubernetes.default.svc.cluster.local',
    'https://svc.example.com',
  ),
  varying('azure-federation-issuer', issuing, 'https://kubernetes.default.svc', 'https://kubernetes.example.com'),
  varying('azure-federation-issuer', issuing, 'https://10.0.0.1:6443', 'https://10.example.com'),
  varying('azure-federation-issuer', issuing, 'https://shop-1.hcp.westeurope.azmk8s.io', '${ISSUER}'),
  varying('azure-federation-issuer', issuing, 'http://id.example.com', 'https://id.example.com'),
  varying('azure-federation-issuer', stored, `${AKS}/\n`, `${AKS}/`),

  varying('azure-wrong-client-id', account, { annotations: { 'azure.workload.identity/clientId': guid(4) } }, WITH_ID),
  varying(
    'azure-wrong-client-id',
    account,
    { annotations: { 'azure.worklaod.identity/client-id': guid(4) } },
    LABELLED,
  ),
  varying(
    'azure-wrong-client-id',
    account,
    { labels: WITH_ID.annotations },
    { annotations: { 'azure.workload.identity/tenant-id': guid(8) } },
  ),
  varying('azure-wrong-client-id', trusted, guid(8), guid(4)),
  varying('azure-wrong-client-id', trusted, guid(5), guid(4).toUpperCase()),
  varying('azure-wrong-client-id', (metadata) => [account(metadata), withPods(WITH_ID)], {}, WITH_ID),
  varying(
    'azure-wrong-client-id',
    (container) => [account(), deployment(WITH_ID, {}, container)],
    {},
    setting('AZURE_CLIENT_ID'),
  ),

  varying('azure-pod-label', (inner) => deployment(LABELLED, inner), {}, LABELLED),
  varying('azure-pod-label', (inner) => cronJob(LABELLED, inner), {}, LABELLED),
  varying(
    'azure-pod-label',
    (container) => deployment(LABELLED, {}, container),
    {},
    setting('AZURE_FEDERATED_TOKEN_FILE'),
  ),
  varying('azure-pod-label', withPods, { annotations: LABELLED.labels }, {}),
  varying(
    'azure-pod-label',
    withPods,
    { labels: { 'azure.workload.identity.use': 'true' } },
    { annotations: { [`${USE}-identity-binding`]: 'true' } },
  ),
  varying('azure-pod-label', (value) => withPods({ labels: { [USE]: value } }), 'True', 'false'),
  varying(
    'azure-pod-label',
    (value) => object('v1', 'Pod', { labels: { [USE]: value } }, pod({}).spec),
    true,
    '${USE}',
  ),
  varying('azure-pod-label', (metadata) => [account(metadata), withPods({})], LABELLED, WITH_ID),
]);

test('the message gives the right issuer, and the place for the label', () => {
  const messages = findingsOf([...issuing(AKS), account(), cronJob(LABELLED, {})]).map(({ message }) => message);
  expect(messages).toEqual(
    expect.arrayContaining([
      expect.stringContaining(`write '${AKS}/'`),
      expect.stringContaining('under spec.jobTemplate.spec.template.metadata.labels'),
    ]),
  );
});

test('a workload of any shape crashes no check', () => {
  const odd = { metadata: { labels: 'a' }, spec: { containers: [null, 'a', { env: 5 }], serviceAccountName: 5 } };
  expect(checksOf([identity(), account(), object('apps/v1', 'Deployment', LABELLED, { template: odd })])).toEqual([
    'azure-pod-label',
  ]);
});
