import { Access } from '../model/access/access';
import { compareText, groupBy, unique } from '../model/support/collections';
import type { Right } from '../model/access/grant';
import { Match, matchGrant, matchRights, Posed, Question } from '../model/access/judge';
import { describePath } from '../model/support/paths';
import { subjectToJson } from '../platforms/common/subjects';
import { doubtFrom, gapsAt } from './gaps';

/** The holder that stands for the gaps. */
const ANYONE = 'anyone';

/** Someone who may make a request, and by which paths. */
export interface Holder {
  /** The name that manifests and requests use. */
  readonly subject: string;
  /** `user`, `group`, `servicePrincipal`, `principal` for one of unstated type, or `default`. */
  readonly subjectKind: string;
  /** The same in words, by its configured name. */
  readonly who: string;
  /** Each place and path. For an unknown holder, what is missing comes first. */
  readonly because: string[];
}

/** The answer to who may do something. */
export interface Holders {
  /** Those who may, throughout the place asked about. */
  readonly subjects: Holder[];
  /** Those who may or may not. */
  readonly unknown: Holder[];
  /** The others who may, but only in a part of that place or, where no place was named, in another. */
  readonly elsewhere: Holder[];
}

/** @param isPlaceNamed False when the place is only the default, so that any other place is of interest too. */
export function whoCan<P, R extends Right, Q>(
  access: Access<P, R, Q>,
  question: Question<P, Q>,
  isPlaceNamed: boolean,
): Holders {
  const { estate, domain } = access;
  const holders: Holders = { subjects: [], unknown: [], elsewhere: [] };
  const add = (list: Holder[], matches: readonly Match<P, R>[]): void => {
    const because = matches.map(
      ({ grant, right, doubt }) =>
        `${doubt ? `${doubt.text}, ` : ''}in ${domain.describePlace(estate, grant.place)}: ${describePath(domain, grant, right, true)}`,
    );
    list.push({ ...subjectToJson(estate, matches[0].grant.subject), because: unique(because) });
  };

  const isOfInterest = (place: P): boolean =>
    isPlaceNamed
      ? domain.overlaps(estate, question.place, place) !== 'no'
      : !domain.areInOtherInstallations?.(estate, question.place, place);
  const mayAllow = (rights: readonly R[]): boolean => rights.some((right) => domain.mayAllow(right, question.request));
  for (const grants of groupBy(access.grantsOfRoles(mayAllow), ({ subject }) => access.keyOf(subject)).values()) {
    const matches = groupBy(
      grants.flatMap((grant) => matchGrant(access, grant, question) ?? []),
      ({ answer }) => answer,
    );
    const [certain, possible] = [matches.get('yes'), matches.get('unknown')];
    if (certain) add(holders.subjects, certain);
    else if (possible) add(holders.unknown, possible);
    else {
      const partial = grants
        .filter(({ place }) => isOfInterest(place))
        .flatMap((grant) => matchRights(access, grant, { ...question, place: grant.place }) ?? []);
      if (partial.length > 0) add(holders.elsewhere, partial);
    }
  }
  for (const list of Object.values(holders) as Holder[][]) list.sort((left, right) => compareText(left.who, right.who));
  const hidden = doubtFrom(gapsAt(access, isPlaceNamed ? [question.place] : []));
  if (hidden) holders.unknown.push({ subject: '*', subjectKind: 'principal', who: ANYONE, because: [hidden.text] });
  return holders;
}

/** Those who may make another request that has the same effect. */
export interface EquivalentHolders {
  readonly request: string;
  readonly reason: string;
  readonly subjects: Holder[];
}

/** @param listed Those who may make the request itself. They are not repeated. */
export function whoCanDoTheSame(
  { access, asked, isPlaceNamed }: Posed,
  listed: readonly Holder[],
): EquivalentHolders[] {
  const known = new Set([ANYONE, ...listed.map(({ who }) => who)]);
  return access.domain
    .equivalentsOf(asked.request)
    .map(({ request, reason }) => {
      const { subjects, unknown, elsewhere } = whoCan(access, { ...asked, request }, isPlaceNamed);
      const others = [...subjects, ...unknown, ...elsewhere].filter(({ who }) => !known.has(who));
      for (const { who } of others) known.add(who);
      return { request: access.domain.describeRequest(request), reason, subjects: others };
    })
    .filter(({ subjects }) => subjects.length > 0);
}
