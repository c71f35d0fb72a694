import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { load } from 'js-yaml';
import { githubWorkflow, gitlabPipeline } from '../../src/gitops/pipelines';
import { cli } from '../support/cli';
import { folderWith, ROOT } from '../support/files';
import { commitAll, git } from '../support/published';

const OPTIONS = { tool: 'fleet', split: true } as const;

test('the docs show both pipelines as they are generated', () => {
  const page = readFileSync(join(ROOT, 'docs/pipelines.md'), 'utf8');
  for (const text of [githubWorkflow(OPTIONS), gitlabPipeline(OPTIONS)])
    expect(page).toContain(`\`\`\`yaml\n${text}\`\`\``);
});

test('npm test is a step of the review where it is asked for', () => {
  const [github, gitlab]: any[] = [githubWorkflow, gitlabPipeline].map((textOf) => load(textOf({ test: true })));
  expect(github.jobs.review.steps.at(-1).run).toBe('npm test');
  expect(gitlab.review.script[0]).toMatch(/^npm test$/m);
});

const program = (groups) => `
  const { App, Chart } = require(${JSON.stringify(require.resolve('cdk8s'))});
  const { Principal, rancher } = require(${JSON.stringify(join(ROOT, 'lib/src'))});
  const app = new App();
  const chart = new Chart(app, 'access');
  for (const [name, expires] of Object.entries(${JSON.stringify(groups)})) {
    const props = { role: rancher.BuiltInGlobalRole.USER_BASE, principal: Principal.oktaGroup(name), name };
    new rancher.GlobalRoleBinding(chart, name, { ...props, expires: expires ?? undefined });
  }
  app.synth();`;

/** A package that npm can install offline, whose command is the real one. */
const localPackage = (name, command, main) => ({
  [`vendor/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', bin: { [command]: 'bin.js' } }),
  [`vendor/${name}/bin.js`]: `#!/usr/bin/env node\nrequire(${JSON.stringify(join(ROOT, main))});\n`,
});

/** `gh` and `curl` are stand-ins, which save the comment if they have a token. Everything else is real. */
function scratchRepository() {
  const comment = '#!/bin/sh\n[ -n "$CAN_COMMENT" ] && cp review.md "$OUTSIDE/comment.md"\n';
  const outside = folderWith({ 'bin/gh': comment, 'bin/curl': comment });
  for (const name of ['gh', 'curl']) chmodSync(join(outside, 'bin', name), 0o755);
  const root = folderWith({
    ...localPackage('cdk8s-rbac', 'cdk8s-rbac', 'lib/src/cli/main.js'),
    ...localPackage('cdk8s-cli', 'cdk8s', 'node_modules/cdk8s-cli/lib/cli/index.js'),
    'package.json': JSON.stringify({
      devDependencies: { 'cdk8s-rbac': 'file:vendor/cdk8s-rbac', 'cdk8s-cli': 'file:vendor/cdk8s-cli' },
    }),
    'cdk8s.yaml': 'app: node main.js\n',
    '.gitignore': 'node_modules\ndist\nreview.md\n',
  });
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'));
  const shell = (script, variables = {}) =>
    spawnSync('bash', ['-e', '-c', script], {
      cwd: root,
      encoding: 'utf8',
      env: {
        ...Object.fromEntries(inherited),
        PATH: join(outside, 'bin') + delimiter + process.env.PATH,
        OUTSIDE: outside,
        npm_config_offline: 'true',
        npm_config_audit: 'false',
        npm_config_update_notifier: 'false',
        ...variables,
      },
    });
  const edit = (groups) => writeFileSync(join(root, 'main.js'), program(groups));
  const publish = () => {
    expect(shell('node main.js').status).toBe(0);
    expect(cli(root, 'publish', 'dist', 'deploy', '--for', 'fleet', '--split').code).toBe(0);
  };
  expect(shell('npm install --package-lock-only').status).toBe(0);
  edit({ staff: null, visitors: '2999-01-01' });
  publish();
  commitAll(root);
  git(outside, 'clone', '--bare', root, 'origin.git');
  git(root, 'remote', 'add', 'origin', join(outside, 'origin.git'));
  return { root, outside, shell, edit, publish, base: git(root, 'rev-parse', 'HEAD') };
}

/** Each runs a job's shell lines as its service does, and gives the exit status and the log. */
const SERVICES = {
  GitHub(repo, job, variables) {
    const summary = join(repo.outside, 'summary.md');
    writeFileSync(summary, '');
    const result = { status: 0, log: '' };
    for (const step of (load(githubWorkflow(OPTIONS)) as any).jobs[job].steps) {
      if (!step.run || (result.status !== 0 && !step.if?.includes('!cancelled()'))) continue;
      const given = step.env ? { BASE: repo.base, NUMBER: '1' } : {};
      const { status, stdout, stderr } = repo.shell(step.run, { ...given, GITHUB_STEP_SUMMARY: summary, ...variables });
      result.status ||= status;
      result.log += stdout + stderr;
    }
    return { ...result, log: readFileSync(summary, 'utf8') + result.log };
  },
  GitLab(repo, job, variables) {
    const pipeline: any = load(gitlabPipeline(OPTIONS));
    const script = ['set -o pipefail', ...pipeline.default.before_script, ...pipeline[job].script].join('\n');
    const given = { CI_MERGE_REQUEST_DIFF_BASE_SHA: repo.base, CI_COMMIT_BRANCH: 'main' };
    const { status, stdout, stderr } = repo.shell(script, { ...given, ...variables });
    return { status, log: stdout + stderr };
  },
};

describe.each(Object.entries(SERVICES))('the shell lines for %s', (_, run) => {
  test('fail a stale folder, and review a current one even with no right to comment', () => {
    const repo = scratchRepository();
    const comment = join(repo.outside, 'comment.md');
    repo.edit({ staff: null, visitors: '2999-01-01', newcomers: null });
    expect(run(repo, 'review', { CAN_COMMENT: 'yes' })).toEqual({
      status: 1,
      log: expect.stringContaining('out of date'),
    });
    expect(readFileSync(comment, 'utf8')).toContain('no change in access');

    rmSync(comment);
    repo.publish();
    expect(run(repo, 'review', {})).toEqual({
      status: 0,
      log: expect.stringMatching(/newcomers[^]*Checked[^]*up to date/),
    });
    expect(existsSync(comment)).toBe(false);
  });

  test('push the removal of an expired grant, and nothing otherwise', () => {
    const repo = scratchRepository();
    const pushed = (...args) => git(join(repo.outside, 'origin.git'), ...args);
    expect(run(repo, 'expire', {}).status).toBe(0);
    expect(pushed('rev-parse', 'main')).toBe(repo.base);

    const file = join(
      repo.root,
      'deploy/local/4-bindings/objects/globalrolebinding.management.cattle.io/visitors.yaml',
    );
    writeFileSync(file, readFileSync(file, 'utf8').replace('2999', '2000'));
    commitAll(repo.root);
    expect(run(repo, 'expire', {}).status).toBe(0);
    expect(pushed('ls-tree', '-r', '--name-only', 'main').match(/staff|visitors/g)).toEqual(['staff']);
  });
});
