import { azure, Principal, PrincipalType, Rbac } from '../../../src';
import { ABSENT, evaluate } from '../../../src/platforms/azure/conditions/evaluate';
import { isNeverSupplied } from '../../../src/platforms/azure/conditions/attributes';
import {
  ASSIGN,
  BLOB_OPERATIONS,
  QUEUE_OPERATIONS,
  UNASSIGN,
} from '../../../src/platforms/azure/conditions/operations';
import { parseCondition } from '../../../src/platforms/azure/conditions/parse';
import { newApp } from '../../support/app';
import { BLOBS, CONTAINER_NAME, guid, READER, SUBSCRIPTION_ID } from '../../support/azure';

const { BuiltInRole, Condition } = azure;
const props = { principal: Principal.entraGroup(guid(1)), target: azure.Scope.resourceGroup(SUBSCRIPTION_ID, 'rg') };

function assign(role, condition) {
  const { app, chart, emitted } = newApp();
  new azure.RoleAssignment(chart, 'a', { ...props, role, condition });
  expect(Rbac.of(app).findings.filter(({ effect }) => effect !== 'risk')).toEqual([]);
  return emitted()[0].spec;
}

/** The operations that pass when each attribute has the value listed under the end of its name. */
function passing(role, condition, values, operations = BLOB_OPERATIONS) {
  const { expression } = parseCondition(assign(role, condition).condition);
  const valuesOf = (operation) => (attribute) =>
    isNeverSupplied(attribute, operation) ? ABSENT : [values[attribute.name.match(/(\w+)(<.*)?$/)[1]]];
  return operations
    .filter((operation) => evaluate(expression, operation, valuesOf(operation)) !== 'no')
    .map(({ action, subOperation = '' }) => `${action.replace(`${BLOBS}/`, '')} ${subOperation}`.trim());
}

const OWNER = BuiltInRole.STORAGE_BLOB_DATA_OWNER;

test('a builder guards only what the role grants', () => {
  expect(assign(BuiltInRole.STORAGE_BLOB_DATA_READER, Condition.containers('logs'))).toMatchObject({
    condition: `!(ActionMatches{'${BLOBS}/read'}) OR ${CONTAINER_NAME} StringEquals 'logs'`,
    conditionVersion: '2.0',
  });
});

test.each<any>([
  ['containers', Condition.containers('a', 'b'), { name: 'b' }, { name: 'c' }],
  [
    'pathPrefix',
    Condition.pathPrefix('a', 'x/'),
    { name: 'a', path: 'x/1', prefix: 'x/' },
    { name: 'a', path: 'y', prefix: '' },
  ],
])(
  '%s lets all but a search across containers through inside, and nothing outside',
  (_, condition, inside, outside) => {
    expect(passing(OWNER, condition, inside)).toHaveLength(BLOB_OPERATIONS.length - 1);
    expect(passing(OWNER, condition, outside)).toEqual([]);
  },
);

test('blobTags refuses what cannot be tested', () => {
  const condition = Condition.blobTags({ Brand: 'x' });
  const tagged = ['write Blob.Write.WithTagHeaders', 'add/action Blob.Write.WithTagHeaders'];
  expect(passing(OWNER, condition, { Brand: 'x' })).toEqual(['read', ...tagged, 'tags/read', 'tags/write']);
  expect(passing(OWNER, condition, { Brand: 'y' })).toEqual([]);
});

test('until takes in the whole of its day, and joins with others', () => {
  const condition = Condition.all(
    Condition.until('2027-01-31'),
    Condition.fromText(`${CONTAINER_NAME} StringEquals 'a'`),
  );
  expect(passing(OWNER, condition, { UtcNow: '2027-01-31T23:59:59Z', name: 'a' })).toContain('read');
  expect(passing(OWNER, condition, { UtcNow: '2027-02-01T00:00:00Z', name: 'a' })).toEqual([]);
  expect(passing(OWNER, condition, { UtcNow: '2027-01-01T00:00:00Z', name: 'b' })).toEqual([]);
});

test('mayAssign limits both making and removing', () => {
  const condition = Condition.mayAssign({ roles: [BuiltInRole.READER], principalTypes: [PrincipalType.GROUP] });
  const allowed = (RoleDefinitionId, PrincipalType) =>
    passing(BuiltInRole.OWNER, condition, { RoleDefinitionId, PrincipalType }, [ASSIGN, UNASSIGN]).length;
  expect([allowed(READER, 'group'), allowed(guid(2), 'Group'), allowed(READER, 'User')]).toEqual([2, 0, 0]);
});

test('the actions that a custom role inherits are guarded too', () => {
  const { chart, emitted } = newApp();
  const role = new azure.RoleDefinition(chart, 'blobs', {
    assignableScopes: [props.target],
    inherits: [BuiltInRole.STORAGE_BLOB_DATA_CONTRIBUTOR],
  });
  new azure.RoleAssignment(chart, 'a', { ...props, role, condition: Condition.containers('a') });
  expect(emitted()[1].spec.condition).toContain(`${BLOBS}/delete`);
});

test('the same grant with another condition fails synthesis', () => {
  const { chart, emitted } = newApp();
  new azure.RoleAssignment(chart, 'a', { ...props, role: OWNER, condition: Condition.containers('a') });
  new azure.RoleAssignment(chart, 'b', { ...props, role: OWNER });
  expect(emitted).toThrow('another condition');
});

test.each<any>([
  [() => assign(BuiltInRole.CONTRIBUTOR, Condition.containers('a')), 'would restrict nothing'],
  [() => assign(OWNER, 'text'), 'azure.Condition'],
  [() => Condition.pathPrefix('a', "x' OR 'a' StringEquals 'a"), 'no way to escape'],
  [() => Condition.blobTags({ 'a] OR @Resource[b': 'c' }), 'no way to escape'],
  [
    () =>
      Condition.all(Condition.until('2027-01-01'), Condition.fromText('Exists @Resource[a]) OR (Exists @Resource[b]')),
    'closes nothing',
  ],
  [() => Condition.containers(), 'one or more'],
  [() => Condition.containers('logs-*'), 'lower-case'],
  [() => Condition.until('2027-02-30'), 'a date'],
  [() => Condition.mayAssign({ roles: [BuiltInRole.READER], principals: [] }), 'one or more'],
])('a mistake is refused at the call (%#)', (call, message) => expect(call).toThrow(message));

describe('any', () => {
  const role = BuiltInRole.STORAGE_BLOB_DATA_READER;
  const allows = (condition, operation, values) =>
    evaluate(parseCondition(condition._toText()).expression, operation, ({ name }) => [values[name.split(':')[1]]]);
  const [read] = BLOB_OPERATIONS;

  test('allows what either allows', () => {
    const condition = Condition.any(Condition.containers('public'), Condition.pathPrefix('reports', 'shop/'));
    const reads = (name, path) => passing(role, condition, { name, path }, [read]).length;
    expect([reads('public', 'x'), reads('reports', 'shop/x'), reads('reports', 'x'), reads('other', 'shop/x')]).toEqual(
      [1, 1, 0, 0],
    );
  });

  test('does not let an action through by a condition on something else', () => {
    const condition = Condition.any(Condition.containers('a'), Condition.queues('q'));
    const answers = (operation) => ['a', 'q', 'other'].map((name) => allows(condition, operation, { name }));
    for (const operation of BLOB_OPERATIONS) expect(answers(operation)).toEqual(['yes', 'no', 'no']);
    for (const operation of QUEUE_OPERATIONS) expect(answers(operation)).toEqual(['no', 'yes', 'no']);
  });

  test('widens only the actions that a text guards', () => {
    const text = Condition.fromText(`!(ActionMatches{'${BLOBS}/read'}) OR ${CONTAINER_NAME} StringEquals 'b'`);
    const condition = Condition.any(Condition.containers('a'), text);
    const passed = BLOB_OPERATIONS.filter((operation) => allows(condition, operation, { name: 'b' }) === 'yes');
    expect(passed.map(({ action }) => action)).toEqual([`${BLOBS}/read`, `${BLOBS}/read`]);
  });

  test('joins texts with no guard, and refuses one whose actions are not known', () => {
    const [a, b] = ['a', 'b'].map((name) => Condition.fromText(`${CONTAINER_NAME} StringEquals '${name}'`));
    expect(['a', 'b', 'c'].map((name) => allows(Condition.any(a, b), read, { name }))).toEqual(['yes', 'yes', 'no']);
    expect(() => Condition.any(a, Condition.queues('q'))).toThrow('cannot tell which actions');
  });
});

test.each([
  [['a', 'b'], ['c'], ['azure-condition-never-true']],
  [['a', 'b'], ['b', 'c'], []],
])('all of the containers %j and %j gives %j', (one, other, checks) => {
  const { app, chart } = newApp();
  const condition = Condition.all(Condition.containers(...one), Condition.containers(...other));
  new azure.RoleAssignment(chart, 'a', { ...props, role: BuiltInRole.STORAGE_BLOB_DATA_READER, condition });
  expect(Rbac.of(app).findings.flatMap(({ effect, check }) => (effect === 'risk' ? [] : [check]))).toEqual(checks);
});
