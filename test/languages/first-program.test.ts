import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../package/install';
import { folderWith, ROOT } from '../support/files';

const read = (...path) => readFileSync(join(...path), 'utf8');
const EXPECTED = read(ROOT, 'examples/first-program/output/payments.k8s.yaml');
const PACKAGES = join(ROOT, 'dist/packages');

describe('Python', () => {
  let folder;
  beforeAll(() => {
    folder = folderWith({ 'main.py': read(ROOT, 'examples/python/main.py') });
    run(folder, 'python3', '-m', 'venv', 'venv');
    run(folder, 'venv/bin/pip', 'install', '--quiet', join(PACKAGES, 'python'));
  });

  test('emits the same bytes as TypeScript', () => {
    run(folder, 'venv/bin/python', 'main.py');
    expect(read(folder, 'dist/payments.k8s.yaml')).toBe(EXPECTED);
  });

  test('has bundles, guardrails, checks of its own and FastApp', () => {
    expect(() => run(folder, 'venv/bin/python', join(__dirname, 'guarded.py'))).toThrow(
      /guardrail-forbid[^]*acme-no-projects|acme-no-projects[^]*guardrail-forbid/,
    );
  });
});

test('Go emits the same bytes as TypeScript', () => {
  const folder = folderWith({ 'main.go': read(ROOT, 'examples/go/main.go') });
  run(folder, 'go', 'mod', 'init', 'example.com/first-program');
  run(folder, 'go', 'mod', 'edit', `-replace=example.com/cdk8s-rbac-go/cdk8srbac=${join(PACKAGES, 'go/cdk8srbac')}`);
  // Not every module proxy has cdk8s's Go bindings, so they are generated from the same npm package that we build on.
  const cdk8s = [
    'node_modules/cdk8s',
    '--code-only',
    '--targets',
    'go',
    '--no-npmignore',
    '--outdir',
    join(folder, '.peers'),
  ];
  run(ROOT, 'node_modules/.bin/jsii-pacmak', ...cdk8s);
  run(folder, 'go', 'mod', 'edit', '-replace=github.com/cdk8s-team/cdk8s-core-go/cdk8s/v2=./.peers/go/cdk8s');
  run(folder, 'go', 'mod', 'tidy');
  run(folder, 'go', 'run', '.');
  expect(read(folder, 'dist/payments.k8s.yaml')).toBe(EXPECTED);
});
