import { clausesOf } from '../../src/report/page/clauses';
import { ownersView, ownerView } from '../../src/report/page/owner-views';
import { ownersDataOf } from '../../src/report/page/owners-data';
import { roleView } from '../../src/report/page/role-views';
import { linesOf, textOf } from '../../src/report/page/view';
import { estateOf } from '../support/analysis';
import { cli } from '../support/cli';
import { folderWith } from '../support/files';
import {
  clusterRole,
  clusterRoleBinding,
  exported,
  project,
  projectBinding,
  roleBinding,
  rule,
  template,
} from '../support/manifests';
import { OWNERS, recordTexts } from '../support/record';

const NOW = new Date('2030-06-15T12:00:00Z');
const CONFIG = { owners: OWNERS };
const column = ({ columns, rows }: any, name) =>
  rows.map((row) => linesOf(row[columns.indexOf(name)]).map(textOf).join('; '));
const grant = (group, expires?) =>
  projectBinding(group, {
    roleTemplateName: 'read-only',
    groupPrincipalName: `okta_group://${group}`,
    metadata: { annotations: expires && { 'cdk8s-rbac/expires': expires } },
  });
const rancher = (kind, name, fields) =>
  exported({ apiVersion: 'management.cattle.io/v3', kind, metadata: { name }, ...fields });
const member = (name, lastLogin?, enabled?) => [
  rancher('User', `u-${name}`, { username: name, enabled }),
  rancher('UserAttribute', `u-${name}`, {
    lastLogin,
    GroupPrincipals: { okta: { Items: [{ metadata: { name: 'okta_group://a' } }] } },
  }),
];
const PEOPLE = [
  member('ann', '2030-06-01T00:00:00Z'),
  member('bo', '2030-01-02T00:00:00Z'),
  member('cy'),
  member('di', '2030-06-01T00:00:00Z', false),
].flat();
const dataOf = (manifests, existing?, config: any = CONFIG) =>
  JSON.parse(JSON.stringify(ownersDataOf(estateOf([project('p-1'), ...manifests], config, existing))));
const grantsOfShop = (manifests, existing?) => ownerView(dataOf(manifests, existing), { name: 'shop' }, NOW).tables[0];

test("an owner's view has one row for each line of its record, and none for side effects", () => {
  const grants = [grant('b'), grant('a'), { ...grant('a'), metadata: { ...grant('a').metadata, name: 'again' } }];
  const lines = recordTexts([project('p-1'), grants], CONFIG).shop.match(/(?<=^- ).*/gm);
  const table = grantsOfShop(grants);
  const roles = column(table, 'Role');
  expect(column(table, 'Subject').map((who, index) => `${who}: ${roles[index]}`)).toEqual(lines);
  expect(lines).toHaveLength(2);
});

test('expiries are marked by the clock of the reader', () => {
  const days = ['2030-06-14', '2030-07-01', '2030-12-01', '2030-11-31'];
  expect(column(grantsOfShop(days.map((day, index) => grant(`g${index}`, day))), 'Marked')).toEqual([
    'expired',
    'expires soon',
    '',
    expect.stringContaining('never expires'),
  ]);
});

test("a group's known people are shown, and those without a recent login are marked", () => {
  const table = grantsOfShop([grant('a'), grant('b')], PEOPLE);
  expect(column(table, 'Known people')).toEqual([expect.stringMatching(/ann.*bo.*cy.*di/), '']);
  expect(column(table, 'Marked')[0].split('; ')).toEqual([
    'user bo (u-bo) has no login since 2030-01-02',
    'user cy (u-cy) has no login on record',
    'user di (u-di, disabled) is disabled',
  ]);
  expect(column(ownersView(dataOf([grant('a'), grant('b')], PEOPLE), NOW).tables[0], 'Marked')).toEqual(['0', '1']);
});

test('exports without any login mark nobody', () => {
  expect(column(grantsOfShop([grant('a')], member('cy')), 'Marked')).toEqual(['']);
});

test('owners that cannot be placed stop only their own view', () => {
  const data = dataOf([], [], { owners: { ...OWNERS, shop: { reviewers: ['@a'], places: [{ project: 'gone' }] } } });
  expect(() => ownersView(data, NOW)).toThrow("a place of owner 'shop' cannot be found");
  expect(() => ownerView(dataOf([]), { name: 'shpo' }, NOW)).toThrow("did you mean 'shop'");
});

test('who-can shows the known members of a group', () => {
  const folder = folderWith({
    'rbac.yaml': 'existing: [people.yaml]',
    'people.yaml': PEOPLE.slice(0, 4),
    'a.yaml': [grant('a')],
  });
  const ask = (...flags) => cli(folder, 'who-can', 'get', 'pods', '--cluster', 'c-1', '-f', 'a.yaml', ...flags);
  expect(ask().stdout).toContain('known members: ann (u-ann), bo (u-bo)');
  expect(ask('--format', 'json').json().elsewhere[0].members).toEqual(['ann (u-ann)', 'bo (u-bo)']);
});

test('a direct holder has a route only if it ends outside its own places', () => {
  const account = { kind: 'ServiceAccount', name: 'ci', namespace: 'default' };
  const binds = (name, subject) => ({ roleRef: { kind: 'ClusterRole', name }, subjects: [subject] });
  const inOwnNamespace = [
    clusterRole('reader', { rules: [rule('get', 'secrets')] }),
    roleBinding('ci', binds('reader', account)),
    roleBinding('devs', binds('edit', { kind: 'Group', name: 'devs' })),
  ];
  const routesIn = (manifests) =>
    cli(
      folderWith({ 'a.yaml': manifests }),
      'who-can',
      'get',
      'secrets',
      '--cluster',
      'local',
      '-f',
      'a.yaml',
      '--indirect',
      '--format',
      'json',
    ).json().indirect;
  expect(routesIn(inOwnNamespace)).toEqual([]);
  expect(routesIn([...inOwnNamespace, clusterRoleBinding('wide', binds('reader', account))])).toMatchObject([
    { who: 'group devs', steps: expect.arrayContaining([expect.stringContaining('get secrets in cluster local')]) },
  ]);
});

test('a role shows its description, and the roles that inherit it', () => {
  const chain = [
    template('base', { description: 'Reads pods.', rules: [rule('get', 'pods')] }),
    template('child', { roleTemplateNames: ['base'] }),
    template('grandchild', { roleTemplateNames: ['child'] }),
  ];
  const [rules, heirs] = roleView(estateOf(chain), { name: 'RoleTemplate/base' }).tables;
  expect(rules.note).toBe('Reads pods.');
  expect([column(heirs, 'Role'), column(heirs, 'Inherits it')]).toEqual([
    ['RoleTemplate/child', 'RoleTemplate/grandchild'],
    ['directly', 'through another role'],
  ]);
});

test('a condition is cut into its clauses, and not inside a value', () => {
  const line = "if (!(ActionMatches{'a'}) OR @Resource[b] StringEquals 'c AND (d') AND Exists @Request[e]";
  expect(clausesOf(line)).toEqual([
    { text: "if (!(ActionMatches{'a'}) ", depth: 0 },
    { text: "OR @Resource[b] StringEquals 'c AND (d') ", depth: 1 },
    { text: 'AND Exists @Request[e]', depth: 0 },
  ]);
  expect(clausesOf('this AND that')).toHaveLength(1);
});
