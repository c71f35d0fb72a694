import { ApiObject } from 'cdk8s';
import { rancher } from '../../src';
import { newApp } from '../support/app';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import { machineConfig } from '../support/schemas';

const { DynamicSchema, Field, FieldSet, FieldType, NodeDriverSchema } = rancher;
const port = (name, value) => new FieldSet(name, { fields: { port: Field.string({ default: value }) } });

test.each<any>([
  [Field.string({ default: 'a' }), { type: 'string', default: { stringValue: 'a' } }],
  [Field.password({ maxLength: 9 }), { type: 'password', maxLength: 9 }],
  [Field.int({ default: 2, min: 1 }), { type: 'int', default: { intValue: 2 }, min: 1 }],
  [Field.boolean({ default: true }), { type: 'boolean', default: { boolValue: true } }],
  [Field.enum(['a']), { type: 'string', options: ['a'] }],
  [Field.array(FieldType.STRING, { default: ['a'] }), { type: 'array[string]', default: { stringSliceValue: ['a'] } }],
  [Field.map(FieldType.INT), { type: 'map[int]' }],
  [Field.reference('user'), { type: 'reference[user]' }],
])('a factory puts its default in the right slot (%#)', (x, expected) => {
  const { chart, emitted } = newApp();
  new DynamicSchema(chart, 'thing', { fields: { x } });
  const [{ metadata, spec }] = emitted();
  expect(metadata).toEqual({ name: 'thing' });
  expect(spec).toEqual({ resourceFields: { x: { create: true, update: true, ...expected } } });
});

test('parents that disagree are an error unless the child overrides the field', () => {
  const synthesize = (second, fields?) => {
    const { chart, emitted } = newApp();
    new DynamicSchema(chart, 'thing', { extends: [port('a', '22'), port('b', second)], fields });
    return emitted()[0].spec.resourceFields.port.default.stringValue;
  };
  expect(() => synthesize('23')).toThrow("FieldSet/a and FieldSet/b disagree on the field 'port'");
  expect(synthesize('22')).toBe('22');
  expect(synthesize('23', { port: Field.string({ default: '24' }) })).toBe('24');
});

test('code and explain agree on where inherited and embedded fields come from', () => {
  const { chart, emitted } = newApp();
  const parent = new DynamicSchema(chart, 'parent', { extends: [port('ssh', '22')] });
  const thing = new DynamicSchema(chart, 'thing', { extends: [parent] });
  new DynamicSchema(chart, 'extra', { embedType: 'thing', fields: { more: Field.boolean() } });
  parent.addField('late', Field.int());
  const origins = [
    { name: 'late', from: 'DynamicSchema/parent' },
    { name: 'more', from: 'DynamicSchema/extra' },
    { name: 'port', from: 'FieldSet/ssh' },
  ];
  expect(thing.effectiveFields).toMatchObject(origins);
  const explained = cli(
    folderWith({ 'in.yaml': emitted() }),
    'explain',
    'DynamicSchema/thing',
    '-f',
    '.',
    '--format',
    'json',
  );
  expect(explained.json().fields).toMatchObject(origins);
});

describe('a node driver', () => {
  const fields = { token: Field.password(), region: Field.enum(['eu']) };

  test('derives its credential schema, and registers nothing unless asked', () => {
    const { chart, emitted } = newApp();
    new NodeDriverSchema(chart, 'acme', { fields, credentialFields: ['token'] });
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const [config, credential, ...rest] = emitted();
    expect(String(stderr.mock.calls)).toContain('schema-not-registered');
    stderr.mockRestore();
    expect([config.metadata.name, credential.metadata.name, rest]).toEqual(['acmeconfig', 'acmecredentialconfig', []]);
    expect(credential.spec.resourceFields).toEqual({
      token: { type: 'password', create: true, update: true, required: true },
    });
  });

  test('registers as a single key that is never pruned', () => {
    const { chart, emitted } = newApp();
    new NodeDriverSchema(chart, 'acme', { fields, register: true });
    const { metadata, spec } = emitted().find((each) => each.metadata.name === 'nodetemplateconfig');
    expect(Object.keys(spec.resourceFields)).toEqual(['acmeConfig']);
    expect(metadata.annotations['kustomize.toolkit.fluxcd.io/prune']).toBe('disabled');
    expect(metadata.annotations['argocd.argoproj.io/sync-options']).toContain('Prune=false');
  });

  test('judges machine configs of the same app', () => {
    const { chart, emitted } = newApp();
    new NodeDriverSchema(chart, 'acme', { fields, register: true });
    new ApiObject(chart, 'pool', machineConfig({ region: 'us' }));
    expect(emitted).toThrow('machine-config-invalid');
  });

  test('refuses a misspelt credential field at the call', () => {
    expect(() => new NodeDriverSchema(newApp().chart, 'acme', { fields, credentialFields: ['tokn'] })).toThrow(
      "did you mean 'token'",
    );
  });
});
