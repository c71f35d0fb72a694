import { findingsOf } from '../../support/analysis';
import { exported } from '../../support/manifests';
import { diffJsonOf } from '../../support/review';
import { driver, machineConfig, nodeDriver, schema } from '../../support/schemas';

const URL = 'https://example.com/docker-machine-driver-acme';
const acme = (spec = {}, name = 'acme') => nodeDriver({ displayName: 'acme', active: true, url: URL, ...spec }, name);
const pool = machineConfig({});

test.each<any>([
  ['a driver under its own name', [acme(), pool], [], []],
  ['a random name', [acme({}, 'nd-7xk2p')], [], ['NodeDriver/nd-7xk2p']],
  ['a random name in an export', [pool], [exported(acme({}, 'nd-7xk2p'))], ['AcmeConfig/pool']],
  ['a second copy beside the right one', [acme(), acme({}, 'nd-7xk2p'), pool], [], []],
  ['a display name that Rancher overwrites', [acme({ displayName: 'Acme Cloud' }), pool], [], []],
  ['a binary of another name', [acme({ url: `${URL}cloud_linux-amd64` })], [], ['NodeDriver/acme']],
  ['an archive, which may hold any name', [acme({ url: `${URL}cloud_1.0.tar.gz` })], [], []],
  ['a placeholder', [acme({ url: '${URL}', displayName: '${NAME}' })], [], []],
  ['a driver that is off', [acme({ active: false }), pool], [], ['AcmeConfig/pool']],
  [
    'a registered schema whose driver is off',
    [acme({ active: false }), ...driver({})],
    [],
    ['DynamicSchema/acmeconfig'],
  ],
  ['a driver that is off and unused', [acme({ active: false }, 'nd-7xk2p')], [], []],
  ['a misspelt kind', [acme(), machineConfig({}, 'AcemConfig')], [], ['AcemConfig/pool']],
  ['the kind of a driver that may be elsewhere', [acme(), machineConfig({}, 'NimbusConfig')], [], []],
])('%s', (_, manifests, existing, objects) => {
  const warnings = findingsOf(manifests, {}, existing).filter(
    ({ check, severity }) => check === 'schema-without-node-driver' && severity === 'warning',
  );
  expect(warnings.map(({ object }) => object)).toEqual(objects);
});

const DELETES = 'schema-removal-deletes-configs';
const credential = schema('acmecredentialconfig', { token: { type: 'password', create: true } });
const KEEP = { annotations: { 'helm.sh/resource-policy': 'keep' } };
const credentialKeys = (...keys) =>
  schema('credentialconfig', Object.fromEntries(keys.map((key) => [key, { type: key.toLowerCase() }])), {}, KEEP);
const REGISTERED = [credential, credentialKeys('acmecredentialConfig')];

test.each<any>([
  ['switched off', [acme()], [acme({ active: false })], ['switched-off'], [DELETES]],
  ['switched on', [acme({ active: false })], [acme()], ['switched-on'], []],
  ['removed', [acme()], [], ['removed'], [DELETES]],
  ['removed while off', [acme({ active: false })], [], ['removed'], []],
  ['removed, but kept', [{ ...acme(), metadata: { name: 'acme', ...KEEP } }], [], [], []],
  ["given its chart's namespace", [acme()], [{ ...acme(), metadata: { name: 'acme', namespace: 'a' } }], [], []],
  ['added', [], [acme()], ['added'], []],
  ['another URL', [acme()], [acme({ url: `${URL}-v2` })], ['new-binary'], ['schema-change-breaks-configs']],
  ['another checksum', [acme()], [acme({ checksum: 'a'.repeat(64) })], ['edited'], []],
  ['its checksum dropped', [acme({ checksum: 'a'.repeat(64) })], [acme()], ['edited'], []],
  ['another description', [acme()], [acme({ description: 'Acme' })], [], []],
  ['its credential schema removed', REGISTERED, [], ['removed'], [DELETES]],
  ['its credential key removed', REGISTERED, [credential, credentialKeys()], ['removed'], [DELETES]],
  ['an unused credential schema removed', [credential], [], ['removed'], []],
])('diff of a driver: %s', (_, before, after, kinds, checks) => {
  const { schemaChanges, findings } = diffJsonOf(before, after);
  expect(schemaChanges.map(({ change }) => change)).toEqual(kinds);
  expect(findings.filter(({ effect }) => effect === 'risk').map(({ check }) => check)).toEqual(checks);
});

test('diff does not repeat the login or the signature of a URL', () => {
  const url = 'https://ci:hunter2@example.com/docker-machine-driver-acme?sig=opensesame';
  const text = JSON.stringify(diffJsonOf([acme()], [acme({ url })]));
  expect(text).toContain('docker-machine-driver-acme?');
  expect(text).not.toMatch(/hunter2|opensesame/);
});
