import { spawnSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { assignment, definition, roleObject, SUB } from './support/azure';
import { folderWith, ROOT } from './support/files';
import { clusterRole, globalRole, GROUP, projectBinding, rule, template } from './support/manifests';

const BIN = join(ROOT, require('../package.json').bin['cdk8s-rbac']);

/** The built command, under a cap on memory. The cap on time only stops a hang; it is no measure of speed. */
function capped(folder, ...args) {
  const options = { cwd: folder, encoding: 'utf8', timeout: 120_000, maxBuffer: 2 ** 28 } as const;
  const { status, signal, stdout, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=512', BIN, ...args],
    options,
  );
  expect({ signal, crash: /internal error|check-crashed|\n +at /.exec(stdout + stderr)?.input.slice(0, 500) }).toEqual({
    signal: null,
  });
  return { status, output: stdout + stderr };
}

const json = (manifests) => JSON.stringify(manifests);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const bound = (name) => projectBinding('b', { roleTemplateName: name });
const canI = (folder, question) =>
  capped(folder, 'can-i', ...question.split(' '), '--project', 'c-1:p-1', '--as-group', GROUP, '-f', 'new.json').status;
const GUARDED =
  'guardrails: {forbid: {secrets: {indirect: true, rules: [{verbs: [get], apiGroups: [""], resources: [secrets]}]}}}';

describe('inheritance', () => {
  const chain = (verb) =>
    times(10_000, (n) =>
      template(`t${n}`, n === 0 ? { rules: [rule(verb, 'pods')] } : { roleTemplateNames: [`t${n - 1}`] }),
    );

  test('a chain of 10,000 parents is resolved, and reported as deeper than Rancher follows', () => {
    const folder = folderWith({
      'old.json': json([...chain('get'), bound('t9999')]),
      'new.json': json([...chain('delete'), bound('t9999')]),
    });
    expect(capped(folder, 'check', 'new.json')).toMatchObject({
      output: expect.stringContaining('rancher-inheritance-too-deep'),
    });
    expect(capped(folder, 'explain', 'RoleTemplate/t9999', '-f', 'new.json').output).toContain('RoleTemplate/t0');
    expect(canI(folder, 'delete pods')).toBe(3);
    expect(capped(folder, 'diff', 'old.json', 'new.json').output).toContain('Not analysed');
    expect(capped(folder, 'report', 'new.json', '--format', 'html').status).toBe(0);
  });

  test('one in which every template is bound is checked, and too much to answer questions on', () => {
    const bindings = times(10_000, (n) => projectBinding(`b${n}`, { roleTemplateName: `t${n}` }));
    const folder = folderWith({ 'new.json': json([...chain('get'), ...bindings]) });
    expect(capped(folder, 'check', 'new.json').output).toContain('rancher-inheritance-too-deep');
    expect(capped(folder, 'who-can', 'get', 'pods', '-f', 'new.json')).toEqual({
      status: 2,
      output: expect.stringContaining('limit of 2000000'),
    });
  });

  test('30 stacked diamonds give the right answer', () => {
    const diamonds = (resource) => [
      template('top0', { rules: [rule('get', resource)] }),
      ...times(30, (n) => [
        ...['left', 'right'].map((side) => template(`${side}${n}`, { roleTemplateNames: [`top${n}`] })),
        template(`top${n + 1}`, { roleTemplateNames: [`left${n}`, `right${n}`] }),
      ]).flat(),
      bound('top30'),
    ];
    const folder = folderWith({
      'old.json': json(diamonds('pods')),
      'new.json': json(diamonds('secrets')),
      'rbac.yaml': GUARDED,
    });
    expect([canI(folder, 'get secrets'), canI(folder, 'get pods')]).toEqual([0, 1]);
    expect(capped(folder, 'diff', 'old.json', 'new.json').output).toMatch(/guardrail-forbid[^]*such as: get secrets/);
    expect(capped(folder, 'import', 'old.json', '--out', 'main.ts').status).toBe(0);
  });
});

test('a rule with 200 verbs, groups and resources each is compared without spelling out its product', () => {
  const wide = (last) =>
    rule(
      times(200, (n) => `verb${n}`),
      [...times(199, (n) => `things${n}`), last],
      times(200, (n) => `g${n}.example.com`),
    );
  const side = (last) => json([template('t', { rules: [wide(last)] }), bound('t')]);
  const folder = folderWith({ 'old.json': side('olds'), 'new.json': side('news'), 'rbac.yaml': GUARDED });
  expect(canI(folder, 'verb199 news.g199.example.com')).toBe(0);
  expect(capped(folder, 'diff', 'old.json', 'new.json').output).toMatch(/\+ gains .* news\.g[^]*- loses .* olds\.g/);
});

test.each([
  [
    'an alias bomb',
    `a0: &a0 [x, x, x, x, x, x, x, x, x]\n${times(12, (n) => `a${n + 1}: &a${n + 1} [${times(9, () => `*a${n}`)}]`).join('\n')}`,
    'aliases expand past the limit',
  ],
  [
    'a merge bomb',
    `a0: &a0 {x: 1}\n${times(40, (n) => `a${n + 1}: &a${n + 1} {<<: [*a${n}, *a${n}], k${n}: *a${n}}`).join('\n')}`,
    'limit',
  ],
  ['an alias that holds itself', 'a: &a [*a]', 'refers to the value that holds it'],
  ['deep flow nesting', '['.repeat(200_000), 'nested deeper than the limit'],
  ['deep block nesting', '- '.repeat(200_000), 'nested deeper than the limit'],
  ['binary data', Buffer.from(times(4096, (n) => (n * 37) % 256)), 'binary data'],
])('%s is refused, as input and as config', (_, content, words) => {
  const folder = folderWith({ 'in.yaml': content, 'ok.json': json([template('t')]) });
  const refusal = { status: 2, output: expect.stringContaining(words) };
  expect(capped(folder, 'check', 'in.yaml')).toEqual(refusal);
  expect(capped(folder, 'check', 'ok.json', '--config', 'in.yaml')).toEqual(refusal);
});

test('a huge file, or an endless one, is refused', () => {
  const folder = folderWith({ 'huge.yaml': '' });
  truncateSync(join(folder, 'huge.yaml'), 2 ** 32);
  for (const path of ['huge.yaml', '/dev/zero'])
    expect(capped(folder, 'check', path)).toEqual({
      status: 2,
      output: expect.stringContaining('larger than the limit'),
    });
});

test('a folder that links to itself is read once, and a link to itself is named', () => {
  const folder = folderWith({ 'in/role.json': json([template('t')]) });
  symlinkSync('..', join(folder, 'in/up'));
  expect(capped(folder, 'check', 'in')).toEqual({ status: 0, output: expect.stringContaining('Checked 1 object') });
  symlinkSync('loop.yaml', join(folder, 'in/loop.yaml'));
  expect(capped(folder, 'check', 'in')).toEqual({
    status: 2,
    output: expect.stringContaining('symbolic links form a loop'),
  });
});

test.each(['__proto__', 'constructor', 'toString'])('%s is a name like any other', (name) => {
  const keyed = (value) => Object.fromEntries([[name, value]]);
  const manifests = [
    globalRole('g', { metadata: { annotations: keyed('x') }, namespacedRules: keyed([rule('get', 'pods')]) }),
    clusterRole(name, { rules: [rule(name, name, name)] }),
    template('t', { rules: [rule(name, name, `${name}.io`)] }),
    bound('t'),
    template('stray', keyed({ locked: true })),
  ];
  const config = json({ clusters: keyed({ id: 'c-1' }), groups: keyed({ id: GROUP }) });
  const folder = folderWith({ 'new.json': json(manifests), 'empty.yaml': '', 'rbac.yaml': config });
  expect(capped(folder, 'check', 'new.json').output).toMatch(
    new RegExp(`RoleTemplate/stray: .*${name}.*\\[unknown-field\\]`),
  );
  expect(capped(folder, 'diff', 'empty.yaml', 'new.json').output).toContain(
    `group ${name}\n  + gains in project p-1 of cluster ${name}`,
  );
  expect(capped(folder, 'report', 'new.json').output).toContain('p-1');
});

describe('patterns that would make a regular expression backtrack', () => {
  const LONG = 200_000;

  test('in names, IDs, actions and conditions', () => {
    const texts = [
      'a'.repeat(LONG) + '!',
      'a-'.repeat(LONG / 2),
      'a.'.repeat(LONG / 2) + '!',
      '${'.repeat(LONG / 2),
      ' '.repeat(LONG) + '!',
      '/a'.repeat(LONG / 2) + '/',
      '('.repeat(LONG),
      '*a'.repeat(LONG / 2),
      '1'.repeat(LONG) + 'x',
    ];
    const manifests = texts.flatMap((text, n) => [
      template(text, {
        metadata: { labels: { [text]: text } },
        rules: [rule(text, text, text, { resourceNames: [text] }), { verbs: ['get'], nonResourceURLs: [text] }],
      }),
      projectBinding(`b${n}`, { roleTemplateName: text, groupPrincipalName: text, projectName: text }),
      definition(`d${n}`, { permissions: [{ actions: [text], notActions: [`${text}b`] }] }),
      assignment(`a${n}`, {
        owner: { armId: SUB + text },
        roleDefinitionReference: roleObject(`d${n}`),
        condition: text,
        principalId: text,
      }),
    ]);
    const folder = folderWith({ 'new.json': json(manifests), 'empty.yaml': '' });
    expect(capped(folder, 'check', 'new.json').status).toBe(1);
    expect(capped(folder, 'diff', 'empty.yaml', 'new.json', '--format', 'markdown').status).toBeGreaterThan(0);
  });

  test("in a schema's own pattern", () => {
    const schema = (name, resourceFields) => ({
      apiVersion: 'management.cattle.io/v3',
      kind: 'DynamicSchema',
      metadata: { name },
      spec: { resourceFields },
    });
    const field = {
      type: 'string',
      create: true,
      validChars: 'a]+)+$|^([a',
      default: { stringValue: `${'a'.repeat(5_000)}!` },
    };
    expect(
      capped(folderWith({ 'new.json': json([schema('acmeconfig', { size: field })]) }), 'check', 'new.json').output,
    ).toContain('Checked 1 object');
  });
});
