import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chart, Lazy, YamlOutputType } from 'cdk8s';
import * as kplus from 'cdk8s-plus-33';
import { Principal, rancher, Rbac, Resource, Verb } from 'cdk8s-rbac';
import { Synthesis } from '../../src/synth/synthesis';
import { newApp } from '../support/app';
import { cli } from '../support/cli';
import { manifestsIn } from '../support/examples';

const template = (scope, id, props = {}) =>
  new rancher.RoleTemplate(scope, id, { context: rancher.Context.CLUSTER, ...props });
const refusals = (app) => Rbac.of(app).findings.flatMap(({ check, effect }) => (effect === 'refused' ? [check] : []));

let stderr;
beforeEach(() => (stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true)));
afterEach(() => stderr.mockRestore());

test.each([
  ['chart.k8s.yaml', YamlOutputType.FILE_PER_CHART],
  ['app.k8s.yaml', YamlOutputType.FILE_PER_APP],
])('%s holds parents before children, and roles before bindings', (file, yamlOutputType) => {
  const { app, chart, emitted } = newApp({ yamlOutputType });
  const later = file === 'app.k8s.yaml' ? new Chart(app, 'later') : chart;
  const [role, principal] = [{ roleTemplateName: 'child' }, Principal.oktaGroup('a')];
  new rancher.ClusterRoleTemplateBinding(chart, 'b', {
    name: 'binding',
    role,
    principal,
    cluster: rancher.Cluster.LOCAL,
  });
  template(chart, 'child').inherit(template(later, 'parent'));
  app.synth();
  for (const manifests of [manifestsIn(join(app.outdir, file)), emitted()]) {
    expect(manifests.map(({ metadata }) => metadata.name)).toEqual(['parent', 'child', 'binding']);
  }
});

test('each synthesis analyses and renders once, however many charts there are', () => {
  const { app } = newApp();
  const [run, produce] = [jest.fn(), jest.fn(() => 'text')];
  Synthesis.of(app).checks.push({ id: 'count', effect: 'advice', summary: '', remedy: '', run });
  for (const id of 'abcde') template(new Chart(app, id), id, { description: Lazy.any({ produce }) });
  app.synth();
  expect([run.mock.calls.length, produce.mock.calls.length]).toEqual([1, 5]);
  app.synth();
  expect(run).toHaveBeenCalledTimes(2);
});

test("all errors come at once, each at the user's line", () => {
  const { app, chart } = newApp();
  new rancher.GlobalRole(chart, 'Capital');
  new rancher.GlobalRole(chart, 'admin');
  expect(() => app.synth()).toThrow(/synthesis.test.ts:\d+: .*invalid-name[^]*rancher-redefines-built-in/);
  const source = readFileSync(__filename, 'utf8').split('\n');
  const lines = Rbac.of(app).findings.flatMap(({ line, severity }) => (severity === 'error' ? [source[line - 1]] : []));
  expect(lines).toEqual([expect.stringContaining("'Capital'"), expect.stringContaining("'admin'")]);
});

test('a warning is printed, fails in strict mode, and is acknowledged for the CLI too', () => {
  const { app, chart } = newApp();
  const role = template(chart, 'a');
  role.allow([Verb.custom('lsit')], Resource.PODS);
  app.synth();
  expect(stderr.mock.calls).toEqual([[expect.stringContaining('rule-wrong-verb')]]);
  Rbac.of(app).configure({ strict: true });
  expect(() => app.synth()).toThrow('rule-wrong-verb');
  Rbac.of(role).acknowledge('rule-wrong-verb', 'a test');
  app.synth();
  expect(cli(app.outdir, 'check', '--strict', '.').code).toBe(0);
});

test('an error cannot be acknowledged', () => {
  const { chart, emitted } = newApp();
  Rbac.of(template(chart, 'A')).acknowledge('invalid-name', 'a test');
  expect(emitted).toThrow('cannot be acknowledged');
});

test('names clash only within one destination', () => {
  const { app, chart } = newApp();
  for (const scope of [chart, new Chart(app, 'other')]) new kplus.ClusterRole(scope, 'r', { metadata: { name: 'r' } });
  expect(refusals(app)).toEqual(['duplicate-object']);
  Rbac.of(chart).deployTo('c-1');
  expect(refusals(app)).toEqual([]);
});

test.each([
  [YamlOutputType.FILE_PER_RESOURCE, ['output-file-clash']],
  [YamlOutputType.FILE_PER_CHART, []],
])('two objects may not go to one file: %#', (yamlOutputType, expected) => {
  const { app, chart } = newApp({ yamlOutputType });
  for (const id of ['c-1', 'c-2']) new rancher.Project(chart, id, { name: 'p', cluster: rancher.Cluster.fromId(id) });
  expect(refusals(app)).toEqual(expected);
});

describe('text', () => {
  test.each(['0o14', '0X1F', '1e_3', 'a\u2028b', 'a\x85b', '\ud800', '\ta\nb'])('%j is refused', (description) => {
    const { app, chart } = newApp();
    template(chart, 'a', { description });
    expect(refusals(app)).toEqual(['misread-text']);
  });

  test.each(['012', '1e3', 'no', '=', '<<', '2024-01-01', 'a\n\tb', '😀'])('%j is read back', (description) => {
    const { chart, emitted } = newApp();
    template(chart, 'a', { description });
    expect(emitted()).toMatchObject([{ description }]);
  });

  test.each(['0o14', '<<'])('%j is refused as a key', (key) => {
    const { app, chart } = newApp();
    template(chart, 'a', { labels: { [key]: 'a' } });
    expect(refusals(app)).toContain('misread-text');
  });
});
