import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newApp } from '../support/app';
import { cli } from '../support/cli';
import { folderWith, ROOT } from '../support/files';
import { runProgram, typeErrorsIn } from '../support/programs';
import { driver } from '../support/schemas';

const run = (fields, ...args) => cli(folderWith({ 'in.yaml': driver(fields) }), 'schema', ...args, 'in.yaml');

test('crds prints the CRD with the implicit defaults', () => {
  const [{ metadata, spec }] = run({ size: { type: 'int', max: 4 } }, 'crds', '--format', 'json').json().items;
  expect(metadata.name).toBe('acmeconfigs.rke-machine-config.cattle.io');
  expect(spec.versions[0].schema.openAPIV3Schema.properties).toEqual({
    size: { type: 'integer', default: 0, maximum: 4 },
  });
});

test.each(['crds', 'types'])('%s prints nothing for a schema that yields no CRD', (command) => {
  expect(run({ on: { type: 'bool' } }, command)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining("'boolean'"),
  });
});

test("the example's generated types are current, and compile with its program", () => {
  const folder = join(ROOT, 'examples/node-driver');
  const committed = readFileSync(join(folder, 'machine-configs.generated.ts'), 'utf8');
  expect(`${cli(folder, 'schema', 'types', 'output').stdout}\n`).toBe(committed);
  expect(typeErrorsIn([join(folder, 'main.ts')])).toEqual([]);
});

test('awkward keys keep their spelling, and descriptions and options stay text', () => {
  const fields = {
    sshKeyURL: { type: 'string', description: '*/ throw new Error(); /*\n@internal' },
    'ssh-key-url': { type: 'string', options: ["a'); throw 1; ('", 'A', 'a', '*/'] },
    constructor: { type: 'map[int]' },
    '1st': { type: 'intOrString' },
  };
  const folder = folderWith({ 'in.yaml': driver(fields) });
  expect(cli(folder, 'schema', 'types', 'in.yaml', '--out', 'types.ts').code).toBe(0);
  expect(typeErrorsIn([join(folder, 'types.ts')])).toEqual([]);

  const { chart } = newApp();
  const { AcmeConfig } = runProgram(join(folder, 'types.ts'));
  const config = new AcmeConfig(chart, 'a', { sshKeyUrl: 'A', sshKeyUrl2: 'x', constructor2: { a: 1 }, field1St: 2 });
  expect(config.toJson()).toMatchObject({ 'ssh-key-url': 'A', sshKeyURL: 'x', constructor: { a: 1 }, '1st': 2 });
});

test('types does not overwrite a file that it did not generate', () => {
  const folder = folderWith({ 'in.yaml': driver({}), 'mine.ts': 'mine' });
  expect(cli(folder, 'schema', 'types', 'in.yaml', '--out', 'mine.ts').code).toBe(2);
  expect(readFileSync(join(folder, 'mine.ts'), 'utf8')).toBe('mine');
});
