import { InputError } from '../../model/errors';
import type { Estate } from '../../model/estate';
import type { Right, RuleRight, Subject } from '../../model/grant';
import type { RequireGuardrail } from '../../model/guardrails';
import { isClusterWide } from '../../model/place';
import { inNamespace } from '../../platforms/kubernetes/namespaced';
import { accessOf } from '../access/access';
import type { Domain } from '../access/domain';
import { matchGrant, matchRights } from '../access/judge';
import { describePath } from '../access/paths';
import { describeSubject } from '../access/subjects';
import { EVERY_CLUSTER, guardsOf, requirePaired } from './guard';
import { subjectsSelected } from './selectors';
import type { Breach } from './verdict';

export function judgeRequire(estate: Estate, guardrail: RequireGuardrail): Breach[] {
  const guards = guardsOf(estate, guardrail);
  requirePaired(guards);
  const { kubernetes, azure } = guards;
  if (azure.rights.length > 0 && azure.places.length === 0)
    throw new InputError('it has actions, so it needs an Azure scope among its places');
  const usableInNamespace = (rights: readonly RuleRight[]): RuleRight[] =>
    inNamespace(estate, rights).filter(({ isInert }) => !isInert);
  const places = kubernetes.places.length > 0 ? kubernetes.places : EVERY_CLUSTER;
  if (!places.every(isClusterWide) && kubernetes.rights.some((right) => usableInNamespace([right]).length === 0)) {
    throw new InputError(
      'one of its rules is for cluster-scoped resources or URLs, so its places must be whole clusters',
    );
  }
  return subjectsSelected(estate, guardrail.subjects).flatMap((names) => [
    ...places.flatMap((place) =>
      shortfall(
        estate,
        kubernetes.domain,
        names,
        isClusterWide(place) ? kubernetes.rights : usableInNamespace(kubernetes.rights),
        place,
      ),
    ),
    ...azure.places.flatMap((scope) => shortfall(estate, azure.domain, names, azure.rights, scope)),
  ]);
}

function shortfall<P, R extends Right, Q>(
  estate: Estate,
  domain: Domain<P, R, Q>,
  names: readonly Subject[],
  wanted: readonly R[],
  place: P,
): Breach[] {
  const access = accessOf(estate, domain);
  const held = names.flatMap((subject) => access.grantsThroughout(subject, place)).flatMap(({ rights }) => rights);
  const missing = domain.excess(
    held.filter((right) => !right.doubt && domain.isUsable(right)),
    wanted,
  );
  if (missing.length === 0) return [];

  const candidates = [...access.grantsTo(names, place), ...access.possibleGrantsTo(names)];
  const doubtAbout = ({ right, example }: (typeof missing)[number]): string | undefined => {
    const [match] = candidates.flatMap((grant) => matchGrant(access, grant, { request: example, place }) ?? []);
    return (
      right.doubt ??
      match?.doubt ??
      (match?.grant.subject.isSymbolic ? `the input does not tell who ${match.grant.subject.name} is` : undefined)
    );
  };
  const worst = missing.find((part) => doubtAbout(part) === undefined) ?? missing[0];
  const doubt = doubtAbout(worst);
  const [near] = access
    .grantsTo(names, place)
    .flatMap((grant) => matchRights(access, grant, { request: worst.example, place: grant.place }) ?? []);
  const nearest = near
    ? `; the nearest grant is in ${domain.describePlace(estate, near.grant.place)}: ${describePath(domain, near.grant, near.right)}`
    : '';
  const who = describeSubject(estate, names[names.length - 1]);
  return [
    {
      doubt,
      message: `${who} ${doubt ? 'may be unable to' : 'cannot'} ${domain.describeRequest(worst.example)} throughout ${domain.describePlace(estate, place)}${nearest}`,
    },
  ];
}
