import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { assignment, guid, SUB } from '../support/azure';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { binds, gate, group } from '../support/gate';
import { clusterRole, globalRole, roleBinding, rule } from '../support/manifests';

const [A, CONFIG] = ['deploy/a.yaml', 'rbac.yaml'];
const object = (apiVersion, kind, fields = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'x', namespace: 'shop', ...metadata },
  ...fields,
});
const release = (spec) => object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', { spec });
const job = (script) =>
  object('batch/v1', 'Job', { spec: { template: { spec: { containers: [{ args: [script] }] } } } });
const definition = (team) => object('rbacmanager.reactiveops.io/v1beta1', 'RBACDefinition', { rbacBindings: [team] });
const VAULT_ID = `${SUB}/resourceGroups/rg/providers/Microsoft.KeyVault/vaults/x`;
const POLICY = { objectId: guid(1), permissions: { secrets: ['get'] } };
const vault = (properties, kind = 'Vault') =>
  object('keyvault.azure.com/v1api20230701', kind, {
    spec: { owner: { armId: `${SUB}/resourceGroups/rg` }, properties },
  });
const forbid = (more = {}) => ({
  guardrails: { forbid: { 'no-secrets': { rules: [rule('get', 'secrets')], ...more } } },
});
const findings = (files) => cli(folderWith(files), 'check', 'deploy', '--format', 'json').json().findings;
const ofGuardrails = (files) =>
  findings(files)
    .filter(({ check }) => check.startsWith('guardrail'))
    .map(({ check }) => check);

describe('inert', () => {
  const RELEASES = 'inert: [{ kind: HelmRelease.helm.toolkit.fluxcd.io, reason: reviewed elsewhere }]';
  const edit = (config, values = { a: 2 } as object) =>
    gate({ [CONFIG]: config, [A]: release({ values: { a: 1 } }) }, { [A]: release({ values }) });

  test('the lines that the message gives end the review of an object and of a file', () => {
    const files = (n) => ({ 'a.yaml': [release({ values: { n } }), definition(`team-${n}`)], 'a.jsonnet': `${n}` });
    const inFolder = (name, n) => Object.entries(files(n)).map(([file, content]) => [`${name}/${file}`, content]);
    const folder = folderWith(Object.fromEntries([...inFolder('old', 1), ...inFolder('new', 2)]));
    const first = cli(folder, 'diff', 'old', 'new', '--fail-on-gain');
    appendFileSync(join(folder, CONFIG), first.stdout.match(/^inert:\n( .*\n)+/m)![0]);
    expect([first.code, cli(folder, 'diff', 'old', 'new', '--fail-on-gain').code]).toEqual([1, 0]);
  });

  test('an entry covers its kind, or only the objects that it names', () => {
    expect(edit(RELEASES).code).toBe(0);
    expect(edit(RELEASES.replace('reason', 'names: [shop/x], reason')).code).toBe(0);
    expect(edit(RELEASES.replace('reason', 'names: [other/x], reason')).code).toBe(1);
  });

  test('an entry does not cover what is known to grant', () => {
    expect(edit(RELEASES, { extraObjects: [binds('a', 'cluster-admin')] }).stdout).toMatch(
      /nested access objects[^]*mayGrant: true/,
    );
  });

  test('an entry applies only once it is merged', () => {
    expect(gate({ [A]: release({}) }, { [CONFIG]: RELEASES, [A]: release({ values: {} }) }).code).toBe(1);
    expect(gate({ [A]: release({}) }, { [CONFIG]: RELEASES }).code).toBe(0);
    expect(gate({ [A]: release({}), [CONFIG]: RELEASES }, { [CONFIG]: '' }).code).toBe(0);
  });

  test.each(['{ reason: a }', '{ kind: Job.batch, mayGrant: true, reason: a }', '{ kind: A, file: b, reason: a }'])(
    '%s is refused',
    (entry) => {
      expect(cli(folderWith({ [CONFIG]: `inert: [${entry}]`, [A]: [release({})] }), 'check', 'deploy').code).toBe(2);
    },
  );
});

const GRANTING = [
  definition('web'),
  job('kubectl create clusterrolebinding a --clusterrole=admin --group=a'),
  job('az role assignment create --role Owner'),
  release({ values: { extraObjects: [binds('a', 'admin')] } }),
  object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', {
    spec: { patches: [{ target: { kind: 'ClusterRole' }, patch: '[]' }] },
  }),
  object('v1', 'ConfigMap', { data: { mapRoles: '[]' } }),
  { ...binds('old', 'admin'), apiVersion: 'rbac.authorization.k8s.io/v1beta1' },
  vault({ acessPolicies: [POLICY] }),
];
const POSSIBLE = [release({ values: {} }), object('example.com/v1', 'Onboarding'), vault({ createMode: 'recover' })];
const INERT = [
  job('echo hello'),
  object('monitoring.coreos.com/v1', 'PrometheusRule'),
  object('v1', 'ConfigMap', { data: { a: 'b' } }),
  vault({ sku: {} }),
];

test('diff and check find the same gaps, and agree on those that grant', () => {
  const pool = [...GRANTING, ...POSSIBLE, ...INERT];
  const named = (each) => ({ ...each, metadata: { ...each.metadata, name: `n${pool.indexOf(each)}` } });
  const property = fc.property(fc.subarray(pool, { maxLength: 4 }), (added) => {
    const base = [binds('ops', 'view')];
    const folder = folderWith({ 'old/a.yaml': base, 'new/a.yaml': [...base, ...added.map(named)] });
    const inDiff = cli(folder, 'diff', 'old', 'new', '--format', 'json').json().gaps;
    const inCheck = cli(folder, 'check', 'new', '--format', 'json').json().gaps;
    const granting = (gaps) =>
      gaps
        .filter(({ inert }) => inert.mayGrant)
        .map(({ inert }) => inert.names[0])
        .sort();
    expect(granting(inDiff)).toEqual(granting(inCheck));
    expect(granting(inCheck)).toHaveLength(added.filter((each) => GRANTING.includes(each)).length);
    expect(inDiff).toHaveLength(added.filter((each) => !INERT.includes(each)).length);
  });
  fc.assert(property, { seed: 22, numRuns: 60 });
});

describe('a gap that is known to grant', () => {
  const inProd = {
    ...definition('web'),
    metadata: { name: 'web', annotations: { 'cdk8s-rbac/destination': 'c-prod' } },
  };
  const files = (config = {}) => ({ [CONFIG]: JSON.stringify(config), [A]: [inProd, binds('ops', 'view')] });
  const ask = (...flags) =>
    cli(folderWith(files()), 'can-i', 'get', 'secrets', '--as-group', 'devs', '-f', 'deploy', ...flags).code;

  test('makes a no unknown, only where it reaches', () => {
    expect([ask('--cluster', 'c-prod'), ask()]).toEqual([3, 1]);
    expect(cli(folderWith(files()), 'who-can', 'get', 'secrets', '-f', 'deploy')).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('anyone'),
    });
  });

  test('leaves a guardrail undecided, only where it reaches', () => {
    expect(ofGuardrails(files(forbid({ places: [{ cluster: 'c-prod' }] })))).toEqual(['guardrail-undecided']);
    expect(ofGuardrails(files(forbid({ places: [{ cluster: 'local' }] })))).toEqual([]);
  });

  test('is summed up with the others in one line', () => {
    const many = Array.from({ length: 200 }, (_, n) => ({ ...GRANTING[3], metadata: { name: `r${n}` } }));
    const folder = folderWith({ [CONFIG]: JSON.stringify(forbid()), [A]: [...many, binds('ops', 'view')] });
    const lines = cli(folder, 'check', 'deploy').stdout.split('\n');
    expect(lines.filter((line) => line.startsWith('Not analysed (200 gaps, 200 known to grant access)'))).toHaveLength(
      1,
    );
    expect(lines.length).toBeLessThan(6);
  });

  test.each([
    ['nothing', vault({ accessPolicies: [POLICY] }), 0],
    ['its kind', vault({ accessPolicies: [POLICY] }, 'Valut'), 3],
    ['a field', vault({ acessPolicies: [POLICY] }), 3],
    ["a policy's field", vault({ accessPolicies: [{ objectId: guid(1), permisions: {} }] }), 3],
    ['the shape of its policies', vault({ accessPolicies: POLICY }), 3],
  ])('a vault with a mistake in %s never gives a no', (_, manifest, code) => {
    const question = [
      'can-i',
      'Microsoft.KeyVault/vaults/secrets/getSecret/action',
      '--as',
      guid(1),
      '--azure-scope',
      VAULT_ID,
    ];
    expect(cli(folderWith({ [A]: [manifest, assignment('a')] }), ...question, '-f', 'deploy').code).toBe(code);
  });
});

describe('a kustomization', () => {
  const files = (fields) => ({
    'deploy/kustomization.yaml': `resources: [a.yaml]\n${fields}`,
    [A]: [binds('a', 'edit')],
    'deploy/b.yaml': [binds('b', 'edit', {}, [group('ops')])],
  });
  const ask = (fields, name) =>
    cli(folderWith(files(fields)), 'can-i', 'get', 'secrets', '--as-group', name, '-f', 'deploy');

  test('that only lists files needs no program, and leaves the others out', () => {
    expect([ask('', 'devs').code, ask('', 'ops').code]).toEqual([0, 1]);
    expect(ask('', 'ops').stderr).toMatch(/b.yaml is not listed/);
  });

  test('that does more is a gap without kustomize, which says what to install', () => {
    expect(ask('namePrefix: a-', 'devs')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('install kustomize'),
    });
    expect(findings(files('namePrefix: a-')).map(({ check }) => check)).toContain('kustomize-patch');
  });
});

describe('the cluster of a folder', () => {
  const CLUSTERS = 'clusters: { dev: { id: c-dev }, prod: { id: c-prod } }\n';
  const application = (destination) =>
    object('argoproj.io/v1alpha1', 'Application', { spec: { source: { path: './deploy/prod/' }, destination } });
  const gitRepo = (target) =>
    object('fleet.cattle.io/v1alpha1', 'GitRepo', { spec: { paths: ['deploy/prod'], targets: [target] } });
  const answers = (config, ...appliers) => {
    const folder = folderWith({
      [CONFIG]: CLUSTERS + config,
      [A]: appliers,
      'deploy/prod/a.yaml': [binds('a', 'edit')],
    });
    return ['local', 'dev', 'prod'].map(
      (cluster) =>
        cli(folder, 'can-i', 'get', 'secrets', '--as-group', 'devs', '--cluster', cluster, '-f', 'deploy').code,
    );
  };

  test.each<any>([
    ['is local by default', '', [], [0, 1, 1]],
    ['is what the config says', 'destinations: { deploy/prod: prod }', [application({ name: 'dev' })], [1, 1, 0]],
    ['is what an Application names', '', [application({ name: 'prod' })], [1, 1, 0]],
    [
      'is each that a GitRepo names',
      '',
      [gitRepo({ clusterName: 'dev' }), { ...gitRepo({ clusterName: 'prod' }), metadata: { name: 'y' } }],
      [1, 0, 0],
    ],
    ['is unknown behind an address', '', [application({ server: 'https://example.com' })], [3, 3, 3]],
    ['is unknown behind a selector', '', [gitRepo({ clusterSelector: {} })], [3, 3, 3]],
    ['is not left to a misspelt folder', 'destinations: { deploy/prdo: prod }', [], [2, 2, 2]],
    ['is not left to a misspelt cluster', 'destinations: { deploy/prod: prdo }', [], [2, 2, 2]],
  ])('%s', (_, config, appliers, codes) => expect(answers(config, ...appliers)).toEqual(codes));

  test('cannot be changed to get past a guardrail', () => {
    const config = (cluster) =>
      `${CLUSTERS}destinations: { deploy/prod: ${cluster} }\nguardrails: ${JSON.stringify(forbid({ places: [{ cluster: 'prod' }] }).guardrails)}`;
    const { stdout } = gate(
      { [CONFIG]: config('prod') },
      { [CONFIG]: config('dev'), 'deploy/prod/a.yaml': binds('a', 'edit') },
    );
    expect(stdout).toMatch(/under the old config, guardrail 'no-secrets' is broken[^]*no longer sends/);
  });
});

describe('names and members', () => {
  const inShop = roleBinding('a', {
    metadata: { namespace: 'payments' },
    roleRef: { kind: 'ClusterRole', name: 'edit' },
    subjects: [group('devs')],
  });
  const boundary = (subjects, more = {}) => ({
    ...more,
    guardrails: { boundary: { b: { subjects, places: [{ namespace: 'ci' }] } } },
  });
  const judged = (config, ...manifests) => ofGuardrails({ [CONFIG]: JSON.stringify(config), [A]: manifests });

  test('a misspelt place is undecided, and one that is only absent gets a note', () => {
    expect(judged(forbid({ places: [{ namespace: 'paymnets' }] }), inShop)).toEqual(['guardrail-undecided']);
    expect(judged(forbid({ places: [{ namespace: 'billing' }] }), inShop)).toEqual(['guardrail-incomplete']);
  });

  test('a boundary on a group covers its known members', () => {
    const people = { groups: { temps: { id: 'temps' } }, users: { ana: { id: 'ana', groups: ['temps'] } } };
    const admin = (name) => binds('a', 'admin', {}, [{ kind: 'User', name }]);
    expect(judged(boundary({ groups: ['temps'] }, people), admin('ana'))).toEqual(['guardrail-boundary']);
    expect(judged(boundary({ groups: ['temps'] }, people), admin('bo'))).toEqual([]);
  });

  test("a boundary on a provider's group covers the default roles", () => {
    const config = boundary({ groups: ['temps'] }, { groups: { temps: { id: 'okta_group://Temps' } } });
    const role = (newUserDefault) => globalRole('a', { newUserDefault, rules: [rule('get', 'secrets')] });
    expect(judged(config, role(true))).toEqual(['guardrail-boundary', 'guardrail-incomplete']);
    expect(judged(config, role(false))).toEqual(['guardrail-incomplete']);
  });

  test('listing secrets counts as getting them, and not the other way round', () => {
    const holds = (verb) => [clusterRole('r', { rules: [rule(verb, 'secrets')] }), binds('a', 'r')];
    expect(judged(forbid(), ...holds('list'))).toEqual(['guardrail-forbid']);
    expect(judged(forbid({ rules: [rule('list', 'secrets')] }), ...holds('get'))).toEqual([]);
    const { code, stdout } = cli(
      folderWith({ [A]: holds('list') }),
      'can-i',
      'get',
      'secrets',
      '--as-group',
      'devs',
      '-f',
      'deploy',
    );
    expect([code, stdout]).toEqual([1, expect.stringContaining('but they may list secrets')]);
  });

  test.each([
    [['-n', 'billing'], /no namespace 'billing'/],
    [['--cluster', 'c-other'], /no cluster 'c-other'/],
    [['--cluster', 'local', '--project', 'p-abcde'], /no project 'p-abcde'/],
  ])('who-can %j does not quietly find nobody', (flags, says) => {
    const { stdout, stderr } = cli(
      folderWith({ [A]: [inShop] }),
      'who-can',
      'get',
      'secrets',
      '-f',
      'deploy',
      ...flags,
    );
    expect([stdout, stderr]).toEqual([expect.stringContaining('devs'), expect.stringMatching(says)]);
  });

  test.each([
    ['--as', 'ana', 'bo'],
    ['-n', 'a', 'b'],
    ['--config', 'a', 'b'],
  ])('a repeated %s is refused', (flag, first, second) => {
    const { code, stderr } = cli(
      folderWith({ [A]: [inShop] }),
      'can-i',
      'get',
      'pods',
      '-f',
      'deploy',
      flag,
      first,
      flag,
      second,
    );
    expect([code, stderr]).toEqual([2, expect.stringContaining(`'${first}' and as '${second}'`)]);
  });
});

describe('a Helm chart', () => {
  const CHART = { 'deploy/web/Chart.yaml': 'apiVersion: v2\nname: web\n', [A]: [binds('ops', 'view')] };
  const templateOf = (kind, name = 'a') => ({
    'deploy/web/templates/a.yaml': `{{- if .Values.${name} }}\napiVersion: v1\nkind: ${kind}\n{{- end }}\n`,
  });

  test('is no fault, and an edit of it is not analysed', () => {
    const files = { ...CHART, ...templateOf('Service') };
    expect(cli(folderWith(files), 'check', 'deploy', '--strict').code).toBe(0);
    expect(gate(files, templateOf('Service', 'b'))).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('part of a Helm chart'),
    });
  });

  test('must be rendered first if it holds an access object', () =>
    expect(cli(folderWith({ ...CHART, ...templateOf('ClusterRoleBinding') }), 'check', 'deploy').code).toBe(2));
});

describe('a patch that does not name one kind', () => {
  const withPatch = (target, patch) => ({
    [A]: [object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', { spec: { patches: [{ target, patch }] } })],
  });
  const TO_ADMIN = '- op: replace\n  path: /roleRef/name\n  value: cluster-admin';

  test.each([
    withPatch({ name: 'viewers' }, TO_ADMIN),
    withPatch({ kind: '(Cluster)?RoleBinding' }, '[{"op": "add", "path": "/subjects/-", "value": {}}]'),
    withPatch({ labelSelector: 'a=b' }, 'kind: any\nmetadata: { name: any }\nrules: []'),
    { 'deploy/overlays/prod/a_patch.yaml': 'roleRef: { name: cluster-admin }' },
    { 'deploy/overlays/prod/a_patch.yaml': TO_ADMIN },
  ])('leaves a guardrail undecided if it edits a field that grants (%#)', (files) => {
    expect(ofGuardrails({ [CONFIG]: JSON.stringify(forbid()), ...files })).toEqual(['guardrail-undecided']);
  });

  test.each([
    withPatch({ name: 'web' }, '- { op: replace, path: /spec/rules/0/host, value: a }'),
    withPatch({ labelSelector: 'a=b' }, 'kind: any\nspec:\n  rules: []'),
    { 'deploy/overlays/prod/a_patch.yaml': 'spec: { replicas: 2 }' },
  ])('does not otherwise (%#)', (files) => {
    expect(ofGuardrails({ [CONFIG]: JSON.stringify(forbid()), ...files })).toEqual([]);
  });
});
