import { existsSync, realpathSync } from 'node:fs';
import type { Command } from 'commander';
import { atRevision } from '../input/git-revision';
import { configFileIn, LoadedSettings } from '../input/read-config';
import { STANDARD_INPUT } from '../input/read-text';
import { InputError } from '../model/errors';
import { NO_SETTINGS } from '../model/estate';
import { quote } from '../model/text';
import { diffToJson } from '../report/diff-entries';
import { diffToMarkdown } from '../report/diff-markdown';
import { formatDiff } from '../report/diff-text';
import { formatJson } from '../report/text';
import { hasErrors } from '../review/analysis';
import { Diff, diff, Side } from '../review/diff';
import { ExitCode, Invocation } from './command';
import {
  configOption,
  ConfigOptions,
  describeConfig,
  formatOption,
  readWhole,
  settingsOf,
  strictOption,
} from './options';

interface Options extends ConfigOptions {
  readonly base?: string;
  readonly failOnGain?: boolean;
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
    .option('--fail-on-gain', 'also exit with 1 on any gain, or on a changed grant that cannot be analysed')
    .addOption(formatOption('text', 'json', 'markdown'))
    .addOption(configOption())
    .addOption(strictOption())
    .action((paths: string[], options: Options) => {
      const result = diff(
        ...(options.base === undefined ? twoPaths(paths, options) : againstBase(options.base, paths, options)),
      );
      if (options.format === 'json') invocation.out(formatJson(diffToJson(result)));
      else if (options.format === 'markdown') invocation.out(diffToMarkdown(result));
      else invocation.out(`${formatDiff(result, invocation.hasColour)} ${describeConfig(options)}`);
      if (hasErrors(result.findings) || (options.failOnGain && mayGain(result)))
        invocation.exitCode = ExitCode.ERRORS_OR_NO;
    });
}

function mayGain({ gained, unknown, unreadObjects }: Diff): boolean {
  return gained.length + unknown.length + unreadObjects.length > 0;
}

function sideOf(paths: readonly string[], settings: LoadedSettings): Side {
  // An export that the config lists under `existing` may itself be one side.
  const isExisting = paths.some((path) => existsSync(path) && settings.existingFiles.has(realpathSync(path)));
  return { documents: readWhole(paths, isExisting ? new Set() : settings.existingFiles), settings };
}

function twoPaths(paths: readonly string[], options: Options): [Side, Side] {
  if (paths.length !== 2) throw new InputError('give two paths, OLD and NEW, or --base GIT_REF and one');
  if (paths.every((path) => path === STANDARD_INPUT)) throw new InputError('only one side can be standard input');
  const settings = settingsOf(options);
  return [sideOf([paths[0]], settings), sideOf([paths[1]], settings)];
}

function againstBase(ref: string, paths: readonly string[], options: Options): [Side, Side] {
  return atRevision(ref, ({ pathOf, relabel }) => {
    for (const path of paths) {
      if (pathOf(path) === path || path === STANDARD_INPUT)
        throw new InputError(`${quote(path)} is not in this repository`);
      if (!existsSync(path) && !existsSync(pathOf(path)))
        throw new InputError(`${quote(path)} exists neither here nor at ${ref}`);
    }
    const config = options.config === undefined ? configFileIn(pathOf('.')) : pathOf(options.config);
    const settings =
      config !== undefined && existsSync(config)
        ? settingsOf({ ...options, config })
        : { ...NO_SETTINGS, config: options.strict ? { strict: true } : {}, existingFiles: new Set<string>() };
    const { documents } = sideOf(paths.map(pathOf).filter(existsSync), settings);
    return [
      {
        documents: documents.map(relabel),
        settings: {
          config: settings.config,
          source: relabel(settings.source),
          existing: settings.existing.map(relabel),
        },
      },
      sideOf(paths.filter(existsSync), settingsOf(options)),
    ];
  });
}
