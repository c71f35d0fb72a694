import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../package/install';
import { folderWith, ROOT } from '../support/files';

const read = (...path) => readFileSync(join(...path), 'utf8');
const filesIn = (...path) => readdirSync(join(...path)).map((name) => [name, read(...path, name)]);
const outputOf = (example) => filesIn(ROOT, 'examples', example, 'output');
const PACKAGES = join(ROOT, 'dist/packages');

/** `bundle.py` and `bundle.go` are one program. Each asserts access itself, and prints the ids of its findings. */
function expectBundle(printed, dist) {
  const count = (check) => printed.split('\n').filter((line) => line === check).length;
  // One auditor role in each Rancher. Those two bindings and the operator's read pods.
  expect(['acme-reads-nodes', 'guardrail-forbid'].map(count)).toEqual([2, 3]);
  const files = Object.fromEntries(filesIn(dist));
  const textOf = (chart) => files[Object.keys(files).find((name) => name.includes(chart))];
  expect(textOf('prod')).toMatch(
    /initProvider:\n +description: Typed\n +labels:\n +team: audit\n +rules:\n +- apiGroups/,
  );
  expect(textOf('prod')).toMatch(/initProvider:\n +description: Plain/);
  expect(textOf('shop').match(/credential-from: prod-credential/g)).toHaveLength(4);
  expect(textOf('shop')).toMatch(/invoices[^]*OR[^]*receipts/);
  expect(textOf('shop')).toContain('cdk8s-rbac/destination: c-prod');
}

describe('Python', () => {
  const venv = folderWith();
  const python = (cwd, ...args) => run(cwd, join(venv, 'bin/python'), ...args);
  const examples = join(ROOT, 'examples/python');

  beforeAll(() => {
    run(venv, 'python3', '-m', 'venv', '.');
    python(venv, '-m', 'pip', 'install', '--quiet', join(PACKAGES, 'python'), 'mypy==1.18.2');
  });

  test.each([
    ['main.py', 'first-program'],
    ['team.py', 'second-program'],
  ])('%s emits the same bytes as TypeScript', (file, example) => {
    const folder = folderWith();
    python(folder, join(examples, file));
    expect(filesIn(folder, 'dist')).toEqual(outputOf(example));
  });

  test('the examples pass mypy, which finds a wrong argument', () => {
    const folder = folderWith({ 'wrong.py': read(examples, 'team.py').replace('verb=Verb.PATCH', 'verb="patch"') });
    expect(python(folder, '-m', 'mypy', '--strict', examples)).toContain('no issues found in 2 source files');
    expect(() => python(folder, '-m', 'mypy', '--strict', 'wrong.py')).toThrow(/"verb".*incompatible type "str"/);
  });

  test("has several Ranchers, a bundle's policy, and objects in place of names", () => {
    const folder = folderWith();
    expectBundle(python(folder, join(__dirname, 'bundle.py')), join(folder, 'dist'));
  });

  test('a failed assertion raises an error', () => {
    const program = read(examples, 'team.py').replace('StandardRoles.viewer', 'StandardRoles.operator');
    expect(() => python(folderWith(), '-c', program)).toThrow(
      /RuntimeError.*expected that okta_group:..Payments cannot/,
    );
  });

  test('has a YAML config, bundles, guardrails, checks of its own and FastApp', () => {
    const folder = folderWith({ 'rbac.yaml': 'clusters:\n  prod: { id: c-1 }\n' });
    const program = 'import cdk8s, cdk8s_rbac as r; a = cdk8s.App(); r.Rbac.of(a).load_config("rbac.yaml")';
    expect(python(folder, '-c', `${program}; print(r.bundles.Inventory.of(a).cluster("prod").id)`)).toBe('c-1\n');
    expect(() => python(folder, join(__dirname, 'guarded.py'))).toThrow(
      /guardrail-forbid[^]*acme-no-projects|acme-no-projects[^]*guardrail-forbid/,
    );
  });
});

describe('Go', () => {
  const folder = folderWith({
    'first-program/main.go': read(ROOT, 'examples/go/main.go'),
    'second-program/main.go': read(ROOT, 'examples/go/team/main.go'),
    'bundle/main.go': read(__dirname, 'bundle.go'),
  });

  beforeAll(() => {
    run(folder, 'go', 'mod', 'init', 'example.com/programs');
    run(folder, 'go', 'mod', 'edit', `-replace=example.com/cdk8s-rbac-go/cdk8srbac=${join(PACKAGES, 'go/cdk8srbac')}`);
    // Not every module proxy has cdk8s's Go bindings, so they are generated from the same npm package that we build on.
    const options = ['--code-only', '--targets', 'go', '--no-npmignore', '--outdir', join(folder, '.peers')];
    run(ROOT, 'node_modules/.bin/jsii-pacmak', 'node_modules/cdk8s', ...options);
    run(folder, 'go', 'mod', 'edit', '-replace=github.com/cdk8s-team/cdk8s-core-go/cdk8s/v2=./.peers/go/cdk8s');
    run(folder, 'go', 'mod', 'tidy');
  });

  test.each(['first-program', 'second-program'])('the %s emits the same bytes as TypeScript', (example) => {
    run(join(folder, example), 'go', 'run', '.');
    expect(filesIn(folder, example, 'dist')).toEqual(outputOf(example));
  });

  test("has several Ranchers, a bundle's policy, and objects in place of names", () => {
    expectBundle(run(join(folder, 'bundle'), 'go', 'run', '.'), join(folder, 'bundle/dist'));
  });
});
