import type { Command } from 'commander';
import { printable } from '../model/support/text';
import { formatJson, formatTable } from '../report/text';
import { explain, Whereabouts } from '../review/explain';
import { ExitCode, Invocation } from './command';
import {
  configOption,
  ConfigOptions,
  describeConfig,
  filesOption,
  formatOption,
  readWholeEstate,
  settingsOf,
} from './options';

interface Options extends ConfigOptions, Whereabouts {
  readonly filename?: string[];
  readonly format: 'text' | 'json';
}

export function define(command: Command, invocation: Invocation): void {
  command
    .description("show a role's effective rules, or a schema's fields, and where each comes from")
    .argument('<KIND[.GROUP]/NAME>', 'the object, which may be a built-in role')
    .addOption(filesOption())
    .option('-n, --namespace <namespace>', 'the namespace of the object, where its name is ambiguous')
    .option('--cluster <cluster>', 'the destination of the object, where its name is ambiguous')
    .addOption(formatOption('text', 'json'))
    .addOption(configOption())
    .action((target: string, options: Options) => {
      const estate = readWholeEstate(options.filename ?? [], settingsOf(options), invocation.err);
      const { data, table, unknown } = explain(estate, target, options);
      if (options.format === 'json') {
        invocation.out(formatJson({ ...data, unknown }));
      } else {
        const rows = table.length > 1 ? formatTable(table) : 'Nothing is known to be in it.';
        invocation.out(
          [rows, ...unknown.map((reason) => `Unknown: ${printable(reason)}`), describeConfig(options)].join('\n'),
        );
      }
      if (unknown.length > 0) invocation.exitCode = ExitCode.UNKNOWN;
    });
}
