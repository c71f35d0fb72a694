import type { AccessTable } from '../../model/access/access';
import { Access } from '../../model/access/access';
import type { AnyDomain } from '../../model/access/domain';
import type { Breach } from '../../model/access/guard';
import type { NameDoubt } from '../../model/access/questions';
import type { ForbidGuardrail, GuardedAccess, SubjectSelector } from '../../model/config/guardrails';
import { derived } from '../../model/objects/estate';
import { memoized, uniqueBy } from '../../model/support/collections';
import { DOMAINS } from '../../platforms';
import { directGrants } from '../guarded-access';
import { doubtAboutPlace, doubtAboutSubject } from '../names';
import { Breaches } from './breaches';
import { guardedParts, partsWithRequests } from './guard';
import { subjectsSelected } from './selected-subjects';

// What a guardrail passes without having judged it.

/** The doubts about the places that a guardrail names, and about the subjects that it bounds. */
export function doubtsAboutNames(table: AccessTable, guardrail: GuardedAccess, bounded?: SubjectSelector): NameDoubt[] {
  const { estate } = table;
  const ofPlaces = guardedParts(table, guardrail).flatMap(({ access, guard }) =>
    guard.places.flatMap((place) => doubtAboutPlace(estate, access.domain, place) ?? []),
  );
  const subjects = bounded ? subjectsSelected(table, bounded) : [];
  const ofSubjects = subjects.flatMap((names) => doubtAboutSubject(estate, names[0].name, names) ?? []);
  return uniqueBy([...ofPlaces, ...ofSubjects], ({ text }) => text);
}

/** A table of the default roles that a fresh installation has. No manifest is at fault for them. */
export const stockDefaultsOf = derived((estate): AccessTable => {
  const partOf = memoized(
    (domain: AnyDomain) =>
      new Access(estate, domain, { listed: domain.stockDefaultRows?.(estate) ?? [], stockOf: () => [] }),
  );
  return { estate, parts: DOMAINS.map(partOf), in: partOf as AccessTable['in'] };
});

export function forbiddenDefaults(table: AccessTable, guardrail: ForbidGuardrail): Breach[] {
  const breaches = new Breaches(table.estate);
  for (const { access, guard } of partsWithRequests(table, guardrail)) {
    for (const found of directGrants(stockDefaultsOf(table.estate), access.domain, guard))
      breaches.add(found.domain, found.grant, found);
  }
  return breaches.all;
}
