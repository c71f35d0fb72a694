import { globalBinding, globalRole, role, roleBinding, rule } from '../support/manifests';
import { namespace, refusal, repository, withAnnotations } from '../support/published';

const first = (manifests, tool, ...flags) => repository().publish(manifests, '--for', tool, ...flags);
const configMap = (data) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c', namespace: 'x' }, data });
const account = (annotations) => ({
  apiVersion: 'v1',
  kind: 'ServiceAccount',
  metadata: { name: 'a', namespace: 'x', annotations },
});
const substitution = (value, manifest) =>
  withAnnotations(manifest, { 'kustomize.toolkit.fluxcd.io/substitute': value });
const REFUSED = refusal('placeholder-not-substituted');

describe('{{ … }}', () => {
  const templated = globalBinding('b', { groupPrincipalName: 'okta_group://{{ .Values.group }}' });

  test.each(['argocd', 'fleet', 'flux'])('is refused for %s, except in text and in other kinds', (tool) => {
    expect(first([templated], tool)).toMatchObject(REFUSED);
    const harmless = [configMap({ alert: '{{ $labels.pod }}' }), globalRole('g', { description: '{{ name }}' })];
    expect(first(harmless, tool, '--strict').code).toBe(0);
  });

  test('is refused for Flux beside a variable', () => {
    const both = globalBinding('b', { groupPrincipalName: '${PROVIDER}_group://{{ group }}' });
    expect(first([both], 'flux')).toMatchObject(REFUSED);
  });

  test('is allowed where the tool is not known, as a variable is', () => {
    const variable = globalBinding('v', { groupPrincipalName: 'okta_group://${GROUP}' });
    expect(first([templated, variable], 'none', '--strict').code).toBe(0);
  });
});

describe.each([
  ['a client ID', account({ 'azure.workload.identity/client-id': '${VALUE}' })],
  ['a tenant ID', account({ 'azure.workload.identity/tenant-id': '${VALUE}' })],
  ['the key of a map', globalRole('g', { namespacedRules: { '${VALUE}': [rule('get', 'pods')] } })],
  [
    "a federated credential's subject",
    {
      apiVersion: 'managedidentity.azure.com/v1api20230131',
      kind: 'FederatedIdentityCredential',
      metadata: { name: 'federation', namespace: 'x' },
      spec: {
        owner: { name: 'identity' },
        audiences: ['api://AzureADTokenExchange'],
        issuer: 'https://issuer.example.com/',
        subject: 'system:serviceaccount:${VALUE}:a',
      },
    },
  ],
])('a variable in %s', (_, manifest) => {
  test('is refused where nothing substitutes it', () => {
    for (const tool of ['argocd', 'fleet']) expect(first([manifest], tool)).toMatchObject(REFUSED);
    expect(first([substitution('disabled', manifest)], 'flux')).toMatchObject(REFUSED);
  });

  test('gets postBuild from Flux', () => {
    expect(first([manifest], 'flux')).toMatchObject({ code: 0, stdout: expect.stringContaining('postBuild') });
  });
});

test('an annotation that is only text may hold a variable', () => {
  const described = withAnnotations(namespace('x'), { 'field.cattle.io/description': 'costs ${PRICE}' });
  expect(first([described, account({ note: '${HOME}' })], 'argocd').code).toBe(0);
});

describe("Flux's postBuild", () => {
  const open = role('r', { metadata: { namespace: '${TEAM}' } });
  const script = configMap({ 'run.sh': 'cd ${HOME}' });

  test.each([
    ['cd ${HOME}', '${HOME}'],
    ['echo ${1}', '${1}'],
    ['echo ${TEAM} ${items[@]}', '${items[@]}'],
  ])('would change %j, which is a warning even in strict mode', (text, variable) => {
    const { code, stderr } = first([open, configMap({ text })], 'flux', '--strict');
    expect(code).toBe(0);
    expect(stderr).toContain(`postBuild also replaces '${variable}' in ConfigMap/c`);
  });

  test('would change a description beside the placeholder', () => {
    const described = globalRole('g-${TEAM}', { description: 'costs ${PRICE}' });
    expect(first([described], 'flux').stderr).toContain("postBuild also replaces '${PRICE}'");
  });

  test.each([
    ['in another stage', [globalBinding('b', { groupPrincipalName: 'okta_group://${TEAM}' }), script]],
    ['that is protected', [open, substitution('disabled', script)]],
    ['that is escaped', [open, configMap({ text: 'cd $${HOME} $PWD; kill $$$$' })]],
    ['whose variable has a value', [open, configMap({ text: 'team ${TEAM:=a}' })]],
  ])('does no harm to text %s', (_, manifests) => {
    expect(first(manifests, 'flux')).toMatchObject({ code: 0, stderr: expect.not.stringContaining('also replaces') });
  });
});

describe.each(['none', 'argocd', 'flux', 'fleet'])('for %s, an object with no namespace', (tool) => {
  const metadata = { namespace: undefined };
  const viewers = roleBinding('viewers', {
    metadata,
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
    subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'okta_group://a' }],
  });
  const manifests = [viewers, role('r', { metadata }), { ...account({}), metadata: { name: 'a' } }, globalRole('g')];

  test('is published with a warning', () => {
    const { code, stderr } = first(manifests, tool);
    const [warning] = stderr.split('\n').filter((line) => line.includes('defaultNamespace'));
    expect(code).toBe(0);
    expect(warning.match(/\w+(?=\/\w+ \()/g).sort()).toEqual(['Role', 'RoleBinding', 'ServiceAccount']);
  });

  test("has no warning with the config's default", () => {
    const run = repository({ 'rbac.yaml': 'defaultNamespace: pay' }).publish(manifests, '--for', tool);
    expect(run).toMatchObject({ code: 0, stderr: expect.not.stringContaining('namespace') });
  });
});
