import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, ROOT } from '../support/files';
import { runProgram, typeErrorsIn } from '../support/programs';

const { types } = JSON.parse(readFileSync(join(ROOT, '.jsii'), 'utf8'));
const fileWith = (code) => join(folderWith({ 'main.ts': code }), 'main.ts');

/** What an `@example` may take for granted. */
const PREAMBLE = `
import { App, Chart } from 'cdk8s';
import { Principal, Rbac, Resource, Rules, Verb, azure, bundles, rancher } from 'cdk8s-rbac';
export const app = new App();
export const chart = new Chart(app, 'chart', { namespace: 'access' });
export const team = Principal.entraGroup('3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14');
export const cluster = rancher.Cluster.fromId('c-m-7k2qx9fd');
export const project = new rancher.Project(chart, 'payments', { cluster });
export const resourceGroup = azure.Scope.resourceGroup('3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61', 'rg-shop');
export { Rbac, Resource, Rules, Verb, bundles };
`;
const EXAMPLES = Object.values<any>(types)
  .filter(({ docs }) => docs?.example)
  .map(({ name, docs }) => ({ name, file: fileWith(PREAMBLE + docs.example) }));

test.each(EXAMPLES)('the example of $name runs without a warning', ({ file }) => {
  const { app, Rbac } = runProgram(file);
  expect(Rbac.of(app).findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('the examples compile, the types of fields can be imported, and initProvider is typed', () => {
  const good = fileWith(`
    import type { AccessAnswer, Answer, Effect, Finding, Severity, rancher } from 'cdk8s-rbac';
    export const read = (f: Finding, a: AccessAnswer): [Severity, Effect, Answer] => [f.severity, f.effect, a.answer];
    export const options: rancher.ManagedResourceOptions[] = [
      { initProvider: { locked: true, rules: [{ nonResourceUrls: ['/metrics'] }] } },
      // @ts-expect-error
      { initProvider: { locked: 'yes' } },
      // @ts-expect-error
      { initProvider: { lockd: true } },
    ];`);
  expect(EXAMPLES.length).toBeGreaterThan(15);
  expect(typeErrorsIn([good, ...EXAMPLES.map(({ file }) => file)])).toEqual([]);
});
