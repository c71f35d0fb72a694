import type { Command } from 'commander';
import type { Estate } from '../model/objects/estate';
import { memberNames, SubjectJson } from '../platforms/common/subjects';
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

interface Members {
  /** For a group: the people whom the exports or the config put in it, if any. */
  readonly members?: string[];
}

function withMembers<T extends SubjectJson>(estate: Estate, holders: readonly T[]): (T & Members)[] {
  return holders.map((holder) => {
    const members = memberNames(estate, holder);
    return members.length > 0 ? { ...holder, members } : holder;
  });
}

function memberLines({ members }: Members): string[] {
  return members ? [`    known members: ${members.join(', ')}`] : [];
}

function routeSection(holders: readonly (IndirectHolder & Members)[]): string[] {
  if (holders.length === 0) return ['Nobody else in the input has a route to it.'];
  const lines = holders.flatMap((holder) => [
    `  ${holder.who}${holder.answer === 'unknown' ? ' (unknown)' : ''}`,
    ...memberLines(holder),
    ...holder.steps.map((step, index) => `    ${index + 1}. ${step}`),
  ]);
  return ['These have a route to it:', ...lines.map(printable)];
}

function section(heading: string, holders: readonly (Holder & Members)[]): string[] {
  const lines = holders.flatMap((holder) => [
    `  ${holder.who}`,
    ...memberLines(holder),
    ...holder.because.map((path) => `    ${path}`),
  ]);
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
      const { estate } = posed.access;
      const found = whoCan(posed.access, posed.asked, posed.isPlaceNamed);
      const [subjects, unknown, elsewhere] = [found.subjects, found.unknown, found.elsewhere].map((each) =>
        withMembers(estate, each),
      );
      const holders = { subjects, unknown, elsewhere };
      const equivalent = whoCanDoTheSame(posed, subjects).map((each) => ({
        ...each,
        subjects: withMembers(estate, each.subjects),
      }));
      const indirect = options.indirect ? withMembers(estate, whoCanIndirectly(posed, subjects)) : undefined;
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
        ...equivalent.flatMap((each) => section(`These may ${each.request} (${each.reason}):`, each.subjects)),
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
