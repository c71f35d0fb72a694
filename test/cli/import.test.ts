import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assignment, guid } from '../support/azure';
import { readCases } from '../support/cases';
import { cli } from '../support/cli';
import { EXAMPLES, manifestsIn } from '../support/examples';
import { folderWith, ROOT, toYaml } from '../support/files';
import { INVENTORY } from '../support/guardrails';
import { clusterBinding, exported, globalBinding, project, projectBinding, rule, template } from '../support/manifests';
import { typeErrorsIn } from '../support/programs';
import { namesOf, roundTrip } from '../support/round-trip';

const programs = [];
function imported(manifests, files = {}) {
  const result = roundTrip('in.yaml', folderWith({ 'in.yaml': toYaml(manifests), ...files }));
  programs.push(result.file);
  expect(result.changes).toEqual([]);
  return { ...result, text: readFileSync(result.file, 'utf8') };
}

const ACCEPTED = ['rancher', 'crossplane', 'azure', 'dynamic-schema']
  .flatMap(readCases)
  .filter(({ verdict }) => verdict === 'accept');

test.each(ACCEPTED)('$name comes back with no change and the same names', ({ manifests }) => {
  expect(namesOf(imported(manifests).emitted)).toEqual(namesOf(manifests));
});

test.each(EXAMPLES)('so does the example %s, with no raw object of a kind that has a construct', (example) => {
  const manifests = manifestsIn(join(ROOT, 'examples', example, 'output'));
  const { emitted, stderr } = imported(manifests);
  expect(namesOf(emitted)).toEqual(namesOf(manifests));
  expect(stderr).not.toMatch(/raw object: (?!its kind)/);
});

test('an export becomes a tidy program', () => {
  const added = {
    labels: { 'cattle.io/creator': 'norman', team: 'shop' },
    annotations: {
      'lifecycle.cattle.io/create.mgmt-auth-roletemplate-lifecycle': 'true',
      'field.cattle.io/creatorId': 'u-1',
    },
    finalizers: ['controller.cattle.io/mgmt-auth-roletemplate-lifecycle'],
    generateName: 'rt-',
  };
  const rules = [rule(['list', 'get', 'watch'], ['pods', 'pods/log']), rule('patch', 'rollouts', 'argoproj.io')];
  const asUser = { groupPrincipalName: undefined, userName: 'u-k3m9x', userPrincipalName: 'local://u-k3m9x' };
  const { text, stderr } = imported(
    [
      projectBinding('prtb-9x2', { roleTemplateName: 'rt-x7k2p', metadata: { namespace: 'p-1' } }),
      template('rt-x7k2p', {
        metadata: added,
        displayName: 'Release manager',
        builtin: false,
        hidden: false,
        roleTemplateNames: ['workloads-view'],
        rules,
      }),
      template('nodes-view', { builtin: true, context: 'cluster', rules: [rule('get', 'nodes')] }),
      project('p-1', { spec: { clusterName: 'c-1', displayName: 'Shop' }, status: { conditions: [] } }),
      globalBinding('grb-4hv', asUser),
    ].map(exported),
    { 'rbac.yaml': toYaml([{ clusters: { prod: { id: 'c-1' } }, groups: INVENTORY.groups }]) },
  );
  expect(stderr).toBe(
    'note: left out as built in: RoleTemplate/nodes-view\nImported 4 objects: 4 as constructs, 0 raw.',
  );
  expect(text).toMatchInlineSnapshot(`
   "import { App, Chart } from 'cdk8s';
   import { Principal, Rbac, Resource, Rules, Verb, bundles, rancher } from 'cdk8s-rbac';

   const app = new App();
   Rbac.of(app).loadConfig('rbac.yaml');
   const accessChart = new Chart(app, 'access');
   const inventory = bundles.Inventory.of(app);

   const prodCluster = inventory.cluster('prod');
   const teamGroup = inventory.group('team');
   const uK3m9xUser = Principal.rancherUser('u-k3m9x');

   const releaseManagerRole = new rancher.RoleTemplate(accessChart, 'rt-x7k2p', {
     context: rancher.Context.PROJECT,
     displayName: 'Release manager',
     inherits: [rancher.BuiltInTemplate.WORKLOADS_VIEW],
     rules: [
       Rules.read(Resource.PODS, Resource.PODS.subresource('log')),
       Rules.allow([Verb.PATCH], Resource.custom('argoproj.io', 'rollouts')),
     ],
     labels: { team: 'shop' },
   });

   const shopProject = new rancher.Project(accessChart, 'p-1', {
     cluster: prodCluster,
     displayName: 'Shop',
     backingNamespace: 'p-1',
   });

   new rancher.ProjectRoleTemplateBinding(accessChart, 'prtb-9x2', {
     name: 'prtb-9x2',
     role: releaseManagerRole,
     principal: teamGroup,
     project: shopProject,
   });

   new rancher.GlobalRoleBinding(accessChart, 'grb-4hv', {
     name: 'grb-4hv',
     role: rancher.BuiltInGlobalRole.USER_BASE,
     principal: uK3m9xUser,
   });

   app.synth();
   "
  `);
});

test('the GUID that ASO derived or picked is written down', () => {
  const random = {
    ...exported(assignment('b', { principalId: guid(2), operatorSpec: { namingConvention: 'random' } })),
    status: { id: `/x/${guid(7)}` },
  };
  const { emitted } = imported([assignment('a'), random]);
  expect(emitted.map(({ spec }) => spec.azureName)).toEqual([
    expect.stringMatching(/^[\da-f-]{14}5[\da-f-]{21}$/),
    guid(7),
  ]);
});

test.each<any>([
  [
    'a field that no prop has',
    template('t', { metadata: { finalizers: ['acme.io/hold'] } }),
    'the construct would change /metadata/finalizers',
  ],
  [
    'an ID that a construct would respell',
    assignment('a', { principalId: guid(1).toUpperCase() }),
    'the construct would change /spec/principalId',
  ],
  ['no name', template(undefined, { metadata: { generateName: 'rt-' } }), 'it has no name'],
  [
    'another kind',
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'c' }, data: { empty: '' } },
    'its kind has no construct',
  ],
])('an object with %s stays raw and whole, and says so', (_, manifest, reason) => {
  const { stderr, text, emitted } = imported([manifest, clusterBinding('b')]);
  expect(stderr).toContain(`is kept as a raw object: ${reason}`);
  expect(text).toContain(`// Kept as a raw object: ${reason}.`);
  expect(emitted.find(({ kind }) => kind === manifest.kind)).toMatchObject(JSON.parse(JSON.stringify(manifest)));
});

test("users' text stays text", () => {
  const description = "'); process.exit(1); // `${1}` \\' \"\n */ \\n";
  const [role] = imported([
    template('class', { description, displayName: '9 app' }),
    projectBinding('b', { roleTemplateName: 'class' }),
  ]).emitted;
  expect(role.description).toBe(description);
});

test('every program above compiles in strict mode', () => {
  expect(programs.length).toBeGreaterThan(ACCEPTED.length);
  expect(typeErrorsIn(programs)).toEqual([]);
});

describe('the command', () => {
  const run = (manifests, ...flags) => {
    const folder = folderWith({ 'in.yaml': toYaml(manifests), 'main.ts': 'mine' });
    return {
      ...cli(folder, 'import', 'in.yaml', '--out', 'main.ts', ...flags),
      text: readFileSync(join(folder, 'main.ts'), 'utf8'),
    };
  };

  test('overwrites a file only with --force', () => {
    expect(run([template('t')])).toMatchObject({ code: 2, text: 'mine', stderr: expect.stringContaining('--force') });
    expect(run([template('t')], '--force')).toMatchObject({ code: 0, text: expect.stringContaining('app.synth();') });
  });

  test.each([
    [[], 'nothing to import'],
    [[template('t'), template('t', { locked: true })], 'two versions of one object'],
    [[{ replicas: 3 }], 'is not a manifest'],
  ])('refuses input that it cannot import faithfully (row %#)', (manifests, message) => {
    expect(run(manifests, '--force')).toMatchObject({
      code: 2,
      text: 'mine',
      stderr: expect.stringContaining(message),
    });
  });

  test('says what will fail synthesis, and what it takes to exist elsewhere', () => {
    const { stderr } = run(
      [
        template('t', { locked: true, roleTemplateNames: ['unseen'] }),
        exported(projectBinding('b', { roleTemplateName: 't' })),
      ],
      '--force',
    );
    expect(stderr).toMatch(/RoleTemplate\/unseen is not in the input[^]*locked[^]*list their export under 'existing'/);
  });
});
