// Seeded objects of ASO's four kinds, with and without the faults that its CRDs and webhooks can see.
import fc from 'fast-check';
import { assignment, definition, groupObject, guid, READER, RG, roleId, roleObject, SUB } from './azure';
import { credential, identity } from './azure-identities';

const IDENTITY_ID = `${RG}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/web`;
const entry = (key, more?) => ({ name: 'ids', key, ...more });
const idAs = (key, more?) => entry(key, { value: 'self.status.id', ...more });
const at = (field, ...values) => values.map((value) => ({ [field]: value }));

/**
 * For each part of a spec: forms that work, and forms that a CRD or a webhook refuses in some API version. The server
 * decides which is which. A fault that only the controller or Azure finds does not belong here.
 */
interface Part {
  readonly good: object[];
  readonly bad: object[];
}

const expressions: Part = {
  good: at(
    'operatorSpec',
    undefined,
    { configMapExpressions: [idAs('a'), idAs('b')], secretExpressions: [idAs('a')] },
    { configMapExpressions: [{ name: 'ids', value: '{"id": self.status.id}' }, idAs('a')] },
    {
      secretExpressions: [idAs('a', { labels: { a: '"b"' } }), idAs('b', { annotations: { a: 'self.metadata.name' } })],
    },
    { configMapExpressions: [idAs('a', { value: '"id: " + self.status.id' }), idAs('a', { name: 'other' })] },
  ),
  bad: at(
    'operatorSpec',
    { configMapExpressions: [idAs('a'), idAs('a')] },
    { secretExpressions: [idAs('a'), idAs('b'), idAs('a')] },
    { configMapExpressions: [entry('a')] },
    { configMapExpressions: [idAs(undefined)] },
    { secretExpressions: [idAs('a', { value: 'self.status.ID' })] },
    { configMapExpressions: [idAs('a', { value: 'principalId' })] },
    { configMapExpressions: [idAs('a', { labels: { team: 'shop' } })] },
    { configMapExpressions: [idAs('a', { value: '{"id": self.status.id}' })] },
    { configMapExpressions: [idAs('a', { labels: { a: '"b"' } }), idAs('b', { labels: { a: '"b"' } })] },
    { configMapExpression: [] },
  ),
};

const withMore = (part: Part, good: object[], bad: object[]): Part => ({
  good: [...part.good, ...good],
  bad: [...part.bad, ...bad],
});

const conventions = withMore(
  expressions,
  at('operatorSpec', { namingConvention: 'stable' }, { namingConvention: 'random' }),
  at('operatorSpec', { namingConvention: 'Random' }),
);
const guids: Part = {
  good: at('azureName', undefined, undefined, '', guid(70), guid(70).toUpperCase(), guid(71)),
  bad: at('azureName', 70),
};
const scopes: Part = {
  good: at('owner', { armId: RG }, { armId: RG.toLowerCase() }, { armId: SUB }, groupObject('a'), groupObject('b')),
  bad: at('owner', undefined, { armId: `${RG}/` }, { armId: RG.slice(1) }, { armId: '' }, { id: RG }, RG),
};
const brokenReferences = [{ name: 'a' }, { kind: 'Vault', name: 'a' }, { armId: RG, name: 'a' }, { armId: 'a' }];
const strayFields: Part = { good: [{}], bad: [{ scope: RG }, { originalVersion: 'v1' }, { properties: {} }] };

const KINDS = {
  RoleAssignment: {
    make: assignment,
    parts: [
      scopes,
      guids,
      conventions,
      strayFields,
      {
        good: at('roleDefinitionReference', roleId(READER), roleObject('custom'), { wellKnownName: 'Reader' }),
        bad: at(
          'roleDefinitionReference',
          undefined,
          { armId: READER },
          { roleName: 'Reader' },
          'Reader',
          ...brokenReferences,
          { wellKnownName: 'Reader', name: 'a' },
        ),
      },
      {
        good: [{}, { principalId: guid(2) }, { principalId: undefined, principalIdFromConfig: entry('id') }],
        bad: [
          { principalIdFromConfig: entry('id') },
          { principalId: '', principalIdFromConfig: entry('id') },
          { principalId: undefined, principalIdFromConfig: { name: 'ids' } },
        ],
      },
      {
        good: at('principalType', 'User', 'Group', undefined),
        bad: at('principalType', 'Device', 'group', 'Identity'),
      },
      {
        good: [{}, { description: 'Why' }, { delegatedManagedIdentityResourceReference: { armId: IDENTITY_ID } }],
        bad: [
          { conditionVersion: 2 },
          { location: 'westeurope' },
          { delegatedManagedIdentityResourceId: IDENTITY_ID },
          ...at('delegatedManagedIdentityResourceReference', ...brokenReferences),
        ],
      },
    ],
  },
  RoleDefinition: {
    make: definition,
    parts: [
      scopes,
      guids,
      conventions,
      strayFields,
      {
        good: at('assignableScopesReferences', [{ armId: SUB }], [{ armId: RG }, groupObject('a')]),
        bad: at('assignableScopesReferences', [SUB], [{ armId: '/' }], ...brokenReferences.map((each) => [each])),
      },
      {
        good: [{}, { roleName: 'Renamed' }, { permissions: [{ actions: ['*/read'], notActions: [] }] }],
        bad: at('permissions', { actions: ['*'] }, [{ actions: '*' }], [{ actions: ['*'], condition: 'true' }]),
      },
    ],
  },
  UserAssignedIdentity: {
    make: identity,
    parts: [
      strayFields,
      {
        good: at('owner', { armId: RG }, { armId: RG.toLowerCase() }, { name: 'a' }, { name: 'b' }),
        bad: at(
          'owner',
          undefined,
          {},
          { armId: SUB },
          { armId: IDENTITY_ID },
          { armId: RG, name: 'a' },
          groupObject('a'),
        ),
      },
      { good: at('azureName', undefined, undefined, '', 'web', 'Web', 'other'), bad: at('azureName', true) },
      {
        good: [{ location: 'westeurope' }, { location: 'westeurope', tags: { team: 'shop' } }],
        bad: [{ location: undefined }, { location: 'westeurope', tags: { cost: 12 } }],
      },
      withMore(
        expressions,
        at(
          'operatorSpec',
          { configMaps: { principalId: entry('a'), clientId: entry('b'), tenantId: entry('a', { name: 'other' }) } },
          { configMaps: { clientId: entry('a', { labels: { team: 'shop' } }) }, secretExpressions: [idAs('a')] },
        ),
        at(
          'operatorSpec',
          { configMaps: { principalId: entry('a'), clientId: entry('a') } },
          { configMaps: { principalId: entry('a') }, configMapExpressions: [idAs('a')] },
          {
            configMaps: { clientId: entry('a', { labels: { a: 'b' } }), tenantId: entry('b', { labels: { a: 'b' } }) },
          },
          { configMaps: { objectId: entry('a') } },
          { configMaps: { principalId: { name: 'ids' } } },
          { secrets: { subscriptionId: entry('a') } },
          { secrets: { clientId: entry('a'), tenantId: entry('a') } },
          { namingConvention: 'stable' },
        ),
      ),
    ],
  },
  FederatedIdentityCredential: {
    make: (name, spec) => credential(spec, name),
    parts: [
      strayFields,
      expressions,
      {
        good: at(
          'owner',
          { name: 'web' },
          { name: 'other' },
          { armId: IDENTITY_ID },
          { armId: IDENTITY_ID.toLowerCase() },
        ),
        bad: at(
          'owner',
          undefined,
          {},
          { armId: RG },
          { armId: `${RG}/providers/Microsoft.KeyVault/vaults/a` },
          {
            armId: IDENTITY_ID,
            name: 'web',
          },
        ),
      },
      {
        good: at('azureName', undefined, undefined, '', 'web', 'Web', 'other_1'),
        bad: at('azureName', 'ci', 'web.main', '-web', 'w'.repeat(121)),
      },
      {
        good: [{}, { issuer: 'https://other.example.com' }, { issuer: undefined, issuerFromConfig: entry('issuer') }],
        bad: [
          { issuerFromConfig: entry('issuer') },
          ...at('issuer', 'oidc.example.com', 'https://oidc.example.com/ ', ''),
        ],
      },
      {
        good: [
          {},
          { subject: 'repo:acme/shop:environment:prod' },
          { subject: undefined, subjectFromConfig: entry('s') },
        ],
        bad: [{ subjectFromConfig: entry('s') }, { subject: '', subjectFromConfig: entry('s') }],
      },
      { good: [{}], bad: at('audiences', undefined, 'api://AzureADTokenExchange') },
    ],
  },
};

/** Names from which ASO derives different names in Azure. */
const NAMES = ['web', 'web', 'web', 'ci', 'web.main', guid(70), guid(70).replaceAll('-', '')];

const oneOf = (values) => fc.constantFrom<any>(...values);
const mostlyGood = ({ good, bad }: Part) =>
  fc.oneof({ weight: 7, arbitrary: oneOf(good) }, { weight: 1, arbitrary: oneOf(bad) });

function objectOf(kind, version, name, namespace, parts) {
  const object = KINDS[kind].make(name, Object.assign({ metadata: { namespace } }, ...parts));
  return { ...object, apiVersion: object.apiVersion.replace(/[^/]+$/, version) };
}

/** Each form by itself, so that no other fault hides it, and then `count` mixtures. */
export function seededCreates(kind, version, count) {
  const { parts } = KINDS[kind];
  const forms = parts.flatMap(({ good, bad }) => [...good, ...bad]);
  const arbitrary = fc.tuple(oneOf(NAMES), fc.tuple(...parts.map(mostlyGood)));
  return [
    ...forms.map((form) => objectOf(kind, version, 'web', 'shop', [form])),
    ...fc
      .sample(arbitrary, { seed: 1, numRuns: count, unbiased: true })
      .map(([name, mixture]) => objectOf(kind, version, name, 'shop', mixture)),
  ];
}

/** Pairs of an object that works and an edit of some of its parts, at times in another API version. */
export function seededEdits(kind, version, versions, count) {
  const { parts } = KINDS[kind];
  const arbitrary = fc.record({
    name: oneOf(NAMES.filter((name) => kind !== 'FederatedIdentityCredential' || /^[\w-]{3,}$/.test(name))),
    old: fc.tuple<any[]>(...parts.map(({ good }) => oneOf(good))),
    edited: fc.tuple<any[]>(
      ...parts.map((part) =>
        fc.oneof({ weight: 2, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: mostlyGood(part) }),
      ),
    ),
    newVersion: oneOf([version, ...versions]),
  });
  return fc
    .sample(arbitrary, { seed: 1, numRuns: count, unbiased: true })
    .map(({ name, old, edited, newVersion }, index) => {
      const namespace = `${version}-${index}`;
      const now = old.map((part, each) => edited[each] ?? part);
      return [objectOf(kind, version, name, namespace, old), objectOf(kind, newVersion, name, namespace, now)];
    });
}
