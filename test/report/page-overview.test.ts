import { overviewOf } from '../../src/report/page/overview';
import { overviewView } from '../../src/report/page/overview-view';
import { linesOf, textOf, viewToCsv } from '../../src/report/page/view';
import { coveredRows } from '../../src/review/covered-grants';
import { estateOf } from '../support/analysis';
import { assignment, CONTRIBUTOR, roleId, SUB } from '../support/azure';
import {
  clusterBinding,
  clusterRole,
  clusterRoleBinding,
  exported,
  globalBinding,
  projectBinding,
  role,
  roleBinding,
  rule,
  template,
} from '../support/manifests';

const viewOf = (manifests, config?, existing?) =>
  overviewView(
    overviewOf(estateOf(manifests, config, existing), { paths: ['input.yaml'], warnings: [] }),
    new Date('2030-06-15T12:00:00Z'),
  );

/** Some columns of one table, with a row as one line. */
function read(view, heading, ...wanted) {
  const { columns, rows } = view.tables.find((table) => table.heading === heading);
  return rows.map((row) =>
    wanted.map((name) => linesOf(row[columns.indexOf(name)]).map(textOf).join('; ')).join(' | '),
  );
}

const to = (name) => ({ groupPrincipalName: `okta_group://${name}` });
const annotated = (annotations) => ({ metadata: { annotations } });
const until = (day) => annotated({ 'cdk8s-rbac/expires': day });

test('the most dangerous access comes first, and stays listed when it is acknowledged', () => {
  const accepted = annotated({ 'cdk8s-rbac/acknowledge.risk-full-control': 'They run it.' });
  const view = viewOf([
    template('secrets', { context: 'cluster', rules: [rule('get', 'secrets')] }),
    clusterBinding('a', { ...to('readers'), roleTemplateName: 'secrets' }),
    clusterBinding('b', { ...to('harmless') }),
    clusterBinding('c', { ...to('owners'), roleTemplateName: 'cluster-owner', ...accepted }),
  ]);
  const rows = read(view, 'Most dangerous access', 'Risk', 'Subject', 'Can', 'Place');
  expect(rows[0]).toBe('high | group okta_group://owners | do anything | cluster c-1');
  expect(rows).toContainEqual(
    expect.stringContaining('high | group okta_group://readers | read secrets | cluster c-1'),
  );
  expect(rows.join()).not.toContain('harmless');
  expect(read(view, 'Acknowledged risks', 'Check', 'Reason')).toEqual(['risk-full-control | They run it.']);
});

test("the overview leaves the platform's own exported bindings to the list of risks", () => {
  const admin = (name, labels = {}) =>
    clusterRoleBinding(name, {
      metadata: { labels },
      subjects: [{ kind: 'Group', name }],
      roleRef: { kind: 'ClusterRole', name: 'cluster-admin' },
    });
  const stock = { 'kubernetes.io/bootstrapping': 'rbac-defaults' };
  const view = viewOf([admin('in-git', stock)], {}, [exported(admin('by-hand')), exported(admin('component', stock))]);
  expect(read(view, 'Most dangerous access', 'Subject').sort()).toEqual(['group by-hand', 'group in-git']);
});

test("the reader's clock decides which grants have expired", () => {
  const view = viewOf(
    ['2030-06-14', '2030-06-15'].map((day) => clusterBinding(`until-${day}`, { ...to(day), ...until(day) })),
  );
  expect(read(view, 'Expired grants', 'Expires')).toEqual(['2030-06-14']);
  expect(read(view, 'Grants that expire later', 'Expires')).toEqual(['2030-06-15']);
});

test('an expiry that is not a date is listed, and the page does not say that nothing has expired', () => {
  const view = viewOf([clusterBinding('typo', until('2026-11-31'))]);
  expect(read(view, 'Grants whose expiry is not a date', 'Expires')).toEqual(['2026-11-31']);
  expect(JSON.stringify(view)).not.toContain('No grant has expired');
});

test('what could not be analysed is listed, and an object that was passed over is a warning', () => {
  const view = viewOf([
    clusterBinding('a', {
      roleTemplateName: 'unseen',
      ...annotated({ 'cdk8s-rbac/defined-elsewhere': 'RoleTemplate/unseen' }),
    }),
    { ...clusterBinding('b'), apiVersion: 'management.cattle.io/v1' },
  ]);
  expect(read(view, 'Not analysed', 'Object')).toEqual([
    'ClusterRoleTemplateBinding/b (input.yaml:2)',
    'ClusterRoleTemplateBinding/a (input.yaml:1)',
  ]);
  expect(
    overviewOf(estateOf([{ ...clusterBinding('b'), apiVersion: 'management.cattle.io/v1' }]), {
      paths: [],
      warnings: [],
    }).warnings,
  ).toHaveLength(1);
});

test('a role is unused unless it is bound, inherited or aggregated', () => {
  const rules = [rule('get', 'pods')];
  const binding = (name, kind, roleName) =>
    roleBinding(name, { subjects: [{ kind: 'User', name: 'ann' }], roleRef: { kind, name: roleName } });
  const view = viewOf([
    template('parent', { rules }),
    template('middle', { roleTemplateNames: ['parent'] }),
    template('bound', { roleTemplateNames: ['middle'] }),
    template('parent-of-unbound', { rules }),
    template('unbound', { roleTemplateNames: ['parent-of-unbound'] }),
    role('twin', { rules }),
    role('twin', { rules, metadata: { namespace: 'other' } }),
    clusterRole('part', { rules, metadata: { labels: { 'rbac.authorization.k8s.io/aggregate-to-view': 'true' } } }),
    projectBinding('a', { roleTemplateName: 'bound' }),
    binding('b', 'Role', 'twin'),
    binding('c', 'ClusterRole', 'view'),
  ]);
  expect(read(view, 'Unused roles', 'Role', 'Written at').sort()).toEqual([
    'Role/twin | input.yaml:7',
    'RoleTemplate/parent-of-unbound | input.yaml:4',
    'RoleTemplate/unbound | input.yaml:5',
  ]);
});

describe('a grant is listed as covered', () => {
  const covered = (manifests, config?, existing?) =>
    coveredRows(estateOf(manifests, config, existing)).map(
      ({ row, coveredBy }) => `${row.binding.name} by ${coveredBy.binding.name}`,
    );
  const owner = (more = {}) => clusterBinding('owner', { roleTemplateName: 'cluster-owner', ...more });
  const viewer = (more = {}) => projectBinding('viewer', { roleTemplateName: 'read-only', ...more });

  test('by a wider role in an enclosing place, and not the other way round', () => {
    expect(covered([viewer(), owner()])).toEqual(['viewer by owner']);
    expect(covered([viewer(), globalBinding('admin', { globalRoleName: 'admin' })])).toEqual(['viewer by admin']);
  });

  test('not by a grant to someone else, in another cluster, or that ends sooner', () => {
    expect(covered([viewer(), owner(to('others'))])).toEqual([]);
    expect(covered([viewer(), owner({ clusterName: 'c-2', metadata: { namespace: 'c-2' } })])).toEqual([]);
    expect(covered([viewer(), owner(until('2031-01-01'))])).toEqual([]);
    expect(covered([viewer(until('2030-12-01')), owner(until('2031-01-01'))])).toEqual(['viewer by owner']);
  });

  test("by a grant to one of the user's known groups", () => {
    const manifests = [viewer({ groupPrincipalName: undefined, userName: 'u-ann' }), owner(to('owners'))];
    const attribute = {
      apiVersion: 'management.cattle.io/v3',
      kind: 'UserAttribute',
      metadata: { name: 'u-ann' },
      GroupPrincipals: { okta: { Items: [{ metadata: { name: 'okta_group://owners' } }] } },
    };
    expect(covered(manifests)).toEqual([]);
    expect(covered(manifests, {}, [exported(attribute)])).toEqual(['viewer by owner']);
  });

  test('not by a binding that is only in the exports', () => {
    expect(covered([viewer()], {}, [exported(owner())])).toEqual([]);
  });

  test('once, of two equal grants', () => {
    const twins = ['a', 'b'].map((name) => template(name, { rules: [rule('get', 'pods')] }));
    expect(covered([...twins, ...['a', 'b'].map((name) => projectBinding(name, { roleTemplateName: name }))])).toEqual([
      'b by a',
    ]);
  });

  test('in Azure, unless the wider role leaves something out', () => {
    const above = { owner: { armId: SUB } };
    const contributor = { roleDefinitionReference: roleId(CONTRIBUTOR) };
    expect(covered([assignment('low'), assignment('high', above)])).toEqual(['low by high']);
    expect(covered([assignment('low', contributor), assignment('high', above)])).toEqual([]);
  });
});

test('a view as CSV has every row under its own columns, and no formula', () => {
  const tables = [
    { heading: 'One', columns: ['A', 'B'], rows: [['=1', ['x', { text: 'y"', to: {} }]]] },
    { heading: 'Two', columns: ['B'], rows: [['z']] },
  ];
  expect([...viewToCsv({ title: 'Title', warnings: ['Careful'], tables })]).toEqual([
    '"Section","A","B","Note"',
    '"Question","","","Title"',
    '"Warning","","","Careful"',
    `"One","'=1","x; y""",""`,
    '"Two","","z",""',
  ]);
});
