import type { Command } from 'commander';
import { InputError } from '../model/support/errors';
import { reportToHtml } from '../report/html';
import { matrixToCsv, matrixToJson, matrixToMarkdown } from '../report/matrix';
import { roleGraphByRancher, roleGraphToMermaid } from '../report/role-graph';
import type { Invocation, Terminal } from './command';
import { configOption, ConfigOptions, describeConfig, formatOption, readWholeEstate, settingsOf } from './options';

interface Options extends ConfigOptions {
  readonly format: 'markdown' | 'csv' | 'json' | 'mermaid' | 'html';
}

/** In characters. A whole report can be longer than the longest string that Node allows. */
const CHUNK_LENGTH = 1_000_000;

export function define(command: Command, invocation: Invocation): void {
  command
    .description('print the access matrix, the role graph, or a page on which an auditor can ask questions')
    .argument('<path...>', 'files, folders, or - for standard input')
    .addOption(formatOption('markdown', 'csv', 'json', 'mermaid', 'html'))
    .addOption(configOption())
    .action((paths: string[], options: Options) => {
      const warnings: string[] = [];
      const estate = readWholeEstate(paths, settingsOf(options), (warning) => {
        warnings.push(warning);
        invocation.err(warning);
      });
      const roles = roleGraphByRancher(estate);
      if (roles.length === 0) throw new InputError('nothing to report: the input holds no role or binding');
      const formats = {
        markdown: () => matrixToMarkdown(estate),
        csv: () => matrixToCsv(estate),
        json: () => matrixToJson(estate, roles),
        mermaid: () => [roleGraphToMermaid(estate)],
        html: () => [reportToHtml(estate, { paths, warnings })],
      };
      writeInChunks(formats[options.format](), invocation);
      invocation.err(describeConfig(options));
    });
}

function writeInChunks(lines: Iterable<string>, { out }: Terminal): void {
  let chunk: string[] = [];
  let length = 0;
  for (const line of lines) {
    chunk.push(line);
    length += line.length;
    if (length < CHUNK_LENGTH) continue;
    out(chunk.join('\n'));
    chunk = [];
    length = 0;
  }
  if (chunk.length > 0) out(chunk.join('\n'));
}
