import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/files';
import { attempt, install, run, tarball } from './install';

const APP = `
const { App, Chart } = require('cdk8s');
const { Principal, Resource, Rules, Verb, rancher } = require('cdk8s-rbac');
const { RoleTemplate } = require('cdk8s-rbac/imports/management.cattle.io');
const { SupportAccess } = require('acme-support-access');
const app = new App();
const group = Principal.oktaGroup('Support');
for (const [env, id] of [['stage', 'c-m-4hv8nb2t'], ['prod', 'c-m-7k2qx9fd']]) {
  const chart = new Chart(app, env, { namespace: env });
  rancher.Crossplane.enable(chart, { providerConfigRef: { name: env } });
  const cluster = rancher.Cluster.fromId(id);
  new SupportAccess(chart, 'support', { group, clusters: [cluster] });
  if (process.argv[2] !== env) continue;
  const rules = [Rules.allow([Verb.ALL], Resource.CONFIG_MAPS)];
  cluster.grant(chart, new rancher.RoleTemplate(chart, 'extra', { context: rancher.Context.CLUSTER, rules }), group);
  new RoleTemplate(new Chart(app, 'raw'), 'raw', { metadata: { name: 'raw' }, context: 'project', roleTemplateNames: ['project-owner'] });
}
app.synth();`;

const NPM_INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
let folder;

beforeAll(() => {
  const source = install();
  cpSync(join(ROOT, 'examples/bundle'), source, { recursive: true });
  run(source, join(ROOT, 'node_modules/.bin/tsc'));
  const packed = join(source, run(source, 'npm', 'pack', '--silent', '--ignore-scripts').trim());
  folder = install(tarball(), { 'main.js': APP });
  run(folder, 'npm', ...NPM_INSTALL, packed);
});

describe.each([
  ['shares our package', false],
  ['has a copy of our package', true],
])('the example bundle that %s, used for two Ranchers', (_, hasCopy) => {
  beforeAll(() => {
    if (!hasCopy) return;
    const nested = join(folder, 'node_modules/acme-support-access/node_modules');
    mkdirSync(nested);
    cpSync(join(folder, 'node_modules/cdk8s-rbac'), join(nested, 'cdk8s-rbac'), { recursive: true });
  });

  test('gives each its own role, and the command tells them apart', () => {
    run(folder, process.execPath, 'main.js');
    for (const env of ['stage', 'prod'])
      expect(readFileSync(join(folder, `dist/${env}.k8s.yaml`), 'utf8').match(/^kind: .*/gm)).toEqual([
        'kind: RoleTemplate',
        'kind: ClusterRoleTemplateBinding',
      ]);
    const question = 'can-i list pods --as-group okta_group://Support --cluster c-m-7k2qx9fd -f dist';
    expect(run(folder, 'node_modules/.bin/cdk8s-rbac', ...question.split(' '))).toMatch(/^yes\n.* in Rancher prod:/);
  });

  test('flattens a managed parent, whichever copy made it', () => {
    const program = `
      const theirs = require(require.resolve('cdk8s-rbac', { paths: ['node_modules/acme-support-access'] }));
      const { Resource, Rules, rancher } = require('cdk8s-rbac');
      const chart = require('cdk8s').Testing.chart();
      rancher.Crossplane.enable(chart, { namespace: 'access' });
      const context = rancher.Context.CLUSTER;
      const parent = new rancher.RoleTemplate(chart, 'parent', { context, rules: [Rules.read(Resource.PODS)] });
      const child = new theirs.rancher.RoleTemplate(chart, 'child', { context, inherits: [parent] });
      new rancher.RoleTemplate(chart, 'grandchild', { context, inherits: [child] });
      console.log(chart.toJson().map(({ spec }) => spec.forProvider.rules[0].resources).join());`;
    expect(run(folder, process.execPath, '-e', program)).toBe('pods,pods,pods\n');
  });

  test.each(['stage', 'prod'])('holds %s to its guardrail and its check, each once', (env) => {
    const { status, stderr } = attempt(folder, process.execPath, 'main.js', env);
    expect(status).toBe(1);
    expect(stderr.match(/'acme-support-only-reads' is broken.*/g)).toEqual([
      expect.stringContaining(`in Rancher ${env}`),
    ]);
    expect(stderr.match(/RoleTemplate\/extra in \w+: it gets every verb/g)).toHaveLength(1);
    expect(stderr).toMatch(/RoleTemplate\/raw.*it gets every verb from RoleTemplate\/project-owner/);
  });
});
