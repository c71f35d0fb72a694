import { githubWorkflow, gitlabPipeline, PipelineOptions, recordArguments } from '../../gitops/pipelines';
import type { Files } from './files';

export const PIPELINE_FILES = { github: '.github/workflows/access.yml', gitlab: '.gitlab-ci.yml' } as const;

export interface ScaffoldOptions {
  /** The package's name. */
  readonly name: string;
  readonly tool?: PipelineOptions['tool'];
  readonly ci: 'github' | 'gitlab';
  /** What npm installs cdk8s-rbac from. */
  readonly packageSpec: string;
  /** Whether the repository is made from exports. */
  readonly isAdopted: boolean;
}

const LIBRARIES = ['cdk8s', 'constructs'];
const TOOLS = ['@swc/core', '@swc/jest', '@types/jest', '@types/node', 'cdk8s-cli', 'jest', 'tsx', 'typescript'];

export interface PackageJson {
  readonly name: string;
  readonly private: true;
  readonly scripts: Record<string, string>;
  readonly dependencies: Record<string, string>;
  readonly devDependencies: Record<string, string>;
}

/** The versions are those that this package is tested with. */
export function packageJsonOf({ name, ci, tool, packageSpec, isAdopted }: ScaffoldOptions): PackageJson {
  const toolFlags = tool ? ` --for ${tool} --sync-file sync.yaml${isAdopted ? ' --adopt' : ''}` : '';
  const tested: Record<string, string> = require('#package').devDependencies;
  const pinned = (names: readonly string[]): Record<string, string> =>
    Object.fromEntries(names.map((each) => [each, tested[each]]));
  return {
    name,
    private: true,
    scripts: {
      synth: 'cdk8s synth --no-check-upgrade',
      test: 'tsc && jest',
      deploy: `npm run synth && cdk8s-rbac publish dist deploy${toolFlags} --split && cdk8s-rbac ${recordArguments(ci)}`,
    },
    dependencies: { ...pinned(LIBRARIES), 'cdk8s-rbac': packageSpec },
    devDependencies: pinned(TOOLS),
  };
}

/** The files without which the app does not run as written. */
export const ENTRY_FILES: Files = new Map([
  ['cdk8s.yaml', 'language: typescript\napp: npx tsx main.ts\noutput: dist\n'],
  ['main.ts', "import { app } from './src';\n\napp.synth();\n"],
]);

const TSCONFIG = `{
  "compilerOptions": {
    "target": "es2022",
    "module": "preserve",
    "strict": true,
    "noEmit": true,
    "skipLibCheck": true,
    "types": ["node", "jest"]
  },
  "include": ["main.ts", "src", "test"]
}
`;

const JEST_CONFIG = `module.exports = {
  roots: ['<rootDir>/test'],
  transform: { '\\\\.ts$': '@swc/jest' },
};
`;

const ADOPTED_NAMES = `

An adopted grant has a \`name\`, which is that of the live object. Give a new grant no name. A binding cannot be edited,
so remove the name when you change a grant's role or principal. The next sync then replaces the binding.`;

function readmeOf({ tool, packageSpec, isAdopted }: ScaffoldOptions): string {
  const rows = [
    ['rbac.yaml', 'Clusters, groups and users by name, the owners and the guardrails'],
    ['src/', 'Roles and grants. `src/index.ts` imports every file'],
    ['test/', 'What people must and must not be able to do'],
    ['deploy/', 'The manifests, in one folder for each cluster. The GitOps tool applies these. Do not edit them'],
    ['access/', 'Who has which role where, in one file for each owner. Its owner approves each change. Do not edit it'],
  ];
  if (isAdopted) rows.push(['existing/', 'What is live and not owned by Git. Checks read it, and nothing applies it']);
  if (tool) rows.push(['sync.yaml', 'The objects that make the GitOps tool watch `deploy/`. Apply them once']);
  if (packageSpec.startsWith('file:vendor/')) rows.push(['vendor/', 'The copy of cdk8s-rbac that npm installs']);
  return `# Access

This repository says who may do what in our clusters and subscriptions. It is written with cdk8s-rbac, whose manual is in
\`node_modules/cdk8s-rbac/docs\`.

| Path | Holds |
| --- | --- |
${rows.map(([path, holds]) => `| \`${path}\` | ${holds} |`).join('\n')}

## Change access

\`\`\`sh
npm install
# Edit src/, then:
npm test
npm run deploy    # updates deploy/ and access/, and contacts no cluster
npx cdk8s-rbac diff --base HEAD deploy
\`\`\`

Commit \`src/\`, \`deploy/\` and \`access/\` together, and open a pull request. The Git host asks the owner of each changed
file in \`access/\` to approve. That needs branch protection, which \`approval.md\` in the manual describes.${isAdopted ? ADOPTED_NAMES : ''}

## Ask who has access

\`\`\`sh
npx cdk8s-rbac who-can get secrets -f deploy
npx cdk8s-rbac can-i --list --as NAME -f deploy
\`\`\`

## Compare with what is live

Export the clusters to \`exports/\`, as \`drift.md\` in the manual shows. Git ignores that folder. Then:

\`\`\`sh
npx cdk8s-rbac drift deploy --live exports
\`\`\`
`;
}

/** The files that a user may have already, in a form of their own. */
export function supportFiles(options: ScaffoldOptions): Files {
  const pipeline = { tool: options.tool, split: true, test: true };
  return new Map([
    ['package.json', `${JSON.stringify(packageJsonOf(options), undefined, 2)}\n`],
    ['tsconfig.json', TSCONFIG],
    ['jest.config.cjs', JEST_CONFIG],
    ['.gitignore', '/node_modules/\n/dist/\n/exports/\n'],
    ['README.md', readmeOf(options)],
    options.ci === 'gitlab'
      ? [PIPELINE_FILES.gitlab, gitlabPipeline(pipeline)]
      : [PIPELINE_FILES.github, githubWorkflow(pipeline)],
  ]);
}
