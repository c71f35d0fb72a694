import { App, Chart } from 'cdk8s';
import { Principal, rancher, Rbac } from 'cdk8s-rbac';
import { parseExpiry } from '../../src/model/objects/expiry';
import { cli } from '../support/cli';
import { clusterRoleBinding, globalBinding, template } from '../support/manifests';
import { inCluster, publishedRepository, refusal, repository, withAnnotations } from '../support/published';

const END = '2999-01-31T18:00:00Z';
const temporary = (binding) => withAnnotations(binding, { 'cdk8s-rbac/expires': END });
const onCall = ['a', 'b', 'c'].map((name) =>
  temporary(globalBinding(name, { groupPrincipalName: `okta_group://${name}` })),
);
const staff = globalBinding('staff');

const moveClock = (milliseconds) => jest.spyOn(Date, 'now').mockReturnValue(Date.parse(END) + milliseconds);
const dropInPlace = (repo, ...flags) => cli(repo.root, 'publish', 'gitops', 'gitops', '--drop-expired', ...flags);
const groupsIn = (repo) =>
  Object.values(repo.files())
    .join()
    .match(/(?<=okta_group:\/\/)\w+/g) ?? [];
afterEach(() => jest.restoreAllMocks());

test.each([
  ['2027-01-31', '2027-01-31T23:59:59.999Z'],
  ['2027-01-31T18:00Z', '2027-01-31T18:00:00Z'],
  ['2027-01-31T18:00:05.250000+00:00', '2027-01-31T18:00:05.250Z'],
])('%s lasts until %s', (text, end) => expect(parseExpiry(text)).toBe(Date.parse(end)));

test.each(['2027-01-31T18:00', '2027-01-31T18:00+01:00', '2027-02-30T00:00Z', '2027-01-31T25:00Z'])(
  '%s is no expiry',
  (text) => expect(parseExpiry(text)).toBeUndefined(),
);

test('--drop-expired leaves a grant out from its time on, however many there are', () => {
  const repo = publishedRepository([staff, ...onCall]);
  moveClock(0);
  expect(repo.publish(undefined, '--drop-expired', '--check').code).toBe(0);
  moveClock(1);
  expect(repo.publish(undefined)).toMatchObject(refusal('--drop-expired'));
  expect(repo.publish(undefined, '--drop-expired')).toMatchObject({ code: 0, stderr: expect.stringContaining(END) });
  expect(repo.files()).toEqual(publishedRepository([staff]).files());
});

test.each(['none', 'argocd', 'flux', 'fleet'])('a folder for %s is its own source, in every cluster', (tool) => {
  const viewer = clusterRoleBinding('v', {
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
    subjects: [{ apiGroup: 'rbac.authorization.k8s.io', kind: 'Group', name: 'okta_group://a' }],
  });
  const lasting = [staff, template('t')];
  const repo = publishedRepository(
    [...lasting, ...onCall, temporary(inCluster('c-1', viewer))],
    '--split',
    '--for',
    tool,
  );
  expect(dropInPlace(repo).stdout).toContain('up to date');
  moveClock(1);
  expect(dropInPlace(repo).stderr.match(/^Left out/gm)).toHaveLength(4);
  expect(Object.values(repo.files()).join()).not.toContain('okta_group');
  expect(repo.publish(lasting, '--check').code).toBe(0);
});

test('the last grants of a folder end too, and the next run still passes', () => {
  const repo = publishedRepository(onCall);
  repo.edit('rbac.yaml', () => 'strict: true');
  moveClock(1);
  expect([dropInPlace(repo).code, dropInPlace(repo).code]).toEqual([0, 0]);
  expect(Object.keys(repo.files())).toEqual(['kustomization.yaml']);
  expect(dropInPlace(repository()).code).toBe(1);
});

test('a fault that is published already does not keep a grant alive', () => {
  const repo = publishedRepository([globalBinding('admins', { globalRoleName: 'admin' }), ...onCall]);
  repo.edit('rbac.yaml', () => 'strict: true');
  expect(repo.publish(undefined).code).toBe(1);
  moveClock(1);
  expect(dropInPlace(repo).stdout).toContain('3 removed');
});

test('a grant that would survive pruning is reported early, stays, and keeps no other alive', () => {
  const kept = withAnnotations(onCall[0], { 'argocd.argoproj.io/sync-options': 'Prune=false' });
  const repo = repository();
  expect(repo.publish([staff, kept, onCall[1]], '--for', 'argocd').stderr).toContain('grant-expiry-survives-pruning');
  moveClock(1);
  expect(dropInPlace(repo)).toMatchObject(refusal('GlobalRoleBinding/a .* has expired and still grants', 0));
  expect(groupsIn(repo)).toEqual(['a']);
  expect(dropInPlace(repo, '--check').code).toBe(1);
});

test('a grant that a guardrail requires stays, and keeps no other alive', () => {
  const repo = publishedRepository([staff, ...onCall]);
  const rules = [{ verbs: ['get'], apiGroups: ['management.cattle.io'], resources: ['settings'] }];
  const config = {
    groups: { b: { id: 'okta_group://b' } },
    guardrails: { require: { in: { subjects: { groups: ['b'] }, rules, places: [{ cluster: 'local' }] } } },
  };
  repo.edit('rbac.yaml', () => JSON.stringify(config));
  moveClock(1);
  expect(dropInPlace(repo)).toMatchObject(refusal('GlobalRoleBinding/b .* leaving it out is an error', 0));
  expect(groupsIn(repo)).toEqual(['b']);
});

describe('with dropExpired in the config, an expired grant', () => {
  const CONFIG = { dropExpired: true, strict: true };
  function expired() {
    const repo = publishedRepository([staff, onCall[0]], '--for', 'fleet');
    repo.edit('rbac.yaml', () => JSON.stringify(CONFIG));
    moveClock(1);
    return repo;
  }

  test('blocks no other change, and leaves the folder with it', () => {
    const repo = expired();
    expect(repo.publish([onCall[0], template('t')])).toMatchObject(refusal('Left out GlobalRoleBinding/a', 0));
    expect(groupsIn(repo)).toEqual([]);
    expect(repo.publish(undefined, '--check').code).toBe(0);
  });

  test('fails no review before the scheduled job has run, and is never passed in silence', () => {
    const repo = expired();
    expect(repo.publish(undefined, '--check').code).toBe(0);
    expect(cli(repo.root, 'check', 'gitops')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/warning.*expired/),
    });
  });

  test('is a warning at synthesis', () => {
    const app = new App();
    Rbac.of(app).configure(CONFIG);
    const role = rancher.BuiltInGlobalRole.USER_BASE;
    new rancher.GlobalRoleBinding(new Chart(app, 'c'), 'b', {
      role,
      principal: Principal.oktaGroup('a'),
      expires: END,
    });
    moveClock(1);
    const write = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    app.synthYaml();
    expect(write.mock.calls.join()).toMatch(/warning.*expired.*applied without publish/);
  });
});

test('a scheduled job with outdated flags drops the grants, and keeps the layout', () => {
  const repo = publishedRepository([staff, ...onCall], '--for', 'fleet');
  moveClock(1);
  const run = cli(repo.root, 'publish', 'gitops', 'gitops', '--drop-expired', '--for', 'flux', '--name', 'other');
  expect(run).toMatchObject({ code: 0, stderr: expect.stringMatching(/--for flux is ignored[^]*--name other is/) });
  expect(repo.files()).toEqual(publishedRepository([staff], '--for', 'fleet').files());
});
