import type { AccessTable } from '../../model/access/access';
import type { Breach } from '../../model/access/guard';
import { subjectDoubt } from '../../model/access/judge';
import type { ForbidGuardrail } from '../../model/config/guardrails';
import { groupBy } from '../../model/support/collections';
import { listed } from '../../model/support/text';
import { directGrants, GuardedGrant, indirectGrants } from '../guarded-access';
import { Breaches } from './breaches';
import { exemptionsOf, isExemptIn, ResolvedExemption } from './exemptions';
import { GuardedPart, partsWithRequests } from './guard';

export function judgeForbid(table: AccessTable, guardrail: ForbidGuardrail): Breach[] {
  const parts = partsWithRequests(table, guardrail);
  const exemptions = exemptionsOf(table, guardrail);
  const breaches = new Breaches(table.estate);
  for (const found of parts.flatMap((part) => notExempted(table, part, exemptions, guardrail.indirect))) {
    const { domain, grant } = found;
    const { subject, row } = grant;
    const limits = exemptions.filter((each) => each.names(domain, subject)).map((each) => each.describeLimits());
    const mayBeExempt =
      limits.length === 0 && exemptions.some((each) => each.mayName(domain, subject) && each.allowsDuration(row));
    breaches.add(domain, grant, {
      ...found,
      ability: limits.length > 0 ? `${found.ability}, and is exempt only ${listed(limits, 'or')}` : found.ability,
      doubt: found.doubt ?? (mayBeExempt ? subjectDoubt(subject) : undefined),
    });
  }
  return breaches.all;
}

function notExempted(
  table: AccessTable,
  { access, guard }: GuardedPart,
  exemptions: readonly ResolvedExemption[],
  isIndirect = false,
): GuardedGrant[] {
  const find = isIndirect ? indirectGrants : directGrants;
  const applyingTo = ({ domain, grant }: GuardedGrant): ResolvedExemption[] =>
    exemptions.filter((each) => each.names(domain, grant.subject) && each.allowsDuration(grant.row));
  const byExemptions = groupBy(find(table, access.domain, guard), (found) =>
    String(applyingTo(found).map((each) => exemptions.indexOf(each))),
  );
  return [...byExemptions.values()].flatMap((alike) => {
    const applying = applyingTo(alike[0]);
    if (applying.length === 0) return alike;
    if (applying.some(({ hasPlaces }) => !hasPlaces)) return [];
    const isExempt = isExemptIn(table, access.domain, applying, guard.places);
    if (!isIndirect) return alike.filter(({ grant }) => !isExempt(grant, grant.place));
    // A search keeps one route for each grant, so it runs again for the routes that end outside the exempt places.
    const grants = new Set(alike.map(({ grant }) => grant));
    const outside = indirectGrants(table, access.domain, guard, {
      countsIn: (grant, place) => !isExempt(grant, place),
    });
    return outside.filter(({ grant }) => grants.has(grant));
  });
}
