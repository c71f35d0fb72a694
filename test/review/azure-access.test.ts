import { azureQuestion } from '../support/questions';
import { subjectGiven } from '../../src/platforms/common/subjects';
import { canI } from '../../src/review/can-i';
import { estateOf } from '../support/analysis';
import {
  assignment,
  BLOB_READER,
  BLOBS,
  CONTAINER_NAME,
  CONTRIBUTOR,
  guid,
  mg,
  RG,
  roleId,
  SUB,
  SUBSCRIPTION_ID,
} from '../support/azure';
import { diffJsonOf } from '../support/review';

const holding = (role, more = {}) => [assignment('a', { roleDefinitionReference: roleId(role), ...more })];
const container = (name) =>
  `${RG}/providers/Microsoft.Storage/storageAccounts/st/blobServices/default/containers/${name}`;
const only = (name, space = ' ') => ({
  condition: `!(ActionMatches{'${BLOBS}/read'})${space}OR ${CONTAINER_NAME} StringEquals '${name}'`,
});
const WRITE_VM = 'Microsoft.Compute/virtualMachines/write';
const HIERARCHY = { azure: { subscriptions: { prod: { id: SUBSCRIPTION_ID, managementGroup: 'top' } } } };

test.each<any>([
  ['below the scope', holding(CONTRIBUTOR), WRITE_VM, container('a'), 'yes'],
  ['above the scope', holding(CONTRIBUTOR), WRITE_VM, SUB, 'no'],
  ['beside the scope', holding(CONTRIBUTOR), WRITE_VM, `${RG}2`, 'no'],
  ['an excluded action', holding(CONTRIBUTOR), 'Microsoft.Authorization/roleAssignments/write', RG, 'no'],
  ['data under a control wildcard', holding(CONTRIBUTOR), `${BLOBS}/read`, RG, 'no'],
  ['an unknown role', holding(guid(9)), WRITE_VM, RG, 'unknown'],
  ['an unknown hierarchy', holding(CONTRIBUTOR, { owner: { armId: mg('top') } }), WRITE_VM, RG, 'unknown'],
  ['a known hierarchy', holding(CONTRIBUTOR, { owner: { armId: mg('top') } }), WRITE_VM, RG, 'yes', HIERARCHY],
  ['the container of a condition', holding(BLOB_READER, only('a')), `${BLOBS}/read`, container('a'), 'yes'],
  ['another container', holding(BLOB_READER, only('a')), `${BLOBS}/read`, container('b'), 'no'],
  ['some container', holding(BLOB_READER, only('a')), `${BLOBS}/read`, RG, 'unknown'],
  ['an unguarded action', holding(BLOB_READER, only('a')), BLOBS.replace('blobs', 'read'), RG, 'yes'],
])('%s', (...[, manifests, action, scope, answer, config]) => {
  const estate = estateOf(manifests, config);
  const { access, asked } = azureQuestion(estate, action, scope);
  expect(canI(access, subjectGiven(estate, 'group', guid(1)), asked).answer).toBe(answer);
});

test.each<any>([
  ['laying a condition out anew is no change', only('a'), only('a', '\n  '), [0, 0, 0]],
  ['removing a condition is a gain', only('a'), {}, [1, 0, 0]],
  ['adding a condition is a loss', {}, only('a'), [0, 1, 0]],
  ['another condition cannot be compared', only('a'), only('b'), [0, 0, 1]],
])('%s', (_, before, after, counts) => {
  const { gained, lost, unknown } = diffJsonOf(holding(BLOB_READER, before), holding(BLOB_READER, after));
  expect([gained.length, lost.length, unknown.length]).toEqual(counts);
});
