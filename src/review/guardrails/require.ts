import { Access, AccessTable } from '../../model/access/access';
import type { Excess } from '../../model/access/domain';
import type { Doubt } from '../../model/access/doubt';
import type { Grant, PlacedRights, Right, Subject } from '../../model/access/grant';
import type { Breach } from '../../model/access/guard';
import type { RequireGuardrail } from '../../model/config/guardrails';
import { Match, matchGrant, matchRights, subjectDoubt } from '../../model/access/judge';
import { isGuid } from '../../model/objects/names';
import { describePath } from '../../model/support/paths';
import { InputError } from '../../model/support/errors';
import { quote } from '../../model/support/text';
import { withKnownGroups } from '../../platforms/common/askers';
import { describeSubject } from '../../platforms/common/subjects';
import { doubtFrom, gapsAt } from '../gaps';
import { partsWithRequests } from './guard';
import { isPattern, subjectsSelected } from './selected-subjects';

export function judgeRequire(table: AccessTable, guardrail: RequireGuardrail): Breach[] {
  const { groups = [], users = [] } = guardrail.subjects;
  // A pattern selects from those who are bound, so it would stop selecting whoever loses everything.
  const pattern = [...groups, ...users].find(isPattern);
  if (pattern) throw new InputError(`${quote(pattern)} is a pattern; name each subject that must keep the access`);
  const demands = partsWithRequests(table, guardrail).flatMap(({ access, guard }) =>
    access.domain.demandsOf(table.estate, guard).map((demand) => ({ access, demand })),
  );
  return subjectsSelected(table, guardrail.subjects).flatMap((names) =>
    demands.flatMap(({ access, demand }) => shortfall(access, names, demand) ?? []),
  );
}

function shortfall(
  access: Access,
  names: readonly Subject[],
  { place, rights: wanted }: PlacedRights,
): Breach | undefined {
  const { estate, domain } = access;
  const identity = withKnownGroups(estate, names);
  const held = identity.flatMap((subject) => access.grantsThroughout(subject, place)).flatMap(({ rights }) => rights);
  const missing = domain.excess(
    held.filter((right) => !right.doubt && domain.isUsable(right)),
    wanted,
  );
  if (missing.length === 0) return undefined;

  const own = access.grantsTo(identity, place);
  const possible = access.possibleRowsFor(identity).flatMap(access.grantsOf);
  const doubtAbout = ({ right, example }: Excess<Right, object>): Doubt | undefined => {
    const matchesIn = (grants: readonly Grant[]): Match<unknown, Right>[] =>
      grants.flatMap((grant) => matchGrant(access, grant, { request: example, place }) ?? []);
    const [unidentified] = matchesIn(possible);
    return (
      right.doubt ??
      matchesIn(own)[0]?.doubt ??
      unidentified?.doubt ??
      (unidentified && subjectDoubt(unidentified.grant.subject))
    );
  };
  const worst = missing.find((part) => doubtAbout(part) === undefined) ?? missing[0];
  const doubt = doubtAbout(worst) ?? doubtFrom(gapsAt(access, [place]));
  const [near] = own.flatMap(
    (grant) => matchRights(access, grant, { request: worst.example, place: grant.place }) ?? [],
  );
  const nearest = near
    ? `; the nearest grant is in ${domain.describePlace(estate, near.grant.place)}: ${describePath(domain, near.grant, near.right)}`
    : '';
  const subject = names[names.length - 1];
  // An Entra object ID reads better without Rancher's prefix.
  const shown = names.find(({ name }) => isGuid(name)) ?? subject;
  return {
    doubt,
    key: `${subject.kind} ${subject.name} ${JSON.stringify(worst.example)} ${domain.placeKey(place)}`,
    message: `${describeSubject(estate, shown)} ${doubt ? 'may be unable to' : 'cannot'} ${domain.describeRequest(worst.example)} throughout ${domain.describePlace(estate, place)}${nearest}`,
  };
}
