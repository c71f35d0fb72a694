import { getOrAdd, groupBy, unique } from '../../model/collections';
import type { Estate } from '../../model/estate';
import type { Grant, Right } from '../../model/grant';
import { Access } from '../access/access';
import type { Domain, Excess } from '../access/domain';
import { matchRights, Question } from '../access/judge';
import type { UserNames } from '../access/subjects';

/** Access that one grant gives in one estate and that nothing gives in the other. */
export interface AccessChange<P = unknown, R extends Right = Right, Q = object> {
  readonly domain: Domain<P, R, Q>;
  /** The estate that has the access. */
  readonly estate: Estate;
  /** The grants of the estate that lacks it. */
  readonly other: Access<P, R, Q>;
  readonly grant: Grant<P, R>;
  /** Never empty. Changes with the same effect share this list. */
  readonly excess: readonly Excess<R, Q>[];
  /** Why the other estate may allow some of it after all. */
  readonly doubt?: string;
}

/** A grant that differs between the estates in a part that cannot be analysed. */
export interface UnknownChange<P = unknown, R extends Right = Right, Q = object> {
  readonly domain: Domain<P, R, Q>;
  readonly estate: Estate;
  readonly grant: Grant<P, R>;
  readonly doubt: string;
}

export interface OneWay<P, R extends Right, Q> {
  readonly changes: AccessChange<P, R, Q>[];
  readonly unknown: UnknownChange<P, R, Q>[];
}

interface Verdict<R, Q> {
  readonly excess: Excess<R, Q>[];
  readonly doubt?: string;
  readonly unknown: string[];
}

/** One request, at a spot that can be asked about, whose answer a change alters. */
export function exampleOf<P, R extends Right, Q>({
  domain,
  estate,
  other,
  grant,
  excess,
}: AccessChange<P, R, Q>): Question<P, Q> {
  const samples = domain.samples(estate, excess[0].example, grant.place);
  const isDenied = (sample: Question<P, Q>): boolean =>
    other.grantsThroughout(grant.subject, sample.place).every((held) => !matchRights(other, held, sample));
  return samples.slice(0, -1).find(isDenied) ?? samples[samples.length - 1];
}

/** Positions differ between two folders that say the same. */
export function withoutPositions(text: string): string {
  return text.replace(/ \([^()]*:\d+\)/g, '');
}

/** Compares the access of two estates by meaning, in one domain. */
export class AccessComparison<P, R extends Right, Q> {
  readonly before: Access<P, R, Q>;
  readonly after: Access<P, R, Q>;
  private readonly contentIds = new Map<string, number>();
  private readonly listIds = new Map<readonly R[], number>();

  constructor(
    private readonly domain: Domain<P, R, Q>,
    before: Estate,
    after: Estate,
    userNames: UserNames,
  ) {
    this.before = new Access(before, domain, userNames);
    this.after = new Access(after, domain, userNames);
  }

  /**
   * What `having` grants and `other` does not.
   * @param moved Grants of `having` to judge even though `other` has the same, each narrowed to a place that has moved.
   */
  oneWay(having: Access<P, R, Q>, other: Access<P, R, Q>, moved: readonly Grant<P, R>[]): OneWay<P, R, Q> {
    const { domain } = this;
    const { estate } = having;
    const result: OneWay<P, R, Q> = { changes: [], unknown: [] };
    const verdicts = new Map<readonly R[], Map<string, Verdict<R, Q>>>();
    for (const grant of [...this.differingGrants(having, other), ...moved]) {
      const owners = unique(other.grantsThroughout(grant.subject, grant.place).map(({ rights }) => rights));
      const ownersKey = unique(owners.map((rights) => this.idOf(rights)))
        .sort()
        .join();
      const known = getOrAdd(verdicts, grant.rights, () => new Map<string, Verdict<R, Q>>());
      const { excess, doubt, unknown } = getOrAdd(known, ownersKey, () => this.judge(owners.flat(), grant.rights));
      if (excess.length > 0) result.changes.push({ domain, estate, other, grant, excess, doubt });
      for (const reason of unknown) result.unknown.push({ domain, estate, grant, doubt: reason });
    }
    return result;
  }

  /** Most grants are the same on both sides, and are set aside here without any algebra. */
  private differingGrants(having: Access<P, R, Q>, other: Access<P, R, Q>): Grant<P, R>[] {
    const signature = ({ place, rights }: Grant<P, R>): string => `${this.idOf(rights)} ${this.domain.placeKey(place)}`;
    return [...having.bySubject].flatMap(([key, grants]) => {
      const seen = new Set((other.bySubject.get(key) ?? []).map(signature));
      return grants.filter((grant) => seen.size < seen.add(signature(grant)).size);
    });
  }

  /** Equal for lists of rights that say the same, in either estate. */
  private idOf(rights: readonly R[]): number {
    return getOrAdd(this.listIds, rights, () => {
      // Numbers for the rights keep the key short, as inherited rules recur in many lists.
      const number = (content: string): number => getOrAdd(this.contentIds, content, () => this.contentIds.size);
      return number(
        rights
          .map((right) => number(this.domain.rightKey(right) + (right.doubt ? withoutPositions(right.doubt) : '')))
          .join(),
      );
    });
  }

  private judge(owners: readonly R[], wanted: readonly R[]): Verdict<R, Q> {
    const { domain } = this;
    const byDoubt = (rights: readonly R[]): Map<string, R[]> =>
      groupBy(rights.filter(domain.isUsable), ({ doubt }) => withoutPositions(doubt ?? ''));
    const [held, asked] = [byDoubt(owners), byDoubt(wanted)];
    const certain = held.get('') ?? [];
    const found = domain.excess(certain, asked.get('') ?? []);
    const excess = found.filter(({ right }) => !right.doubt);

    // A part that is in doubt for the same reason on both sides has not changed.
    const unknown = [...asked]
      .filter(
        ([doubt, rights]) => doubt !== '' && domain.excess([...certain, ...(held.get(doubt) ?? [])], rights).length > 0,
      )
      .map(([, [{ doubt = '' }]]) => doubt);
    const couldCover = ([doubt, rights]: [string, R[]]): boolean =>
      doubt !== '' && excess.some(({ right }) => domain.excess(rights, [right]).length === 0);
    return {
      excess,
      doubt: [...held].find(couldCover)?.[1][0].doubt,
      unknown: unique([...unknown, ...found.flatMap(({ right }) => right.doubt ?? [])]),
    };
  }
}
