import { cli } from '../support/cli';
import { DEVS, devsBinding, driftAfter, named, OPS, PAYMENTS, PROD, removeFrom, VIEWER } from '../support/drift';
import {
  exportFiles,
  generatedExport,
  groupSubject,
  liveBinding,
  liveClusterBinding,
  liveRbac,
  rule,
} from '../support/generated-export';
import { initWith } from '../support/repository';

test('a kind of binding that the exports lack is a reason to wait before deleting', () => {
  const { code, leftover, undecided, run } = driftAfter(({ local }) => {
    for (const each of local.filter(({ kind }) => kind === 'GlobalRoleBinding')) removeFrom(local, each);
  });
  expect([code, leftover]).toEqual([3, []]);
  expect(undecided).toMatchObject([{ unknown: [expect.stringContaining('no export holds a GlobalRoleBinding')] }]);
  expect(run().stdout).not.toContain('Delete');
});

const owned = { labels: { [`${PROD}-${PAYMENTS}_b`]: 'owner-user' } };
const namespacesRole = (...resourceNames) =>
  liveRbac('ClusterRole', 'ns', { rules: [{ ...rule(['get'], ['namespaces']), resourceNames }] }, owned);

test("a project member may see the project's namespaces, and no others", () => {
  const seeing = (...names) =>
    driftAfter(({ prod }) =>
      prod.push(namespacesRole(...names), liveBinding('crb-a', 'ns', groupSubject(DEVS), owned)),
    );
  expect(seeing('apps-0').code).toBe(0);
  expect(seeing('apps-0', 'apps-1').leftover).toMatchObject([{ gained: [{ rules: [{ resourceNames: ['apps-1'] }] }] }]);
});

test('a generated role that grants more than its template is at fault, and its bindings are not', () => {
  const { found, modified } = driftAfter(({ prod }) => named(prod, VIEWER).rules[0].verbs.push('delete'));
  expect(found).toEqual({ modified: [`ClusterRole/${VIEWER}`] });
  expect(modified[0].gained.map(({ rules }) => rules)).toMatchObject([
    [{ verbs: ['delete'] }],
    [{ verbs: ['delete'] }],
  ]);
});

test('an admin who is none any more, although a hand-made binding gives the same', () => {
  const { found } = driftAfter(({ local, prod }) => {
    removeFrom(local, named(local, 'globalrolebinding-a'));
    prod.push(liveBinding('mine', 'cluster-admin', { kind: 'User', name: 'user-first' }));
  });
  expect(found).toEqual({
    unmanaged: ['ClusterRoleBinding/mine'],
    leftover: ['ClusterRoleBinding/globaladmin-user-first'],
  });
});

test('a cluster binding whose global binding is gone', () => {
  const labels = { 'authz.management.cattle.io/grb-owner': 'grb-gone' };
  const { found } = driftAfter(({ local }) =>
    local.push(liveClusterBinding(PROD, 'crtb-grb-a', 'nodes-view', OPS, { labels })),
  );
  expect(found).toEqual({ leftover: ['ClusterRoleTemplateBinding/crtb-grb-a'] });
});

test('without the namespaces, a binding in one is not called a leftover', () => {
  const { code, found } = driftAfter(({ prod }) => removeFrom(prod, named(prod, 'apps-0')));
  expect([code, Object.keys(found)]).toEqual([3, ['undecided']]);
});

test('without the ClusterRoles, only a subject with no access at all is one', () => {
  const { leftover, undecided } = driftAfter(({ git, local, prod }) => {
    for (const role of prod.filter(({ kind }) => kind === 'ClusterRole')) removeFrom(prod, role);
    for (const objects of [git, local]) removeFrom(objects, devsBinding(objects));
  });
  expect(leftover).toMatchObject([{ binds: [{ subject: DEVS }], unknown: [expect.stringContaining(VIEWER)] }]);
  expect(undecided).toHaveLength(3);
});

test("without Rancher's objects in the exports, Git and 'existing' explain the bindings", () => {
  const repository = initWith(exportFiles(generatedExport()), '--from', 'exports');
  repository.synth();
  const { code, json } = cli(repository.folder, 'drift', 'dist', '--live', 'prod=../exports/prod', '--format', 'json');
  expect([code, json().notCompared]).toEqual([0, [expect.stringContaining("Rancher's roles")]]);
});

test("a recorded leftover is not accepted when Rancher's objects are in no export", () => {
  const objects = generatedExport();
  objects.prod.push(liveBinding('globaladmin-u-x', 'cluster-admin', groupSubject('okta_group://Old')));
  const repository = initWith(exportFiles(objects), '--from', 'exports');
  repository.synth();
  const { code, json } = cli(repository.folder, 'drift', 'dist', '--live', 'prod=../exports/prod', '--format', 'json');
  expect([code, json().undecided]).toMatchObject([3, [{ object: 'ClusterRoleBinding/globaladmin-u-x' }]]);
});

test("with none of Rancher's objects, no binding is called a leftover", () => {
  const { code, found } = driftAfter(({ git, local }) => [git, local].map((objects) => objects.splice(0)));
  expect([code, Object.keys(found)]).toEqual([3, ['undecided']]);
});
