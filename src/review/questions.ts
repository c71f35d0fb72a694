import type { Posed } from '../model/access/judge';
import type { AskedPlace, QuestionWords } from '../model/access/questions';
import { Estate } from '../model/objects/estate';
import { InputError } from '../model/support/errors';
import { QUESTION_RULES } from '../platforms';
import { doubtAboutPlace, doubtAboutRequest } from './names';

type Warn = (warning: string) => void;

/** Reads a question, and warns of each name in it that is in doubt. */
export function poseQuestion(estate: Estate, words: QuestionWords, warn: Warn): Posed {
  const warnings: string[] = [];
  const [posed] = QUESTION_RULES.flatMap((rules) => rules.pose(estate, words, (text) => warnings.push(text)) ?? []);
  if (!posed) throw new InputError('give a verb and a resource, as in: get pods');
  const { access, asked, isPlaceNamed } = posed;
  // What the domain says of the words is the more exact.
  const aboutRequest = warnings.length === 0 ? doubtAboutRequest(access, asked.request) : undefined;
  const aboutPlace = isPlaceNamed ? doubtAboutPlace(estate, access.domain, asked.place) : undefined;
  for (const text of [...warnings, aboutRequest?.text, aboutPlace?.text]) if (text) warn(text);
  // Those who hold the access elsewhere show which place was meant.
  return { ...posed, isPlaceNamed: isPlaceNamed && !aboutPlace };
}

/** The place that some words name, if they name one. */
export function placeAsked(estate: Estate, words: QuestionWords, warn?: Warn): AskedPlace | undefined {
  const [asked] = QUESTION_RULES.flatMap((rules) => rules.placeAsked(estate, words) ?? []);
  const doubt = asked && doubtAboutPlace(estate, asked.domain, asked.place);
  if (doubt) warn?.(doubt.text);
  return asked;
}
