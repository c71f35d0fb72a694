import { Access, AccessTable } from '../../model/access/access';
import { InputError } from '../../model/support/errors';
import type { Guard } from '../../model/access/guard';
import type { GuardedAccess } from '../../model/config/guardrails';

/** What a guardrail says about one part of the table. */
export interface GuardedPart {
  readonly access: Access;
  readonly guard: Guard;
}

export function guardedParts({ estate, parts }: AccessTable, guardrail: GuardedAccess): GuardedPart[] {
  if (guardrail.places?.length === 0)
    throw new InputError("its 'places' are empty; list some, or remove the key for everywhere");
  return parts.map((access) => ({ access, guard: access.domain.guardOf(estate, guardrail) }));
}

/** The parts that name requests. Requests without a place, or places without a request, would be skipped, so they are refused. */
export function partsWithRequests(table: AccessTable, guardrail: GuardedAccess): GuardedPart[] {
  const parts = guardedParts(table, guardrail);
  const hasPlaces = parts.some(({ guard }) => guard.places.length > 0);
  const withRequests = parts.filter(({ guard }) => guard.rights.length > 0);
  if (withRequests.length === 0) throw new InputError('it names no access; give rules, actions or dataActions');
  for (const {
    access,
    guard: { rights, places },
  } of parts) {
    const { nouns } = access.domain;
    if (hasPlaces && rights.length > 0 && places.length === 0)
      throw new InputError(`it has ${nouns.rights}, but no ${nouns.place} among its places`);
    if (rights.length === 0 && places.length > 0)
      throw new InputError(`it has no ${nouns.rights} for the ${nouns.place} among its places`);
  }
  return withRequests;
}
