import { Command, Option } from 'commander';
import { STANDARD_INPUT } from '../input/read-text';
import { InputError } from '../model/errors';
import type { Answer } from '../model/grant';
import { printable, quote } from '../model/text';
import { formatJson } from '../report/text';
import { withImpliedGroups } from '../review/access/questions';
import { subjectGiven } from '../review/access/subjects';
import { canI } from '../review/can-i';
import { answerReview } from '../review/reviews';
import { ExitCode, Invocation } from './command';
import { describeConfig, readWhole, repeated } from './options';
import { addQuestionOptions, describeQuestion, estateAsked, pose, QuestionOptions } from './question';

interface Options extends QuestionOptions {
  readonly as?: string;
  readonly asGroup?: string[];
  readonly reviews?: string;
  readonly quiet?: boolean;
}

const EXIT_CODES: Readonly<Record<Answer, ExitCode>> = {
  yes: ExitCode.CLEAN_OR_YES,
  no: ExitCode.ERRORS_OR_NO,
  unknown: ExitCode.UNKNOWN,
};

export function define(command: Command, invocation: Invocation): void {
  addQuestionOptions(command)
    .description('answer whether someone may make a request, and by which path')
    .argument('[verb]', 'such as get')
    .argument('[resource]', 'TYPE[.GROUP][/NAME] or /URL, as for kubectl; for Azure, a resource type')
    .option('--as <user>', 'a user name, a principal ID or an Entra object ID')
    .option('--as-group <group>', 'a group that they are in, by ID or configured name; may repeat', repeated)
    .option('-q, --quiet', 'print nothing, and answer by the exit code')
    .addOption(
      new Option('--reviews <file>', 'answer the SubjectAccessReview objects of this file').conflicts([
        'as',
        'asGroup',
        'namespace',
        'subresource',
        'azureScope',
      ]),
    )
    .action((verb: string | undefined, target: string | undefined, options: Options) => {
      const terminal = options.quiet ? { ...invocation, out: (): void => undefined } : invocation;
      if (options.reviews !== undefined && verb) throw new InputError('--reviews takes no verb or resource');
      invocation.exitCode =
        options.reviews === undefined
          ? answerOne(verb, target, options, terminal)
          : answerReviews(options.reviews, options, terminal);
    });
}

function answerOne(
  verb: string | undefined,
  target: string | undefined,
  options: Options,
  invocation: Invocation,
): ExitCode {
  if (!options.as && !options.asGroup) throw new InputError('say who asks, with --as or --as-group');
  const estate = estateAsked(options, invocation);
  const posed = pose(estate, verb, target, options, invocation);
  const subjects = [
    ...(options.as ? subjectGiven(estate, 'user', options.as) : []),
    ...(options.asGroup ?? []).flatMap((group) => subjectGiven(estate, 'group', group)),
  ];
  const { answer, because } = canI(posed.access, withImpliedGroups(posed.access, subjects), posed.asked);
  const lines = [
    answer,
    ...because.map((reason) => `  ${printable(reason)}`),
    `Asked: ${describeQuestion(posed)}. ${describeConfig(options)}`,
  ];
  invocation.out(options.format === 'json' ? formatJson({ answer, because }) : lines.join('\n'));
  return EXIT_CODES[answer];
}

/** The answers are the result, so a denied review is no failure. */
function answerReviews(file: string, options: Options, invocation: Invocation): ExitCode {
  if (file === STANDARD_INPUT && options.filename.includes(file))
    throw new InputError('only one of --reviews and -f can be standard input');
  const estate = estateAsked(options, invocation);
  const reviews = readWhole([file]);
  if (reviews.length === 0) throw new InputError(`${quote(file)} holds no SubjectAccessReview`);
  const answered = reviews.map((review) => answerReview(estate, review, options));
  const lines = answered.map(
    ({ status: { allowed, reason, evaluationError } }) =>
      `${allowed ? 'yes' : evaluationError ? 'unknown' : 'no'}: ${printable(reason)}`,
  );
  invocation.out(options.format === 'json' ? formatJson(answered) : [...lines, describeConfig(options)].join('\n'));
  return answered.some(({ status }) => status.evaluationError) ? ExitCode.UNKNOWN : ExitCode.CLEAN_OR_YES;
}
