import type { Command } from 'commander';
import { InputError } from '../model/errors';
import { reportToHtml } from '../report/html';
import { matrixOf, matrixToCsv, matrixToJson, matrixToMarkdown } from '../report/matrix';
import { roleGraphOf, roleGraphToMermaid } from '../report/role-graph';
import { formatJson } from '../report/text';
import type { Invocation } from './command';
import { configOption, ConfigOptions, describeConfig, formatOption, readWholeEstate, settingsOf } from './options';

interface Options extends ConfigOptions {
  readonly format: 'markdown' | 'csv' | 'json' | 'mermaid' | 'html';
}

export function define(command: Command, { out, err }: Invocation): void {
  command
    .description('print the access matrix, the role graph, or a page with both')
    .argument('<path...>', 'files, folders, or - for standard input')
    .addOption(formatOption('markdown', 'csv', 'json', 'mermaid', 'html'))
    .addOption(configOption())
    .action((paths: string[], options: Options) => {
      const estate = readWholeEstate(paths, settingsOf(options));
      const rows = matrixOf(estate);
      const roles = roleGraphOf(estate, rows);
      if (roles.length === 0) throw new InputError('nothing to report: the input holds no role or binding');
      const formats = {
        markdown: () => matrixToMarkdown(rows),
        csv: () => matrixToCsv(rows),
        json: () => formatJson({ grants: matrixToJson(estate, rows), roles }),
        mermaid: () => roleGraphToMermaid(roles),
        html: () => reportToHtml(rows, roles),
      };
      out(formats[options.format]());
      err(describeConfig(options));
    });
}
