import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { parseYaml } from '../../src/input/parse';
import { cli } from './cli';
import { folderWith, ROOT } from './files';

const list = (value) => [value ?? []].flat();
const pattern = (text) => new RegExp(text, 'im');

function write(folder, files = {}) {
  for (const [name, text] of Object.entries<any>(files)) {
    const file = join(folder, name);
    mkdirSync(dirname(file), { recursive: true });
    if (text === null) rmSync(file, { recursive: true });
    else writeFileSync(file, text);
  }
}

function commit(folder) {
  for (const command of ['init --initial-branch=main', 'add --all', 'commit --allow-empty --message=base']) {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    expect(spawnSync('git', [...identity, ...command.split(' ')], { cwd: folder }).status).toBe(0);
  }
}

function textUnder(path) {
  if (!existsSync(path)) return '';
  if (statSync(path).isFile()) return readFileSync(path, 'utf8');
  return readdirSync(path)
    .map((name) => textUnder(join(path, name)))
    .join('\n');
}

function run(folder, step) {
  if (step.run) return cli(folder, ...step.run.map(String));
  const env = { ...process.env, NODE_PATH: join(ROOT, 'node_modules') };
  const { status, stdout, stderr } = spawnSync(process.execPath, [step.node], { cwd: folder, env, encoding: 'utf8' });
  return { code: status, stdout, stderr };
}

function expectResult(folder, { code, stdout, stderr }, wanted) {
  const output = `${stdout}\n${stderr}`;
  if ('exit' in wanted && !list(wanted.exit).includes(code))
    throw new Error(`exit ${code}, not ${wanted.exit}:\n${output}`);
  for (const text of list(wanted.says)) expect(output).toMatch(pattern(text));
  for (const text of list(wanted.never)) expect(output).not.toMatch(pattern(text));
  const findingsLike = (keys) =>
    JSON.parse(stdout).findings.filter((finding) =>
      Object.entries(keys).every(([key, values]) => list(values).includes(finding[key])),
    );
  for (const keys of list(wanted.finding)) expect(findingsLike(keys)).not.toEqual([]);
  for (const keys of list(wanted.noFinding)) expect(findingsLike(keys)).toEqual([]);
  for (const [path, texts] of Object.entries(wanted.holds ?? {}))
    for (const text of list(texts)) expect(textUnder(join(folder, path))).toMatch(pattern(text));
  for (const [path, texts] of Object.entries(wanted.lacks ?? {}))
    for (const text of list(texts)) expect(textUnder(join(folder, path))).not.toMatch(pattern(text));
}

/** Runs steps in one empty folder. `test/fixtures/regressions/README.md` gives their format. A `node` step needs a build. */
export function runSteps(steps) {
  const root = folderWith();
  const folder = join(root, 'repo');
  mkdirSync(folder);
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(ROOT, join(root, 'node_modules/cdk8s-rbac'));
  for (const step of steps) {
    write(folder, step.write);
    if (step.commit) commit(folder);
    if (step.run || step.node) expectResult(folder, run(folder, step), step.expect ?? { exit: 0 });
  }
}

/** One test for each case of a file. */
export function testRegressions(name, isWanted = (_case) => true) {
  const text = readFileSync(join(ROOT, 'test/fixtures/regressions', `${name}.yaml`), 'utf8');
  const cases = parseYaml(name, text)[0].value as any[];
  test.each(cases.filter(isWanted))('$name', ({ steps }) => runSteps(steps));
}
