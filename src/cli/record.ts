import type { Command } from 'commander';
import { EXAMPLE_ORGANISATION } from '../gitops/codeowners';
import { configFileOf } from '../input/read-config';
import { InputError } from '../model/support/errors';
import { counted, printable } from '../model/support/text';
import { recordToMarkdown } from '../report/record-markdown';
import { recordOf } from '../review/record';
import { unanalysedLines } from '../review/record/not-analysed';
import { settingLines } from '../review/record/settings';
import { ExitCode, Invocation } from './command';
import { linkLines } from './diff-links';
import { configOption, ConfigOptions, describeConfig, readWholeEstate, settingsOf } from './options';
import { staleCodeowners, StaleFile, staleRecordFiles, update } from './record-files';

interface Options extends ConfigOptions {
  readonly out: string;
  readonly check?: boolean;
  readonly codeowners?: string;
}

const MOST_LINES_SHOWN = 10;

export function define(command: Command, invocation: Invocation): void {
  command
    .description('write effective access into one file for each owner, for the Git host to have approved')
    .argument('<path...>', 'files, folders, or - for standard input')
    .requiredOption('--out <dir>', 'the folder of the record')
    .option('--check', 'write nothing, and exit with 1 if the record is out of date')
    .option('--codeowners <file>', "keep one marked block of this file current with the config's owners")
    .addOption(configOption())
    .action((paths: string[], options: Options) => {
      invocation.exitCode = record(paths, options, invocation);
    });
}

function record(paths: readonly string[], options: Options, { out, err }: Invocation): ExitCode {
  if (options.out === '') throw new InputError('--out is empty; give a folder');
  const settings = settingsOf(options);
  const estate = readWholeEstate(paths, settings, err);
  const facts = {
    settings: settingLines(estate),
    notAnalysed: [...unanalysedLines(estate), ...linkLines(paths, settings.existingFiles)],
  };
  const texts = recordToMarkdown(recordOf(estate), facts);
  const stale = [
    ...staleRecordFiles(options.out, texts),
    ...(options.codeowners ? staleCodeowners(options.codeowners, options.out, configFileOf(options), settings) : []),
  ];
  const reviewers = Object.values(settings.config.owners ?? {}).flatMap((owner) => owner.reviewers);
  const example = reviewers.find((reviewer) => reviewer.startsWith(EXAMPLE_ORGANISATION));
  if (example && options.codeowners)
    err(`warning: ${example} is an example, so no host asks for its approval; put your own reviewers under 'owners'`);
  const isOutOfDate = options.check && stale.length > 0;
  const lines = options.check ? stale.flatMap(describeStale) : stale.map(updateAndDescribe);
  const summary = isOutOfDate
    ? 'The record is out of date. Run this command without --check, and commit the result.'
    : `The record of ${counted(texts.size, 'owner')} is up to date.`;
  out([...lines, `${summary} ${describeConfig(options)}`].map(printable).join('\n'));
  return isOutOfDate ? ExitCode.ERRORS_OR_NO : ExitCode.CLEAN_OR_YES;
}

function updateAndDescribe(file: StaleFile): string {
  update(file);
  return `${file.wanted === undefined ? 'Removed' : 'Wrote'} ${file.path}`;
}

/** The lines of one text that the other lacks under the same heading. */
function linesOnlyIn(text: string, other: string): string[] {
  const underHeadings = (all: string): string[] => {
    let heading = '';
    return all.split(/\r?\n/).flatMap((line) => {
      if (line.startsWith('##')) heading = `${line.replace(/^#+ /, '')}: `;
      else if (line.startsWith('#')) heading = '';
      else if (line !== '') return [heading + line.replace(/^ *- /, '')];
      return [];
    });
  };
  const known = new Set(underHeadings(other));
  return underHeadings(text).filter((line) => !known.has(line));
}

function describeStale({ path, found, wanted }: StaleFile): string[] {
  if (found === undefined) return [`${path} is missing`];
  if (wanted === undefined) return [`${path} is for an owner that the config does not have`];
  const changes = [
    ...linesOnlyIn(wanted, found).map((line) => `  + ${line}`),
    ...linesOnlyIn(found, wanted).map((line) => `  - ${line}`),
  ];
  const rest = changes.length - MOST_LINES_SHOWN;
  return [`${path} is out of date`, ...changes.slice(0, MOST_LINES_SHOWN), ...(rest > 0 ? [`  and ${rest} more`] : [])];
}
