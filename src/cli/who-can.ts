import type { Command } from 'commander';
import { printable } from '../model/support/text';
import { formatJson } from '../report/text';
import { Holder, whoCan, whoCanDoTheSame } from '../review/who-can';
import { IndirectHolder, whoCanIndirectly } from '../review/who-can-indirectly';
import { ExitCode, Invocation } from './command';
import { describeConfig } from './options';
import { addQuestionOptions, describeQuestion, estateAsked, pose, QuestionOptions } from './question';

interface Options extends QuestionOptions {
  readonly indirect?: boolean;
}

function routeSection(holders: readonly IndirectHolder[]): string[] {
  if (holders.length === 0) return ['Nobody else in the input has a route to it.'];
  const lines = holders.flatMap(({ who, answer, steps }) => [
    `  ${who}${answer === 'unknown' ? ' (unknown)' : ''}`,
    ...steps.map((step, index) => `    ${index + 1}. ${step}`),
  ]);
  return ['These have a route to it:', ...lines.map(printable)];
}

function section(heading: string, holders: readonly Holder[]): string[] {
  const lines = holders.flatMap(({ who, because }) => [`  ${who}`, ...because.map((path) => `    ${path}`)]);
  return holders.length > 0 ? [heading, ...lines.map(printable)] : [];
}

export function define(command: Command, invocation: Invocation): void {
  addQuestionOptions(command)
    .description('list everyone who may make a request, each with the path')
    .argument('<verb>', 'such as get')
    .argument('[resource]', 'TYPE[.GROUP][/NAME] or /URL, as for kubectl; for Azure, a resource type')
    .option(
      '--indirect',
      'also list those whose rights lead to the request, such as by running pods as a service account',
    )
    .action((verb: string, target: string | undefined, options: Options) => {
      const posed = pose(estateAsked(options, invocation), verb, target, options, invocation);
      const holders = whoCan(posed.access, posed.asked, posed.isPlaceNamed);
      const equivalent = whoCanDoTheSame(posed, holders.subjects);
      const indirect = options.indirect ? whoCanIndirectly(posed, holders.subjects) : undefined;
      const question = describeQuestion(posed);
      const lines = [
        ...(holders.subjects.length > 0
          ? section(`These may ${question}:`, holders.subjects)
          : [
              `Nobody in the input is known to be able to ${question}${holders.elsewhere.length > 0 ? ' as a whole' : ''}.`,
            ]),
        ...section('Unknown:', holders.unknown),
        ...section(
          posed.isPlaceNamed ? 'Only in a part of that place:' : 'Only in a part of that place, or in another:',
          holders.elsewhere,
        ),
        ...equivalent.flatMap(({ request, reason, subjects }) =>
          section(`These may ${request} (${reason}):`, subjects),
        ),
        ...(indirect ? routeSection(indirect) : []),
        describeConfig(options),
      ];
      invocation.out(
        options.format === 'json'
          ? formatJson({ ...holders, indirect, ...(equivalent.length > 0 && { equivalent }) })
          : lines.join('\n'),
      );
      if (holders.unknown.length > 0 || indirect?.some(({ answer }) => answer === 'unknown'))
        invocation.exitCode = ExitCode.UNKNOWN;
    });
}
