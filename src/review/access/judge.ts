import type { Answer, Grant, Right } from '../../model/grant';
import type { Access } from './access';

/** What is asked, apart from who asks. */
export interface Question<P, Q> {
  readonly request: Q;
  readonly place: P;
  /** Answer as a SubjectAccessReview is answered, even for a request that no client could make. */
  readonly isLiteral?: boolean;
}

/** The right by which a grant allows a request, or may. */
export interface Match<P, R extends Right> {
  readonly answer: Exclude<Answer, 'no'>;
  readonly grant: Grant<P, R>;
  readonly right: R;
  /** What is missing, when the answer is unknown. */
  readonly doubt?: string;
}

/** Whether a grant's rights allow the request, wherever the grant applies. */
export function matchRights<P, R extends Right, Q>(
  { domain }: Access<P, R, Q>,
  grant: Grant<P, R>,
  { request, place, isLiteral }: Question<P, Q>,
): Match<P, R> | undefined {
  let possible: Match<P, R> | undefined;
  for (const right of grant.rights) {
    const answer = isLiteral || domain.isUsable(right) ? domain.allows(right, request, place) : 'no';
    if (answer === 'yes' && !right.doubt) return { answer, grant, right };
    if (answer !== 'no')
      possible ??= { answer: 'unknown', grant, right, doubt: right.doubt ?? 'it depends on a condition' };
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
  const [inner, outer] = [question.place, grant.place].map((place) => domain.describePlace(estate, place));
  return {
    ...match,
    answer: 'unknown',
    doubt: match.doubt ?? `the input does not tell whether ${inner} lies in ${outer}`,
  };
}
