import type { AccessTable } from '../../model/access/access';
import { memoized } from '../../model/support/collections';
import type { AnyDomain } from '../../model/access/domain';
import type { Breach } from '../../model/access/guard';
import type { ForbidGuardrail } from '../../model/config/guardrails';
import { subjectDoubt } from '../../model/access/judge';
import { directGrants, indirectGrants } from '../guarded-access';
import { Breaches } from './breaches';
import { partsWithRequests } from './guard';
import { subjectsSelected } from './selected-subjects';

export function judgeForbid(table: AccessTable, guardrail: ForbidGuardrail): Breach[] {
  const parts = partsWithRequests(table, guardrail);
  const exempt = guardrail.exempt ? subjectsSelected(table, guardrail.exempt).flat() : [];
  const exemptKeys = memoized(
    (domain: AnyDomain) => new Set(exempt.flatMap((subject) => table.in(domain).keyOf(subject) ?? [])),
  );
  const find = guardrail.indirect ? indirectGrants : directGrants;
  const breaches = new Breaches(table.estate);
  for (const found of parts.flatMap(({ access, guard }) => find(table, access.domain, guard))) {
    const { domain, grant } = found;
    const { subject } = grant;
    if (exemptKeys(domain).has(table.in(domain).keyOf(subject) ?? '')) continue;
    const mayBeExempt =
      subject.kind !== 'default' &&
      (subject.isSymbolic || subject.principal) &&
      exempt.some((each) => domain.couldBe(subject, each));
    breaches.add(domain, grant, { ...found, doubt: found.doubt ?? (mayBeExempt ? subjectDoubt(subject) : undefined) });
  }
  return breaches.all;
}
