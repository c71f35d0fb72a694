import { Command, Option } from 'commander';
import { InputError } from '../model/support/errors';
import { toGithubAnnotation } from '../report/ci-formats';
import { diffToJson } from '../report/diff-entries';
import { diffToMarkdown } from '../report/diff-markdown';
import { formatDiff } from '../report/diff-text';
import { formatJson } from '../report/text';
import { hasErrors } from '../review/analysis';
import { diff, mayGain } from '../review/diff';
import { ExitCode, Invocation } from './command';
import { withRemovalVerdict } from './diff-removals';
import { againstBase, twoPaths } from './diff-sides';
import { configOption, ConfigOptions, describeConfig, formatOption, strictOption } from './options';

interface Options extends ConfigOptions {
  readonly base?: string;
  readonly basePackages?: string;
  readonly failOnGain?: boolean;
  readonly onRemoval?: 'fail' | 'allow';
  readonly annotate?: boolean;
  readonly format: 'text' | 'json' | 'markdown';
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('show who gains and loses what, and what will not sync')
    .usage('[options] OLD NEW | --base GIT_REF PATH...')
    .argument(
      '<path...>',
      'the old and the new file or folder; with --base, the paths to compare with their old selves',
    )
    .option('--base <ref>', 'take the old manifests, and the old config, from this Git revision')
    .option('--base-packages <dir>', "the node_modules of that revision, for the old config's 'extends'")
    .option('--fail-on-gain', 'also exit with 1 on any gain, or on any change that cannot be analysed')
    .addOption(
      new Option(
        '--on-removal <verdict>',
        'whether removing a project or a namespace is an error (default: in strict mode)',
      ).choices(['fail', 'allow']),
    )
    .option('--annotate', 'also write the new warnings and errors to standard error, as annotations for GitHub Actions')
    .addOption(formatOption('text', 'json', 'markdown'))
    .addOption(configOption())
    .addOption(strictOption())
    .action((paths: string[], options: Options) => {
      if (options.basePackages !== undefined && options.base === undefined)
        throw new InputError('--base-packages needs --base');
      const compared = diff(
        ...(options.base === undefined ? twoPaths(paths, options) : againstBase(options.base, paths, options)),
      );
      const result = options.onRemoval ? withRemovalVerdict(compared, options.onRemoval) : compared;
      for (const finding of options.annotate ? result.findings : [])
        if (finding.severity !== 'note') invocation.err(toGithubAnnotation(finding));
      if (options.format === 'json') invocation.out(formatJson(diffToJson(result)));
      else if (options.format === 'markdown') invocation.out(diffToMarkdown(result));
      else invocation.out(`${formatDiff(result, invocation.hasColour)} ${describeConfig(options)}`);
      if (hasErrors(result.findings) || (options.failOnGain && mayGain(result)))
        invocation.exitCode = ExitCode.ERRORS_OR_NO;
    });
}
