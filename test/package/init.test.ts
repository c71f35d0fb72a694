import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { folderWith, requiredFolder } from '../support/files';
import { commitAll, git } from '../support/published';
import { driftedIn } from '../support/repository';
import { attempt, install, run } from './install';

const COMMAND = 'node_modules/.bin/cdk8s-rbac';
let installed;
beforeAll(() => void (installed = install()));

function init(...args) {
  const folder = join(folderWith(), 'access');
  return { folder, output: run(installed, COMMAND, 'init', folder, ...args) };
}

const installIn = (folder) => run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');

describe('from the exports of a real Rancher', () => {
  let exports, folder, output;
  beforeAll(() => {
    exports = requiredFolder('CDK8S_RBAC_EXPORTS');
    ({ folder, output } = init('--from', exports));
    installIn(folder);
    run(folder, 'node_modules/.bin/cdk8s', 'synth', '--no-check-upgrade');
  });

  test('it ends with the proof, and its own tests pass', () => {
    expect(output).toMatch(/emits 19 objects, each equal to its export.*\n.*0 gained and 0 lost\.\n$/);
    const { status, stderr } = attempt(folder, 'npm', 'test');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/Tests: +\d\d passed/)]);
  });

  test('Git holds nothing that Rancher owns', () => {
    const { findings } = JSON.parse(run(folder, COMMAND, 'check', 'dist', '--format', 'json'));
    expect(findings.filter(({ check }) => check === 'owned-by-rancher')).toEqual([]);
  });

  test('drift reports the leftover admin, and nothing else', () => {
    const { status, stdout } = attempt(folder, COMMAND, 'drift', 'dist', '--live', exports, '--format', 'json');
    const drift = JSON.parse(stdout);
    expect([status, driftedIn(drift)]).toEqual([1, { leftover: ['ClusterRoleBinding/globaladmin-u-tyi2iauw6o'] }]);
    expect(drift.leftover[0]).toMatchObject({
      cluster: 'c-h4n9w',
      gained: [{ subject: 'okta_group://On-call', risk: 'risk-full-control' }],
    });
  });
});

describe('from nothing', () => {
  // The repositories have the same dependencies, so one installation serves them all.
  let first;
  beforeAll(() => {
    first = init().folder;
    installIn(first);
  });

  /** The shell lines of one job. */
  function scriptOf(folder, ci, job) {
    const read = (name): any => load(readFileSync(join(folder, name), 'utf8'));
    if (ci === 'gitlab') return read('.gitlab-ci.yml')[job].script[0];
    return read('.github/workflows/access.yml').jobs[job].steps.find((step) => step.run).run;
  }

  test('a clone installs from the lock file alone', () => {
    commitAll(first);
    const clone = folderWith();
    git(clone, 'clone', first, '.');
    run(clone, 'npm', 'ci', '--prefer-offline', '--no-audit', '--no-fund');
    expect(run(clone, 'npm', 'run', 'synth')).toContain('dist/payments.k8s.yaml');
  });

  test.each([
    ['fleet', 'github', 'GitRepo'],
    ['argocd', 'gitlab', 'Application'],
    ['flux', 'github', 'Kustomization'],
  ])('for %s, the pipeline on %s passes, and fails once deploy is stale', (tool, ci, syncKind) => {
    const { folder } = init('--for', tool, '--ci', ci);
    cpSync(join(first, 'node_modules'), join(folder, 'node_modules'), { recursive: true, verbatimSymlinks: true });
    commitAll(folder);
    run(folder, 'npm', 'run', 'deploy');
    expect(readFileSync(join(folder, 'sync.yaml'), 'utf8')).toContain(`kind: ${syncKind}`);

    commitAll(folder);
    // pipelines.test.ts installs for real. Here, every checkout shares the packages that are installed already.
    const setup = [
      `npm() { if [ "$1" != ci ]; then command npm "$@"; elif [ ! -e node_modules ]; then ln -s '${folder}/node_modules' .; fi; }`,
      `export TMPDIR='${folderWith()}' GITHUB_BASE_REF= CI_MERGE_REQUEST_TARGET_BRANCH_NAME=`,
      'export RUNNER_TEMP=$TMPDIR GITHUB_STEP_SUMMARY=$TMPDIR/summary',
    ];
    const [review, script] = ['review', 'build'].map((job) => [...setup, scriptOf(folder, ci, job)].join('\n'));
    expect(run(folder, 'bash', '-e', '-c', review)).toContain('The record of 2 owners is up to date');
    expect(run(folder, 'bash', '-e', '-c', script)).toContain('up to date');

    const roles = join(folder, 'src/roles.ts');
    writeFileSync(roles, readFileSync(roles, 'utf8').replace('App Viewer', 'Viewer'));
    const { status, stdout, stderr } = attempt(folder, 'bash', '-e', '-c', script);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('out of date')]);
  });
});
