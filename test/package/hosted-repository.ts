// A repository with a local "host", on which the generated pipelines' own shell lines run. Git, npm and cdk8s are real.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { CODEOWNERS_FILES, githubWorkflow, gitlabPipeline, recordArguments } from '../../src/gitops/pipelines';
import { cli } from '../support/cli';
import { folderWith, ROOT } from '../support/files';
import { commitAll, git } from '../support/published';

const OPTIONS = { tool: 'fleet', split: true } as const;

/** Each file in teams/ is a project, with its grants as [group, role, expiry]. */
const PROGRAM = `
  const fs = require('fs');
  const { App, Chart } = require(${JSON.stringify(require.resolve('cdk8s'))});
  const { Principal, Resource, Rules, rancher } = require(${JSON.stringify(join(ROOT, 'lib/src'))});
  const app = new App();
  const chart = new Chart(app, 'access');
  const role = (name, resource) =>
    new rancher.RoleTemplate(chart, name, { context: rancher.Context.PROJECT, rules: [Rules.read(resource)] });
  const roles = { viewer: role('viewer', Resource.PODS), keeper: role('keeper', Resource.SECRETS) };
  for (const name of fs.readdirSync('teams')) {
    const project = new rancher.Project(chart, name, { cluster: rancher.Cluster.fromId('c-m-aaaaaaaa') });
    const { grants, ci } = JSON.parse(fs.readFileSync('teams/' + name));
    for (const [group, role, expires] of grants) project.grant(roles[role], Principal.oktaGroup(group), { expires });
    if (!ci) continue;
    const namespace = project.addNamespace(name);
    namespace.grant(roles.keeper, namespace.addServiceAccount('ci').principal);
  }
  app.synth();`;

/** A package that npm can install offline, whose command is the real one. */
const localPackage = (name, command, main) => ({
  [`vendor/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', bin: { [command]: 'bin.js' } }),
  [`vendor/${name}/bin.js`]: `#!/usr/bin/env node\nrequire(${JSON.stringify(join(ROOT, main))});\n`,
});

export const PACKAGE_JSON = {
  name: 'access',
  devDependencies: { 'cdk8s-rbac': 'file:vendor/cdk8s-rbac', 'cdk8s-cli': 'file:vendor/cdk8s-cli' },
};

/** Comments that the review must leave alone: a person's copy of its first line, and one that another job wrote. */
const OTHER_COMMENTS = [
  { id: 1, user: { login: 'lee' }, author: { id: 1 }, body: '<!-- cdk8s-rbac review -->\nNo change' },
  { id: 2, user: { login: 'github-actions[bot]' }, author: { id: 7 }, body: 'Coverage: 80%' },
];

export class HostedRepository {
  readonly outside;
  /** The author's clone. */
  readonly root;
  private readonly origin;

  constructor(
    private readonly host: 'github' | 'gitlab',
    files,
  ) {
    const standIn = readFileSync(join(__dirname, 'host-stand-in.js'), 'utf8');
    this.outside = folderWith({ 'bin/gh': standIn, 'bin/curl': standIn, comments: JSON.stringify(OTHER_COMMENTS) });
    for (const name of ['gh', 'curl']) chmodSync(join(this.outside, 'bin', name), 0o755);
    this.origin = join(this.outside, 'origin.git');
    this.root = folderWith({
      ...localPackage('cdk8s-rbac', 'cdk8s-rbac', 'lib/src/cli/main.js'),
      ...localPackage('cdk8s-cli', 'cdk8s', 'node_modules/cdk8s-cli/lib/cli/index.js'),
      'package.json': JSON.stringify(PACKAGE_JSON),
      'cdk8s.yaml': 'app: node main.js\n',
      'main.js': PROGRAM,
      '.gitignore': 'node_modules\ndist\n',
    });
    this.write(files);
    this.install();
    this.deploy();
    commitAll(this.root);
    git(this.outside, 'clone', '--bare', this.root, 'origin.git');
    git(this.root, 'remote', 'add', 'origin', this.origin);
  }

  /** An object is written as JSON, and null removes a file. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const file = join(this.root, name);
      mkdirSync(dirname(file), { recursive: true });
      if (content === null) rmSync(file);
      else writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, undefined, 1));
    }
  }

  install() {
    expect(this.shell(this.root, 'npm install --ignore-scripts --script-shell=true').status).toBe(0);
  }

  /** What `npm run deploy` does. */
  deploy({ flags = [] as string[], record = true } = {}) {
    expect(this.shell(this.root, 'rm -rf dist; node main.js').status).toBe(0);
    const published = cli(this.root, 'publish', 'dist', 'deploy', '--for', 'fleet', '--split', ...flags);
    if (published.code !== 0) throw new Error(published.stderr);
    if (record) expect(cli(this.root, ...recordArguments(this.host).split(' ')).code).toBe(0);
  }

  /** Pushes a branch that starts at the host's main. */
  request(branch, edit) {
    git(this.root, 'fetch', 'origin');
    git(this.root, 'checkout', '-B', branch, 'origin/main');
    edit();
    commitAll(this.root);
    git(this.root, 'push', '--force', 'origin', branch);
  }

  merge(branch) {
    this.request('main', () => git(this.root, 'merge', '--no-ff', '--no-edit', branch));
  }

  /** Whom the host asks to approve a branch: for each changed file, the last rule of main's CODEOWNERS that matches. */
  reviewersOf(branch) {
    const lines = this.onMain(CODEOWNERS_FILES[this.host]).split('\n').reverse();
    const rules = lines.filter((line) => line.startsWith('/')).map((line) => line.slice(1).split(' '));
    const files = git(this.origin, 'diff', '--name-only', `main...${branch}`).split('\n');
    const ownersOf = (file) => rules.find(([path]) => (path.endsWith('/') ? file.startsWith(path) : file === path));
    return [...new Set(files.flatMap((file) => ownersOf(file)?.slice(1) ?? []))].sort();
  }

  onMain(path) {
    return git(this.origin, 'show', `main:${path}`);
  }

  get head() {
    return git(this.origin, 'rev-parse', 'main');
  }

  /** The bodies of the review's own comments. It throws if another was edited. */
  get comments() {
    const [person, otherJob, ...own] = JSON.parse(readFileSync(join(this.outside, 'comments'), 'utf8'));
    expect([person, otherJob]).toEqual(OTHER_COMMENTS);
    return own.map(({ body }) => body);
  }

  /**
   * Runs a job in a fresh clone, as its host does: for a request if `branch` is not main.
   * @param isQueued Merge the branch as a merge queue or a merge train does.
   */
  run(job, branch = 'main', { labels = [] as string[], isQueued = false, variables = {} } = {}) {
    const folder = folderWith();
    git(folder, 'clone', '--branch', branch, this.origin, 'job');
    const cwd = join(folder, 'job');
    const isRequest = branch !== 'main';
    if (isQueued) git(cwd, 'merge', '--no-edit', 'origin/main');
    if (this.host === 'gitlab') {
      const { script } = (load(gitlabPipeline(OPTIONS)) as any)[job];
      const { status, stdout, stderr } = this.shell(cwd, ['set -o pipefail', ...script].join('\n'), {
        CI_API_V4_URL: 'api',
        CI_COMMIT_BRANCH: isRequest ? '' : branch,
        CI_MERGE_REQUEST_TARGET_BRANCH_NAME: isRequest ? 'main' : '',
        CI_MERGE_REQUEST_LABELS: labels.join(),
        REVIEW_TOKEN: 'stand-in',
        TMPDIR: folder,
        ...variables,
      });
      return { status, log: stdout + stderr };
    }

    const isPullRequest = isRequest && !isQueued;
    const expressions = {
      QUEUE_BASE: isQueued ? this.head : '',
      HAS_CONSENT: String(labels.includes('allow-removal')),
      GH_TOKEN: 'stand-in',
      NUMBER: '1',
    };
    const summary = join(folder, 'summary.md');
    writeFileSync(summary, '');
    const result = { status: 0, log: '' };
    for (const step of (load(githubWorkflow(OPTIONS)) as any).jobs[job].steps) {
      if (!step.run || !(step.if ? isPullRequest : result.status === 0)) continue;
      const { status, stdout, stderr } = this.shell(cwd, step.run, {
        ...Object.fromEntries(Object.keys(step.env ?? {}).map((name) => [name, expressions[name]])),
        GITHUB_BASE_REF: isPullRequest ? 'main' : '',
        GITHUB_STEP_SUMMARY: summary,
        RUNNER_TEMP: folder,
        TMPDIR: folder,
        ...variables,
      });
      result.status ||= status as number;
      result.log += stdout + stderr;
    }
    return { ...result, log: readFileSync(summary, 'utf8') + result.log };
  }

  /** Variables with which every Node process of a job lives this many hours later. */
  hoursLater(hours) {
    const clock = join(this.outside, 'clock.js');
    writeFileSync(clock, `const { now } = Date; Date.now = () => now() + ${hours * 3_600_000};`);
    return { NODE_OPTIONS: `--require ${clock}` };
  }

  private shell(cwd, script, variables = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|GITHUB_|CI_)/.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      PATH: join(this.outside, 'bin') + delimiter + process.env.PATH,
      COMMENTS: join(this.outside, 'comments'),
      npm_config_offline: 'true',
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
      ...variables,
    };
    return spawnSync('bash', ['-e', '-c', script], { cwd, encoding: 'utf8', env });
  }
}
