import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ApiObject, App, Chart, JsonPatch, Lazy, YamlOutputType } from 'cdk8s';
import { FastApp, Principal, rancher, Rbac, Resource } from '../../src';
import { manifestsIn } from '../support/examples';
import { folderWith } from '../support/files';

const raw = (scope, id, data = {}) =>
  new ApiObject(scope, id, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: id }, data } as any);

function populate(app) {
  const [first, second] = [new Chart(app, 'first', { labels: { team: 'a' } }), new Chart(app, 'second')];
  const description = 'yes: 0777\n  #1e3 "é" \'no\' ';
  const child = new rancher.RoleTemplate(first, 'child', { context: rancher.Context.PROJECT, description });
  const parent = new rancher.RoleTemplate(first, 'parent', { context: rancher.Context.PROJECT, description: 'on' });
  child.inherit(parent);
  parent.allowRead(Resource.PODS);
  const project = new rancher.Project(second, 'shop', { cluster: rancher.Cluster.fromId('c-1') });
  const binding = new rancher.ProjectRoleTemplateBinding(second, 'b', {
    role: child,
    project,
    principal: Principal.oktaGroup('1.0'),
  });
  raw(second, 'map', { late: Lazy.any({ produce: () => '12' }), empty: '' });
  new Chart(app, 'empty');
  return { first, second, child, parent, binding };
}

function outputOf(Type, props, vary) {
  const app = new Type({ outdir: folderWith(), ...props });
  vary(populate(app), app);
  app.synth();
  return Object.fromEntries(readdirSync(app.outdir).map((name) => [name, manifestsIn(join(app.outdir, name))]));
}

class Filtering extends Chart {
  toJson() {
    return super.toJson().slice(1);
  }
}

test.each<any>([
  ['a plain app', {}, () => {}],
  ['a patch', {}, ({ parent }) => parent.apiObject.addJsonPatch(JsonPatch.add('/hidden', true))],
  [
    'a resolver',
    { resolvers: [{ resolve: (context) => context.value === 'on' && context.replaceValue('off') }] },
    () => {},
  ],
  ['another extension', { outputFileExtension: '.yml' }, () => {}],
  ['one file', { yamlOutputType: YamlOutputType.FILE_PER_APP }, () => {}],
  ['construct metadata', { recordConstructMetadata: true }, () => {}],
  ['a dependency between charts', {}, ({ first, second }) => first.addDependency(second)],
  ['a dependency between objects', {}, ({ second }) => raw(second, 'a').addDependency(raw(second, 'z'))],
  ['a nested chart', {}, ({ first }) => raw(new Chart(first, 'inner'), 'inner')],
  [
    'a chart with its own toJson',
    {},
    (_, app) => ['a', 'b'].map((id) => raw(app.node.tryFindChild('own') ?? new Filtering(app, 'own'), id)),
  ],
  ['a destination', {}, (_, app) => Rbac.of(raw(new Chart(app, 'far'), 'a')).deployTo('c-1')],
])('it writes the same files and content as App, with %s', (_, props, vary) => {
  const expected = outputOf(App, props, vary);
  expect(Object.values(expected).flat().length).toBeGreaterThanOrEqual(5);
  expect(outputOf(FastApp, props, vary)).toEqual(expected);
});

test('an object renders the same with and without the short path', () => {
  const text = (isPatched) => {
    const app = new App();
    const { child, binding } = populate(app);
    for (const each of isPatched ? [child, binding] : []) each.apiObject.addJsonPatch();
    return app.synthYaml();
  };
  expect(text(false)).toBe(text(true));
});

test('it renders each object once', () => {
  const app = new FastApp({ outdir: folderWith() });
  const toJson = jest.spyOn(raw(populate(app).first, 'counted'), 'toJson');
  app.synth();
  expect(toJson).toHaveBeenCalledTimes(1);
});

test("it fails on our errors and on others', and writes nothing", () => {
  const app = new FastApp({ outdir: folderWith() });
  const { first, child, parent } = populate(app);
  parent.inherit(child);
  first.node.addValidation({ validate: () => ['not today'] });
  expect(() => app.synth()).toThrow(/\[first\] not today[^]*rancher-inheritance-cycle/);
  expect(readdirSync(app.outdir)).toEqual([]);
});
