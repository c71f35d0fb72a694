import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Command, Option } from 'commander';
import { CODEOWNERS_FILES } from '../gitops/pipelines';
import type { Files } from '../importer/repository/files';
import { ignoreExports, RawExports } from '../importer/repository/ignored-exports';
import { ownTarball } from '../importer/repository/own-tarball';
import {
  ENTRY_FILES,
  packageJsonOf,
  PIPELINE_FILES,
  ScaffoldOptions,
  supportFiles,
} from '../importer/repository/scaffold';
import { stateOf, writeFiles } from '../importer/repository/write-files';
import { LISTED_NAMESPACE } from '../input/azure-listing';
import { parseExportPath } from '../input/read-exports';
import { CONFIG_FILE, readConfig } from '../input/read-config';
import { pathFrom, repositoryOf } from '../input/repository';
import { unique } from '../model/support/collections';
import { InputError } from '../model/support/errors';
import { abridged, counted, printable, quote } from '../model/support/text';
import { ExitCode, Invocation } from './command';
import { readLiveExports } from './live-exports';
import { repeated } from './options';
import { staleCodeowners, update } from './record-files';

interface Options {
  readonly from?: string[];
  readonly for?: ScaffoldOptions['tool'];
  readonly ci: ScaffoldOptions['ci'];
  readonly package?: string;
  readonly azureNamespace: string;
}

/** The config, the app and its test, with what there is to say of them. */
interface Content {
  readonly files: Files;
  readonly description: readonly string[];
  readonly ending: readonly string[];
  readonly isSound: boolean;
  readonly exports: RawExports;
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('write a whole repository, from nothing or from exports of what is live')
    .argument('<dir>', 'the folder to write to; no file in it is overwritten')
    .option('--from <[cluster=]path>', 'the output of kubectl get or az, to adopt; may repeat', repeated)
    .addOption(new Option('--for <tool>', 'the GitOps tool to publish for').choices(['fleet', 'argocd', 'flux']))
    .addOption(
      new Option('--ci <service>', 'the service to write a pipeline for')
        .choices(['github', 'gitlab'])
        .default('github'),
    )
    .option(
      '--azure-namespace <name>',
      'the namespace for the objects that are made from the output of az',
      LISTED_NAMESPACE,
    )
    .option('--package <spec>', 'what npm installs cdk8s-rbac from (default: a copy of this one, in vendor/)')
    .action((folder: string, options: Options) => {
      invocation.exitCode = init(folder, options, invocation);
    });
}

/** `init` holds the exports and the app at once, so V8 must soon free what each step has released. */
function withEagerCollection<T>(work: () => T): T {
  setFlagsFromString('--heap-growing-percent=20');
  try {
    return work();
  } finally {
    setFlagsFromString('--heap-growing-percent=0');
  }
}

// These two load cdk8s, which the help of other commands does not need.

function starter(): Content {
  const { STARTER_FILES }: typeof import('../importer/repository/starter') = require('../importer/repository/starter');
  const description = ['The cluster and the groups in rbac.yaml are examples. Replace them with your own.'];
  return { files: STARTER_FILES, description, ending: [], isSound: true, exports: { paths: [], files: [] } };
}

function adopted(entries: readonly string[], azureNamespace: string, invocation: Invocation): Content {
  const { adopt }: typeof import('../importer/repository/adopt') = require('../importer/repository/adopt');
  const summary: typeof import('../importer/repository/summary') = require('../importer/repository/summary');
  const placed = readLiveExports(entries, {}, invocation);
  const exports = {
    paths: entries.map((entry) => parseExportPath(entry).path),
    files: unique(placed.documents.flatMap(({ file }) => file ?? [])),
  };
  const adoption = withEagerCollection(() => adopt(placed, azureNamespace));
  for (const remark of summary.remarksOn(adoption)) invocation.err(printable(remark));
  const { objects, proof } = summary.describeAdoption(adoption);
  return { files: adoption.files, description: objects, ending: proof, isSound: summary.isSound(adoption), exports };
}

/** One word for a POSIX shell. */
function shellWord(text: string): string {
  return /^[\w@./:=+,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The commands that add what the repository needs to a package.json of the user's. */
function packageCommands(options: ScaffoldOptions): string[] {
  const { scripts, dependencies, devDependencies } = packageJsonOf(options);
  const specs = (packages: object): string =>
    Object.entries(packages)
      .map((entry) => shellWord(entry.join('@')))
      .join(' ');
  return [
    `npm install --save-exact ${specs(dependencies)}`,
    `npm install --save-exact --save-dev ${specs(devDependencies)}`,
    `npm pkg set ${Object.entries(scripts)
      .map(([name, script]) => shellWord(`scripts.${name}=${script}`))
      .join(' ')}`,
  ];
}

/** A CI service reads pipelines only at the top of a repository. */
function misplacedPipelineNote(folder: string, ci: Options['ci']): string | undefined {
  const path = pathFrom(repositoryOf(folder) ?? folder, folder);
  if (path === '') return undefined;
  const service = ci === 'gitlab' ? 'GitLab' : 'GitHub';
  return `note: ${service} reads ${PIPELINE_FILES[ci]} only at the top of the Git repository; move it there, and make its steps run in ${quote(path)}, or make that folder a repository of its own`;
}

const OWNERS_ADVICE =
  "Put your own reviewers under 'owners' in rbac.yaml, and require their approval on the default branch.";

/** Returns whether it wrote the file. `npm run deploy` adds its block to one that exists. */
function writeCodeowners(folder: string, ci: Options['ci'], { err }: Invocation): boolean {
  const name = CODEOWNERS_FILES[ci];
  if (existsSync(join(folder, name))) return false;
  for (const other of ['CODEOWNERS', 'docs/CODEOWNERS', ...(ci === 'gitlab' ? ['.gitlab/CODEOWNERS'] : [])])
    if (existsSync(join(folder, other))) err(`warning: ${name} now hides ${other}; move those rules to its top`);
  const config = join(folder, CONFIG_FILE);
  staleCodeowners(join(folder, name), join(folder, 'access'), config, readConfig(config)).forEach(update);
  return true;
}

function init(folder: string, options: Options, invocation: Invocation): ExitCode {
  if (!/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(options.azureNamespace))
    throw new InputError(
      printable(
        `${quote(options.azureNamespace)} is not the name of a namespace; use lower-case letters, digits and hyphens`,
      ),
    );
  const content = options.from ? adopted(options.from, options.azureNamespace, invocation) : starter();
  const essential = new Map<string, string | Buffer>([...ENTRY_FILES, ...content.files]);
  const isTaken = ([name, text]: [string, string | Buffer]): boolean => stateOf(join(folder, name), text) === 'taken';
  const inTheWay = [...essential].filter(isTaken).map(([name]) => name);
  // A new rbac.yaml would be used in place of this one.
  if (existsSync(join(folder, 'rbac.yml'))) inTheWay.push('rbac.yml');
  if (inTheWay.length > 0) {
    throw new InputError(
      printable(
        `${folder} already has ${abridged(inTheWay)}, so nothing was written; choose another folder, or move what is there`,
      ),
    );
  }

  const tarball = options.package === undefined ? ownTarball() : undefined;
  const scaffold: ScaffoldOptions = {
    name:
      basename(resolve(folder))
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join('-') ?? 'access',
    tool: options.for,
    ci: options.ci,
    isAdopted: options.from !== undefined,
    packageSpec: options.package ?? `file:vendor/${tarball?.name}`,
  };
  const support = new Map<string, string | Buffer>(supportFiles(scaffold));
  if (tarball) support.set(`vendor/${tarball.name}`, tarball.content);
  const kept = [...support].filter(isTaken).map(([name]) => name);
  const missing = [...essential, ...support].filter(([name, text]) => stateOf(join(folder, name), text) === 'free');
  writeFiles(folder, new Map(missing));
  const written = missing.length + (writeCodeowners(folder, options.ci, invocation) ? 1 : 0);

  for (const name of kept.filter((each) => each !== '.gitignore'))
    invocation.err(`note: ${name} exists, and is left as it is`);
  for (const [file, patterns] of ignoreExports(folder, content.exports)) {
    const added = `added ${abridged(patterns)} to ${pathFrom(process.cwd(), file)}`;
    invocation.err(printable(`note: ${added}, so that Git ignores the exports, which can hold credentials`));
  }
  const pipelineNote = misplacedPipelineNote(folder, options.ci);
  if (pipelineNote) invocation.err(printable(pipelineNote));
  const steps = [
    ...(resolve(folder) === process.cwd() ? [] : [`cd ${shellWord(folder.replace(/^-/, './-'))}`]),
    ...(kept.includes('package.json') ? packageCommands(scaffold) : ['npm install']),
    'npm test',
    'npm run deploy',
  ];
  const blocks = [
    [...content.description, OWNERS_ADVICE],
    [`Wrote ${counted(written, 'file')} to ${folder}. Next:`, ...steps.map((step) => `  ${step}`)],
    content.ending,
  ];
  const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.map(printable).join('\n'));
  invocation.out(texts.join('\n\n'));
  return content.isSound ? ExitCode.CLEAN_OR_YES : ExitCode.ERRORS_OR_NO;
}
