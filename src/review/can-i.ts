import { Access } from '../model/access/access';
import { unique } from '../model/support/collections';
import type { Answer, Grant, Right, Subject } from '../model/access/grant';
import { Match, matchGrant, matchRights, Question } from '../model/access/judge';
import { mention } from '../model/objects/manifest';
import { describePath } from '../model/support/paths';
import { listed } from '../model/support/text';
import { describeRole } from '../platforms/common/role-names';
import { describeSubject } from '../platforms/common/subjects';
import { doubtFrom, gapsAt } from './gaps';
import { hintAboutName, possibleGrants } from './held-access';

/** The answer to whether someone may do something. */
export interface AccessAnswer {
  /** `yes`, `no` or `unknown`. */
  readonly answer: Answer;
  /** For yes, each path that allows it. For no, the nearest misses. For unknown, what is missing. */
  readonly because: string[];
}

const MOST_MISSES = 5;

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
  for (const { grant, doubt } of possibleGrants(access, identity)) {
    const match = matchGrant(access, grant, question);
    if (match) matches.push({ ...match, answer: 'unknown', doubt });
  }
  return matches;
}

function describeMatch<P, R extends Right, Q>(
  { estate, domain }: Access<P, R, Q>,
  { grant, right, doubt }: Match<P, R>,
): string {
  const path = `${describeSubject(estate, grant.subject)} in ${domain.describePlace(estate, grant.place)}: ${describePath(domain, grant, right)}`;
  return doubt ? `${doubt.text}, for ${path}` : path;
}

export function canI<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): AccessAnswer {
  const { estate, domain } = access;
  const places = domain.placesMeant?.(estate, question.place) ?? [question.place];
  const answers = places.map((place) => answerAt(access, identity, { ...question, place }));
  const [{ answer }] = answers;
  if (answers.every((each) => each.answer === answer))
    return { answer, because: unique(answers.flatMap(({ because }) => because)) };
  const because = answers.map(
    (each, index) => `${each.answer} in ${domain.describePlace(estate, places[index])}: ${each.because[0]}`,
  );
  return { answer: 'unknown', because: ['the answer differs between Ranchers, so name one', ...because] };
}

function answerAt<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): AccessAnswer {
  const [bypass] = identity.flatMap((subject) => access.domain.bypassOf(subject) ?? []);
  if (bypass) return { answer: 'yes', because: [bypass] };
  const matches = matchesFor(access, identity, question);
  const hidden = matches.length === 0 ? doubtFrom(gapsAt(access, [question.place])) : undefined;
  if (hidden) return { answer: 'unknown', because: [hidden.text] };
  if (matches.length === 0)
    return {
      answer: 'no',
      because: [...sameEffect(access, identity, question), ...nearestMisses(access, identity, question)],
    };
  return { answer: matches[0].answer, because: unique(matches.map((match) => describeMatch(access, match))) };
}

/** The answer is the API server's, but another request may give what was asked for. */
function sameEffect<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): string[] {
  const { domain } = access;
  const [allowed] = domain
    .equivalentsOf(question.request)
    .filter(({ request }) => matchesFor(access, identity, { ...question, request })[0]?.answer === 'yes');
  return allowed ? [`but they may ${domain.describeRequest(allowed.request)} (${allowed.reason})`] : [];
}

function nearestMisses<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  identity: readonly Subject[],
  question: Question<P, Q>,
): string[] {
  const { estate, domain } = access;
  const { request, place } = question;
  const where = (grant: Grant<P, R>): string => domain.describePlace(estate, grant.place);
  const own = access.ownGrants(identity);
  if (own.length === 0) return [describeUnbound(access, identity)];

  const elsewhere = unique(own.filter((grant) => matchRights(access, grant, question)?.answer === 'yes').map(where));
  const here = own.filter((grant) => domain.contains(estate, grant.place, place, request) === 'yes');
  const near = here.flatMap((grant) =>
    grant.rights
      .filter((right) => !right.doubt && domain.isUsable(right) && domain.isNear(right, request))
      .map((right) => ({ grant, right })),
  );
  const unusable = own.flatMap((grant) =>
    grant.rights
      .filter((right) => !right.doubt && !domain.isUsable(right) && domain.allows(right, request, place) === 'yes')
      .map(
        (right) => `${domain.whyUnusable}, and this one is in ${where(grant)}: ${describePath(domain, grant, right)}`,
      ),
  );
  const misses = [
    ...unusable.slice(0, MOST_MISSES),
    ...(elsewhere.length > 0 ? [`granted in ${firstFew(elsewhere)} only`] : []),
    ...near
      .slice(0, MOST_MISSES)
      .map(({ grant, right }) => `the nearest rule here does not allow it: ${describePath(domain, grant, right)}`),
  ];
  if (misses.length > 0) return unique(misses);
  const held = unique(
    (here.length > 0 ? here : own)
      .filter(({ how }) => here.length > 0 || !how)
      .map((grant) => `${describeRole(estate, grant.role)} in ${where(grant)}`),
  );
  return [
    `no rule allows ${domain.describeRequest(request)}${held.length > 0 ? `; the roles held are ${firstFew(held)}` : ''}`,
  ];
}

function firstFew(items: readonly string[]): string {
  return listed(
    items.length > MOST_MISSES ? [...items.slice(0, MOST_MISSES), `${items.length - MOST_MISSES} more`] : items,
  );
}

function describeUnbound<P, R extends Right, Q>(access: Access<P, R, Q>, [asker]: readonly Subject[]): string {
  if (!asker) return 'no binding names anyone given or its groups';
  const row = access
    .rowsBySubject()
    .get(access.keyOf(asker) ?? '')
    ?.at(0);
  if (row)
    return `${mention(row.binding)} gives ${describeRole(access.estate, row.role.label)}, which has no rule that applies`;
  return `no binding names ${describeSubject(access.estate, asker)} or its groups${hintAboutName(access, asker)}`;
}
