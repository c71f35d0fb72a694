import { Command, Option } from 'commander';
import { Estate } from '../model/objects/estate';
import type { Posed } from '../model/access/judge';
import { printable } from '../model/support/text';
import type { PlaceNames } from '../platforms/clusters/place-asked';
import { writtenObjects } from '../platforms/common/written-objects';
import { formatFinding } from '../report/text';
import { Findings } from '../review/analysis';
import { BUILT_IN_CHECKS } from '../review/checks';
import { gapSummary } from '../review/gaps';
import { PASSED_OVER } from '../review/passed-over';
import { poseQuestion } from '../review/questions';
import type { Terminal } from './command';
import { configOption, ConfigOptions, filesOption, formatOption, readWholeEstate, settingsOf } from './options';

/** The flags that `can-i` and `who-can` share. */
export interface QuestionOptions extends ConfigOptions, PlaceNames {
  readonly filename: string[];
  readonly subresource?: string;
  readonly azureScope?: string;
  readonly plane?: 'control' | 'data';
  readonly format: 'text' | 'json';
}

export function addQuestionOptions(command: Command): Command {
  return command
    .addOption(filesOption().makeOptionMandatory())
    .option('-n, --namespace <namespace>', 'the namespace of the request (default: all of them)')
    .addOption(
      new Option('-A, --all-namespaces', 'ask about all namespaces, which is the default').conflicts('namespace'),
    )
    .option('--subresource <subresource>', 'a subresource such as log or exec')
    .option(
      '--rancher <rancher>',
      'which of several Ranchers, by configured name or provider config (default: each that has the cluster)',
    )
    .option('--cluster <cluster>', "a cluster's ID or configured name (default: the project's, or else local)")
    .option('--project <project>', "a project's ID or configured name; with -n, the project that the namespace is in")
    .addOption(
      new Option('--azure-scope <scope>', 'ask about Azure at this scope; the action is RESOURCE/VERB').conflicts([
        'namespace',
        'subresource',
        'rancher',
        'cluster',
        'project',
      ]),
    )
    .addOption(
      new Option('--plane <plane>', "the Azure action's plane (default: as Azure lists it)").choices([
        'control',
        'data',
      ]),
    )
    .addOption(formatOption('text', 'json'))
    .addOption(configOption());
}

export function estateAsked(options: QuestionOptions, { err }: Terminal): Estate {
  const estate = readWholeEstate(options.filename, settingsOf(options), err);
  const findings = new Findings(estate);
  for (const check of BUILT_IN_CHECKS) if (PASSED_OVER.includes(check.id)) findings.run(check);
  for (const finding of findings.toAnalysis().findings) err(formatFinding(finding));
  const gaps = gapSummary(estate);
  if (gaps) err(printable(gaps));
  if (writtenObjects(estate).length + estate.settings.existing.length === 0)
    err('warning: the input holds no roles or bindings');
  return estate;
}

export function pose(
  estate: Estate,
  verb: string | undefined,
  target: string | undefined,
  options: QuestionOptions,
  { err }: Terminal,
): Posed {
  return poseQuestion(estate, { ...options, verb, target }, (warning) => err(`warning: ${printable(warning)}`));
}

/** "get pods in namespace x of cluster y": the question as it was understood. */
export function describeQuestion({ access: { domain, estate }, asked }: Posed): string {
  return printable(`${domain.describeRequest(asked.request)} in ${domain.describePlace(estate, asked.place)}`);
}
