import { findingsOf } from '../../support/analysis';
import { assignment, guid, mg, RG, SUB, SUBSCRIPTION_ID } from '../../support/azure';
import { credential, identity } from '../../support/azure-identities';
import { testChecks, varying } from '../../support/check-table';

const OTHER = `/subscriptions/${guid(2)}`;
const credentialFrom = (name) => ({ annotations: { 'serviceoperator.azure.com/credential-from': name } });
const beside = (armId, metadata?) => [assignment('a'), assignment('b', { owner: { armId }, metadata })];
const secret = (fields) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'aso-credential', namespace: 'shop' },
  ...fields,
});
const encoded = (id) => [assignment('a'), secret({ data: { AZURE_SUBSCRIPTION_ID: btoa(id) } })];
const exporting = (...configMapExpressions) => identity('web', { operatorSpec: { configMapExpressions } });
const entry = (key, value = 'self.status.id') => ({ name: 'ids', key, value });
const owned = (make) => (owner) => make({ owner });
const onRelease = (asoVersion) => ({ manifests: [identity()], config: { asoVersion } });

// test/cluster/aso-webhooks.test.ts compares many more of these with ASO's webhooks.
testChecks([
  varying('azure-shared-credential', beside, OTHER, SUB.toUpperCase()),
  varying('azure-shared-credential', beside, OTHER, mg('top')),
  varying('azure-shared-credential', beside, OTHER, '/subscriptions/${OTHER}'),
  varying('azure-shared-credential', (metadata) => beside(OTHER, metadata), {}, credentialFrom('other')),
  varying('azure-shared-credential', (metadata) => beside(OTHER, metadata), {}, { namespace: 'other' }),
  varying('azure-shared-credential', (id) => [identity(), assignment('a', { owner: { armId: id } })], OTHER, RG),
  varying('azure-invalid-credential', encoded, guid(2), SUBSCRIPTION_ID),
  varying('azure-invalid-credential', (name) => identity('web', { metadata: credentialFrom(name) }), 'a/b', 'b'),
  varying('azure-invalid-export', (key) => exporting(entry('a'), entry(key)), 'a', 'b'),
  varying('azure-invalid-export', exporting, entry(undefined), entry(undefined, '{"a": self.status.id}')),
  varying('azure-invalid-export', exporting, entry('a', 'self.status.clientID'), entry('a', 'self.status.location')),
  varying(
    'azure-invalid-reference',
    owned((spec) => identity('web', spec)),
    { armId: SUB },
    { armId: RG },
  ),
  varying('azure-invalid-reference', owned(credential), { armId: RG }, { name: 'web' }),
  varying('azure-invalid-federation', (name) => credential({}, name), 'ci', 'web'),
  varying('invalid-field', (location) => identity('web', { location }), undefined, 'westeurope'),
  varying('unknown-field', credential, { audience: 'a' }, {}),
  varying('azure-version-not-served', onRelease, '2.4.0', '2.5.0'),
]);

const credentialFindings = (manifests, existing?) =>
  findingsOf(manifests, {}, existing)
    .filter(({ check }) => check.endsWith('-credential'))
    .map(({ object, severity }) => `${severity} ${object}`);

test('two subscriptions get one warning, on the less common one', () => {
  const others = ['b', 'c'].map((name) => assignment(name, { owner: { armId: `${OTHER}/resourceGroups/${name}` } }));
  expect(credentialFindings([assignment('a'), ...others])).toEqual(['warning RoleAssignment/a']);
  expect(credentialFindings(others, [assignment('a')])).toEqual(['warning RoleAssignment/b']);
});

test("the credential's own Secret makes it an error", () => {
  const stated = secret({ stringData: { AZURE_SUBSCRIPTION_ID: guid(2) } });
  expect(credentialFindings([...beside(OTHER), stated])).toEqual(['error RoleAssignment/a']);
});
