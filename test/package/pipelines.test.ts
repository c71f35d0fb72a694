// One repository's life, on each host. The tests of a host run in order, and each leaves main sound.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../support/published';
import { HostedRepository, PACKAGE_JSON } from './hosted-repository';

const forbid = (resource, more = {}) => ({
  rules: [{ verbs: ['get'], apiGroups: [''], resources: [resource] }],
  ...more,
});
const exemptions = [
  { users: ['system:serviceaccount:*:ci'] },
  { groups: ['okta_group://On-call'], expiresWithin: '4h' },
];
const policy = (version, guardrails) => ({
  'vendor/policy/package.json': { name: '@acme/policy', version },
  'vendor/policy/rbac.yaml': { guardrails: { forbid: guardrails } },
});
const config = (teams, more = {}) => ({
  extends: ['@acme/policy'],
  strict: true,
  owners: {
    security: { reviewers: ['@security'], default: true },
    ...Object.fromEntries(teams.map((name) => [name, { reviewers: [`@${name}`], places: [{ project: name }] }])),
  },
  ...more,
});
const team = (name, ...grants) => ({
  [`teams/${name}`]: { grants: [[name, 'viewer'], ...grants], ci: name !== 'shop' },
});
const TEAMS = ['bakery', 'depot', 'shop'];
const PACKAGE = { ...PACKAGE_JSON, dependencies: { '@acme/policy': 'file:vendor/policy' } };
const NO_SECRETS = { 'no-secrets': forbid('secrets', { exemptions }) };

describe.each(['github', 'gitlab'] as const)('the shell lines for %s', (host) => {
  let repo: HostedRepository;
  beforeAll(() => {
    const files = { ...team('bakery'), ...team('shop'), ...policy('1.0.0', NO_SECRETS) };
    repo = new HostedRepository(host, { ...files, 'package.json': PACKAGE, 'rbac.yaml': config(['bakery', 'shop']) });
  });
  const request = (branch, files, options?) =>
    repo.request(branch, () => {
      repo.write(files);
      repo.deploy(options);
    });
  const passes = ({ status, log }) => expect(status === 0 ? '' : log).toBe('');
  const fails = (result, says) => expect(result).toEqual({ status: 1, log: expect.stringMatching(says) });

  test('a team and its ci account are onboarded in one request, which the default owner approves', () => {
    request('onboard', { ...team('depot'), 'rbac.yaml': config(TEAMS) });
    const review = repo.run('review', 'onboard');
    passes(review);
    passes(repo.run('build', 'onboard'));
    expect(repo.reviewersOf('onboard')).toEqual(['@security']);
    expect(repo.comments).toEqual([expect.stringMatching(/depot.*viewer.*project depot/)]);
    expect(review.log).not.toMatch(/^::/m);
    repo.merge('onboard');
  });

  test('a gain that the record lacks fails, and the one comment says so', () => {
    request('quiet', team('shop', ['depot', 'viewer']), { record: false });
    fails(repo.run('review', 'quiet'), /access\/shop.md is out of date/);
    expect(repo.comments).toEqual([expect.stringContaining('record is out of date')]);
  });

  test('break-glass access takes one request, and the scheduled job ends it', () => {
    const expires = new Date(Date.now() + 3.9 * 3_600_000).toISOString().replace(/\.\d+/, '');
    request('incident', team('shop', ['On-call', 'keeper', expires]));
    passes(repo.run('review', 'incident', { variables: { IS_FORK: 'yes' } }));
    expect(repo.reviewersOf('incident')).toContain('@shop');
    repo.merge('incident');
    expect(repo.onMain('access/shop.md')).toContain(`On-call: keeper, until ${expires}`);

    passes(repo.run('expire', 'main', { variables: repo.hoursLater(5) }));
    expect(repo.onMain('access/shop.md')).not.toContain('On-call');
    request('tidy', team('shop'));
    repo.merge('tidy');
  });

  test('two requests at once merge, and each asks its own owner', () => {
    request('one', team('shop', ['guests', 'viewer']));
    request('other', team('depot', ['visitors', 'viewer']));
    expect(['one', 'other'].map((branch) => repo.reviewersOf(branch))).toEqual([['@shop'], ['@depot']]);
    repo.merge('one');
    const review = repo.run('review', 'other', { isQueued: true });
    passes(review);
    expect([/visitors/.test(review.log), /guests/.test(review.log)]).toEqual([true, false]);
    repo.merge('other');
    passes(repo.run('review'));
    passes(repo.run('build'));
  });

  test('a revert passes, and asks the same owner', () => {
    repo.request('revert', () => git(repo.root, 'revert', '--no-edit', '--mainline=1', 'origin/main~'));
    passes(repo.run('review', 'revert'));
    expect(repo.reviewersOf('revert')).toEqual(['@depot']);
    expect(repo.comments).toEqual([expect.stringContaining('1 subject loses access')]);
  });

  test('a request cannot pass by editing the config, the policy package or package.json', () => {
    const ran = join(repo.outside, 'ran');
    const scripts = Object.fromEntries(['preinstall', 'postinstall', 'prepare'].map((name) => [name, `touch ${ran}`]));
    const fake = `#!/usr/bin/env node\nrequire('fs').writeFileSync(${JSON.stringify(ran)}, '');\n`;
    request('bend', {
      ...team('shop', ['shop', 'keeper']),
      ...policy('1.0.0', {}),
      'rbac.yaml': config(TEAMS, { strict: false }),
      'package.json': { ...PACKAGE, bin: { 'cdk8s-rbac': 'fake.js' }, scripts },
      'fake.js': fake,
      'vendor/cdk8s-rbac/bin.js': fake,
      'vendor/policy/package.json': { name: '@acme/policy', version: '1.0.0', scripts },
    });
    const review = repo.run('review', 'bend');
    fails(review, /under the old config, guardrail 'no-secrets' is broken/);
    expect(existsSync(ran)).toBe(false);
    expect(repo.reviewersOf('bend')).toContain('@security');
    expect(review.log.match(/^::error/gm) ?? []).toHaveLength(host === 'github' ? 1 : 0);
  });

  test("a request is held to the target's present guardrails, and a policy package is upgraded along with a gain", () => {
    request('early', team('shop', ['late', 'viewer']));
    repo.request('upgrade', () => {
      const noLate = forbid('pods', { exempt: { groups: ['*y', '*p', '*t', '*s'] } });
      repo.write({ ...policy('1.1.0', { ...NO_SECRETS, 'no-late': noLate }), ...team('bakery', ['cooks', 'viewer']) });
      repo.install();
      repo.deploy();
    });
    passes(repo.run('review', 'upgrade'));
    repo.merge('upgrade');
    fails(repo.run('review', 'early'), /guardrail 'no-late' is broken/);
  });

  test('removing a project needs the label', () => {
    request('remove', { 'teams/depot': null, 'rbac.yaml': config(['bakery', 'shop']) }, { flags: ['--allow-removal'] });
    fails(repo.run('review', 'remove'), /allow-removal/);
    passes(repo.run('review', 'remove', { labels: ['other', 'allow-removal'] }));
  });

  test('main fails when it is stale, and the scheduled job does not record what nobody approved', () => {
    request('main', team('shop', ['unapproveds', 'viewer']), { record: false });
    const { head } = repo;
    fails(repo.run('expire'), /out of date/);
    expect(repo.head).toBe(head);
    repo.request('main', () => repo.write(team('shop')));
    fails(repo.run('build'), /deploy is out of date/);
  });
});
