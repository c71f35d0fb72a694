import { unique } from '../model/collections';
import type { Answer, Grant, Right, Subject } from '../model/grant';
import { didYouMean, listed } from '../model/text';
import type { Access } from './access/access';
import { Match, matchGrant, matchRights, Question } from './access/judge';
import { describePath } from './access/paths';
import { describeSubject } from './access/subjects';

/** The answer to whether someone may do something. */
export interface AccessAnswer {
  /** `yes`, `no` or `unknown`. */
  readonly answer: Answer;
  /** For yes, each path that allows it. For no, the nearest misses. For unknown, what is missing. */
  readonly because: string[];
}

const MOST_MISSES = 5;
const SUPERUSERS = 'system:masters';

/** The grants by which one identity, a user with its groups, may make a request: the certain ones, or else the possible. */
export function matchesFor<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): Match<P, R>[] {
  const matches = access
    .grantsTo(identity, question.place)
    .flatMap((grant) => matchGrant(access, grant, question) ?? []);
  const certain = matches.filter(({ answer }) => answer === 'yes');
  if (certain.length > 0) return certain;
  const unidentified = access.possibleGrantsTo(identity).flatMap((grant) => matchGrant(access, grant, question) ?? []);
  const doubt = (grant: Grant<P, R>): string =>
    `the input does not tell whether you are ${describeSubject(access.estate, grant.subject)}`;
  return [
    ...matches,
    ...unidentified.map((match): Match<P, R> => ({ ...match, answer: 'unknown', doubt: doubt(match.grant) })),
  ];
}

export function describeMatch<P, R extends Right, Q>(
  { estate, domain }: Access<P, R, Q>,
  { grant, right, doubt }: Match<P, R>,
): string {
  const path = `${describeSubject(estate, grant.subject)} in ${domain.describePlace(estate, grant.place)}: ${describePath(domain, grant, right)}`;
  return doubt ? `${doubt}, for ${path}` : path;
}

export function canI<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): AccessAnswer {
  if (
    access.domain.name === 'kubernetes' &&
    identity.some(({ kind, name }) => kind === 'group' && name === SUPERUSERS)
  ) {
    return { answer: 'yes', because: [`the group ${SUPERUSERS} bypasses authorization`] };
  }
  const matches = matchesFor(access, identity, question);
  if (matches.length === 0) return { answer: 'no', because: nearestMisses(access, identity, question) };
  return { answer: matches[0].answer, because: unique(matches.map((match) => describeMatch(access, match))) };
}

function nearestMisses<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): string[] {
  const { estate, domain } = access;
  const { request, place } = question;
  const where = (grant: Grant<P, R>): string => domain.describePlace(estate, grant.place);
  const own = unique(identity.map((subject) => access.keyOf(subject))).flatMap(
    (key) => access.bySubject.get(key) ?? [],
  );
  if (own.length === 0) {
    const [asker] = identity;
    const names = [...access.bySubject.values()].map(([{ subject }]) => subject.name);
    const hint =
      asker && names.includes(asker.name) ? `; that is not a ${asker.kind}` : didYouMean(asker?.name ?? '', names);
    return [`no binding names ${asker ? describeSubject(estate, asker) : 'anyone given'} or its groups${hint}`];
  }

  const elsewhere = unique(own.filter((grant) => matchRights(access, grant, question)?.answer === 'yes').map(where));
  const here = own.filter((grant) => domain.contains(estate, grant.place, place, request) === 'yes');
  const near = here.flatMap((grant) =>
    grant.rights
      .filter((right) => !right.doubt && domain.isUsable(right) && domain.isNear(right, request))
      .map((right) => ({ grant, right })),
  );
  const misses = [
    ...(elsewhere.length > 0 ? [`granted in ${abridged(elsewhere)} only`] : []),
    ...near
      .slice(0, MOST_MISSES)
      .map(({ grant, right }) => `the nearest rule here does not allow it: ${describePath(domain, grant, right)}`),
  ];
  if (misses.length > 0) return unique(misses);
  const held = unique(
    (here.length > 0 ? here : own)
      .filter(({ how }) => here.length > 0 || !how)
      .map((grant) => `${grant.role} in ${where(grant)}`),
  );
  return [
    `no rule allows ${domain.describeRequest(request)}${held.length > 0 ? `; the roles held are ${abridged(held)}` : ''}`,
  ];
}

function abridged(items: readonly string[]): string {
  return listed(
    items.length > MOST_MISSES ? [...items.slice(0, MOST_MISSES), `${items.length - MOST_MISSES} more`] : items,
  );
}
