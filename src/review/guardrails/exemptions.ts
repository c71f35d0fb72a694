import type { AccessTable } from '../../model/access/access';
import type { AnyDomain } from '../../model/access/domain';
import type { Grant, Subject } from '../../model/access/grant';
import type { Row } from '../../model/access/row';
import type { Exemption, ForbidGuardrail } from '../../model/config/guardrails';
import { derived } from '../../model/objects/estate';
import { endOf } from '../../model/objects/expiry';
import { written } from '../../model/objects/manifest';
import { memoized } from '../../model/support/collections';
import { InputError } from '../../model/support/errors';
import { abridged } from '../../model/support/text';
import { grantsOutlastingExpiry } from '../expiry';
import { subjectsSelected } from './selected-subjects';

const MILLISECONDS: Readonly<Record<string, number>> = { m: 60_000, h: 3_600_000, d: 86_400_000 };

const outlastingBindings = derived((estate) => new Set(grantsOutlastingExpiry(estate).map(({ manifest }) => manifest)));

/** One exemption of a guardrail, resolved against an estate. */
export class ResolvedExemption {
  private readonly subjects: readonly Subject[];
  private readonly keysIn = memoized(
    (domain: AnyDomain) => new Set(this.subjects.flatMap((subject) => this.table.in(domain).keyOf(subject) ?? [])),
  );
  private readonly placesIn: ReadonlyMap<AnyDomain, readonly unknown[]>;

  constructor(
    private readonly table: AccessTable,
    private readonly given: Exemption,
  ) {
    const { places } = given;
    if (places?.length === 0)
      throw new InputError("the 'places' of an exemption are empty; list some, or remove the key for everywhere");
    this.subjects = subjectsSelected(table, given).flat();
    this.placesIn = new Map(table.parts.map(({ domain }) => [domain, domain.guardOf(table.estate, { places }).places]));
  }

  get hasPlaces(): boolean {
    return this.given.places !== undefined;
  }

  names(domain: AnyDomain, subject: Subject): boolean {
    return this.keysIn(domain).has(this.table.in(domain).keyOf(subject) ?? '');
  }

  /** Whether someone unidentified could be one of its subjects. */
  mayName(domain: AnyDomain, subject: Subject): boolean {
    const isUnidentified = subject.kind !== 'default' && Boolean(subject.isSymbolic || subject.principal);
    return isUnidentified && this.subjects.some((each) => domain.couldBe(subject, each));
  }

  /** Whether a grant ends soon enough. */
  allowsDuration({ binding, expires, origin }: Row): boolean {
    const { expiresWithin } = this.given;
    if (expiresWithin === undefined) return true;
    if (outlastingBindings(this.table.estate).has(written(binding).manifest)) return false;
    const remaining = endOf(expires) - Date.now();
    // `grant-expired` reports an expired grant in Git. Nothing else would report one in an export.
    if (remaining < 0) return origin === 'input';
    return remaining <= parseInt(expiresWithin, 10) * MILLISECONDS[expiresWithin.slice(-1)];
  }

  holdsThroughout(domain: AnyDomain, place: unknown): boolean {
    const places = this.placesIn.get(domain) ?? [];
    return places.some((allowed) => domain.contains(this.table.estate, allowed, place) === 'yes');
  }

  /** Its limits, to follow "exempt only". */
  describeLimits(): string {
    const { expiresWithin } = this.given;
    const places = [...this.placesIn].flatMap(([domain, own]) =>
      own.map((place) => domain.describePlace(this.table.estate, place)),
    );
    const where = places.length > 0 ? [`in ${abridged(places, 3)}`] : [];
    const howLong = expiresWithin ? [`for a grant that expires within ${expiresWithin} and is then removed`] : [];
    return [...where, ...howLong].join(', ');
  }
}

export function exemptionsOf(table: AccessTable, { exempt, exemptions = [] }: ForbidGuardrail): ResolvedExemption[] {
  return [...(exempt ? [exempt] : []), ...exemptions].map((each) => new ResolvedExemption(table, each));
}

/**
 * Whether all the guarded access that a grant gives at a place lies in the places of some exemptions.
 * @param guarded The guardrail's own places, which are none where it holds everywhere.
 */
export function isExemptIn(
  { estate }: AccessTable,
  domain: AnyDomain,
  exemptions: readonly ResolvedExemption[],
  guarded: readonly unknown[],
): (grant: Grant, place: unknown) => boolean {
  const isExempt = (place: unknown): boolean => exemptions.some((each) => each.holdsThroughout(domain, place));
  return (grant, place) => {
    // What a platform adds elsewhere for the members of a place belongs to that place, as in a boundary.
    if (isExempt(place) || (place === grant.place && isExempt(domain.boundedPart(grant).place))) return true;
    const reached = guarded.filter((each) => domain.overlaps(estate, place, each) !== 'no');
    return reached.length > 0 && reached.every(isExempt);
  };
}
