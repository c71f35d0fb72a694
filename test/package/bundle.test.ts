import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/files';
import { install, run, tarball } from './install';

const BUNDLE = `
const { Construct } = require('constructs');
const { bundles, rancher, Resource, Rules } = require('cdk8s-rbac');
exports.LogReaders = class extends Construct {
  constructor(scope, id, { principals, projects }) {
    super(scope, id);
    const rules = [Rules.read(Resource.PODS.subresource('log'), Resource.custom('', 'pod'))];
    const role = bundles.Shared.roleTemplate(this, 'log-reader', { context: rancher.Context.PROJECT, rules });
    new bundles.Grants(this, 'grants', { principals, projects, projectRoles: [role, bundles.StandardRoles.viewer(this)] });
  }
};`;

const APP = `
const { App, Chart } = require('cdk8s');
const { bundles, Principal, rancher, Rbac } = require('cdk8s-rbac');
const { LogReaders } = require('acme-bundle');
const app = new App();
const chart = new Chart(app, 'chart');
const project = new rancher.Project(chart, 'shop', { cluster: rancher.Cluster.fromId('c-1') });
const props = { principals: [Principal.oktaGroup('shop')], projects: [project] };
new LogReaders(chart, 'one', props);
new LogReaders(chart, 'two', props);
new bundles.Grants(chart, 'own', { ...props, projectRoles: [bundles.StandardRoles.viewer(chart)] });
let seen = 0;
Rbac.of(app).addCheck({ id: 'acme-count', check: () => (seen++, []) });
app.synth();
const count = seen;
console.log(JSON.stringify({ count, warnings: Rbac.of(app).findings.filter((each) => each.severity === 'warning').map((each) => each.check) }));`;

test.each([
  ['shares our package', false],
  ['has a copy of our package', true],
])('a packed bundle that %s works in another app, with one analysis', (_, hasCopy) => {
  const source = folderWith({ 'package.json': '{"name": "acme-bundle", "version": "1.0.0"}', 'index.js': BUNDLE });
  const packed = join(source, run(source, 'npm', 'pack', '--silent').trim());
  const folder = install(tarball(), { 'main.js': APP });
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', packed);
  if (hasCopy) {
    const nested = join(folder, 'node_modules/acme-bundle/node_modules');
    mkdirSync(nested);
    cpSync(join(folder, 'node_modules/cdk8s-rbac'), join(nested, 'cdk8s-rbac'), { recursive: true });
  }
  // A project, two roles and two bindings, each seen once.
  const { count, warnings } = JSON.parse(run(folder, process.execPath, 'main.js'));
  expect(count).toBe(5);
  expect(warnings).toContain('rule-wrong-resource');
});
