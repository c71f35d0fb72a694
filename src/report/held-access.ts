import { unique, uniqueBy } from '../model/support/collections';
import type { AnyDomain } from '../model/access/domain';
import { Estate } from '../model/objects/estate';
import type { Grant, Right, Subject } from '../model/access/grant';
import type { JsonObject } from '../model/support/json';
import { labelOf, mention, positionOf, Source } from '../model/objects/manifest';
import { printable } from '../model/support/text';
import { peopleOf } from '../platforms/common/people';
import { describeRole } from '../platforms/common/role-names';
import { describeSubject, displayNameOf, subjectToJson } from '../platforms/common/subjects';
import { doubtsAbout, HeldAccess, HeldGrant } from '../review/held-access';

const ORIGINS: Readonly<Record<Source, string | undefined>> = {
  input: undefined,
  existing: 'outside Git',
  stock: 'built in',
};

function certainRights(domain: AnyDomain, { rights }: Grant): Right[] {
  return uniqueBy(
    rights.filter((right) => !right.doubt && domain.isUsable(right)),
    domain.rightKey,
  );
}

/** An Entra group is known under two names, and is listed once. */
function groupsAmong(subjects: readonly Subject[]): Subject[] {
  const groups = subjects.filter(({ kind }) => kind === 'group');
  return groups.filter(({ name }) => !groups.some((other) => other.name === `azuread_group://${name}`));
}

function grantToText(estate: Estate, domain: AnyDomain, held: HeldGrant): string[] {
  const { role, binding, subject, row, how } = held.grant;
  const details = [
    subject.kind === 'user' ? undefined : `as ${describeSubject(estate, subject)}`,
    `by ${mention(binding)}`,
    ORIGINS[row.origin],
    row.expires && `until ${row.expires}`,
  ];
  return [
    `  ${describeRole(estate, role)}, ${details.filter(Boolean).join(', ')}${how ? `; ${how.text}` : ''}`,
    ...doubtsAbout(held).map((doubt) => `    unknown: ${doubt}`),
    ...certainRights(domain, held.grant).map((right) => `    ${domain.describeRight(right)}`),
  ];
}

/** The lines of `can-i --list`. */
export function heldAccessToText(estate: Estate, { subjects, bypass, places, hint }: HeldAccess): string[] {
  const groups = unique(groupsAmong(subjects).map((group) => displayNameOf(estate, group)));
  const lines = [
    `Access of ${describeSubject(estate, subjects[0])}`,
    `Groups counted: ${groups.length > 0 ? groups.join(', ') : 'none are known; add them with --as-group'}`,
    ...(bypass ? [`They may do anything in a cluster: ${bypass}.`] : []),
    ...places.flatMap(({ domain, where, grants }) => [
      '',
      `In ${where}:`,
      ...grants.flatMap((held) => grantToText(estate, domain, held)),
    ]),
    ...(places.length === 0 ? [`No binding in the input gives them anything${hint ?? '.'}`] : []),
    '',
  ];
  return lines.map(printable);
}

function grantToJson(estate: Estate, domain: AnyDomain, held: HeldGrant): JsonObject {
  const { role, binding, subject, row, how } = held.grant;
  const { file, line } = positionOf(binding);
  return {
    role,
    ...subjectToJson(estate, subject),
    binding: labelOf(binding),
    namespace: binding.namespace,
    file,
    line,
    origin: row.origin,
    how: how?.text,
    expires: row.expires,
    ...domain.rightsToJson(certainRights(domain, held.grant)),
    unknown: doubtsAbout(held),
  };
}

export function heldAccessToJson(estate: Estate, { subjects, bypass, places }: HeldAccess): JsonObject {
  const [asker] = subjects;
  const person = asker.kind === 'user' ? peopleOf(estate).withId(asker.name) : undefined;
  return {
    ...subjectToJson(estate, person ? { kind: 'user', name: person.id } : asker),
    disabled: person?.isDisabled ?? false,
    groups: groupsAmong(subjects).map(({ name }) => name),
    bypass,
    places: places.map(({ domain, place, where, grants }) => ({
      place: where,
      ...domain.placeToJson(place),
      grants: grants.map((held) => grantToJson(estate, domain, held)),
    })),
  };
}
