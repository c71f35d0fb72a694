import { findingsOf } from '../../support/analysis';
import { assignment, BLOB_OWNER, BLOB_READER, BLOBS, CONTAINER_NAME, roleId, SUB } from '../../support/azure';
import { testChecks, varying } from '../../support/check-table';

const on = (role) => (condition) => assignment('a', { roleDefinitionReference: roleId(role), condition });
const [reader, owner] = [on(BLOB_READER), on(BLOB_OWNER)];
const not = (verb) => `!(ActionMatches{'${BLOBS}/${verb}'})`;
const reading = (test) => reader(`${not('read')} OR (${test})`);
const named = (value) => `${CONTAINER_NAME} StringEquals '${value}'`;
const PATH = `@Resource[${BLOBS}:path] StringLike 'a/*'`;

testChecks([
  varying('azure-condition-syntax', reading, named('a'.repeat(8200)), named('a')),
  varying('azure-condition-syntax', reading, named('a').replace(' ', '\u00a0'), named('a\u00a0')),
  varying('azure-condition-too-deep', reader, '!'.repeat(200) + named('a'), '!!' + named('a')),
  varying(
    'azure-condition-attribute',
    reading,
    named('a').replace(':name', ':nmae'),
    "@Resource[Microsoft.New/things:name] StringEquals 'a'",
  ),
  varying(
    'azure-condition-unlisted-attribute',
    reading,
    "@Resource[Microsoft.New/things:name] StringEquals 'a'",
    named('a'),
  ),
  varying('azure-condition-unlisted-attribute', reading, named('a').replace('@Resource', '@Request'), named('a')),
  varying('azure-condition-types', reading, `${CONTAINER_NAME} BoolEquals true`, named('a')),
  varying(
    'azure-condition-types',
    (operator) => reading(`${CONTAINER_NAME} ${operator} {'a', 'b'}`),
    'StringEquals',
    'ForAnyOfAnyValues:StringEquals',
  ),
  varying(
    'azure-condition-types',
    (operator) => reading(`@Environment[UtcNow] ${operator} '2027-01-01T00:00:00.0Z'`),
    'DateTimeEquals',
    'DateTimeLessThan',
  ),
  varying(
    'azure-condition-always-true',
    (join) => owner(`(${not('read')} ${join} ${not('delete')}) OR ${named('a')}`),
    'OR',
    'AND',
  ),
  varying(
    'azure-condition-always-true',
    (join) => reading(`${named('a')} ${join} ${named('b')}`.replaceAll('Equals', 'NotEquals')),
    'OR',
    'AND',
  ),
  varying('azure-condition-never-true', (join) => reading(`${named('a')} ${join} ${named('b')}`), 'AND', 'OR'),
  varying(
    'azure-condition-never-true',
    (of) => reading(`${CONTAINER_NAME} ForAnyOf${of}Values:StringEquals {'a', 'b'}`),
    'All',
    'Any',
  ),
  varying('azure-condition-restricts-nothing', (verb) => reader(`${not(verb)} OR ${named('a')}`), 'raed', '*'),
  varying('azure-condition-unsupplied-attribute', reading, PATH, `${PATH} OR NOT Exists @Resource[${BLOBS}:path]`),
  varying('azure-condition-unsupplied-attribute', reader, PATH, named('a')),
  varying(
    'azure-condition-loophole',
    (more) => owner(`(${not('delete')}${more}) OR ${PATH}`),
    '',
    ` AND ${not('move/action')} AND ${not('runAsSuperUser/action')}`,
  ),
  varying(
    'azure-condition-shadowed',
    (armId) => [
      reading(named('a')),
      assignment('b', { roleDefinitionReference: roleId(BLOB_OWNER), owner: { armId } }),
    ],
    SUB,
    `${SUB}/resourceGroups/other`,
  ),
]);

test("the example of ASO's reference is told both of its faults, and what to write", () => {
  const [{ message }] = findingsOf([
    reader(`${CONTAINER_NAME.replace(':name', ':ContainerName')} StringEqualsIgnoreCase ‘foo’`),
  ]);
  expect(message).toMatch(/column 107.*typographic quote; write ' instead.*write Microsoft.Storage\S+containers:name$/);
});
