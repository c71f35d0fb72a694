import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defineProgram } from '../src/cli/program';
import { loadSettings, parseConfig } from '../src/input/read-config';
import { parseYaml } from '../src/input/parse';
import { cli } from './support/cli';
import { folderWith, ROOT } from './support/files';
import { runProgram, typeErrorsIn } from './support/programs';
import { onMocks } from './support/pulumi';

const MANUAL = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', ...MANUAL.map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
const isConfig = (text) => /^(clusters|rancherVersion|guardrails|azure|existing|asoVersion):/m.test(text);

// A program that loads rbac.yaml gets the first config on its page.
const PROGRAMS = PAGES.flatMap((page) =>
  blocksOf(page, 'ts').map((code, index) => ({
    page,
    index,
    isPulumi: code.includes('cdk8s-rbac/pulumi'),
    folder: folderWith({ 'main.ts': code, 'rbac.yaml': blocksOf(page, 'yaml').find(isConfig) ?? '' }),
  })),
);

test('every TypeScript snippet compiles', () => {
  expect(PROGRAMS.length).toBeGreaterThan(10);
  expect(typeErrorsIn(PROGRAMS.map(({ folder }) => join(folder, 'main.ts')))).toEqual([]);
});

test.each(PROGRAMS.filter(({ isPulumi }) => isPulumi))(
  "snippet $index of $page runs on Pulumi's mocks without a warning",
  async ({ folder }) => {
    const stackReference = { outputs: { clusterId: 'c-m-7k2qx9fd' }, secretOutputNames: [] };
    process.chdir(folder);
    const result = await onMocks(() => runProgram('main.ts'), { outputs: stackReference }).finally(() =>
      process.chdir(ROOT),
    );
    expect(result).toMatchObject({ error: undefined, log: [] });
    expect(result.objects).not.toEqual([]);
  },
);

test.each(PROGRAMS.filter(({ isPulumi }) => !isPulumi))(
  'snippet $index of $page runs without a warning',
  ({ folder }) => {
    const stderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    process.chdir(folder);
    try {
      runProgram('main.ts');
      expect(stderr.mock.calls.filter(([line]) => String(line).includes('warning'))).toEqual([]);
    } finally {
      process.chdir(ROOT);
      stderr.mockRestore();
    }
  },
);

describe.each(PAGES)('%s', (page) => {
  test('has YAML that parses, configs that load, and commands and flags that exist', () => {
    const nothing = () => ({ documents: [], unreadable: [], visited: new Set<string>() });
    for (const text of blocksOf(page, 'yaml')) {
      expect(parseYaml(page, text)).not.toEqual([]);
      if (isConfig(text)) loadSettings(parseConfig(page, text), '.', nothing);
    }
    const { commands } = defineProgram({} as any);
    const calls = [...blocksOf(page, 'sh'), ...blocksOf(page, 'yaml')].flatMap((text) => [
      ...text.matchAll(/(?:^|npx |\| )cdk8s-rbac (\w[\w-]*)([^|>#&\n]*)/gm),
    ]);
    for (const [, name, rest] of calls) {
      const command = commands.find((each) => each.name() === name);
      const flags = [command, ...command.commands].flatMap(({ options }) =>
        options.flatMap(({ long, short }) => [long, short]),
      );
      expect(flags).toEqual(expect.arrayContaining(rest.match(/(?<= )--?[a-z][\w-]*/g) ?? []));
    }
  });

  test('links only to what exists', () => {
    const links = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!existsSync(join(ROOT, target))) return true;
      const slugs = () =>
        textOf(target)
          .match(/^#+ .*/gm)
          .map((heading) =>
            heading
              .replace(/^#+ |[^\w -]/g, '')
              .replaceAll(' ', '-')
              .toLowerCase(),
          );
      return anchor && !slugs().includes(anchor);
    });
    expect(links.map(([link]) => link)).toEqual([]);
  });
});

describe("the README's program", () => {
  const [program] = blocksOf('README.md', 'ts');
  const synthesize = (folder, code, outdir) => {
    writeFileSync(join(folder, 'main.mjs'), code);
    return spawnSync(process.execPath, ['main.mjs'], { cwd: folder, env: { CDK8S_OUTDIR: outdir }, encoding: 'utf8' });
  };
  const withPackages = () => {
    const folder = folderWith({ 'node_modules/.keep': '' });
    symlinkSync(ROOT, join(folder, 'node_modules/cdk8s-rbac'));
    symlinkSync(join(ROOT, 'node_modules/cdk8s'), join(folder, 'node_modules/cdk8s'));
    return folder;
  };

  test('fails with the error that the README shows', () => {
    const { stderr } = synthesize(withPackages(), program.replace('Context.PROJECT', 'Context.CLUSTER'), 'dist');
    const [shown] = blocksOf('README.md', 'text');
    expect(stderr).toContain(shown.trim().replace('\n', ' ').replace('main.ts', 'main.mjs'));
  });

  test('gets the comment that the README shows', () => {
    const folder = withPackages();
    synthesize(folder, program, 'old');
    synthesize(folder, program.replace('Resource.DEPLOYMENTS', '$&, Resource.SECRETS'), 'dist');
    const comment = cli(folder, 'diff', 'old', 'dist', '--format', 'markdown').stdout;
    expect(comment).toContain('read secrets');
    expect(textOf('README.md')).toContain(comment.replace(/^/gm, '> ').replace(/ $/gm, '').replace(/>$/, ''));
  });
});
