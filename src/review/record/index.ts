import type { AnyDomain } from '../../model/access/domain';
import { Reach } from '../../model/access/risk';
import { derived, Estate } from '../../model/objects/estate';
import { compareText, getOrAdd } from '../../model/support/collections';
import { DOMAINS } from '../../platforms';
import { writtenRows } from '../../platforms/access-table';
import { identifySubject } from '../../platforms/common/subjects';
import { GrantLines, RecordedGrant } from './grants';
import { defaultOwnerOf, ownerFinder, ownerNames } from './owners';
import { BoundRoles, RecordedRole } from './roles';
import { stockChanges } from './stock-rows';

/** What the record says of one place. */
export interface RecordedPlace {
  /** In words. */
  where: string;
  readonly grants: RecordedGrant[];
  /** What else decides who has access there, such as "holds namespace shop". */
  readonly facts: string[];
}

export interface OwnedAccess {
  readonly owner: string;
  readonly places: readonly RecordedPlace[];
  /** What the default owner approves too: full control, the right to grant, and system namespaces in a project. */
  readonly countersigned: readonly RecordedPlace[];
  /** Its places that lie directly in the default owner's, such as projects. The default owner approves each new one. */
  readonly handedOver: readonly string[];
}

/** Effective access by owner. */
export interface AccessRecord {
  readonly defaultOwner: string;
  readonly owners: readonly OwnedAccess[];
  readonly roles: readonly RecordedRole[];
}

/** Places by owner, made when they are first asked for. */
class Sections {
  private readonly byOwner = new Map<string, Map<string, RecordedPlace>>();

  constructor(private readonly estate: Estate) {}

  at(owner: string, domain: AnyDomain, place: unknown): RecordedPlace {
    const where = domain.describePlace(this.estate, place);
    const places = getOrAdd(this.byOwner, owner, () => new Map<string, RecordedPlace>());
    const section = getOrAdd(places, domain.placeKey(place), () => ({ where, grants: [], facts: [] }));
    // An Azure scope has many spellings, and the order of the input must not choose among them.
    if (where < section.where) section.where = where;
    return section;
  }

  of(owner: string): RecordedPlace[] {
    return [...(this.byOwner.get(owner)?.values() ?? [])].sort((left, right) => compareText(left.where, right.where));
  }
}

/** Throws an InputError if the config's `owners` name a place that is missing, or give one place to two. */
export const recordOf = derived((estate): AccessRecord => {
  const defaultOwner = defaultOwnerOf(estate);
  const [owned, countersigned] = [new Sections(estate), new Sections(estate)];
  const handedOver = new Map<string, string[]>();
  const allRoles: RecordedRole[] = [];

  for (const domain of DOMAINS) {
    const ownerOf = ownerFinder(estate, domain);
    const sectionOf = (place: unknown): RecordedPlace => owned.at(ownerOf(place), domain, place);
    const listed = writtenRows(estate)(domain);
    const { altered, withdrawn } = stockChanges(estate, domain, listed);
    const rows = [...listed, ...altered];
    const roles = new BoundRoles(estate, domain, rows);
    const lines = new GrantLines(estate, domain, roles);
    allRoles.push(...roles.all);

    for (const row of rows) {
      const owner = ownerOf(row.target);
      const otherPlaces = lines.otherPlacesOf(row);
      const line = lines.lineOf(row, otherPlaces);
      sectionOf(row.target).grants.push(line);
      if (line.isRightToGrant && owner !== defaultOwner) countersigned.at(owner, domain, row.target).grants.push(line);
      for (const place of otherPlaces.filter((each) => ownerOf(each) !== owner)) {
        const remarks = [`granted in ${domain.describePlace(estate, row.target)}`];
        sectionOf(place).grants.push({ ...line, remarks: [...remarks, ...lines.lineOf(row, []).remarks] });
      }
    }

    for (const { subject, role, target } of withdrawn) {
      const name = domain.nameOfRole(estate, role.label);
      sectionOf(target).facts.push(`${identifySubject(estate, subject)} does not have the built-in grant of ${name}`);
    }

    for (const { place, text } of domain.factsOfPlaces(estate)) sectionOf(place).facts.push(text);

    for (const { place, name, parent, isMovable } of domain.placements(estate)) {
      if (!isMovable && ownerOf(parent) === defaultOwner && ownerOf(place) !== defaultOwner)
        getOrAdd(handedOver, ownerOf(place), () => []).push(domain.describePlace(estate, place));
      else sectionOf(parent).facts.push(`holds ${name}`);
      if (!isMovable) continue;
      if (ownerOf(place) !== ownerOf(parent))
        sectionOf(place).facts.push(`is in ${domain.describePlace(estate, parent)}`);
      // Whoever has a system namespace can leave the place that holds it.
      if (domain.reachOf(estate, place) > Reach.PART && ownerOf(parent) !== defaultOwner)
        countersigned.at(ownerOf(parent), domain, parent).facts.push(`holds ${name}`);
    }
  }

  const owners = ownerNames(estate)
    .sort(compareText)
    .map((owner) => ({
      owner,
      places: owned.of(owner),
      countersigned: countersigned.of(owner),
      handedOver: handedOver.get(owner) ?? [],
    }));
  return { defaultOwner, owners, roles: allRoles.sort((left, right) => compareText(left.title, right.title)) };
});
