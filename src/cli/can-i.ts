import { Command, Option } from 'commander';
import { STANDARD_INPUT } from '../input/read-text';
import { InputError } from '../model/support/errors';
import { Estate } from '../model/objects/estate';
import type { Answer, Subject } from '../model/access/grant';
import type { JsonObject } from '../model/support/json';
import type { Document } from '../model/objects/manifest';
import { printable, quote } from '../model/support/text';
import { tableOf } from '../platforms/access-table';
import type { PlaceNames } from '../platforms/clusters/place-asked';
import { reviewQuestion } from '../platforms/clusters/questions';
import { subjectAsked, withImpliedGroups } from '../platforms/common/askers';
import { heldAccessToJson, heldAccessToText } from '../report/held-access';
import { formatJson } from '../report/text';
import { canI } from '../review/can-i';
import { hasDoubt, heldAccess } from '../review/held-access';
import { placeAsked } from '../review/questions';
import { ExitCode, Invocation } from './command';
import { describeConfig, readWhole, repeated } from './options';
import { addQuestionOptions, describeQuestion, estateAsked, pose, QuestionOptions } from './question';

interface Options extends QuestionOptions {
  readonly as?: string;
  readonly asGroup?: string[];
  readonly reviews?: string;
  readonly list?: boolean;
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
    .option('--as <user>', 'a person, by login, name or ID; their known groups count')
    .option('--as-group <group>', 'a group that they are in, by name or ID; may repeat', repeated)
    .addOption(
      new Option('--list', 'list all that they can do, by place').conflicts(['reviews', 'subresource', 'plane']),
    )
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
      if (options.list && verb) throw new InputError('--list takes no verb or resource');
      if (options.reviews !== undefined) invocation.exitCode = answerReviews(options.reviews, options, terminal);
      else if (!options.as && !options.asGroup) throw new InputError('say who asks, with --as or --as-group');
      else invocation.exitCode = options.list ? listAll(options, terminal) : answerOne(verb, target, options, terminal);
    });
}

function whoAsks(estate: Estate, { as, asGroup = [] }: Options, { err }: Invocation): Subject[] {
  const warn = (warning: string): void => err(`warning: ${printable(warning)}`);
  return [
    ...(as ? subjectAsked(tableOf(estate), 'user', as, warn) : []),
    ...asGroup.flatMap((group) => subjectAsked(tableOf(estate), 'group', group, warn)),
  ];
}

function listAll(options: Options, invocation: Invocation): ExitCode {
  const estate = estateAsked(options, invocation);
  const place = placeAsked(estate, options, (warning) => invocation.err(`warning: ${printable(warning)}`));
  const held = heldAccess(tableOf(estate), whoAsks(estate, options, invocation), place);
  invocation.out(
    options.format === 'json'
      ? formatJson(heldAccessToJson(estate, held))
      : [...heldAccessToText(estate, held), describeConfig(options)].join('\n'),
  );
  return held.places.some(({ grants }) => grants.some(hasDoubt)) ? ExitCode.UNKNOWN : ExitCode.CLEAN_OR_YES;
}

function answerOne(
  verb: string | undefined,
  target: string | undefined,
  options: Options,
  invocation: Invocation,
): ExitCode {
  const estate = estateAsked(options, invocation);
  const posed = pose(estate, verb, target, options, invocation);
  const subjects = whoAsks(estate, options, invocation);
  const { answer, because } = canI(posed.access, withImpliedGroups(posed.access, subjects), posed.asked);
  const lines = [
    answer,
    ...because.map((reason) => `  ${printable(reason)}`),
    `Asked: ${describeQuestion(posed)}. ${describeConfig(options)}`,
  ];
  invocation.out(options.format === 'json' ? formatJson({ answer, because }) : lines.join('\n'));
  return EXIT_CODES[answer];
}

interface AnsweredReview extends JsonObject {
  readonly status: { readonly allowed: boolean; readonly reason: string; readonly evaluationError?: string };
}

function answerReview(estate: Estate, review: Document, where: PlaceNames): AnsweredReview {
  const { access, identity, asked } = reviewQuestion(estate, review, where);
  const { answer, because } = canI(access, identity, asked);
  const evaluationError = answer === 'unknown' ? because.join('; ') : undefined;
  return { ...review.json, status: { allowed: answer === 'yes', reason: because[0], evaluationError } };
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
