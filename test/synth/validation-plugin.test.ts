import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { folderWith, ROOT } from '../support/files';
import { rule, template } from '../support/manifests';

/** Runs the real cdk8s CLI on an app that uses none of our constructs. */
function synth(manifest, properties = {}) {
  const validations = [{ package: ROOT, class: 'ValidationPlugin', version: '0.0.0', properties }];
  const folder = folderWith({
    'cdk8s.yaml': JSON.stringify({ app: 'node main.js', validations }),
    'main.js': `
      const { App, ApiObject, Chart } = require(${JSON.stringify(require.resolve('cdk8s'))});
      const app = new App();
      new ApiObject(new Chart(app, 'chart'), 'object', ${JSON.stringify(manifest)});
      app.synth();`,
  });
  const args = [join(ROOT, 'node_modules/cdk8s-cli/bin/cdk8s'), 'synth', '--no-check-upgrade'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

const misspelt = template('t', { rules: [rule('get', 'pod')] });

test('an error fails cdk8s synth', () => {
  expect(synth(template('t', { roleTemplateNames: ['t'] }))).toEqual({
    status: 2,
    output: expect.stringContaining('inherits itself: t -> t'),
  });
});

test('a warning is shown, and fails it only in strict mode', () => {
  expect(synth(misspelt)).toEqual({ status: 0, output: expect.stringContaining('rule-wrong-resource') });
  expect(synth(misspelt, { strict: true }).status).toBe(2);
});
