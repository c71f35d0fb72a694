import { join } from 'node:path';
import { Limit } from '../../src/model/support/limits';
import { parseManifests } from '../../src/input/parse';
import { loadSettings, parseConfig, readConfig } from '../../src/input/read-config';
import { readManifests } from '../../src/input/read-manifests';
import { toText } from '../../src/input/read-text';
import { folderWith } from '../support/files';

const read = (text) => parseManifests('f', text).map(({ json }) => json);

test.each([
  ['documents', '---\nkind: A\n---\n# empty\n---\nkind: A\n'],
  ['a List', 'kind: List\nitems: [{kind: A}, {kind: A}]'],
  ['a typed list', 'kind: AList\nitems: [{}, {}]'],
  ['an indented sequence', '  - kind: A\n  - kind: A\n---\n'],
  ['JSON', '[\n\t{"kind": "A"},\n\t{"kind": "A"}\n]'],
  ['JSON lines', '{"kind": "A"}\r\n{"kind": "A"}\r\n'],
  ['a stream of JSON objects', '{\n  "kind": "A"\n}\n\n{\n  "kind": "A"\n}\n'],
  ['merges', '- &a {kind: A}\n- <<: *a'],
])('reads %s', (_, text) => expect(read(text)).toEqual([{ kind: 'A' }, { kind: 'A' }]));

test.each(
  Object.entries({
    no: false,
    Y: true,
    '012': 10,
    '0o14': 12,
    '1e3': 1000,
    '1_0': 10,
    '~': null,
    '"no"': 'no',
    '1:30': '1:30',
    '2024-01-01': '2024-01-01',
  }),
)('reads %s as kubectl does', (text, value) => expect(read(`a: ${text}`)).toEqual([{ a: value }]));

test.each([
  ['a: 1\na: 2', /^f:2: not valid YAML/],
  ['a: 1\n${X}\nb: 2', /render it first/],
  ['['.repeat(Limit.NESTING + 5), /nested deeper/],
  ['a: &a [*a]', /refers to the value that holds it/],
  [
    Array.from({ length: 30 }, (_, n) => `k${n}: &a${n} [${n ? `*a${n - 1}, *a${n - 1}` : 1}]`).join('\n'),
    /expand past/,
  ],
])('refuses bad input %#', (text, message) => expect(() => read(text)).toThrow(message));

test('decodes marked UTF-16, and refuses other encodings and large files', () => {
  expect(toText('f', Buffer.from('\ufeffé', 'utf16le'))).toBe('é');
  expect(() => toText('f', Buffer.from('a\né', 'latin1'))).toThrow(/^f:2: .*UTF-8/);
  expect(() => toText('f', new Uint8Array(Limit.FILE_BYTES + 1))).toThrow('larger than the limit');
});

test.each(['\n', '\r\n'])('finds the line of a field, or of its nearest ancestor, with %j', (end) => {
  const [, item] = parseManifests(
    'f',
    ['a: 1', '---', 'kind: List', 'items:', '- a: 1', '  b/c:', '  - x', '  - y'].join(end),
  );
  expect(['', '/b~1c/1', '/b~1c/9', '/z'].map((field) => item.locate(field).line)).toEqual([5, 8, 6, 5]);
});

test('reads each manifest of a folder once, and carries on past a bad file', () => {
  const files = { 'a.yaml': '[', 'b/c.YML': 'k: c', 'd.json': '{"k": "d"}', 'e.txt': 'k: e', '.git/f.yaml': 'k: f' };
  const folder = folderWith(files);
  const { documents, unreadable } = readManifests([folder, join(folder, 'd.json')]);
  expect(documents.map(({ json }) => json.k)).toEqual(['c', 'd']);
  expect(unreadable).toMatchObject([{ file: join(folder, 'a.yaml') }]);
});

describe('the config', () => {
  const load = (text) => readConfig(join(folderWith({ 'rbac.yaml': text, 'live/a.yaml': 'kind: A' }), 'rbac.yaml'));

  test.each([
    ['', {}],
    ['clusters:', {}],
    ['azure:\n  managementGroups:\n    top:', { azure: { managementGroups: { top: {} } } }],
    ['rancherVersion: 2.20\nstrict: false', { rancherVersion: '2.20', strict: false }],
  ])('%j is read', (text, config) => expect(load(text).config).toEqual(config));

  test.each([
    ['strict: true\nrancherVersoin: 2.14', /rbac.yaml:2: .*did you mean 'rancherVersion'/],
    ['acknowledgements: [{check: a, object: A/b}]', /reason is required/],
    ['clusters:\n  production:', /id is required/],
    ['existing: [gone]', /no such file.*'existing'/],
    ['strict: true\n---\nstrict: false', /one YAML document/],
  ])('%j is refused', (text, message) => expect(() => load(text)).toThrow(message));

  test('finds existing manifests beside itself', () => expect(load('existing: [live]').existing).toHaveLength(1));
});

test.each([
  ['```yaml\nkind: A\n```', 'Markdown fence'],
  ['a: 1\nkind:\u00a0A\nb: 2', 'no-break space'],
  ['// note\n{\n"kind": "A"\n}', 'JSON has none'],
  ['<<<<<<< HEAD\nkind: A\n=======\nkind: B\n>>>>>>> main', 'merge conflict'],
  ['verbs: [*]', "write '*' in quotes"],
  ['verbs:\n- *\n', "write '*' in quotes"],
  ['apiVersion: v1\nkind: A\napiVersion: v1\nkind: B', "put '---' between"],
])('a syntax error in %j names its likely cause', (text, cause) => {
  expect(() => parseManifests('in.yaml', text)).toThrow(cause);
});

test.each([
  ['TRUE', true],
  ['yes', true],
  ['Off', false],
])('a switch in the config may be spelt %s', (word, strict) => {
  const { config } = loadSettings(
    parseConfig('rbac.yaml', `strict: ${word}\nclusters: {a: {id: c-1, labels: {on: ${word}}}}`),
    '.',
  );
  expect([config.strict, config.clusters.a.labels.on]).toEqual([strict, word]);
});
