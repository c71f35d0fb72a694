import type { Command } from 'commander';
import { readDelivered } from '../delivery/read-input';
import { STANDARD_INPUT } from '../input/read-text';
import { InputError } from '../model/support/errors';
import { openEstate } from '../platforms/open-estate';
import { driftToJson } from '../report/drift-entries';
import { driftToMarkdown, formatDrift } from '../report/drift-text';
import { formatJson } from '../report/text';
import { Drift, findDrift } from '../review/drift';
import { ExitCode, Invocation } from './command';
import { readLiveExports } from './live-exports';
import {
  configOption,
  ConfigOptions,
  describeConfig,
  formatOption,
  refuseUnreadable,
  repeated,
  settingsOf,
} from './options';

interface Options extends ConfigOptions {
  readonly live: string[];
  readonly format: 'text' | 'json' | 'markdown';
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description('compare the manifests of Git with exports of what is live')
    .argument('<path...>', 'the manifests of Git: files, folders, or - for standard input')
    .requiredOption('--live <[cluster=]path>', 'the output of kubectl get or az; may repeat', repeated)
    .addOption(formatOption('text', 'json', 'markdown'))
    .addOption(configOption())
    .action((paths: string[], options: Options) => {
      if (paths.includes(STANDARD_INPUT) && options.live.some((entry) => /(^|=)-$/.test(entry)))
        throw new InputError('standard input can be read only once; save Git or the export to a file');
      const settings = settingsOf(options);
      const { documents, unreadable } = readDelivered(paths, settings);
      refuseUnreadable(unreadable);
      const drift = findDrift(
        openEstate(documents, settings),
        readLiveExports(options.live, settings.config, invocation),
      );
      if (options.format === 'json') invocation.out(formatJson(driftToJson(drift)));
      else if (options.format === 'markdown') invocation.out(driftToMarkdown(drift));
      else invocation.out(`${formatDrift(drift)} ${describeConfig(options)}`);
      invocation.exitCode = exitCodeOf(drift);
    });
}

/** People compare one system at a time, so a part that no export covers fails nothing, unless that is all of Git. */
function exitCodeOf({ items, counts, notCompared, hasFailedExport }: Drift): ExitCode {
  if (items.some(({ kind }) => kind !== 'undecided')) return ExitCode.ERRORS_OR_NO;
  if (items.length > 0 || hasFailedExport) return ExitCode.UNKNOWN;
  const comparedNothing = Object.values(counts).every((count) => count === 0);
  return comparedNothing && notCompared.length > 0 ? ExitCode.UNKNOWN : ExitCode.CLEAN_OR_YES;
}
