import { Access } from './access';
import type { PlaceRules } from './domain';
import { DEPENDS_ON_CONDITION, Doubt, doubtOf } from './doubt';
import { Estate } from '../objects/estate';
import type { Answer, Grant, Right, Subject } from './grant';

/** What is asked, apart from who asks. */
export interface Question<P, Q> {
  readonly request: Q;
  readonly place: P;
  /** Answer as a SubjectAccessReview is answered, even for a request that no client could make. */
  readonly isLiteral?: boolean;
}

/** A question, with the part of the table that can answer it. */
export interface Posed {
  readonly access: Access;
  readonly asked: Question<unknown, object>;
  /** False when the place is only the default. */
  readonly isPlaceNamed: boolean;
}

/** The right by which a grant allows a request, or may. */
export interface Match<P, R extends Right> {
  readonly answer: Exclude<Answer, 'no'>;
  readonly grant: Grant<P, R>;
  readonly right: R;
  /** What is missing, when the answer is unknown. */
  readonly doubt?: Doubt;
}

/** Whether a grant's rights allow the request, wherever the grant applies. */
export function matchRights<P, R extends Right, Q>(
  { domain }: Pick<Access<P, R, Q>, 'domain'>,
  grant: Grant<P, R>,
  { request, place, isLiteral }: Question<P, Q>,
): Match<P, R> | undefined {
  let possible: Match<P, R> | undefined;
  for (const right of grant.rights) {
    const answer = isLiteral || domain.isUsable(right) ? domain.allows(right, request, place) : 'no';
    if (answer === 'yes' && !right.doubt) return { answer, grant, right };
    if (answer !== 'no')
      possible ??= {
        answer: 'unknown',
        grant,
        right,
        doubt: right.doubt ?? domain.whyUnknown?.(right, request, place) ?? DEPENDS_ON_CONDITION,
      };
  }
  return possible;
}

/** Whether a grant allows the request throughout the place asked about. */
export function matchGrant<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  grant: Grant<P, R>,
  question: Question<P, Q>,
): Match<P, R> | undefined {
  const { estate, domain } = access;
  const match = matchRights(access, grant, question);
  const applies = match ? domain.contains(estate, grant.place, question.place, question.request) : 'no';
  if (!match || applies === 'no') return undefined;
  if (applies === 'yes') return match;
  return {
    ...match,
    answer: 'unknown',
    doubt: match.doubt ?? placeDoubt(estate, domain, question.place, 'lies in', grant.place),
  };
}

/** That the input does not tell how two places relate. */
export function placeDoubt<P>(
  estate: Estate,
  domain: Pick<PlaceRules<P, unknown>, 'placeKey' | 'describePlace'>,
  one: P,
  relation: 'lies in' | 'overlaps',
  other: P,
): Doubt {
  const [first, second] = [one, other].map((place) => domain.describePlace(estate, place));
  const key = `${domain.placeKey(one)} ${domain.placeKey(other)}`;
  return doubtOf('unknown-place', key, `the input does not tell whether ${first} ${relation} ${second}`);
}

/** That the input does not tell who a row's subject is. */
export function subjectDoubt({ name }: Subject): Doubt {
  return doubtOf('unknown-subject', name, `the input does not tell who ${name} is`);
}
