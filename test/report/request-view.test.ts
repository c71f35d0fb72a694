import { requestForm } from '../../src/report/page/forms';
import { requestView } from '../../src/report/page/request-view';
import { subjectView } from '../../src/report/page/subject-views';
import { textOf, viewToCsv } from '../../src/report/page/view';
import { estateOf } from '../support/analysis';
import { assignment, CONTRIBUTOR, roleId, SUB, SUBSCRIPTION_ID } from '../support/azure';
import { clusterBinding, globalBinding, globalRole, projectBinding, rule, template } from '../support/manifests';
import { throughSnapshot } from '../support/page-answers';

const to = (group) => ({ groupPrincipalName: `okta_group://${group}` });
const rules = [rule('get', 'secrets')];
const estate = throughSnapshot(
  estateOf(
    [
      template('keeper', { rules }),
      template('wide', { context: 'cluster', rules }),
      globalRole('everywhere', { inheritedClusterRoles: ['wide'] }),
      projectBinding('a', { ...to('a-project'), roleTemplateName: 'keeper' }),
      clusterBinding('b', { ...to('b-cluster'), roleTemplateName: 'wide' }),
      globalBinding('c', { ...to('c-all'), globalRoleName: 'everywhere' }),
      assignment('d', { owner: { armId: SUB }, roleDefinitionReference: roleId(CONTRIBUTOR) }),
    ],
    {
      clusters: {
        eu: { id: 'c-1', labels: { 'acme.io/env': 'prod' } },
        us: { id: 'c-2', labels: { 'acme.io/env': 'prod' } },
      },
      azure: { subscriptions: { live: { id: SUBSCRIPTION_ID, labels: { env: 'prod' } } } },
    },
  ),
);
const PRODUCTION = 'clusters:acme.io/env=prod';
const ask = (address) => requestView(estate, { view: 'request', verb: 'get', resource: 'secrets', ...address });
const subjectsIn = ({ tables }) =>
  Object.fromEntries(
    tables
      .filter(({ rows }) => rows.length > 0)
      .map(({ heading, rows }) => [heading, rows.map(([who]) => textOf(who).split('//')[1])]),
  );

test('with no place, the widest holder comes first', () => {
  const view = ask({});
  expect(view.tables[0].heading).toBe('In any place, widest first');
  expect(Object.values(subjectsIn(view))).toEqual([['c-all', 'b-cluster', 'a-project']]);
});

test('a label asks about all its clusters at once', () => {
  expect(requestForm(estate, {}).fields[0].choices.map(({ value }) => value)).toContain(PRODUCTION);
  expect(subjectsIn(ask({ place: PRODUCTION }))).toEqual({
    'Throughout the 2 clusters with acme.io/env=prod': ['c-all'],
    'Throughout only some of them': ['b-cluster'],
    'Only in a part of them': ['a-project'],
  });
  const { title, tables } = subjectView(estate, { kind: 'group', name: 'okta_group://c-all', place: PRODUCTION });
  expect(title).toContain('the 2 clusters');
  expect(tables[0].rows.filter(([place]) => place === 'every downstream cluster')).toHaveLength(1);
  expect(() => ask({ place: 'clusters:acme.io/env=prd' })).toThrow('did you mean');
});

test('and about all its subscriptions', () => {
  const { tables } = ask({ place: 'subscriptions:env=prod', action: 'Microsoft.Storage/storageAccounts/write' });
  expect([tables[0].heading, tables[0].rows.length]).toEqual(['Throughout the 1 subscription with env=prod', 1]);
});

test.each([
  ['verb', { place: 'eu', verb: 'read' }, /read/],
  ['resource', { place: 'eu', resource: 'secrts' }, /secrets/],
  ['cluster', { place: 'c-m-elsewhere' }, /c-m-elsewhere/],
  ['action', { place: SUB, action: 'Microsoft.Storage/storageAcounts/write' }, /storageAccounts/i],
  ['scope', { place: SUB.replace(/.$/, 'f'), action: 'Microsoft.Storage/storageAccounts/write' }, /did you mean/],
])('an unknown %s gets a warning', (_, address, says) => {
  expect(ask(address).warnings).toEqual([expect.stringMatching(says)]);
});

test('a known question gets none', () => {
  expect(ask({ place: 'eu' }).warnings).toEqual([]);
});

test('the CSV of an empty answer has the question, and says that nobody can', () => {
  const lines = [...viewToCsv(ask({ place: 'eu', verb: 'delete' }))];
  expect(lines).toEqual([
    '"Section","Note"',
    '"Question","Who can delete secrets in cluster eu"',
    expect.stringMatching(/^"Throughout cluster eu","Nobody/),
  ]);
});

test('the CSV has a row for each path, and no cell that a spreadsheet cannot hold', () => {
  const long = Array.from({ length: 900 }, (_, index) => `${index} ${'x'.repeat(100)}`);
  const table = { heading: 'T', columns: ['Subject', 'Path'], rows: [['lee', long]] };
  const rowsOf = (more) => [...viewToCsv({ title: 'Q', tables: [{ ...table, ...more }] })].slice(2);
  expect(rowsOf({ splitColumn: 'Path' })).toEqual(long.map((path) => `"T","lee","${path}",""`));
  const paths = rowsOf({}).map((line) => JSON.parse(`[${line}]`)[2]);
  expect(Math.max(...paths.map(({ length }) => length))).toBeLessThan(32_767);
  expect(paths.join('; ')).toBe(long.join('; '));
});
