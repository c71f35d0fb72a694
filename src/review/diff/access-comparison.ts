import { Access } from '../../model/access/access';
import { rootsOf } from '../../model/objects/delivery';
import { keyOf, written } from '../../model/objects/manifest';
import { getOrAdd, groupBy, memoized, unique, uniqueBy } from '../../model/support/collections';
import { ContentKeys } from '../../model/access/content-keys';
import type { AnyDomain, Excess } from '../../model/access/domain';
import type { Doubt } from '../../model/access/doubt';
import { Estate } from '../../model/objects/estate';
import { endOf } from '../../model/objects/expiry';
import type { Grant, Right } from '../../model/access/grant';
import { matchRights, Question } from '../../model/access/judge';
import type { Row } from '../../model/access/row';
import { accessOf } from '../../platforms/access-table';
import { grantsInMovedPlaces } from './moved-places';

/** Access that one grant gives in one estate and that nothing gives in the other. */
export interface AccessChange {
  readonly domain: AnyDomain;
  /** The estate that has the access. */
  readonly estate: Estate;
  readonly grant: Grant;
  /** Never empty. Changes with the same effect share this list. */
  readonly excess: readonly Excess<Right, object>[];
  /** The grants of the other estate that count against this one, throughout a place. */
  heldAt(place: unknown): Grant[];
  /** Why the other estate may allow some of it after all. */
  readonly doubt?: Doubt;
  /** The other estate gives all of it, but only until this expiry. */
  readonly otherExpires?: string;
  /** The other estate gives all of it, but only by an export, or by an object that is not applied in the same way. */
  readonly isHeldOutsideGit?: boolean;
}

/** A grant that differs between the estates in a part that cannot be analysed. */
export interface UnknownChange {
  readonly domain: AnyDomain;
  readonly estate: Estate;
  readonly grant: Grant;
  readonly doubt: Doubt;
}

export interface OneWay {
  readonly changes: AccessChange[];
  readonly unknown: UnknownChange[];
}

interface Verdict {
  readonly excess: Excess<Right, object>[];
  readonly doubt?: Doubt;
  readonly unknown: Doubt[];
}

/** Whether a row is certainly in effect. One that is not cannot hide a gain. */
export type IsApplied = (row: Row) => boolean;

/** Whether an old row is applied wherever a new one is. One that is not cannot hide a gain either. */
export type IsAppliedAlike = (held: Row, wanted: Row) => boolean;

const always = (): boolean => true;

/** Each root may reach a cluster of its own, so what is held in one excuses nothing in another. */
function forEachRoot(row: Row): Row[] {
  const roots = row.roots ?? rootsOf(written(row.binding).manifest);
  return roots.length > 1 ? roots.map((root) => ({ ...row, roots: [root] })) : [row];
}

/** One request, at a place that can be asked about, whose answer a change alters. */
export function exampleOf({ domain, estate, grant, excess, heldAt }: AccessChange): Question<unknown, object> {
  const samples = domain.samples(estate, excess[0].example, grant.place);
  const isDenied = (sample: Question<unknown, object>): boolean =>
    heldAt(sample.place).every((held) => !matchRights({ domain }, held, sample));
  return samples.slice(0, -1).find(isDenied) ?? samples[samples.length - 1];
}

/** Compares two estates by meaning, in one domain. */
export class AccessComparison {
  private readonly before: Access;
  private readonly after: Access;
  private readonly keys: ContentKeys;
  private readonly stockPlaces: readonly unknown[];
  private readonly verdicts = new Map<readonly Right[], Map<string, Verdict>>();

  constructor(
    private readonly domain: AnyDomain,
    before: Estate,
    after: Estate,
  ) {
    const subjectKeys = domain.subjectKeys([before, after]);
    this.before = accessOf(before, domain).keyedBy(subjectKeys);
    this.after = accessOf(after, domain).keyedBy(subjectKeys);
    this.keys = new ContentKeys(domain, subjectKeys);
    this.stockPlaces = uniqueBy([before, after].flatMap(domain.stockPlaces), domain.placeKey);
  }

  gains(isApplied: IsApplied, isAppliedAlike: IsAppliedAlike = always): OneWay {
    const { before, after } = this;
    const isAsCertain: IsAppliedAlike = (held, wanted) =>
      !isApplied(wanted) || (isApplied(held) && isAppliedAlike(held, wanted));
    return this.judgeAll(
      after,
      before,
      [...this.differingGrants(after, before, isAsCertain), ...grantsInMovedPlaces(after, before, 'possible')],
      isAsCertain,
    );
  }

  losses(): OneWay {
    const { before, after } = this;
    return this.judgeAll(
      before,
      after,
      [...this.differingGrants(before, after, always), ...grantsInMovedPlaces(before, after, 'certain')],
      always,
    );
  }

  /** Only roles of one name are compared with each other here, as one subject may hold thousands in one place. */
  private readonly rowsByHolding = memoized((access: Access) => {
    const stock = unique(this.stockPlaces.flatMap((place) => access.stockRowsAt(place)));
    return groupBy([...access.rows, ...stock], (row) => `${this.keys.ofHolding(row)} ${row.role.label}`);
  });

  /** Most rows give the same on both sides, and are set aside here by their keys without being expanded. */
  private differingGrants(having: Access, other: Access, isAsCertain: IsAppliedAlike): Grant[] {
    const otherRows = this.rowsByHolding(other);
    const grants: Grant[] = [];
    this.rowsByHolding(having).forEach((rows, holding) => {
      const peers = otherRows.get(holding) ?? [];
      for (const row of isAsCertain === always ? rows : rows.flatMap(forEachRoot)) {
        const repeated = this.repeatedParts(row, peers, isAsCertain);
        if (!repeated.includes(false)) continue;
        for (const grant of having.grantsOf(row)) if (!repeated[grant.part]) grants.push(grant);
      }
    });
    return grants;
  }

  /** For each part of a row's role, whether some peer gives it too. */
  private repeatedParts(row: Row, peers: readonly Row[], isAsCertain: IsAppliedAlike): readonly boolean[] {
    let repeated: readonly boolean[] | undefined;
    for (const peer of peers) {
      if (!isAsCertain(peer, row)) continue;
      const parts = this.keys.partsRepeated(row.role)(peer.role);
      repeated = repeated ? repeated.map((isRepeated, part) => isRepeated || parts[part]) : parts;
      if (!repeated.includes(false)) break;
    }
    return repeated ?? [false];
  }

  private judgeAll({ estate }: Access, other: Access, grants: readonly Grant[], isAsCertain: IsAppliedAlike): OneWay {
    const { domain } = this;
    const result: OneWay = { changes: [], unknown: [] };
    const seen = new Set<string>();
    for (const grant of grants) {
      const lastsAsLong = ({ row }: Grant): boolean => endOf(row.expires) >= endOf(grant.row.expires);
      const counts = (held: Grant): boolean => lastsAsLong(held) && isAsCertain(held.row, grant.row);
      const all = other.grantsThroughout(grant.subject, grant.place, grant.rights);
      const counted = all.filter(counts);
      // Two bindings that give the same are one change, unless different grants count against them.
      const key = `${grant.row.origin === 'existing'} ${counted.length} ${this.keys.ofGrant(grant)} ${grant.how ? `${grant.how.key} ${keyOf(grant.binding)}` : ''}`;
      const { excess, doubt, unknown } = this.verdictOn(grant, counted);
      if (excess.length + unknown.length === 0 || seen.has(key)) continue;
      seen.add(key);
      for (const reason of unknown) result.unknown.push({ domain, estate, grant, doubt: reason });
      if (excess.length === 0) continue;

      const uncounted = all.filter((held) => !counts(held));
      const isCoveredByAll = uncounted.length > 0 && this.verdictOn(grant, all).excess.length === 0;
      const ending = uncounted
        .filter((held) => !lastsAsLong(held))
        .sort((left, right) => endOf(right.row.expires) - endOf(left.row.expires));
      result.changes.push({
        domain,
        estate,
        grant,
        excess,
        doubt,
        heldAt: (place) => other.grantsThroughout(grant.subject, place, grant.rights).filter(counts),
        otherExpires: isCoveredByAll ? ending[0]?.row.expires : undefined,
        isHeldOutsideGit: isCoveredByAll && ending.length === 0,
      });
    }
    return result;
  }

  private verdictOn({ rights }: Grant, held: readonly Grant[]): Verdict {
    const owners = uniqueBy(
      held.map((grant) => grant.rights),
      this.keys.ofRights,
    );
    const ownersKey = owners.map(this.keys.ofRights).sort().join();
    const known = getOrAdd(this.verdicts, rights, () => new Map<string, Verdict>());
    return getOrAdd(known, ownersKey, () => this.judge(owners.flat(), rights));
  }

  private judge(owners: readonly Right[], wanted: readonly Right[]): Verdict {
    const { domain } = this;
    const byDoubt = (rights: readonly Right[]): Map<string | undefined, Right[]> =>
      groupBy(rights.filter(domain.isUsable), ({ doubt }) => doubt?.key);
    const [held, asked] = [byDoubt(owners), byDoubt(wanted)];
    const certain = held.get(undefined) ?? [];
    const found = domain.excess(certain, asked.get(undefined) ?? []);
    const excess = found.filter(({ right }) => !right.doubt);

    const unknown = found.flatMap(({ right }) => right.doubt ?? []);
    for (const [key, rights] of asked) {
      const [{ doubt }] = rights;
      // A part that is in doubt for the same reason on both sides has not changed.
      if (doubt && domain.excess([...certain, ...(held.get(key) ?? [])], rights).length > 0) unknown.push(doubt);
    }
    const couldCover = (rights: readonly Right[]): boolean =>
      rights[0].doubt !== undefined && excess.some(({ right }) => domain.excess(rights, [right]).length === 0);
    return {
      excess,
      doubt: [...held.values()].find(couldCover)?.[0].doubt,
      unknown: uniqueBy(unknown, ({ key }) => key),
    };
  }
}
