import { cli } from '../support/cli';
import { folderWith, toYaml } from '../support/files';
import { project } from '../support/manifests';
import { binds } from '../support/gate';
import { commitAll } from '../support/published';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Commits one config with some objects, and reviews another. */
function review([oldConfig, ...old]: any[], [config, ...current]: any[], ...flags) {
  const kept = binds('ops', 'view');
  const folder = folderWith({ 'rbac.yaml': JSON.stringify(oldConfig), 'deploy/all.yaml': [kept, ...old] });
  commitAll(folder);
  writeFileSync(join(folder, 'rbac.yaml'), JSON.stringify(config));
  writeFileSync(join(folder, 'deploy/all.yaml'), toYaml([kept, ...current]));
  return cli(folder, 'diff', '--base', 'main', 'deploy', ...flags);
}

const admins = binds('admins', 'cluster-admin');
const RISKS = ['risk-full-control', 'risk-local-cluster'];
const acknowledgements = RISKS.map((check) => ({ check, object: 'ClusterRoleBinding/admins', reason: 'Needed' }));
const expired = binds('old', 'view', { annotations: { 'cdk8s-rbac/expires': '2001-01-01' } });

describe.each([
  ['strict', { strict: false }, admins],
  ['disabledChecks', { strict: true, disabledChecks: RISKS }, admins],
  ['acknowledgements', { strict: true, acknowledgements }, admins],
  ['dropExpired', { strict: true, dropExpired: true }, expired],
])('%s', (_, relaxed, object) => {
  test('does not apply to the change that relaxes it', () => {
    expect(review([{ strict: true }], [relaxed, object])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('applies only after the merge'),
    });
  });

  test('can be relaxed by itself, and then applies', () => {
    expect(review([{ strict: true }], [relaxed]).code).toBe(0);
    expect(review([relaxed], [relaxed, object]).code).toBe(0);
  });

  test('applies at once when it is tightened', () => {
    expect(review([relaxed], [{ strict: true }, object]).code).toBe(1);
  });
});

test.each([
  [{}, [], 0],
  [{}, ['--on-removal', 'fail'], 1],
  [{ strict: true }, [], 1],
  [{ strict: true }, ['--on-removal', 'allow'], 0],
])('removing a project under %j with %j exits with %i', (config, flags, code) => {
  expect(review([config, project('p-1')], [config], ...flags).code).toBe(code);
});

test('--annotate leaves out what the base has already', () => {
  const { stderr } = review([{}, admins], [{}, admins, binds('more', 'cluster-admin')], '--annotate');
  expect(stderr).toMatch(/^::warning file=deploy\/all.yaml.*ClusterRoleBinding\/more/m);
  expect(stderr).not.toContain('ClusterRoleBinding/admins');
});

test('-C works in another folder, and refuses a missing one', () => {
  const folder = folderWith({ 'inner/a.yaml': [binds('ops', 'view')] });
  expect(cli(folder, '-C', 'inner', 'check', 'a.yaml').code).toBe(0);
  expect(cli(folder, '-C', 'missing', 'check', 'a.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('missing'),
  });
});
