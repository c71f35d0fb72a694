import fc from 'fast-check';
import { configCrdOf } from '../../src/platforms/dynamic-schema/crd';
import { driversIn } from '../../src/platforms/dynamic-schema/drivers';
import { estateOf, findingsOf } from '../support/analysis';
import { driver, machineConfig } from '../support/schemas';
import { useApiServer } from './server';

const server = useApiServer();

const NAMES = ['size', 'sshKeyURL', 'zone'];
const TYPES = [
  'string',
  'string',
  'password',
  'int',
  'boolean',
  'float',
  'enum',
  'intOrString',
  'json',
  'reference[user]',
];
const CONTAINERS = ['array[string]', 'array[int]', 'map[string]', 'map[int]', 'map[json]', 'array[map[boolean]]'];
const rarely = (...values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, fc.constantFrom(...values));
const plain = (value) => JSON.parse(JSON.stringify(value));

const field = fc.record({
  type: fc.constantFrom(...TYPES, ...CONTAINERS),
  required: rarely(true),
  nullable: rarely(true),
  min: rarely(-1, 0, 2),
  max: rarely(-1, 0, 3),
  minLength: rarely(0, 2),
  maxLength: rarely(1, 3),
  options: rarely(['ab', 'c'], ['é😀']),
  validChars: rarely('a-c', 'z-a', '\\pL', '\\'),
  invalidChars: rarely('c', '^'),
  default: rarely({ stringValue: 'ab' }, { stringValue: 'é😀' }, { intValue: 2 }, { stringSliceValue: ['a'] }),
});
const value = fc.constantFrom<unknown>(
  ...[null, '', 'ab', 'c', 'é😀', 'abcd', 0, 2, 7, -3, 1.5, true],
  ...[[], ['a'], [1], [null], [{ a: true }], {}, { a: 'b' }, { a: 1 }, { a: null }, { a: { b: 1 } }],
);
const schemas = fc.sample(fc.dictionary(fc.constantFrom(...NAMES), field, { minKeys: 1 }), { seed: 5, numRuns: 300 });

const isRefused = (manifests) => findingsOf(manifests).some(({ effect }) => effect === 'refused');
const drivers = schemas.map((fields, index) => {
  const manifests = plain(driver(fields, `d${index}`));
  const [only] = driversIn(estateOf(manifests)).values();
  return { manifests, names: Object.keys(fields), kind: only.kind, crd: configCrdOf(only) };
});

test('the server accepts the CRD of a random schema exactly when the checks accept the schema', async () => {
  const verdicts = [];
  for (const { manifests, crd } of drivers) {
    const refusal = await server.refusalOf(crd);
    expect([manifests[1].spec, refusal, isRefused(manifests)]).toEqual([manifests[1].spec, refusal, Boolean(refusal)]);
    verdicts.push(Boolean(refusal));
  }
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(30);
  expect(verdicts.filter((each) => !each).length).toBeGreaterThan(100);
});

test('the server and the checks agree on random machine configs', async () => {
  const accepted = drivers.filter(({ manifests }) => !isRefused(manifests)).slice(0, 60);
  await server.install(accepted.map(({ crd }) => crd));
  let admitted = 0;
  for (const [seed, { manifests, names, kind }] of accepted.entries()) {
    const values = fc.dictionary(fc.constantFrom(...names, ...names, ...names, 'other'), value, { maxKeys: 2 });
    for (const each of fc.sample(values, { seed, numRuns: 50 })) {
      const config = plain(machineConfig(each, kind));
      const refusal = await server.refusalOf(config);
      const input = [manifests[1].spec, each, refusal];
      expect([...input, isRefused([...manifests, config])]).toEqual([...input, Boolean(refusal)]);
      if (!refusal) admitted++;
    }
  }
  expect(admitted).toBeGreaterThan(500);
  expect(admitted).toBeLessThan(2500);
});
