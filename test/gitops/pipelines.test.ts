// test/package/pipelines.test.ts runs the shell lines.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { githubWorkflow, gitlabPipeline } from '../../src/gitops/pipelines';
import { ROOT } from '../support/files';

const OPTIONS = { tool: 'fleet', split: true } as const;

test('the docs show both pipelines as they are generated', () => {
  const copyFor = (host) => readFileSync(join(ROOT, `docs/pipelines/${host}.yaml`), 'utf8');
  expect(copyFor('github')).toBe(githubWorkflow(OPTIONS));
  expect(copyFor('gitlab')).toBe(gitlabPipeline(OPTIONS));
});

test('npm test is part of the build where it is asked for', () => {
  const [github, gitlab]: any[] = [githubWorkflow, gitlabPipeline].map((textOf) => load(textOf({ test: true })));
  for (const script of [github.jobs.build.steps.at(-1).run, gitlab.build.script[0]])
    expect(script).toMatch(/^npm test$/m);
});

test("on GitHub, the job that runs the request's code can write nothing", () => {
  const { on, permissions, jobs }: any = load(githubWorkflow(OPTIONS));
  expect(Object.keys(on)).toEqual(['pull_request', 'merge_group', 'push', 'schedule']);
  expect([permissions, jobs.build.permissions]).toEqual([{}, { contents: 'read' }]);
  expect(jobs.review.steps.filter((step) => step.env?.GH_TOKEN).map(({ name }) => name)).toEqual(['Comment']);
});
