import { join } from 'node:path';
import { ROOT } from '../support/files';
import { gitUrl, install, run, tarball } from './install';

const PROGRAM = `
const app = new App();
const role = new rancher.RoleTemplate(new Chart(app, 'chart'), 'viewer', { context: rancher.Context.PROJECT });
role.allowRead(Resource.PODS);
app.synth();
console.log(role.allows(Verb.GET, Resource.PODS), role.allows(Verb.DELETE, Resource.PODS));`;
const IMPORTS = "import { App, Chart } from 'cdk8s'; import { rancher, Resource, Verb } from 'cdk8s-rbac';";
const REQUIRES = "const { App, Chart } = require('cdk8s'), { rancher, Resource, Verb } = require('cdk8s-rbac');";
const FILES = { 'main.cjs': REQUIRES + PROGRAM, 'main.mjs': IMPORTS + PROGRAM, 'main.ts': IMPORTS + PROGRAM };

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', (_, source) => {
  let folder;
  beforeAll(() => void (folder = install(source(), FILES)));

  test.each(['main.cjs', 'main.mjs'])('%s synthesizes, and the command checks its output', (file) => {
    expect(run(folder, process.execPath, file)).toBe('true false\n');
    expect(run(folder, 'node_modules/.bin/cdk8s-rbac', 'check', 'dist')).toContain('Checked 1 object: 0 errors');
  });

  test('a TypeScript program compiles in strict mode', () => {
    const flags = ['--strict', '--noEmit', '--module', 'node16', '--target', 'es2022'];
    expect(run(folder, join(ROOT, 'node_modules/.bin/tsc'), ...flags, 'main.ts')).toBe('');
  });
});
